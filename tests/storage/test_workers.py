"""Real processes on one study: working at once, and killed at random moments."""

import os
import random
import signal
import time

import numpy as np
import pytest
from sqlalchemy import Engine, event

import askew
from askew.storage.database import Database
from tests.storage.campaigns import measure, pool
from tests.storage.processes import start, together

WORKERS = 8


def candidates():
    return pool(heats=np.linspace(20, 100, 200).round(1))


@pytest.fixture(autouse=True, scope="module")
def _imports_before_any_fork(tmp_path_factory):
    askew.Study(pool(), storage=tmp_path_factory.mktemp("warm") / "a.db").optimize(measure, 7)


def acknowledge(log, *words):
    """One unbuffered append, after the call has returned."""
    with log.open("ab", buffering=0) as file:
        file.write(f"{' '.join(map(str, words))}\n".encode())


def work(storage, log, rounds):
    study = askew.Study(candidates(), storage=storage)
    for _ in range(rounds):
        for trial in study.ask_batch(2):
            acknowledge(log, "asked", trial.id, trial.row)
            study.tell(trial, value := measure(trial.params))
            acknowledge(log, "told", trial.id, value)


def check(storage, log):
    """Returns the trials, once they agree with all that any worker was told."""
    trials = askew.Study.open(storage).trials
    lines = [line.split() for line in log.read_text().splitlines()]
    asked = [(int(id), int(row)) for word, id, row in lines if word == "asked"]
    assert len({id for id, _ in asked}) == len(asked)
    assert len({trial.row for trial in trials}) == len(trials)
    assert all(trials[id].row == row for id, row in asked)
    assert all(trials[int(id)].value == float(x) for word, id, x in lines if word == "told")
    assert len(trials) % 2 == 0, "a batch was stored in part"
    return trials


def test_eight_workers_create_and_work_one_study_at_once(storage, tmp_path):
    together(WORKERS, lambda _: work(storage, tmp_path / "log", rounds=3))
    trials = check(storage, tmp_path / "log")
    assert [trial.state for trial in trials] == ["complete"] * WORKERS * 6


def test_of_eight_different_results_for_one_trial_exactly_one_is_taken(storage, tmp_path):
    study = askew.Study(pool(), storage=storage)
    trial = study.ask()

    def tell(number):
        try:
            study.tell(trial, number)
        except askew.errors.TrialError:
            return
        acknowledge(tmp_path / "log", number)

    together(WORKERS, tell)
    assert list(map(float, (tmp_path / "log").read_text().split())) == [study.trials[0].value]


def test_workers_killed_at_random_moments_lose_nothing(storage, tmp_path):
    (log := tmp_path / "log").touch()
    chance, deadline = random.Random(0), time.monotonic() + 240
    workers = [start(work, storage, log, 100) for _ in range(WORKERS)]
    try:
        for kill in range(32):
            # Each kill waits for some progress, so that a slow machine tests as much as a fast one.
            while len(log.read_text().splitlines()) < 3 * kill:
                assert time.monotonic() < deadline, "the workers are stuck"
                time.sleep(0.005)
            time.sleep(chance.uniform(0, 0.02))
            victim = workers.pop(chance.randrange(WORKERS))
            victim.kill(), victim.join()
            assert victim.exitcode == -signal.SIGKILL
            workers.append(start(work, storage, log, 100))
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()
    assert [worker.exitcode for worker in workers] == [-signal.SIGKILL] * WORKERS
    before = len(check(storage, log))
    work(storage, log, 1)
    assert len(check(storage, log)) == before + 2 > 40


@pytest.mark.parametrize("moment", ["CREATE VIEW", "askew_pool_cells (study_id", "askew_events ("])
def test_a_kill_in_the_middle_of_creating_a_study_leaves_none(storage, tmp_path, moment):
    def doomed():
        @event.listens_for(Engine, "after_cursor_execute")
        def die(_connection, _cursor, statement, *_):
            if moment in statement and "CREATE TABLE" not in statement:
                os.kill(os.getpid(), signal.SIGKILL)

        askew.Study(candidates(), storage=storage)

    (process := start(doomed)).join(120)
    assert process.exitcode == -signal.SIGKILL
    with pytest.raises(askew.AskewError, match=r"holds no"):
        askew.Study.open(storage)
    work(storage, tmp_path / "log", 1)
    assert len(check(storage, tmp_path / "log")) == 2


def test_a_kill_with_half_a_write_in_the_file_is_rolled_back(tmp_path):
    path = tmp_path / "a.db"
    work(path, tmp_path / "log", 2)
    size = path.stat().st_size

    def doomed():
        with Database(path).write() as connection:
            connection.exec_driver_sql("PRAGMA cache_size = 1")
            connection.exec_driver_sql(
                "UPDATE askew_events SET value = 0, reason = zeroblob(99999)"
            )
            os.kill(os.getpid(), signal.SIGKILL)

    start(doomed).join(120)
    assert path.stat().st_size > size
    assert len(check(path, tmp_path / "log")) == 4
