"""The proved policies inside a study."""

import importlib.util

import numpy as np
import pandas as pd
import pytest

import askew
from askew import policies
from askew.bounds import true_epsilon
from askew.bounds.widths import Constants
from askew.errors import AskewWarning, ExhaustedError, LimitError, SettingError
from askew.gp.posterior import Posterior
from askew.kernels import Linear, Matern, Precomputed, SquaredExponential, Tanimoto
from askew.planners import Request
from askew.planners.constants import named_class
from askew.planners.ucb_planner import UpperBound
from askew.policies.gp_ucb import Optimism

pytestmark = pytest.mark.filterwarnings("ignore::askew.errors.AskewWarning")

GRID = np.linspace(0, 1, 21)
KERNEL = SquaredExponential(0.2)
VALUES = KERNEL(GRID, [0.2, 0.7]) @ [0.4, 0.8]
COMMON = {"norm_bound": 1.0, "noise": 0.02, "ridge": 0.01}
EXTRA = {
    "gp-ucb": {},
    "ec-gp-ucb": {"epsilon": 0.02, "enlargement": "lebesgue"},
    "phased": {},
    "balancing": {"horizon": 10**5, "reward_range": 1.0, "candidates": "running"},
}
BARE = [policies.GPUCB, policies.ECGPUCB, policies.PhasedUncertaintySampling]
BARE = dict(zip(EXTRA, [*BARE, policies.RegretBalancing], strict=True))
every_policy = pytest.mark.parametrize("policy", EXTRA)


def study_of(policy, space=None, goal="max", **changes):
    options = {"kernel": KERNEL, **COMMON, **EXTRA[policy], **changes}
    space = space or askew.Pool({"x": 10 + 50 * GRID})
    return askew.Study(space, goal=goal, policy=policy, policy_options=options)


def run(study, rounds, values=VALUES, noise=0.02):
    rows = []
    for error in np.random.default_rng(0).normal(0, noise, rounds):
        rows.append((trial := study.ask()).row)
        study.tell(trial, values[trial.row] + error)
    return rows


def planner_of(study):
    return study._journal.engine().planner


@every_policy
def test_a_study_plays_as_the_bare_policy_does(policy):
    study, bare = study_of(policy), BARE[policy](GRID, KERNEL, **COMMON, **EXTRA[policy])
    regret = 0
    for error in np.random.default_rng(0).normal(0, 0.02, 300):
        trial = study.ask()
        assert trial.row == bare.select()
        study.tell(trial, reading := VALUES[trial.row] + error)
        bare.update(trial.row, reading)
        regret += VALUES.max() - VALUES[trial.row]
        assert trial.low is None or trial.low <= reading <= trial.high
    guarantee = study.guarantee()
    assert guarantee.holds and guarantee.information_gain > 0 and "300 rounds" in str(guarantee)
    assert regret <= guarantee.regret_bound <= bare.regret_bound() + 1e-6


@every_policy
def test_minimising_mirrors_maximising(policy):
    low, high = study_of(policy, goal="min"), study_of(policy)
    assert run(low, 40, -VALUES, 0) == run(high, 40, VALUES, 0)
    assert low.ask().predicted == -high.ask().predicted


@every_policy
@pytest.mark.parametrize("kind", ["given", "estimated", "box"])
def test_a_new_planner_plans_the_same_whatever_happened(policy, kind):
    rng, box = np.random.default_rng(1), askew.Box({"x": askew.Real(10, 60)})
    options = {"kernel": KERNEL, **COMMON} if kind != "estimated" else {}
    if policy in ("phased", "balancing"):
        options["discretisation"] = 21
    space = box if kind == "box" else askew.Pool({"x": 10 + 50 * GRID})
    study = askew.Study(space, policy=policy, policy_options=options | EXTRA[policy])
    for step in range(30 if kind == "box" else 130):
        old = planner_of(study)
        try:
            plan = old.plan(Request(count := int(rng.integers(1, 6))))
        except ExhaustedError:
            assert old.history.pending
        else:
            if step % 5 == 0:
                new = type(old)(old.setup, old.history, old.surrogates)
                assert repr(new.plan(Request(count, None))) == repr(plan)
                assert new.guarantee() == old.guarantee()
            study.ask_batch(count)
        for id in rng.permutation(list(old.history.pending))[: rng.integers(0, 9)].tolist():
            x, fate = study.trials[id].params["x"], rng.random()
            reading = np.interp(x, 10 + 50 * GRID, VALUES) + rng.normal(0, 0.02)
            if fate < 0.03:
                study.cancel(id)
            elif fate < 0.06:
                study.fail(id, retry=fate > 0.04)
            else:
                study.tell(id, reading, {"x": x + 0.1} if fate < 0.08 else None)
                if fate > 0.99:
                    study.correct(id, reading + 0.01)
        if step % 11 == 0:
            study.add({"x": 45.0}, 0.8)


def test_episodes_go_out_as_batches_and_wait_for_their_results():
    study = study_of("phased", first_episode=4)
    with pytest.warns(AskewWarning, match="Only 4 of the 10"):
        first = study.ask_batch(10)
    study.add(3, 100.0)
    study.cancel(first[0])
    study.fail(first[1], retry=True)
    study.fail(first[2])
    refill = study.ask_batch(10)
    assert len(refill) == 3 and first[2].row not in [trial.row for trial in refill]
    with pytest.raises(ExhaustedError, match="waiting for 4"):
        study.ask()
    for trial in [*refill[::-1], first[3]]:
        study.tell(trial, VALUES[trial.row])
    with pytest.warns(AskewWarning, match="leaves the other results out"):
        second = study.ask_batch(10)
    assert len(second) == 8 and all(trial.predicted < 2 for trial in second)


def test_a_correction_undoes_an_elimination():
    study = study_of("phased", first_episode=32)
    batch = study.ask_batch(32)
    wrong = next(trial for trial in batch if trial.row == 0)
    for trial in batch:
        study.tell(trial, 50.0 if trial is wrong else VALUES[trial.row])
    assert set(run(study, 70, noise=0)) == {0}
    study.correct(wrong, VALUES[0])
    assert 14 in run(study, 20, noise=0)
    regret = sum(VALUES.max() - VALUES[trial.row] for trial in study.trials)
    assert regret <= study.guarantee().regret_bound


@every_policy
def test_a_failing_row_is_withdrawn_until_it_has_a_result_again(policy):
    values = np.array([0.0, 0.3, 0.9])
    study = study_of(policy, askew.Pool({"x": [0, 1, 2]}))
    assert run(study, 100, values).count(2) > 50
    while (trial := study.ask()).row != 2:
        study.tell(trial, values[trial.row])
    study.fail(trial)
    assert 2 not in run(study, 30, values)
    with pytest.raises(ExhaustedError, match="failed"):
        study.ask(available=[2])
    study.add(2, 0.9)
    assert 2 in run(study, 10, values)


@pytest.mark.parametrize("policy", ["gp-ucb", "ec-gp-ucb", "balancing"])
def test_batches_spread_out_and_keep_to_what_is_available(policy):
    study = study_of(policy, **{"horizon": 10} if policy == "balancing" else {})
    rows = [trial.row for _ in range(2) for trial in study.ask_batch(3, available=range(5, 21))]
    assert len(set(rows)) == 6 and min(rows) >= 5


def test_optimists_learn_from_results_outside_the_pool():
    study = study_of("gp-ucb")
    for x in np.linspace(10.3, 59.7, 15):
        study.add({"x": x}, np.interp(x, 10 + 50 * GRID, VALUES))
    assert abs(study.ask().row - 14) <= 1


@every_policy
@pytest.mark.parametrize("unit", [1e-6, 1e6])
def test_missing_constants_are_estimated_and_void_the_guarantee(policy, unit):
    study = askew.Study(askew.Pool({"x": GRID}), policy=policy)
    with pytest.warns(AskewWarning, match="no longer applies.*lengthscale, norm_bound, noise"):
        study.cancel(first := study.ask())
    assert first.predicted is None
    rows = run(study, 200, unit * (VALUES + 30), unit * 0.02)
    assert np.mean(VALUES.max() - VALUES[rows[100:]]) < 0.15
    notes = planner_of(study).history.notes
    assert [note["results"] for note in notes] == [8, 16, 32, 64, 128]
    assert notes[-1]["constants"]["noise"] == pytest.approx(0.02 * unit, rel=0.3)
    assert not study.guarantee().holds and study.guarantee().regret_bound is None


def test_flat_results_keep_a_study_spreading_out():
    study = askew.Study(askew.Pool({"x": GRID}), policy="ec-gp-ucb")
    assert len(set(run(study, 15, 0 * VALUES, 0))) > 10
    assert not planner_of(study).history.notes


@pytest.mark.parametrize(
    ("policy", "changes", "named"),
    [
        ("gp-ucb", {"epsilon": 0.1}, "no option 'epsilon'"),
        ("phased", {"norm_bund": 1}, "Did you mean 'norm_bound'"),
        ("phased", {"ridge": 0}, "ridge"),
        ("balancing", {"delta": 1}, "delta"),
        ("balancing", {"horizon": 0.5}, "horizon"),
        ("ec-gp-ucb", {"enlargement": "wide"}, "enlargement"),
        ("gp-ucb", {"kernel": "rbf"}, "kernel"),
        ("gp-ucb", {"kernel": 2 * KERNEL}, r"k\(x,x\) = 2"),
        ("gp-ucb", {"lengthscale": 0.1}, "lengthscale"),
        ("gp-ucb", {"kernel": "se", "lengthscale": [1, 2]}, "lengthscale has 2"),
        ("gp-ucb", {"kernel": Precomputed(np.eye(3))}, "pool of 3 rows"),
        ("gp-ucb", {"kernel": Precomputed(np.eye(21)) * KERNEL}, "cannot be combined"),
    ],
)
def test_bad_options_are_refused_at_the_start(policy, changes, named):
    with pytest.raises(SettingError, match=named):
        study_of(policy, **changes)


@every_policy
def test_a_batch_that_would_take_hours_is_refused(policy):
    extra = {"phased": {"first_episode": 10_000}, "balancing": {"horizon": 5}}.get(policy, {})
    study = study_of(policy, askew.Pool({"x": np.arange(100_000)}), **extra)
    with pytest.raises(LimitError, match="Ask for fewer"):
        study.ask_batch(10_000)
    assert len(study.ask_batch(2)) == len(study.trials) == 2


def test_a_kernel_that_passes_one_only_in_a_corner_of_the_box_is_refused():
    box = askew.Box({name: askew.Real(0, 1) for name in "abcdefgh"})
    with pytest.raises(SettingError, match=r"k\(x,x\) = 1.097.* at {'a': 1"):
        study_of("gp-ucb", box, kernel=Linear(2.7))
    assert study_of("gp-ucb", box, kernel=Linear(8**0.5)).ask().params["a"] == 1


@every_policy
def test_a_bound_that_says_nothing_yet_is_called_so(policy):
    run(study := study_of(policy), 1)
    assert "1 round that" in str(study.guarantee()) and "no better" in str(study.guarantee())


def test_contradictions_are_refused():
    pool = askew.Pool({"x": GRID})
    with pytest.raises(SettingError, match="always repeats"):
        askew.Study(pool, policy="phased", repeats=False)
    with pytest.raises(SettingError, match="Give it once"):
        askew.Study(pool, policy="phased", noise=1, policy_options={"noise": 2})


def test_a_precomputed_kernel_follows_the_rows():
    given = study_of(
        "ec-gp-ucb", askew.Pool({"name": GRID.astype(str)}), kernel=Precomputed(KERNEL(GRID))
    )
    assert run(given, 40) == run(study_of("ec-gp-ucb"), 40)


@pytest.mark.parametrize(
    "kernel",
    ["se", "matern12", "matern32", "linear", "ntk", 0.5 * Matern() + 0.25 * Linear()],
    ids=str,
)
def test_labels_have_no_order(kernel):
    frame = pd.DataFrame({"solvent": list("abcd"), "heat": [0, 0, 0, 0.0]})
    scale = {"lengthscale": 1} if str(kernel)[:2] in ("se", "ma") else {}
    study = study_of("gp-ucb", askew.Pool(frame), kernel=kernel, **scale)
    study.add(0, 0.5)
    forecasts = [study.ask(available=[row]).predicted for row in (1, 2, 3)]
    assert forecasts == pytest.approx([forecasts[0]] * 3) and 0 < forecasts[0] < 0.5


@pytest.mark.parametrize("kernel", ["matern52", "ntk", Tanimoto()], ids=str)
def test_similar_molecules_share_what_is_learnt(kernel, skip_outside_ci):
    if not importlib.util.find_spec("rdkit"):
        skip_outside_ci("RDKit is absent")
    smiles = ["CCCCCCO", "not one", "CCCCCCCO", "c1ccccc1Cl"]
    study = study_of("gp-ucb", askew.Pool({"structure": smiles}, smiles="structure"), kernel=kernel)
    study.add({"structure": "CCCCCO"}, 0.5)
    batch = study.ask_batch(3)
    near, far = (study.ask(available=[row]).predicted for row in (2, 3))
    assert near > 0.3 > 0.1 > far and 1 not in [trial.row for trial in batch]
    assert study.guarantee().holds


def hill(params):
    return 0.9 * np.exp(-((params["a"] - 0.7) ** 2 + (params["b"] / 10 - 0.3) ** 2) / 0.18)


@every_policy
def test_on_a_box_the_bound_covers_the_whole_domain(policy):
    box = askew.Box({"a": askew.Real(0, 1), "b": askew.Real(0, 10)})
    finite = policy in ("phased", "balancing")
    extra = {"discretisation": 100} if finite else {}
    study = study_of(policy, box, kernel=SquaredExponential(0.3), **extra)
    for _ in range(rounds := 200 if finite else 40):
        study.tell(trial := study.ask(), hill(trial.params))
    losses, guarantee = [0.9 - trial.value for trial in study.trials], study.guarantee()
    # Uniform play loses 0.55 a round.
    assert np.mean(losses[rounds // 2 :]) < 0.3 and sum(losses) <= guarantee.regret_bound
    if finite:
        # A 10 by 10 grid leaves no point further than √2/18 from it.
        each = np.sqrt(2 - 2 * np.exp(-(2 / 18**2) / 0.18))
        assert f"add {each:.2f}"[:-1] in str(guarantee) and guarantee.regret_bound > rounds * each
    else:
        assert "each search found" in str(guarantee)


@pytest.mark.parametrize("kind", ["paper", "lebesgue"])
def test_the_upper_bound_on_a_box_is_the_bare_policys_with_its_true_gradient(kind):
    bare = policies.ECGPUCB(GRID, KERNEL, **COMMON, epsilon=0.02, enlargement=kind)
    for row in (2, 2, 9, 15):
        bare.update(row, VALUES[row])
    posterior = Posterior.from_rounds(
        KERNEL, 0.01, GRID[[2, 2, 9, 15], None], VALUES[[2, 2, 9, 15]]
    )
    score = UpperBound(posterior, Optimism(Constants(**COMMON, delta=0.05), 0.02, kind))
    assert score.values(GRID[:, None]) == pytest.approx(bare.mean() + bare.width())
    x = GRID[:, None] + 0.013
    values, slopes = score.values_and_slopes(x)
    assert values == pytest.approx(score.values(x))
    rise = score.values(x + 1e-6) - score.values(x - 1e-6)
    assert slopes[:, 0] == pytest.approx(rise / 2e-6, abs=1e-5)


@every_policy
def test_a_change_of_box_keeps_the_study_going_without_its_guarantee(policy):
    extra = {"discretisation": 20} if policy in ("phased", "balancing") else {}
    study = study_of(policy, askew.Box({"x": askew.Real(0, 1)}), **extra)
    for _ in range(9):
        study.tell(study.ask(), 0.5)
    waiting = study.ask()
    study.change_space(askew.Box({"x": askew.Real(0.4, 0.7)}))
    study.tell(waiting, 0.5)
    for _ in range(9):
        study.tell(trial := study.ask(), 0.5)
        assert 0.4 <= trial.params["x"] <= 0.7
    assert "space has changed" in str(study.guarantee())


@every_policy
def test_a_stored_study_resumes_with_its_kernel(policy, tmp_path):
    options, path = {"kernel": KERNEL, **COMMON, **EXTRA[policy]}, tmp_path / "study.db"
    stored = askew.Study(
        askew.Pool({"x": GRID}), policy=policy, policy_options=options, storage=path
    )
    rows = run(stored, 10, noise=0) + run(askew.Study.open(path), 10, noise=0)
    assert rows == run(study_of(policy), 20, noise=0)


@pytest.mark.parametrize("policy", EXTRA)
def test_results_that_refute_the_model_withdraw_or_enlarge_the_bound(policy):
    values, smooth = VALUES + 0.4 * (np.arange(21) % 2), SquaredExponential(1.0)
    study = study_of(policy, kernel=smooth)
    for row in range(21):
        study.add(row, values[row])
    regret = np.sum(values.max() - values[run(study, 100, values)])
    found, truth = study.guarantee(), true_epsilon(GRID, values, smooth, 1.0)
    if "ucb" in policy:
        assert not found.holds and found.regret_bound is None and "refute" in str(found)
    else:
        assert truth - 0.12 < found.epsilon <= truth and regret <= found.regret_bound
        assert "refute any smaller" in str(found)


def test_among_many_designs_the_few_that_refute_the_model_are_found():
    x = np.linspace(0, 1, 2_000)
    values = KERNEL(x, [0.7])[:, 0] * 0.8
    study = study_of("gp-ucb", askew.Pool({"x": x}))
    for row, error in enumerate(np.random.default_rng(0).normal(0, 0.02, len(x))):
        study.add(row, values[row] + error)
    assert study.guarantee().holds
    study.correct(900, values[900] - 0.35)
    assert "refute" in str(study.guarantee())


def test_a_users_class_is_the_one_that_a_policy_with_those_options_has():
    pool, gram = askew.Pool({"x": GRID}), Precomputed(KERNEL(GRID))
    for kernel in (KERNEL, gram):
        planner = planner_of(study_of("ec-gp-ucb", pool, kernel=kernel))
        for found in (planner.model_class(), named_class(planner.setup, kernel, 1.0)):
            points = np.array([found.point_of(pool.design(row)) for row in (3, 7)])
            assert found.kernel(points) == pytest.approx(KERNEL(GRID[[3, 7]]))
        assert planner.model_class()[1:7] == (1.0, 0.02, 0.01, 0.05, 0.02, 0.0)
    assert planner_of(askew.Study(pool, policy="phased")).model_class() is None
