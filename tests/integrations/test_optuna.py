import importlib
import math
import multiprocessing
import pickle
import subprocess
import sys
import threading

import numpy as np
import optuna
import pytest
from optuna.distributions import FloatDistribution
from optuna.trial import TrialState
from scipy.spatial.distance import pdist

from askew.integrations.optuna import AskewSampler, mirror
from askew.integrations.optuna.mirror import Objective

optuna.logging.set_verbosity(optuna.logging.ERROR)
pytestmark = pytest.mark.filterwarnings("ignore::optuna.exceptions.ExperimentalWarning")


def new_study(seed=0, **options):
    return optuna.create_study(sampler=AskewSampler(seed=seed), **options)


def optimised(objective, trials, catch=(), **options):
    study = new_study(**options)
    study.optimize(objective, n_trials=trials, catch=catch)
    return study


def bowl(trial):
    return (trial.suggest_float("x", 0, 1) - 0.3) ** 2 + (trial.suggest_float("y", 0, 1) - 0.6) ** 2


def points(trials):
    return np.array([[trial.params["x"], trial.params["y"]] for trial in trials])


@pytest.mark.parametrize(("direction", "sign"), [("minimize", 1), ("maximize", -1)])
def test_a_mixed_space_is_optimised(direction, sign):
    def objective(trial):
        rate = trial.suggest_float("rate", 1e-6, 1, log=True)
        width = trial.suggest_int("width", 1, 1024, log=True)
        drop = trial.suggest_float("drop", 0, 1, step=0.1)
        kind = trial.suggest_categorical("kind", [None, "a", 2.5])
        loss = (math.log10(rate) + 4) ** 2 / 4 + (math.log2(width) - 6) ** 2 / 9
        return sign * (loss + 4 * (drop - 0.3) ** 2 + (kind != "a"))

    # Fewer than one random trial in 400 is this good.
    assert sign * optimised(objective, 40, direction=direction).best_value < 0.06


def test_a_seed_fixes_the_trials():
    first, again, other = (points(optimised(bowl, 12, seed=seed).trials) for seed in (1, 1, 2))
    assert (first == again).all() and not (first == other).all()


def test_each_trial_is_entered_once(monkeypatch):
    entered, enter = [], mirror.Mirror._enter
    monkeypatch.setattr(
        mirror.Mirror, "_enter", lambda self, t: entered.append(t.number) or enter(self, t)
    )
    optimised(bowl, 12)
    assert entered == list(range(11))


@pytest.mark.parametrize("fault", ["raise", "nan", "inf", "1.79e308", "prune", "constraint"])
def test_it_leaves_a_failing_region_and_finds_its_edge(fault):
    def objective(trial):
        x, y = trial.suggest_float("x", 0, 1), trial.suggest_float("y", 0, 1)
        if fault == "constraint":
            trial.set_constraint("memory", x - 0.8)
        elif x > 0.8:
            if fault in ("raise", "prune"):
                raise MemoryError if fault == "raise" else optuna.TrialPruned
            return float(fault)
        return (y - 0.5) ** 2 - x

    x, y = points(optimised(objective, 35, catch=MemoryError).trials).T
    assert (x[10:] > 0.8).mean() < 0.5
    assert ((y - 0.5) ** 2 - x)[x <= 0.8].min() < -0.7


@pytest.mark.filterwarnings("error::askew.AskewWarning")
def test_a_penalty_draws_no_warning_in_terms_of_the_mirrored_study():
    study = optimised(lambda trial: bowl(trial) + 1e12 * (trial.number == 9), 16)
    assert study.best_value < 0.02


@pytest.mark.parametrize("avoid", [True, False])
def test_a_design_lost_to_a_mishap_is_tried_again_only_on_request(avoid):
    def objective(trial):
        value = bowl(trial)
        return math.nan if trial.number == 7 else value

    sampler = pickle.loads(pickle.dumps(AskewSampler(seed=0, avoid_failures=avoid)))
    study = optuna.create_study(sampler=sampler)
    study.optimize(objective, n_trials=9)
    assert (pdist(points(study.trials[7:]))[0] > 0.01) == avoid


def test_it_carries_on_when_every_trial_fails_or_asks_for_nothing():
    def objective(trial):
        if trial.number % 3:
            bowl(trial)
        raise RuntimeError

    used = [trial for trial in optimised(objective, 12, catch=RuntimeError).trials if trial.params]
    assert len(used) == 8 and pdist(points(used)).min() > 0.05


def test_conditional_parameters_are_modelled_in_their_branches():
    def objective(trial):
        shared = (trial.suggest_float("shared", 0, 1) - 0.7) ** 2
        if trial.suggest_categorical("model", ["flat", "deep"]) == "flat":
            return shared + 0.3 + (trial.suggest_float("width", 0, 1) - 0.5) ** 2
        layers = trial.suggest_int("layers", 1, 2)
        gaps = [trial.suggest_float(f"unit{k}", 0, 1) - 0.2 for k in range(layers)]
        return shared + sum(gap**2 for gap in gaps) + 0.1 * (layers == 1)

    study = optimised(objective, 45)
    assert study.best_value < 0.003
    for trial in study.trials[-10:]:
        assert trial.system_attrs[mirror.PLAN].keys() == trial.params.keys()


def test_parameters_that_come_and_go_for_no_reason_do_not_stop_a_study():
    def objective(trial):
        asked = np.flatnonzero(np.random.default_rng(trial.number).random(15) < 0.6)
        return sum(trial.suggest_float(f"x{k}", 0, 1) for k in asked)

    assert {trial.state.name for trial in optimised(objective, 25).trials} == {"COMPLETE"}


def test_a_range_that_depends_on_another_parameter_is_learned():
    def objective(trial):
        x = trial.suggest_float("x", 1, 2)
        return (x - 1.5) ** 2 + (trial.suggest_float("y", 10 * x, 11 * x) / x - 10.3) ** 2

    assert optimised(objective, 30).best_value < 5e-4


def test_an_edited_objective_is_followed():
    def before(trial):
        return bowl(trial) + 0.01 * trial.suggest_float("dropped", 0, 1)

    def after(trial):
        x, y = trial.suggest_float("x", 0.2, 0.5), trial.suggest_float("y", 0, 1)
        return (x - 0.3) ** 2 + (y - 0.6) ** 2 + (trial.suggest_float("added", 0, 1) - 0.2) ** 2

    study = optimised(before, 10)
    study.optimize(after, n_trials=25)
    assert study.trials[-1].system_attrs[mirror.PLAN].keys() == {"x", "y", "added"}
    assert min(trial.value for trial in study.trials[10:]) < 0.003


def test_extreme_ranges_are_sampled():
    def objective(trial):
        trial.suggest_int("seed", 0, 2**63 - 1)
        trial.suggest_float("tiny", 1e-300, 1e300, log=True)
        return (
            trial.suggest_float("third", 0, 1, step=1 / 4)
            + trial.suggest_float("z", -1e200, 1e200) / 1e200
        )

    assert len({trial.params["seed"] for trial in optimised(objective, 8).trials}) > 1


def test_a_small_space_is_covered_and_then_repeated():
    def objective(trial):
        if trial.suggest_categorical("on", [False, True]):
            return trial.suggest_int("n", 1, 4)
        return 2.5

    values = [trial.value for trial in optimised(objective, 12).trials]
    assert set(values[:7]) == {1, 2, 2.5, 3, 4} and len(values) == 12


def test_fixed_parameters_are_planned_around():
    study = optimised(bowl, 8)
    study.enqueue_trial({"y": 0.9})
    study.optimize(bowl, n_trials=1)
    study.sampler = optuna.samplers.PartialFixedSampler({"x": 0.1}, study.sampler)
    study.optimize(bowl, n_trials=3)
    plans = [trial.system_attrs[mirror.PLAN] for trial in study.trials[8:]]
    assert plans[0]["y"] == 0.9 and plans[-1] == study.trials[-1].params
    assert plans[-1]["x"] == 0.1


def test_the_plan_follows_a_fixed_value_that_changes():
    def ridge(trial):
        """It slopes, so that no trial at a large x can beat the best of all."""
        x = trial.suggest_float("x", 0, 1)
        return (x - trial.suggest_float("y", 0, 1)) ** 2 + 0.2 * x

    study = optuna.create_study(sampler=optuna.samplers.RandomSampler(0))
    study.optimize(ridge, n_trials=60)
    ours, fixing = AskewSampler(seed=0), optuna.samplers.PartialFixedSampler
    for x in (0.2, 0.8, 0.35):
        study.sampler = fixing({"x": x}, fixing({"x": 0.5}, ours))
        study.optimize(ridge, n_trials=1)
        trial = study.trials[-1]
        assert trial.system_attrs[mirror.PLAN] == trial.params
        assert trial.params == {"x": x, "y": pytest.approx(x, abs=0.1)}


def test_an_old_optuna_is_named_as_the_cause(monkeypatch):
    for kind in (optuna.trial.FrozenTrial, optuna.trial.BaseTrial):
        monkeypatch.delattr(kind, "constraints")
    monkeypatch.setattr(optuna, "__version__", "4.5.0")
    with pytest.raises(ImportError, match=r"4\.5\.0 is installed.*pip install --upgrade"):
        importlib.reload(sys.modules["askew.integrations.optuna"])


def test_a_pruned_trial_is_projected_to_its_end_and_never_looks_good():
    def trial(curve, state):
        value = curve[-1] if state == TrialState.COMPLETE else None
        return optuna.create_trial(
            state=state, value=value, intermediate_values=dict(enumerate(curve))
        )

    yardstick = Objective(0, "min")
    for curve in [5, 3, 1], [6, 4, 2], [9, 5, 3]:
        yardstick.note(trial(curve, TrialState.COMPLETE))
    losses = [yardstick.value(trial(c, TrialState.PRUNED)) for c in ([10], [9, 7], [1], [math.nan])]
    assert losses == [6, 5, 2, None]


@pytest.mark.parametrize("pruner", [optuna.pruners.MedianPruner, optuna.pruners.HyperbandPruner])
def test_it_learns_under_a_pruner(pruner):
    def objective(trial):
        final = bowl(trial)
        for step in range(9):
            trial.report(final + 1 / (1 + step), step)
            if trial.should_prune():
                raise optuna.TrialPruned
        return final

    study = optimised(objective, 30, pruner=pruner(), study_name="pruned")
    assert study.get_trials(states=[TrialState.PRUNED]) and study.best_value < 2e-3


def test_workers_keep_away_from_each_others_running_trials():
    storage = optuna.storages.InMemoryStorage()
    optimised(bowl, 6, storage=storage, study_name="s")
    running = []
    for _ in range(4):
        worker = optuna.load_study(study_name="s", storage=storage, sampler=AskewSampler(seed=0))
        running.append(worker.ask())
        # Only the plan tells the next worker what y will be.
        running[-1].suggest_float("x", 0, 1)
    for trial in running:
        bowl(trial)
    assert pdist(points(running)).min() > 0.01


def test_workers_that_plan_at_the_same_moment_do_not_collide(monkeypatch):
    storage, propose = optuna.storages.InMemoryStorage(), mirror.Mirror.propose
    optimised(bowl, 6, storage=storage, study_name="s")
    together, waited = threading.Barrier(3), set()

    def propose_together(self, number, *arguments, **options):
        plan = propose(self, number, *arguments, **options)
        if number not in waited:
            waited.add(number)
            together.wait(60)
        return plan

    monkeypatch.setattr(mirror.Mirror, "propose", propose_together)
    workers = [
        optuna.load_study(study_name="s", storage=storage, sampler=AskewSampler(seed=0))
        for _ in range(3)
    ]
    trials = [worker.ask() for worker in workers]
    threads = [threading.Thread(target=bowl, args=[trial]) for trial in trials]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert pdist(points(trials)).min() > 0.005


def test_a_design_that_another_worker_finishes_meanwhile_is_not_run_again(monkeypatch):
    storage, propose = optuna.storages.InMemoryStorage(), mirror.Mirror.propose
    optimised(bowl, 6, storage=storage, study_name="s")
    slow, quick = (
        optuna.load_study(study_name="s", storage=storage, sampler=AskewSampler(seed=0))
        for _ in range(2)
    )

    def overtaken(*arguments, **options):
        monkeypatch.undo()
        plan = propose(*arguments, **options)
        quick.optimize(bowl, n_trials=1)
        return plan

    monkeypatch.setattr(mirror.Mirror, "propose", overtaken)
    slow.optimize(bowl, n_trials=1)
    assert len(np.unique(points(slow.trials), axis=0)) == 8


def test_threads_share_a_sampler():
    study = new_study()
    study.optimize(bowl, n_trials=24, n_jobs=4)
    assert len(np.unique(points(study.trials), axis=0)) == 24 and study.best_value < 0.01


def test_processes_share_a_store(tmp_path):
    url = f"sqlite:///{tmp_path / 'study.db'}"
    new_study(storage=url, study_name="s")

    def work():
        study = optuna.load_study(study_name="s", storage=url, sampler=AskewSampler(seed=0))
        study.optimize(bowl, n_trials=8)

    workers = [multiprocessing.get_context("fork").Process(target=work) for _ in range(3)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    study = optuna.load_study(study_name="s", storage=url)
    assert len(np.unique(points(study.trials), axis=0)) == 24 and study.best_value < 0.01


def test_a_pickled_study_and_a_reused_sampler_carry_on():
    study = pickle.loads(pickle.dumps(optimised(bowl, 10)))
    study.optimize(bowl, n_trials=10)
    assert study.best_value < 2e-3
    other = optuna.create_study(sampler=study.sampler)
    other.optimize(bowl, n_trials=8)
    assert (points(other.trials) == points(study.trials[:8])).all()


def test_added_trials_are_learned_from():
    study, unit = new_study(), FloatDistribution(0, 1)
    for x, y in np.random.default_rng(0).random((30, 2)):
        params = {"x": x, "y": y}
        value = bowl(optuna.trial.FixedTrial(params))
        study.add_trial(
            optuna.create_trial(params=params, distributions={"x": unit, "y": unit}, value=value)
        )
    study.optimize(bowl, n_trials=3)
    assert min(trial.value for trial in study.trials[30:]) < 2e-3


def test_several_objectives_spread_along_their_front():
    def objective(trial):
        x, y = trial.suggest_float("x", 0, 1), trial.suggest_float("y", 0, 1)
        return x + (y - 0.3) ** 2, x**0.5 - (y - 0.3) ** 2

    x, y = points(optimised(objective, 25, directions=["minimize", "maximize"]).best_trials).T
    assert (abs(y - 0.3) < 0.1).sum() >= 10 and np.ptp(x) > 0.6


def test_the_size_of_a_breach_leads_to_a_small_feasible_region():
    def objective(trial):
        x = np.array([trial.suggest_float(f"x{j}", 0, 1) for j in range(5)])
        trial.set_constraint("ball", float(np.linalg.norm(x - 0.7)) - 0.25)
        return x.sum()

    assert optimised(objective, 40).best_value < 3.15


def test_the_diagnosis_covers_each_outcome_and_doubts_no_computed_value():
    def objective(trial):
        if trial.number == 3:
            raise MemoryError
        value = bowl(trial)
        trial.set_constraint("memory", trial.params["x"] - 0.9)
        return value * 100 ** (trial.number == 9)

    study = optimised(objective, 16, catch=MemoryError)
    diagnosis = study.sampler.diagnose(study)
    assert list(diagnosis.outcomes) == ["value", "constraint memory"]
    assert diagnosis.results == 15 and diagnosis.outliers == []


def test_it_needs_no_torch():
    code = (
        "import sys; sys.modules['torch'] = None; import optuna;"
        "from askew.integrations.optuna import AskewSampler;"
        "study = optuna.create_study(sampler=AskewSampler());"
        "study.optimize(lambda t: t.suggest_float('x', 0, 1), 12)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)
