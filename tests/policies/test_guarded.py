"""The guard, bare and in a study."""

import json
import math

import numpy as np
import pytest

import askew
from askew.bounds import gain_bound, phased_bound
from askew.errors import AskewWarning, ExhaustedError, SettingError
from askew.planners import Plan, Planner, Proposal, Request
from askew.planners.guarded_planner import GuardedPlanner
from askew.policies import GPUCB, RIPS, Guarded, PhasedUncertaintySampling
from askew.simulate import misspecified, problem, simulate
from askew.simulate.instances import DEVIATIONS
from tests.policies.dense import play
from tests.policies.test_proved import COMMON, GRID, KERNEL, VALUES, planner_of, run


class Hostile:
    """It knows the truth, and watches the guard."""

    def __init__(self, kind, values):
        self.kind, self.values, self.last, self.guard = kind, values, 0.0, None

    def select(self, available=None):
        values, guard = self.values, self.guard
        if self.kind == "skimming":
            return int(np.where(values >= min(guard.floor, values.max()), values, 9).argmin())
        behaves = {
            "worst": False,
            "turncoat": guard.rounds < 1_000,
            "gambler": self.last < values.mean(),
            "best": True,
        }[self.kind]
        return int(values.argmax() if behaves else values.argmin())

    def update(self, action, reward):
        self.last = reward


def guarded(kind, values, noise=0.02, share=0.01, ridge=None):
    referee = PhasedUncertaintySampling(GRID, KERNEL, 1, noise, ridge, delta=0.025)
    policy = Guarded(leader := Hostile(kind, values), referee, share)
    leader.guard = policy
    return policy


def radius(t, noise=0.02):
    return 1.7 * noise * math.sqrt(t * (math.log(math.log(2 * t)) + 0.72 * math.log(20.8 / 0.05)))


@pytest.mark.parametrize("kind", ["worst", "skimming", "turncoat", "gambler"])
@pytest.mark.parametrize("seed", range(4))
def test_a_hostile_leader_stays_under_both_bounds(kind, seed):
    case = misspecified(DEVIATIONS[seed], epsilon := 0.01 * seed, GRID, seed=seed)
    policy, gaps, regret = guarded(kind, case.values), case.values.max() - case.values, 0
    for part in range(30):
        regret += gaps[play(policy, case.values, 0.02, 100, 30 * seed + part)].sum()
        assert regret <= policy.regret_bound(epsilon)
    t, ridge = policy.rounds, policy.referee.ridge
    gain = gain_bound(GRID, KERNEL, ridge, t)
    spread, episodes = 2 / math.log1p(1 / ridge) * gain, math.ceil(math.log2(t + 1))
    beta = 1 + 0.02 * math.sqrt(2 * math.log(42 * episodes * (episodes + 1) / 0.025) / ridge)
    closed = phased_bound(t, gain, 21, epsilon=epsilon, norm_bound=1, noise=0.02, delta=0.025)
    closed += 8 * beta * math.sqrt(spread * t / 0.01) + 2 * radius(t) + 2 * (1 + epsilon)
    closed += epsilon * t * (1 + 2 * episodes * math.sqrt(spread / ridge))
    assert policy.regret_bound(epsilon) <= min(closed, (1 + epsilon) * t)
    assert regret < t * gaps.max() / 4


def test_the_turns_follow_the_rule():
    policy, debt = guarded("gambler", VALUES, share=0.05), 0.0
    benched = 0
    for t, error in enumerate(np.random.default_rng(0).normal(0, 0.02, 600), 1):
        before, floor = policy.referee.rounds, policy.floor
        due = before < 0.05 * t or debt > radius(t)
        benched += debt > radius(t)
        policy.update(action := policy.select(), reward := VALUES[action] + error)
        debt = debt if due else max(0, debt + floor - reward)
        assert policy.referee.rounds == before + due and policy.debt == pytest.approx(debt)
    assert 0 < benched < 600


def test_a_good_leader_lends_only_the_share():
    play(policy := guarded("best", VALUES), VALUES, 0.02, 3_000)
    assert policy.referee.rounds == 30


def test_the_bound_needs_its_term_for_amplified_errors():
    found = simulate("many-axes", ["guarded:leader=gp-ucb"], 3_000, 1, workers=1).summary()
    assert (found["regret"] > 1_400).all() and (found["regret"] <= found["bound"]).all()


def test_a_wrong_model_can_raise_the_floor_past_the_maximum_and_bench_a_perfect_leader():
    case, values = problem("many-axes"), np.array([0.1] * 25 + [0.0])
    referee = PhasedUncertaintySampling(case.actions, case.kernel, 0.5, 0.01, 0.01)
    policy = Guarded(leader := Hostile("best", values), referee, 0.1)
    leader.guard = policy
    regret = np.sum(0.1 - values[play(policy, values, 0.01, 1_000)])
    assert max(episode.floor for episode in referee.episodes) > 0.2
    assert referee.rounds > 200 and regret <= policy.regret_bound(0.1)


def test_the_referee_plays_until_there_is_a_floor_whatever_the_leader_refuses():
    referee = PhasedUncertaintySampling(GRID, KERNEL, **COMMON, first_episode=8)
    play(policy := Guarded(leader := RIPS(GRID, KERNEL, 1, 1), referee), VALUES, 0.02, 9)
    assert referee.rounds == 8 and policy.floor is not None and 1 <= leader.rounds < 9


def test_a_guard_that_cannot_work_is_refused():
    leader, referee = (cls(GRID, KERNEL, **COMMON) for cls in (GPUCB, PhasedUncertaintySampling))
    for arguments, named in [
        ((referee, leader), "referee must"),
        ((referee, referee), "second policy"),
        ((GPUCB, referee), "second policy"),
        ((GPUCB([0], KERNEL, **COMMON), referee), "same ones"),
        *(((leader, referee, share), "share") for share in (0, 1.1, None)),
    ]:
        with pytest.raises(SettingError, match=named):
            Guarded(*arguments)
    with pytest.raises(SettingError, match="Give `noise`"):
        askew.Study(askew.Pool({"x": GRID}), policy="guarded")


GIVEN = {"kernel": KERNEL, **COMMON}


def study_of(space=None, **settings):
    settings = {"aim": "total", "noise": 0.02, **settings}
    return askew.Study(space or askew.Pool({"x": GRID}), policy="guarded", **settings)


class AlwaysWorst(Planner):
    def plan(self, request):
        return Plan([Proposal(self.setup.space.design(int(VALUES.argmin())))] * request.count)


def badly_led(**options):
    study = study_of(policy_options=GIVEN | options)
    old = planner_of(study)
    old._leader = AlwaysWorst(old.setup, old.history, old.surrogates)
    return study


def refereed(trials):
    return [trial for trial in trials if trial.reason.startswith("The referee")]


def test_a_study_plays_as_the_bare_guard_does():
    study, bare = badly_led(), guarded("worst", VALUES, ridge=0.01)
    assert run(study, 500) == play(bare, VALUES, 0.02, 500)
    assert study.guarantee().regret_bound == pytest.approx(bare.regret_bound())
    assert len(refereed(study.trials)) > 100


@pytest.mark.parametrize("sign", [1, -1])
def test_given_only_the_noise_the_class_is_fixed_once_and_every_round_is_bounded(sign):
    study = study_of(goal="max" if sign > 0 else "min", policy_options={"share": 0.2}, noise=2)
    values = 100 * VALUES + 500
    run(study, 10, sign * values, 2)
    assert not study.guarantee().holds and not refereed(study.trials)
    run(study, 290, sign * values, 2)
    regret = sum(values.max() - values[trial.row] for trial in study.trials)
    found = study.guarantee()
    assert found.holds and "300 rounds" in str(found) and len(refereed(study.trials)) == 60
    assert regret <= found.regret_bound < 300 * np.ptp(values)
    assert sum("constants" in note for note in planner_of(study).history.notes) == 1


def test_only_a_correction_behind_the_estimate_starts_the_referee_again():
    run(study := study_of(), 3)
    slip = study.tell(study.ask(), 500.0)
    run(study, 30)
    wide = planner_of(study).model_class().norm_bound
    study.correct(study.trials[-1], study.trials[-1].value + 0.01)
    run(study, 1)
    assert planner_of(study).model_class().norm_bound == wide
    study.correct(slip, VALUES[slip.row])
    assert "Episode 1:" in study.ask().reason
    assert planner_of(study).model_class().norm_bound < wide / 50


def test_a_correction_clears_a_debt_that_a_slip_had_caused():
    study = study_of(policy_options=GIVEN)
    slip = study.tell(study.ask(), 50.0)
    run(study, 20)
    assert len(refereed(study.trials)) == 20
    study.correct(slip, VALUES[slip.row])
    assert not refereed([study.ask()])


def test_a_batch_is_full_unless_the_leader_is_in_debt():
    study = badly_led()
    first = study.ask_batch(24)
    assert len(first) == 24 and len(refereed(first)) == 1 and not refereed(study.ask_batch(200))
    run(study := badly_led(), 1)
    study.tell(study.ask(), -5.0)
    with pytest.warns(AskewWarning, match="fills episode"):
        batch = study.ask_batch(100)
    assert refereed(batch) == batch
    with pytest.raises(ExhaustedError, match="waiting"):
        study.ask()
    study.fail(batch[0], retry=True)
    assert refereed([study.ask()])


@pytest.mark.filterwarnings("ignore::askew.errors.AskewWarning")
@pytest.mark.parametrize("kind", ["given", "estimated", "box"])
def test_a_reopened_study_plans_the_same_whatever_happened(kind, tmp_path):
    rng, path = np.random.default_rng(1), tmp_path / "study.db"
    space = askew.Box({"x": askew.Real(0, 1)}) if kind == "box" else None
    options = {"share": 0.3, "discretisation": 21} | (GIVEN if kind == "given" else {})
    study = study_of(space, policy_options=options)
    for _ in range(22):
        try:
            study.ask_batch(int(rng.integers(1, 6)))
        except ExhaustedError:
            assert planner_of(study).history.pending
        study.guarantee()
        for id in rng.permutation(list(planner_of(study).history.pending))[:3].tolist():
            reading = np.interp(study.trials[id].params["x"], GRID, VALUES) + rng.normal(0, 0.02)
            if (fate := rng.random()) < 0.1:
                study.fail(id, retry=fate < 0.05)
            else:
                study.tell(id, reading)
                if fate > 0.95:
                    study.correct(id, reading + 0.01)
    unbroken = planner_of(study)
    study.save(path)
    reopened = planner_of(askew.Study.open(path))
    assert isinstance(reopened, GuardedPlanner) and len(refereed(study.trials)) > 10
    assert repr(reopened.plan(Request(6))) == repr(unbroken.plan(Request(6)))
    assert reopened.guarantee() == unbroken.guarantee() and reopened.guarantee().holds


def test_the_command_needs_only_the_noise(run_askew, tmp_path):
    rows = [f"{x:.2f},{value:.3f}" for x, value in zip(GRID, VALUES, strict=True)]
    (sheet := tmp_path / "runs.csv").write_text("\n".join(["x,y", *rows]))
    flags = "--target y --policy guarded --noise 0.02 --share 0.5 -n 4 --format json"
    found = json.loads(run_askew("suggest", sheet, *flags.split()).stdout)
    assert "The referee's turn" in str(found["suggestions"]) and len(found["suggestions"]) == 4
