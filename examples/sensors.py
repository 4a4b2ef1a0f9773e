"""Find the worst station of a sensor network in few readings, with a kernel learnt from past days.

    python examples/sensors.py [FILE]

FILE has a row for each station: its name, then one column for each day. A blank cell is a missing
reading. The first two thirds of the days teach the kernel, and each later day is a new search.
"""

import argparse
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from askew import AskewError
from askew.bounds import true_epsilon
from askew.kernels import Precomputed
from askew.policies import ECGPUCB
from askew.sheets import read_table

BUDGETS = (3, 5, 10)
FEWEST_DAYS = 15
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

    def search(self, today, epsilon=0.0, kernel=None):
        """The stations in the order read. The policy models their swings from the usual."""
        kernel = kernel or self.kernel
        policy = ECGPUCB(
            kernel.actions, kernel, NORM_BOUND, 0.0, RIDGE, epsilon=epsilon, enlargement="lebesgue"
        )
        unread, order = ~np.isnan(today), []
        while unread.any():
            highest = self.usual + self.scale * (policy.mean() + policy.width())
            station = int(np.where(unread, highest, -np.inf).argmax())
            policy.update(station, (today[station] - self.usual[station]) / self.scale)
            unread[station] = False
            order.append(station)
        return order


def compare(readings):
    """Each method's readings until it meets the worst station, and its hits within each budget."""
    # Concentrations swing in proportion to their level, so they are modelled in logarithms.
    levels = np.log1p(readings) if np.nanmin(readings) >= 0 else readings
    split = 2 * levels.shape[1] // 3
    if not (known := (~np.isnan(levels[:, :split])).sum(axis=1) >= 2).all():
        print(
            f"Leaving out {np.sum(~known)} station(s) with no past to learn from.", file=sys.stderr
        )
    if known.sum() < 2:
        raise AskewError(
            "Fewer than two stations have readings in the first two thirds of the days."
        )
    network = Network(levels[known, :split])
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
    table = read_table(path)
    if len(days := table.names[1:]) < FEWEST_DAYS or len(table) < 2:
        raise AskewError(
            f"{path.name} has {len(table)} station(s) and {len(days)} day(s). Give a row for each "
            f"of 2 or more stations: its name, then {FEWEST_DAYS} or more days."
        )
    return np.column_stack([table.numbers(day) for day in days])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    shipped = Path(__file__).with_name("stations.csv")
    parser.add_argument("file", nargs="?", type=Path, default=shipped, help="default: simulated")
    try:
        print(compare(load(parser.parse_args().file)).round(1).to_string())
    except AskewError as error:
        sys.exit(f"Error: {error}")
