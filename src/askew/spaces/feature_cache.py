"""Molecules' features as bytes, and the user's folder of them, which spares later rounds the work.

A bundle holds the features of some SMILES. Each has a key, which is a hash of its text, of RDKit's
version and of the code that featurises it, so no entry can go stale. The layout is

    SHA-256 of the rest | count | keys | zlib(identities | descriptors | counts not 0: which, those)

A file is written whole under a name made from its keys, and never changed. So there are no locks,
and a file that is missing or damaged only means that its molecules are featurised again.
"""

import hashlib
import io
import math
import os
import pkgutil
import warnings
import zlib
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np
import platformdirs

from askew import extras
from askew.arrays import Ints
from askew.errors import AskewWarning, SettingError, SheetError
from askew.spaces.fingerprints import IDENTITY, Features
from askew.tables.replacement import replacing
from askew.version import __version__

DEFAULT_MEGABYTES = 1_000
# Fewer molecules than this are featurised sooner than they are looked for.
FEWEST_LOOKED_UP = 32
_SUFFIX = ".askew-features"
_DIGEST, _COUNT, _KEY = 32, 4, 16
_WRITES_PER_TRIM = 16
# Read on import, so that it is the code that runs even if askew is upgraded meanwhile.
try:
    _CODE = b"".join(
        pkgutil.get_data("askew", name) or b""
        for name in ("spaces/fingerprints.py", "spaces/feature_cache.py", "tables/smiles.py")
    )
except OSError:
    # A frozen application has no source.
    _CODE = __version__.encode()
# The latest bundles that no folder took, so that a pool that is built again still costs little.
_unsaved: deque[bytes] = deque(maxlen=256)


def keys_of(texts: Iterable[str]) -> Ints:
    """(n, 2): the halves of each key."""
    version = extras.require("rdkit", "chem", "A column of molecules").__version__
    stamp, keys = hashlib.blake2b(_CODE + repr(version).encode(), digest_size=_KEY), []
    for text in texts:
        (key := stamp.copy()).update(text.encode(errors="surrogatepass"))
        keys.append(key.digest())
    return _as_keys(b"".join(keys))


def bundled(texts: Sequence[str], found: Features) -> bytes:
    present = found.counts > 0
    counts = np.packbits(present), found.counts[present]
    arrays = found.identities, found.descriptors.astype("<f8"), *counts
    body = zlib.compress(b"".join(array.tobytes() for array in arrays), level=1)
    content = len(texts).to_bytes(_COUNT, "little") + keys_of(texts).tobytes() + body
    return hashlib.sha256(content).digest() + content


def unbundled(bundle: bytes) -> Features | None:
    """None if it is not as it was written."""
    if hashlib.sha256(memoryview(bundle)[_DIGEST:]).digest() != bundle[:_DIGEST]:
        return None
    found = Features.blank(len(_keys_in(file := io.BytesIO(bundle))))
    body, counts = io.BytesIO(zlib.decompress(file.read())), found.counts.reshape(-1)
    found.identities[:] = np.frombuffer(body.read(found.identities.nbytes), IDENTITY)
    found.descriptors.reshape(-1)[:] = np.frombuffer(body.read(found.descriptors.nbytes), "<f8")
    bits = np.frombuffer(body.read(math.ceil(counts.size / 8)), np.uint8)
    counts[np.flatnonzero(np.unpackbits(bits).view(bool))] = np.frombuffer(body.read(), np.uint8)
    return found


def is_of(bundle: bytes, texts: Sequence[str]) -> bool:
    """Whether it was made from these texts, by the same code and the same RDKit."""
    return np.array_equal(_keys_in(io.BytesIO(bundle)), keys_of(texts))


def _keys_in(file: BinaryIO) -> Ints:
    """Those of the bundle in this file. They are not yet checked, and may be cut short."""
    count = int.from_bytes(file.read(_DIGEST + _COUNT)[_DIGEST:], "little")
    start, end = file.tell(), file.seek(0, os.SEEK_END)
    file.seek(start)
    return _as_keys(file.read(_KEY * min(count, (end - start) // _KEY)))


def _as_keys(content: bytes) -> Ints:
    return np.frombuffer(content, "<u8").reshape(-1, 2)


class FeatureCache:
    """The bundles in the folder `ASKEW_CACHE`. Past `ASKEW_CACHE_MB`, the least lately used go."""

    def __init__(self) -> None:
        self._most_bytes, self._writes = 1e6 * _megabytes(), 0
        self._folder = _folder() if self._most_bytes else None

    def fill(self, wanted: Mapping[str, int], into: Features) -> Ints:
        """Copy what is kept of these texts to their rows. It returns the rows of the others."""
        keys, rows = keys_of(wanted), np.fromiter(wanted.values(), int)
        order, missing, left = np.argsort(keys[:, 0]), np.ones(len(rows), bool), len(rows)
        ranked = keys[order, 0]
        sources: list[bytes | Path] = [*_unsaved.copy(), *(path for _, path in self._files())]
        for source in sources:
            if left < FEWEST_LOOKED_UP:
                break
            with (
                suppress(OSError),
                source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as file,
            ):
                held = _keys_in(file)
                near = order.take(np.searchsorted(ranked, held[:, 0]), mode="clip")
                if not len(hits := np.flatnonzero((keys[near] == held).all(1) & missing[near])):
                    continue
                file.seek(0)
                if found := unbundled(file.read()):
                    into.put(rows[near[hits]], found.at(hits))
                    missing[near[hits]], left = False, left - len(hits)
                if isinstance(source, Path):
                    os.utime(source) if found else source.unlink()
        return rows[missing]

    def keep(self, bundle: bytes) -> None:
        if folder := self._folder:
            name = hashlib.sha256(_keys_in(io.BytesIO(bundle)).tobytes()).hexdigest()[:32]
            try:
                # Features say much about a structure, which may be confidential.
                folder.mkdir(0o700, parents=True, exist_ok=True)
                with replacing(folder / f"{name}{_SUFFIX}", private=True) as draft:
                    draft.write_bytes(bundle)
            except (OSError, SheetError):
                self._folder = None
                warnings.warn(
                    f"Cannot write in {folder}, so the molecules will be featurised again next "
                    "time. Free some space there, or set ASKEW_CACHE to another folder, or to off.",
                    AskewWarning,
                    stacklevel=2,
                )
        if not self._folder:
            _unsaved.append(bundle)
        self._writes += 1
        if not self._writes % _WRITES_PER_TRIM:
            self.trim()

    def trim(self) -> None:
        total = 0
        for found, path in self._files():
            if (total := total + found.st_size) > self._most_bytes:
                with suppress(OSError):
                    path.unlink()

    def _files(self) -> list[tuple[os.stat_result, Path]]:
        """The latest used first. Another process may remove any of them at any time."""
        files = []
        with suppress(OSError):
            for path in self._folder.glob(f"*{_SUFFIX}") if self._folder else ():
                with suppress(OSError):
                    files.append((path.stat(), path))
        return sorted(files, key=lambda file: -file[0].st_mtime_ns)


def _folder() -> Path | None:
    given = os.environ.get("ASKEW_CACHE", "").strip()
    if given.lower() == "off":
        return None
    with suppress(RuntimeError):
        folder = Path(given).expanduser() if given else platformdirs.user_cache_path("askew", False)
        # With no home, its place is left as a "~".
        return folder if given or folder.is_absolute() else None
    return None


def _megabytes() -> float:
    given = os.environ.get("ASKEW_CACHE_MB", "").strip()
    with suppress(ValueError):
        if (megabytes := float(given or DEFAULT_MEGABYTES)) >= 0:
            return megabytes
    raise SettingError(
        f"ASKEW_CACHE_MB is {given!r}. Set it to a number of megabytes, such as 2000, or unset it."
    )
