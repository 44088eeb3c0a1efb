"""A link to a game, and the bodies that it holds."""

from __future__ import annotations

import asyncio
import itertools
import logging
import operator
import ssl
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ._body import Body
from ._errors import LinkError, Reason, Refused
from ._schema import Concept, Schema
from ._turns import Waits
from ._values import Json
from ._wire import Dialling, Wire, host_and_port

USUAL_ADDRESS = "127.0.0.1:7411"

_LOG = logging.getLogger("ciga")


class GameTime(NamedTuple):
    tick: int
    seconds: float
    paused: bool


@dataclass(frozen=True, slots=True)
class BodyOffer:
    """A body that the game offers, and whether a mind has it."""

    id: str
    type: Concept
    held: bool


class _Request(NamedTuple):
    type: str
    body: str | None
    answer: asyncio.Future[Any]


class CognitiveInterface:
    """A link to a game, from `connect`. One serves any number of bodies, and resumes by itself after a cut."""

    def __init__(self, wire: Wire[CognitiveInterface], welcome: Json, remember: int) -> None:
        self._wire = wire
        self._remember = remember
        self._world: int = welcome["world"]
        self._serials = itertools.count(1)
        self._requests: dict[int, _Request] = {}
        self._held: dict[str, Body] = {}
        self._offers: dict[str, BodyOffer] = {}
        self._waits = Waits()
        self._catching_up = False
        self.schema = Schema(welcome["schema"])
        self.is_lock_step: bool = welcome["clock"] == "lock-step"
        """Whether the world waits for its minds."""
        self.unimplemented: frozenset[str] = frozenset(welcome.get("unimplemented", ()))
        """The names of the ontology's actions and queries that the game has no code for."""
        self.time = _read_time(welcome)
        """The game's clock, as last heard."""
        for offer in welcome.get("bodies", ()):
            self._offer(offer)

    @property
    def bodies(self) -> list[BodyOffer]:
        """Those on offer now, held or free."""
        return list(self._offers.values())

    @property
    def is_connected(self) -> bool:
        """While an open link has no connection, it tries to get one, and requests wait."""
        return self._wire.is_connected

    @property
    def closed(self) -> Reason | None:
        """Why the link has ended: `game-closed`, `link-closed` by the mind, `game-restarted` or `link-lost`."""
        return self._wire.ending

    async def embody(self, id: str) -> Body:
        """Takes a body. Raises `Refused` if it is unknown, taken or beyond the token."""
        body: Body = await self._request("embody", {"body": id})
        return body

    async def offered(self, concept: str = "ciga:Embodiment") -> BodyOffer:
        """Waits until a body of that class is free."""
        wanted = self.schema.concept(concept, "object")

        def free() -> BodyOffer | None:
            return next((each for each in self.bodies if not each.held and each.type.is_a(wanted)), None)

        while (offer := free()) is None:
            self._require_open()
            await self._waits.until(lambda: free() or self.closed)
        return offer

    async def spawn(self, concept: str, wishes: Mapping[str, Any] | None = None, /, **more: Any) -> Body:
        """Has the game make a body, which lasts until it is released. Raises `Refused` if it will not."""
        term = self.schema.concept(concept, "object").partial_term(wishes, **more)
        body: Body = await self._request("spawn", {"class": term.type.name, "attributes": term._values})
        return body

    async def reset(self, seed: int) -> None:
        """Asks for a new world. Raises `Refused` if the game or the token does not allow it.

        In lock-step it ends no turn, and a body sees the new world in its next.
        """
        if not -(2**63) <= operator.index(seed) < 2**63:
            raise ValueError(f"a seed must fit in 64 bits, and {seed} does not")
        await self._request("reset", {"seed": operator.index(seed)})
        for body in self._held.values():
            body._world_meant = body._world

    async def step(self, ticks: int = 1) -> None:
        """Lets so many ticks pass, ending the turn of every body that the link holds. In real time more may pass."""
        if self.is_lock_step and self._held:
            # Turns are counted, since a link that has only just taken a body may not know the tick.
            turns = itertools.count(0 if all(body._turns.is_open for body in self._held.values()) else 1)
            await self._run_until(lambda: next(turns) >= ticks or not self._held)
        else:
            due = self.time.tick + ticks
            await self._run_until(lambda: self.time.tick >= due)

    async def _run_until(self, is_over: Callable[[], bool]) -> None:
        """Ends turns as they come, with no task woken for that."""

        def has_come() -> bool:
            bodies = self._held.values() if self.is_lock_step else ()
            if all(body._turns.is_open for body in bodies):
                if is_over():
                    return True
                for body in bodies:
                    body.end_turn()
            return self.closed is not None

        await self._waits.until(has_come)
        self._require_open()

    async def wait_closed(self) -> Reason:
        await self._waits.until(lambda: self.closed)
        assert self.closed
        return self.closed

    async def close(self) -> None:
        """Frees its bodies. The game aborts their actions, whose handles end as `unknown`."""
        await self._wire.close()

    def _require_open(self) -> None:
        if self.closed:
            raise LinkError(*self.closed)

    def _request(self, type: str, fields: Json) -> asyncio.Future[Any]:
        self._require_open()
        ref = next(self._serials)
        self._wire.send({"type": type, "ref": ref, **fields})
        self._requests[ref] = request = _Request(type, fields.get("body"), asyncio.get_running_loop().create_future())
        return request.answer

    def _receive(self, message: Json) -> None:
        match message["type"]:
            case "percepts":
                if message["tick"] > self.time.tick:
                    self.time = GameTime(message["tick"], message["time"], self.time.paused)
                if body := self._held.get(message["body"]):
                    body._receive(message)
            case "time":
                self.time = _read_time(message)
                if not self.is_lock_step and not self._catching_up:
                    for body in self._held.values():
                        body._receive_time(self.time.seconds)
            case "ok" | "answer" | "error":
                self._take_reply(message)
            case "offered":
                self._offer(message)
            case "withdrawn":
                self._offers.pop(message["id"], None)
            case "released":
                self._drop(message["body"], Reason(message["code"], message["message"]))
            case "world":
                self._world = message["world"]
                for body in self._held.values():
                    body._receive(message)
            case "resumed":
                self._catching_up = True
            case "current":
                self._catching_up = False
                for body in self._held.values():
                    body._show_if_whole()
        if not self._catching_up:
            self._waits.settle()

    def _offer(self, offer: Json) -> None:
        self._offers[offer["id"]] = BodyOffer(
            offer["id"], self.schema.concept(offer["class"]), offer.get("held", False)
        )

    def _take_reply(self, reply: Json) -> None:
        request = self._requests.get(reply.get("ref", 0))
        if request is None:
            if reply["type"] == "error":
                self._take_stray_error(reply)
            return
        result: object = None
        try:
            if reply["type"] == "error":
                raise Refused(reply["code"], reply["message"])
            if request.type == "ask":
                result = self.schema._read_term(reply)
            elif request.type != "reset":
                result = self._hold(reply["body"], is_wanted=not request.answer.cancelled())
        except Refused as refusal:
            result = refusal
        self._answer(reply["ref"], result)

    def _answer(self, ref: int, result: object) -> None:
        answer = self._requests.pop(ref).answer
        if answer.cancelled():
            return
        if isinstance(result, Exception):
            answer.set_exception(result)
        else:
            answer.set_result(result)

    def _take_stray_error(self, error: Json) -> None:
        body = self._held.get(error.get("body", ""))
        # What was sent just as the game took a body back is answered by its release.
        if error["code"] != "not-held" and not (body and body._refused(error)):
            _LOG.warning("The game reports: %r (%r)", error["message"], error["code"])

    def _hold(self, id: str, *, is_wanted: bool) -> Body:
        offer = self._offers.get(id)
        if offer is None:
            raise Refused("unknown-body", f"the game has withdrawn the body {id!r}")
        self._offers[id] = replace(offer, held=True)
        self._held[id] = body = Body(self, id, offer.type)
        if not is_wanted:
            body._let_go(Reason("released", "its mind stopped waiting for the body"))
        return body

    def _drop(self, id: str, why: Reason) -> None:
        if body := self._held.pop(id, None):
            body._end(why, "aborted")
        for ref, request in list(self._requests.items()):
            if request.type == "ask" and request.body == id:
                self._answer(ref, Refused(*why))

    def _ended(self, why: Reason) -> None:
        for ref in list(self._requests):
            self._answer(ref, LinkError(*why))
        while self._held:
            # Percepts that break the protocol must not keep the other bodies from hearing of the end.
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                self._held.popitem()[1]._end(why, "unknown")
        self._waits.settle()


def _read_time(message: Json) -> GameTime:
    return GameTime(message["tick"], message["time"], message.get("paused", False))


class Connecting:
    """Await it for a `CognitiveInterface`, or use it in `async with`, which also closes the link."""

    def __init__(self, dialling: Dialling, remember: int) -> None:
        self._dialling = dialling
        self._remember = remember

    async def __aenter__(self) -> CognitiveInterface:
        opening: Wire[CognitiveInterface] = Wire(
            self._dialling, lambda wire, welcome: CognitiveInterface(wire, welcome, self._remember)
        )
        self._link = await opening.opened()
        return self._link

    async def __aexit__(self, *exception: object) -> None:
        await self._link.close()

    def __await__(self) -> Generator[Any, None, CognitiveInterface]:
        return self.__aenter__().__await__()


def connect(
    address: str = USUAL_ADDRESS,
    *,
    token: str | None = None,
    tls: ssl.SSLContext | None = None,
    timeout: float = 30,
    retry_for: float | None = None,
    remember: int = 1024,
) -> Connecting:
    """Joins the game at `HOST:PORT`. Raises `LinkError` if none answers there, and `Refused` if it refuses.

    Args:
        token: the secret that the game asks for.
        tls: such as `ssl.create_default_context(cafile="cert.pem")`.
        timeout: the seconds to wait for a connection, and then for the welcome.
        retry_for: the seconds to keep calling a game that is not there, at first and after each cut. The default is 30,
            or the game's grace period if that is longer. With 0, a cut ends the link.
        remember: how many of the objects that have left its view each body remembers.
    """
    if not timeout > 0 or not (retry_for or 0) >= 0 or remember < 0:
        raise ValueError("timeout must be above zero, and retry_for and remember zero or more")
    if not isinstance(tls, ssl.SSLContext | None):
        raise TypeError(f"tls must be a context, such as ssl.create_default_context(cafile='cert.pem'), not {tls!r}")
    if not isinstance(token, str | None):
        raise TypeError(f"a token must be a str, not {type(token).__name__}")
    return Connecting(Dialling(*host_and_port(address), token, tls, timeout, retry_for), remember)
