"""A departure from the model, in the user's units and words."""

from dataclasses import dataclass

import numpy as np

from askew.arrays import Floats
from askew.diagnosis.patterns import Departure, Kind
from askew.diagnosis.snapshot import Sample, Snapshot
from askew.spaces.columns import Numeric
from askew.wording import figure

_TWINS_APART = 5.0
_AFTER_DRIFT = (
    "Repeat an early design to confirm it. Then add the day or batch as a column, or correct or "
    "withdraw the results that were affected."
)
_NEXT_STEPS = {
    "step": "Run designs on both sides of the step, and do not rely on forecasts close to it.",
    "ripple": "Trust results over forecasts at that scale, and try settings close to the best.",
    "offsets": "Trust a design's own results over its forecast, and if you can think of "
    "something that the columns leave out, add it.",
    "class": "Its bands, and any guarantee that assumed a smaller error, do not hold. Try a "
    "rougher kernel or a larger `norm_bound`, or use auto.",
    "shift": _AFTER_DRIFT,
    "trend": _AFTER_DRIFT,
}


@dataclass(frozen=True)
class Finding:
    """`size` is a step's or a shift's height, a trend's whole rise, a ripple's amplitude, the
    standard deviation of the offsets, or a class's error. `at` is a step's place in `column`.
    `trials` hold the first and last result of a shift, designs with equal features and unequal
    results, or those that a class fits worst.
    """

    kind: Kind
    text: str
    size: float
    column: str | None = None
    at: float | None = None
    trials: tuple[int, ...] = ()

    @property
    def in_time(self) -> bool:
        return self.kind in ("shift", "trend")

    @property
    def next_step(self) -> str:
        return _NEXT_STEPS[self.kind]


def describe(departure: Departure, snapshot: Snapshot, sample: Sample) -> Finding:
    candidate, size = departure.candidate, departure.size * sample.unit
    if candidate.kind == "offsets":
        return _offsets(size, snapshot, sample)
    if candidate.kind != "ripple":
        size *= snapshot.setup.sign
    if candidate.column < 0:
        return _drift(departure, size, snapshot)
    column = snapshot.setup.space.columns[candidate.column]
    assert isinstance(column, Numeric)
    if candidate.kind == "ripple":
        text = (
            f"Results ripple by about ±{figure(size, 2)} along {column.name}, some "
            f"{candidate.at:.0f} times across its range."
        )
        return Finding("ripple", text, size, column.name)
    values = sample.points[:, candidate.column]
    below, above = values[values < candidate.at].max(), values[values > candidate.at].min()
    text = (
        f"Results {'jump' if size > 0 else 'drop'} by about {figure(abs(size), 2)} as "
        f"{column.name} passes from {_apart(column.unscale(np.array([below, above])))}."
    )
    return Finding("step", text, size, column.name, float(column.unscale(candidate.at)))


def _apart(pair: Floats) -> str:
    digits = next((n for n in range(4, 17) if figure(pair[0], n) != figure(pair[1], n)), 17)
    return " to ".join(figure(value, digits) for value in pair)


def _drift(departure: Departure, size: float, snapshot: Snapshot) -> Finding:
    candidate, readings = departure.candidate, snapshot.readings
    amount = f"about {figure(abs(size), 2)} {'higher' if size > 0 else 'lower'}"
    ordered = readings.only(np.argsort(readings.times, kind="stable"))
    if candidate.kind == "trend":
        text = f"Results drift steadily: the last are {amount} than the first, for like designs."
        return Finding("trend", text + snapshot.caveat, size)
    inside = (ordered.times > candidate.at) & (ordered.times < candidate.until)
    ends = tuple(ordered.trials[inside][[0, -1]].tolist())
    first, last = (snapshot.when(id) if snapshot.when else snapshot.where([id]) for id in ends)
    if inside[-1]:
        text = f"From {first} on, results are {amount} than before, for like designs."
    else:
        period = f"For {first}" if first == last else f"From {first} to {last}"
        text = f"{period}, results are {amount} than the rest, for like designs."
    return Finding("shift", text + snapshot.caveat, size, trials=ends)


def _offsets(size: float, snapshot: Snapshot, sample: Sample) -> Finding:
    text = (
        f"Designs differ by about ±{figure(size, 2)} in ways that the columns do not explain. "
        "That is model error, not noise: repeats of one design agree more closely."
    )
    if twins := _twins(sample):
        text += f" The designs of {snapshot.where(twins)} look the same to the model, yet differ."
    return Finding("offsets", text, size, trials=tuple(twins))


def _twins(sample: Sample) -> list[int]:
    """The pair with equal features whose results disagree most, if that is clearly not noise."""
    equal = sample.process.distances(sample.points, sample.points) < 1e-9
    errors = np.sqrt(1 / sample.counts + 1 / sample.counts[:, None])
    apart = equal * np.abs(sample.means - sample.means[:, None]) / errors
    if apart.max() < _TWINS_APART * max(sample.noise.estimate or 0.0, sample.least_noise):
        return []
    return sample.trials_of(sample.designs[[*np.unravel_index(apart.argmax(), apart.shape)]])
