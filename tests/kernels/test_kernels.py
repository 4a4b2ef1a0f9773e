import json

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.gaussian_process import kernels as sk
from sklearn.metrics import pairwise_distances

from askew.errors import SettingError
from askew.kernels import NTK, Kernel, Linear, Matern, Precomputed, SquaredExponential, Tanimoto
from askew.kernels.spec import from_spec, to_spec

SCALES = [0.3, 0.7, 2.0]
KERNELS = [
    SquaredExponential(0.5),
    SquaredExponential(SCALES),
    *(Matern(nu, SCALES) for nu in (0.5, 0.8, 1, 1.5, 2.5, 7.3)),
    Linear(2.0),
    NTK(1),
    NTK(3),
    Tanimoto(),
    0.5 * Matern(2.5, 0.4) + 0.1 * Linear(),
    SquaredExponential(0.8) * Linear(2.0),
]


def points(count, seed=0):
    return np.random.default_rng(seed).random((count, 3))


@pytest.mark.parametrize(
    ("kernel", "x", "z", "expected"),
    [
        (SquaredExponential(0.5), [0], [0.3], 0.835270),
        (Matern(0.5, 0.5), [0], [0.3], 0.548812),
        (Matern(1, 0.5), [0], [0.3], 0.667631),
        (Matern(1.5, 0.5), [0], [0.3], 0.721330),
        (Matern(2.5, 0.5), [0], [0.3], 0.768993),
        (NTK(1), [1, 0], [0, 1], 0.159155),
        (NTK(1), [1, 0], [0.5, 0.75**0.5], 0.471166),
        (NTK(2), [1, 0], [0.5, 0.75**0.5], 0.450493),
        (Tanimoto(), [1, 1, 0, 1], [1, 0, 1, 1], 0.5),
        (Tanimoto(), [0, 0], [0, 0], 1),
        (NTK(2), [0, 0], [0.6, 0], 0),
    ],
)
def test_known_values(kernel, x, z, expected):
    assert kernel([x], [z])[0, 0] == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (SquaredExponential(SCALES), sk.RBF(SCALES)),
        *((Matern(nu, SCALES), sk.Matern(SCALES, nu=nu)) for nu in (0.5, 0.8, 1.5, 2.5, 7.3)),
        (0.3 * Matern(1.5) + Linear(), 0.3 * sk.Matern(nu=1.5) + sk.DotProduct(0)),
        (Matern(1.5) * Linear(2), sk.Matern(nu=1.5) * sk.DotProduct(0) * 0.25),
    ],
    ids=repr,
)
def test_matches_scikit_learn(ours, theirs):
    assert_allclose(ours(points(20), points(9, 1)), theirs(points(20), points(9, 1)), atol=1e-12)


def test_tanimoto_on_bits_is_the_jaccard_index():
    bits = np.random.default_rng(0).random((12, 40)) < 0.3
    assert_allclose(Tanimoto()(bits), 1 - pairwise_distances(bits, metric="jaccard"), atol=1e-12)


def test_ntk_is_the_gradient_product_of_a_wide_network():
    x, rng = points(4) - 0.5, np.random.default_rng(1)
    before = x @ rng.normal(size=(3, 200_000))
    output, on = rng.normal(size=before.shape[1]), before > 0
    by_outer = (before * on) @ (before * on).T
    by_inner = (x @ x.T) * ((on * output**2) @ on.T)
    assert_allclose(NTK(1)(x), (by_outer + by_inner) / before.shape[1], atol=4e-3)


@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_is_a_covariance_even_on_repeated_points(kernel):
    x = np.vstack([points(30), points(5), points(5) + 1e-12])
    gram = kernel(x)
    assert_allclose(gram, gram.T, atol=1e-12)
    assert_allclose(gram.diagonal(), kernel.diagonal(x), atol=1e-12)
    assert np.linalg.eigvalsh(gram)[0] > -1e-10
    assert kernel.matrix(x, x[:0]).shape == (40, 0)


@pytest.mark.parametrize("kernel", KERNELS, ids=repr)
def test_slopes_match_differences(kernel):
    x, z, weights = points(4), points(3, 1), points(4, 2) - 0.5
    for j, step in enumerate(1e-5 * np.eye(3)):
        rise = ((kernel(x + step, z) - kernel(x - step, z)) * weights).sum(axis=1)
        assert_allclose(kernel.slope(x, z, weights)[:, j], rise / 2e-5, atol=1e-6)
        rise = kernel.diagonal(x + step) - kernel.diagonal(x - step)
        assert_allclose(kernel.diagonal_slope(x)[:, j], rise / 2e-5, atol=1e-6)


def test_a_category_is_as_far_from_one_level_as_from_any_other():
    gram = SquaredExponential([1.0, 0.5], categorical=[1])([[0, 0], [0, 1], [0, 7], [1, 7]])
    assert_allclose(gram[0], np.exp(-0.5 * np.array([0, 4, 4, 5])))


def test_far_from_the_origin_distances_stay_exact():
    kernel, x = Matern(2.5, 0.5), points(10)
    assert_allclose(kernel(x + 1e6), kernel(x), atol=1e-8)


def test_precomputed_looks_rows_up_and_keeps_its_own_copy():
    gram = Matern()(points(5))
    kernel, expected = Precomputed(gram), gram[[3, 3, 0]][:, [4, 1]]
    gram[:] = 0
    kernel.matrix(kernel.actions, kernel.actions)[:] = 0
    assert_allclose(kernel([3, 3, 0], [4, 1]), expected)


def test_a_rounded_matrix_becomes_a_covariance_once_and_for_all():
    rounded = SquaredExponential(0.2)(np.linspace(0, 1, 41)).round(6)
    gram = Precomputed(rounded).gram
    assert np.linalg.eigvalsh(rounded)[0] < -1e-6 and np.linalg.eigvalsh(gram)[0] > -1e-13
    assert_allclose(gram, rounded, atol=1e-5)
    assert_allclose(gram.diagonal(), 1, rtol=1e-12)
    assert_array_equal(Precomputed(gram).gram, gram)


@pytest.mark.parametrize("categorical", [0, [0, 0]], ids=str)
def test_a_categorical_column_counts_once(categorical):
    x = [[0, 0.0], [0, 0.4], [1, 0.0]]
    assert_array_equal(Matern(categorical=categorical)(x), Matern(categorical=[0])(x))


@pytest.mark.parametrize(
    ("build", "named"),
    [
        (lambda: Matern(0), "nu"),
        (lambda: SquaredExponential([1, -1]), "lengthscale"),
        (lambda: SquaredExponential([1, 1])(points(2)), "lengthscale has 2"),
        (lambda: Linear(0), "radius"),
        (lambda: NTK(0), "depth"),
        (lambda: -1 * Linear(), "factor"),
        (lambda: Linear()([[1, np.nan]]), "row 0, column 1"),
        (lambda: Precomputed(np.ones((2, 3))), "square"),
        (lambda: Precomputed([[1, 0.5], [0, 1]]), "symmetric"),
        (lambda: Precomputed([[1, 2], [2, 1]]), "eigenvalue"),
        (lambda: Precomputed(np.eye(2))([2]), "row positions"),
        (lambda: Precomputed(np.eye(2))([0.5]), "row positions"),
        (lambda: from_spec({"kind": "periodic"}), "kind"),
        (lambda: from_spec(["linear"]), "kind"),
        (lambda: from_spec({"kind": "linear"}), "radius"),
        (lambda: from_spec(to_spec(Matern()) | {"categorical": None}), "categorical"),
    ],
)
def test_bad_settings_are_refused_by_name(build, named):
    with pytest.raises(SettingError, match=named):
        build()


@pytest.mark.parametrize("kernel", [*KERNELS, Matern(1.5, [1, 2, 3], [2])], ids=repr)
def test_a_spec_survives_json(kernel):
    assert_array_equal(
        from_spec(json.loads(json.dumps(to_spec(kernel))))(points(6)), kernel(points(6))
    )


def test_a_precomputed_spec_survives_json():
    kernel = Precomputed(Matern()(points(5)))
    assert_array_equal(from_spec(json.loads(json.dumps(to_spec(kernel)))).gram, kernel.gram)


def test_a_subclass_is_never_stored_as_its_parent():
    class Mine(Matern):
        pass

    assert isinstance(Mine(), Kernel)
    with pytest.raises(SettingError, match="Mine cannot be stored"):
        to_spec(Linear() + Mine())


def test_kernels_with_equal_settings_are_equal():
    assert len({Matern(1.5, 0.3) + Linear(), Matern(1.5, 0.3) + Linear()}) == 1
    assert Matern(2.5, 0.3) not in (Matern(1.5, 0.3), Matern(2.5, 0.4), SquaredExponential(0.3))
