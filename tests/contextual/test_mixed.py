"""The mixed model's sums, against the Gaussian process that it is, written out in full."""

import numpy as np
import pytest

from askew.contextual.models.mixed import ActionSums, MixedPosterior, Variances
from askew.contextual.models.sparse import OWN, Moments

FIXED, WIDTH = 1, 4


def rows_of(rng, count, actions=12):
    features = np.c_[np.ones(count), rng.normal(size=(count, WIDTH))]
    return features, rng.integers(actions, size=count).astype(float)


def posterior_of(whitener, features, codes, rewards, weights, start):
    moments = Moments.of(features[:, 1:] @ whitener.T, rewards, weights)
    sums = ActionSums.of(codes, features * weights[:, None], rewards * weights)
    posterior = MixedPosterior(whitener, FIXED, moments, sums, start)
    posterior.solve()
    return posterior


def dense(whitener, prior, seen, rewards, weights, asked):
    shrunk = np.r_[[1 + prior.signal] * FIXED, [prior.signal] * (WIDTH - FIXED)]

    def kernel(a, b):
        shared = (a[0][:, 1:] @ whitener.T * shrunk) @ (b[0][:, 1:] @ whitener.T).T
        return OWN[-1] + shared + prior.own * (a[1][:, None] == b[1])

    gain = np.linalg.solve(kernel(seen, seen) + np.diag(1 / weights), kernel(seen, asked))
    return rewards @ gain, np.diag(kernel(asked, asked) - kernel(asked, seen) @ gain)


@pytest.mark.parametrize("seed", range(5))
def test_it_is_the_exact_posterior_after_rewards_a_correction_and_forgetting(seed):
    rng = np.random.default_rng(seed)
    whitener = np.tril(rng.normal(size=(WIDTH, WIDTH))) + 2 * np.eye(WIDTH)
    (features, codes), weights = rows_of(rng, 80), rng.uniform(0.3, 2, 80)
    rewards = features[:, 1] + np.sin(codes) + rng.normal(size=80)
    first = features[:30], codes[:30], rewards[:30], weights[:30]
    posterior = posterior_of(whitener, *first, Variances())
    for i in range(30, 80):
        posterior.observe(features[i], codes[i], rewards[i], weights[i])
    posterior.revise(features[7], codes[7], rewards[7], 9.0, weights[7])
    rewards[7] = 9.0
    posterior.discount(0.6)

    asked = rows_of(rng, 20, actions=16)  # some of which have had no reward
    rows = posterior.sums.rows(asked[1])
    means, variances = dense(
        whitener, posterior.prior, (features, codes), rewards, 0.6 * weights, asked
    )
    ours = asked[0] @ posterior.coefficients + posterior.effects(rows)[0]
    assert ours == pytest.approx(means, abs=1e-7)
    assert posterior.variances(asked[0], rows) == pytest.approx(variances, abs=1e-7)


@pytest.mark.parametrize("own", [0.1, 4.0])
def test_it_finds_how_much_actions_differ(own):
    rng = np.random.default_rng(0)
    features, codes = rows_of(rng, 6_000, actions=300)
    effects = rng.normal(scale=own**0.5, size=300)
    rewards = 3 * (features[:, 2] + effects[codes.astype(int)] + rng.normal(size=len(codes)))
    posterior = posterior_of(
        np.eye(WIDTH), features, codes, rewards, np.ones(len(codes)), Variances()
    )
    for _ in range(20):
        posterior.solve()
    assert posterior.prior.own == pytest.approx(own, rel=0.25)
    assert posterior.noise == pytest.approx(9, rel=0.1)
