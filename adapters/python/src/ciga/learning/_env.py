"""One body as a Gymnasium environment."""

import ssl
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .._link import USUAL_ADDRESS
from .._view import View
from ._agent import Action, Observation
from ._episodes import USUAL_TIMEOUT, Episodes
from ._task import Task


class Env(gymnasium.Env[Observation, Action]):
    """One body of a running game. It connects at once, and takes the body at the first `reset`.

    An action is the index of one of the `choices`, or any instruction as a `Term`. Each environment needs a game of its
    own, since a reset starts the whole world over.
    """

    def __init__(
        self,
        task: Task,
        body: str | None = None,
        address: str = USUAL_ADDRESS,
        *,
        token: str | None = None,
        tls: ssl.SSLContext | None = None,
        timeout: float | None = USUAL_TIMEOUT,
    ) -> None:
        """With no `body`, it is the first that is free.

        A reset, or one tick of a step, that takes over `timeout` seconds of real time raises `TimeoutError`, unless the
        game is paused. The episode is then over.
        """
        self._episodes = Episodes(task, 1 if body is None else [body], address, token, tls, timeout)
        (self._agent,) = self._episodes.agents.values()
        self.observation_space = self._agent.observation_space
        self.action_space = self._agent.action_space
        self.features: tuple[str, ...] = self._agent.features.names
        """The name of each number of an observation, such as `Fire.size`."""
        self.choices: tuple[str, ...] = self._agent.choices.names
        """The name of each action, such as `PickUp(target=Bucket)`."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Asks the game for the world of this seed, or with none for the next that the last seed leads to."""
        super().reset(seed=seed)
        world = int(self.np_random.integers(2**63)) if seed is None else seed
        return self._episodes.reset(world)[self._agent.id], {"seed": world}

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """The info has the step's `ticks`, and its action's `status` and the code of its `cause`."""
        observation, reward, terminated, truncated, info = self._episodes.step({self._agent.id: action})[self._agent.id]
        return observation, reward, terminated, truncated, info

    @property
    def view(self) -> View:
        """What the latest observation was made from, with its texts and images."""
        return self._agent.view

    def action_masks(self) -> NDArray[np.bool_]:
        """The latest mask, for learners that ask the environment for it."""
        return self._agent.mask.astype(np.bool_)

    def close(self) -> None:
        self._episodes.close()
