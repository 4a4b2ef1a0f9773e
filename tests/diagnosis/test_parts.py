import copy
import json

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import approx_fprime
from scipy.stats import multivariate_normal, spearmanr

import askew
from askew.bounds import certify
from askew.diagnosis.diagnosis import analysis_of
from askew.diagnosis.patterns import Scanner, families
from askew.diagnosis.smooth import Smooth
from tests.diagnosis.studies import NOISE, hill, offsets, runs, step, told


@pytest.fixture(scope="module")
def sample():
    pool, rows, values = runs(step, designs=25, repeats=10)
    labels = np.resize(list("abc"), len(pool))
    return analysis_of(
        told(askew.Pool(pool.frame.assign(label=labels)), rows, values).diagnose()
    ).sample


@pytest.mark.parametrize("rough", [True, False])
@pytest.mark.parametrize("loose", [True, False])
def test_the_gradient_matches_finite_differences(sample, rough, loose):
    smooth, values = Smooth(sample), sample.readings.values
    at = smooth.start + np.random.default_rng(0).normal(0, 0.3, len(smooth.start))
    slope = approx_fprime(at, lambda p: -smooth.at(values, rough, loose, p).score, 1e-6)
    found = smooth._evaluate(smooth._gather(values), rough, loose, at)[1]
    np.testing.assert_allclose(found, slope, rtol=1e-3, atol=1e-3)


def test_each_scan_is_the_bayes_factor_of_the_readings_one_by_one(sample):
    smooth, values, designs = Smooth(sample), sample.readings.values, sample.readings.designs
    fit = smooth.at(values, True, True, smooth.start)
    between = np.linalg.inv(fit.precision) - np.diag(fit.noise / sample.counts)
    covariance = between[np.ix_(designs, designs)] + fit.noise * np.eye(len(values))
    alone, small = multivariate_normal.logpdf(values, cov=covariance), 9 * (fit.noise + fit.offsets)
    kinds = []
    for family in families(sample):
        terms = family.terms if family.in_time else family.terms[:, :, designs]
        ratios = [
            [
                multivariate_normal.logpdf(values, cov=covariance + size * term.T @ term) - alone
                for term in terms.transpose(1, 0, 2)
            ]
            for size in (small, max(1, 4 * small))
        ]
        expected = np.log(np.average(np.exp(ratios).mean(axis=0), weights=family.weights))
        assert Scanner(family, sample, values).scan(fit).evidence == pytest.approx(expected, 1e-6)
        kinds.append(family.kind)
    assert kinds == ["step", "ripple", "shift"]


@pytest.mark.parametrize("seed", range(2))
def test_the_bound_is_below_the_true_epsilon_of_its_class(seed):
    hidden = np.random.default_rng(seed).choice([-0.4, 0.4], 190)
    pool, rows, values = runs(lambda x, rows, rng: hidden[rows], seed, 150, 200, noise=0.02)
    found = told(pool, rows, values).diagnose()
    sample, misfit = analysis_of(found).sample, analysis_of(found).misfit
    bound, points = found.certificate, sample.points
    gram = sample.fit(misfit.smooth_part, misfit.offsets)[0].kernel.matrix(points, points)
    run = pd.unique(rows)
    truth = hill(pool.frame.to_numpy()[run]) + hidden[run] - bound.centre
    epsilon = certify(gram / gram.diagonal().mean(), truth, 0.0, bound.norm_bound).epsilon
    assert epsilon / 2 < found.epsilon_lower <= epsilon
    assert "Matérn" in bound.kernel and bound.trials


def test_skill_is_what_it_says():
    found = told(*runs(repeats=0, designs=30)).diagnose()
    _, values, predicted, low, high = analysis_of(found).left_out
    others = (values.sum() - values) / 29
    assert found.skill == pytest.approx(
        1 - np.sum((values - predicted) ** 2) / np.sum((values - others) ** 2)
    )
    assert found.ranking == pytest.approx(spearmanr(values, predicted).statistic)
    assert found.coverage == pytest.approx(np.mean((low <= values) & (values <= high)))


@pytest.mark.parametrize(("scale", "goal"), [(1e-12, "max"), (1e12, "max"), (-1, "min")])
def test_sizes_are_in_the_users_units(scale, goal):
    pool, rows, values = runs(step, designs=40, repeats=40, noise=0.02)
    plain = told(pool, rows, values).diagnose()
    scaled = told(pool, rows, values * scale, goal=goal).diagnose()
    for name in ("noise", "model_error", "error", "epsilon_lower"):
        assert getattr(scaled, name) / abs(scale) == pytest.approx(getattr(plain, name), 0.02)
    assert scaled.findings[0].size / scale == pytest.approx(plain.findings[0].size, 0.02)
    assert scaled.certificate.centre / scale == pytest.approx(plain.certificate.centre)


@pytest.mark.parametrize("wrong", [lambda v: 100 * v, lambda v: -1e50])
def test_a_gross_reading_is_suspect_and_leaves_the_verdict_alone(wrong):
    pool, rows, values = runs(repeats=0, noise=0.03)
    values[slip := np.argsort(values)[-10]] = wrong(np.sort(values)[-10])
    found = told(pool, rows, values, noise=0.03).diagnose()
    assert found.outliers == [slip] and found.status == "not refuted" and found.skill > 0.8
    assert f"trial {slip}" in str(found) and "Correct it, or confirm it" in str(found)


def test_a_hit_that_replicates_is_believed():
    pool, rows, values = runs(repeats=0)
    study = told(pool, [*rows, 70], [*values, 30])
    assert study.diagnose().outliers == [60]
    study.add(70, 29)
    assert study.diagnose().outliers == []


def test_the_odd_one_of_two_replicates_is_suspect():
    pool, rows, values = runs(noise=0.03)
    lone = np.bincount(rows)[rows] == 1
    best = np.flatnonzero(lone)[values[lone].argmax()]
    found = told(pool, [*rows, rows[best]], [*values, values[best] - 1]).diagnose()
    assert found.outliers == [len(rows)] and found.noise < 0.05


def test_the_chance_of_better_follows_what_is_left():
    x = np.linspace(0, 1, 41)
    pool, values = askew.Pool(pd.DataFrame({"x": x})), -((x - 0.5) ** 2)

    def chance(rows):
        rows = np.random.default_rng(0).permutation(rows)
        return told(pool, rows, values[rows]).diagnose().chance_of_better

    assert chance(np.r_[0:14, 27:41]) > 0.7
    assert chance(np.r_[2:39]) < 0.1
    assert chance(np.r_[0:41]) is None


def test_diagnosing_changes_nothing_and_is_a_snapshot():
    study = told(*runs(offsets, designs=20, repeats=8))
    twin, before = copy.deepcopy(study), study.diagnose().to_dict()
    late = study.diagnose()
    for each in (study, twin):
        each.tell(each.ask(), 5.0)
        each.correct(0, -1.0)
        str(study.diagnose())
    assert study.ask_batch(3) == twin.ask_batch(3)
    assert late.to_dict() == before != study.diagnose().to_dict()
    assert study.diagnose() == twin.diagnose()


def test_suspects_cost_no_further_fit():
    found = told(*runs()).diagnose()
    assert found.outliers == [] and not {"sample", "_forecasts"} & set(vars(analysis_of(found)))


def test_a_box_with_failures_and_a_withdrawn_level():
    factors = {"x": askew.Real(0.01, 1, log=True), "c": askew.Choice(["a", "b", "c"])}
    study, rng = askew.Study(askew.Box(factors)), np.random.default_rng(0)
    for trial in study.ask_batch(30):
        x = trial.params["x"]
        study.fail(trial) if x > 0.7 else study.tell(trial, np.log(x) + NOISE * rng.normal())
    study.change_space(askew.Box(factors | {"c": askew.Choice(["a", "b"])}))
    found = study.diagnose()
    assert found.status == "not refuted" and next(iter(found.relevance)) == "x"
    assert 0 <= found.chance_of_better <= 1
    json.dumps(found.to_dict(), allow_nan=False)


def test_a_large_study_is_judged_on_a_sample():
    found = told(*runs(step, designs=700, repeats=700)).diagnose()
    assert len(analysis_of(found).sample.means) == 300 and found.results == 1400
    assert found.findings[0].at == pytest.approx(0.6, abs=0.02)


def test_mirror_image_molecules_that_differ_are_model_error(skip_outside_ci):
    try:
        import rdkit  # noqa: F401
    except ImportError:
        skip_outside_ci("RDKit is not installed")
    smiles = ["C[C@H](N)C(=O)O", "C[C@@H](N)C(=O)O", "CCO", "c1ccccc1"]
    pool = askew.Pool(pd.DataFrame({"smiles": smiles}), smiles="smiles")
    found = told(pool, [0, 0, 1, 1, 2], [2.0, 2.1, 9.0, 9.1, 5.0]).diagnose()
    assert found.status == "misfit" and found.findings[0].trials == (0, 2)
