"""Write stations.csv: a simulated year of daily particle readings at 40 stations."""

from pathlib import Path

import numpy as np
import pandas as pd

from askew.kernels import Matern

STATIONS, DAYS = 40, 365


def main():
    rng = np.random.default_rng(0)
    places = rng.random((STATIONS, 2))
    weather = np.linalg.cholesky(Matern(1.5, 0.4)(places)) @ rng.normal(size=(STATIONS, DAYS))
    usual, local = rng.normal(0, 0.2, (STATIONS, 1)), rng.normal(0, 0.12, (STATIONS, DAYS))
    readings = 18 * np.exp(usual + 0.5 * weather + local)
    readings[rng.random(readings.shape) < 0.03] = np.nan
    names = pd.Index([f"S{number:02}" for number in range(1, STATIONS + 1)], name="station")
    table = pd.DataFrame(readings, names, [f"day{day}" for day in range(1, DAYS + 1)])
    table.to_csv(Path(__file__).with_name("stations.csv"), float_format="%.1f")


if __name__ == "__main__":
    main()
