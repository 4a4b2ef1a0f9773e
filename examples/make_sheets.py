"""Make the example sheets again: python examples/make_sheets.py [FOLDER]."""

import sys
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

from askew.simulate.coupling import (
    BASES,
    FIRST_PLATE,
    LIGANDS,
    LOADINGS,
    NOISE,
    SOLVENTS,
    TEMPERATURES,
    catalysts,
    plate,
    true_yield,
)
from askew.tables import write_table


def log() -> pd.DataFrame:
    """Some finished runs of the coupling reaction, as a notebook has them."""
    rng = np.random.default_rng(3)
    levels = {
        "ligand": ["PPh3", "dppf", "SPhos", "XPhos"],
        "solvent": ["dioxane", "THF", "DMF"],
        "temp_C": [40, 50, 60, 65, 80, 100],
        "Pd_pct": [1, 2, 2.5, 4, 5],
    }
    runs = pd.DataFrame({n: rng.permutation(np.resize(each, 18)) for n, each in levels.items()})
    yields = np.array([true_yield(ligand, "K3PO4", *rest) for ligand, *rest in runs.to_numpy()])
    runs["yield"] = (yields + rng.normal(0, NOISE, len(runs))).clip(0, 100).round(1)
    runs.insert(0, "run", range(1, len(runs) + 1))
    return runs.assign(notes="simulated")


def last_year() -> pd.DataFrame:
    """The coupling screen on a substrate that gave lower yields, and needed more heat."""
    rng = np.random.default_rng(2)
    designs = list(product(LIGANDS, BASES, SOLVENTS, TEMPERATURES, LOADINGS))
    designs = [designs[row] for row in rng.choice(len(designs), 2 * FIRST_PLATE, replace=False)]
    sheet = pd.DataFrame(designs, columns=["ligand", "base", "solvent", "temp_C", "Pd_pct"])
    yields = np.array(
        [0.6 * true_yield(a, b, c, heat - 10, dose) for a, b, c, heat, dose in designs]
    )
    sheet["yield"] = (yields + rng.normal(0, NOISE, len(sheet))).clip(0, 100).round(1)
    return sheet


def potency(compounds: pd.DataFrame) -> pd.Series:
    """The invented truth behind the screen's assay."""
    shape = np.sin(compounds["logP"] * 1.3) * np.cos(compounds["weight"] / 55)
    core = compounds["core"].map({"indole": 0.5, "pyridine": 0.0, "quinoline": 0.2})
    return 6 + 1.5 * shape + core + 0.6 * np.sin(compounds["polar_area"] / 12)


def screen() -> pd.DataFrame:
    """Invented compounds, a few of them docked, and fewer assayed. A low docking score is good."""
    rng, size = np.random.default_rng(4), 200
    sheet = pd.DataFrame({"id": [f"C{number:03}" for number in range(1, size + 1)]})
    sheet["core"] = rng.choice(["indole", "pyridine", "quinoline"], size)
    sheet["weight"] = rng.integers(220, 500, size)
    sheet["logP"] = rng.uniform(0, 5, size).round(1)
    sheet["polar_area"] = rng.integers(30, 130, size)
    truth, order = potency(sheet), rng.permutation(size)
    sheet["docking"] = (-1.4 * truth + rng.normal(0, 0.5, size)).round(1).where(order < 40)
    sheet["assay"] = (truth + rng.normal(0, 0.1, size)).round(2).where(order < 8)
    return sheet


def tuning() -> pd.DataFrame:
    """The five-fold error of a support vector machine on scikit-learn's breast cancer data."""
    from sklearn.datasets import load_breast_cancer
    from sklearn.model_selection import StratifiedKFold, cross_val_score
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import MinMaxScaler, StandardScaler
    from sklearn.svm import SVC

    x, y = load_breast_cancer(return_X_y=True)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    scalers = {"standard": StandardScaler, "minmax": MinMaxScaler}
    costs = (0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300)
    gammas = (0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3)
    rows = []
    for scaler, kernel, cost, gamma in product(scalers, ("rbf", "sigmoid"), costs, gammas):
        model = make_pipeline(scalers[scaler](), SVC(kernel=kernel, C=cost, gamma=gamma))
        error = 1 - cross_val_score(model, x, y, cv=folds).mean()
        rows.append((scaler, kernel, cost, gamma, round(float(error), 5)))
    return pd.DataFrame(rows, columns=["scaler", "kernel", "C", "gamma", "error"])


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    write_table(folder / "log.csv", log())
    write_table(folder / "plate.csv", plate())
    write_table(folder / "last_year.csv", last_year())
    write_table(folder / "catalysts.csv", catalysts())
    write_table(folder / "screen.csv", screen())
    write_table(folder / "tuning.csv", tuning())
