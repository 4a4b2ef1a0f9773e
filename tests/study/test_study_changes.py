"""Levels, bounds and candidates that change in the middle of a run."""

import numpy as np
import pandas as pd
import pytest

import askew
from askew.errors import SpaceError
from tests.storage.campaigns import CAVEATS, OPTIONS, box, measure, plate, pool

pytestmark = pytest.mark.filterwarnings(f"ignore:{CAVEATS}")


@pytest.mark.parametrize("policy", OPTIONS)
@pytest.mark.parametrize("space", [pool, box])
def test_a_new_level_is_tried_and_a_withdrawn_one_is_not_offered(space, policy):
    study = askew.Study(space(), policy=policy, policy_options=OPTIONS[policy])
    before = study.optimize(measure, 9)
    assert "EtOH" in {trial.params["solvent"] for trial in before}
    study.change_space(space(("water", "THF", "DMF")))
    assert study.trials == before
    tried = {trial.params["solvent"] for trial in study.optimize(measure, 8)}
    assert "water" in tried and "EtOH" not in tried


@pytest.mark.parametrize("space", [pool, box])
def test_results_from_a_withdrawn_level_still_inform_the_model(space):
    study = askew.Study(space())
    for heat in range(20, 101, 10):
        study.add({"heat": heat, "solvent": "EtOH"}, heat / 100)
    for heat in (50, 60):
        study.add({"heat": heat, "solvent": "DMF"}, heat / 100)
    study.change_space(space(("DMF", "THF")))
    cold, hot = study.predict([{"heat": heat, "solvent": "THF"} for heat in (20, 100)]).mean
    assert hot > cold + 0.3
    best = study.best()
    assert (best.params["solvent"], best.top_reading.params["solvent"]) == ("DMF", "EtOH")


def test_new_bounds_hold_and_late_results_are_still_taken():
    study = askew.Study(box())
    study.optimize(measure, 8)
    waiting = study.ask()
    study.change_space(box(["water"], (140, 141)))
    as_run = {"heat": waiting.params["heat"] + 1}
    assert study.tell(waiting, 0.3, params=as_run).params == waiting.params | as_run
    study.add({"heat": 30, "solvent": "THF"}, 0.1)
    with pytest.raises(SpaceError, match="far outside"):
        study.add({"heat": 600, "solvent": "water"}, 0.1)
    for trial in study.ask_batch(3):
        assert trial.params["solvent"] == "water" and 140 <= trial.params["heat"] <= 141


def test_a_box_may_list_its_factors_in_another_order():
    study = askew.Study(box())
    study.change_space(askew.Box(dict(reversed(box(["THF"]).factors.items()))))
    assert study.space == box(["THF"])


@pytest.mark.parametrize("id", ["well", None])
def test_rows_keep_their_positions_however_the_new_list_is_sorted(id):
    def candidates(frame):
        return askew.Pool(frame if id else frame.drop(columns="well"), id=id)

    original = candidates(plate())
    study = askew.Study(original)
    outside = study.add({"heat": 65, "solvent": "THF"}, 1)
    shuffled = plate(["THF", "EtOH"], [*range(20, 101, 10), 65]).sample(frac=1, random_state=0)
    study.change_space(candidates(shuffled.iloc[:, ::-1]))
    frame = study.space.frame
    pd.testing.assert_frame_equal(frame[:27], original.frame)
    assert frame.heat[27:].tolist() == [65, 65]
    assert study.space.offered.tolist() == (frame.solvent != "DMF").tolist()
    assert frame.solvent[study.trials[0].row] == "THF" and outside.row is None
    assert original.offered.all()
    study.change_space(original)
    assert study.space.offered.tolist() == [True] * 27 + [False] * 2


def test_equal_rows_are_paired_off_and_whole_numbers_stay_whole():
    study = askew.Study(askew.Pool({"x": [1, 1, 10, 100, 1000]}))
    assert study.space.log == ["x"]
    study.change_space(askew.Pool({"x": [1, 0, 10, 10, 2.5]}))
    assert list(map(repr, study.space.frame.x)) == "1 1 10 100 1000 0.0 10.0 2.5".split()  # noqa: SIM905
    assert np.flatnonzero(~study.space.offered).tolist() == [1, 3, 4]
    assert study.space.log == []


@pytest.mark.parametrize("space", [pool, box])
def test_the_same_space_again_changes_nothing(space):
    changed, plain = (askew.Study(space()) for _ in range(2))
    for study in (changed, plain):
        study.optimize(measure, 7)
    kept = changed.space
    changed.change_space(space())
    assert changed.space is kept and changed.ask() == plain.ask()


def test_changes_that_would_garble_the_results_are_refused():
    on_pool, on_box = askew.Study(pool()), askew.Study(box(heats=(-5, 100)))
    on_box.add({"heat": 0, "solvent": "DMF"}, 1)
    solvent = {"solvent": askew.Choice(["DMF"])}
    for study, space, message in [
        (on_pool, box(), "runs on a Pool"),
        (on_pool, askew.Pool(plate().assign(pH=7), id="well"), "same columns"),
        (on_pool, askew.Pool(plate().drop(columns="well")), "id='well'"),
        (on_pool, askew.Pool(plate().replace(30, 35), id="well"), "'DMF-30' has 35.*new id"),
        (on_box, askew.Box({"heat": askew.Choice(["hot"]), **solvent}), "numbers and levels"),
        (on_box, askew.Box({"heat": askew.Real(1, 99, log=True), **solvent}), "log scale"),
    ]:
        before = study.space
        with pytest.raises(SpaceError, match=message):
            study.change_space(space)
        assert study.space is before


@pytest.mark.parametrize(
    ("wide", "narrow"),
    [
        (askew.Pool({"t": range(40, 101, 10)}), askew.Pool({"t": range(40, 71, 10)})),
        (askew.Box({"t": askew.Real(40, 100)}), askew.Box({"t": askew.Real(40, 70)})),
        (askew.Box({"t": askew.Real(40, 100)}), askew.Box({"t": askew.Real(40, 100)}, "t <= 70")),
    ],
)
def test_the_best_design_is_one_that_may_still_be_run(wide, narrow):
    study = askew.Study(wide, noise=0)
    for t in (90, 95, 100):
        study.add({"t": t}, t)
    study.change_space(narrow)
    with pytest.raises(askew.AskewError, match="outside the space"):
        study.best()
    for t in (40, 50, 68):
        study.add({"t": t}, t)
    best = study.best()
    assert (best.params, best.top_reading.value) == ({"t": 68}, 100)
    assert "out of range" in best.top_note
