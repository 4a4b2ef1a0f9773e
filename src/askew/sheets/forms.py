"""Between a spec and the fields of a form: columns' roles, goals and factors."""

import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from askew.errors import AskewError, SettingError, SpaceError, Subject
from askew.sheets.goals import SCALES, Wanted, outcome_of, scale_of, typed_noise, typed_number
from askew.sheets.overview import column_notes
from askew.sheets.sheet_study import SheetStudy
from askew.sheets.spec import CampaignSpec
from askew.spaces.box import Box
from askew.spaces.columns import Categorical
from askew.spaces.ranges import Ranges, Setting, read_settings
from askew.surrogate.outcome import Outcome
from askew.tables import Table
from askew.tables.cells import folded, trimmed
from askew.tables.headings import sounds_measured
from askew.tables.numbers import typed
from askew.tables.roles import FEATURE_KINDS, Role, feature_kind, is_own
from askew.wording import listed, quoted

_MOST_LEVELS = 500


class ColumnView(NamedTuple):
    """`role` is "outcome", "id", "ignore" or one of `FEATURE_KINDS`, or "" if it is not known yet.

    `note` says how it was understood, and `levels` are those of a label.
    """

    name: str
    role: str
    note: str
    sample: str
    levels: list[str]


def columns_of(table: Table, loaded: SheetStudy | None, spec: CampaignSpec) -> list[ColumnView]:
    """The user's columns. If the sheet cannot be loaded, they have the roles that are known."""
    spec, roles = loaded.spec if loaded else spec, dict[str, str]()
    for name, (kind, _) in spec.columns.items():
        roles[folded(name)] = kind if kind in ("id", *FEATURE_KINDS) else "ignore"
    for role in ("id", "ignore", *FEATURE_KINDS):
        roles |= dict.fromkeys(map(folded, getattr(spec.roles_asked, role)), role)
    roles |= dict.fromkeys(map(folded, spec.goals.wanted), "outcome")
    notes, levels, source = {}, {}, table
    if loaded is not None:
        notes, source = column_notes(loaded), loaded.placement.source or table
        labels = (column for column in loaded.space.columns if isinstance(column, Categorical))
        levels = {
            c.name: [str(v) for v in c.levels[:_MOST_LEVELS] if v is not None] for c in labels
        }
    views = []
    # A factor goes by its own name, however its heading is spelled.
    headings = {name: table.find(name) for name in spec.factors if name in notes}
    others = {*headings.values()} - headings.keys()
    for name in (n for n in {**notes, **table.columns} if not is_own(n) and n not in others):
        cells = source.columns.get(name) or table.columns.get(headings.get(name) or name)
        values = [] if cells is None else [cell for cell in cells.values[:6] if cell != ""]
        sample = ", ".join(map(shown, values[:5])) + (", …" if len(values) > 5 else "")
        role, note = roles.get(folded(name), ""), notes.get(name, "")
        views.append(ColumnView(name, role, note, sample, levels.get(name, [])))
    return views


def likely_outcomes(table: Table) -> list[str]:
    """The columns that could hold results, the likeliest first."""
    names = [
        name
        for name, cells in reversed(table.columns.items())
        if not is_own(name) and (not cells.filled.any() or feature_kind(table, name) == "numeric")
    ]
    return sorted(names, key=lambda n: (table.columns[n].filled.all(), -sounds_measured(n)))


def with_role(spec: CampaignSpec, name: str, role: str) -> CampaignSpec:
    """`role` is as in `ColumnView`."""
    if role != "outcome":
        return replace(spec, goals=spec.goals.with_outcome(name, None)).edited(**{role: name})
    if name in spec.factors:  # it was not chosen after all
        spec = replace(
            spec, columns={**spec.columns, name: Role("outcome")}, stated=spec.stated | {name}
        )
    known = folded(name) in map(folded, spec.goals.wanted)
    return spec if known else spec.edited(target=[*spec.goals.targets, name])


@dataclass
class OutcomeForm:
    """As typed. `aim` is "max", "min", "near" or "", for limits alone."""

    aim: str = "max"
    near: str = ""
    at_least: str = ""
    at_most: str = ""
    lowest: str = ""
    highest: str = ""
    weight: str = ""
    noise: str = ""
    scale: str = "auto"
    formula: str = ""

    @classmethod
    def of(cls, outcome: Outcome, error_column: str | None = None) -> "OutcomeForm":
        aim = outcome.goal or ("near" if outcome.is_goal else "")
        numbers = outcome.near, outcome.at_least, outcome.at_most, *(outcome.bounds or (None, None))
        texts = map(shown, (*numbers, outcome.weight, error_column or outcome.noise))
        return cls(aim, *texts, scale_of(outcome.to_spec()), outcome.formula or "")  # type: ignore[call-arg]

    def wanted(self) -> Wanted:
        """Its `noise` may name a column."""
        typed_in = "near", "at_least", "at_most", "lowest", "highest", "weight"
        spec: Wanted = {key: _number(f"`{key}`", getattr(self, key)) for key in typed_in}
        bounds, near = (spec.pop("lowest"), spec.pop("highest")), spec.pop("near")
        if self.aim == "near" and near is None:
            raise SettingError("Type the value to hit in `near`.")
        spec |= {
            "goal": self.aim if self.aim in ("max", "min") else None,
            "near": near if self.aim == "near" else None,
            "bounds": None if bounds == (None, None) else bounds,
            "weight": spec["weight"] if self.aim else None,
            "noise": typed_noise(self.noise) if self.noise.strip() else None,
            "formula": self.formula.strip() or None,
            **SCALES[self.scale],
        }
        try:
            column = {"noise": spec["noise"]} if isinstance(spec["noise"], str) else {}
            return outcome_of(spec).to_spec() | column
        except SettingError as error:
            raise _in_plain_words(error) from None

    def outcome(self) -> Outcome:
        """For a campaign that has no columns yet."""
        _number("`noise`", self.noise)
        return outcome_of(self.wanted())


@dataclass
class FactorForm:
    """As typed: a range, or else `levels`. `declared` is the entry of its `Setting`."""

    name: str = ""
    is_range: bool = True
    low: str = ""
    high: str = ""
    step: str = ""
    levels: str = ""
    log: bool = False
    or_zero: bool = False
    declared: Any = None
    when: str = ""

    @classmethod
    def of(cls, name: str, entry: Any) -> "FactorForm":
        parts = _parts(entry)
        when = parts.get("when", "")
        if "levels" in parts:
            levels = "; ".join(map(shown, parts["levels"]))
            return cls(name, False, levels=levels, declared=entry, when=when)
        low, high, step = (shown(parts.get(key)) for key in ("low", "high", "step"))
        log, or_zero = (bool(parts.get(key)) for key in ("log", "or_zero"))
        return cls(name, True, low, high, step, "", log, or_zero, entry, when)

    @property
    def is_blank(self) -> bool:
        return not (self.name + self.low + self.high + self.step + self.levels).strip()

    def entry(self) -> Any:
        """As `Setting.of` takes it. A level that is taken out is retired, and its runs kept."""
        if not self.name.strip():
            raise SettingError("Give this factor a name.")
        if self.declared is not None and self == self.of(self.name, self.declared):
            return self.declared
        entry: dict[str, Any]
        if self.is_range:
            entry = {
                key: _number(f"`{key}`", getattr(self, key)) for key in ("low", "high", "step")
            }
            if None in (entry["low"], entry["high"]):
                raise SettingError("A range needs both `low` and `high`.")
            entry |= {"log": self.log or None, "or_zero": self.or_zero or None}
        else:
            before = _parts(self.declared or [])
            old = [*before.get("levels", ()), *before.get("retired", ())]
            # Labels such as 007 stay labels.
            are_text = any(type(level) is str for level in before.get("levels", ()))
            levels = _levels(self.levels, set(map(shown, old)), are_text)
            gone = [level for level in old if level not in levels]
            entry = {"levels": levels, "numeric": before.get("numeric"), "retired": gone or None}
        entry["when"] = self.when.strip() or None
        entry["or_blank"] = _parts(self.declared or []).get("or_blank")
        entry = {key: value for key, value in entry.items() if value is not None}
        try:
            Setting.of(entry)
        except SpaceError as error:
            raise _in_plain_words(error) from None
        return entry["levels"] if len(entry) == 1 else entry


def forms_of(
    spec: CampaignSpec, factors: Mapping[str, Setting] | None = None
) -> tuple[list[FactorForm], list[str]]:
    """Its factors, or these, and its rules."""
    forms = [FactorForm.of(n, setting.entry()) for n, setting in (factors or spec.factors).items()]
    return forms, list(spec.constraints)


def ranges_of(factors: Sequence[FactorForm], rules: Iterable[str]) -> Ranges:
    """These factors, once they are known to declare a space."""
    names = [trimmed(factor.name) for factor in factors]
    if not names:
        raise SettingError("Describe at least one factor: something that you choose for each run.")
    if twice := [name for i, name in enumerate(names) if name in names[:i]]:
        raise SettingError(f"Two factors are named {listed(twice)}. Rename one of them.")
    entries = {name: factor.entry() for name, factor in zip(names, factors, strict=True)}
    ranges = Ranges(read_settings(entries)[0], tuple(filter(None, map(str.strip, rules))))
    # Rules must name levels on offer: one that was only respelled would escape its rule.
    Box(Ranges(ranges.settings).factors, ranges.constraints)
    return ranges


def shown(cell: Any) -> str:
    """A cell or a number as a field shows it, and reads it back."""
    if cell is None or (type(cell) is float and not math.isfinite(cell)):
        return ""
    return f"{cell:.15g}" if type(cell) is float else str(cell).removesuffix(" 00:00:00")


def _in_plain_words(error: AskewError) -> SettingError:
    """Whoever fills in a form has never seen the classes that it makes."""
    return SettingError(error.message.changed(lambda p: "This" if isinstance(p, Subject) else None))


def _number(argument: str, text: str) -> float | None:
    return trimmed(typed_number(argument, text)) if text.strip() else None


def _parts(entry: Any) -> dict[str, Any]:
    return entry if isinstance(entry, dict) else {"levels": entry}


def _levels(text: str, known: Collection[str], are_text: bool) -> list[Any]:
    """Parted by semicolons, or by a comma and a space. 1,4-dioxane and N, N-DMA are one label each,
    and so is any that is `known`, though no other label can begin or end with one and a comma."""
    labels: list[str] = []
    for part in map(trimmed, text.split(";")):
        pieces = list(map(trimmed, re.split(r",(?!\d)", part)))
        if not any(piece in known for piece in pieces):
            pieces = re.split(r"(?<=\S\S),\s" if ";" in text else r",\s", part)
        labels += [part] if part in known else map(trimmed, pieces)
    if len(labels := list(filter(None, labels))) < 2 and (not labels or "," in labels[0]):
        found = f"{quoted(labels[0])} would be one level. " if labels else ""
        raise SettingError(f"{found}List the levels with a semicolon between them: DMF; EtOH.")
    if not are_text and all(read.is_number and not read.unit for read in map(typed, labels)):
        return [_number("A level", label) for label in labels]
    return labels
