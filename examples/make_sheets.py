"""Make the example sheets again: python examples/make_sheets.py [FOLDER]."""

import sys
from itertools import product
from pathlib import Path

import pandas as pd

from askew.simulate.coupling import catalysts, last_year, log, plate
from askew.tables import write_table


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
    write_table(folder / "tuning.csv", tuning())
