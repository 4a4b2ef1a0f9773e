"""A simulated coupling screen, for the example sheets and the app's examples."""

from itertools import product
from typing import Any

import numpy as np
import pandas as pd

# Invented effects: the names are real reagents, and the numbers say nothing about them.
LIGANDS = {"PPh3": -1.6, "PCy3": -0.7, "dppf": -0.2, "XantPhos": -1.0, "SPhos": 0.7, "XPhos": 1.1}
PRICES = {"PPh3": 0.5, "PCy3": 1, "dppf": 2, "XantPhos": 2.5, "SPhos": 4, "XPhos": 6}
BASES = {"K2CO3": 0.0, "K3PO4": 0.6, "CsF": -0.3, "Et3N": -1.4}
# Each solvent's effect, and its best temperature.
SOLVENTS = {"dioxane": (0.5, 90), "THF": (0.0, 65), "toluene": (-0.2, 100), "DMF": (-0.6, 85)}
TEMPERATURES = (40, 60, 80, 100)
LOADINGS = (1, 2.5, 5)
FIRST_PLATE = 24
NOISE = 2.5


def true_yield(ligand: str, base: str, solvent: str, temperature: float, loading: float) -> float:
    """A smooth response, with one interaction that no additive model would expect."""
    effect, best_temperature = SOLVENTS[solvent]
    score = LIGANDS[ligand] + BASES[base] + effect + 0.6 * np.log(loading / 2.5)
    score -= ((temperature - best_temperature) / 35) ** 2
    score += 1.2 * (ligand == "dppf" and solvent == "DMF")
    return float(100 / (1 + np.exp(-score)))


def true_impurity(temperature: Any, loading: Any) -> Any:
    return (temperature / 60) ** 2 * loading**0.3


def plate() -> pd.DataFrame:
    """A simulated coupling screen, with a first plate of random runs filled in."""
    rng = np.random.default_rng(0)
    designs: list[Any] = list(product(LIGANDS, BASES, SOLVENTS, TEMPERATURES, LOADINGS))
    sheet = pd.DataFrame(designs, columns=["ligand", "base", "solvent", "temp_C", "Pd_pct"])
    sheet.insert(0, "id", [f"R{i:04}" for i in range(1, len(sheet) + 1)])
    results, notes = np.full((2, len(sheet)), "", object)
    failed, *measured = rng.choice(len(sheet), FIRST_PLATE, replace=False)
    for row in measured:
        reading = true_yield(*designs[row]) + rng.normal(0, NOISE)
        results[row], notes[row] = round(float(np.clip(reading, 0, 100)), 1), "simulated"
    results[failed], notes[failed] = "failed", "simulated: catalyst crashed out"
    return sheet.assign(**{"yield": results, "notes": notes})


def catalysts() -> pd.DataFrame:
    """Part of that screen, with a cost that is known in advance and an assay that lags behind."""
    rng = np.random.default_rng(1)
    designs: list[Any] = list(product(LIGANDS, ["dioxane", "THF"], TEMPERATURES, LOADINGS))
    sheet = pd.DataFrame(designs, columns=["ligand", "solvent", "temp_C", "Pd_pct"])
    sheet["cost"] = sheet["Pd_pct"] * (2 + sheet["ligand"].map(PRICES))
    yields = np.array([true_yield(ligand, "K3PO4", *rest) for ligand, *rest in designs])
    impurities = true_impurity(sheet["temp_C"], sheet["Pd_pct"])
    sheet["yield"] = (yields + rng.normal(0, NOISE, len(sheet))).clip(0, 100).round(1)
    sheet["impurity"] = (impurities * rng.lognormal(0, 0.08, len(sheet))).round(2)
    order = rng.permutation(len(sheet)).tolist()
    sheet.loc[order[FIRST_PLATE:], "yield"] = np.nan
    sheet.loc[order[FIRST_PLATE - 3 :], "impurity"] = np.nan
    return sheet
