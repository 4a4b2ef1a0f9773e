"""What is wanted of each outcome, from text as people type it in a flag, a field or a TOML file."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np

from askew import checks
from askew.arrays import Bools, Floats
from askew.errors import Remark, SettingError, Subject
from askew.surrogate.outcome import Outcome
from askew.tables.cells import trimmed
from askew.tables.numbers import is_number, typed
from askew.tables.reader import Names, as_list
from askew.tables.table import spelled_as
from askew.wording import did_you_mean, listed, quoted

# Some of the arguments of an `Outcome`.
Wanted = dict[str, Any]

_AIMS, _LIMITS = {"goal", "near"}, {"at_least", "at_most"}

_SIGNS = {
    "at_most": r"<=|=<|≤|<|\bat[ _]most\b",
    "at_least": r">=|=>|≥|>|\bat[ _]least\b",
    "near": r"==?|≈|~|\bnear\b",
}
_SIGN = re.compile("|".join(f"(?P<{key}>{signs})" for key, signs in _SIGNS.items()), re.I)
_OPPOSITE = {"at_most": "at_least", "at_least": "at_most", "near": "near"}
_VERB = re.compile(r"(max|min|record)(?:imi[sz]e|imum)?:? (.+)", re.I)
_BETWEEN = re.compile(r"(.+) between (.+) and (.+)", re.I)
_FORMS = "'max yield', 'min cost', 'impurity <= 2', '40 <= viscosity <= 60' or 'pH near 7'"
_KEYS = [each.name for each in fields(Outcome)]
_LONGEST = 500
SCALES: dict[str, Wanted] = {
    "auto": {},
    "linear": {"log": False, "binary": False},
    "log": {"log": True},
    "binary": {"binary": True},
}


@dataclass(frozen=True)
class Goals:
    """What has been said of each outcome, as arguments of its `Outcome`.

    A `noise` may be the name of a column, which has each result's own standard error. A part that
    is left out may come from a TOML file. Failing that, the `targets` are maximised.
    """

    wanted: Mapping[str, Wanted] = field(default_factory=dict)
    targets: tuple[str, ...] = ()

    def edited(
        self,
        target: Names = None,
        goal: Names = None,
        minimize: bool = False,
        maximize: bool = False,
    ) -> "Goals":
        """New targets replace the old. A goal replaces only its outcome's aim or limits."""
        if minimize and maximize:
            raise SettingError("`minimize` and `maximize` contradict each other. Keep one.")
        wanted, targets = dict(self.wanted), self.targets
        if target:
            targets = tuple(dict.fromkeys(spelled_as(name, wanted) for name in as_list(target)))
            for name in (name for name in self.targets if name not in targets):
                if (old := wanted.pop(name)).keys() & _LIMITS:
                    wanted[name] = _without(old, {*_AIMS, "weight"})
            wanted = dict.fromkeys(targets, Wanted()) | wanted
        if minimize or maximize:
            if not targets:
                flag, verb = ("minimize", "min") if minimize else ("maximize", "max")
                raise SettingError(f"`{flag}` goes with `target`. Or write `goal='{verb} COLUMN'`.")
            aim = {"goal": "min" if minimize else "max"}
            wanted |= {name: _over(aim, wanted[name]) for name in targets}
        stated: dict[str, Wanted] = {}
        for name, parts in map(parse_goal, as_list(goal)):
            earlier = stated.setdefault(name := spelled_as(name, wanted | stated), {})
            if any(earlier.get(part, value) != value for part, value in parts.items()):
                raise SettingError(f"Two goals for {quoted(name)} contradict each other. Keep one.")
            earlier |= parts
        for name, parts in stated.items():
            replaced = _LIMITS if parts.keys() & _LIMITS else () if parts else _LIMITS | _AIMS
            wanted[name] = _over(parts, _without(wanted.get(name, {}), replaced))
        return Goals(wanted, targets)

    def detailed(self, part: str, text: str, declared: Collection[str] = ()) -> "Goals":
        """With a part such as bounds, as in "yield=0:100". A lone target's needs no name."""
        others = (name for name in declared if spelled_as(name, self.wanted) not in self.wanted)
        names = [*self.wanted, *others]
        name, _, setting = text.rpartition("=")
        if part == "formula":
            if not name.strip():
                raise SettingError(
                    f"`formula` must read NAME=FORMULA, as in 'cost=2*a + b', not {quoted(text)}."
                )
            name = spelled_as(name.strip(), names)
            wanted = _without(self.wanted.get(name, {}), [part])
            wanted |= {part: setting.strip()} if setting.strip() else {}
            return Goals({**self.wanted, name: wanted}, self.targets)
        parts = _detail(part, setting)
        owners = list(self.targets) or names
        if name.strip():
            owners = [_among(names, spelled_as(name.strip(), names), part)]
        elif parts == {"noise": 0}:
            owners = names
        elif len(owners) > 1:
            example = quoted(f"{owners[0]}={setting}")
            raise SettingError(f"Say which outcome that is for, as in `{part}={example}`.")
        replaced = ("log", "binary") if part == "scale" else ()
        changed = {each: _without(self.wanted.get(each, {}), replaced) | parts for each in owners}
        return Goals({**self.wanted, **changed}, self.targets)

    def over(self, declared: "Goals") -> "Goals":
        wanted = dict(self.wanted)
        for name, parts in declared.wanted.items():
            name = spelled_as(name, wanted)
            wanted[name] = _over(wanted.get(name, {}), parts)
        return Goals(wanted, self.targets)

    def respelled(self, spell: Callable[[str], str]) -> "Goals":
        wanted = {spell(name): parts for name, parts in self.wanted.items()}
        return Goals(wanted, tuple(map(spell, self.targets)))

    @property
    def undirected(self) -> list[str]:
        """The targets of which nobody has said which way is better."""
        return [name for name in self.targets if not self.wanted[name].keys() & _AIMS]

    @property
    def error_columns(self) -> dict[str, str]:
        """By outcome."""
        noises = ((name, parts.get("noise")) for name, parts in self.wanted.items())
        return {name: noise for name, noise in noises if isinstance(noise, str)}

    def outcomes(self) -> dict[str, Outcome]:
        """Goals first, and then limits."""
        if not self.wanted:
            raise SettingError(
                "Name the column of results with `target`, even if it is still blank, or give a "
                "`goal` such as 'min cost'."
            )
        aims = dict.fromkeys(self.undirected, Wanted(goal="max"))
        outcomes = {n: _outcome(n, aims.get(n, {}) | parts) for n, parts in self.wanted.items()}
        return dict(sorted(outcomes.items(), key=lambda item: not item[1].is_goal))

    @classmethod
    def of(cls, outcomes: Mapping[str, Outcome]) -> "Goals":
        """With the first goal as the target."""
        targets = [name for name, each in outcomes.items() if each.goal][:1]
        return cls({name: each.to_spec() for name, each in outcomes.items()}, tuple(targets))

    def with_outcome(self, name: str, wanted: Wanted | None) -> "Goals":
        """With this in place of all that was said of it, or without it."""
        name = spelled_as(name, self.wanted)
        every = {**self.wanted, name: wanted}
        aimed = wanted is not None and bool(wanted.keys() & _AIMS)
        targets = tuple(other for other in self.targets if other != name or aimed)
        return Goals({n: parts for n, parts in every.items() if parts is not None}, targets)


def parse_goal(text: str) -> tuple[str, Wanted]:
    """The outcome that a goal names, and the arguments of its `Outcome`."""
    words, parts = " ".join(trimmed(text)[:_LONGEST].split()), {}
    if between := _BETWEEN.fullmatch(words):
        words = f"{between[2]} <= {between[1]} <= {between[3]}"
    # Only a sign with a number beyond it counts, as a heading may hold one too.
    signs = list(_SIGN.finditer(words))
    if _VERB.fullmatch(words) and words.split()[0].endswith(":"):
        signs = []  # after "min:" or the like, all is the heading
    start, end = 0, len(words)
    if signs and is_number(number := words[signs[-1].end() :].strip()):
        end, parts[str(signs[-1].lastgroup)] = signs[-1].start(), _number("goal", number)
    if signs and is_number(number := words[: signs[0].start()].strip()):
        part = _OPPOSITE[str(signs[0].lastgroup)]
        start, parts[part] = (end if part in parts else signs[0].end()), _number("goal", number)
    if parts and (name := words[start:end].strip()):
        return name, parts
    if not parts and (verb := _VERB.fullmatch(words)):
        return verb[2], {} if verb[1].lower() == "record" else {"goal": verb[1].lower()}
    raise SettingError(f"`goal={quoted(text)}` is not understood. Write it in quotes, as {_FORMS}.")


def declared_outcomes(entries: Mapping[str, Any]) -> dict[str, Wanted]:
    """From a TOML file's [outcomes], where each is "max", "<= 2" or a table of arguments."""
    specs = {}
    for key, entry in entries.items():
        name = " ".join(trimmed(key).split())
        try:
            specs[name] = _declared(entry)
            outcome_of(_without(specs[name], {"weight"}))
        except SettingError as error:
            raise SettingError(f"Outcome {quoted(name)}: {error}") from None
    return specs


def outcome_of(wanted: Wanted) -> Outcome:
    return Outcome(**_without(wanted, ["noise"] if isinstance(wanted.get("noise"), str) else []))


def scale_of(wanted: Wanted) -> str:
    said = (scale for scale in ("binary", "log") if wanted.get(scale))
    return next(said, "linear" if False in (wanted.get("log"), wanted.get("binary")) else "auto")


def typed_noise(text: str) -> float | str:
    """A number, or the name of a column."""
    return _number("noise", text) if is_number(text.strip()) or not text.strip() else text.strip()


def typed_number(argument: str, text: str, otherwise: str = "") -> float:
    read = typed(text.strip())
    if math.isnan(read.point) and math.isnan(read.comma):
        raise SettingError(f"{argument} must be a finite number{otherwise}, not {quoted(text)}.")
    if "," in text and abs(read.point - read.comma) > 0:
        raise SettingError(
            f"{argument} {text} could mean {read.comma:g} or {read.point:g}. Type it with no comma."
        )
    return read.comma if math.isnan(read.point) else read.point


def in_words(outcome: Outcome) -> str:
    """Such as "maximise, at least 80"."""
    return re.sub("^(max|min)", r"\1imise", str(outcome))


def utility(outcome: Outcome, values: Floats) -> Floats:
    """More is better."""
    return outcome.sign * values if outcome.near is None else -np.abs(values - outcome.near)


def in_spec(outcomes: Mapping[str, Outcome], values: Mapping[str, Floats]) -> Bools:
    """Which designs meet every limit. One with NaN for a limited outcome does not."""
    meets = np.ones(len(next(iter(values.values()))), bool)
    for name, outcome in outcomes.items():
        if outcome.is_limited:
            meets &= (outcome.limits[0] <= values[name]) & (values[name] <= outcome.limits[1])
    return meets


def _declared(entry: Any) -> Wanted:
    if isinstance(entry, str):
        signed = _SIGN.match(entry) or entry.lower().startswith("between")
        try:
            return parse_goal(f"it {entry}" if signed else f"{entry} it")[1]
        except SettingError:
            pass
    if not isinstance(entry, dict):
        raise SettingError(
            f'Write "max", "min", "<= 2" or {{ goal = "max", bounds = [0, 100] }}, not {entry!r}.'
        )
    spec = {key.lower(): value for key, value in entry.items()}
    for key in (key for key in spec if key not in _KEYS):
        raise SettingError(
            f"It cannot have the key {quoted(key)}.{did_you_mean(key, _KEYS)} "
            f"Use only {', '.join(_KEYS)}."
        )
    if isinstance(bounds := spec.get("bounds"), list):
        spec["bounds"] = tuple(None if end in (math.inf, -math.inf) else end for end in bounds)
    return spec


def _without(wanted: Wanted, parts: Collection[str]) -> Wanted:
    return {part: value for part, value in wanted.items() if part not in parts}


def _over(spec: Wanted, under: Wanted) -> Wanted:
    """A direction and a value to be near are two forms of one thing."""
    return _without(under, _AIMS if spec.keys() & _AIMS else ()) | spec


def _among(names: Iterable[str], name: str, argument: str) -> str:
    if name not in (names := list(names)):
        raise SettingError(
            f"`{argument}` names {quoted(name)}, which is not an outcome."
            f"{did_you_mean(name, names)} Use one of {listed(names)}, or give it a `goal`."
        )
    return name


def _number(argument: str, text: str) -> float:
    return typed_number(f"`{argument}`", text)


def _detail(part: str, text: str) -> Wanted:
    if part == "scale":
        return SCALES[checks.one_of("scale", text.strip().lower(), SCALES)]
    read: dict[str, Callable[[str], Any]] = {"bounds": _bounds, "noise": typed_noise}
    return {part: read[part](text) if part in read else _number(part, text)}


def _bounds(text: str) -> tuple[float | None, ...]:
    if len(ends := text.split(":")) != 2:
        raise SettingError(
            f"`bounds` must read COLUMN=LOW:HIGH, as in yield=0:100 or cost=0:, not {quoted(text)}."
        )
    return tuple(_number("bounds", end) if end.strip() else None for end in ends)


def _outcome(name: str, wanted: Wanted) -> Outcome:
    try:
        return outcome_of(wanted)
    except SettingError as error:
        given = ", ".join(f"{part.replace('_', ' ')} {value}" for part, value in wanted.items())
        given = re.sub(r"\.0\b", "", given)
        # Whoever typed a goal has never seen the class.
        fault = error.message.changed(lambda part: "it" if isinstance(part, Subject) else None)
        raise SettingError(Remark(f"For {quoted(name)} ({given}), ", fault)) from None
