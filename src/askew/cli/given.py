"""A command's spec: what its sheet remembers, edited by the flags that were given."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from askew.cli import output
from askew.cli.flags import flag_for

if TYPE_CHECKING:
    from askew.sheets import CampaignSpec


def given_flags(context: typer.Context) -> dict[str, Any]:
    sources = {name: context.get_parameter_source(name) for name in context.params}
    return {n: context.params[n] for n, s in sources.items() if s and s.name == "COMMANDLINE"}


def spec_of(context: typer.Context, sheet: Path, forget: bool = False) -> "CampaignSpec":
    from askew import sheets

    flags = given_flags(context)
    reading = sheets.with_flags(sheets.Reading(), flags)
    recorded = None if forget else sheets.recorded_spec(sheet, reading)
    spec = (recorded or sheets.CampaignSpec()).edited(**flags)
    if recorded is not None:
        now, own = set(_as_flags(spec)), set(map(flag_for, context.params))
        if kept := [each for each in _as_flags(recorded) if each in now and each[0] in own]:
            words = shlex.join(word for each in kept for word in each)
            output.say(f"{sheet.name} remembers: {words}", indent="  ")
    return spec


def _as_flags(spec: "CampaignSpec") -> Iterator[tuple[str, ...]]:
    """All but the columns and their ranges, which the summary shows."""
    from askew.sheets import scale_of, shown, stated_in

    goals, signs = spec.goals, {"near": "near", "at_least": ">=", "at_most": "<="}
    yield from (("--target", name) for name in goals.targets)
    for name, wanted in goals.wanted.items():
        if (aim := wanted.get("goal")) and (aim != "max" or name not in goals.targets):
            yield ("--minimize",) if goals.targets == (name,) else ("--goal", f"{aim} {name}")
        yield from (
            ("--goal", f"{name} {s} {shown(wanted[k])}") for k, s in signs.items() if k in wanted
        )
    for name, wanted in goals.wanted.items():
        for part in (part for part in ("bounds", "weight", "noise") if part in wanted):
            numbers = wanted[part] if part == "bounds" else [wanted[part]]
            yield f"--{part}", f"{name}={':'.join(map(shown, numbers))}"
        if "formula" in wanted:
            yield "--formula", f"{name}={wanted['formula']}"
        if (scale := scale_of(wanted)) != "auto":
            yield "--scale", f"{name}={scale}"
    files = stated_in(spec.files) | {"candidates": spec.files.description or spec.files.candidates}
    files["descriptors"] = tuple(f"{n}={path}" for n, path in spec.files.descriptors.items())
    settings = stated_in(spec.reading) | files | stated_in(spec.batch) | stated_in(spec.policy)
    ways = tuple(f"{name}={shown(cost)}" for name, cost in spec.fidelities.items())
    settings |= {"fidelity": ways, "cost": spec.cost, "budget": spec.budget}
    for name, value in settings.items():
        for each in value if isinstance(value, tuple) else () if value is None else [value]:
            yield (flag_for(name),) if each is True else (flag_for(name), shown(each))
