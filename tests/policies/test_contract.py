"""What every bare policy promises about its input."""

import copy
import tracemalloc

import numpy as np
import pytest

from askew import policies
from askew.errors import AskewError, ExhaustedError, SettingError, TrialError
from askew.kernels import NTK, Linear, Matern, Precomputed, Tanimoto
from askew.simulate import simulate
from tests.policies.dense import play

ACTIONS = np.array([[0.1, 0.0], [0.5, 0.2], [0.0, 0.9], [0.6, 0.6]])
VALUES = np.array([0.05, 0.3, 0.2, 0.5])
KERNEL = {"kernel": Matern(2.5, 0.5), "norm_bound": 1.0, "delta": 0.05}
USUAL = {**KERNEL, "noise": 0.1, "ridge": 0.25}
SETTINGS = {
    policies.GPUCB: USUAL,
    policies.ECGPUCB: {**USUAL, "epsilon": 0.1, "enlargement": "lebesgue"},
    policies.PhasedUncertaintySampling: {**USUAL, "width": "split", "first_episode": 1},
    policies.RegretBalancing: {**USUAL, "horizon": 1_000, "reward_range": 1.0},
    policies.LinearElimination: {"noise": 0.1, "delta": 0.05},
    policies.RIPS: {**KERNEL, "reward_scale": 1.0, "estimator": "catoni"},
}
BAD = [
    *(("ridge", value) for value in (0, -1, np.nan)),
    *(("delta", value) for value in (0, 1, "0.05")),
    *((name, -1) for name in ("noise", "norm_bound", "epsilon")),
    *((name, 0) for name in ("horizon", "reward_range", "reward_scale", "first_episode")),
    *((name, "other") for name in ("enlargement", "width", "estimator", "kernel")),
    ("actions", []),
    ("actions", [[0, np.inf]]),
]
every_policy = pytest.mark.parametrize("cls", SETTINGS, ids=lambda cls: cls.__name__)


def build(cls, **changes):
    return cls(**{"actions": ACTIONS, **SETTINGS[cls], **changes})


@every_policy
def test_invalid_constants_are_refused_by_name(cls):
    for name, value in BAD:
        if name in SETTINGS[cls] or name == "actions":
            with pytest.raises(SettingError, match=name):
                build(cls, **{name: value})
    if "kernel" in SETTINGS[cls]:
        with pytest.raises(SettingError, match=r"k\(x,x\) = 3.24 at action 2"):
            build(cls, kernel=Linear(0.5))


@pytest.mark.parametrize("variance", [1 + 1e-7, 10 / 3])
def test_the_remedy_for_too_large_a_kernel_works_as_printed(variance):
    with pytest.raises(SettingError) as refusal:
        build(policies.GPUCB, kernel=variance * Matern())
    divisor = float(str(refusal.value).split("by 1/")[1].split()[0])
    policy = build(policies.GPUCB, kernel=variance * Matern() * (1 / divisor))
    assert policy._tracker.variance == pytest.approx(1)


@every_policy
def test_a_refusal_changes_nothing(cls):
    troubled, calm = build(cls), build(cls)
    for seed in range(70):
        action = troubled.select()
        for reward in (np.nan, np.inf, 1e308, None, "1"):
            with pytest.raises(TrialError, match="reward"):
                troubled.update(action, reward)
        for other in (-1, 4, 1.0, True):
            with pytest.raises(TrialError, match="action"):
                troubled.update(other, 0.0)
        for available in ([], [4], [0.5]):
            with pytest.raises(SettingError, match="available"):
                troubled.select(available)
        assert play(troubled, VALUES, 0.1, 1, seed) == play(calm, VALUES, 0.1, 1, seed)
    assert troubled.regret_bound(0.1) == calm.regret_bound(0.1) and troubled.rounds == 70


@every_policy
@pytest.mark.parametrize("actions", [[[0.5]], [[0.0], [0.0]], [[0.3], [0.3], [0.0]]], ids=str)
def test_degenerate_action_sets_work(cls, actions):
    kernel = {"kernel": Linear()} if "kernel" in SETTINGS[cls] else {}
    policy = build(cls, actions=actions, **kernel)
    play(policy, np.ravel(actions), 0.1, 200)
    assert np.isfinite(policy.regret_bound()) and sum(policy.plays) == 200


@every_policy
def test_the_units_of_the_rewards_change_no_choice(cls):
    sized = ("norm_bound", "noise", "epsilon", "reward_range", "reward_scale")
    runs = []
    for unit in (1, 2.0**-40, 2.0**40):
        scaled = {name: unit * value for name, value in SETTINGS[cls].items() if name in sized}
        runs.append(play(build(cls, **scaled), unit * VALUES, unit * 0.1, 300))
    assert runs[0] == runs[1] == runs[2]


@pytest.mark.parametrize("kernel", [NTK(2), Tanimoto(), Precomputed(Matern()(ACTIONS))], ids=repr)
def test_any_kernel_finds_the_best_action(kernel):
    actions = getattr(kernel, "actions", ACTIONS)
    policy = policies.PhasedUncertaintySampling(actions, kernel, 2, 0.01)
    play(policy, VALUES, 0.01, 63)
    assert policy.active.tolist() == [3]


def test_an_episode_can_be_told_in_any_order():
    forwards, backwards = (build(policies.PhasedUncertaintySampling) for _ in range(2))
    for _ in range(9):
        batch = forwards.batch()
        for action, other in zip(batch, reversed(batch), strict=True):
            forwards.update(action, VALUES[action])
            backwards.update(other, VALUES[other])
        assert forwards.active.tolist() == backwards.active.tolist()
    assert 0 not in forwards.active
    with pytest.raises(TrialError, match="not due"):
        forwards.update(0, 0.0)
    with pytest.raises(ExhaustedError, match="eliminated"):
        forwards.select([0])


@pytest.mark.parametrize("cls", [policies.LinearElimination, policies.RIPS])
def test_a_schedule_needs_its_action(cls):
    policy = build(cls)
    with pytest.raises(AskewError, match="fixed action set"):
        policy.select([action for action in range(4) if action != policy.select()])


@pytest.mark.parametrize("cls", list(SETTINGS)[:4], ids=lambda cls: cls.__name__)
def test_nothing_is_kept_for_each_round(cls):
    policy = build(cls, norm_bound=50.0)
    tracemalloc.start()
    try:
        play(policy, VALUES, 0.1, 600)
        before = tracemalloc.get_traced_memory()[0]
        play(policy, VALUES, 0.1, 2_500)
        grown = tracemalloc.get_traced_memory()[0] - before
    finally:
        tracemalloc.stop()
    assert grown < (8 * 2_500 if cls is not policies.RegretBalancing else 8 * 2_500 + 2**17)


@pytest.mark.parametrize("cls", list(SETTINGS)[:3], ids=lambda cls: cls.__name__)
def test_mean_and_std_are_those_of_the_posterior(cls):
    policy = build(cls, **{"first_episode": 9} if "first_episode" in SETTINGS[cls] else {})
    rows, kernel = play(policy, VALUES, 0, 6), KERNEL["kernel"]
    cross = kernel(ACTIONS[rows], ACTIONS)
    weights = np.linalg.solve(kernel(ACTIONS[rows]) + 0.25 * np.eye(6), cross)
    assert policy.mean() == pytest.approx(VALUES[rows] @ weights)
    assert policy.std() == pytest.approx(np.sqrt(1 - (cross * weights).sum(axis=0)))


def test_balancing_shows_the_posterior_that_chooses_next():
    play(policy := build(policies.RegretBalancing), VALUES, 0.1, 7)
    mean, std, before = policy.mean(), policy.std(), copy.deepcopy(policy.learners)
    play(policy, VALUES, 0.1, 1)
    (due,) = (
        old for old, new in zip(before, policy.learners, strict=True) if old.rounds < new.rounds
    )
    assert (mean == due.mean()).all() and (std == due.std()).all()


def test_added_actions_are_as_if_they_had_always_been_there():
    grown, whole = build(policies.ECGPUCB, actions=ACTIONS[:2]), build(policies.ECGPUCB)
    for row in play(grown, VALUES, 0, 5):
        whole.update(row, VALUES[row])
    grown.extend(ACTIONS[2:])
    assert grown.width() == pytest.approx(whole.width()) and grown.plays == whole.plays


class LeastPlayed(policies.Policy):
    def select(self, available=None):
        return int(min(self.offered(available), key=self.plays.__getitem__))


class WrittenForTheFirstRelease(policies.Policy):
    def _select(self, available):
        return self.rounds % 41

    def _update(self, action, reward):
        self.last = reward

    def _regret_bound(self, epsilon):
        return 2.0 * self.rounds


def test_a_subclass_needs_no_underscored_name_and_may_use_them():
    mine = {"new": lambda p, *_: LeastPlayed(p.actions)}
    mine["old"] = lambda p, *_: WrittenForTheFirstRelease(p.actions, smoothness=2)
    found = simulate("ordinary", mine, 100, 1, workers=1)
    assert (found.regret["new"] == found.regret["old"]).all()
    assert np.isnan(found.bounds["new"]) and found.bounds["old"] == 200
    assert LeastPlayed(ACTIONS).select([3, 2]) == 2
