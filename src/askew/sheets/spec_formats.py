"""A spec as a document: JSON in a sheet or a campaign's file, or TOML for people to edit."""

import hashlib
import json
import math
import os
import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from askew.errors import AskewError, Remark, SettingError, SpaceError
from askew.sheets.goals import Goals, declared_outcomes
from askew.sheets.spec import (
    SINGLE_VALUES,
    CampaignSpec,
    Files,
    Texts,
    stated_in,
    typed_as,
    with_flags,
)
from askew.spaces.ranges import Ranges, read_settings, with_keys
from askew.tables.reader import decode, read_bytes
from askew.tables.roles import KINDS, Role
from askew.wording import did_you_mean, quoted

# Release 2 stored its flags by name, with no version.
VERSION = 3
_MOST_BYTES = 1 << 20
_SECTIONS = ("reading", "files", "batch", "policy")
_TABLES = ("factors", "outcomes", "fidelities", "columns", *_SECTIONS)
_IN_TOML = ("version", *SINGLE_VALUES, "constraints", *_TABLES)
_WAITING = ("roles_asked", "asked")
_ONLY_IN_JSON = ("targets", "stated", "settled", *_WAITING, "first_forecast", "seen", "revision")
_ABOUT = {
    "space": '"ranges": new designs come from [factors]. "list": the sheet lists its candidates.',
    "cost": "The column or outcome that is a run's cost.",
    "budget": "The most to spend, on the runs so far and those to come.",
    "fidelities": "The cost of each way to measure, by its column. Only the target counts.",
    "constraints": 'What every design must meet, such as "a + b <= 1".',
    "factors": "What you choose. A range has low and high, and may have step, log = true or "
    'when = "…".\nA level that has run out goes in retired = […], and keeps its results.',
    "outcomes": 'What you measure: goal = "max" or "min", near, at_least, at_most, bounds,\n'
    "weight, log, binary and noise: a standard deviation, or the column with each result's.\n"
    'One that follows from the factors has formula = "ligand.price * loading".',
    "columns": f"Each other column is one of: {', '.join(k for k in KINDS if k != 'outcome')}.\n"
    'Write "numeric: log" for a log scale, and "follows: ligand" for a property of that label.',
    "reading": "How the sheet is read.",
    "files": "Other files, named from this one's folder.",
    "batch": "How each batch is chosen.",
    "policy": "A proved policy, and its constants.",
}


def to_document(spec: CampaignSpec, home: Path | None = None) -> dict[str, Any]:
    """Plain JSON. Files are named from the folder of `home`, or else by their bare names."""
    files = spec.files.moved(lambda path: Path(path.name) if home is None else _from(home, path))
    document = {
        "version": VERSION,
        **{key: getattr(spec, key) for key in SINGLE_VALUES},
        "constraints": spec.constraints,
        "factors": {name: setting.entry() for name, setting in spec.factors.items()},
        "outcomes": spec.goals.wanted,
        "targets": spec.goals.targets,
        "fidelities": dict(spec.fidelities),
        "columns": {name: str(role) for name, role in spec.columns.items()},
        "stated": sorted(spec.stated),
        "settled": spec.settled,
        "first_forecast": spec.first_forecast,
        **{key: stated_in(getattr(spec, key)) for key in (*_SECTIONS, *_WAITING)},
        "files": stated_in(files),
        "seen": home and [_digest(p) for p in spec.files.paths if not _is_beside(p, home)],
    }
    kept = {key: value for key, value in document.items() if value}
    return dict(json.loads(json.dumps(kept, default=Path.as_posix)))


def from_document(document: Any, home: Path) -> CampaignSpec:
    """From JSON of this release or the last, in a file at `home`."""
    if not isinstance(document, dict):
        raise SettingError(f"A campaign is described by its parts, not by {quoted(document)}.")
    if "version" in document:
        spec = _spec(with_keys(document, (*_IN_TOML, *_ONLY_IN_JSON), "The record"))
    else:
        spec = CampaignSpec().edited(**{k: _bare(v) for k, v in document.items() if k != "self"})
        wanted, targets = spec.goals.wanted, spec.goals.targets
        aims = (n for n in wanted if n in targets or wanted[n].keys() & {"goal", "near"})
        spec = replace(spec, first_forecast=next(aims, None))
    return _located(spec, home, typed_as(document.get("seen"), Texts, "seen"))


def read_description(path: Path, warnings: list[str]) -> CampaignSpec:
    text, _ = decode(read_bytes(path, _MOST_BYTES), path.name, None, warnings)
    try:
        document = tomllib.loads(re.sub(r"\r\n?", "\n", text))
        repr(document)  # what is too deep, or has too many digits, to be quoted in a message
    except (ValueError, RecursionError) as error:
        raise SpaceError(
            f"{path.name} is not valid TOML: {error}. Labels, and names with spaces, need straight "
            'quotation marks ("DMF"), and numbers need a decimal point (0.5).'
        ) from None
    try:
        spec = _spec(with_keys(document, _IN_TOML, "The file"))
        if spec.files.description:
            raise SpaceError("One TOML file cannot name another. Copy its lines into this one.")
        if not spec.factors and (spec.space != "list" or spec.constraints):
            raise SpaceError(
                'There are no factors. List them under [factors]: base = ["KOH", "DBU"].'
            )
        if spec.factors and (spec.space == "list" or spec.files.candidates):
            raise SpaceError("A list of candidates has no [factors]. Take out one or the other.")
        if spec.factors:
            _ = Ranges(spec.factors, spec.constraints).box
    except AskewError as error:
        raise type(error)(Remark(f"In {path.name}: ", error.message)) from None
    return _located(spec, path, ())


def to_toml(spec: CampaignSpec, home: Path, title: str) -> str:
    """A settled spec as a file that describes the whole campaign, with comments."""
    files = replace(spec.files, description=None)
    factors = {name: replace(each, assumed=False) for name, each in spec.factors.items()}
    said = {*factors, *(name for name, parts in spec.goals.wanted.items() if "formula" in parts)}
    columns = {n: r for n, r in spec.columns.items() if n not in said and r.kind != "outcome"}
    whole = replace(spec, files=files, factors=factors, columns=columns)
    document = to_document(whole, home)
    lines = [f"# {_comment(line)}" for line in title.splitlines()]
    for key in (key for key in _IN_TOML if key in document):
        lines += ["", *(f"# {line}" for line in _ABOUT.get(key, "").splitlines())]
        if not isinstance(part := document[key], dict):
            lines.append(f"{key} = {_toml(part)}")
            continue
        lines.append(f"[{key}]")
        for name, entry in part.items():
            if key == "outcomes" and "bounds" in entry:
                ends = zip(entry["bounds"], (-math.inf, math.inf), strict=True)
                entry["bounds"] = [open_end if end is None else end for end, open_end in ends]
            assumed = key == "factors" and spec.factors[name].assumed
            remark = "  # assumed from the runs so far" if assumed else ""
            lines.append(f"{_key(name)} = {_toml(entry)}{remark}")
    return "\n".join(lines) + "\n"


def _spec(document: Mapping[str, Any]) -> CampaignSpec:
    if typed_as(document.get("version", VERSION), int, "version") > VERSION:
        raise SettingError("It was written by a newer askew. Upgrade to open it.")
    factors, rules = read_settings(document.get("factors", {}))
    written = document.get("constraints", [])
    rules = [*(written if isinstance(written, list) else [written]), *rules]
    if not all(isinstance(rule, str) for rule in rules):
        raise SpaceError('Constraints are text. Write: constraints = ["a + b <= 1"].')
    wanted = declared_outcomes(_table(document, "outcomes"))
    targets = [n for n in typed_as(document.get("targets"), Texts, "targets") if n in wanted]
    if "budget" in (ways := _table(document, "fidelities")):
        raise SettingError("The budget goes at the top of the file, and not under [fidelities].")
    spec = CampaignSpec(
        Goals(wanted, tuple(targets)),
        {name: _role(name, text) for name, text in _table(document, "columns").items()},
        frozenset(typed_as(document.get("stated"), Texts, "stated")),
        typed_as(document.get("settled"), bool, "settled"),
        factors=factors,
        constraints=tuple(rules),
        first_forecast=typed_as(document.get("first_forecast", ""), str, "first_forecast") or None,
    ).edited(fidelity=ways, **{key: document.get(key) for key in SINGLE_VALUES})
    sections = {}
    for key in (*_SECTIONS, *_WAITING):
        usual = getattr(spec, key)
        entries = with_keys(_table(document, key), [*vars(usual)], f"[{key}]")
        sections[key] = with_flags(usual, entries)
    return replace(spec, **sections)


def _table(document: Mapping[str, Any], key: str) -> dict[str, Any]:
    entries = document.get(key, {})
    if not isinstance(entries, dict) or "constraints" in map(str.lower, entries):
        raise SpaceError(
            f"Under [{key}], list only lines such as name = value. Constraints go at the top of "
            "the file."
        )
    return entries


def _role(name: str, text: Any) -> Role:
    kind, _, note = (part.strip() for part in str(text).partition(":"))
    if (kind := kind.lower()) not in KINDS or (kind == "numeric" and note not in ("", "log")):
        raise SettingError(
            f"Column {quoted(name)} cannot be {quoted(text)}.{did_you_mean(kind, KINDS)} Use one "
            f"of {', '.join(KINDS)}, or 'numeric: log'."
        )
    return Role(kind, note)  # type: ignore[arg-type]


def _bare(value: Any) -> Any:
    """Release 2 wrote a file as {"file": its name}."""
    if isinstance(value, list):
        return [each.get("file") if isinstance(each, dict) else each for each in value]
    return value.get("file", value) if isinstance(value, dict) else value


def _located(spec: CampaignSpec, home: Path, seen: Collection[str]) -> CampaignSpec:
    """Anyone may have sent the file at `home`. It can have another read only in its own folder, or
    if its digest shows that the writer had that very content."""
    files: Files = spec.files.moved(lambda path: Path(os.path.normpath(home.parent / path)))
    outside = [path for path in files.paths if not _is_beside(path, home)]
    unvouched = frozenset(path for path in outside if not seen or _digest(path) not in seen)
    return replace(spec, files=files, unvouched=unvouched)


def _is_beside(path: Path, home: Path) -> bool:
    # The name is judged first, as merely to look at a network path may reach out to it.
    for form in (os.path.abspath, os.path.realpath):
        place, folder = Path(form(path)), Path(form(home.parent))
        if not place.is_relative_to(folder):
            return False
        if any(part.startswith(".") for part in place.relative_to(folder).parts):
            return False
    return True


def _digest(path: Path) -> str | None:
    try:
        if not path.drive.startswith("\\") and path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        pass
    return None


def _from(home: Path, path: Path) -> Path:
    same_drive = path.resolve().drive == home.resolve().drive
    return Path(os.path.relpath(path.resolve(), home.parent.resolve())) if same_drive else path


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_toml(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    if type(value) is float:
        return repr(value)
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")


def _key(name: str) -> str:
    return name if re.fullmatch(r"[\w-]+", name, re.ASCII) else _toml(name)


def _comment(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
