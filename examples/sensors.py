"""Find the worst station of a sensor network in few readings, with a kernel learnt from past days.

    python examples/sensors.py [FILE] [--today]

FILE is a CSV with a row for each station: its name, then a column for each day. A blank cell is a
missing reading. The first two thirds of the days teach the kernel; each later day is a new search.
With --today, the last day holds today's readings so far, and the next stations to read are named.

There must be 15 or more days, from the oldest to the newest. If the first column holds dates, each
row is a day instead. Among dated or numbered days, a column with no digit in its header, such as
lat, is left out. The codes -99, -999 and -9999 are refused.
"""

import argparse
import re
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from askew import AskewError
from askew.bounds import true_epsilon
from askew.kernels import Precomputed
from askew.policies import ECGPUCB

BUDGETS = (3, 5, 10)
FEWEST_DAYS = 15
NO_READING = (-99, -999, -9999)
DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}")
# A day is taken to be within two standard deviations of the usual, plus whatever ε covers.
NORM_BOUND = 2.0
SHRINKAGE, RIDGE = 0.1, 1e-4


class Network:
    """What past days say about the stations: each one's usual level, and how they move together."""

    def __init__(self, past):
        self.usual = np.nanmean(past, axis=1)
        swings = np.nan_to_num(past - self.usual[:, None])
        covariance = swings @ swings.T / past.shape[1]
        covariance += SHRINKAGE * (np.diag(covariance.diagonal()) - covariance)
        self.scale = np.sqrt(covariance.diagonal().max()) or 1.0
        self.kernel = Precomputed(covariance / self.scale**2)
        # ε: how far a typical past day was from every function of norm at most B.
        days = swings.T[:: max(1, past.shape[1] // 30)] / self.scale
        actions = self.kernel.actions
        self.epsilon = np.median([true_epsilon(actions, d, self.kernel, NORM_BOUND) for d in days])

    def policy(self, epsilon=0.0, kernel=None):
        """It models one day's swings from the usual."""
        kernel = kernel or self.kernel
        return ECGPUCB(
            kernel.actions, kernel, NORM_BOUND, 0.0, RIDGE, epsilon=epsilon, enlargement="lebesgue"
        )

    def tell(self, policy, station, level):
        policy.update(station, (level - self.usual[station]) / self.scale)

    def forecast(self, policy):
        """Each station's expected level, and the highest that it could be."""
        expected = self.usual + self.scale * policy.mean()
        return expected, expected + self.scale * policy.width()

    def search(self, today, epsilon=0.0, kernel=None):
        """The stations in the order read."""
        policy, unread, order = self.policy(epsilon, kernel), ~np.isnan(today), []
        while unread.any():
            station = int(np.where(unread, self.forecast(policy)[1], -np.inf).argmax())
            self.tell(policy, station, today[station])
            unread[station] = False
            order.append(station)
        return order


def on_scale(readings):
    """The readings as they are modelled, and the way back to their units."""
    # Concentrations swing in proportion to their level, so they are modelled in logarithms.
    return (readings, np.asarray) if (readings < 0).any() else (np.log1p(readings), np.expm1)


def learn(past):
    """The network of the stations that have a past, and which those are."""
    if not (known := (~np.isnan(past)).sum(axis=1) >= 2).all():
        remark(f"Leaving out {np.sum(~known)} station(s) with no past to learn from.")
    if known.sum() < 2:
        raise AskewError(
            f"Fewer than two stations have readings in the first {past.shape[1]} days."
        )
    return Network(past[known]), known


def advise(names, readings):
    """The unread stations of the last day that could be the worst, the most promising first."""
    if not np.isnan(readings[:, -1]).any():
        remark("Every station is read on the last day, so these are for a new day.")
        readings = np.column_stack([readings, np.full(len(names), np.nan)])
    levels, in_units = on_scale(readings)
    network, known = learn(levels[:, :-1])
    policy, today = network.policy(), levels[known, -1]
    for station in np.flatnonzero(~np.isnan(today)):
        network.tell(policy, station, today[station])
    if (read := pd.Series(readings[:, -1], names).dropna()).size:
        print(f"{len(read)} read today. The worst so far is {read.idxmax()}, at {read.max():g}.")
    if not np.isnan(today).any():
        raise AskewError("Every station with a past is read. Add a blank day for a new search.")
    forecast = in_units(np.column_stack(network.forecast(policy)))
    table = pd.DataFrame(forecast, names[known], ["expected", "could reach"])
    return table[np.isnan(today)].nlargest(5, "could reach")


def compare(readings):
    """Each method's readings until it meets the worst station, and its hits within each budget."""
    levels, split = on_scale(readings)[0], 2 * readings.shape[1] // 3
    network, known = learn(levels[:, :split])
    days = [day for day in levels[known, split:].T if not np.isnan(day).all()]
    if not days:
        raise AskewError("The last third of the days has no readings to search. Leave those out.")
    apart = Precomputed(np.diag(network.kernel.gram.diagonal()))
    methods = {
        "GP-UCB, learnt kernel": network.search,
        "EC-GP-UCB, learnt kernel": lambda day: network.search(day, network.epsilon),
        "UCB, no kernel": lambda day: network.search(day, kernel=apart),
        "usually worst first": lambda day: [
            station for station in np.argsort(-network.usual) if not np.isnan(day[station])
        ],
    }
    needed = {
        name: np.array([1 + np.argmax(day[method(day)]) for day in days])
        for name, method in methods.items()
    }
    rows = {
        name: [count.mean(), *(100 * np.mean(count <= budget) for budget in BUDGETS)]
        for name, count in needed.items()
    }
    # Random search is worked out exactly: the worst station is equally likely to come anywhere.
    working = np.array([np.sum(~np.isnan(day)) for day in days])
    hits = (100 * np.minimum(budget / working, 1).mean() for budget in BUDGETS)
    rows["random"] = [(working.mean() + 1) / 2, *hits]
    print(f"{known.sum()} stations, {split} days to learn from, {len(days)} to search.")
    columns = ["readings needed", *(f"% found in {budget}" for budget in BUDGETS)]
    return pd.DataFrame.from_dict(rows, orient="index", columns=columns)


def load(path):
    """The stations' names, and their readings with one column for each day."""
    try:
        table = pd.read_csv(path, index_col=0, dtype=str)
    except (OSError, ValueError) as error:
        raise AskewError(f"Cannot read {path} as a UTF-8 CSV file: {error}") from None
    if all(DATE.match(str(label)) for label in table.index):
        table = table.T
    # Among numbered or dated days, a header with no digit is a coordinate or the like.
    others = [name for name in table.columns if not re.search(r"\d", name)]
    if others and 2 * len(others) < table.shape[1]:
        remark(f"Leaving out these columns, which are not days: {', '.join(others)}.")
        table = table.drop(columns=others)
    if len(table) < 2 or table.shape[1] < FEWEST_DAYS:
        raise AskewError(
            f"{path.name} has {len(table)} station(s) and {table.shape[1]} day(s). Give a row for "
            f"each of 2 or more stations: its name, then {FEWEST_DAYS} or more days, with commas."
        )
    cells = pd.to_numeric(table.to_numpy().ravel(), errors="coerce").reshape(table.shape)
    unusable = table.notna().to_numpy() & (~np.isfinite(cells) | np.isin(cells, NO_READING))
    if unusable.any():
        row, day = np.argwhere(unusable)[0]
        raise AskewError(
            f"{table.index[row]} has {table.iat[row, day]!r} on {table.columns[day]}. Give a "
            "number or, for no reading, leave the cell blank."
        )
    return table.index.to_numpy(), cells.astype(float)


def remark(message):
    print(message, file=sys.stderr)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    shipped = Path(__file__).with_name("stations.csv")
    parser.add_argument("file", nargs="?", type=Path, default=shipped, help="default: simulated")
    parser.add_argument("--today", action="store_true", help="name the next stations to read")
    arguments = parser.parse_args()
    try:
        names, readings = load(arguments.file)
        result = advise(names, readings) if arguments.today else compare(readings).round(1)
        print(result.to_string(float_format="{:.3g}".format if arguments.today else None))
    except AskewError as error:
        sys.exit(f"Error: {error}")
