import numpy as np
import pytest

import askew
from askew.errors import SettingError, TrialError
from tests.storage.campaigns import box, measure, pool


def test_optimize_is_the_plain_loop():
    looped, study = askew.Study(box(), goal="min"), askew.Study(box(), goal="min")
    for _ in range(7):
        looped.tell(trial := looped.ask(), measure(trial.params), confirmed=True)
    first = study.optimize(lambda params: np.array([measure(params)]), 3)
    assert first + study.optimize(measure, 4) == looped.trials


def test_exceptions_and_missing_values_are_failures():
    def objective(params):
        return {"DMF": lambda: 1 / 0, "EtOH": lambda: None, "THF": lambda: np.inf}.get(
            params["solvent"], lambda: 1
        )()

    study = askew.Study(pool(("DMF", "EtOH", "THF", "water"), [20]))
    with pytest.warns(askew.AskewWarning) as caught:
        trials = study.optimize(objective, 9)
    assert {t.params["solvent"]: (t.state, t.error) for t in trials} == {
        "DMF": ("failed", "ZeroDivisionError: division by zero"),
        "EtOH": ("failed", "The objective returned None."),
        "THF": ("failed", "The objective returned inf."),
        "water": ("complete", ""),
    }
    messages = " ".join(str(warning.message) for warning in caught)
    assert "Stopped after 4 of 9" in messages and "3 of 4 trials failed" in messages


@pytest.mark.parametrize("error", [KeyboardInterrupt, KeyError])
def test_an_exception_that_is_not_caught_cancels_its_trial(error):
    def objective(_):
        raise error

    study = askew.Study(pool())
    with pytest.raises(error):
        study.optimize(objective, 3, catch=MemoryError)
    assert [trial.state for trial in study.trials] == ["cancelled"]


@pytest.mark.parametrize("returned", ["0.5", (1, 2), {"loss": 1}, np.ones(2)])
def test_an_objective_that_returns_no_number_stops_the_run(returned):
    study = askew.Study(pool())
    with pytest.raises(TrialError, match="Return one number"):
        study.optimize(lambda _: returned, 3)
    assert [trial.state for trial in study.trials] == ["cancelled"]


def test_bad_arguments_ask_for_nothing():
    study = askew.Study(pool())
    for fn, n, catch in [(3, 3, Exception), (measure, -1, Exception), (measure, 3, "KeyError")]:
        with pytest.raises(SettingError):
            study.optimize(fn, n, catch=catch)
    assert study.trials == []


def test_the_progress_bar_shows_only_at_a_terminal(capsys, monkeypatch):
    askew.Study(pool()).optimize(measure, 2)
    assert capsys.readouterr().err == ""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    askew.Study(pool()).optimize(measure, 2)
    assert "Optimising" in capsys.readouterr().err
