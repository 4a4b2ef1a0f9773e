"""A reopened study continues exactly as an unbroken one would."""

import datetime as dt
import pickle
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

import askew
from askew.errors import StorageError
from askew.kernels import Linear, Matern
from askew.storage import studies
from tests.storage.campaigns import CAVEATS, CONSTANTS, OPTIONS, box, measure, plate, pool

pytestmark = pytest.mark.filterwarnings(f"ignore:{CAVEATS}")


def campaign(study, space):
    """Every kind of event. `study()` gives the object on which to make each call."""

    def run(count):
        for trial in reversed(study().ask_batch(count)):
            study().tell(trial, measure(trial.params) + 0.05 * np.sin(trial.id))

    run(4)
    study().add({"heat": 33, "solvent": "THF"}, -0.3)
    failed, mishap, dropped, late = study().ask_batch(4)
    study().fail(failed, error="boiled\0dry \ud800")
    study().fail(mishap, retry=True)
    study().cancel(dropped)
    run(1), run(2)
    study().correct(1, 0.123)
    run(1)
    study().change_space(space(("water", "DMF", "THF"), range(40, 121, 10)))
    study().tell(late, 0.2, params={"heat": late.params["heat"] + 2})
    run(2)
    study().change_space(space(("water", "DMF"), range(40, 131, 10)))
    study().correct(2, None, retry=True)
    run(1)
    study().ask()
    return study().trials, study().guarantee(), study().best()


@pytest.mark.parametrize("policy", OPTIONS)
@pytest.mark.parametrize("space", [pool, box])
def test_reopening_before_every_call_changes_nothing(space, policy, tmp_path):
    settings = {"policy": policy, "policy_options": OPTIONS[policy], "seed": 7}
    unbroken = askew.Study(space(), **settings)
    askew.Study(space(), **settings, storage=tmp_path / "a.db")
    expected = campaign(lambda: unbroken, space)
    assert campaign(lambda: askew.Study.open(tmp_path / "a.db"), space) == expected


@pytest.mark.parametrize("policy", OPTIONS)
def test_a_long_run_with_estimated_constants_survives_restarts(policy, tmp_path):
    settings = {"policy": policy, "aim": "total", "goal": "min"}
    askew.Study(pool(), **settings, storage=tmp_path / "a.db")
    for count in (3, 10, 1, 17, 19):
        askew.Study.open(tmp_path / "a.db").optimize(measure, count)
    expected = askew.Study(pool(), **settings).optimize(measure, 50)
    assert askew.Study.open(tmp_path / "a.db").trials == expected


def test_workers_that_take_turns_and_read_in_between_match_one_study(storage):
    workers = [askew.Study(pool(), goal="min", noise=0.05, storage=storage) for _ in range(3)]
    unbroken, rng = askew.Study(pool(), goal="min", noise=0.05), np.random.default_rng(0)

    def any_worker():
        study = workers[rng.integers(3)]
        if any(trial.state == "complete" for trial in study.trials):
            study.predict(), study.best(), study.diagnose(), study.to_frame()
        return study

    assert campaign(any_worker, pool) == campaign(lambda: unbroken, pool)


def test_reading_writes_nothing_and_sees_other_workers(tmp_path):
    path = tmp_path / "a.db"
    writer, reader = askew.Study(pool(), storage=path), askew.Study.open(path)
    writer.optimize(measure, 9)
    before = path.read_bytes()
    assert reader.best() == writer.best() and reader.diagnose() == writer.diagnose()
    np.testing.assert_array_equal(reader.predict().high, writer.predict().high)
    reader.tell(0, writer.trials[0].value)
    assert path.read_bytes() == before


def test_a_study_in_memory_can_be_saved_midway(storage):
    saved, unbroken = askew.Study(pool(), name="plate"), askew.Study(pool())
    for study in (saved, unbroken):
        campaign(lambda study=study: study, pool)
    saved.save(storage)
    assert saved.ask() == unbroken.ask()
    assert pickle.loads(pickle.dumps(saved)).ask() == unbroken.ask()
    assert askew.Study.open(storage, "plate").trials == saved.trials == unbroken.trials
    with pytest.raises(StorageError, match="already has a study named 'plate'"):
        unbroken.save(storage, "plate")
    with pytest.raises(StorageError, match="saves as it goes"):
        saved.save(storage, "other")


def test_kernels_and_arrays_among_the_options_are_kept(tmp_path):
    space = askew.Pool(np.random.default_rng(0).random((20, 2)))
    kernel = 0.5 * Matern(1.5, np.array([0.2, 0.7])) + 0.1 * Linear()
    settings = {
        "policy": "gp-ucb",
        "policy_options": CONSTANTS | {"kernel": kernel, "lengthscale": None},
    }
    for _ in range(2):
        study = askew.Study(space, **settings, storage=tmp_path / "a.db")
        study.optimize(lambda params: params["x0"], 4)
    assert study.trials == askew.Study(space, **settings).optimize(lambda params: params["x0"], 8)


def test_every_kind_of_cell_comes_back_as_it_went_in(storage, monkeypatch):
    monkeypatch.setattr(studies, "CHUNK_ROWS", 2)
    days = pd.date_range("2024-02-28", periods=3, unit="ns")
    frame = pd.DataFrame(
        {
            "id": [2**63, 1, 2],
            "single": np.float32([0.1, 1e-30, 3]),
            "mixed": pd.Series([1, 2.5, Decimal("0.1")], dtype=object),
            "text'; --": ["007", 'é\0"😀', "=1+1"],
            "labels": [1, "1", float("inf")],
            "flag": [True, False, True],
            "layers": [(64,), (64, 64), ()],
            "kind": pd.Categorical(["b", "a", "b"], categories=["a", "b", "c"]),
            "count": pd.array([1, 2, 3], dtype="Int8"),
            "day": days,
            "zoned": days.tz_localize("UTC"),
            "date": [dt.date(2024, 1, day) for day in (1, 2, 3)],
        }
    )
    space = askew.Pool(frame, id="id", numeric=["mixed"])
    askew.Study(space, storage=storage).add(space.design(1).params | {"single": 0.5}, 1e-300)
    study = askew.Study.open(storage)
    assert study.trials[0].params == space.design(1).params | {"single": 0.5}
    assert study.trials[0].value == 1e-300
    assert (study.space.columns, study.space.kinds) == (space.columns, space.kinds)
    np.testing.assert_array_equal(study.space.points, space.points)
    for row in range(3):
        found, given = study.space.design(row), space.design(row)
        assert (found.params, found.key) == (given.params, given.key)
        assert repr(found.params["mixed"]) == repr(given.params["mixed"])
    askew.Study(space, storage=storage)


def test_a_library_of_molecules_reopens_without_repeating_its_warnings(tmp_path, recwarn):
    chains = ["C" * n + tail for n in range(1, 6) for tail in ("O", "N", "Cl")]
    frame = pd.DataFrame({"smiles": [*chains, "OC", "not a molecule", None]})
    grown = pd.DataFrame({"smiles": [*chains[2:], "c1ccccc1O", "OC"]})
    stored = askew.Study(askew.Pool(frame, smiles="smiles"), storage=tmp_path / "a.db")
    unbroken = askew.Study(askew.Pool(frame, smiles="smiles"))
    recwarn.clear()
    for study in (stored, unbroken):
        study.optimize(lambda params: len(params["smiles"]), 6)
        study.change_space(askew.Pool(grown, smiles="smiles"))
    reopened = askew.Study.open(tmp_path / "a.db")
    assert not recwarn.list
    assert np.flatnonzero(~reopened.space.offered).tolist() == [1, 15, 16, 17]
    assert reopened.ask_batch(3) == unbroken.ask_batch(3)


def test_a_label_that_cannot_be_stored_leaves_no_study_behind(storage):
    with pytest.raises(StorageError, match=r"'f' holds .* cannot keep a builtin_function"):
        askew.Study(askew.Pool({"x": [1, 2], "f": [min, max]}), storage=storage)
    with pytest.raises(StorageError, match="holds no study"):
        askew.Study.open(storage)


def test_one_store_holds_several_studies(storage):
    askew.Study(pool(), storage=storage, name="a'; DROP TABLE askew_events; --").add(0, 1)
    assert askew.Study.open(storage).trials[0].value == 1
    askew.Study(box(), storage=storage, name="b")
    assert askew.Study.open(storage, "b").trials == []
    with pytest.raises(StorageError, match=r"several studies.*'b'"):
        askew.Study.open(storage)
    with pytest.raises(StorageError, match=r"no study named 'c'.*'b'"):
        askew.Study.open(storage, "c")
    askew.Study(box(), storage=storage)
    assert askew.Study.open(storage).name == "default"


def test_the_same_script_joins_its_study_and_another_is_refused(storage):
    for _ in range(2):
        study = askew.Study(pool(), storage=storage)
        study.change_space(pool(["THF", "water"]))
        study.ask()
    for space, settings, message in [
        (pool(), {"goal": "min", "seed": 1}, "goal='max', not 'min'; seed=0, not 1"),
        (askew.Pool(plate()[::-1], id="well"), {}, "another space"),
        (pool(["DMF"]), {}, "another space"),
        (box(), {}, "another space"),
    ]:
        with pytest.raises(StorageError, match=message):
            askew.Study(space, **settings, storage=storage)
    assert [trial.id for trial in study.trials] == [0, 1]
