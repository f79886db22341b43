"""Takes work to the table's thread, and brings answers back to the front end's."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from appliance.base.loop import Loop

Answer = TypeVar("Answer")
Arguments = ParamSpec("Arguments")
Then = Callable[[Answer], object]


class Channel:
    """The two queues between a front end and the table. Each keeps the order given."""

    def __init__(self, table_loop: Loop, front_loop: Loop) -> None:
        self._table_loop = table_loop
        self._front_loop = front_loop

    def do(
        self, work: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        self._table_loop.post(partial(work, *args, **kwargs))

    def ask(self, question: Callable[[], Answer], then: Then[Answer]) -> None:
        self.do(lambda: self.answer(then, question()))

    def answer(self, then: Then[Answer], answer: Answer) -> None:
        self._front_loop.post(partial(then, answer))
