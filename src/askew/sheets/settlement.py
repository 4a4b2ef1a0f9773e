"""From a spec and its sheet to a settled spec, in which nothing is left to guess.

The first time, that takes a reading of the whole sheet. Later it only carries out what the user has
asked for since, and new evidence can only warn.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from askew.errors import Remark, Remedy, SettingError, SheetError
from askew.sheets import inference, log_ranges
from askew.sheets.matching import assignment
from askew.sheets.results import SheetResults, known_in_advance, read_results
from askew.sheets.spec import CampaignSpec, Requests
from askew.sheets.ways import CHEAP, cheap_columns, in_order
from askew.spaces.constraint_text import parse
from askew.spaces.constraints import names_in
from askew.spaces.factors import Choice
from askew.spaces.ranges import Ranges, Setting
from askew.tables import Table
from askew.tables.candidates import IGNORED, ColumnOptions, check_rows, find_candidates
from askew.tables.roles import LOG_SCALE, Role, is_own
from askew.tables.table import spelled_as
from askew.wording import listed, quoted

_NUMBER, _LABEL, _OUTCOME = Role("numeric"), Role("categorical"), Role("outcome")


class Settled(NamedTuple):
    """`own` is to be recorded. `whole` is that over its TOML file, with a role for every column."""

    own: CampaignSpec
    whole: CampaignSpec
    results: SheetResults


def settle(
    own: CampaignSpec, declared: CampaignSpec, sheet: Table, source: Table | None, plans: bool
) -> Settled:
    """`declared` is the TOML file's spec, and `source` any separate table of candidates."""
    draft = _Draft(own, declared, sheet, source)
    unscaled = draft.find_outcomes() | draft.take_roles_asked()
    results = draft.read_results()
    inference.question_directions(results.table, draft.goals, draft.gone)
    if own.settled:
        roles = draft.by_heading(draft.roles)
        inference.warn_of_new_settings(draft.listing, results, roles, draft.stated)
    else:
        unscaled |= draft.guess(results, plans)
    draft.guess_scales(unscaled, results)
    if draft.space == "ranges":
        draft.settle_factors(results)
    else:
        draft.settle_list()
    return Settled(*draft.specs(), results)


class _Draft:
    """A spec as it is being settled. A column goes by its factor's name, or else by its heading."""

    def __init__(
        self, own: CampaignSpec, declared: CampaignSpec, sheet: Table, source: Table | None
    ) -> None:
        self.own, self.declared, self.spec = own, declared, own.over(declared)
        self.sheet, self.source = sheet, source
        self.factors, self.constraints = dict(self.spec.factors), self.spec.constraints
        self.space, self.fix = self.spec.space if source is None else "list", own.batch.fix
        self._factor_under = {sheet.find(name): name for name in self.factors}
        # A flag may name a column of either table.
        extra = {n: cells for n, cells in sheet.columns.items() if not self.listing.spellings(n)}
        self._either = replace(self.listing, columns={**self.listing.columns, **extra})
        self.goals = self.spec.goals.respelled(self._name)
        self.cost = None if self.spec.cost in (None, "none") else self._name(str(self.spec.cost))
        if self.cost is not None and self.cost not in self.goals.wanted:
            self.goals = self.goals.with_outcome(self.cost, {})
        self.stated = self._names(own.stated)
        self.roles = {self._name(name): role for name, role in self.spec.columns.items()}
        self.roles |= {n: _role_of(s) for n, s in self.factors.items() if n not in self.stated}
        self._requests = [
            (flag, *self._split(text))
            for flag in ("range", "levels")
            for text in getattr(self.spec.asked, flag)
        ]

    @property
    def listing(self) -> Table:
        """The table whose columns describe the designs."""
        return self.sheet if self.source is None else self.source

    def by_heading(self, roles: Mapping[str, Role]) -> dict[str, Role]:
        return {h: role for name, role in roles.items() if (h := self.listing.find(name))}

    def find_outcomes(self) -> set[str]:
        """Which are measured, and which known in advance. Returns the newly known ones."""
        names, roles, said = list(self.goals.outcomes()), self.roles, self.spec.roles_asked
        formulas = [name for name in names if "formula" in self.goals.wanted[name]]
        for name in (name for name in formulas if name in self.declared.factors):
            raise SheetError(f"{quoted(name)} is both a factor and a formula. Rename one.")
        if not (names := [name for name in names if name not in formulas]):
            raise SheetError("Every outcome has a formula. Name a measured one with `target`.")
        roles |= dict.fromkeys(formulas, Role("unused", "by formula"))
        self._take_followers(" ".join(self.goals.wanted[name]["formula"] for name in formulas))
        if len(names) == 1 and names[0] in self.declared.factors:
            raise SheetError(f"{quoted(names[0])} is one of the factors. Give another `target`.")
        chosen = {name for name, role in roles.items() if role.is_feature or role.kind == "follows"}
        chosen |= self._names([*said.features, *said.numeric, *said.log])
        new = {name for name in names if roles.get(name) != _OUTCOME}
        if self.space != "ranges" and not chosen >= new:
            apart = self.source is not None
            chosen |= new & {*known_in_advance(self.listing, names, apart, self.goals.targets)}
        known = [name for name in names if name in chosen and len(names) > 1]
        if len(known) == len(names):
            raise SheetError(
                f"{listed(known)} are all settings. Name a measured one with `target`."
            )
        former = [name for name, role in roles.items() if role == _OUTCOME and name not in names]
        roles |= dict.fromkeys(former, Role("unused", "no longer an outcome"))
        self.gone = [name for name in former if not self._either.find(name)]
        for name in self.gone:
            del roles[name]
        newly = {name for name in known if name not in roles or not roles[name].is_feature}
        roles |= dict.fromkeys(newly, _NUMBER) | dict.fromkeys({*names} - {*known}, _OUTCOME)
        for name, column in self.goals.error_columns.items():
            if self.sheet.names and self.sheet.find(column) is None:
                fault = f"The `noise` of {quoted(name)} is neither a number nor a column. "
                raise SheetError(fault + self.sheet.no_column(column))
            roles[self._name(column)] = Role("unused", f"standard error of {name}")
        return newly

    def _take_followers(self, formulas: str) -> None:
        """To write ligand.price is to say that the column of prices follows the ligand."""
        table, filed = self.listing, self._names(self.spec.files.descriptors)
        for label in (name for name in table.names if f"{name}." in formulas):
            for name in table.names if self._name(label) not in filed else ():
                mention = rf"(?<!\w){re.escape(label)}\.`?{re.escape(name)}(?!\w)"
                if not re.search(mention, formulas):
                    continue
                given = table.columns[name].filled
                values = pd.Series(table.numbers(name)[given]).groupby(table.labels(label)[given])
                if varied := [level for level, count in values.nunique().items() if count > 1]:
                    raise SheetError(
                        f"A formula has {label}.{name}, but {quoted(name)} differs between the "
                        f"rows of {listed(varied)}. Give each {label} one value, on all its rows."
                    )
                self.roles[self._name(name)] = Role("follows", self._name(label))
                self.roles.setdefault(self._name(label), _LABEL)

    def take_roles_asked(self) -> set[str]:
        """Returns the columns whose roles have changed."""
        said, roles, either = self.spec.roles_asked, self.roles, self._either
        # To have a range, levels or descriptors is to be a setting.
        implied = [name for _, name, _ in self._requests if name not in self.factors]
        described = [n for n in self.spec.files.descriptors if not self.own.settled]
        labels = tuple(n for n in described if self.listing.find(n) and n not in said.names)
        # A column that has been deleted can still be given up.
        deleted = [n for n in said.ignore if self._name(n) in roles and not either.spellings(n)]
        outcomes = [name for name, role in roles.items() if role == _OUTCOME and either.find(name)]
        found = ColumnOptions(features=(*implied,), categorical=labels).roles(either)
        found |= said.without(deleted).roles(either, outcomes) | dict.fromkeys(deleted, IGNORED)
        given = {self._name(name): role for name, role in found.items() if role != _OUTCOME}
        if said.log:
            roles |= {name: _NUMBER for name, role in roles.items() if role == LOG_SCALE}
        # A setting keeps its type and its scale, unless the flag itself gives another.
        typed = self._names(replace(said, features=()).names)
        changed = {
            name: role
            for name, role in given.items()
            if name in typed or not (name in roles and roles[name].is_feature)
            if roles.get(name) not in (role, LOG_SCALE if role == _NUMBER else role)
        }
        self.roles = said.limiting(roles | changed, {*given, *self.goals.wanted})
        self.stated |= given.keys() | {name for name in self.roles if self.roles[name] == IGNORED}
        return set(changed)

    def read_results(self) -> SheetResults:
        def spelled(name: str) -> str:
            return (self.roles[name] == _OUTCOME and self.sheet.find(name)) or name

        measured = [spelled(name) for name in self.goals.outcomes() if self.roles[name] == _OUTCOME]
        self.goals, self._spelled = self.goals.respelled(spelled), spelled
        no_states = (
            name for name, role in self.roles.items() if role.is_feature or role == IGNORED
        )
        ignore = [heading for name in no_states for heading in self.sheet.spellings(name)]
        lists_candidates = self.source is None and not self.factors
        self.fidelities = in_order(self.spec.fidelities, measured, self.sheet)
        ways = cheap_columns(self.sheet, self.fidelities, measured)
        said = self.spec.roles_asked
        for name in self._names(name for columns in ways.values() for name in columns.values()):
            if name in self.goals.wanted or name in self._names(said.without(said.ignore).names):
                raise SheetError(
                    f"Column {quoted(name)} holds a cheap way's results, so it can be nothing "
                    "else. Take it out of `fidelities` first."
                )
            self.roles[name] = CHEAP
        results = read_results(
            self.sheet, measured, self.spec.reading.failed, ignore, lists_candidates, ways
        )
        self.sheet = results.table
        # A run whose own cells were all cleared has been withdrawn.
        theirs = [cells.filled for name, cells in self.sheet.columns.items() if not is_own(name)]
        if theirs:
            results.outcomes.stopped[~np.any(theirs, axis=0)] = True
        return results

    def guess(self, results: SheetResults, plans: bool) -> set[str]:
        """Returns the columns whose roles were guessed."""
        given = self.by_heading(self.roles)
        found = inference.first_reading(self.spec, results, self.listing, given, plans)
        self.space, self.fix = found.space, self.spec.batch.fix or found.fix
        self.constraints += found.constraints
        rest = Role(
            "unused", "not a factor" if self.factors else f"not in {self.listing.path.name}"
        )
        every = {
            self._name(n): found.roles.get(n, rest) for n in self._either.names if not is_own(n)
        }
        guessed = every.keys() - self.roles.keys()
        self.roles = every | self.roles
        return guessed

    def guess_scales(self, names: Iterable[str], results: SheetResults) -> None:
        listing, is_log = self.listing, self.space == "ranges"
        for name in () if self.spec.roles_asked.log else names:
            heading = self.roles[name] == _NUMBER and listing.find(name)
            if heading and inference.looks_logarithmic(listing, heading, results, is_log):
                self.roles[name] = LOG_SCALE

    def settle_list(self) -> None:
        self.factors, self.constraints, name = {}, (), self.listing.path.name
        if self._requests:
            fault = (
                f"{name} lists its candidates, so `range` and `levels` do not apply. Add or delete "
                "rows there or, to have new designs made up, give "
            )
            raise SettingError(Remark(fault, Remedy("space", "ranges"), "."))
        for column, role in self.roles.items():
            if role.is_feature and column not in self.listing.columns:
                fault = f"{name} has no column {quoted(column)}, which is one of its settings. "
                raise SheetError(
                    Remark(fault, "Put it back, or give ", Remedy("ignore", column), ".")
                )

    def settle_factors(self, results: SheetResults) -> None:
        """A factor for each setting, and for nothing else."""
        features = {name: role for name, role in self.roles.items() if role.is_feature}
        features |= {name: _LABEL for name, role in features.items() if role.kind == "smiles"}
        kept = self.factors.keys() & features.keys()
        kept = {name for name in kept if _role_of(self.factors[name]).kind == features[name].kind}
        self._drop_factors(self.factors.keys() - kept)
        factors = self.factors
        rescaled = [
            name
            for name, old in factors.items()
            if not isinstance(old.factor, Choice) and _role_of(old) != features[name]
        ]
        needed = [n for n in features if n not in factors or (n in rescaled and factors[n].assumed)]
        if needed or not features:
            assumed = self._assumed(features, results)
            factors |= {name: assumed[name] for name in needed}
        for name in (name for name in rescaled if name not in needed):
            factors[name] = Setting.of(factors[name].entry() | {"log": features[name] == LOG_SCALE})
        for flag, name, text in self._requests:
            if name not in factors:
                raise SettingError(f"{quoted(name)} is not a setting, so it has no `{flag}`.")
            if flag == "range":
                factors[name] = log_ranges.with_range(name, factors[name], text)
            else:
                seen = filter(None, self.sheet.labels(name) if self.sheet.find(name) else ())
                factors[name] = log_ranges.with_levels(
                    name, factors[name], text, dict.fromkeys(seen)
                )
        self.roles |= {name: _role_of(setting) for name, setting in factors.items()}

    def specs(self) -> tuple[CampaignSpec, CampaignSpec]:
        """The one to record, and the whole."""
        own, declared = self.own, self.declared
        goals = own.goals.respelled(lambda name: self._spelled(self._name(name)))
        for name in self.goals.undirected:
            goals = goals.with_outcome(name, {"goal": "max", **goals.wanted[name]})
        # So that a later edit of the file takes effect, nothing that it says is copied.
        in_file = self._names([*declared.factors, *declared.columns]) - self.stated
        factors = {n: each for n, each in self.factors.items() if each != declared.factors.get(n)}
        own = replace(
            own,
            goals=goals,
            columns={name: role for name, role in self.roles.items() if name not in in_file},
            stated=frozenset(self.stated & self.roles.keys()),
            settled=True,
            space=self.space,
            factors=factors,
            constraints=tuple(c for c in self.constraints if c not in declared.constraints),
            batch=replace(own.batch, fix=self.fix if self.fix != declared.batch.fix else ()),
            roles_asked=ColumnOptions(),
            asked=Requests(),
        )
        names = [self._name(name) for name in self._either.names if not is_own(name)]
        order = [*self.factors, *names, *self.roles]
        columns = {name: self.roles.get(name, Role("unused", "new")) for name in order}
        whole = replace(own.over(declared), goals=goals.over(self.goals), columns=columns)
        whole = replace(
            whole, fidelities=self.fidelities, cost=self.cost and self._spelled(self.cost)
        )
        return own, replace(whole, factors=self.factors, constraints=self.constraints)

    def _name(self, name: str) -> str:
        if (factor := spelled_as(name, self.factors)) in self.factors:
            return factor
        if len(headings := self._either.spellings(name)) != 1:
            return name
        return self._factor_under.get(headings[0], headings[0])

    def _names(self, names: Iterable[str]) -> set[str]:
        return set(map(self._name, names))

    def _split(self, text: str) -> tuple[str, str]:
        """A column and the rest, from "temp=20:120"."""
        name, rest = (
            assignment(text, [*self.factors, *self._either.names]) or text.partition("=")[::2]
        )
        known = self._name(name) in self.factors
        return self._name(name if known else self._either.column(name)), rest

    def _assumed(self, features: Mapping[str, Role], results: SheetResults) -> dict[str, Setting]:
        """From the runs so far."""
        names = {heading: name for name in features if (heading := self.sheet.find(name))}
        roles = self.by_heading(features or self.roles)
        found = find_candidates(check_rows(self.sheet), roles, results.overall, ())
        runs = found.frame[found.whole].rename(columns=names)
        if empty := [name for name in features if name not in runs or runs[name].isna().all()]:
            raise SheetError(f"No run has a value for {listed(empty)}. Fill it in, or `ignore` it.")
        labels = [name for name, role in features.items() if role == _LABEL]
        log = [name for name, role in features.items() if role == LOG_SCALE]
        mixtures = log_ranges.mixtures_in(runs.drop(columns=labels))
        mixtures = [each for each in mixtures if log_ranges.total_of(each) in self.constraints]
        return log_ranges.assumed_settings(runs, labels, log, mixtures)

    def _drop_factors(self, gone: set[str]) -> None:
        """With the rules and conditions that name them."""
        if declared := sorted(gone & self.declared.factors.keys()):
            raise SheetError(f"The TOML file declares {listed(declared)}. Change that there.")
        old = Ranges(self.factors, self.constraints).factors

        def is_broken(rule: str) -> bool:
            return bool(gone and rule and gone & names_in(parse(rule, old)))

        if broken := list(filter(is_broken, self.constraints)):
            self.constraints = tuple(rule for rule in self.constraints if rule not in broken)
            news = f"With {listed(sorted(gone))} changed, new designs no longer keep to"
            self.sheet.warnings.append(f"{news} {listed(broken)}.")
        self.factors = {
            name: replace(each, when="", or_blank=True) if is_broken(each.when) else each
            for name, each in self.factors.items()
            if name not in gone
        }


def _role_of(setting: Setting) -> Role:
    if isinstance(factor := setting.factor, Choice):
        return _NUMBER if factor.numeric else _LABEL
    return LOG_SCALE if factor.log else _NUMBER
