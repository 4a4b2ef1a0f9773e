import base64
import json
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from askew.cli.app import app
from askew.errors import QuestionError, SheetError
from tests.diagnosis.studies import runs, second_day, step


def sheet(flaw=step):
    pool, rows, values = runs(flaw)
    done = pool.frame.iloc[rows].assign(result=values)
    return pd.concat([done, pool.frame.iloc[60:]], ignore_index=True).round(4)


def check(frame, folder, *flags, target="result"):
    frame.to_csv(path := folder / "runs.csv", index=False)
    arguments = ["check", str(path), "--target", target, *map(str, flags)]
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def document(frame, folder, *flags):
    return json.loads(check(frame, folder, "--format", "json", *flags))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.addresses, self.text = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_json_counts_rows_and_names_lines(tmp_path, run_askew):
    frame = sheet().astype({"result": object})
    frame.loc[3, "result"], frame.loc[90, "result"] = 500, "failed"
    frame.to_csv(tmp_path / "runs.csv", index=False)
    ran = run_askew("check", tmp_path / "runs.csv", "--target", "result", "--format", "json")
    found = json.loads(ran.stdout)
    assert (found["rows"], found["results"], found["status"]) == (125, 85, "misfit")
    assert found["outliers"] == [{"row": 3, "line": 5, "value": 500, "meant": [0.5]}]
    assert found["top_reading"]["value"] < 2
    assert any("line 5" in warning and "slip" in warning for warning in found["warnings"])
    assert found["best"]["params"] == frame.loc[found["best"]["row"], ["x", "y", "z"]].to_dict()
    assert found["best"]["low"] < found["best"]["predicted"] < found["best"]["high"] < 2
    assert "trial" not in ran.stdout


def test_the_recommendation_and_the_top_reading_are_shown_apart(tmp_path):
    results = [90, 85, 86, 84, 87, 70, 72, 50, 56]
    text = " ".join(
        check(pd.DataFrame({"c": list("ABBBBAADD"), "result": results}), tmp_path).split()
    )
    assert "Best so far c B (lines 3, 4, 5, 6)" in text and "from 4 results" in text
    assert "Top result 90 on line 2." in text


@pytest.mark.parametrize(
    ("name", "labels", "flags", "words"),
    [
        ("date", ["2026-03-09", "2026-03-10"], [], "From date 2026-03-10 on"),
        ("date", ["31.03.2026", "01.04.2026"], [], "From date 01.04.2026 on"),
        ("date", ["03/31/2026", "04/01/2026"], [], "From date 04/01/2026 on"),
        ("askew_batch", [None, 1], [], "From batch 1 on"),
        ("day", [1, 2], ["--ignore", "day", "--time", "day"], "From day 2 on"),
    ],
)
def test_a_day_that_reads_higher_is_found_however_rows_are_sorted(
    tmp_path, name, labels, flags, words
):
    frame = sheet(second_day)[:85]
    frame[name] = np.repeat(labels, [40, 45])
    found = document(frame.sort_values("result", ascending=False), tmp_path, *flags)
    assert found["status"] == "drift" and words in found["verdict"] and "higher" in found["verdict"]


def test_row_order_is_time_in_a_log_but_not_in_a_list_of_candidates(tmp_path):
    frame = sheet(second_day)
    assert "From line 42 on" in document(frame, tmp_path)["verdict"]
    assert document(frame, tmp_path, "--time", "none")["status"] != "drift"
    scattered = frame.iloc[np.argsort(np.r_[0:85, 0:80:2], kind="stable")]
    assert document(scattered, tmp_path)["status"] != "drift"


def test_the_report_stands_alone_and_users_text_stays_text(tmp_path):
    column, target, level = "<script>x</script>", r"$\frac$ & co", "<img src=x>$a_{$"
    frame = sheet().rename(columns={"x": column, "result": target})
    frame["solvent"] = np.where(frame["z"] > 0.5, level, "水\x01")
    frame.loc[3, target] = 500
    for name in ("a.html", "b.html"):
        check(frame, tmp_path, "--html", tmp_path / name, "--categorical", "solvent", target=target)
    assert (tmp_path / "a.html").read_bytes() == (tmp_path / "b.html").read_bytes()
    page = Page((tmp_path / "a.html").read_text(encoding="utf-8"))
    assert not page.tags & {"script", "link", "iframe"}
    assert all(text in page.text for text in (column, target, level, "Check these results"))
    assert len(page.addresses) == 6
    drawn = set()
    for address in page.addresses:
        kind, _, data = address.partition(",")
        assert kind == "data:image/svg+xml;base64"
        drawn |= set(ElementTree.fromstring(base64.b64decode(data)).itertext())
    assert {column, level, f"measured {target}"} <= drawn


@pytest.mark.parametrize("results", [[], [4], [0, 0, 0, 0], [1, 3, 2, 5, 4, 900], ["failed"]])
def test_a_sheet_with_few_results_gets_an_answer_and_a_report(tmp_path, results):
    frame = pd.DataFrame(
        {"temp": np.arange(12) * 2.5, "result": pd.Series(results, dtype=object).reindex(range(12))}
    )
    found = document(frame, tmp_path, "--html", tmp_path / "report.html")
    assert found["status"] in ("too few results", "no signal")
    assert found["status"] in Page((tmp_path / "report.html").read_text("utf-8")).text.lower()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--html", "report.pdf"], "End its name with .html"),
        (["--html", "absent/report.html"], "no folder"),
        (["--time", "result"], "names the target"),
        (["--time", "when"], "no column 'when'"),
        (["--time", "notes"], "Fill it in"),
    ],
)
def test_bad_flags_are_refused(tmp_path, monkeypatch, flags, words):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SheetError, match=words):
        check(sheet().assign(notes=None), tmp_path, *flags)


def test_a_column_that_may_be_measured_is_asked_about(tmp_path):
    frame = sheet()[:40]
    frame.insert(3, "q", 3 * frame["result"] ** 3)
    with pytest.raises(QuestionError, match="Column 'q' may have been measured"):
        document(frame, tmp_path)
    for flag in ("--ignore", "--numeric"):
        settled = document(frame, tmp_path, flag, "q")
        assert ("q" in settled["best"]["params"]) == (flag != "--ignore")


def test_a_winner_that_is_now_out_of_range_is_only_the_top_reading(tmp_path):
    frame = pd.DataFrame({"temp": [100, 95, 30, 50, 70, 60], "result": [95, 88, 20, 45, 66, 57]})
    (space := tmp_path / "space.toml").write_text("[factors]\ntemp = { low = 20, high = 80 }")
    text = " ".join(check(frame, tmp_path, "--candidates", space).split())
    assert "Best so far temp 70 " in text and "95 on line 2. That design is out of range" in text
    assert document(frame[:2], tmp_path, "--candidates", space)["best"] is None
