"""Many molecules featurised: from the cache where they are in it, and else on every core.

RDKit holds the GIL, so the cores are used by processes. Each runs this module, and not the user's
script as `multiprocessing` would, so nothing is forked and no script needs a main guard. If one
cannot start or ends early, its share is done here.
"""

import base64
import json
import os
import subprocess
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from queue import SimpleQueue

import numpy as np

from askew.gp.threads import allowed_threads
from askew.progress import track
from askew.spaces.feature_cache import FEWEST_LOOKED_UP, FeatureCache, bundled, is_of, unbundled
from askew.spaces.fingerprints import Features, featurise

_AT_A_TIME = 512
# Starting a process takes as long as some 500 molecules.
_MOLECULES_PER_PROCESS = 1_500

Bundle = tuple[bytes, Features]


def featurise_all(
    texts: Sequence[str],
    into: Features | None = None,
    cached: bool = True,
    parallel: bool = True,
    progress: bool = False,
) -> Features:
    """`into` saves a second copy, where the caller has rows ready for them."""
    into = Features.blank(len(texts)) if into is None else into
    if len(texts) < FEWEST_LOOKED_UP:
        into.put(np.arange(len(texts)), featurise(texts))
        return into
    cache = FeatureCache() if cached else None
    distinct: dict[str, int] = {}
    firsts = np.array([distinct.setdefault(text, row) for row, text in enumerate(texts)])
    missing = cache.fill(distinct, into) if cache else np.unique(firsts)
    shares = [missing[start : start + _AT_A_TIME] for start in range(0, len(missing), _AT_A_TIME)]
    processes = min(allowed_threads(), len(missing) // _MOLECULES_PER_PROCESS) if parallel else 1
    with closing(_bundles([[texts[row] for row in rows] for rows in shares], processes)) as made:
        shown = track(made, "Reading structures", len(shares), progress and len(shares) > 2)
        for rows, (bundle, found) in zip(shares, shown, strict=True):
            into.put(rows, found)
            if cache and len(rows) >= FEWEST_LOOKED_UP:
                cache.keep(bundle)
    if cache and shares:
        cache.trim()
    again = np.flatnonzero(firsts != np.arange(len(texts)))
    into.put(again, into.at(firsts[again]))
    return into


def _here(texts: Sequence[str]) -> Bundle:
    return bundled(texts, found := featurise(texts)), found


def _bundles(jobs: list[list[str]], processes: int) -> Generator[Bundle, None, None]:
    """In order. This process is one of the `processes`."""
    # In a frozen application, the executable is not Python.
    if processes <= 1 or not sys.executable or getattr(sys, "frozen", False):
        yield from map(_here, jobs)
        return
    idle: SimpleQueue[Callable[[list[str]], Bundle]] = SimpleQueue()
    idle.put(_here)

    def run(texts: list[str]) -> Bundle:
        try:
            return (worker := idle.get())(texts)
        finally:
            idle.put(worker)

    with ExitStack() as stack:
        stack.callback((threads := ThreadPoolExecutor(processes)).shutdown, cancel_futures=True)
        for _ in range(processes - 1):
            with suppress(OSError):
                idle.put(stack.enter_context(closing(_Process())))
        yield from threads.map(run, jobs)


class _Process:
    """It reads a JSON list of SMILES from each line, and answers with a bundle in base 64."""

    def __init__(self) -> None:
        path = os.pathsep.join(os.path.abspath(entry) for entry in sys.path)  # noqa: PTH100
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        )

    def __call__(self, texts: list[str]) -> Bundle:
        questions, answers = self._process.stdin, self._process.stdout
        assert questions and answers
        with suppress(OSError, ValueError):
            questions.write(json.dumps(texts).encode() + b"\n")
            questions.flush()
            bundle = base64.b64decode(answers.readline())
            if is_of(bundle, texts) and (found := unbundled(bundle)):
                return bundle, found
        self._process.kill()
        return _here(texts)

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:
            pass


if __name__ == "__main__":
    for question in sys.stdin.buffer:
        answer, _ = _here(json.loads(question))
        print(base64.b64encode(answer).decode(), flush=True)
