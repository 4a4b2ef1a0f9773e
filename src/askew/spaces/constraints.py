"""A linear constraint on a box's factors."""

from collections.abc import Mapping
from dataclasses import dataclass

from askew import checks
from askew.errors import SpaceError

RELATIONS = {
    "<=": "<=",
    ">=": ">=",
    "==": "==",
    "<": "<",
    ">": ">",
    "=": "==",
    "≤": "<=",
    "≥": ">=",
}
# Beyond this or its inverse, scaling a constraint to the box could overflow.
_LARGEST = 1e50


@dataclass(frozen=True)
class Constraint:
    """Σ coefficient·factor, held to a bound: `Constraint({"a": 1, "b": 2}, "<=", 10)`.

    The relation is one of <=, >=, ==, < and >. Factors are in the user's units.
    """

    coefficients: Mapping[str, float]
    relation: str
    bound: float

    def __post_init__(self) -> None:
        if not isinstance(self.coefficients, Mapping):
            raise SpaceError(
                f"A Constraint's coefficients are a dict by factor name, not "
                f"{self.coefficients!r}. Text such as 'a + b <= 1' goes straight to the Box."
            )
        if not isinstance(self.relation, str) or self.relation not in RELATIONS:
            raise SpaceError(f"A relation is <=, >=, ==, < or >, not {self.relation!r}.")
        terms = {
            name: number
            for name, value in self.coefficients.items()
            if (number := checks.finite(f"The coefficient of {name!r}", value, SpaceError))
        }
        if not terms:
            raise SpaceError("A constraint depends on no factor. Name one, or leave it out.")
        bound = checks.finite("A bound", self.bound, SpaceError)
        for number in (*terms.values(), max(abs(bound), 1)):
            if not 1 / _LARGEST <= abs(number) <= _LARGEST:
                raise SpaceError(
                    f"A constraint holds {number:g}, which is too large or too small to compute "
                    "with. Change the units."
                )
        object.__setattr__(self, "coefficients", terms)
        object.__setattr__(self, "relation", RELATIONS[self.relation])
        object.__setattr__(self, "bound", bound)

    def __hash__(self) -> int:
        return hash((frozenset(self.coefficients.items()), self.relation, self.bound))

    def __str__(self) -> str:
        terms = " ".join(
            f"{'-' if c < 0 else '+'} {'' if abs(c) == 1 else f'{abs(c):.15g}*'}{name}"
            for name, c in self.coefficients.items()
        )
        return f"{terms.removeprefix('+ ')} {self.relation} {self.bound:.15g}"
