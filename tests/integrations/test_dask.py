"""A real cluster of two worker processes, on loopback."""

import os
import signal
import socket
from pathlib import Path

import dask
import numpy as np
import pytest
from distributed import Client, LocalCluster, WorkerPlugin
from numpy.testing import assert_array_equal

import askew
from askew.errors import AskewError, SettingError, SheetError
from askew.integrations.dask import ShardedPool
from askew.simulate import backtest, simulate
from askew.spaces.shards import workers
from tests import commands
from tests.spaces.shards import (
    both,
    campaign,
    docking,
    molecules,
    quietly,
    recipe_yield,
    recipes,
    write,
)

TABLES = {"recipes": (recipes, "name", recipe_yield), "molecules": (molecules, "number", docking)}


class Crash(WorkerPlugin):
    """One worker kills itself as it starts its third task, and writes its id to `record`."""

    def __init__(self, record):
        self.record, self.started = record, 0

    def transition(self, key, start, finish, **_):
        self.started += finish == "executing"
        if self.started == 3:
            try:
                with Path(self.record).open("x") as file:
                    file.write(str(os.getpid()))
            except FileExistsError:
                return
            os.kill(os.getpid(), signal.SIGKILL)


@pytest.fixture(scope="module")
def client():
    commands.warm()
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        # Otherwise a worker that is down 15 s after an earlier kill is never started again.
        dask.config.set({"distributed.deploy.lost-worker-timeout": "1h"}),
        dask.config.set({"distributed.worker.multiprocessing-method": "forkserver"}),
        # Its samples of every thread, a hundred times a second, cost more than the tasks.
        dask.config.set({"distributed.worker.profile.enabled": False}),
        LocalCluster(
            n_workers=2, threads_per_worker=1, scheduler_kwargs=scheduler, **options
        ) as up,
        Client(up, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture
def crash(client, tmp_path):
    """Arms `Crash`. The test fails unless a worker then dies."""
    record = tmp_path / "killed"
    client.wait_for_workers(2, timeout=120)
    ours = client.run(os.getpid).values()
    yield lambda: client.register_plugin(Crash(record), name="crash")
    client.wait_for_workers(2, timeout=120)
    client.unregister_worker_plugin("crash")
    assert int(record.read_text()) in {*ours} - {*client.run(os.getpid).values()}


def tasks_run(client):
    return sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


@pytest.mark.parametrize("table", TABLES)
def test_picks_equal_those_of_one_process_and_survive_a_killed_worker(
    table, client, crash, tmp_path
):
    make, id, outcome = TABLES[table]
    folder = write(make(), tmp_path / "shards", shards=8)
    pools = [*both(make(), folder, id), quietly(ShardedPool, folder, id, client=client)]
    studies = [askew.Study(pool) for pool in pools]
    memory, alone, spread = (campaign(study, outcome, (8, 8, 1)) for study in studies)
    assert spread == alone == memory
    crash()
    memory, alone, spread = (campaign(study, outcome, (12, 1)) for study in studies)
    assert spread == alone == memory
    assert studies[2].diagnose().to_dict() == studies[1].diagnose().to_dict()


def test_workers_keep_features_between_rounds(client, tmp_path):
    pool = quietly(ShardedPool, write(molecules(), tmp_path), "number", client=client)
    study = askew.Study(pool)
    campaign(study, docking, (8,))
    study.cancel(7)
    before = tasks_run(client)
    study.ask()
    # The model, three parts, and then the reader and the one row: nothing is featurised.
    assert tasks_run(client) - before == 6


def test_a_stored_study_takes_an_address(client, tmp_path, run_askew):
    folder, store = write(recipes(), tmp_path / "shards"), tmp_path / "screen.db"
    alone = askew.Study(ShardedPool(folder, "name"))
    pool = ShardedPool(folder, "name", client=client.scheduler.address)
    for study in (alone, askew.Study(pool, storage=store)):
        campaign(study, recipe_yield, (8,))
    before = tasks_run(client)
    asked = run_askew("ask", store, "-n", 3, "--scheduler", client.scheduler.address)
    assert asked.returncode == 0 and tasks_run(client) > before
    found = askew.Study.open(store).trials[-3:]
    assert [trial.row for trial in found] == [trial.row for trial in alone.ask_batch(3)]


def test_an_error_on_a_worker_arrives_as_it_is_and_records_nothing(client, tmp_path):
    study = askew.Study(ShardedPool(write(recipes(), tmp_path), "name", client=client))
    (tmp_path / "part-2.parquet").unlink()
    with pytest.raises(SheetError, match=r"part-2\.parquet is missing"):
        study.ask()
    assert not study.trials


def test_a_closed_client_is_explained_and_can_be_replaced(client, tmp_path):
    with Client(client.scheduler.address, set_as_default=False) as second:
        pool = ShardedPool(write(recipes(), tmp_path), "name", client=second)
    study = askew.Study(pool)
    with pytest.raises(AskewError, match="client is closed"):
        study.ask()
    pool.client = client
    assert study.ask().id == 0


def test_an_address_where_nothing_listens_is_explained(monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(SettingError, match="No Dask scheduler answers"):
            simulate("ordinary", executor=address)


def test_a_simulation_is_the_same_on_a_cluster_that_loses_a_worker(client, crash):
    settings = {"policies": ["gp-ucb", "phased"], "horizon": 60, "seeds": 4}
    name = next(iter(askew.simulate.PROBLEMS))
    expected = simulate(name, workers=1, **settings)
    crash()
    found = simulate(name, executor=client, **settings)
    assert found.curves().equals(expected.curves()) and client.status == "running"


def test_a_backtest_is_the_same_on_a_cluster(client):
    frame = recipes(200)
    pool, values = askew.Pool(frame, "name"), frame["stir"] - np.abs(frame["heat"] - 27)
    settings = {"budget": 12, "batch": 3, "seeds": 3}
    before = tasks_run(client)
    found = backtest(pool, values, executor=client.scheduler.address, **settings)
    assert tasks_run(client) >= before + 3
    assert_array_equal(found.curves(), backtest(pool, values, workers=1, **settings).curves())


@pytest.mark.parametrize("command", ["simulate", "backtest"])
def test_the_commands_take_a_scheduler(command, client, tmp_path, run_askew):
    recipes(60).assign(score=lambda f: f["stir"] + f["heat"]).to_csv(
        tmp_path / "a.csv", index=False
    )
    sizes = {"simulate": ["--horizon", 30, "--policy", "gp-ucb"], "backtest": ["--budget", 8]}
    words = [command, tmp_path / "a.csv", "--target", "score", "--seeds", 2, *sizes[command]]
    before = tasks_run(client)
    found = run_askew(*words, "--scheduler", client.scheduler.address)
    assert found.returncode == 0 and tasks_run(client) > before, found.stderr
    assert found.stdout == run_askew(*words, "--workers", 1).stdout
