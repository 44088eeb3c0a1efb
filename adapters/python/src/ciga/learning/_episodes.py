"""Runs episodes for any number of bodies on one link. A whole step takes one trip to the link's thread."""

from __future__ import annotations

import asyncio
import ssl
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from gymnasium.error import ResetNeeded

from .. import blocking
from .._errors import Refused
from .._link import BodyOffer, GameTime
from .._percepts import Percepts
from ._agent import Action, Agent, Observation
from ._task import Step, Task

T = TypeVar("T")

USUAL_TIMEOUT = 60

_SECONDS_FOR_A_BODY = 30


class Outcome(NamedTuple):
    observation: Observation
    reward: float
    terminated: bool
    truncated: bool
    info: dict[str, Any]


def _reward(task: Task, step: Step) -> float:
    reward = task.reward(step)
    try:
        return float(reward)
    except (TypeError, ValueError):
        raise TypeError(f"the task's reward must return a number, and returned {reward!r}") from None


class Episodes:
    def __init__(
        self,
        task: Task,
        bodies: Sequence[str] | int | None,
        address: str,
        token: str | None,
        tls: ssl.SSLContext | None,
        timeout: float | None,
    ) -> None:
        """Takes the ids of the bodies; or so many of the free ones; or all of those. None is held until a reset."""
        if timeout is not None and not timeout > 0:
            raise ValueError(f"timeout must be above zero, or None for no limit, not {timeout!r}")
        self._task = task
        self._timeout = timeout
        self._game = blocking.connect(address, token=token, tls=tls)
        self._link = self._game._link
        self._steps = 0
        self.live: list[str] = []
        try:
            for where in task.subscriptions:
                self._link.schema.condition(where)
            self.agents = {offer.id: Agent(offer, task, self._link.unimplemented) for offer in self._find(bodies)}
        except BaseException:
            self.close()
            raise

    def _find(self, bodies: Sequence[str] | int | None) -> list[BodyOffer]:
        if bodies is None or isinstance(bodies, int):
            try:
                self._game.offered(timeout=_SECONDS_FOR_A_BODY)
            except TimeoutError:
                raise Refused("unknown-body", f"the game offered no free body in {_SECONDS_FOR_A_BODY} s") from None
            return [offer for offer in self._game.bodies if not offer.held][:bodies]
        if self._task.new_worlds and not {offer.id for offer in self._game.bodies} >= set(bodies):
            # It may have died in the last learner's last episode.
            with suppress(Refused):
                self._wait(lambda: self._link.reset(0), "a reset")
        offers = {offer.id: offer for offer in self._game.bodies}
        for id in bodies:
            if id not in offers:
                raise Refused("unknown-body", f"the game offers no body {id!r}; it has {list(offers)[:10]}")
        return [offers[id] for id in bodies]

    def _wait(self, work: Callable[[], Awaitable[T]], what: str, *, renewed_by_ticks: bool = False) -> T:
        """Raises `TimeoutError` for a game that is stuck, but waits for one that says it is paused."""
        seconds, link = self._timeout, self._link
        if seconds is None:
            return self._game._runner.wait(work)

        async def limited() -> T:
            loop = asyncio.get_running_loop()
            timer: asyncio.TimerHandle

            def look(before: GameTime) -> None:
                nonlocal timer
                if before.paused or link.time.paused or (renewed_by_ticks and link.time.tick != before.tick):
                    timer = loop.call_later(seconds, look, link.time)
                else:
                    limit.reschedule(loop.time())

            async with asyncio.timeout(None) as limit:
                timer = loop.call_later(seconds, look, link.time)
                try:
                    return await work()
                finally:
                    timer.cancel()

        try:
            return self._game._runner.wait(limited)
        except TimeoutError:
            why = "it may be stopped" + (", or be waiting for the mind of another body" if link.is_lock_step else "")
            raise TimeoutError(f"the game did not finish {what} in {seconds} s; {why}") from None

    def reset(self, seed: int) -> dict[str, Observation]:
        self.live, self._steps = [], 0
        first = self._wait(lambda: self._start(seed), "a reset")
        self.live = list(self.agents)
        return {id: self.agents[id].observe(percepts) for id, percepts in first.items()}

    async def _start(self, seed: int) -> dict[str, Percepts]:
        if self._task.new_worlds and any(id not in self._link._offers for id in self.agents):
            # This brings them back. With no mind to wait for, it may run on, so the episode gets another.
            await self._new_world(seed)
        bodies = []
        for agent in self.agents.values():
            agent.start_over()
            if agent.body is None or not agent.body.is_active:
                agent.body = await self._link.embody(agent.id)
                for where in self._task.subscriptions:
                    agent.body.subscribe(where)
            agent.body.poll()
            bodies.append(agent.body)
        if self._task.new_worlds:
            await self._new_world(seed)
        await self._link.step()
        await self._link._run_until(lambda: not any(body.is_active and body.view.is_empty for body in bodies))
        for body in bodies:
            if body.released:
                raise Refused(body.released.code, f"the body {body.id!r} is gone: {body.released.message}")
        return {body.id: body.poll() for body in bodies}

    async def _new_world(self, seed: int) -> None:
        try:
            await self._link.reset(seed)
        except Refused as refusal:
            if refusal.code == "not-allowed":
                refusal.add_note("To learn in the world as it is, give the task new_worlds=False.")
            raise

    def step(self, actions: Mapping[str, Action]) -> dict[str, Outcome]:
        if not self.live:
            raise ResetNeeded("no episode is under way; call reset()")
        for id in actions.keys() - self.agents.keys():
            raise ValueError(f"there is no agent {id!r}; there are {list(self.agents)}")
        chosen = {id: self.agents[id].checked(actions.get(id, 0)) for id in self.live}
        # An interrupted step leaves the episode in no known state.
        self.live = []
        steps = self._wait(lambda: self._play(chosen), "a tick", renewed_by_ticks=True)
        self._steps += 1
        outcomes = {step.body: self._judge(step) for step in steps}
        self.live = [id for id, each in outcomes.items() if not each.terminated and not each.truncated]
        return outcomes

    async def _play(self, chosen: Mapping[str, Any]) -> list[Step]:
        link = self._link
        for id, agent in self.agents.items():
            if id in chosen:
                agent.begin(chosen[id])
            else:
                agent.stop()
        playing = [self.agents[id] for id in chosen]
        start = link.time
        await link.step(self._task.ticks or 1)
        if self._task.ticks is None:
            await link._run_until(lambda: not any(agent.is_busy for agent in playing))
        return [
            agent.finish(link.time.tick - start.tick, round(link.time.seconds - start.seconds, 6)) for agent in playing
        ]

    def _judge(self, step: Step) -> Outcome:
        agent, task = self.agents[step.body], self._task
        assert agent.body
        released = agent.body.released
        # Someone else has started a new world, and this step's view is of no episode.
        is_cut = step.percepts.is_new_world or (released is not None and released.code != "body-removed")
        reward = 0.0 if is_cut else _reward(task, step)
        terminated = not is_cut and (released is not None or bool(task.done and task.done(step)))
        truncated = not terminated and (is_cut or self._steps == task.max_steps)
        info = {
            "ticks": step.ticks,
            "status": step.feedback.status if step.feedback else "",
            "cause": step.failure or "",
        }
        return Outcome(agent.observe(step.percepts), reward, terminated, truncated, info)

    def close(self) -> None:
        self.live = []
        self._game.close()
