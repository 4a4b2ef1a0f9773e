"""What a study fixes at its start."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from askew import checks
from askew.errors import LimitError, SettingError
from askew.planners.planner import Planner
from askew.planners.registry import ABSENT, AIMS, Entry, resolve
from askew.spaces.space import Space
from askew.study.ledger import Ledger
from askew.surrogate.fits import Surrogates
from askew.surrogate.outcome import Outcome, is_plain
from askew.surrogate.setup import Setup, Tariff
from askew.surrogate.surrogate import Surrogate
from askew.wording import did_you_mean

LONGEST_NAME = 200
MOST_OUTCOMES, MOST_GOALS, MOST_FIDELITIES = 20, 6, 5


class Engine(NamedTuple):
    """What a study works out from its history. Both are only caches."""

    surrogates: Surrogates
    planner: Planner


class Settings(NamedTuple):
    outcomes: Mapping[str, Outcome]
    aim: str
    policy: Any
    policy_options: Mapping[str, Any] | None
    repeats: bool | None
    seed: int
    budget: float | None = None
    fidelities: Mapping[str, float] | None = None
    cost: str | None = None
    planner: Entry = ABSENT

    def checked(self) -> "Settings":
        """With plain values, and with defaults filled in."""
        checks.one_of("repeats", self.repeats, (None, True, False))
        options = {} if self.policy_options is None else self.policy_options
        if not isinstance(options, Mapping):
            raise SettingError(f"policy_options must be a dict, not {options!r}.")
        name, planner = resolve(self.policy)
        usual = self.aim == "total" or planner.repeats
        if not is_plain(self.outcomes) and (self.aim == "total" or not planner.several):
            culprit, argument = (f"the {name} policy", "policy")
            if planner.several:
                culprit, argument = "making the total large", "aim"
            raise SettingError(
                f"Several outcomes, limits and values to hit do not go with {culprit}. Leave out "
                f"`{argument}`, or give one outcome to maximise or minimise."
            )
        if self.aim == "learn" and planner.proved:
            raise SettingError(
                f"The {name} policy cannot aim to learn. Leave out `policy` or `aim`."
            )
        fidelities, budget = checked_fidelities(self.fidelities), self.budget
        if fidelities or self.cost is not None:
            self._check_spending(name, planner, options)
            budget = None if budget is None else checks.positive("budget", budget)
        elif budget is not None:
            budget = checks.whole("budget", budget, least=1)
        return self._replace(
            aim=checks.one_of("aim", self.aim, AIMS),
            policy=name,
            planner=planner,
            policy_options=dict(options),
            repeats=usual if self.repeats is None else bool(self.repeats),
            seed=checks.whole("seed", self.seed),
            budget=budget,
            fidelities=fidelities,
        )

    def _check_spending(self, policy: str, planner: Entry, options: Mapping[str, Any]) -> None:
        argument = "`fidelities`" if self.fidelities else "`cost`"
        if policy != "auto":
            why = ", as no theorem would cover it" if planner.proved else ""
            raise SettingError(
                f"The {policy} policy cannot use {argument}{why}. Leave out `policy`."
            )
        if self.aim == "total" or (self.aim == "learn" and self.fidelities):
            raise SettingError(f"{argument} does not go with the aim {self.aim!r}. Leave one out.")
        if self.fidelities and options.get("surrogate"):
            raise SettingError(
                "Cheap results are a prior for a Gaussian process. Give a kernel of your own, in "
                "place of the surrogate."
            )
        if self.cost is not None and (
            not isinstance(self.cost, str) or self.cost not in self.outcomes
        ):
            raise SettingError(
                f"`cost` names an outcome or a column, and there is no {self.cost!r}."
                f"{did_you_mean(str(self.cost), self.outcomes)} Add it to `goal`, with its "
                "formula if it has one."
            )
        if self.cost is not None and len(self.outcomes) == 1:
            raise SettingError(
                f"{self.cost!r} is the only outcome, so it cannot be the `cost` too."
            )

    def ledger(self) -> Ledger:
        return Ledger(self.outcomes, Tariff(self.fidelities or {}, self.cost), self.budget)

    def with_code_of(self, given: "Settings") -> "Settings":
        """A store keeps only the names of a planner and a surrogate of the user's own."""
        own = {k: v for k, v in (given.policy_options or {}).items() if isinstance(v, Surrogate)}
        options = {**(self.policy_options or {}), **own}
        return self._replace(planner=given.planner, policy_options=options)

    def engine(self, ledger: Ledger) -> Engine:
        setup = Setup(
            ledger.space,
            aim=self.aim,
            repeats=bool(self.repeats),
            seed=self.seed,
            options=self.policy_options or {},
            policy=self.policy,
            outcomes=self.outcomes,
            name=ledger.measured[0],
            hidden=ledger.hidden,
            budget=self.budget,
            tariff=ledger.tariff,
        )
        surrogates = Surrogates(setup, ledger.observations, self.planner.prior(setup))
        return Engine(surrogates, self.planner.build(setup, ledger.observations, surrogates))


def checked_outcomes(goal: Any, noise: float | None, target: str) -> dict[str, Outcome]:
    """By name, from any form of a study's `goal`."""
    if not isinstance(goal, Mapping):
        goal = {target: goal}
    elif target not in ("value", *list(goal)[:1]):
        raise SettingError("`goal` names the outcomes already. Leave out `target`.")
    outcomes = {}
    for name, wanted in goal.items():
        if not isinstance(name, str) or not name.strip():
            raise SettingError(f"The target must be an outcome's name, not {name!r}.")
        if not isinstance(wanted, Outcome):
            wanted = Outcome(
                checks.one_of("goal, unless it is an Outcome,", wanted, ("max", "min"))
            )
        if noise is not None and wanted.noise is None:
            wanted = replace(wanted, noise=noise)
        if noise is not None and (wanted.noise != noise or (noise and len(goal) > 1)):
            raise SettingError("Each outcome has a noise of its own. Give `noise` there alone.")
        outcomes[name] = wanted
    if not any(each.is_goal or each.is_limited for each in outcomes.values()):
        raise SettingError(
            'Nothing is wanted of any outcome. Give a goal, such as "max", or a limit.'
        )
    goals = sum(each.is_goal and not each.weight for each in outcomes.values())
    if len(outcomes) > MOST_OUTCOMES or goals > MOST_GOALS:
        raise LimitError(
            f"A study has at most {MOST_OUTCOMES} outcomes, and {MOST_GOALS} goals without "
            "weights. Give the goals weights, or turn some into limits."
        )
    return outcomes


def checked_fidelities(given: Any) -> dict[str, float] | None:
    if given is None:
        return None
    if not isinstance(given, Mapping) or not 2 <= len(given) <= MOST_FIDELITIES:
        raise SettingError(
            f"`fidelities` gives the cost of each of 2 to {MOST_FIDELITIES} ways to measure, as in "
            f"{{'docking': 0.1, 'assay': 1}}, not {given!r}."
        )
    costs = {}
    for name, cost in given.items():
        if not isinstance(name, str) or not name.strip():
            raise SettingError(f"A fidelity's name must be text, not {name!r}.")
        costs[name] = checks.positive(f"The cost of {name!r}", cost)
    *cheap, last = costs
    for name in (name for name in cheap if costs[name] >= costs[last]):
        raise SettingError(
            f"{name!r} costs no less than {last!r}, which counts as it comes last. "
            "Put the one that counts last, or correct the costs."
        )
    return costs


def checked_name(name: Any) -> str | None:
    if name is None or (
        isinstance(name, str) and name.strip() and name.isprintable() and len(name) <= LONGEST_NAME
    ):
        return name
    raise SettingError(f"name must be one line of 1 to {LONGEST_NAME} characters, not {name!r}.")


def checked_space(space: Any, outcomes: Sequence[str] = ()) -> Space:
    if not isinstance(space, Space):
        raise SettingError(
            f"A study needs an askew.Pool or an askew.Box, not a {type(space).__name__}. "
            "Wrap a table as askew.Pool(table)."
        )
    if len(outcomes) == 1 and (target := outcomes[0]) != "value" and target in space.names:
        raise SettingError(
            f"The target {target!r} is also a feature, so the model would be shown the answer. "
            "Drop that column from the space, or give the target another name."
        )
    return space
