"""What a campaign is. Flags, a TOML file, the sheet's own record and the app all edit this."""

import types
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args, get_origin

from askew.errors import SettingError
from askew.sheets.goals import Goals, typed_number
from askew.spaces.ranges import Setting
from askew.tables.candidates import ColumnOptions
from askew.tables.cells import folded, trimmed
from askew.tables.roles import Role
from askew.tables.table import spelled_as
from askew.wording import quoted

USUAL_BATCH = 8
SINGLE_VALUES = ("space", "time", "cost", "budget")
Texts = tuple[str, ...]
# A dataclass whose fields all have defaults: the spec, or a part of it.
Section = TypeVar("Section", bound=Any)


@dataclass(frozen=True)
class Reading:
    """The options of `read_table`, and further words for a `failed` run."""

    worksheet: str | None = None
    header: int | None = None
    separator: str | None = None
    encoding: str | None = None
    decimal: str | None = None
    missing: Texts = ()
    not_missing: Texts = ()
    failed: Texts = ()

    @property
    def options(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "failed"}

    def anywhere(self) -> "Reading":
        """For the same table, saved in another way."""
        return replace(self, worksheet=None, header=None, separator=None, encoding=None)


@dataclass(frozen=True)
class Files:
    """`description` is a TOML file, under the spec that names it. `candidates` is a table."""

    description: Path | None = None
    candidates: Path | None = None
    candidates_worksheet: str | None = None
    related: tuple[Path, ...] = ()
    related_worksheet: Texts = ()
    descriptors: Mapping[str, Path] = field(default_factory=dict)

    @property
    def paths(self) -> dict[Path, str]:
        """Each with the argument that names it."""
        own = dict.fromkeys(filter(None, (self.description, self.candidates)), "candidates")
        tables = dict.fromkeys(self.descriptors.values(), "descriptors")
        return own | dict.fromkeys(self.related, "related") | tables

    def moved(self, move: Callable[[Path], Path]) -> "Files":
        places = {path: move(path) for path in self.paths}
        return replace(
            self,
            description=self.description and places[self.description],
            candidates=self.candidates and places[self.candidates],
            related=tuple(places[path] for path in self.related),
            descriptors={label: places[path] for label, path in self.descriptors.items()},
        )


@dataclass(frozen=True)
class Batch:
    """`fix` holds texts such as "substrate=new", and `plate` is a number of wells.

    A design is named best only if it is `sure` to meet the limits.
    """

    n: int | None = None
    plate: int | None = None
    fix: Texts = ()
    shared: Texts = ()
    repeats: bool = False
    seed: int = 0
    sure: float = 0.9
    aim: Literal["best", "total", "learn"] = "best"

    @property
    def size(self) -> int:
        return self.n or self.plate or USUAL_BATCH


@dataclass(frozen=True)
class PolicySettings:
    """A policy's name, and its constants."""

    policy: str = "auto"
    norm_bound: float | None = None
    ridge: float | None = None
    delta: float | None = None
    epsilon: float | None = None
    enlargement: str | None = None
    width: str | None = None
    first_episode: int | None = None
    horizon: int | None = None
    reward_range: float | None = None
    share: float | None = None
    kernel: str | None = None
    lengthscale: float | None = None

    @property
    def constants(self) -> dict[str, Any]:
        return {key: value for key, value in stated_in(self).items() if key != "policy"}


@dataclass(frozen=True)
class Requests:
    """Edits, as typed, that wait until the files are read. Loading carries them out."""

    range: Texts = ()
    levels: Texts = ()
    weight: Texts = ()
    bounds: Texts = ()
    noise: Texts = ()
    scale: Texts = ()
    formula: Texts = ()


@dataclass(frozen=True)
class CampaignSpec:
    """Once it is `settled`, `columns` has every role and nothing is guessed again.

    The user `stated` some of those roles. The `space` is the sheet's own "list" of candidates, or
    the "ranges" of the `factors`. `time` names the column that orders the runs, or is "none".
    `first_forecast` is the outcome that the sheet's askew_predicted is for. `fidelities`, `cost`
    and `budget` are a `Study`'s, though the target may stand anywhere among the first, or nowhere.
    `roles_asked` and `asked` wait for the sheet. A received sheet named the `unvouched` files
    without leave, so they are not read until the user names them too.
    """

    goals: Goals = field(default_factory=Goals)
    columns: Mapping[str, Role] = field(default_factory=dict)
    stated: frozenset[str] = frozenset()
    settled: bool = False
    space: Literal["list", "ranges"] | None = None
    factors: Mapping[str, Setting] = field(default_factory=dict)
    constraints: Texts = ()
    time: str | None = None
    first_forecast: str | None = None
    fidelities: Mapping[str, float] = field(default_factory=dict)
    cost: str | None = None
    budget: float | None = None
    reading: Reading = Reading()
    files: Files = field(default_factory=Files)
    batch: Batch = Batch()
    policy: PolicySettings = PolicySettings()
    roles_asked: ColumnOptions = field(default_factory=ColumnOptions)
    asked: Requests = Requests()
    unvouched: frozenset[Path] = field(default=frozenset(), compare=False)

    def edited(self, **flags: Any) -> "CampaignSpec":
        """By the command line's flags, of which those that belong to no campaign are passed over.

        What is said of columns, outcomes, fidelities and codes adds to what was said before. Any
        other flag replaces its old value, and None clears that.
        """
        spec = self._with_files(flags) if flags.keys() & vars(self.files).keys() else self
        aims = {key: typed_as(flags.get(key), kind, key) for key, kind in _GOAL_FLAGS.items()}
        same_policy = flags.get("policy", spec.policy.policy) == spec.policy.policy
        roles, asked = with_flags(ColumnOptions(), flags), with_flags(Requests(), flags)
        spec = replace(
            spec,
            goals=spec.goals.edited(**aims),
            reading=_with_codes(spec.reading, flags),
            fidelities=_with_ways(spec.fidelities, flags.get("fidelity")),
            batch=with_flags(spec.batch, flags),
            policy=with_flags(spec.policy if same_policy else PolicySettings(), flags),
            roles_asked=spec.roles_asked.without([*aims["target"]]).then(roles),
            asked=Requests(*(getattr(spec.asked, key) + new for key, new in vars(asked).items())),
        )
        spec = with_flags(spec, {key: flags[key] for key in SINGLE_VALUES if key in flags})
        return spec if spec.files.description else spec.detailed()

    def detailed(self, declared: "CampaignSpec | None" = None) -> "CampaignSpec":
        """With what was asked for of each outcome, which may be one of a file's."""
        goals, asked = self.goals, self.asked
        for part in ("formula", "weight", "bounds", "noise", "scale"):
            for text in getattr(asked, part):
                goals = goals.detailed(part, text, declared.goals.wanted if declared else ())
        return replace(self, goals=goals, asked=Requests(asked.range, asked.levels))

    def over(self, declared: "CampaignSpec") -> "CampaignSpec":
        """Laid over a TOML file's. The file outranks a guess, but not what the user stated."""
        own = {name: role for name, role in self.columns.items() if name in self.stated}
        sections: dict[str, Any] = {
            key: replace(getattr(declared, key), **stated_in(getattr(self, key)))
            for key in ("reading", "files", "batch", "policy")
        }
        return replace(
            self,
            goals=self.goals.over(declared.goals),
            columns={**self.columns, **declared.columns, **own},
            space="ranges" if declared.factors else declared.space or self.space,
            factors={**declared.factors, **self.factors},
            constraints=tuple(dict.fromkeys([*declared.constraints, *self.constraints])),
            time=self.time or declared.time,
            fidelities=_with_ways(declared.fidelities, dict(self.fidelities)),
            cost=self.cost or declared.cost,
            budget=declared.budget if self.budget is None else self.budget,
            unvouched=self.unvouched | (declared.unvouched - self.files.paths.keys()),
            **sections,
        )

    def _with_files(self, flags: Mapping[str, Any]) -> "CampaignSpec":
        """Other candidates are another list of columns, so the guesses about those are dropped."""
        given = with_flags(Files(), flags)
        files, spec = with_flags(self.files, flags), self
        if "candidates" in flags:
            toml = given.candidates if is_description(given.candidates) else None
            files = replace(files, description=toml, candidates=None if toml else given.candidates)
            sources = (each.description or each.candidates for each in (files, self.files))
            spec = replace(self, factors={}, constraints=())
            if len({path and path.resolve() for path in sources}) > 1:
                stated = {} if toml else {n: r for n, r in self.columns.items() if n in self.stated}
                spec = replace(spec, columns=stated, stated=frozenset(stated))
                spec = replace(spec, settled=False, space=None)
        return replace(spec, files=files, unvouched=spec.unvouched - given.paths.keys())


_GOAL_FLAGS = {"target": Texts, "goal": Texts, "minimize": bool, "maximize": bool}
_CONVERTIBLE: dict[type, list[type]] = {bool: [types.NoneType], float: [int], str: [int, float]}


def is_description(path: str | PathLike[str] | None) -> bool:
    return path is not None and Path(path).suffix.lower() == ".toml"


def stated_in(section: Section) -> dict[str, Any]:
    """Its fields that differ from their defaults."""
    usual = vars(type(section)())
    return {key: value for key, value in vars(section).items() if value != usual[key]}


def with_flags(section: Section, flags: Mapping[str, Any]) -> Section:
    usual = vars(type(section)())
    changes = {
        each.name: usual[each.name] if value is None else typed_as(value, each.type, each.name)
        for each in fields(section)
        if each.name in flags
        for value in [flags[each.name]]
    }
    return replace(section, **changes)


def typed_as(value: Any, kind: Any, name: str) -> Any:
    """The value as a field of this type holds it. Anyone may have typed it into a file."""
    origin, members = get_origin(kind), get_args(kind)
    if origin is tuple:
        several = value if isinstance(value, list | tuple) else [] if value is None else [value]
        return tuple(typed_as(each, members[0], name) for each in several)
    if origin is Mapping:
        pairs = value.items() if isinstance(value, dict) else _pairs(typed_as(value, Texts, name))
        return {label: typed_as(path, Path, name) for label, path in pairs}
    if origin is Literal:
        if value in members:
            return value
        raise SettingError(f"`{name}` must be {' or '.join(members)}, not {quoted(value)}.")
    if types.NoneType in members:
        return typed_as(value, members[0], name)
    if kind is Path and isinstance(value, str | PathLike) and "\0" not in str(value):
        return Path(value).expanduser()
    # Only true numbers, to which `type` keeps out True and False.
    convertible = _CONVERTIBLE.get(kind, [])
    if type(value) in (kind, *convertible) and not (type(value) is int and abs(value) > 1e300):
        return kind(value)
    raise SettingError(f"`{name}` cannot be {quoted(value)}.")


def _pairs(texts: Texts) -> list[tuple[str, str]]:
    """From texts such as "ligand=dft.csv"."""
    pairs: dict[str, tuple[str, str]] = {}
    for text in texts:
        label, _, path = map(trimmed, text.partition("="))
        if not label or not path or folded(label) in pairs:
            raise SettingError(
                f"`descriptors` has {quoted(text)}. Write COL=FILE, once for each column of labels."
            )
        pairs[folded(label)] = label, path
    return list(pairs.values())


def _with_ways(old: Mapping[str, float], given: Any) -> dict[str, float]:
    """From costs by name, or texts such as "docking=0.1". The word "none" drops those before it."""
    if isinstance(given, dict):
        given = [f"{n}={typed_as(cost, float, 'fidelities')}" for n, cost in given.items()]
    ways = dict(old)
    for text in typed_as(given, Texts, "fidelities"):
        name, _, cost = map(trimmed, text.rpartition("="))
        if text == "none":
            ways = {}
        elif name:
            ways[spelled_as(name, ways)] = typed_number(f"The cost of {quoted(name)}", cost)
        else:
            raise SettingError(
                f"`fidelities` has {quoted(text)}. Write NAME=COST, as in docking=0.1."
            )
    return ways


def _with_codes(old: Reading, flags: Mapping[str, Any]) -> Reading:
    """An answer about one code must not undo the answer about another."""
    new, given = with_flags(old, flags), with_flags(Reading(), flags)
    named = {*given.missing, *given.not_missing, *given.failed}
    codes: dict[str, Any] = {
        key: (*(code for code in getattr(old, key) if code not in named), *getattr(given, key))
        for key in ("missing", "not_missing", "failed")
    }
    return replace(new, **codes)
