"""How each sampler fares where the best designs lie beside a region in which every trial fails.

python benchmarks/optuna_failures.py
"""

import numpy as np
import optuna
from optuna_samplers import SAMPLERS, make_sampler

TRIALS = 50
SEEDS = 5


def objective(trial):
    """0 at best, at the very edge of the failing region."""
    x, y = trial.suggest_float("x", 0, 1), trial.suggest_float("y", 0, 1)
    if x > 0.8:
        raise MemoryError
    return 0.8 - x + (y - 0.5) ** 2


def main():
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    for name in SAMPLERS:
        failed, best = [], []
        for seed in range(SEEDS):
            study = optuna.create_study(sampler=make_sampler(name, seed))
            study.optimize(objective, n_trials=TRIALS, catch=MemoryError)
            failed += [trial.value is None for trial in study.trials[15:]]
            best.append(study.best_value)
        print(f"{name:6} {np.mean(failed):.0%} fail after the 15th, best {np.median(best):.3f}")


if __name__ == "__main__":
    main()
