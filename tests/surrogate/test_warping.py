import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from askew.surrogate.outliers import cap_outliers
from askew.surrogate.warps import OutputWarp

samples = st.lists(st.integers(-1000, 1000), min_size=2, max_size=40).filter(
    lambda values: len(set(values)) > 1
)


@given(samples, st.sampled_from([1e-200, 1e-12, 1.0, 1e12, 1e200]))
def test_the_warp_keeps_order_standardises_inverts_and_ignores_units(values, unit):
    plain = np.sort(values).astype(float)
    warp = OutputWarp.of(plain * unit)
    warped = warp(plain * unit)
    assert (np.diff(warped) >= 0).all()
    assert_allclose([warped.mean(), warped.std()], [0, 1], atol=1e-9)
    assert_allclose(warp.inverse(warped) / unit, plain, atol=1e-4)
    assert_allclose(warped, OutputWarp.of(plain)(plain), atol=1e-9)


def wild_among(values, designs=None):
    designs = np.arange(len(values)) if designs is None else np.array(designs)
    return np.flatnonzero(cap_outliers(np.array(values, float), designs).outliers).tolist()


def test_wild_readings_are_found_at_both_ends_at_once():
    assert wild_among([-1e50, *range(30), 2750, 9000]) == [0, 31, 32]


def test_the_first_hit_among_equal_values_is_not_wild():
    assert wild_among([0] * 20 + [5]) == []


def test_a_replicated_hit_vouches_for_its_size_but_not_for_any_size():
    ordinary, designs = np.linspace(0, 1, 80).tolist(), [*range(80), 80, 80, 81, 82]
    assert wild_among([*ordinary, 30, 29, 35, 3000], designs) == [83]


@pytest.mark.parametrize("size", [5, 10, 40, 200])
def test_normal_readings_are_rarely_called_wild(size):
    rng = np.random.default_rng(size)
    assert np.mean([bool(wild_among(rng.normal(size=size))) for _ in range(400)]) < 0.03
