"""What is wanted of each outcome, from text as people type it in a flag, a field or a TOML file."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from askew.arrays import Bools, Floats
from askew.errors import SettingError
from askew.surrogate.outcome import Outcome
from askew.tables.cells import folded, trimmed
from askew.tables.numbers import is_number, typed
from askew.tables.reading import Names, as_list
from askew.wording import did_you_mean, listed, quoted

Spec = dict[str, Any]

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
_KEYS = [field.name for field in fields(Outcome)]
_LONGEST = 500


@dataclass(frozen=True)
class Goals:
    """Each field but `minimize` takes one text or several.

    Every `target` is maximised or, with `minimize`, minimised, unless a `goal` says otherwise. The
    others read "yield=2", "yield=0:100" and "pH=0.05". The name may be left out for a lone target.
    """

    target: Names = None
    minimize: bool = False
    goal: Names = None
    weight: Names = None
    bounds: Names = None
    noise: Names = None

    @property
    def names(self) -> list[str]:
        """The outcomes that have a goal or a limit, as they were spelled."""
        return [*as_list(self.target), *(parse_goal(text)[0] for text in as_list(self.goal))]

    def outcomes(
        self, declared: Mapping[str, Spec] | None = None, spell: Callable[[str], str] = str
    ) -> dict[str, Outcome]:
        """Goals first, then limits. They are laid over those that a file has `declared`.

        `spell` gives the column that a name stands for.
        """
        specs: dict[str, Spec] = {}

        def key(name: str) -> str:
            name = spell(name)
            return next((other for other in specs if folded(other) == folded(name)), name)

        for name in self.names:
            specs.setdefault(key(name), {})
        targets = list(dict.fromkeys(map(key, as_list(self.target))))
        for name, spec in map(parse_goal, as_list(self.goal)):
            stated = specs[key(name)]
            if any(stated.get(part, value) != value for part, value in spec.items()):
                raise SettingError(f"Two goals for {quoted(name)} contradict each other. Keep one.")
            stated |= spec
        for name in targets if self.minimize else ():
            specs[name] = _over(specs[name], {"goal": "min"})
        for name, spec in (declared or {}).items():
            specs[key(name)] = _over(specs.get(key(name), {}), spec)
        for name in targets:
            specs[name] = _over(specs[name], {"goal": "max"})
        if not specs:
            raise SettingError(
                "Name the column of results with `target`, even if it is still blank, or give a "
                "`goal` such as 'min cost'."
            )
        if self.minimize and not targets:
            raise SettingError("`minimize` goes with `target`. Or write `goal='min COLUMN'`.")
        for part, read in (("weight", _number), ("bounds", _bounds), ("noise", _number)):
            for text in as_list(getattr(self, part)):
                name, _, setting = text.rpartition("=")
                value, owners = read(part, setting), targets or list(specs)
                if name.strip():
                    owners = [_among(specs, key(name.strip()), part)]
                elif part == "noise" and value == 0:
                    owners = list(specs)
                elif len(owners) > 1:
                    example = quoted(f"{owners[0]}={setting}")
                    raise SettingError(f"Say which outcome that is for, as in `{part}={example}`.")
                for owner in owners:
                    specs[owner][part] = value
        outcomes = {name: _outcome(name, spec) for name, spec in specs.items()}
        return dict(sorted(outcomes.items(), key=lambda item: not item[1].is_goal))


def parse_goal(text: str) -> tuple[str, Spec]:
    """The outcome that a goal names, and the arguments of its `Outcome`."""
    words, parts = " ".join(trimmed(text)[:_LONGEST].split()), {}
    if between := _BETWEEN.fullmatch(words):
        words = f"{between[2]} <= {between[1]} <= {between[3]}"
    # Only a sign with a number beyond it counts, as a heading may hold one too.
    # After "min:" or the like, all is the heading.
    signs = (
        []
        if _VERB.fullmatch(words) and words.split()[0][-1] == ":"
        else list(_SIGN.finditer(words))
    )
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


def declared_outcomes(entries: Mapping[str, Any], file: str) -> dict[str, Spec]:
    """From a TOML file's [outcomes], where each is "max", "<= 2" or a table of arguments."""
    specs = {}
    for key, entry in entries.items():
        name = " ".join(trimmed(key).split())
        try:
            specs[name] = _declared(entry)
            Outcome(**{part: value for part, value in specs[name].items() if part != "weight"})
        except SettingError as error:
            raise SettingError(f"In {file}: Outcome {quoted(name)}: {error}") from None
    return specs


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


def _declared(entry: Any) -> Spec:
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
    return spec


def _over(spec: Spec, under: Spec) -> Spec:
    """A direction and a value to be near are two forms of one thing."""
    aims = {"goal", "near"} if spec.keys() & {"goal", "near"} else set()
    return {part: value for part, value in under.items() if part not in aims} | spec


def _among(names: Iterable[str], name: str, argument: str) -> str:
    if name not in (names := list(names)):
        raise SettingError(
            f"`{argument}` names {quoted(name)}, which is not an outcome."
            f"{did_you_mean(name, names)} Use one of {listed(names)}, or give it a `goal`."
        )
    return name


def _number(argument: str, text: str) -> float:
    return typed_number(f"`{argument}`", text)


def _bounds(argument: str, text: str) -> Sequence[float | None]:
    if len(ends := text.split(":")) != 2:
        raise SettingError(
            f"`{argument}` must read COLUMN=LOW:HIGH, as in yield=0:100 or cost=0:, "
            f"not {quoted(text)}."
        )
    return tuple(_number(argument, end) if end.strip() else None for end in ends)


def _outcome(name: str, spec: Spec) -> Outcome:
    try:
        return Outcome(**spec)
    except SettingError as error:
        # Whoever typed a goal has never seen the class or its arguments.
        fault = re.sub(r"^Outcome\(.*?\) (?=has|is)", "it ", str(error))
        fault = fault.replace("`at_least`", "the lower").replace("`at_most`", "the upper")
        given = ", ".join(f"{part.replace('_', ' ')} {value}" for part, value in spec.items())
        given = re.sub(r"\.0\b", "", given)
        raise SettingError(f"For {quoted(name)} ({given}), {fault}") from None
