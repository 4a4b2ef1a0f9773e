"""What is lost by modelling only some of the designs, against the exact model of all of them.

python -m benchmarks.approximation [RESULTS]

The exact model takes 8·RESULTS² bytes several times over, so the default is 10,000.
"""

import sys
import time
from unittest.mock import patch

import numpy as np

import askew
from askew.gp import tracker
from askew.surrogate import model
from benchmarks.speed_cases import surface

UNSEEN, BATCH = 5_000, 50


def main(results=10_000):
    rng = np.random.default_rng(0)
    x = rng.random((results + UNSEEN, 8))
    # The ripple is too fine for the kept designs to pin down, so that there is something to lose.
    values = surface(x, rng) + 0.5 * np.sin(9 * x[:, :4].sum(axis=1))
    pool, unseen = askew.Pool(x), np.arange(results, len(x))
    for kept in (model.MOST_DESIGNS, results):
        study, start = askew.Study(pool), time.process_time()
        for row in range(results):
            study.add(row, values[row])
        with (
            patch.object(model, "MOST_DESIGNS", kept),
            # Or the exact model would be solved afresh for each pick of the batch.
            patch.object(tracker, "_MOST_CACHED_CELLS", 10**9),
        ):
            batch = values[[trial.row for trial in study.ask_batch(BATCH)]].mean()
            seconds, errors = (
                time.process_time() - start,
                study.predict(unseen).mean - values[unseen],
            )
        top = np.sort(values[unseen])[-BATCH:].mean()
        print(
            f"{kept:,} of {results:,} designs: {seconds:.1f} s, "
            f"prediction error {np.sqrt(np.mean(errors**2)) / values.std():.3f} sd, "
            f"batch {(top - batch) / values.std():.3f} sd short of the best possible"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
