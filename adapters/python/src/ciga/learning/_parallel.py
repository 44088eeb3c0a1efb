"""Several bodies as an environment with PettingZoo's Parallel API."""

import ssl
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from gymnasium import spaces

from .._link import USUAL_ADDRESS
from .._view import View
from ._agent import Action, Observation
from ._episodes import USUAL_TIMEOUT, Episodes
from ._task import Task

if TYPE_CHECKING:
    _Base = object
else:
    try:
        # Its wrappers and converters test for the class.
        from pettingzoo import ParallelEnv as _Base
    except ImportError:
        _Base = object


class ParallelEnv(_Base):
    """Bodies that act at once, named by their ids. Without the task's `ticks`, a step lasts until all actions end.

    One whose episode has ended leaves `agents`, and stands idle until the next reset. One with no action does nothing.
    """

    def __init__(
        self,
        task: Task,
        bodies: Sequence[str] | None = None,
        address: str = USUAL_ADDRESS,
        *,
        token: str | None = None,
        tls: ssl.SSLContext | None = None,
        timeout: float | None = USUAL_TIMEOUT,
    ) -> None:
        """With no `bodies`, they are all that are free now. The `timeout` is as for `Env`."""
        if isinstance(bodies, str) or (bodies is not None and not bodies):
            raise ValueError(f"bodies must be a list of one or more ids, not {bodies!r}")
        self._episodes = Episodes(task, bodies, address, token, tls, timeout)
        self._seeds = np.random.default_rng()
        agents = self._episodes.agents
        self.metadata: dict[str, Any] = {"name": "ciga_v0", "render_modes": []}
        self.render_mode: str | None = None
        self.possible_agents = list(agents)
        self.agents: list[str] = []
        self.observation_spaces = {id: agent.observation_space for id, agent in agents.items()}
        self.action_spaces = {id: agent.action_space for id, agent in agents.items()}
        self.features = {id: agent.features.names for id, agent in agents.items()}
        self.choices = {id: agent.choices.names for id, agent in agents.items()}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> Self:
        return self

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, dict[str, Any]]]:
        """Asks the game for the world of this seed, or with none for the next that the last seed leads to."""
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        world = int(self._seeds.integers(2**63)) if seed is None else seed
        observations = self._episodes.reset(world)
        self.agents = list(self._episodes.live)
        return observations, {id: {"seed": world} for id in observations}

    def step(
        self, actions: Mapping[str, Action]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, dict[str, Any]]]:
        """Each result has the agents that were in `agents` before the step."""
        outcomes = self._episodes.step(actions).items()
        self.agents = list(self._episodes.live)
        return (
            {id: each.observation for id, each in outcomes},
            {id: each.reward for id, each in outcomes},
            {id: each.terminated for id, each in outcomes},
            {id: each.truncated for id, each in outcomes},
            {id: each.info for id, each in outcomes},
        )

    def view(self, agent: str) -> View:
        """What the agent's latest observation was made from."""
        return self._episodes.agents[agent].view

    def render(self) -> None:
        """Draws nothing. The inspector can watch the game."""

    def state(self) -> Any:
        raise NotImplementedError("a mind gets only what its bodies perceive, so there is no global state")

    def close(self) -> None:
        self.agents = []
        self._episodes.close()
