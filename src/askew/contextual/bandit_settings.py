"""What a bandit fixes at the start, with every default filled in."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from askew import checks
from askew.contextual import inputs
from askew.contextual.encoding import FeatureIndex
from askew.contextual.models.auto_policy import AutoPolicy
from askew.contextual.models.balancing_policy import BalancingPolicy, resolve_options
from askew.errors import SettingError

ContextualPolicy: TypeAlias = AutoPolicy | BalancingPolicy

POLICIES = ("auto", "balancing")
USUAL_WINDOW = 100_000
_SHORTEST_HALF_LIFE = 10
_LONGEST_WINDOW = 10**12


class BanditSettings(NamedTuple):
    """Plain JSON throughout."""

    policy: str
    policy_options: dict[str, Any]
    explore: float
    half_life: float | None
    window: int
    expire_after: float | None
    default_reward: float | None
    seed: int

    def checked(self) -> "BanditSettings":
        policy = checks.one_of("policy", self.policy, POLICIES)
        if not isinstance(options := self.policy_options, Mapping):
            raise SettingError(f"policy_options must be a dict, not {inputs.shown(options)}.")
        if (explore := checks.non_negative("explore", self.explore)) > 1:
            raise SettingError(f"explore is a share of decisions, at most 1, not {explore:g}.")
        if policy == "balancing":
            options = resolve_options(options)
            if explore:
                raise SettingError("Regret balancing never chooses at random. Leave explore out.")
        elif options:
            raise SettingError(
                'The auto policy takes no policy_options. Leave them out, or use "balancing".'
            )
        half_life, expiry, default = self.half_life, self.expire_after, self.default_reward
        if half_life is not None and checks.finite("half_life", half_life) < _SHORTEST_HALF_LIFE:
            raise SettingError(
                f"half_life counts rewards, and must be {_SHORTEST_HALF_LIFE} or more, "
                f"not {half_life!r}."
            )
        return BanditSettings(
            policy,
            dict(options),
            explore,
            None if half_life is None else float(half_life),
            min(checks.whole("window", self.window, least=1), _LONGEST_WINDOW),
            None if expiry is None else checks.positive("expire_after", expiry),
            None if default is None else inputs.reward(default, "default_reward"),
            checks.whole("seed", self.seed),
        )

    @property
    def holds_rewards(self) -> bool:
        """Whether a reward is learned only when its decision's wait is over.

        Clicks that ran ahead of the silences around them would favour whichever action was played
        most, and look like drift. Regret balancing needs each reward before its next decision.
        """
        return self.default_reward is not None and self.policy == "auto"

    @property
    def infers_silence(self) -> bool:
        """Whether the feed is left to show what silence means."""
        return self.default_reward is None and self.expire_after is None and self.policy == "auto"

    def new_policy(self, action_index: FeatureIndex) -> ContextualPolicy:
        if self.policy == "auto":
            return AutoPolicy(action_index, self.explore)
        return BalancingPolicy(action_index, self.policy_options, self.seed)
