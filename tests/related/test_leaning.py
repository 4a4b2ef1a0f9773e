"""Earlier campaigns are used at once, and only as far as they hold."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import multivariate_normal

import askew
from askew.gp.tracker import Tracker
from askew.kernels import Kernel
from askew.surrogate import consensus, sources, transfer
from tests.related.campaigns import BOX, GRID, earlier, play, taught, truth


def told(study, rows=25):
    for row in np.random.default_rng(1).choice(len(GRID), rows, replace=False):
        study.add(dict(GRID.iloc[row]), truth(GRID.iloc[row]))
    return study


def surrogate_of(study):
    return study._journal.engine().surrogates.fitted().surrogate


@pytest.mark.parametrize("space", [None, BOX], ids=["pool", "box"])
@pytest.mark.parametrize(("goal", "sign"), [("max", 1), ("min", -1)])
def test_the_first_pick_is_good_whatever_the_earlier_scale(space, goal, sign):
    frame = earlier().eval(f"value = {sign} * value")
    first = taught(frame, space=space, goal=goal).ask()
    rescaled = taught(frame.eval("value = value / 1000 + 7"), space=space, goal=goal).ask()
    assert truth(first.params) > 65
    assert truth(first.params) == pytest.approx(truth(rescaled.params), rel=0.001)
    assert "earlier results" in first.reason


def test_earlier_results_are_never_best_nor_tried():
    study = taught(earlier(rows=len(GRID)).eval("value = value + 1000"))
    assert study.trials == []
    with pytest.raises(askew.errors.TrialError):
        study.best()
    tried = play(study, 3)
    assert study.best().params in tried
    assert 65 < study.best().predicted < 80
    assert study.diagnose().results == 3


def test_a_reversed_campaign_is_tested_and_then_used_in_reverse():
    study = taught(earlier("reversed"))
    assert max(map(truth, play(study, 9))) > 70
    assert sum("tests the earlier" in trial.reason for trial in study.trials) == 1
    assert study.diagnose().related[0].standing == "reversed"


def test_what_a_campaign_never_saw_is_not_written_off():
    frame = earlier(rows=200).query("ligand != 'C'")
    assert max(map(truth, play(taught(frame), 12))) > 70


def test_the_diagnosis_tells_the_campaigns_apart():
    study = taught()
    for seed, kind in enumerate(("related", "shuffled", "reversed")):
        study.learn_from(earlier(kind, seed=seed), name=kind)
    assert {each.standing for each in study.diagnose().related} == {"untested"}
    diagnosis = told(study, 40).diagnose()
    related, shuffled, backwards = json.loads(json.dumps(diagnosis.to_dict()))["related"]
    assert (related["standing"], backwards["standing"]) == ("agrees", "reversed")
    assert abs(shuffled["weight"]) < 0.3
    assert related["correlation"] > 0.7 > abs(shuffled["correlation"])
    assert "'related' (60 results) agrees with the new results" in str(diagnosis)


def test_forecasts_gain_from_a_related_campaign_and_lose_little_to_a_shuffled_one():
    values = GRID.apply(truth, axis=1).to_numpy()

    def error(*frames):
        return np.abs(told(taught(*frames), 12).predict().mean - values).mean()

    assert error(earlier()) < 0.7 * error()
    assert error(earlier("shuffled")) < 1.15 * error()
    before = taught(earlier()).predict()
    assert np.corrcoef(before.mean, values)[0, 1] > 0.9
    assert np.mean((before.low <= values) & (values <= before.high)) > 0.85


@pytest.mark.parametrize("space", [None, BOX], ids=["pool", "box"])
def test_a_first_batch_is_varied_and_hedged(space):
    study = taught(earlier(), space=space)
    batch = study.ask_batch(5) + study.ask_batch(3)
    favoured = [trial.params for trial in batch if "earlier" in trial.reason]
    assert len(favoured) == 6
    assert np.mean(list(map(truth, favoured))) > 55
    points = np.array([study.space.encode(params) for params in favoured])
    assert np.sort(np.abs(points[:, None] - points).max(axis=2), axis=1)[:, 1].min() > 0.05


def test_fixed_and_shared_values_are_kept_and_well_chosen():
    batch = taught(earlier()).ask_batch(4, fixed={"ligand": "B"}, shared=["heat"])
    assert {trial.params["ligand"] for trial in batch} == {"B"}
    assert {trial.params["heat"] for trial in batch} in ({70}, {80}, {90})


def test_a_long_run_starts_from_it():
    assert np.mean(list(map(truth, play(taught(earlier(), aim="total"), 8)))) > 55


def test_a_campaign_may_have_only_some_outcomes():
    goal = {"value": "max", "waste": askew.Outcome(at_most=45), "colour": askew.Outcome(near=1)}
    waste = earlier(seed=1).eval("waste = heat / 2 + 10").drop(columns="value")
    study = taught(earlier(), waste, goal=goal)
    first = study.ask()
    assert truth(first.params) > 45
    assert first.params["heat"] <= 70
    play(study, 7, lambda p: {"value": truth(p), "waste": p["heat"] / 2 + 10, "colour": p["hours"]})
    names = {n: [e.name for e in part.related] for n, part in study.diagnose().outcomes.items()}
    assert names == {"value": ["campaign 1"], "waste": ["campaign 2"], "colour": []}


def test_a_price_needs_no_column_and_its_limit_holds():
    pool = askew.Pool(GRID.assign(price=np.where(GRID.ligand == "C", 90, 10)))
    study = taught(earlier(), space=pool, goal={"value": "max", "price": askew.Outcome(at_most=50)})
    assert study.ask().params["ligand"] == "E"


def test_the_consensus_is_a_dense_joint_posterior():
    found = (
        taught(earlier(rows=30), earlier(rows=20, seed=1))
        ._journal.engine()
        .surrogates.fitted()
        .earlier
    )
    x, kernel, (first, second) = BOX.sample(7, 0), found.kernel, found.sources
    points = np.vstack([first.points, second.points, x])
    task = np.repeat([0, 1, 2], [30, 20, 7])
    joint = kernel(points) * np.where(task[:, None] == task, 1, 0.7)
    noise = (found.residual + consensus.NOISE) * np.eye(50)
    weights = np.linalg.solve(joint[:50, :50] + noise, joint[:50, 50:]).T
    view = found.view(x)
    assert_allclose(
        view.contributions @ [1, 0, 0, 1], weights @ np.r_[first.scores, second.reversed_scores]
    )
    assert_allclose(
        found.covariance(view, view), joint[50:, 50:] - weights @ joint[:50, 50:], atol=1e-6
    )


def test_what_a_cheap_result_would_resolve_is_what_a_dense_posterior_loses_by_it():
    study = askew.Study(BOX, fidelities={"quick": 0.1, "full": 1})
    for params in GRID.sample(25, random_state=0).to_dict("records"):
        study.add(params, truth(params), fidelity="quick")
    found, x = study._journal.engine().surrogates.fitted().earlier, BOX.sample(7, 0)
    joint = found.kernel(np.vstack([found.points, x]))
    known = joint[:25, :25] + (found.residual + consensus.NOISE) * np.eye(25)
    before = np.diag(joint[25:, 25:] - joint[25:, :25] @ np.linalg.solve(known, joint[:25, 25:]))
    before = before + found.residual
    assert_allclose(found.variance(found.view(x)), before, rtol=1e-6)
    assert_allclose(found.resolved(x)[0], before**2 / (before + 0.02), rtol=0.03)
    (way,), own = found.sources, found.view(found.sources[0].points)
    assert_allclose(own.contributions[:, 0], way.scores, atol=0.03)
    assert found.variance(own).max() < 0.01


def test_a_worthless_way_gains_no_tie_from_designs_that_had_to_pass_it():
    rng, keys = np.random.default_rng(0), np.arange(4_000)
    junk, good = rng.normal(size=(2, 4_000))
    dear, run = 0.9 * good + rng.normal(0, 0.436, 4_000), (junk > 1) & (good > 1) | (keys < 60)
    found = sources._correlations([(keys, junk), (keys, good), (keys[run], dear[run])])
    assert np.corrcoef(junk[run], dear[run])[0, 1] > 0.35
    assert found[2, 1] > 0.8 and abs(found[2, 0]) < 0.25


def test_the_evidence_is_a_normal_density():
    rng = np.random.default_rng(0)
    root, means, values, noise = rng.normal(size=(4, 4)), *rng.random((3, 4))
    found = transfer._evidence(root @ root.T, means[None], values, noise)[0]
    dense = [
        multivariate_normal.logpdf(values, a**0.5 * means, a * root @ root.T + np.diag(noise))
        for a in np.exp(transfer._LOG_SCALES)
    ]
    assert_allclose(found - found[0], np.array(dense) - dense[0], atol=1e-7)


def test_slopes_diagonal_and_tracker_agree_with_the_plain_matrix():
    posterior = surrogate_of(told(taught(earlier(), earlier(seed=1), space=BOX), 8)).posterior
    kernel, z, x = (
        posterior.kernel,
        posterior.points,
        BOX.sample(5, 0) * [1, 0.9, 0.9] + [0, 0.05, 0.05],
    )
    weights = np.random.default_rng(0).normal(size=(5, 8))
    assert_allclose(kernel.diagonal(x), kernel(x).diagonal(), atol=1e-6)
    differences = Kernel.slope(kernel, x, z, weights)[:, 1:]
    assert_allclose(kernel.slope(x, z, weights)[:, 1:], differences, atol=1e-4)
    slopes, step = posterior.predict_with_slopes(x)[1], np.array([0, 1e-5, 0])
    rise = np.subtract(posterior.predict(x + step), posterior.predict(x - step)) / 2e-5
    assert_allclose(np.array(slopes)[:, :, 1], rise, atol=1e-4)

    gains = kernel(x, z) @ np.linalg.inv(kernel(z) + np.diag(1 / posterior.counts))
    dense = kernel.prior_mean(x) + gains @ (posterior.means - kernel.prior_mean(z))
    counts = np.r_[np.zeros(5), posterior.counts]
    tracker = Tracker(
        kernel, 1.0, np.vstack([x, z]), counts, counts * np.r_[counts[:5], posterior.means]
    )
    assert_allclose([posterior.predict(x).mean, tracker.mean[:5]], [dense, dense], atol=1e-5)
