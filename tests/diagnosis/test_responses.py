"""What the report draws, against the study's own forecasts and the sheet's own cells."""

import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose

import askew
from askew import sheets
from askew.report.page import check_report
from tests.sheets.files import load_sheet

GAINS = {"A": 0, "B": 30, "C": 10, "<new>": None}


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    lines = ["ligand,heat,day,loss"]
    for i, (heat, (ligand, gain)) in enumerate(itertools.product(range(20, 81, 10), GAINS.items())):
        lines.append(f"{ligand},{heat},{i // 12 + 1},{'' if gain is None else 200 - heat - gain}")
    (path := tmp_path_factory.mktemp("sheet") / "runs.csv").write_text("\n".join(lines))
    return sheets.check(load_sheet(path, "loss", ignore="day", minimize=True, time="day"))


def test_a_response_is_the_forecast_at_the_best_conditions(checked):
    (ligand, heat), forecast = sheets.Responses(checked).to("ligand", "heat")
    assert (ligand.best, heat.best, ligand.settings) == ("B", 80, list(GAINS))
    expected = checked.study.predict([{"ligand": "C", "heat": heat.settings[5]}])
    assert_allclose(
        [part[2, 5] for part in forecast], [*expected.mean, *expected.low, *expected.high]
    )


def test_progress_is_the_best_reading_after_each_day(checked):
    assert sheets.Responses(checked).progress().best.tolist() == [130, 100, 90]


def test_the_report_names_a_level_that_was_never_tried(checked):
    assert sheets.never_tried(checked) == {"ligand": ["<new>"]}
    page = check_report(checked)
    assert "<td>&lt;new&gt;</td>" in page and "two columns that matter most" in page


@pytest.fixture(scope="module")
def branching():
    factors = {
        "model": askew.Choice(["svm", "tree"]),
        "C": askew.Real(0, 1, when="model = svm"),
        "depth": askew.Real(0, 1, when="model = tree"),
    }
    study = askew.Study(askew.Box(factors))
    for x in np.linspace(0, 1, 9):
        study.add({"model": "svm", "C": x}, 10 * x + 1)
        study.add({"model": "tree", "depth": x}, 10 * x)
    return study


def test_a_factor_that_the_best_design_lacks_is_drawn_where_it_applies(branching):
    responses = sheets.Responses(sheets.Review(branching, branching.diagnose()))
    (depth,), forecast = responses.to("depth")
    trees = branching.predict([{"model": "tree", "depth": x} for x in depth.settings])
    assert depth.best is None
    assert_allclose(forecast.predicted, trees.mean)
    assert np.ptp(responses.to("model", "depth").forecast.predicted[0]) == 0


def test_a_map_is_of_two_factors_that_apply_together(branching):
    assert list(branching.diagnose().relevance)[2] == "model"
    assert branching.plot("map").axes[0].get_ylabel() == "model"
