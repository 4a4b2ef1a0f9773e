"""What a study fixed at its start, as its surrogates and its planner see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from askew.spaces.space import Space
from askew.surrogate.outcome import Outcome

# Under this name, the way to measure goes with a design's factors.
FIDELITY = "fidelity"


class Tariff(NamedTuple):
    """What a run costs: by its way to measure, among the `fidelities`, and by an `outcome`.

    The `last` way is the one that counts. Inside askew it goes by None, and only the others by
    name.
    """

    fidelities: Mapping[str, float] = {}
    outcome: str | None = None

    @property
    def is_given(self) -> bool:
        """If not, a budget counts runs, and is only a hint."""
        return bool(self.fidelities or self.outcome)

    @property
    def last(self) -> str | None:
        return [None, *self.fidelities][-1]

    @property
    def cheap(self) -> list[str]:
        return list(self.fidelities)[:-1]

    def flat(self, way: str | None = None) -> float:
        """The cost of a run, unless an outcome gives it."""
        return self.fidelities.get(way or self.last or "", 1.0)

    def share_of(self, way: str | None) -> float:
        return self.flat(way) / self.flat()


@dataclass(frozen=True)
class Setup:
    """`name` is the measured outcome to which `outcome`, `sign` and `noise` refer.

    `hidden` names the pool's columns that are outcomes known in advance, and so are no features.
    """

    space: Space
    aim: str = "best"
    repeats: bool = False
    seed: int = 0
    options: Mapping[str, Any] = field(default_factory=dict)
    policy: str = "auto"
    outcomes: Mapping[str, Outcome] = field(default_factory=lambda: {"value": Outcome("max")})
    name: str = "value"
    hidden: tuple[str, ...] = ()
    budget: float | None = None
    tariff: Tariff = field(default_factory=Tariff)

    @property
    def outcome(self) -> Outcome:
        return self.outcomes[self.name]

    @property
    def sign(self) -> float:
        """−1 if less is better."""
        return self.outcome.sign

    @property
    def noise(self) -> float | None:
        return self.outcome.noise

    def about(self, name: str) -> "Setup":
        return self if name == self.name else replace(self, name=name)

    def with_noise(self, noise: float | None) -> "Setup":
        changed = replace(self.outcome, noise=noise)
        return replace(self, outcomes={**self.outcomes, self.name: changed})

    def rng(self, *stream: int) -> np.random.Generator:
        """The same draws in any process."""
        return np.random.default_rng([self.seed, *stream])
