"""The vector environments, which step all their games in one native call."""

import operator
from collections.abc import Sequence
from typing import Any, Generic, cast

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from tilefall import _tasks
from tilefall._native import Blocks, Game2048
from tilefall._tasks import Game

Flags = NDArray[np.bool_]

_MOST_ENVS = 1 << 18


class _VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any], Generic[Game]):
    _task_type: type[_tasks.Task2048 | _tasks.BlocksTask]

    def __init__(
        self,
        num_envs: int = 1,
        *,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.num_envs = operator.index(num_envs)
        if not 1 <= self.num_envs <= _MOST_ENVS:
            raise ValueError(f"num_envs must be from 1 to {_MOST_ENVS}, not {num_envs}")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_tasks.METADATA, "autoreset_mode": self.autoreset_mode}
        self.render_mode = _tasks.checked_render_mode(render_mode)
        # To `gymnasium.make`, -1 means no limit.
        most_steps = None if max_episode_steps == -1 else max_episode_steps
        self._task = self._task_type(self.num_envs, most_steps, **options)
        self.single_observation_space = self._task.observation_space
        self.single_action_space = gymnasium.spaces.Discrete(self._task.batch.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Gives environment i the seed `seed + i`, or `seed[i]`. `options["reset_mask"]` picks some."""
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", self._all()))
        _tasks.refuse_options(options)
        if chosen.dtype != np.bool_ or chosen.ndim != 1:
            raise TypeError("reset_mask must be an array with a bool for each environment")
        seeds: Sequence[Any] = [seed] * self.num_envs
        if isinstance(seed, int | np.integer):
            seeds = range(int(seed), int(seed) + self.num_envs)
        elif isinstance(seed, Sequence | np.ndarray):
            seeds = list(seed)
        flat, masks, totals = self._task.batch.reset(seeds, chosen.tolist())
        super().reset(seed=seed if isinstance(seed, int) else None)
        return self._task.observation(flat), self._info(masks, totals, ~self._all(), chosen)

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """An action that the mask rules out changes nothing, earns 0, and sets `info["illegal"]`."""
        actions = _tasks.as_actions(actions, (self.num_envs,))
        restarts = self.autoreset_mode is AutoresetMode.NEXT_STEP
        (flat, masks, totals), rewards, terminated, truncated, illegal = self._task.batch.step(
            actions, restarts
        )
        final: dict[str, Any] = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and (ended := terminated | truncated).any():
            final_obs = np.full(self.num_envs, None, dtype=object)
            for index in np.flatnonzero(ended):
                final_obs[index] = self._task.observation(flat[index].copy())
            final_info = self._info(masks, totals, illegal, ended)
            final = _with_presence({"final_obs": final_obs, "final_info": final_info}, ended)
            flat, masks, totals = self._task.batch.reset([None] * self.num_envs, ended.tolist())
            illegal = illegal & ~ended
        info = self._info(masks, totals, illegal, self._all()) | final
        return self._task.observation(flat), rewards, terminated, truncated, info

    def _all(self) -> Flags:
        return np.ones(self.num_envs, dtype=np.bool_)

    def _info(
        self, masks: NDArray[np.int8], totals: NDArray[np.int64], illegal: Flags, present: Flags
    ) -> dict[str, Any]:
        values = {"action_mask": masks, "illegal": illegal, self._task.total_name: totals}
        return _with_presence(values, present)

    def action_masks(self) -> Flags:
        """For each environment, whether each action is legal."""
        return self._task.action_masks(self.num_envs)

    def game(self, index: int) -> Game:
        """A copy of one environment's game, to ask for a hint or a review."""
        if not -self.num_envs <= index < self.num_envs:
            raise IndexError(f"there is no environment {index} among {self.num_envs}")
        return cast("Game", self._task.batch.game(index % self.num_envs))

    def replay(self, index: int) -> str:
        """One environment's episode so far, as the text of a replay."""
        return self.game(index).replay()

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(_tasks.frame(self.game(index), self.render_mode) for index in range(self.num_envs))


def _with_presence(values: dict[str, Any], present: Flags) -> dict[str, Any]:
    """Gymnasium wants `_key` beside each key, to say which environments have it."""
    return values | {f"_{key}": present.copy() for key in values}


class VectorEnv2048(_VectorEnv[Game2048]):
    """Many of `Env2048`, with the same keywords."""

    _task_type = _tasks.Task2048


class BlocksVectorEnv(_VectorEnv[Blocks]):
    """Many of `BlocksEnv`, with the same keywords."""

    _task_type = _tasks.BlocksTask
