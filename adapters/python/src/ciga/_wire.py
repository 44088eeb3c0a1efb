"""A link that outlasts its connections: the hello, heartbeats and resuming of docs/protocol.md."""

from __future__ import annotations

import asyncio
import json
import logging
import re
import socket
import ssl
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from ._errors import LinkError, Reason, Refused
from ._rules import encoded
from ._socket import Socket, explain
from ._values import Json

PROTOCOL = 1
MOST_MESSAGE_BYTES = 1 << 20

_LOG = logging.getLogger("ciga")
_ENCODER = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=encoded)
_TIME_INTERVAL = 0.05
_PATIENCE_SECONDS = 30
_GOODBYE_SECONDS = 2
_SILENT_BEATS = 5
_ACKNOWLEDGED_AT_ONCE = 256 << 10
_WEIGHT_OF_A_MESSAGE = 64
_MOST_UNREAD_BYTES = 64 << 20
_PASSING_REFUSALS = ("hello-timeout", "too-many-links")


@dataclass(frozen=True)
class Dialling:
    host: str
    port: int
    token: str | None = field(repr=False)
    tls: ssl.SSLContext | None
    timeout: float
    retry_for: float | None


def host_and_port(address: str) -> tuple[str, int]:
    parts = re.fullmatch(r"\[?([^\s/\[\]]+)\]?:([0-9]{1,5})", str(address).strip())
    if parts is None or not 0 < int(parts[2]) < 65_536:
        raise ValueError(f"{address!r} is not HOST:PORT, such as 127.0.0.1:7411")
    return parts[1], int(parts[2])


class Receiver(Protocol):
    def _receive(self, message: Json) -> None: ...

    def _ended(self, why: Reason) -> None: ...


R = TypeVar("R", bound=Receiver)


def _line(message: Json) -> bytes:
    return _ENCODER.encode(message).encode() + b"\n"


class Wire(Generic[R]):
    """Each message goes each way once and in order, or the receiver is told that the link has ended."""

    def __init__(self, dialling: Dialling, welcomed: Callable[[Wire[R], Json], R]) -> None:
        self._dialling = dialling
        self._welcomed = welcomed
        self._loop = asyncio.get_running_loop()
        self._opened: asyncio.Future[R] = self._loop.create_future()
        self._receiver: R | None = None
        self._terms: Json = {}
        self._socket: Socket | None = None
        self._attempt = 0
        self._received = 0
        self._weight_received = 0
        self._unacknowledged: deque[bytes] = deque()
        self._unacknowledged_bytes = 0
        self._acknowledged = 0
        self.is_connected = False
        self.ending: Reason | None = None
        self._task = self._loop.create_task(self._run(), name="ciga-link")

    async def opened(self) -> R:
        try:
            return await self._opened
        except asyncio.CancelledError:
            self._task.cancel()
            raise

    @property
    def _resumable(self) -> bool:
        return self._dialling.retry_for != 0 and "heartbeat" in self._terms

    def send(self, message: Json) -> None:
        """Never waits. Raises `Refused` for a message that the game would close the link on."""
        line = _line(message)
        if len(line) > MOST_MESSAGE_BYTES:
            raise Refused("too-large", f"a message may have {MOST_MESSAGE_BYTES} bytes")
        if self.ending:
            return
        if self._resumable:
            self._unacknowledged.append(line)
            self._unacknowledged_bytes += len(line)
        if self.is_connected and self._socket:
            self._socket.write(line)
        if max(self._unacknowledged_bytes, self._socket.unsent_bytes if self._socket else 0) > _MOST_UNREAD_BYTES:
            self._loop.call_soon(self._fail, f"the game left over {_MOST_UNREAD_BYTES} bytes unread")

    async def close(self) -> None:
        """Says goodbye, and gives the game a moment to hear it."""
        try:
            if self._end(Reason("link-closed", "the mind closed the link")) and self._socket:
                await asyncio.wait([self._socket.lost], timeout=_GOODBYE_SECONDS)
        finally:
            self._task.cancel()
        if not self._task.done():
            await asyncio.wait([self._task])

    def _end(self, why: Reason) -> bool:
        """Returns whether a goodbye is on its way."""
        if self.ending:
            return False
        self.ending, was_connected, self.is_connected = why, self.is_connected, False
        if was_connected and self._socket:
            self._socket.write(_line({"type": "bye"}))
        if self._receiver:
            self._receiver._ended(why)
        elif not self._opened.done():
            self._opened.set_exception(
                LinkError(
                    why.code, f"cannot reach a game at {self._dialling.host}:{self._dialling.port}: {why.message}"
                )
            )
        return was_connected

    def _fail(self, why: str, code: str = "link-lost") -> None:
        self._end(Reason(code, why))
        if self._socket:
            self._socket.drop(why)

    def _reject(self, nonsense: str) -> None:
        self._fail(f"the other end sent no valid CIGA message: {nonsense}")

    async def _run(self) -> None:
        try:
            await self._keep_calling()
        finally:
            # So a program that ends with its link open frees its bodies at once.
            self._fail("the mind closed the link", "link-closed")

    async def _keep_calling(self) -> None:
        since, delay = self._loop.time(), 0.02
        while True:
            failure = await self._call()
            why, was_connected, self.is_connected = explain(failure), self.is_connected, False
            if self.ending:
                return None
            if self._receiver is None:
                # At first these mean a wrong address or setting, which no retry mends.
                if isinstance(failure, ssl.SSLError | socket.gaierror | UnicodeError | TimeoutError):
                    return self._fail(why)
            elif not self._resumable:
                return self._fail(why)
            elif was_connected or isinstance(failure, _Unanswered):
                _LOG.info("The link is down, and is trying to get back: %s", why)
                since, delay = self._loop.time(), 0.02
            patience = self._dialling.retry_for
            patience = max(_PATIENCE_SECONDS, self._terms.get("grace", 0)) if patience is None else patience
            left = since + patience - self._loop.time()
            if left <= 0:
                return self._fail(f"the game could not be reached again: {why}" if self._receiver else why)
            await asyncio.sleep(min(delay, left))
            delay = min(2 * delay, 1)

    async def _call(self) -> BaseException:
        """Makes one connection, and returns what ended it."""
        dialling, beat = self._dialling, self._terms.get("heartbeat")
        timeout = _SILENT_BEATS * beat if beat else dialling.timeout
        self._socket = line = Socket(self._take, self._reject)
        try:
            async with asyncio.timeout(timeout):
                await self._loop.create_connection(lambda: line, dialling.host, dialling.port, ssl=dialling.tls)
        except TimeoutError:
            return TimeoutError(f"no connection was made within {timeout:g} s")
        except (OSError, UnicodeError) as failure:
            return failure
        line.write(_line(self._hello()))
        if not await line.wait_for_answer(timeout):
            line.drop("no answer")
            return _Unanswered(f"no welcome came within {timeout:g} s")
        while not (await asyncio.wait([line.lost], timeout=self._terms.get("heartbeat")))[0]:
            # Beats are counted and not seconds, so that a mind which blocks its event loop does not blame the game.
            line.silent_beats += 1
            if line.silent_beats > _SILENT_BEATS:
                line.drop("the game's heartbeats stopped")
            else:
                self._acknowledge()
        return line.lost.result()

    def _hello(self) -> Json:
        hello = {"type": "hello", "protocol": PROTOCOL, "time_interval": _TIME_INTERVAL, "heartbeat": True}
        hello["resumable"] = self._dialling.retry_for != 0
        if self._dialling.token is not None:
            hello["token"] = self._dialling.token
        if self._receiver:
            self._attempt += 1
            hello |= {"resume": self._terms["resume"], "received": self._received, "attempt": self._attempt}
        return hello

    def _take(self, line: bytes) -> None:
        if self.ending:
            return
        try:
            message = json.loads(line)
            if self.is_connected:
                self._take_message(message, len(line))
            else:
                self._take_answer(message)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as nonsense:
            self._reject(f"{type(nonsense).__name__}: {nonsense}")

    def _take_message(self, message: Json, size: int) -> None:
        assert self._receiver
        match message["type"]:
            case "ack":
                self._forget(message.get("received", 0))
            case "bye":
                self._fail("the game has closed", "game-closed")
            case "welcome" | "resumed":
                raise ValueError("a second welcome came")
            case type:
                self._received += 1
                # One that answers an earlier attempt is followed by more that the mind has missed.
                if type != "current" or message["attempt"] == self._attempt:
                    self._receiver._receive(message)
                self._weight_received += _WEIGHT_OF_A_MESSAGE + size
                if self._weight_received >= _ACKNOWLEDGED_AT_ONCE:
                    self._acknowledge()

    def _take_answer(self, answer: Json) -> None:
        assert self._socket
        match answer["type"], self._receiver:
            case "welcome", None if answer["protocol"] != PROTOCOL:
                self._fail(f"the game speaks protocol {answer['protocol']}, and this mind {PROTOCOL}")
            case "welcome", None:
                self._terms = {
                    name: answer[name] for name in ("resume", "game", "heartbeat", "grace") if name in answer
                }
                self._receiver = self._welcomed(self, answer)
                self._connect()
                if not self._opened.done():
                    self._opened.set_result(self._receiver)
            case "welcome", _:
                self._connect()
                if answer.get("game") == self._terms.get("game"):
                    self._fail("the link was down for longer than the game's grace period")
                else:
                    self._fail("the game has restarted", "game-restarted")
            case "resumed", receiver if receiver:
                self._forget(answer["received"])
                self._connect()
                for line in self._unacknowledged:
                    self._socket.write(line)
                receiver._receive(answer)
            case "error", None:
                if not self._opened.done():
                    self._opened.set_exception(Refused(answer["code"], answer["message"]))
                self._fail(answer["message"])
            case "error", _ if answer["code"] in _PASSING_REFUSALS:
                self._socket.drop(answer["message"])
            case "error", _:
                self._fail(f"the game refused to take the link back: {answer['message']}")
            case _:
                raise ValueError("a message came before the welcome")

    def _connect(self) -> None:
        self.is_connected = True
        if self._socket:
            self._socket.answered.set_result(None)

    def _acknowledge(self) -> None:
        self._weight_received = 0
        if self.is_connected and self._socket:
            self._socket.write(_line({"type": "ack", "received": self._received}))

    def _forget(self, count: int) -> None:
        """Lets go of the messages that the game has counted."""
        if self._resumable:
            if not self._acknowledged <= count <= self._acknowledged + len(self._unacknowledged):
                raise ValueError(f"the game cannot have received {count} messages")
            for _ in range(count - self._acknowledged):
                self._unacknowledged_bytes -= len(self._unacknowledged.popleft())
            self._acknowledged = count


class _Unanswered(TimeoutError):
    """A game that takes connections and says nothing is stopped, as in a debugger. A link waits while that lasts."""
