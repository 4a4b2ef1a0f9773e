"""The example notebook runs, and a study draws and displays itself."""

import ast
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import askew

NOTEBOOK = Path(__file__).parents[1] / "examples/notebook.ipynb"
MARKUP = "<b>$x$"


@pytest.mark.filterwarnings("error")
def test_the_notebook_runs_and_each_cell_shows_a_table_or_a_picture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variables, shown = {}, []
    for cell in json.loads(NOTEBOOK.read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            *first, last = map(ast.unparse, ast.parse("".join(cell["source"])).body)
            exec("\n".join(first), variables)
            shown.append(eval(last, variables))
    trials, study, diagnosis, progress, responses, front, picture, _ = shown
    assert "14 trials: 14 complete" in trials._repr_html_() and isinstance(trials, list)
    assert "Best so far" in study._repr_html_() and "<td>70</td>" in study.best()._repr_html_()
    assert diagnosis.advice in diagnosis._repr_html_()
    assert front._repr_html_().count("<tr>") == len(front) + 1 > 2
    assert all(each._repr_png_().startswith(b"\x89PNG") for each in (progress, responses, picture))
    assert "model of yield be trusted" in Path("report.html").read_text("utf-8")


def test_a_study_with_nothing_to_draw_says_what_it_needs(tmp_path):
    study = askew.Study(askew.Box({MARKUP: askew.Real(0, 1)}))
    assert "No trials yet" in study._repr_html_()
    with pytest.raises(askew.AskewError, match="no results"):
        study.plot()
    study.optimize(lambda params: params[MARKUP], 2)
    assert "too few results" in study.diagnose()._repr_html_()
    assert MARKUP not in study._repr_html_() and "&lt;b&gt;" in study._repr_html_()
    for kind, message in {"front": "two goals", "map": "two factors", "pie": "progress"}.items():
        with pytest.raises(askew.AskewError, match=message):
            study.plot(kind)
    (mine := tmp_path / "mine.html").write_text("notes")
    with pytest.raises(askew.AskewError, match="not made by askew"):
        study.report(mine)
    study.report(mine, force=True)
    study.report(mine)


def test_plots_tell_long_names_apart_and_say_what_they_leave_out(tmp_path):
    long = [f"bis(diphenylphosphino)-{part}-xanthene ligand" for part in ("methyl", "propyl")]
    levels = [*long, *(f"L{i}" for i in range(28))]
    frame = pd.DataFrame(
        [(level, x) for level in levels for x in (1, 2, 3)], columns=["ligand", "x"]
    )
    values = np.repeat(np.arange(30.0), 3) + 3 * frame["x"]
    study = askew.Study(askew.Pool(frame), goal="max")
    study.learn_from(frame.assign(value=-values), "last year")
    for row in range(0, 90, 2):
        study.add(row, values[row])
    axes = study.plot("map").axes[0]
    names = [label.get_text() for label in axes.get_yticklabels()]
    assert len(set(names)) == 24 and "of 30" in axes.get_ylabel()
    assert sum("methyl" in name or "propyl" in name for name in names) == 2
    study.report(path := tmp_path / "report.html")
    for page in (path.read_text("utf-8"), study.diagnose()._repr_html_()):
        assert "points the wrong way" in page
