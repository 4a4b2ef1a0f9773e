"""Real processes for tests. They are forked after the imports, which keeps them cheap."""

import multiprocessing
import warnings

FORK = multiprocessing.get_context("fork")


def start(work, *arguments):
    process = FORK.Process(target=work, args=arguments, daemon=True)
    with warnings.catch_warnings():
        # Newer Pythons warn because pytest-xdist has a thread of its own.
        warnings.simplefilter("ignore", DeprecationWarning)
        process.start()
    return process


def together(count, work):
    """Run `work(number)` in `count` processes that all begin at the same moment."""
    gate = FORK.Barrier(count)

    def run(number):
        gate.wait(120)
        work(number)

    processes = [start(run, number) for number in range(count)]
    try:
        for process in processes:
            process.join(300)
        assert [process.exitcode for process in processes] == [0] * count
    finally:
        for process in processes:
            process.kill()
