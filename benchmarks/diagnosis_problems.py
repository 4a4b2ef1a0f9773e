"""Studies whose truth is known: a smooth function, perhaps a flaw, and noise."""

import numpy as np
import pandas as pd

import askew
from askew.simulate import problem
from askew.simulate.noise import Noise
from askew.surrogate.features import ColumnKinds
from askew.surrogate.hyperparameters import prior_for
from askew.surrogate.kernel import Hyperparameters, SurrogateKernel

# The numbers of numeric columns, and of columns with four labels.
SPACES = {"1": (1, 0), "2": (2, 0), "3": (3, 0), "4": (4, 0), "2+labels": (2, 1)}
FLAWS = ("none", "ripple", "step", "tall step", "offsets", "day")


def prior_gram(pool, rng):
    """The default policy's kernel, with hyperparameters drawn from its own prior."""
    kinds = ColumnKinds.of(pool)
    prior = prior_for(kinds)
    kernel = SurrogateKernel(Hyperparameters(kinds, rng.normal(prior.centre, prior.spread)))
    return kernel.matrix(pool.points, pool.points) + 1e-10 * np.eye(len(pool))


def from_prior(pool, rng):
    return np.linalg.cholesky(prior_gram(pool, rng)) @ rng.normal(size=len(pool))


def ordinary(pool, rng):
    """A bowl, a hill, a slow wave or a saturating rise, placed at random. Labels add a constant."""
    kinds = ColumnKinds.of(pool)
    x = pool.points[:, kinds.numeric]
    offsets = (x - rng.uniform(0.2, 0.8, x.shape[1])) * rng.uniform(0.6, 1.4, x.shape[1])
    along, squared = offsets.sum(axis=1) / np.sqrt(x.shape[1]), (offsets**2).mean(axis=1)
    shapes = -squared, np.exp(-squared / 0.08), np.sin(5 * along), np.tanh(3 * along)
    values = shapes[rng.integers(len(shapes))]
    for j in kinds.labelled:
        values = values + values.std() * rng.normal(0, 0.5, 4)[pool.points[:, j].astype(int)]
    return values


TRUTHS = {"prior": from_prior, "ordinary": ordinary}


def layout(space, rng, designs=70, results=100):
    """Random designs, and the row of each result: every design once, then repeats, shuffled."""
    numbers, labels = SPACES[space]
    frame = pd.DataFrame({f"x{j}": rng.random(designs) for j in range(numbers)})
    for j in range(labels):
        frame[f"c{j}"] = rng.choice(list("abcd"), designs)
    rows = rng.permutation(np.r_[np.arange(designs), rng.choice(designs, results - designs)])
    return askew.Pool(frame, log=[]), rows


def draw(space, truth, flaw, seed, noise=0.1, designs=70, results=100):
    """A pool, and the rows and values of its results. The smooth part has a spread of 1.

    Every flaw is three times the noise: a ripple's amplitude, a step's or a day's whole height,
    the offsets' standard deviation. A tall step is that much to either side.
    """
    rng = np.random.default_rng([seed, list(SPACES).index(space), FLAWS.index(flaw)])
    pool, rows = layout(space, rng, designs, results)
    smooth, x = TRUTHS[truth](pool, rng), pool.points[:, 0]
    above = x[rows] > rng.uniform(0.25, 0.75)
    flaws = {
        "none": 0,
        "ripple": np.sin(2 * np.pi * (rng.uniform(5, 15) * x[rows] + rng.random())),
        "step": above,
        "tall step": 2 * above,
        "offsets": rng.normal(size=designs)[rows],
        "day": np.arange(results) >= rng.uniform(0.3, 0.7) * results,
    }
    values = smooth[rows] / smooth.std() + noise * (3 * flaws[flaw] + rng.normal(size=results))
    return pool, rows, values


def study_of(pool, rows, values, **settings):
    study = askew.Study(pool, **settings)
    for row, value in zip(rows, values, strict=True):
        study.add(int(row), float(value))
    return study


TRAPS = ("two-peaks", "rare-sale", "rare-win", "rare-loss")
PLAYERS = ("ucb", "greedy", "capped")


def play(name, player, seed, rounds=3_000, shift=0.0):
    """A trap, played on each row's own mean. From a random round on, `shift` is added.

    The capped player is greedy on rewards held within ±2, so it all but ignores the rare ones.
    """
    rng = np.random.default_rng([seed, TRAPS.index(name), PLAYERS.index(player)])
    trap = problem(name)
    pool, noise = askew.Pool(trap.actions, log=[]), Noise(trap.noise_distribution, trap.noise)
    counts, sums = np.zeros((2, len(pool)))
    rows, values, change = [], [], rng.uniform(0.3, 0.7) * rounds
    for t in range(rounds):
        means = sums / np.maximum(counts, 1)
        if player == "ucb":
            row = np.argmax(means + np.sqrt(np.log(t + 2) / (counts + 1e-9)))
        else:
            row = rng.integers(len(pool)) if rng.random() < 5 / np.sqrt(t + 1) else means.argmax()
        value = trap.values[row] + noise(rng, row) + shift * (t >= change)
        counts[row] += 1
        sums[row] += min(max(value, -2), 2) if player == "capped" else value
        rows.append(row)
        values.append(value)
    return pool, rows, values
