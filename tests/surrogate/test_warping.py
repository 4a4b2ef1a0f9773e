import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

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
