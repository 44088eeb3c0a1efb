"""One body of an environment: its spaces, and its part in a step."""

from __future__ import annotations

import operator
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from .._actions import ActionHandle
from .._body import Body
from .._link import BodyOffer
from .._percepts import ActionPercept, Cause, Percepts
from .._terms import Term
from .._view import View
from ._choices import Choices
from ._features import Features
from ._slots import Filled, Slots
from ._task import Step, Task

Observation: TypeAlias = dict[str, NDArray[Any]]
"""`observation` has a number for each of the features, and `action_mask` a 1 for each choice that is allowed."""

Action: TypeAlias = SupportsIndex | Term

_MASKED = ActionPercept("", "rejected", Cause("masked", "validation", "the action mask ruled it out"))


class Agent:
    def __init__(self, offer: BodyOffer, task: Task, unimplemented: frozenset[str]) -> None:
        schema = offer.type.schema
        self.id = offer.id
        self._task = task
        self._slots = Slots(offer.type, task)
        self.features = Features(schema, self._slots)
        self.choices = Choices(schema, unimplemented, self._slots, task)
        self.action_space: spaces.Space[Any] = spaces.Discrete(len(self.choices.names))
        self.observation_space = spaces.Dict(
            observation=self.features.space, action_mask=spaces.MultiBinary(len(self.choices.names))
        )
        self.body: Body | None = None
        self._view: View | None = None
        self._filled: Filled = []
        self.mask: NDArray[np.int8] = np.zeros(len(self.choices.names), np.int8)
        self._doing: tuple[Term, ActionHandle] | None = None
        self._chose_masked = False

    @property
    def view(self) -> View:
        if self._view is None:
            raise ResetNeeded("nothing has been observed yet; call reset()")
        return self._view

    def observe(self, percepts: Percepts) -> Observation:
        self._view = percepts.view
        self._filled = self._slots.fill(percepts.view)
        self.mask = self.choices.mask(percepts.view, self._filled)
        return {"observation": self.features.read(percepts, self._filled), "action_mask": self.mask.copy()}

    def checked(self, action: Action) -> int | Term:
        if isinstance(action, Term):
            return action
        if not 0 <= operator.index(action) < len(self.mask):
            raise ValueError(f"the action of {self.id!r} must be from 0 to {len(self.mask) - 1}, not {action}")
        return operator.index(action)

    def begin(self, action: int | Term) -> None:
        """A choice replaces what the body is doing, unless it comes to the same instruction."""
        assert self.body
        self._chose_masked = isinstance(action, int) and not self.mask[action]
        if action == 0 or self._chose_masked:
            return
        term = action if isinstance(action, Term) else self.choices.instruction(action, self._filled)
        if not (self._doing and self._doing[0] == term):
            self.stop()
            self._doing = term, self.body.act(term, when_busy="preempt", deadline=self._task.deadline)

    def start_over(self) -> None:
        self.stop()
        self._slots.forget()

    def stop(self) -> None:
        if self._doing:
            self._doing[1].abort()
        self._doing = None

    @property
    def is_busy(self) -> bool:
        return self._doing is not None and not self._doing[1].is_done

    def finish(self, ticks: int, seconds: float) -> Step:
        assert self.body
        term, feedback = None, _MASKED if self._chose_masked else None
        if self._doing:
            term, feedback = self._doing[0], self._doing[1].feedback
        if not self.is_busy:
            self._doing = None
        return Step(self.id, self.view, self.body.poll(), term, feedback, ticks, seconds)
