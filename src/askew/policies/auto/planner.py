"""The default policy."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import ndtri

from askew.arrays import Floats, Ints, argmax
from askew.errors import ExhaustedError
from askew.gp.posterior import Posterior
from askew.gp.warp import Warp, squash_bad_half
from askew.kernels import Matern
from askew.policies.planner import Guarantee, Plan, Planner, Proposal
from askew.spaces.pool import Pool

_BAND = 1.5
_START = 5


class _Bound:
    def __init__(self, posterior: Posterior) -> None:
        self.posterior = posterior

    def values(self, points: Floats) -> Floats:
        belief = self.posterior.predict(points)
        return belief.mean + _BAND * belief.std

    def values_and_slopes(self, points: Floats) -> tuple[Floats, Floats]:
        belief, slopes = self.posterior.predict_with_slopes(points)
        return belief.mean + _BAND * belief.std, slopes.mean + _BAND * slopes.std


class Auto(Planner):
    def guarantee(self) -> Guarantee:
        return Guarantee(False, "The auto policy fits its model, so no theorem covers it.")

    def fitted(self) -> tuple[Posterior, Warp]:
        runs, space = self.history.results, self.setup.space
        d = len(space.columns)
        x = np.array([run.design.point for run in runs]).reshape(-1, d)
        known = [run.reward for run in runs if run.reward is not None] or [0.0]
        y = np.array([min(known) if run.reward is None else run.reward for run in runs])
        warp = squash_bad_half(y if len(y) else np.zeros(1))
        centre = np.log(np.r_[np.full(d, 0.4 * np.sqrt(d)), 0.03])

        def posterior(theta: Floats) -> Posterior:
            kernel = Matern(1.5, np.exp(theta[:d]), space.categorical_positions)
            return Posterior(kernel, np.exp(theta[d]), x, warp(y), np.ones(len(y)))

        def loss(theta: Floats) -> float:
            p = posterior(theta)
            misfit = p.means @ p.coefficients + len(y) * theta[d] + ((theta - centre) ** 2).sum()
            return float(misfit / 2 + p.information_gain)

        if len(y) < _START:
            return posterior(centre), warp
        bounds = [(c - 5, c + 5) for c in centre]
        return posterior(minimize(loss, centre, bounds=bounds, options={"maxiter": 3}).x), warp

    def plan(self, count: int, available: Ints | None) -> Plan:
        space, history = self.setup.space, self.history
        rng = self.setup.rng(history.trials)
        fitted, warp = self.fitted()
        busy = [run.design for run in history.pending.values()]
        done = [] if self.setup.repeats else [run.design for run in history.results]
        proposals: list[Proposal] = []
        while len(proposals) < count:
            extra = np.array([design.point for design in busy]).reshape(-1, len(space.columns))
            means = np.r_[fitted.means, fitted.predict(extra).mean]
            points = np.vstack([fitted.points, extra])
            score = _Bound(Posterior(fitted.kernel, fitted.ridge, points, means, 1 + 0 * means))
            taken = {design.identity for design in done + busy * (not self.setup.repeats)}
            if isinstance(space, Pool):
                rows = np.arange(len(space)) if available is None else available
                rows = rows[space.offered[rows]]
                rows = rng.permutation(np.setdiff1d(rows, [i for i in taken if isinstance(i, int)]))
                if not len(rows):
                    break
                design = space.design(int(rows[argmax(score.values(space.points[rows]))]))
            else:
                from askew.policies.search import maximise

                near = fitted.points[np.argsort(-fitted.means)[:5]]
                if (design := maximise(space, score, rng, near, taken)) is None:
                    break
            busy.append(design)
            if len(history.results) < 2:
                proposals.append(Proposal(design, "spreads the first runs out"))
                continue
            mean, std = fitted.predict(design.point[None])
            band = mean + np.array([0, -1, 1]) * ndtri(0.95) * np.sqrt(std**2 + fitted.ridge)
            predicted, *ends = (self.setup.sign * warp.inverse(band)).tolist()
            proposals.append(Proposal(design, "could be the best", predicted, *sorted(ends)))
        if not proposals:
            raise ExhaustedError("Every candidate is measured or pending. Add some, or repeat.")
        short = f"Only {len(proposals)} of the {count} asked for are left untried."
        return Plan(proposals, warnings=(short,) * (len(proposals) < count))
