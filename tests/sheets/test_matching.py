"""Every workflow finds a run's candidate by the same rule."""

import pytest

from askew import sheets
from tests.sheets.files import load_sheet

THIRDS = "conc,temp_C,dry\n" + "".join(
    f"{3.0**-i!r},{t},{dry}\n" for i in (1, 2, 3) for t, dry in ((20, True), (40, False))
)


def by_suggest(save, runs):
    return load_sheet(save(runs), "y", {"candidates": save(THIRDS, "list.csv")}).study


def by_tell(save, runs):
    study = by_suggest(save, "conc,temp_C,dry,y\n")
    sheets.tell(study, save(runs), sheets.Rules())
    return study


both = pytest.mark.parametrize("load", [by_suggest, by_tell])


@both
@pytest.mark.parametrize("form", [".9f", ".5g", ".3f", ".2f", ".2E"])
@pytest.mark.parametrize("header", ["conc,temp_C,dry,y", "Conc,Temp (°C),DRY,Y"])
def test_fewer_digits_and_respelled_cells_are_the_same_candidates(save, load, form, header):
    rows = "".join(f"{3.0**-i:{form}},20.0,TRUE,{i}\n" for i in (1, 2, 3))
    study = load(save, f"{header}\n{rows}")
    assert [(trial.row, trial.value) for trial in study.trials] == [(0, 1), (2, 2), (4, 3)]
    assert {trial.row for trial in study.ask_batch(3)} == {1, 3, 5}


@both
@pytest.mark.parametrize("run", [(0.3, 20), (0.34, 20), (0.333, 25)])
def test_a_run_that_differs_is_kept_as_it_was_done(save, load, run):
    (trial,) = load(save, "conc,temp_C,dry,y\n{},{},True,1\n".format(*run)).trials
    assert (trial.params["conc"], trial.params["temp_C"]) == run
