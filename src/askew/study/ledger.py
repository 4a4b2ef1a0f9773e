"""A study's state, built from its events. Replaying the same events gives the same state."""

from dataclasses import replace
from typing import Any, Literal, NamedTuple

from askew.policies.history import History, Run
from askew.spaces.space import Design
from askew.study.trial import Trial


class Event(NamedTuple):
    """Something that happened, already checked. `detail` is plain JSON."""

    kind: Literal["ask", "add", "tell", "fail", "cancel", "correct", "note"]
    trial: int | None = None
    design: Design | None = None
    value: float | None = None
    detail: dict[str, Any] | None = None


class Ledger:
    """The same facts twice: `trials` for the user, and `history` for the policy."""

    def __init__(self, sign: float) -> None:
        self.sign = sign
        self.trials: list[Trial] = []
        self.history = History()

    def apply(self, event: Event) -> None:
        detail = event.detail or {}
        if event.trial is None:
            self.history.notes.append(detail)
            return
        if event.kind in ("ask", "add"):
            self._open(event.trial, event, detail)
        if event.kind == "correct":
            self._correct(event.trial, event)
        elif event.kind != "ask":
            self._close(event.trial, event, detail)

    def _open(self, id: int, event: Event, detail: dict[str, Any]) -> None:
        assert event.design is not None
        design = event.design
        forecast = {name: value for name, value in detail.items() if name != "tag"}
        self.trials.append(Trial(id, dict(design.params), design.row, design.key, **forecast))
        self.history.pending[id] = Run(id, design, tag=detail.get("tag"))
        self.history.trials += 1

    def _close(self, id: int, event: Event, detail: dict[str, Any]) -> None:
        run = self.history.pending.pop(id)
        if event.kind == "cancel":
            self.trials[id] = replace(self.trials[id], state="cancelled")
            return
        self._record(run, event)
        if not detail.get("retry"):
            self.history.results.append(run)

    def _correct(self, id: int, event: Event) -> None:
        run = next(run for run in self.history.results if run.id == id)
        self._record(run, event)
        self.history.revision += 1

    def _record(self, run: Run, event: Event) -> None:
        trial = self.trials[run.id]
        if (design := event.design) and design.identity != run.design.identity:
            run.design, run.tag = design, None
            trial = replace(trial, params=dict(design.params), row=design.row, key=design.key)
        run.reward = None if event.value is None else self.sign * event.value
        failed = event.value is None
        self.trials[run.id] = replace(
            trial, state="failed" if failed else "complete", value=event.value
        )
