"""What a user says of a learning problem."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .._percepts import ActionPercept, Percepts
from .._terms import Term
from .._view import View


@dataclass(frozen=True)
class Step:
    """What one body did and perceived in one step, for a task to judge."""

    body: str
    before: View
    percepts: Percepts
    """All that came in the step, with its events and messages."""
    action: Term | None
    """What it was doing, which with `ticks` may be from an earlier step. None if it was idle."""
    feedback: ActionPercept | None
    """How that action stands."""
    ticks: int
    seconds: float

    @property
    def view(self) -> View:
        return self.percepts.view

    def succeeded(self, action: str) -> bool:
        """Whether an action of that class, or one under it, succeeded in this step."""
        wanted = self.view._schema.concept(action, "action")
        return bool(self.action and self.action.is_a(wanted) and self.feedback and self.feedback.succeeded)

    @property
    def failure(self) -> str | None:
        """The code of the cause, if the action ended in this step and did not succeed."""
        return self.feedback.cause.code if self.feedback and self.feedback.cause else None

    def noticed(self, condition: str) -> bool:
        """Whether the body perceived an event that meets a condition, which may be just a class."""
        return any(map(self.view._schema.condition(condition).test, self.percepts.events))


@dataclass(frozen=True, kw_only=True)
class Task:
    """A learning problem in a game. Only the reward is needed."""

    reward: Callable[[Step], float]
    done: Callable[[Step], bool] | None = None
    """Whether the episode has reached its end. It also has when the game takes the body away."""
    max_steps: int | None = None
    """After so many an episode is truncated."""

    objects: int | Mapping[str, int] = 8
    """The slots of an observation: for so many of the nearest objects, or so many that meet each condition."""
    memory: bool = True
    """Whether objects that have left the view keep their slots, and attributes their last known values."""
    subscriptions: Sequence[str] = ()
    """Conditions that narrow what the game sends."""

    actions: Sequence[str] | None = None
    """The classes to choose from. The default is all whose required arguments can be listed."""
    arguments: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """The values to choose from, by an argument's name or by `Action.name`."""
    stride: float = 1.0
    """The metres of the four steps, along x and z, that a point argument may be besides each slot. 0 for none."""

    ticks: int | None = None
    """How long a step lasts. None is until its action ends."""
    deadline: float = 60
    """The seconds of game time after which an action is aborted."""
    new_worlds: bool = True
    """Whether `reset` asks the game for a new world. If not, the next episode goes on from where the last stopped."""

    def __post_init__(self) -> None:
        counts = {"max_steps": self.max_steps, "ticks": self.ticks}
        if isinstance(self.objects, Mapping):
            counts |= {f"objects[{where!r}]": count for where, count in self.objects.items()}
        elif self.objects != 0:
            counts["objects"] = self.objects
        for name, count in counts.items():
            if count is not None and not (isinstance(count, int) and count > 0):
                raise ValueError(f"{name} must be a whole number above zero, not {count!r}")
        for name, items in {"actions": self.actions, "subscriptions": self.subscriptions, **self.arguments}.items():
            if isinstance(items, str):
                raise TypeError(f"{name} must be a list, such as [{items!r}]")
        if not (0 < self.deadline < float("inf") and 0 <= self.stride < float("inf")):
            raise ValueError("deadline must be above zero, and stride zero or more")
