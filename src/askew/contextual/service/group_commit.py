"""Group commit: requests that are waiting together share one transaction, and its cost."""

from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from askew.contextual.action_set import MOST_OFFERED
from askew.contextual.calls import MOST_SCORES
from askew.errors import FieldError

Asked = TypeVar("Asked")
Answer = TypeVar("Answer")

_LARGEST_GROUP = MOST_SCORES // MOST_OFFERED


class Grouped(Generic[Asked, Answer]):
    """`together` answers a list of requests, or refuses them all and changes nothing.

    Each is then answered `alone`, so that no caller meets another's fault. `in_turn` runs one
    function at a time, in a thread.
    """

    def __init__(
        self,
        in_turn: Callable[..., Awaitable[None]],
        alone: Callable[[Asked], Answer],
        together: Callable[[list[Asked]], list[Answer]],
    ) -> None:
        self._in_turn, self._alone, self._together = in_turn, alone, together
        self._waiting: deque[tuple[Asked, Future[Answer]]] = deque()

    async def __call__(self, request: Asked) -> Answer:
        answer: Future[Answer] = Future()
        self._waiting.append((request, answer))
        await self._in_turn(self._work_until, answer)
        return answer.result()

    def _work_until(self, wanted: Future[Answer]) -> None:
        while not wanted.done():
            size = min(len(self._waiting), _LARGEST_GROUP)
            self._answer([self._waiting.popleft() for _ in range(size)])

    def _answer(self, group: list[tuple[Asked, Future[Answer]]]) -> None:
        requests = [request for request, _ in group]
        try:
            answers = self._together(requests) if len(group) > 1 else [self._alone(requests[0])]
        except Exception as error:
            if isinstance(error, FieldError) and len(group) > 1:
                for member in group:
                    self._answer([member])
            else:
                for _, future in group:
                    future.set_exception(error)
        else:
            for (_, future), answer in zip(group, answers, strict=True):
                future.set_result(answer)
