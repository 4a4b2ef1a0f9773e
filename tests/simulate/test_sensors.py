"""The sensor-network example."""

import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

from askew import AskewError

SCRIPT = Path(__file__).parents[2] / "examples" / "sensors.py"
sensors = runpy.run_path(str(SCRIPT))


@pytest.fixture
def stations():
    return pd.read_csv(SCRIPT.with_name("stations.csv"), index_col=0).iloc[:, :60]


def run(*arguments):
    command = [sys.executable, SCRIPT, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


def load(frame, folder):
    frame.to_csv(path := folder / "network.csv")
    return sensors["load"](path)


def test_a_learnt_kernel_finds_the_worst_station_sooner():
    plain, enlarged, no_kernel, usual, random = (float(line.split()[-4]) for line in run()[2:])
    assert max(plain, enlarged) < min(no_kernel, usual) < random


def test_coordinates_are_not_days_and_a_log_may_run_downwards(stations, tmp_path):
    placed = stations.assign(lat=52.5, lon=np.linspace(6, 15, len(stations)))
    log = stations.T.set_axis(pd.date_range("2024-01-01", periods=60))
    for frame in (placed, log):
        names, readings = load(frame, tmp_path)
        assert list(names) == list(stations.index)
        assert_array_equal(readings, stations)


@pytest.mark.parametrize("cell", [-999, "12,5", "inf"])
def test_a_cell_that_is_no_reading_is_refused(stations, cell, tmp_path):
    stations = stations.astype(object)
    stations.iloc[3, 7] = cell
    with pytest.raises(AskewError, match=rf"{stations.index[3]} has '{cell}' on day8.*blank"):
        load(stations, tmp_path)


def test_years_of_days_are_read_and_a_finished_day_leads_to_the_next(tmp_path):
    years = pd.DataFrame(np.random.default_rng(0).random((3, 5_000)), list("abc"))
    years.loc["b"] += 2
    assert sensors["advise"](*load(years, tmp_path)).index[0] == "b"


def test_todays_advice_follows_the_search_that_is_measured(stations, tmp_path):
    past, today = np.log1p(stations.to_numpy()[:, :-1]), stations.iloc[:, -1].fillna(10)
    order = stations.index[sensors["Network"](past).search(np.log1p(today.to_numpy()))]
    for count in (0, 3):
        stations["day60"] = today[order[:count]]
        advice = sensors["advise"](*load(stations, tmp_path))
        assert advice.index[0] == order[count] and not advice.index.isin(order[:count]).any()
    lines = run(tmp_path / "network.csv", "--today")
    assert today[order[:3]].idxmax() in lines[0] and lines[2].startswith(order[3])
