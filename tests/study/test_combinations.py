"""Every feature must work with every other, so random combinations of them are played out."""

import itertools
import pickle
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import askew
from askew import Outcome
from askew.errors import TrialError

pytestmark = pytest.mark.filterwarnings("ignore::askew.AskewWarning")

PRICES = {"P": 1.0, "Q": 2.5, "R": 4.0}
RULES = ["a + b <= 1.6", "if label = R then a >= 0.2"]
CURVE = "a * b + b^2 <= 1.05"
DESCRIPTORS = {label: {"price": price} for label, price in PRICES.items()}
COST = "label.price * a + b"
STEPS = np.linspace(0, 1, 9)
GRID = pd.DataFrame(itertools.product(STEPS, STEPS, PRICES), columns=["a", "b", "label"])
GOALS = {
    "one": {"y": Outcome("max")},
    "bounded": {"y": Outcome("min", bounds=(-9, 9))},
    "limit": {"y": Outcome("max"), "z": Outcome(at_most=1.2)},
    "two": {"y": Outcome("max"), "z": Outcome("min")},
    "weighted": {"y": Outcome("max", weight=2), "z": Outcome(near=1)},
    "only limits": {"y": Outcome(at_least=0.5), "z": Outcome(at_most=1.5)},
    "log": {"y": Outcome("max"), "z": Outcome("min", log=True)},
    "pass or fail": {"y": Outcome("max", binary=True), "z": Outcome(at_most=1.5)},
    "formula": {"y": Outcome("max"), "cost": Outcome("min", formula=COST)},
    "formula's limit": {"y": Outcome("max"), "cost": Outcome(at_most=2.1, formula=COST)},
    "known": {"y": Outcome("max"), "b": Outcome("min")},
}


@dataclass(frozen=True)
class Campaign:
    seed: int
    goal: str
    box: bool
    rules: bool
    partial: bool
    failures: bool
    earlier: int
    fixed: bool
    shared: bool
    repeats: bool
    kernel: bool
    slip: bool
    errors: bool
    curved: bool
    conditional: bool
    aim: str
    batch: int
    cheap: bool
    priced: bool
    harmless_limit: bool = False
    reopened: bool = False
    shuffled: bool = False

    @property
    def ways(self):
        return self.cheap and self.aim == "best"

    def allows(self, params):
        a, b = params["a"], params["b"]
        if self.curved and a * b + b**2 > 1.05 + 1e-12:
            return False
        return not self.rules or (a + b <= 1.6 + 1e-9 and (params["label"] != "R" or a >= 0.2))

    def whole(self, row):
        """With the factor that only label Q has."""
        return row | ({"c": 0.25} if self.conditional and row["label"] == "Q" else {})

    def space(self):
        tables = DESCRIPTORS if "formula" in self.goal else None
        if self.box:
            factors = {
                "a": askew.Real(0, 1),
                "b": askew.Real(0, 1),
                "label": askew.Choice([*PRICES], descriptors=tables),
            }
            if self.conditional:
                factors["c"] = askew.Real(0, 1, when="label = Q")
            rules = [*(RULES if self.rules else ()), *([CURVE] if self.curved else ())]
            return askew.Box(factors, rules)
        rows = pd.DataFrame(self.whole(row) for row in GRID.to_dict("records") if self.allows(row))
        rows = rows.sample(frac=1, random_state=1) if self.shuffled else rows
        return askew.Pool(rows, descriptors=tables and {"label": tables})

    def play(self):
        """The study, and each batch that it suggested."""
        goal = GOALS[self.goal] | ({"w": Outcome(at_most=1e6)} if self.harmless_limit else {})
        options = {"kernel": "matern52"} if self.kernel else None
        spending = {"fidelities": {"quick": 0.1, "full": 1}} if self.ways else {}
        if self.priced:
            goal["price"] = Outcome(formula="1 + a")
            spending |= {"cost": "price", "budget": 40}
        settings = self.aim, "auto", options, None, self.repeats, self.seed
        study = askew.Study(self.space(), goal, *settings, **spending)
        rng, batches = np.random.default_rng(self.seed), []
        start = [
            row
            for row in GRID.sample(30, random_state=self.seed).to_dict("records")
            if self.allows(row)
        ]
        start = [row | {"label": label} for row, label in zip(start, itertools.cycle("PQ"))]
        start = [*start[:8], {"a": 0.5, "b": 0.25, "label": "R"}]
        for params in start:
            study.add(self.whole(params), self.result(study, params, rng))
        for params in start[:6] if self.ways else ():
            study.add(self.whole(params), self.result(study, params, rng), fidelity="quick")
        if self.slip and "z" in study.outcomes:
            study.add(self.whole({"a": 0.75, "b": 0.5, "label": "Q"}), {"y": 1.0, "z": 1250.0})
        if self.earlier:
            rows = GRID.sample(25, random_state=self.seed + 1)
            rows = pd.DataFrame(map(self.whole, rows.to_dict("records")))
            rows = rows.reindex(columns=study.space.names)
            earlier = np.array([3 + self.earlier * truth(r)["y"] for r in rows.to_dict("records")])
            binary = study.outcomes["y"].binary
            study.learn_from(
                rows.assign(y=1.0 * (earlier > np.median(earlier)) if binary else earlier)
            )
        asked = {
            "fixed": {"label": "Q"} if self.fixed else None,
            "shared": "a" if self.shared else None,
        }
        for _ in range(2):
            study = pickle.loads(pickle.dumps(study)) if self.reopened else study
            batches.append(trials := study.ask_batch(self.batch, **asked))
            for trial in trials:
                result = self.result(study, trial.params, rng)
                noise = {"z": 0.03} if self.errors and "z" in (result or ()) else None
                study.fail(trial) if result is None else study.tell(trial, result, noise=noise)
        return study, batches

    def result(self, study, params, rng):
        failed, late, *noise = rng.random(4)
        if self.failures and failed < 0.15:
            return None
        values = truth(params)
        values = {
            "y": values["y"] + noise[0] / 20,
            "z": values["z"] + noise[1] / 20,
            "w": params["a"],
        }
        if study.outcomes["y"].binary:
            values["y"] = float(values["y"] > noise[0])
        if self.partial and late < 0.3:
            del values["z"]
        return {name: value for name, value in values.items() if name in study.outcomes}


def truth(params):
    a, b = params["a"], params["b"]
    return {"y": np.sin(4 * a) * (1 - b / 2) + PRICES[params["label"]] / 8, "z": a + b}


flags = st.booleans()
campaigns = st.builds(
    Campaign,
    seed=st.integers(0, 999),
    goal=st.sampled_from(sorted(GOALS)),
    earlier=st.sampled_from([0, 0, 1, -1]),
    aim=st.sampled_from(["best", "best", "learn"]),
    batch=st.sampled_from([1, 3]),
    **dict.fromkeys(
        [
            "box",
            "rules",
            "partial",
            "failures",
            "fixed",
            "shared",
            "repeats",
            "kernel",
            "slip",
            "errors",
            "curved",
            "conditional",
            "cheap",
            "priced",
        ],
        flags,
    ),
)


def designs(campaign):
    # To share a factor under a box's rules takes a second, which is too long to do twice.
    if campaign.box and campaign.shared:
        campaign = replace(campaign, rules=False, curved=False)
    return [[t.params | {"way": t.fidelity} for t in batch] for batch in campaign.play()[1]]


def same(first, second):
    """To within a hair, as a box's search ends where rounding takes it."""
    frames = [pd.DataFrame(itertools.chain(*each)) for each in (first, second)]
    pd.testing.assert_frame_equal(*frames, atol=0.01)


@given(campaigns)
@settings(max_examples=60)
def test_every_batch_keeps_to_the_request_and_every_answer_is_sound(campaign):
    study, batches = campaign.play()
    seen = [(trial.fidelity, *trial.params.values()) for trial in study.trials[: batches[0][0].id]]
    for batch in batches:
        assert len(batch) == campaign.batch and all(campaign.allows(t.params) for t in batch)
        assert not campaign.fixed or {trial.params["label"] for trial in batch} == {"Q"}
        assert not campaign.shared or len({trial.params["a"] for trial in batch}) == 1
        for trial in batch:
            applies = campaign.conditional and trial.params["label"] == "Q"
            assert (trial.params.get("c") is not None) == applies
            if cost := study.outcomes.get("cost"):
                a, b, label = (trial.params[name] for name in ("a", "b", "label"))
                assert trial.forecasts["cost"] == pytest.approx((PRICES[label] * a + b,) * 3)
                assert trial.forecasts["cost"].predicted <= cost.limits[1]
            checks = "may be a slip" in trial.reason
            assert (
                campaign.repeats or checks or (trial.fidelity, *trial.params.values()) not in seen
            )
            assert trial.reason and all(
                f.low <= f.predicted <= f.high for f in trial.forecasts.values()
            )
            seen.append((trial.fidelity, *trial.params.values()))
    if campaign.priced:
        shares = [0.1 if trial.fidelity == "quick" else 1 for trial in study.trials]
        prices = [1 + trial.params["a"] for trial in study.trials]
        assert study.spent == pytest.approx(np.dot(shares, prices))
    found = study.diagnose()
    assert found.verdict.startswith(found.advice) and found.stop == ("stop, or" in found.advice)
    try:
        best = study.best()
    except TrialError:
        assert any(outcome.is_limited for outcome in study.outcomes.values()) or campaign.partial
    else:
        for name, outcome in study.outcomes.items():
            assert outcome.limits[0] <= best.values[name] <= outcome.limits[1]
        assert best.top_reading.fidelity != "quick"
        assert best.chance >= 0.9 or best.note.startswith("No design is 90% sure")
        if best.chance >= 0.9 and any(outcome.is_limited for outcome in study.outcomes.values()):
            window = study.window()
            assert all(low <= best.params[name] <= high for name, (low, high) in window.items())
        assert best.params in [each.params for each in study.front()]


@given(campaigns)
def test_reopening_before_each_batch_changes_nothing(campaign):
    assert designs(replace(campaign, reopened=True)) == designs(campaign)


@given(campaigns)
def test_a_limit_that_everything_meets_changes_nothing(campaign):
    campaign = replace(campaign, aim="best")  # to learn, any further outcome matters
    same(designs(replace(campaign, harmless_limit=True)), designs(campaign))


@given(campaigns)
def test_the_order_of_a_pools_rows_changes_nothing(campaign):
    campaign = replace(campaign, box=False)
    same(designs(replace(campaign, shuffled=True)), designs(campaign))
