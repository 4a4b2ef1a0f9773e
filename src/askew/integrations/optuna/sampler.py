"""The sampler that Optuna calls."""

import secrets
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from optuna.distributions import BaseDistribution
from optuna.samplers import BaseSampler, PartialFixedSampler
from optuna.study import Study, StudyDirection
from optuna.trial import FrozenTrial, TrialState

from askew import checks
from askew.diagnosis import Diagnosis
from askew.integrations.optuna.mirror import PLAN, Mirror
from askew.integrations.optuna.parameters import at_share

_MOST_RETRIES = 3


class AskewSampler(BaseSampler):
    """Chooses all of a trial's parameters together, with askew's `auto` policy.

    It learns from complete, pruned and failed trials, and keeps away from running ones. It takes
    several objectives, and models how far a trial breaks each constraint. `noise` is the standard
    deviation of every objective if it is known: 0 for deterministic ones. Set
    `avoid_failures=False` if trials fail for reasons other than their parameters.

    `seed` fixes the trials of a study that one worker runs without a restart. The first trial is
    random, and reveals the parameters, and any parameter is random the first time that it appears.
    One model covers every branch of a conditional space. Where a range depends on other parameters,
    the model sees the position within it. An edited range is followed, and earlier trials count
    unless they lie more than a whole range outside. Parameters that are enqueued or fixed count as
    run, and the others are chosen to suit them. A finite space that is used up is repeated.

    A value that is bad by 10³⁰⁰ or more is a failure, whatever `avoid_failures` is, as is a trial
    that is pruned with no report. Past 20 objectives and constraints, a breach of any further
    constraint is a failure too. More than six objectives are weighed equally.

    Parallel workers may share a seed. Each writes its plan to the trial's system attribute
    "askew:plan", looks again, and chooses anew if another has just taken the same place.
    """

    def __init__(
        self, *, seed: int | None = None, noise: float | None = None, avoid_failures: bool = True
    ) -> None:
        self._seed = secrets.randbits(32) if seed is None else checks.whole("seed", seed)
        self._noise = None if noise is None else checks.non_negative("noise", noise)
        self._avoid_failures = checks.one_of("avoid_failures", avoid_failures, (True, False))
        self._forget()

    def __getstate__(self) -> dict[str, Any]:
        # Everything else follows from the study's trials.
        return {"_seed": self._seed, "_noise": self._noise, "_avoid_failures": self._avoid_failures}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._forget()

    def _forget(self) -> None:
        self._lock = threading.RLock()
        self._mirror: Mirror | None = None
        self._source: object = None
        self._plans: dict[int, dict[str, Any]] = {}
        self._offered: dict[int, dict[str, BaseDistribution]] = {}

    def diagnose(self, study: Study) -> Diagnosis:
        """How far the model of each objective and constraint can be trusted."""
        mirror = Mirror(_goals(study), self._seed, self._noise, self._avoid_failures)
        mirror.update(_trials(study), -1)
        return mirror.diagnose()

    def infer_relative_search_space(
        self, study: Study, trial: FrozenTrial
    ) -> dict[str, BaseDistribution]:
        with self._working_on(study) as mirror:
            mirror.update(_trials(study), trial.number)
            self._offered[trial.number] = offered = {
                name: known.distribution
                for name, known in mirror.parameters.items()
                if known.factor and not known.by_share
            }
            return dict(offered)

    def sample_relative(
        self, study: Study, trial: FrozenTrial, search_space: dict[str, BaseDistribution]
    ) -> dict[str, Any]:
        with self._working_on(study) as mirror:
            mirror.update(_trials(study), trial.number)
            # A wrapper takes out the parameters that it fixes. Unless it says at what, they are
            # likeliest to stay as they were.
            removed = self._offered.pop(trial.number, {}).keys() - search_space.keys()
            fixed = {name: mirror.latest(name) for name in removed}
            fixed |= _fixed_by_wrappers(study.sampler) | trial.system_attrs.get("fixed_params", {})
            plan = self._plan(study, trial, mirror, fixed)
            known = mirror.parameters
            return {
                name: known[name].from_factor(value)
                for name, value in plan.items()
                if search_space.get(name) == known[name].distribution and not known[name].by_share
            }

    def sample_independent(
        self,
        study: Study,
        trial: FrozenTrial,
        param_name: str,
        param_distribution: BaseDistribution,
    ) -> Any:
        """A parameter whose range shifts takes its planned share. A new one is drawn at random."""
        with self._lock:
            known = self._mirror_of(study).parameters.get(param_name)
            share = self._plans.get(trial.number, {}).get(param_name)
            if share is None or known is None or not known.by_share:
                stream = [self._seed, trial.number, zlib.crc32(ascii(param_name).encode())]
                share = np.random.default_rng(stream).random()
        return at_share(param_distribution, float(share))

    def after_trial(
        self, study: Study, trial: FrozenTrial, state: TrialState, values: Sequence[float] | None
    ) -> None:
        with self._lock:
            self._plans.pop(trial.number, None)

    def _plan(
        self, study: Study, trial: FrozenTrial, mirror: Mirror, fixed: dict[str, Any]
    ) -> dict[str, Any]:
        """Show the plan, then look again: of two workers that clash, at least one sees it."""
        rivals: list[int] = []
        for _ in range(1 + _MOST_RETRIES):
            earlier = sum(number < trial.number for number in filter(mirror.is_planned, rivals))
            plan = mirror.propose(trial.number, mirror.held_values(fixed), skip=earlier)
            if not plan:
                break
            study._storage.set_trial_system_attr(trial._trial_id, PLAN, plan)
            rivals = mirror.close_to(trial.number, mirror.update(_trials(study), trial.number))
            # If that look changed the parameters, the plan is in the old ones' terms.
            if not rivals and mirror.is_planned(trial.number):
                break
        else:
            plan = plan if mirror.is_planned(trial.number) else {}
        self._plans[trial.number] = plan
        return plan

    @contextmanager
    def _working_on(self, study: Study) -> Iterator[Mirror]:
        with self._lock:
            try:
                yield self._mirror_of(study)
            except BaseException:
                # Ctrl-C can leave a trial half entered, so the next call starts afresh.
                self._mirror = None
                raise

    def _mirror_of(self, study: Study) -> Mirror:
        source = (study._storage, study._study_id, study.study_name)
        if self._mirror is None or source != self._source:
            self._mirror = Mirror(_goals(study), self._seed, self._noise, self._avoid_failures)
            self._source, self._plans, self._offered = source, {}, {}
        return self._mirror


def _goals(study: Study) -> dict[str, str]:
    goals = ["min" if way == StudyDirection.MINIMIZE else "max" for way in study.directions]
    # Under Hyperband, the study is a view that has no names.
    names = getattr(study, "metric_names", None) or []
    if len(set(names)) < len(goals):
        names = ["value"] if len(goals) == 1 else [f"values_{j}" for j in range(len(goals))]
    return dict(zip(names, goals, strict=True))


def _trials(study: Study) -> list[FrozenTrial]:
    """From the storage, because under Hyperband `study.trials` holds only one bracket."""
    return study._storage.get_all_trials(study._study_id, deepcopy=False)


def _fixed_by_wrappers(sampler: BaseSampler) -> dict[str, Any]:
    """Optuna has no public way to ask. Of nested wrappers, the outer one has the last word."""
    if not isinstance(sampler, PartialFixedSampler):
        return {}
    return {**_fixed_by_wrappers(sampler._base_sampler), **sampler._fixed_params}
