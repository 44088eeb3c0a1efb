"""Events, feedback and messages, and the batch in which a mind reads them."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from ._names import hint
from ._schema import Schema
from ._terms import Term
from ._values import Json
from ._view import ObjectPercept, View

ActionStatus: TypeAlias = Literal["scheduled", "running", "succeeded", "failed", "aborted", "rejected", "unknown"]

_PERFORMATIVES = (
    *("accept-proposal", "agree", "cancel", "cfp", "confirm", "disconfirm", "failure", "inform", "inform-if"),
    *("inform-ref", "not-understood", "propagate", "propose", "proxy", "query-if", "query-ref", "refuse"),
    *("reject-proposal", "request", "request-when", "request-whenever", "subscribe"),
)
_TEXT_FIELDS = (
    *("conversation_id", "reply_with", "in_reply_to", "reply_to", "reply_by"),
    *("protocol", "language", "encoding", "ontology"),
)
_UNREAD_EVENTS = 4096
_UNREAD_OTHERS = 16_384


class Cause(NamedTuple):
    """Why an action did not succeed. The stage is validation, waiting, preconditions, body or effects."""

    code: str
    stage: str
    message: str


@dataclass(frozen=True, slots=True)
class ActionPercept:
    """How an instruction stands. It ends as `unknown` only if its link does."""

    id: str
    status: ActionStatus
    cause: Cause | None = None
    progress: float | None = None
    achieved_otherwise: str | None = None
    reports: tuple[Term, ...] = ()
    """The events that the action has told its mind of since its last feedback."""

    @property
    def is_final(self) -> bool:
        return self.status not in ("scheduled", "running")

    @property
    def succeeded(self) -> bool:
        return self.status == "succeeded"

    def __str__(self) -> str:
        return self.status + (f": {self.cause.message} ({self.cause.code})" if self.cause else "")


class EventPercept(Term):
    """Something that happened, or the start of another body's act."""

    __slots__ = ("_distance", "source", "tick", "time")

    def __init__(self, schema: Schema, sent: Json, view: View) -> None:
        term = schema._read_term(sent)
        super().__init__(term.type, term._values)
        self.source: str | None = sent.get("source")
        self.tick: int = sent["tick"]
        self.time: float = sent["time"]
        source = view.object(self.source or "")
        self._distance = source.distance if source else None
        if view._origin is not None and "position" in self._values:
            self._distance = view._origin.distance_to(self._values["position"])

    @property
    def distance(self) -> float | None:
        return self._distance

    def _identity(self) -> tuple[object, ...]:
        return self.type.iri, self.source, self.tick


@dataclass(frozen=True, slots=True)
class Intent:
    """What a communication means, in the fields of FIPA ACL. Receivers say who is addressed, not who hears."""

    performative: str
    content: str | Term | None = None
    _: KW_ONLY
    receivers: Sequence[str] = ()
    conversation_id: str | None = None
    reply_with: str | None = None
    in_reply_to: str | None = None
    reply_to: str | None = None
    reply_by: str | None = None
    protocol: str | None = None
    language: str | None = None
    encoding: str | None = None
    ontology: str | None = None

    def __post_init__(self) -> None:
        if self.performative not in _PERFORMATIVES:
            advice = hint(self.performative, _PERFORMATIVES) or f"; there are {', '.join(sorted(_PERFORMATIVES))}"
            raise ValueError(f"unknown performative {self.performative!r}{advice}")
        receivers = (self.receivers,) if isinstance(self.receivers, str) else tuple(self.receivers)
        object.__setattr__(self, "receivers", receivers)

    def is_for(self, body: str) -> bool:
        """Whether it addresses that body, by name or as one of everyone."""
        return not self.receivers or body in self.receivers

    def _to_json(self) -> Json:
        fields = ("performative", "content", "receivers", *_TEXT_FIELDS)
        return {name: value for name in fields if (value := getattr(self, name)) not in (None, ())}


@dataclass(frozen=True, slots=True)
class MessagePercept:
    """An intent that the body perceived, though it may be meant for another."""

    sender: str
    act: str
    intent: Intent

    def reply(self, performative: str, content: str | Term | None = None) -> Intent:
        """An answer: addressed to the sender, and in the same conversation."""
        asked = self.intent
        return Intent(
            performative,
            content,
            receivers=[asked.reply_to or self.sender],
            conversation_id=asked.conversation_id,
            in_reply_to=asked.reply_with,
            protocol=asked.protocol,
        )


def read_feedback(schema: Schema, sent: Json) -> ActionPercept:
    cause = sent.get("cause")
    why = Cause(cause["code"], cause["stage"], cause["message"]) if cause else None
    reports = tuple(map(schema._read_term, sent.get("reports", ())))
    return ActionPercept(sent["id"], sent["status"], why, sent.get("progress"), sent.get("achieved_otherwise"), reports)


def read_message(schema: Schema, sent: Json) -> MessagePercept:
    content = sent.get("content")
    intent = Intent(
        sent["performative"],
        schema._read_term(content) if isinstance(content, dict) else content,
        receivers=sent.get("receivers", ()),
        **{name: sent[name] for name in _TEXT_FIELDS if name in sent},
    )
    return MessagePercept(sent["sender"], sent["act"], intent)


class Mailbox:
    """What has come since a mind last read, within bounds."""

    def __init__(self) -> None:
        self.events: deque[EventPercept] = deque(maxlen=_UNREAD_EVENTS)
        self.actions: deque[ActionPercept] = deque(maxlen=_UNREAD_OTHERS)
        self.messages: deque[MessagePercept] = deque(maxlen=_UNREAD_OTHERS)
        self.dropped_events = 0
        self.is_new_world = False
        self.touched = False
        self.overflowed = False
        """Whether a message or a report has been lost. A status is never, since its handle has it."""

    def add_event(self, event: EventPercept) -> None:
        self.dropped_events += len(self.events) == _UNREAD_EVENTS
        self.events.append(event)

    def add_feedback(self, feedback: ActionPercept) -> None:
        """What tells only of progress gives way to the action's next feedback."""
        last = self.actions[-1] if self.actions else None
        if last and not last.reports and (last.id, last.status) == (feedback.id, feedback.status):
            self.actions.pop()
        self.overflowed |= len(self.actions) == _UNREAD_OTHERS and bool(self.actions[0].reports)
        self.actions.append(feedback)

    def add_message(self, message: MessagePercept) -> None:
        self.overflowed |= len(self.messages) == _UNREAD_OTHERS
        self.messages.append(message)


class Percepts:
    """All that reached a body since its mind last read: one tick's percepts, or several whole ticks'. Immutable."""

    def __init__(self, before: View, view: View, news: Mailbox) -> None:
        self._before = before
        self.view = view
        """The view that these lead to."""
        self.events = tuple(news.events)
        self.actions = tuple(news.actions)
        self.messages = tuple(news.messages)
        self.dropped_events = news.dropped_events
        """How many older events were lost, because over 4,096 waited."""
        self.is_new_world = news.is_new_world
        """Whether the game has started a new world, so that all of the old has disappeared."""

    @cached_property
    def objects(self) -> tuple[ObjectPercept, ...]:
        """The changes since the last read, the body's own included. Those that left come first."""
        return tuple(self.view._changes_since(self._before))

    def __repr__(self) -> str:
        return f"<Percepts of tick {self.view.tick}: {[*self.objects, *self.events, *self.actions, *self.messages]}>"
