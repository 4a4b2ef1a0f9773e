import json
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

import askew
from askew.errors import AskewWarning, LimitError, SettingError
from askew.kernels import Matern
from askew.policies import GPUCB
from askew.report import plot_regret, plot_regret_against_epsilon
from askew.simulate import PROBLEMS, from_table, misspecified, problem, simulate
from askew.simulate.fanout import process_pool
from askew.simulate.instances import DEVIATIONS
from askew.simulate.players import POLICIES

LEBESGUE, PHASED = "ec-gp-ucb:enlargement=lebesgue", "phased:width=fixed"


@pytest.mark.parametrize(
    ("name", "epsilon"),
    [
        ("false-peak", 0.205978),
        ("hidden-action", 0.098799),
        ("many-axes", 0.1),
        ("forced-rounds", 0.019608),
        ("narrow-peak", 0.097899),
        ("ordinary", 0.05),
        ("well-specified", 0),
    ],
)
def test_true_epsilon_of_the_fixed_problems(name, epsilon):
    assert problem(name).true_epsilon() == pytest.approx(epsilon, abs=1e-6)


@pytest.mark.parametrize(
    ("name", "regrets"),
    [
        ("false-peak", {"gp-ucb": 7000.4, "ec-gp-ucb": 1617, LEBESGUE: 7000.4, PHASED: 2.5}),
        ("hidden-action", {"gp-ucb": 8160, "ec-gp-ucb": 4655, LEBESGUE: 24, PHASED: 1634}),
        ("many-axes", {"ec-gp-ucb": 10_000, LEBESGUE: 395}),
        ("forced-rounds", {"gp-ucb": 5000, "ec-gp-ucb": 0}),
    ],
)
def test_the_stable_regrets_are_reproduced(name, regrets):
    found = simulate(name, list(regrets), 20_000, seeds=1, workers=1).summary()
    assert found["regret"].to_dict() == pytest.approx(regrets, rel=0.01, abs=4)
    assert not (found["regret"] > found["bound"]).any()


def test_when_the_model_is_right_plain_gp_ucb_wins():
    found = simulate("well-specified", horizon=1_500, seeds=3, workers=1).summary()["regret"]
    assert found.idxmin() == "gp-ucb" and found[LEBESGUE] < found["ec-gp-ucb"]


@pytest.mark.parametrize("deviation", DEVIATIONS)
def test_generated_problems_have_the_norm_and_deviation_asked_for(deviation):
    actions, kernel = np.random.default_rng(0).random((90, 2)), Matern(1.5, 0.3)
    case = misspecified(deviation, 0.07, actions, kernel, norm_bound=2, seed=3)
    assert np.abs(case.values - case.model).max() == pytest.approx(0.07)
    assert case.model @ np.linalg.solve(kernel(actions), case.model) == pytest.approx(4)
    assert case.true_epsilon() <= 0.07 + 1e-9
    assert problem(deviation).true_epsilon() > 0.03


@pytest.mark.parametrize("name", PROBLEMS)
def test_every_problem_runs_with_its_usual_policies(name):
    found = simulate(name, horizon=30, seeds=1, workers=1)
    assert len(found.regret) == 4 and PROBLEMS[name]
    assert all((np.diff(runs) >= 0).all() for runs in found.regret.values())


def test_processes_and_any_executor_give_the_same_runs():
    arguments = "ripple", POLICIES, 70, [5, 2]
    alone = simulate(*arguments, workers=1)
    with ThreadPoolExecutor(2) as threads:
        others = [simulate(*arguments, workers=2), simulate(*arguments, executor=threads)]
    for other in others:
        pd.testing.assert_frame_equal(other.curves(), alone.curves())
    assert not np.array_equal(*alone.regret["gp-ucb"])


def test_a_policy_of_ones_own_meets_the_same_noise_and_offers():
    mine = {"named": "gp-ucb", "mine": lambda p, *_: GPUCB(p.actions, p.kernel, 1, p.noise)}
    assert_array_equal(*simulate("contextual", mine, 100, 2).regret.values())


@pytest.mark.parametrize("told", [{"epsilon": 0}, {"norm_bound": 0.1}], ids=str)
def test_no_bound_is_given_for_an_epsilon_that_the_truth_refutes(told):
    with pytest.warns(AskewWarning, match="true ε of false-peak"):
        found = simulate(problem("false-peak", **told), horizon=20, seeds=1, workers=1)
    assert found.summary()["bound"].isna().all()


def test_no_bound_is_given_for_a_policy_that_understates_a_constant():
    bold = ["phased:norm_bound=0.01", "ec-gp-ucb:noise=0", "rips:reward_scale=0.01"]
    bold += ["balancing:reward_range=0.01"]
    sound = ["phased:norm_bound=2", "ec-gp-ucb", "rips", "balancing"]
    bounds = simulate("ordinary", bold + sound, 20, 1, workers=1).summary()["bound"]
    assert bounds[bold].isna().all() and bounds[sound].notna().all()


@pytest.mark.parametrize(("name", "action"), [("forced-rounds", 2), ("ordinary", -1)])
def test_a_policy_of_ones_own_must_keep_to_the_offer(name, action):
    fixed = SimpleNamespace(select=lambda available: action, update=lambda *_: None)
    with pytest.raises(SettingError, match="not on offer"):
        simulate(name, {"fixed": lambda *_: fixed}, 10, 1, workers=1)


def test_the_band_is_students_interval():
    found = simulate("ordinary", ["random"], 500, 6, workers=1)
    finals, row = found.regret["random"][:, -1], found.summary().loc["random"]
    assert_allclose([row.low, row.high], stats.ttest_1samp(finals, 0).confidence_interval())
    assert row.late == pytest.approx(7475 / 20_000, rel=0.1)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["nowhere"], "ordinary"),
        (["spike", ["thompson"]], "gp-ucb"),
        (["spike", ["phased:widht=fixed"]], "width"),
        (["spike", ["phased:ridge=-1"]], "ridge"),
        (["spike", []], "empty"),
        (["contextual", ["phased"]], "fixed action set"),
        (["spike", None, 0], "horizon"),
        (["spike", None, 10, [1, 1]], "seeds"),
    ],
)
def test_bad_requests_are_refused(arguments, named):
    with pytest.raises(SettingError, match=named):
        simulate(*arguments, workers=1)


def test_limits_are_refused_at_once():
    for options in ({"horizon": 10**12}, {"seeds": 10**12}, {"policies": "auto", "horizon": 10**6}):
        with pytest.raises(LimitError):
            simulate("spike", workers=1, **options)


@pytest.mark.parametrize("rows", [60, 320])
def test_a_tables_epsilon_is_never_understated(rows):
    x = np.random.default_rng(0).random((rows, 2))
    values = 100 - np.sin(4 * x[:, 0]) + 0.5 * (x[:, 1] > 0.5)
    case = from_table(askew.Pool(x), values, "min", norm_bound=None, lengthscale=0.5, kernel="se")
    assert case.values.argmax() == values.argmin()
    assert case.true_epsilon() <= case.epsilon < np.ptp(values) / 2


def test_plots_show_each_policy_with_its_band():
    cases = [problem("step", epsilon=epsilon) for epsilon in (0.2, 0)]
    found = [simulate(case, ["gp-ucb", "random"], 20, 3, workers=1) for case in cases]
    (axes,) = plot_regret(found[0]).axes
    assert len(axes.collections) == 2
    assert_array_equal(axes.lines[1].get_ydata(), found[0].regret["random"].mean(axis=0))
    (axes,) = plot_regret_against_epsilon(found).axes
    assert axes.lines[0].get_xdata().tolist() == [0, 0.2]


def test_the_command_sweeps_epsilon_and_writes_its_files(run_askew, tmp_path):
    flags = "--epsilon 0 --epsilon 0.1 --policy phased --horizon 50 --seeds 2 --format json"
    files = ["--plot", tmp_path / "regret.svg", "--out", tmp_path / "curves.csv"]
    done = run_askew("simulate", "ripple", *flags.split(), *files)
    results = json.loads(done.stdout)["results"]
    expected = simulate(problem("ripple", epsilon=0.1), ["phased"], 50, 2, workers=1).summary()
    assert results[1]["regret"] == expected.loc["phased", "regret"]
    assert "<svg" in (tmp_path / "regret.svg").read_text()
    assert len(pd.read_csv(tmp_path / "curves.csv")) == 2 * 2 * 51


def test_the_command_simulates_a_sheet_with_gaps_and_replicates(run_askew, tmp_path):
    sheet = tmp_path / "$x^$.csv"
    sheet.write_text("heat;base;yield\n1,5;a;1\n1,5;a;3\n2;b;4\n4;a;7\n8;b;\n9;a;failed\n")
    flags = "--target yield --minimize --policy random --horizon 3000 --seeds 1 --format csv"
    done = run_askew("simulate", sheet, *flags.split(), "--plot", tmp_path / "regret.png")
    assert "1 design(s) with no result" in done.stderr and "1 design(s) that only" in done.stderr
    regret = float(done.stdout.splitlines()[1].split(",")[2])
    assert regret / 3000 == pytest.approx((0 + 2 + 5) / 3, rel=0.05)


def test_the_command_plays_only_the_candidates(run_askew, tmp_path):
    (tmp_path / "runs.csv").write_text("heat,yield\n1.5,2\n2,4\n4,7\n3,90\n")
    (tmp_path / "some.csv").write_text("heat\n1.5\n2\n4\n")
    flags = "--target yield --candidates some.csv --policy random --horizon 5 --seeds 1"
    assert "3 actions" in run_askew("simulate", "runs.csv", *flags.split(), cwd=tmp_path).stderr


def offering(rows):
    return replace(problem("ordinary"), offers=lambda *_: rows)


def test_an_offer_may_be_a_mask_or_any_list_of_rows():
    offers = [np.array([2, 30]), (30, 2), np.isin(range(41), [2, 30])]
    found = [simulate(offering(rows), ["gp-ucb", "random"], 20, 1).curves() for rows in offers]
    assert found[0].equals(found[1]) and found[0].equals(found[2])


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: simulate(offering([]), ["random"], 5, 1), "offer is empty"),
        (lambda: simulate(offering([41]), ["random"], 5, 1), "row 41"),
        (lambda: replace(problem("ordinary"), offers=[[0, 1]]), "offers must be a function"),
        (lambda: simulate("ordinary", {"mine": askew.policies.GPUCB}), "makes one"),
    ],
)
def test_a_mistake_in_ones_own_problem_or_policy_is_explained(call, named):
    with pytest.raises(SettingError, match=named):
        call()


def test_a_table_must_be_a_pool():
    with pytest.raises(SettingError, match=r"askew\.Pool"):
        from_table(pd.DataFrame({"x": [1, 2]}), [1, 2])


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("plate.csv", "--target"),
        ("spike --lengthscale 0", "--lengthscale"),
        ("spike --plot a.gif", ".png"),
        ("spike --policy phased:horizon=3", "no option 'horizon'"),
    ],
)
def test_the_command_explains_a_mistake(run_askew, arguments, named):
    done = run_askew("simulate", *arguments.split())
    assert done.returncode == 1 and named in done.stderr and "Traceback" not in done.stderr


def errors_of(distribution, action=0):
    case, seen = replace(problem("ordinary"), noise_distribution=distribution), []
    fixed = SimpleNamespace(select=lambda _: action, update=lambda _, y: seen.append(y))
    simulate(case, {"fixed": lambda *_: fixed}, 3_000, 1, workers=1)
    return np.array(seen) - case.values[action]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (None, stats.norm(0, 0.1)),
        ("t:df=3", stats.t(3, scale=0.1 / 3**0.5)),
        ("expon", stats.expon(-0.1, 0.1)),
        (stats.pareto(1.5), stats.pareto(1.5, loc=-3)),
    ],
)
def test_the_noise_is_centred_and_a_name_is_scaled(given, expected):
    assert stats.kstest(errors_of(given), expected.cdf).pvalue > 0.001


def test_the_noise_may_depend_on_the_action():
    def prize(rng, action):
        return action * ((rng.random() < 0.1) - 0.1)

    assert not errors_of(prize).any()
    assert np.mean(errors_of(prize, 40) > 35) == pytest.approx(0.1, abs=0.02)


@pytest.mark.parametrize(
    ("distribution", "bounded"),
    [
        ("uniform", ["phased", "rips"]),
        (stats.bernoulli(0.5), []),
        ("bernoulli:p=0.5", ["phased", "rips"]),
        ("t:df=3", ["rips"]),
        (lambda rng, action: 0.0, []),
    ],
)
def test_a_bound_is_given_only_for_noise_that_it_covers(distribution, bounded):
    case = replace(problem("ordinary"), noise_distribution=distribution)
    bounds = simulate(case, ["phased", "rips"], 5, 1, workers=1).summary()["bound"]
    assert bounds.dropna().index.tolist() == bounded


@pytest.mark.parametrize(
    ("distribution", "named"),
    [
        ("gauss", "Try norm"),
        ("t", "t:df=NUMBER"),
        ("t:df=2", "no standard deviation"),
        (stats.cauchy(), "no mean"),
        (stats.t, "needs its parameters"),
        (0.1, "must be a name"),
        (lambda rng, action: None, "finite number"),
    ],
)
def test_noise_that_cannot_be_drawn_is_refused(distribution, named):
    with pytest.raises(SettingError, match=named):
        errors_of(distribution)


def test_windows_is_given_no_more_processes_than_it_takes(monkeypatch):
    ProcessPoolExecutor(1).shutdown()  # its modules are imported for the real platform
    monkeypatch.setattr("sys.platform", "win32")
    with pytest.raises(ValueError, match="61"):
        ProcessPoolExecutor(128)
    with process_pool(128) as processes:
        assert processes._max_workers == 61
