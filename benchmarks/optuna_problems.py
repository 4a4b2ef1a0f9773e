"""Objectives to minimise: the BBOB functions, two hard regions, and scikit-learn models."""

import math
import warnings
from functools import partial

import ioh
from sklearn import datasets
from sklearn.exceptions import ConvergenceWarning
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import SGDClassifier
from sklearn.metrics import log_loss, mean_squared_error, zero_one_loss
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR
from sklearn.tree import DecisionTreeRegressor

BALL_OPTIMUM = 5 * 0.7 - 0.25 * math.sqrt(5)


def beside_failures(trial):
    """0 at best, at the very edge of the failing region."""
    x, y = trial.suggest_float("x", 0, 1), trial.suggest_float("y", 0, 1)
    if x > 0.8:
        raise MemoryError
    return 0.8 - x + (y - 0.5) ** 2


def within_ball(trial):
    x = [trial.suggest_float(f"x{j}", 0, 1) for j in range(5)]
    trial.set_constraint("ball", math.dist(x, [0.7] * 5) - 0.25)
    return sum(x)


def bbob(function, dimension, seed):
    """The distance above the optimum. Each seed has its own shifted and rotated instance."""
    problem = ioh.get_problem(function, instance=seed + 1, dimension=dimension)

    def objective(trial):
        x = [trial.suggest_float(f"x{j}", -5, 5) for j in range(dimension)]
        return problem(x) - problem.optimum.y

    return objective


def svr(trial):
    return SVR(
        C=trial.suggest_float("C", 1e-2, 1e3, log=True),
        gamma=trial.suggest_float("gamma", 1e-4, 10, log=True),
        epsilon=trial.suggest_float("epsilon", 1e-3, 1, log=True),
        max_iter=20_000,
    )


def svc(trial):
    kernel = trial.suggest_categorical("kernel", ["rbf", "poly", "sigmoid"])
    return SVC(
        kernel=kernel,
        C=trial.suggest_float("C", 1e-2, 1e3, log=True),
        gamma=trial.suggest_float("gamma", 1e-5, 1, log=True),
        coef0=0 if kernel == "rbf" else trial.suggest_float("coef0", -1, 2),
        degree=trial.suggest_int("degree", 2, 5) if kernel == "poly" else 3,
        max_iter=20_000,
    )


def mlp(trial):
    return MLPClassifier(
        hidden_layer_sizes=[trial.suggest_int("units", 4, 64, log=True)],
        activation=trial.suggest_categorical("activation", ["relu", "tanh", "logistic"]),
        alpha=trial.suggest_float("alpha", 1e-6, 10, log=True),
        learning_rate_init=trial.suggest_float("rate", 1e-4, 1, log=True),
        batch_size=trial.suggest_int("batch", 64, 256, step=32),
        beta_1=trial.suggest_float("beta_1", 0.5, 0.99),
        max_iter=8,
        random_state=0,
    )


def sgd(trial):
    return SGDClassifier(
        loss="log_loss",
        penalty="elasticnet",
        alpha=trial.suggest_float("alpha", 1e-6, 1, log=True),
        l1_ratio=trial.suggest_float("l1_ratio", 0, 1),
        learning_rate=trial.suggest_categorical("schedule", ["constant", "invscaling"]),
        eta0=trial.suggest_float("eta0", 1e-4, 1, log=True),
        average=trial.suggest_categorical("average", [False, True]),
        max_iter=trial.suggest_int("epochs", 2, 30),
        random_state=0,
    )


def tree(trial):
    return DecisionTreeRegressor(
        max_depth=trial.suggest_int("depth", 1, 15),
        min_samples_split=trial.suggest_int("split", 2, 100, log=True),
        min_samples_leaf=trial.suggest_int("leaf", 1, 60, log=True),
        max_features=trial.suggest_float("features", 0.1, 1),
        ccp_alpha=trial.suggest_float("pruning", 1e-5, 0.1, log=True),
        random_state=0,
    )


def any_regressor(trial):
    """The choice of model decides which parameters exist."""
    model = trial.suggest_categorical("model", ["svr", "tree", "neighbours", "ridge"])
    if model == "neighbours":
        return KNeighborsRegressor(
            n_neighbors=trial.suggest_int("k", 1, 100, log=True),
            weights=trial.suggest_categorical("weights", ["uniform", "distance"]),
        )
    if model == "ridge":
        return KernelRidge(
            kernel="rbf",
            alpha=trial.suggest_float("ridge", 1e-4, 100, log=True),
            gamma=trial.suggest_float("width", 1e-4, 10, log=True),
        )
    return svr(trial) if model == "svr" else tree(trial)


def tuning(model, load, loss, seed):
    """The loss on a held-out part of the table. Each seed has its own split."""
    x, y = load(return_X_y=True)
    if loss is mean_squared_error:
        y = (y - y.mean()) / y.std()
    x, x_test, y, y_test = train_test_split(
        x, y, train_size=min(len(x) // 2, 300), random_state=seed
    )
    scaler = StandardScaler().fit(x)
    x, x_test = scaler.transform(x), scaler.transform(x_test[:600])

    def objective(trial):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            fitted = model(trial).fit(x, y)
        predict = fitted.predict_proba if loss is log_loss else fitted.predict
        return loss(y_test[:600], predict(x_test))

    return objective


TUNING = {
    "svr-diabetes": (svr, datasets.load_diabetes, mean_squared_error),
    "tree-diabetes": (tree, datasets.load_diabetes, mean_squared_error),
    "any-diabetes": (any_regressor, datasets.load_diabetes, mean_squared_error),
    "svc-digits": (svc, datasets.load_digits, zero_one_loss),
    "mlp-digits": (mlp, datasets.load_digits, log_loss),
    "sgd-cancer": (sgd, datasets.load_breast_cancer, log_loss),
}

# Suite, then problem, then a function from a seed to an objective.
SUITES = {
    **{f"bbob-{d}": {f"f{f}": partial(bbob, f, d) for f in range(1, 25)} for d in (2, 5, 10)},
    "sklearn": {name: partial(tuning, *task) for name, task in TUNING.items()},
}
