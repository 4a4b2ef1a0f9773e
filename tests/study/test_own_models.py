"""The auto policy on a surrogate or a kernel of the user's own."""

import pickle

import numpy as np
import pandas as pd
import pytest

import askew
from askew.errors import SettingError
from askew.kernels import Linear, Matern, Precomputed
from askew.planners import register

BOX = askew.Box({"a": askew.Real(0, 1), "b": askew.Real(0, 1)})
POOL = askew.Pool(pd.DataFrame(np.random.default_rng(0).random((3_000, 2)), columns=["a", "b"]))


class Quadratic(askew.Surrogate):
    """Bayesian regression on the terms of a response surface."""

    def terms(self, points):
        a, b = points.T
        return np.column_stack([a**0, a, b, a * a, a * b, b * b])

    def tune(self, data):
        return {"tuned on": len(data.values)}

    def fit(self, data):
        weighted = self.terms(data.points).T / (data.variances + self.residual)
        self.covariance = np.linalg.inv(weighted @ self.terms(data.points) + np.eye(6) / 100)
        self.weights = self.covariance @ weighted @ data.values

    def predict(self, points):
        terms = self.terms(points)
        return terms @ self.weights, np.sqrt(((terms @ self.covariance) * terms).sum(axis=1))

    def draw(self, points, count, rng):
        return rng.multivariate_normal(self.weights, self.covariance, count) @ self.terms(points).T


class Contrary(Quadratic):
    def fit(self, data):
        super().fit(data._replace(values=-data.values))


def bowl(params):
    return 10 - 9 * (params["a"] - 0.3) ** 2 - 9 * (params["b"] - 0.6) ** 2


def played(space, options, batches=(6, 4, 4, 4), **settings):
    study = askew.Study(space, policy_options=options, **settings)
    for count in batches:
        for trial in study.ask_batch(count):
            study.tell(trial, bowl(trial.params))
    return study


@pytest.mark.parametrize("space", [BOX, POOL], ids=["box", "pool"])
@pytest.mark.parametrize(
    "options",
    [{"surrogate": Quadratic()}, {"kernel": Matern(2.5, 0.5)}, {"kernel": "se"}],
    ids=["surrogate", "kernel", "name"],
)
def test_it_finds_the_top_and_answers_every_question(space, options):
    study = played(space, options)
    assert bowl(study.best().params) > 9.8
    forecast = study.predict({"a": 0.35, "b": 0.5})
    assert forecast.low < bowl({"a": 0.35, "b": 0.5}) < forecast.high
    assert study.diagnose().usefulness == "useful" and study.diagnose().to_dict()


def test_the_model_that_was_given_is_the_one_that_chooses():
    contrary = played(POOL, {"surrogate": Contrary()}, (6, 4)).trials[6:]
    assert max(trial.value for trial in contrary) < 8
    linear = played(BOX, {"kernel": Linear()}, (8, 1)).trials[-1]
    assert set(linear.params.values()) <= {0, 1}


def test_a_store_keeps_its_name_and_its_state(tmp_path):
    path, options = tmp_path / "s.db", {"surrogate": Quadratic()}
    stored, memory = played(BOX, options, storage=path), played(BOX, options)
    assert pickle.loads(pickle.dumps(stored)).ask().params == memory.ask().params
    with pytest.raises(SettingError, match="register"):
        askew.Study.open(path).ask()
    register("Quadratic", Quadratic())
    assert askew.Study.open(path).ask().params == memory.ask().params


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"surrogate": object()}, "must be an askew.Surrogate"),
        ({"surrogate": Quadratic(), "kernel": "se"}, "only one"),
        ({"ridge": 1}, "Leave out `ridge`"),
        ({"kernel": Precomputed(np.eye(3))}, "kernel on features"),
    ],
)
def test_what_cannot_serve_is_refused(options, message):
    with pytest.raises(SettingError, match=message):
        askew.Study(askew.Pool({"a": [1, 2, 3]}), policy_options=options)
