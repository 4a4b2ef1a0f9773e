"""What a study promises about its trials, in memory and in a store."""

import copy
import pickle
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

import askew
from askew.errors import ExhaustedError, LimitError, SettingError, SpaceError, TrialError
from tests.storage.campaigns import box, measure, plate, pool


@pytest.fixture(params=["memory", "stored"])
def study(request, tmp_path):
    """A stored study must also read back as it stands at the end of each test."""
    path = tmp_path / "a.db" if request.param == "stored" else None
    yield (study := askew.Study(pool(), storage=path))
    if path:
        assert askew.Study.open(path).trials == study.trials


def with_results(study, count=8):
    for row in range(0, 3 * count, 3):
        study.add(row, measure(study.space.design(row).params))
    return study


def test_results_may_come_late_twice_and_out_of_order(study):
    a, b, c = study.ask_batch(3)
    for trial, value in ((c, 3), (a.id, 1), (c, 3.0), (np.int64(0), np.float32(1))):
        assert study.tell(trial, value).value == value
    assert [(t.id, t.state, t.value) for t in study.trials] == [
        (0, "complete", 1),
        (1, "pending", None),
        (2, "complete", 3),
    ]
    assert b.params | {"well": b.key} == plate().iloc[b.row].to_dict()


def test_another_value_needs_an_explicit_correction(study):
    trial = study.tell(study.ask(), 81)
    with pytest.raises(TrialError, match=r"already has the result 81\. Use correct"):
        study.tell(trial, 18)
    assert study.trials == [trial]
    assert study.correct(trial, 18).value == study.tell(trial, 18).value == 18


def test_a_correction_leaves_no_trace_of_the_old_value(study):
    slipped, clean = study, askew.Study(pool())
    for each, value in ((slipped, 81), (clean, -0.18)):
        each.add(1, value)
        with_results(each).predict()
    slipped.correct(0, -0.18)
    np.testing.assert_array_equal(slipped.predict().mean, clean.predict().mean)
    assert slipped.ask_batch(3) == clean.ask_batch(3)


def test_a_correction_undoes_the_eliminations_that_followed_from_it():
    options = {"norm_bound": 1, "noise": 0.01, "lengthscale": 0.1, "first_episode": 3}

    def next_rows(first_result, corrected=None):
        study = askew.Study(askew.Pool([[0], [1], [2]]), policy="phased", policy_options=options)
        for trial in study.ask_batch(3):
            study.tell(trial, [first_result, 0.6, 0.2][trial.row])
        if corrected is not None:
            study.cancel(study.ask())
            study.correct(0, corrected)
        return {trial.row for trial in study.ask_batch(6)}

    assert next_rows(0.81) == {0}
    assert next_rows(0.81, corrected=0.18) == next_rows(0.18) == {1}


def test_a_result_can_be_struck_out_and_brought_back(study):
    without = with_results(askew.Study(pool())).predict().mean
    trial = with_results(study).add(1, 0.5)
    before = study.predict().mean
    assert study.correct(trial, None).state == "failed"
    assert study.correct(trial, None, retry=True).retry
    np.testing.assert_array_equal(study.predict().mean, without)
    assert study.correct(trial, 0.5) == trial
    np.testing.assert_array_equal(study.predict().mean, before)


def test_a_run_done_differently_is_used_as_run_and_a_wild_one_is_queried(study):
    trial = study.ask(available=[4])
    assert trial.params == {"heat": 60, "solvent": "DMF"}
    with pytest.raises(SpaceError, match=r"'heat' is 600, far outside"):
        study.tell(trial, 0.5, params={"heat": 600})
    assert study.trials == [trial]
    for _ in range(2):
        told = study.tell(trial, 0.5, params={"heat": 62})
    assert (told.state, told.params["heat"], told.row) == ("complete", 62, None)
    assert study.best().params == {"heat": 62, "solvent": "DMF"}
    assert study.tell(study.ask(), 0.1, params={"well": "THF-20"}).row == 18
    assert study.fail(study.ask(available=[0]), params={"heat": 30}).key == "DMF-30"


def test_a_failure_is_not_offered_again_but_a_mishap_or_cancelled_run_is(study):
    for _ in range(2):
        assert study.cancel(study.cancel(study.ask(available=[5]))).state == "cancelled"
        assert study.fail(study.fail(study.ask(available=[5]), retry=True), retry=True).retry
    failed = study.fail(study.fail(study.ask(available=[5]), error="boiled\0dry \ud800"))
    assert (failed.state, failed.value, failed.error) == ("failed", None, "boiled\\x00dry \\ud800")
    with pytest.raises(ExhaustedError):
        study.ask(available=[5])


def test_outside_results_go_by_row_id_or_params(study):
    rows = [study.add(where, 1).row for where in (3, {"well": "DMF-50"}, plate().iloc[3].to_dict())]
    assert rows == [3, 3, 3]
    assert study.add({"heat": 55, "solvent": "THF"}, None).state == "failed"


def test_refusals_leave_the_study_as_it_was(study):
    done, failed, cancelled, pending = study.ask_batch(4)
    study.tell(done, 1), study.fail(failed), study.cancel(cancelled)
    before = study.trials
    for error, message, call, *arguments in [
        *((TrialError, "finite", study.tell, pending, v) for v in (np.nan, np.inf, "1", None, [1])),
        (TrialError, "no trial 4. The ids are 0 to 3", study.tell, 4, 1),
        (SettingError, "whole number", study.tell, -1, 1),
        (TrialError, "must be a dict", study.tell, pending, 1, 62),
        (SpaceError, "no column 'haet'", study.tell, pending, 1, {"haet": 62}),
        (TrialError, "already has the result", study.tell, done, 1, {"heat": 21}),
        (TrialError, "recorded as failed", study.tell, failed, 1),
        (TrialError, "recorded as failed", study.fail, failed, True),
        (SettingError, "retry", study.fail, pending, "out of stock"),
        (TrialError, "cancelled", study.tell, cancelled, 1),
        (TrialError, "already has the result", study.cancel, done),
        (TrialError, "Use tell", study.correct, pending, 1),
        (TrialError, "Use add", study.correct, cancelled, 1),
        (SpaceError, "no row 27", study.add, 27, 1),
        (SpaceError, "Did you mean 'EtOH'", study.add, {"heat": 20, "solvent": "etoh "}, 1),
        (SettingError, "whole number", study.ask_batch, 0),
        (LimitError, "10,000", study.ask_batch, 10_001),
        (SettingError, "empty", study.ask, []),
        (SettingError, "row 27", study.ask, [27]),
        (SettingError, "list of row positions", study.ask, 3),
        (SettingError, "between 0 and 1", study.best, 90),
    ]:
        with pytest.raises(error, match=message):
            call(*arguments)
    assert study.trials == before


@pytest.mark.parametrize(
    "arguments",
    [
        {"space": plate()},
        {"goal": "maximise"},
        {"aim": "all"},
        {"policy": "ucb"},
        {"policy_options": {"ridge": 1}},
        {"policy": "gp-ucb", "policy_options": {"rigde": 1}},
        {"policy": "gp-ucb", "policy_options": 3},
        {"noise": -1},
        {"repeats": "no"},
        {"seed": 1.5},
        {"name": ""},
        {"name": "a\nb"},
        {"target": None},
    ],
)
def test_bad_settings_create_nothing(arguments, tmp_path):
    with pytest.raises(SettingError):
        askew.Study(**{"space": pool(), "storage": tmp_path / "a.db"} | arguments)
    assert not list(tmp_path.iterdir())


def test_available_takes_rows_or_a_mask_and_needs_a_pool(study):
    assert {t.row for t in study.ask_batch(3, available=iter([7, 2, 9]))} == {2, 7, 9}
    assert study.ask(available=plate().solvent == "THF").params["solvent"] == "THF"
    with pytest.raises(SettingError, match="Leave it out for a box"):
        askew.Study(box()).ask(available=[0])


def test_a_short_batch_warns_and_a_warning_made_an_error_records_nothing(study):
    with warnings.catch_warnings(action="error"), pytest.raises(askew.AskewWarning):
        study.ask_batch(8, available=[0, 1, 2])
    assert study.trials == []
    with pytest.warns(askew.AskewWarning) as caught:
        assert len(study.ask_batch(8, available=[0, 1, 2])) == 3
    assert caught[0].filename == __file__


def test_editing_a_trials_params_changes_nothing_recorded(study):
    trial = study.ask(available=[0])
    trial.params.pop("heat")
    assert study.tell(trial, 1).params == {"heat": 20, "solvent": "DMF"}


def test_threads_never_share_a_trial(study):
    def work(_):
        trial = study.ask()
        return study.tell(trial, measure(trial.params))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as threads:
            told = sorted(threads.map(work, range(24)), key=lambda trial: trial.id)
    finally:
        sys.setswitchinterval(interval)
    assert told == study.trials
    assert len({trial.row for trial in told}) == 24


def test_a_copy_in_memory_carries_on_by_itself():
    study = with_results(askew.Study(pool()))
    copies = [copy.deepcopy(study), pickle.loads(pickle.dumps(study))]
    assert copies[0].ask() == copies[1].ask() == study.ask()


def test_the_table_of_trials(study, tmp_path):
    assert study.to_frame().empty
    study.add(0, 0.25), study.add({"heat": 25, "solvent": "THF"}, None), study.ask(available=[3])
    frame = study.to_frame()
    assert frame.iloc[:, :7].to_csv(index=False).splitlines() == [
        "trial,row,well,heat,solvent,value,state",
        "0,0,DMF-20,20,DMF,0.25,complete",
        "1,,,25,THF,,failed",
        "2,3,DMF-50,50,DMF,,pending",
    ]
    study.to_csv(tmp_path / "trials.csv")
    saved = pd.read_csv(tmp_path / "trials.csv")
    pd.testing.assert_frame_equal(saved[["heat", "value"]], frame[["heat", "value"]])


def test_exports_keep_the_users_column_names_and_hold_no_formula(tmp_path):
    study = askew.Study(askew.Pool({"Trial": ["=1+1", "b"], "value": [1, 2], "low": [3, 4]}))
    study.add(0, 9)
    row = study.to_frame().iloc[0]
    assert row[["askew_trial", "Trial", "value", "askew_value", "low"]].tolist() == [
        *(0, "=1+1"),
        *(1, 9, 3),
    ]
    study.to_csv(tmp_path / "trials.csv")
    assert ",'=1+1," in (tmp_path / "trials.csv").read_text()
