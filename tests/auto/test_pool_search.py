"""The search of a pool, against scoring every row."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

import askew
from askew import Outcome
from askew.acquisition import candidates, pool_search
from askew.surrogate.sieves import sieves_for
from tests.auto.playing import hill

NEAR, WINDOW = Outcome(near=0.4), Outcome(at_least=0.2, at_most=0.6)
# The number of results, and the study's settings.
CASES = {
    "one goal": (300, {}),
    "few results": (12, {}),
    "bounded": (70, {"goal": Outcome("max", bounds=(None, 1.1))}),
    "total": (70, {"aim": "total"}),
    "related": (260, {}),
    "two goals": (260, {"goal": {"y": Outcome("max", bounds=(None, 1.1)), "z": "min"}}),
    "a value to hit, and a column": (70, {"goal": {"y": "max", "z": NEAR, "a": "min"}}),
    "weighted": (70, {"goal": {"y": Outcome("max", weight=2), "z": NEAR}}),
    "a limit": (70, {"goal": {"y": "max", "z": WINDOW}}),
    "only limits": (70, {"goal": {"y": Outcome(at_least=0.5), "z": WINDOW}}),
    "limits not met": (70, {"goal": {"y": Outcome(at_least=1.2), "z": WINDOW}}),
}


@pytest.fixture(scope="module", params=CASES)
def case(request):
    """The acquisition function of a real study, the points of its pool, and all their scores."""
    (results, settings), rng = CASES[request.param], np.random.default_rng(0)
    frame = pd.DataFrame(rng.random((2_400, 3)), columns=list("abc"))
    y, z = hill(frame.to_numpy()) + 0.02 * rng.normal(size=len(frame)), frame["b"] * frame["c"]
    pool = askew.Pool(frame.assign(label=rng.choice(list("pqr"), len(frame))))
    study, used = askew.Study(pool, **settings), []
    if request.param == "related":
        study.learn_from(pool.frame[-40:].assign(value=y[-40:]))
    for row in range(results):
        value = {"y": y[row], "z": z[row]} if type(settings.get("goal")) is dict else y[row]
        study.add(row, None if frame["a"][row] < 0.03 else value)
    with pytest.MonkeyPatch.context() as patch:
        search = candidates.shortlist
        patch.setattr(candidates, "shortlist", lambda *all: used.append(all[0]) or search(*all))
        study.ask_batch(2)
    return used[-1], pool.points, used[-1].values(pool.points)


def test_every_ceiling_is_above_the_score(case):
    acquisition, points, scores = case
    bounds = np.empty((len(acquisition.surrogates), 3, 500))
    for stage in sieves_for(acquisition.surrogates):
        for sieve, own in zip(stage, bounds, strict=True):
            sieve.tighten(points[-500:], own)
        ceilings = acquisition.ceiling(*bounds.transpose(1, 0, 2), points[-500:])
        assert (ceilings >= scores[-500:]).all()


@pytest.mark.parametrize("size", [1, 150])
def test_skipping_rows_loses_no_winner_and_threads_change_no_bit(case, size, monkeypatch):
    acquisition, points, scores = case
    rows, found = np.arange(len(points)), []
    monkeypatch.setattr(pool_search, "_CELLS_WORTH_THREADS", 0)
    monkeypatch.setattr(pool_search, "_ROWS_PER_SLAB", 1_200)
    monkeypatch.setattr(pool_search, "_ROWS_WORTH_SIEVING", 0)
    for threads in 1, 3:
        monkeypatch.setattr(pool_search, "allowed_threads", lambda threads=threads: threads)
        found.append(pool_search.shortlist(acquisition, points, rows, size, seed=0))
    assert_array_equal(found[0].rows, np.argsort(-scores)[:size])
    assert_array_equal(*found)


@pytest.mark.parametrize("case", ["one goal", "related", "two goals"], indirect=True)
def test_few_rows_are_scored_in_full(case, monkeypatch):
    acquisition, points, _ = case
    values, scored = acquisition.values, []
    monkeypatch.setattr(acquisition, "values", lambda some: scored.extend(some) or values(some))
    pool_search.shortlist(acquisition, points, np.arange(len(points)), 1, seed=0)
    assert len(scored) < len(points) / 8
