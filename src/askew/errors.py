"""Every error that askew raises on purpose. Each message names the cause and the remedy.

A message that is a `Remark` also holds its cells and remedies as data, for a page or a program to
act on. In the text, an argument stands in backticks: "give `worksheet`", "give `ignore='area'`".
That is only markup, which `respell` shows as a flag or a field.
"""

import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Self

__all__ = [
    "AskewError",
    "AskewWarning",
    "BudgetError",
    "ConflictError",
    "ExhaustedError",
    "ExpiredError",
    "FieldError",
    "LimitError",
    "MissingExtraError",
    "NumericalError",
    "QuestionError",
    "SettingError",
    "SheetError",
    "SpaceError",
    "StorageError",
    "TrialError",
    "UnknownDecisionError",
    "WildReadingWarning",
]


_QUOTED = r"""(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")"""
# Quoted text is matched first, so that backticks in a user's own cells are passed over.
_ARGUMENT = re.compile(rf"(?<!\w){_QUOTED}|`([a-z_]+)(?:=({_QUOTED}|[^`\n]*))?`")


class Remedy(NamedTuple):
    """An argument that would settle something, and its value if one can be offered."""

    argument: str
    value: Any = None

    def __str__(self) -> str:
        if self.value is None:
            return f"`{self.argument}`"
        bare = type(self.value) is not str or re.fullmatch(r"(?:\w+=|-?\d)[\w:.+-]*", self.value)
        return f"`{self.argument}={self.value if bare else repr(self.value)}`"


class Cell(NamedTuple):
    """`row` counts a table's data rows from 0, and `line` is what a spreadsheet shows."""

    file: str
    row: int
    line: int
    column: str | None


class Place(NamedTuple):
    """Where something is, in `words` such as "on line 7 of plate.csv" or "in trial 3"."""

    words: str
    cells: Sequence[Cell] = ()
    trial: int | None = None

    def __str__(self) -> str:
        return self.words


class Subject(str):
    """What is at fault, as Python spells it. A form has its own word for that."""


class Remark(str):
    """A message that keeps the parts that it was joined from: text, places and remedies."""

    parts: tuple[Any, ...]

    def __new__(cls, *parts: Any) -> Self:
        remark = super().__new__(cls, "".join(map(str, parts)))
        remark.parts = tuple(
            each for part in parts for each in (part.parts if isinstance(part, cls) else [part])
        )
        return remark

    @property
    def cells(self) -> list[Cell]:
        return [cell for part in self.parts if isinstance(part, Place) for cell in part.cells]

    @property
    def remedies(self) -> list[Remedy]:
        return list(dict.fromkeys(part for part in self.parts if isinstance(part, Remedy)))

    def changed(self, change: Callable[[Any], Any]) -> "Remark":
        """With each part as `change` gives it. None leaves one alone."""
        return Remark(*(part if (new := change(part)) is None else new for part in self.parts))


def respell(message: str, spell: Callable[[str, str | None], str | None]) -> str:
    """The message with each argument as `spell(name, value)` gives it. None leaves one alone."""
    return _ARGUMENT.sub(
        lambda found: (found[1] and spell(found[1], found[2])) or found[0], message
    )


class AskewError(Exception):
    """The base of all askew's errors. Its message may sum up several `problems`."""

    _problems: Sequence[str] = ()

    @classmethod
    def of(cls, message: str, problems: Sequence[str]) -> Self:
        error = cls(message)
        error._problems = problems
        return error

    @property
    def message(self) -> Remark:
        return Remark(self.args[0] if len(self.args) == 1 else str(self))

    @property
    def problems(self) -> list[Remark]:
        return list(map(Remark, self._problems)) or [self.message]

    @property
    def cells(self) -> list[Cell]:
        """The cells of a file that are at fault."""
        return Remark(*self.problems).cells

    @property
    def remedies(self) -> list[Remedy]:
        return Remark(*self.problems).remedies

    @property
    def arguments(self) -> tuple[str, ...]:
        """The arguments of its remedies."""
        return tuple(dict.fromkeys(remedy.argument for remedy in self.remedies))


class SettingError(AskewError, ValueError):
    """An argument or a constant is not valid."""


class SheetError(AskewError, ValueError):
    """A file cannot be read or written, or could mean two things."""


class QuestionError(SheetError):
    """A file has readings that would give different advice. Its `remedies` are the answers."""


class SpaceError(AskewError, ValueError):
    """The candidates are not valid, or a design does not belong to them."""


class TrialError(AskewError, ValueError):
    """A result or a reward cannot be recorded as given."""


class FieldError(TrialError):
    """A bandit refuses a value. `field` is the path to it, such as ("context", "age")."""

    def __init__(self, message: str, *field: str | int) -> None:
        super().__init__(message)
        self.field = field


class UnknownDecisionError(FieldError):
    """No decision has this id."""


class ExpiredError(FieldError):
    """The reward came after its decision had expired."""


class ConflictError(FieldError):
    """The id is already in use with another request, or has another reward."""


class ExhaustedError(AskewError):
    """Nothing is left to suggest."""


class BudgetError(ExhaustedError):
    """The budget pays for no further run."""


class LimitError(AskewError):
    """The input is past one of the stated limits."""


class NumericalError(AskewError, ArithmeticError):
    """A computation has no usable answer with these constants."""


class StorageError(AskewError):
    """A store cannot be opened, read or written."""


class MissingExtraError(AskewError, ImportError):
    """An optional dependency is needed and is not installed."""


class AskewWarning(UserWarning):
    """Something that the user should know, which did not stop the work."""


class WildReadingWarning(AskewWarning):
    """A result stands so far beyond all others that it should be measured again."""


@contextmanager
def held_warnings(ignore: type[Warning] | tuple[()] = ()) -> Iterator[list[str]]:
    """askew's warnings, each once, in a list that is filled when the block ends."""
    messages: list[str] = []
    with warnings.catch_warnings(record=True, action="always", category=AskewWarning) as caught:
        yield messages
    ours = (w.message for w in caught or () if isinstance(w.message, AskewWarning))
    messages.extend(dict.fromkeys(str(each) for each in ours if not isinstance(each, ignore)))
