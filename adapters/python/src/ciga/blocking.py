"""The client for scripts and notebooks: each call returns when it is done.

    with ciga.blocking.connect("localhost:7411") as game:
        me = game.embody("a")
        fire = me.until(lambda view: view.nearest("Fire"))
        print(me.act("MoveTo", destination=fire.position).wait())

Each method is that of the class with the same name in `ciga`. Any thread may call any, but in lock-step let one thread
drive each body. A wait that outlasts its `timeout`, in seconds of real time, raises `TimeoutError`.
"""

from __future__ import annotations

import atexit
import ssl
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Self, TypeVar

from . import _actions, _body, _link
from ._errors import Reason, Released
from ._percepts import ActionPercept, Cause, Intent, Percepts
from ._runner import Runner
from ._terms import Term
from ._view import View

__all__ = ["ActionHandle", "Body", "CognitiveInterface", "Registration", "connect"]

T = TypeVar("T")


def connect(
    address: str = _link.USUAL_ADDRESS,
    *,
    token: str | None = None,
    tls: ssl.SSLContext | None = None,
    timeout: float = 30,
    retry_for: float | None = None,
    remember: int = 1024,
) -> CognitiveInterface:
    """Like `ciga.connect`. The link has a thread of its own, and closes when the program exits."""
    opening = _link.connect(address, token=token, tls=tls, timeout=timeout, retry_for=retry_for, remember=remember)
    runner = Runner()
    try:
        return CognitiveInterface(runner, runner.wait(lambda: opening))
    except BaseException:
        runner.stop()
        raise


class CognitiveInterface:
    def __init__(self, runner: Runner, link: _link.CognitiveInterface) -> None:
        self._runner = runner
        self._link = link
        self.schema = link.schema
        self.is_lock_step = link.is_lock_step
        self.unimplemented = link.unimplemented
        atexit.register(self.close)

    @property
    def time(self) -> _link.GameTime:
        return self._link.time

    @property
    def bodies(self) -> list[_link.BodyOffer]:
        return self._runner.call(lambda: self._link.bodies)

    @property
    def is_connected(self) -> bool:
        return self._link.is_connected

    @property
    def closed(self) -> Reason | None:
        return self._link.closed

    def embody(self, id: str, timeout: float | None = None) -> Body:
        return Body(self._runner, self._runner.wait(lambda: self._link.embody(id), timeout))

    def offered(self, concept: str = "ciga:Embodiment", timeout: float | None = None) -> _link.BodyOffer:
        return self._runner.wait(lambda: self._link.offered(concept), timeout)

    def spawn(self, concept: str, wishes: Mapping[str, Any] | None = None, /, **more: Any) -> Body:
        return Body(self._runner, self._runner.wait(lambda: self._link.spawn(concept, wishes, **more)))

    def reset(self, seed: int, timeout: float | None = None) -> None:
        self._runner.wait(lambda: self._link.reset(seed), timeout)

    def step(self, ticks: int = 1, timeout: float | None = None) -> None:
        self._runner.wait(lambda: self._link.step(ticks), timeout)

    def wait_closed(self, timeout: float | None = None) -> Reason:
        return self._runner.wait(self._link.wait_closed, timeout)

    def close(self) -> None:
        atexit.unregister(self.close)
        self._runner.wait(self._link.close)
        self._runner.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class Body:
    """`for percepts in body` reads until it is released."""

    def __init__(self, runner: Runner, body: _body.Body) -> None:
        self._runner = runner
        self._body = body
        self.id = body.id
        self.type = body.type
        self.schema = body.schema

    @property
    def is_active(self) -> bool:
        return self._body.is_active

    @property
    def released(self) -> Reason | None:
        return self._body.released

    @property
    def time(self) -> float:
        return self._body.time

    @property
    def view(self) -> View:
        return self._runner.call(lambda: self._body.view)

    def poll(self) -> Percepts:
        return self._runner.call(self._body.poll)

    def next(self, timeout: float | None = None) -> Percepts:
        return self._runner.wait(self._body.next, timeout)

    def __iter__(self) -> Iterator[Percepts]:
        try:
            while True:
                yield self.next()
        except Released:
            return

    def until(self, test: Callable[[View], T | None], timeout: float | None = None) -> T:
        """The test runs on the link's thread, and may use only the view that it gets."""
        return self._runner.wait(lambda: self._body.until(test), timeout)

    def sleep(self, seconds: float, timeout: float | None = None) -> None:
        self._runner.wait(lambda: self._body.sleep(seconds), timeout)

    def end_turn(self) -> None:
        self._runner.call(self._body.end_turn)

    def subscribe(
        self, condition: str, *, attributes: Iterable[str] | None = None, rate: float | None = None
    ) -> Registration:
        made = self._runner.call(lambda: self._body.subscribe(condition, attributes=attributes, rate=rate))
        return Registration(self._runner, made)

    def act(
        self,
        action: str | Term,
        arguments: Mapping[str, Any] | None = None,
        /,
        *,
        when_busy: _actions.WhenBusy = "queue",
        after: ActionHandle | None = None,
        deadline: float | None = None,
        intent: Intent | None = None,
        **more: Any,
    ) -> ActionHandle:
        earlier = after._handle if after else None
        handle = self._runner.call(
            lambda: self._body.act(
                action, arguments, when_busy=when_busy, after=earlier, deadline=deadline, intent=intent, **more
            )
        )
        return ActionHandle(self._runner, handle)

    def check(self, action: str | Term, arguments: Mapping[str, Any] | None = None, /, **more: Any) -> Cause | None:
        return self._runner.call(lambda: self._body.check(action, arguments, **more))

    def ask(self, query: str | Term, arguments: Mapping[str, Any] | None = None, /, **more: Any) -> Term:
        return self._runner.wait(lambda: self._body.ask(query, arguments, **more))

    def note(self, text: str) -> None:
        self._runner.call(lambda: self._body.note(text))

    def release(self, timeout: float | None = None) -> None:
        self._runner.wait(self._body.release, timeout)

    def __repr__(self) -> str:
        return repr(self._body)


class Registration:
    def __init__(self, runner: Runner, subscription: _body.Registration) -> None:
        self._runner = runner
        self._subscription = subscription

    def close(self) -> None:
        self._runner.call(self._subscription.close)


class ActionHandle:
    def __init__(self, runner: Runner, handle: _actions.ActionHandle) -> None:
        self._runner = runner
        self._handle = handle
        self.id = handle.id

    @property
    def feedback(self) -> ActionPercept:
        return self._handle.feedback

    @property
    def is_done(self) -> bool:
        return self._handle.is_done

    def abort(self) -> None:
        self._runner.call(self._handle.abort)

    def wait(self, timeout: float | None = None) -> ActionPercept:
        """The final feedback. Ctrl-C, or the time running out, aborts the action."""
        return self._runner.wait(self._handle.wait, timeout)

    def __repr__(self) -> str:
        return repr(self._handle)
