"""What a report draws of one outcome: its progress, and its response to the leading factors."""

from functools import cached_property
from itertools import product
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd

from askew.arrays import Floats
from askew.diagnosis.diagnosis import analysis_of
from askew.diagnosis.effects import varied
from askew.gp.threads import one_blas_thread
from askew.sheets.goals import in_spec
from askew.sheets.review import Review
from askew.sheets.ways import dear_trials
from askew.spaces.box import Box
from askew.spaces.columns import Categorical, Numeric
from askew.study.ledger import Trial
from askew.study.recommendation import Recommendation
from askew.surrogate.forecasts import Forecast


class Sweep(NamedTuple):
    """A factor's `settings`, its value in each reading, and the one in the best design."""

    name: str
    scale: Literal["linear", "log", "levels"]
    settings: list[Any]
    seen: list[Any]
    best: Any


class Response(NamedTuple):
    """Forecasts over one or two factors, with the others as in the best design that uses them."""

    sweeps: list[Sweep]
    forecast: Forecast


class Progress(NamedTuple):
    """The round of each reading, from 1, and the best reading in spec after each round."""

    rounds: Floats
    values: Floats
    best: Floats


class Responses:
    """`values` are the readings of the review's outcome, less any suspects."""

    def __init__(self, review: Review) -> None:
        self.review, self._found = review, analysis_of(review.diagnosis)
        self._setup, self._readings = self._found.snapshot.setup, self._found.trusted
        self.values: Floats = self._setup.sign * self._readings.values
        trials = review.study.trials
        self._trials = [trials[id] for id in self._readings.trials]

    @cached_property
    def factors(self) -> list[str]:
        """Those with a finding, and then those that matter most."""
        found, kinds = self._found, self._setup.space.kinds
        names = [*(each.column for each in found.findings if each.column), *found.relevance]
        return [name for name in dict.fromkeys(names) if kinds[name] != "smiles"]

    def top_using(self, *names: str) -> Recommendation | Trial | None:
        """The best design or, if there is none or it lacks one of these, the top reading's."""
        order = np.argsort(-self._readings.values, kind="stable")
        ranked: list[Recommendation | Trial] = [self.review.best] if self.review.best else []
        ranked += (self._trials[i] for i in order)
        return next((t for t in ranked if None not in map((t.values | t.params).get, names)), None)

    def to(self, *names: str) -> Response:
        space, best = self._setup.space, self.top_using()
        assert best is not None
        top = self.top_using(*names) or best
        anchor = self.review.study.locate(top.params if top.row is None else top.row)
        positions, sweeps = list(map(space.names.index, names)), []
        with one_blas_thread():
            settings, forecast = varied(self._found.snapshot.fitted, anchor.point, positions)
        for name, position, grid in zip(names, positions, settings, strict=True):
            column = space.columns[position]
            scale: Any = ("linear", "log")[column.log] if isinstance(column, Numeric) else "levels"
            seen = [(trial.values | trial.params).get(name) for trial in self._trials]
            sweeps.append(Sweep(name, scale, grid, seen, (best.values | best.params).get(name)))
        return Response(sweeps, forecast)

    def progress(self) -> Progress | None:
        """None unless the outcome is to be made large or small, and the rounds are known."""
        outcomes, sign = self._setup.outcomes, self._setup.sign
        if self._setup.outcome.goal is None or len(set(self._readings.times)) < 2:
            return None
        rounds = pd.factorize(self._readings.times, sort=True)[0]
        every = pd.DataFrame([trial.values for trial in self._trials], columns=list(outcomes))
        meets = in_spec(outcomes, {name: every[name].to_numpy(float) for name in outcomes})
        counted = pd.Series(np.where(meets, self._readings.values, np.nan))
        best = counted.groupby(rounds).max().ffill().cummax().to_numpy()
        return Progress(rounds + 1.0, self.values, sign * best)


class Region(NamedTuple):
    """The chance of being in spec at `places` in two numbers, with the window's ends in each."""

    sweeps: list[Sweep]
    places: Floats
    chances: Floats
    ends: list[tuple[float, float]]


def region(review: Review) -> Region | None:
    """Over the two that matter most to the limits. The rest stay near the best design."""
    study, best, space = review.study, review.best, review.study.space
    limited = [part for name, part in review.parts.items() if study.outcomes[name].is_limited]
    if not limited or best is None or (window := review.window) is None:
        return None
    shares = pd.DataFrame([part.diagnosis.relevance for part in limited]).sum()
    numbers = (n for n in window if space.kinds[n] == "numeric" and n not in review.fixed)
    names = sorted(numbers, key=lambda name: -shares.get(name, 0.0))[:2]
    if len(names) < 2 or not limited[0].diagnosis.relevance:
        return None
    sweeps = Responses(limited[0]).to(*names).sweeps
    known = {name: value for name, value in best.values.items() if name in space.names}
    grid = product(*(sweep.settings for sweep in sweeps))
    designs = [known | best.params | dict(zip(names, pair, strict=True)) for pair in grid]
    if isinstance(space, Box) and space.constraints:
        points = np.array([space.encode(params) for params in designs])
        held = np.tile(np.isin(space.names, names), (len(points), 1))
        designs = [design.params for design in space.designs_at(space.snap(points, held=held))]
    places = np.array([[params.get(name) for name in names] for params in designs], float)
    if not len(designs) or not (used := ~np.isnan(places).any(axis=1)).any():
        return None
    chances = study.predict(designs).chance
    return Region(sweeps, places[used], chances[used], [window[name] for name in names])


def never_tried(review: Review) -> dict[str, list[Any]]:
    """For each column of labels, its levels that no finished run has had."""
    space, kinds, found = review.study.space, review.study.space.kinds, {}
    runs = [t.params for t in dear_trials(review.study) if t.state in ("complete", "failed")]
    for column in space.columns:
        if isinstance(column, Categorical) and kinds[column.name] != "smiles":
            tried = {params.get(column.name) for params in runs}
            if levels := [level for level in column.levels if level not in tried]:
                found[column.name] = levels
    return found
