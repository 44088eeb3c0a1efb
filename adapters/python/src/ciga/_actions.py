"""One body's instructions, from their checks to their final statuses."""

from __future__ import annotations

import asyncio
import math
import reprlib
from collections import deque
from collections.abc import Generator, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, get_args

from ._errors import Reason, Refused
from ._percepts import ActionPercept, ActionStatus, Cause, Intent
from ._schema import BODY_RESOURCES, Schema
from ._terms import Term
from ._values import Json
from ._view import View

if TYPE_CHECKING:
    from ._body import Body

WhenBusy: TypeAlias = Literal["queue", "preempt", "reject"]

_MOST_PENDING = 256


class ActionHandle:
    """One instruction. Await it for its final `ActionPercept`; cancelling that wait aborts it."""

    def __init__(self, body: Body, id: str) -> None:
        self._body = body
        self._aborted = False
        self.id = id
        self.feedback = ActionPercept(id, "scheduled")
        """The latest."""

    @property
    def is_done(self) -> bool:
        return self.feedback.is_final

    def abort(self) -> None:
        """Asks the game to stop it, and all that waits for it. It may yet succeed first."""
        if not self.is_done and not self._aborted:
            self._aborted = True
            self._body._send("abort", id=self.id)

    async def wait(self) -> ActionPercept:
        """When this returns, the view shows the action's effect."""
        try:
            await self._body._turns.until(lambda: self.is_done)
        except asyncio.CancelledError:
            self.abort()
            raise
        return self.feedback

    def __await__(self) -> Generator[Any, None, ActionPercept]:
        return self.wait().__await__()

    def __repr__(self) -> str:
        return f"<ActionHandle {self.id} {self.feedback}>"


def checked_term(
    schema: Schema, kind: Literal["action", "query"], given: str | Term, arguments: Mapping[str, Any]
) -> Term:
    """Raises `Refused` with the code that the game would give."""
    try:
        concept = schema.concept(given.type if isinstance(given, Term) else given, kind)
    except ValueError as problem:
        raise Refused(f"unknown-{kind}", str(problem)) from None
    try:
        return concept._checked(
            {**given.attributes, **arguments} if isinstance(given, Term) else arguments, complete=True
        )
    except ValueError as problem:
        raise Refused("invalid-argument", str(problem)) from None


def check_against_view(action: Term, view: View, *, is_later_step: bool) -> None:
    """A later step of a plan is judged by its objects' classes alone, since earlier steps may change the rest."""
    for name, value in action.attributes.items():
        argument = action.type.attributes[name]
        if argument.type != "reference" or value is None:
            continue
        needed = argument.referent
        for id in value if argument.is_list else (value,):
            named = view.object(id)
            if named and (needed.of_class(named.type) if is_later_step else needed.evaluate(named)) is False:
                problem = f"the {name} of {action.type.name} must be {needed.text}, and {id!r} is not"
                raise Refused("invalid-argument", problem)
    if not is_later_step and not view._body_has(action.type.name):
        lacking = [each for each in action.type.resources if each not in view.self.get(BODY_RESOURCES, ())]
        why = f", since it has no {' and no '.join(lacking)}" if lacking else " as it is now"
        raise Refused("unable", f"the body cannot do {action.type.name}{why}")


def options(when_busy: WhenBusy, after: ActionHandle | None, deadline: float | None, intent: Intent | None) -> Json:
    if when_busy not in get_args(WhenBusy):
        raise ValueError(f"when_busy must be queue, preempt or reject, not {when_busy!r}")
    if deadline is not None and not 0 < deadline < math.inf:
        raise ValueError(f"a deadline must be a positive number of seconds, not {deadline!r}")
    if not isinstance(intent, Intent | None):
        raise TypeError(f"intent must be an Intent, such as ciga.Intent('inform', {reprlib.repr(intent)})")
    given = {
        "when_busy": when_busy,
        "after": after and after.id,
        "deadline": deadline and float(deadline),
        "intent": intent and intent._to_json(),
    }
    return {name: value for name, value in given.items() if value is not None}


class Instructions:
    """Sends instructions, and keeps their handles until they end."""

    def __init__(self, body: Body) -> None:
        self._body = body
        self._count = 0
        self._pending: dict[str, ActionHandle] = {}
        # The game never hears of these, so it could not tell what waits for one how that ended.
        self._unsent: deque[str] = deque(maxlen=_MOST_PENDING)

    def give(self, action: str | Term, arguments: Mapping[str, Any], chosen: Json) -> ActionHandle:
        body = self._body
        self._count += 1
        handle = ActionHandle(body, f"m{self._count}")
        try:
            term = self._admitted(action, arguments, chosen)
            if chosen.get("after") in self._unsent:
                why = f"it waited for {chosen['after']!r}, which did not succeed"
                return self._end_unsent(handle, "aborted", Cause("predecessor-failed", "waiting", why))
            body._send("act", id=handle.id, action=term.type.name, args=term._values, world=body._world_meant, **chosen)
        except Refused as refusal:
            return self._end_unsent(handle, "rejected", Cause(refusal.code, "validation", refusal.message))
        self._pending[handle.id] = handle
        return handle

    def _admitted(self, action: str | Term, arguments: Mapping[str, Any], chosen: Json) -> Term:
        self._body._require_held()
        if len(self._pending) >= _MOST_PENDING:
            raise Refused("too-many-actions", f"a body may have {_MOST_PENDING} pending actions")
        term = checked_term(self._body.schema, "action", action, arguments)
        if "intent" in chosen and not term.type.senses:
            raise Refused("invalid-intent", f"{term.type.name} has no perceptibility, so no one could get its meaning")
        check_against_view(term, self._body._scene.view(), is_later_step="after" in chosen)
        return term

    def _end_unsent(self, handle: ActionHandle, status: ActionStatus, cause: Cause) -> ActionHandle:
        self._unsent.append(handle.id)
        handle.feedback = ActionPercept(handle.id, status, cause)
        self._body._mailbox.add_feedback(handle.feedback)
        return handle

    def record(self, feedback: ActionPercept) -> None:
        handle = self._pending.pop(feedback.id, None) if feedback.is_final else self._pending.get(feedback.id)
        if handle:
            handle.feedback = feedback
            self._body._mailbox.add_feedback(feedback)

    def end_all(self, status: ActionStatus, why: Reason) -> None:
        for handle in list(self._pending.values()):
            stage = "body" if handle.feedback.status == "running" else "waiting"
            self.record(ActionPercept(handle.id, status, Cause(why.code, stage, why.message)))
