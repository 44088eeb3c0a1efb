"""A mind's hold on one body."""

from __future__ import annotations

import math
import reprlib
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ._actions import ActionHandle, Instructions, WhenBusy, check_against_view, checked_term, options
from ._errors import Reason, Refused, Released
from ._names import hint
from ._percepts import (
    ActionPercept,
    ActionStatus,
    Cause,
    EventPercept,
    Intent,
    Mailbox,
    Percepts,
    read_feedback,
    read_message,
)
from ._schema import Concept
from ._terms import Term
from ._turns import Turns
from ._values import Json
from ._view import Scene, View

if TYPE_CHECKING:
    from ._link import CognitiveInterface

T = TypeVar("T")

_MOST_SUBSCRIPTIONS = 64
_MOST_BETWEEN_TURNS = 8
_MOST_NOTE_CHARS = 1000
_MOMENT = 1e-6


def _named(arguments: Mapping[str, Any] | None, more: Mapping[str, Any]) -> Json:
    if not isinstance(arguments, Mapping | None):
        raise TypeError(f"arguments need their names, as in NAME={reprlib.repr(arguments)}")
    return {**(arguments or {}), **more}


class Registration:
    """Lasts until it is closed."""

    def __init__(self, body: Body, id: str) -> None:
        self._body = body
        self._id = id

    def close(self) -> None:
        if self._id in self._body._subscriptions:
            self._body._subscriptions.remove(self._id)
            self._body._send("unsubscribe", id=self._id)


class Body:
    """A body that this mind holds. `async for percepts in body` reads until it is released.

    In lock-step the world goes on only while the mind waits for it: in `next`, `until` or `sleep`, or for an action.
    It stands still while the mind awaits anything else.
    """

    def __init__(self, link: CognitiveInterface, id: str, type: Concept) -> None:
        self._link = link
        self.id = id
        self.type = type
        self.schema = link.schema
        self.released: Reason | None = None
        """Why the mind no longer holds it."""
        self.time = link.time.seconds
        """Game time, which unlike the view's goes on in ticks that bring no percepts."""
        self._scene = Scene(link.schema, link.unimplemented, id, link.time.tick, self.time, link._remember)
        self._last_read = self._scene.view()
        self._mailbox = Mailbox()
        self._has_read = False
        self._instructions = Instructions(self)
        self._turns = Turns(lambda tick: self._send("done", tick=tick))
        self._subscriptions: set[str] = set()
        self._letting_go: Reason | None = None
        self._world = self._world_meant = link._world
        self._withheld: list[Json] = []
        if link.is_lock_step:
            self._turns.open(link.time.tick)

    @property
    def is_active(self) -> bool:
        """Whether the mind still holds it."""
        return self._letting_go is None

    @property
    def view(self) -> View:
        """What it perceived in the latest tick."""
        self._world_meant = self._world
        return self._scene.view()

    def poll(self) -> Percepts:
        """All that has come since the last read, which may be nothing."""
        percepts = Percepts(self._last_read, self.view, self._mailbox)
        self._last_read, self._mailbox, self._has_read = percepts.view, Mailbox(), True
        return percepts

    async def next(self) -> Percepts:
        """Like `poll`, but waits if nothing has come. Raises `Released` once nothing more can."""
        await self._until(lambda: self._mailbox.touched and (self._turns.is_open or not self._waits_for_turns))
        return self.poll()

    async def __aiter__(self) -> AsyncIterator[Percepts]:
        try:
            while True:
                yield await self.next()
        except Released:
            return

    async def until(self, test: Callable[[View], T | None]) -> T:
        """Waits until a test of the view gives something true, and returns that. Raises `Released`."""
        if not callable(test):
            raise TypeError(f"until takes a function of the view, such as lambda view: view.nearest({test!r})")
        found: list[T] = []

        def holds() -> bool:
            view = self._scene.view()
            if not view.is_empty and (result := test(view)):
                found.append(result)
            return bool(found)

        await self._until(holds)
        return found[0]

    async def sleep(self, seconds: float) -> None:
        """Waits in game time. Raises `Released`."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"a wait must be of zero or more seconds, not {seconds!r}")
        due = self.time + seconds - _MOMENT
        await self._until(lambda: self.time >= due)

    def end_turn(self) -> None:
        """Lets the world go on to its next lock-step tick. Harmless in real time."""
        self._turns.give_up()

    def subscribe(
        self, condition: str, *, attributes: Iterable[str] | None = None, rate: float | None = None
    ) -> Registration:
        """Narrows what the game sends, from the next tick on. Several add up, and with none it sends everything.

        Salient events, messages, the body's own state and the world's always pass. `rate` is in updates a second.
        """
        self.schema.condition(condition)
        request: Json = {"where": condition}
        if attributes is not None:
            request["attributes"] = [attributes] if isinstance(attributes, str) else list(attributes)
            for name in request["attributes"]:
                if self.schema._property_names.find(name) not in self.schema._uses:
                    raise ValueError(f"unknown attribute {name!r}{hint(name, self.schema._uses)}")
        if rate is not None:
            if not 0 < rate < math.inf:
                raise ValueError(f"a rate must be a positive number, not {rate!r}")
            request["rate"] = float(rate)
        if len(self._subscriptions) == _MOST_SUBSCRIPTIONS:
            raise ValueError(f"a body may have {_MOST_SUBSCRIPTIONS} subscriptions")
        id = f"s{next(self._link._serials)}"
        self._send("subscribe", id=id, **request)
        self._subscriptions.add(id)
        return Registration(self, id)

    def act(
        self,
        action: str | Term,
        arguments: Mapping[str, Any] | None = None,
        /,
        *,
        when_busy: WhenBusy = "queue",
        after: ActionHandle | None = None,
        deadline: float | None = None,
        intent: Intent | None = None,
        **more: Any,
    ) -> ActionHandle:
        """Gives an instruction, and returns at once. One that `check` finds fault with is rejected unsent.

        Arguments are keywords, or a mapping where their names do not suit. The deadline is in seconds of game time.
        """
        if after is not None and after._body is not self:
            raise ValueError("an instruction can wait only for one of the same body")
        chosen = options(when_busy, after, deadline, intent)
        return self._instructions.give(action, _named(arguments, more), chosen)

    def check(self, action: str | Term, arguments: Mapping[str, Any] | None = None, /, **more: Any) -> Cause | None:
        """Why the ontology, and what is in view of the body and the objects named, rule an instruction out."""
        try:
            term = checked_term(self.schema, "action", action, _named(arguments, more))
            check_against_view(term, self._scene.view(), is_later_step=False)
        except Refused as refusal:
            return Cause(refusal.code, "validation", refusal.message)
        return None

    async def ask(self, query: str | Term, arguments: Mapping[str, Any] | None = None, /, **more: Any) -> Term:
        """The game's answer to a query, which takes no game time. Raises `Refused` with the reason that it has none."""
        self._require_held()
        term = checked_term(self.schema, "query", query, _named(arguments, more))
        request = {"body": self.id, "query": term.type.name, "args": term._values, "world": self._world_meant}
        with self._turns.kept_for_query():
            answer: Term = await self._link._request("ask", request)
        return answer

    def note(self, text: str) -> None:
        """Puts a line of up to 1,000 characters in the inspector's log, and in recordings. No body perceives it."""
        self._send("note", text=str(text)[:_MOST_NOTE_CHARS])

    async def release(self) -> None:
        """Gives the body back, and waits until the game has aborted its actions."""
        self._let_go(Reason("released", "its mind released the body"))
        await self._link._waits.until(lambda: self.released)

    def __repr__(self) -> str:
        return f"<Body {self.id}: {self.type.name}>"

    @property
    def _waits_for_turns(self) -> bool:
        return self._link.is_lock_step and self.released is None

    async def _until(self, holds: Callable[[], bool]) -> None:
        await self._turns.until(lambda: holds() or self.released)
        self._world_meant = self._world
        if self.released and not holds():
            raise Released(*self.released)

    def _require_held(self) -> None:
        if not self.is_active:
            raise Refused("not-held", f"the body {self.id!r} is no longer held")

    def _send(self, type: str, **fields: Any) -> None:
        # The link may embody it anew once it has been let go of.
        if self.is_active:
            self._link._wire.send({"type": type, "body": self.id, **fields})

    def _let_go(self, why: Reason) -> None:
        self._send("release")
        self._letting_go = self._letting_go or why

    def _receive(self, message: Json) -> None:
        """Takes percepts, or the word of a new world. A mind is shown whole ticks, and in lock-step turns."""
        self._withheld.append(message)
        self._show_if_whole()

    def _show_if_whole(self) -> None:
        if not self._withheld or self._withheld[-1].get("more") or self._link._catching_up:
            return
        is_between_turns = self._link.is_lock_step and not any(each.get("turn") for each in self._withheld)
        if not is_between_turns or len(self._withheld) > _MOST_BETWEEN_TURNS:
            self._show()
            self._turns.settle()

    def _show(self) -> None:
        withheld, self._withheld = self._withheld, []
        for message in withheld:
            if message["type"] == "world":
                self._world = message["world"]
                self._scene.clear()
                self._mailbox.is_new_world = True
            else:
                self._apply(message)
            self._mailbox.touched = True

    def _apply(self, percepts: Json) -> None:
        mailbox = self._mailbox
        self._scene.apply(percepts)
        self.time = max(self.time, self._scene.time)
        mailbox.dropped_events += percepts.get("dropped", 0)
        for sent in percepts.get("events", ()):
            mailbox.add_event(EventPercept(self.schema, sent, self._scene.view()))
        for sent in percepts.get("actions", ()):
            self._instructions.record(read_feedback(self.schema, sent))
        for sent in percepts.get("messages", ()):
            mailbox.add_message(read_message(self.schema, sent))
        if mailbox.overflowed and self._has_read:
            self._let_go(Reason("too-slow", "the mind left too many messages or reports unread"))
        if percepts.get("turn"):
            self._turns.open(percepts["tick"])

    def _receive_time(self, seconds: float) -> None:
        self.time = max(self.time, seconds)
        self._turns.settle()

    def _refused(self, error: Json) -> bool:
        """An instruction that the game could not even read gets no status from it."""
        if error["code"] == "not-held" or error.get("id") not in self._instructions._pending:
            return False
        self._instructions.record(
            ActionPercept(error["id"], "rejected", Cause(error["code"], "validation", error["message"]))
        )
        self._turns.settle()
        return True

    def _end(self, why: Reason, pending_as: ActionStatus) -> None:
        self.released = self._letting_go = self._letting_go or why
        while self._withheld and self._withheld[-1].get("more"):
            self._withheld.pop()
        try:
            self._show()
        finally:
            self._instructions.end_all(pending_as, why)
            self._turns.settle()
