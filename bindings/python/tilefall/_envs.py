"""The Gymnasium environments."""

from typing import Any, Generic, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tilefall import _tasks
from tilefall._native import Blocks, Game2048
from tilefall._tasks import Game


class _Env(gymnasium.Env[Any, Any], Generic[Game]):
    """A batch of one, so that it plays just as each of a vector environment does."""

    metadata = _tasks.METADATA
    _task_type: type[_tasks.Task2048 | _tasks.BlocksTask]

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = _tasks.checked_render_mode(render_mode)
        self._task = self._task_type(1, None, **options)
        self.observation_space = self._task.observation_space
        self.action_space = gymnasium.spaces.Discrete(self._task.batch.action_count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Deals the game of `seed`. With none, the seed follows from that of the last episode."""
        _tasks.refuse_options(options)
        view = self._task.batch.reset([seed], [True])
        super().reset(seed=None if seed is None else int(seed))
        return self._show(*view, is_illegal=False)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """An action that the mask rules out changes nothing, earns 0, and sets `info["illegal"]`."""
        view, rewards, terminated, _, illegal = self._task.batch.step(_tasks.as_actions(action, ()), False)
        observation, info = self._show(*view, is_illegal=bool(illegal[0]))
        return observation, float(rewards[0]), bool(terminated[0]), False, info

    def _show(
        self, flat: _tasks.Bytes, masks: NDArray[np.int8], totals: NDArray[np.int64], is_illegal: bool
    ) -> tuple[Any, dict[str, Any]]:
        info = {"action_mask": masks[0], "illegal": is_illegal, self._task.total_name: int(totals[0])}
        return self._task.observation(flat[0]), info

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal. MaskablePPO looks for this method."""
        return self._task.action_masks(1).ravel()

    def game(self) -> Game:
        """A copy of the episode's game, to ask for a hint or a review."""
        return cast("Game", self._task.batch.game(0))

    def replay(self) -> str:
        """The episode so far, as the text of a replay."""
        return self.game().replay()

    def render(self) -> Any:
        return None if self.render_mode is None else _tasks.frame(self.game(), self.render_mode)


class Env2048(_Env[Game2048]):
    """2048. It takes the keywords of `Game2048`, such as `size`.

    The observation is the board's exponents, the actions 0 to 3 are left, up, right and down, and the
    reward is points.
    """

    _task_type = _tasks.Task2048


class BlocksEnv(_Env[Blocks]):
    """Blocks. It takes the keywords of `Blocks`, such as `mode` and `size`, and two more.

    An action is a placement: `(hold * 4 + facing) * columns + column`. With `tucks=True` it also has a
    row. `reward` is "lines", "points" or "attack".
    """

    _task_type = _tasks.BlocksTask
