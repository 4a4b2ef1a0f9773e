"""The `askew` program in a process of its own, without the seconds that its imports take."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from multiprocessing import forkserver
from pathlib import Path

INSTALLED = Path(sys.executable).with_name("askew")
_PRELOADED = [
    "askew.cli.app",
    "askew.report",
    "askew.sheets",
    "askew.simulate",
    "askew.study.stored",
    "distributed",
    "pyarrow.parquet",
    "pytest",
    "scipy.stats",
]


def warm():
    """A context whose processes are forked from one that has done the imports, and nothing else."""
    multiprocessing.set_forkserver_preload(_PRELOADED)
    forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def run(*arguments, cwd=None, **options):
    """Any of the other options of `subprocess.run` asks for the installed program itself."""
    command = [str(word) for word in (INSTALLED, *arguments)]
    if options:
        return subprocess.run(
            command, capture_output=True, text=True, timeout=300, cwd=cwd, **options
        )
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        setting = command, cwd or Path.cwd(), dict(os.environ), outputs
        (process := warm().Process(target=_main, args=setting)).start()
        try:
            process.join(300)
            assert process.exitcode is not None, f"{command} did not end"
        finally:
            process.kill()
        return subprocess.CompletedProcess(command, process.exitcode, *map(Path.read_text, outputs))


def _main(command, cwd, environment, outputs):
    from askew.cli.app import main

    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    multiprocessing.set_start_method(None, force=True)
    for descriptor, path in enumerate(outputs, start=1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    sys.argv = command
    main()
