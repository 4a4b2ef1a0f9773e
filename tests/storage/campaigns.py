"""Small spaces and a made-up experiment, shared by the tests of studies."""

import itertools

import pandas as pd

import askew

SOLVENTS = {"DMF": 0.0, "EtOH": 0.4, "THF": 0.2, "water": 1.0}
# What the proved policies say when a space changes, or a result comes from elsewhere.
CAVEATS = r"The guarantee of|The \w+ policy learns only|Only \d+ of the \d+ trials were issued"
CONSTANTS = {"norm_bound": 1.0, "noise": 0.05, "ridge": 0.25, "lengthscale": 0.5}
OPTIONS = {
    "auto": None,
    "gp-ucb": CONSTANTS,
    "ec-gp-ucb": CONSTANTS | {"epsilon": 0.05},
    "phased": CONSTANTS | {"first_episode": 16},
    "balancing": CONSTANTS | {"horizon": 200, "reward_range": 2.0},
}


def plate(solvents=("DMF", "EtOH", "THF"), heats=range(20, 101, 10)):
    rows = [(f"{s}-{t}", t, s) for s, t in itertools.product(solvents, heats)]
    return pd.DataFrame(rows, columns=["well", "heat", "solvent"])


def pool(*arguments, **options):
    return askew.Pool(plate(*arguments, **options), id="well")


def box(solvents=("DMF", "EtOH", "THF"), heats=(20, 100)):
    return askew.Box({"heat": askew.Real(heats[0], heats[-1]), "solvent": askew.Choice(solvents)})


def measure(params):
    return SOLVENTS[params["solvent"]] - ((params["heat"] - 68) / 50) ** 2
