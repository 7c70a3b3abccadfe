"""What the single and the vector environments of a game share: its options, spaces and observations."""

from abc import ABC, abstractmethod
from typing import Any, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tilefall._native import Batch, Blocks, Game2048
from tilefall._pictures import picture

Bytes = NDArray[np.uint8]
Game = TypeVar("Game", Game2048, Blocks)

METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}

# The piece in play, the one in hold, and five previews; each is one of seven, or none.
_PIECES_IN_SIGHT = 7
_KINDS = 8
# The combo, and back to back.
_HIGHEST_CHAIN = np.array([255, 1], dtype=np.uint8)


def split_blocks_observation(flat: Bytes, shape: tuple[int, int]) -> dict[str, Bytes]:
    """Names the parts of the last axis. `shape` is the field's rows and columns."""
    cells = shape[0] * shape[1]
    return {
        "chain": flat[..., cells + _PIECES_IN_SIGHT :],
        "field": flat[..., :cells].reshape(*flat.shape[:-1], *shape),
        "pieces": flat[..., cells : cells + _PIECES_IN_SIGHT],
    }


def _new_games(game_type: type[Game], count: int, options: dict[str, Any]) -> list[Game]:
    if "seed" in options:
        raise TypeError("an environment takes its seed in reset(seed=...)")
    return [game_type(**options) for _ in range(count)]


class Task(ABC):
    """A batch of games, and how Gymnasium sees one of them."""

    batch: Batch
    observation_space: spaces.Space[Any]
    total_name: str
    """The key in `info` for the sum of an episode's rewards."""

    @abstractmethod
    def observation(self, flat: Bytes) -> Any:
        """From the native bytes, which are the last axis."""

    def action_masks(self, count: int) -> NDArray[np.bool_]:
        # With none chosen, a reset only looks.
        return np.array(self.batch.reset([None] * count, [False] * count)[1], dtype=np.bool_)


class Task2048(Task):
    def __init__(self, count: int, most_steps: int | None, **options: Any) -> None:
        games = _new_games(Game2048, count, options)
        first = games[0].observation()
        self.batch = Batch(games, most_steps, False, "")
        self.total_name = "score"
        self._shape = first.shape
        # Each cell can double the largest tile once more.
        highest = first.size + (1 if options.get("board") is None else max(1, int(first.max())))
        self.observation_space = spaces.Box(0, highest, first.shape, np.uint8)

    def observation(self, flat: Bytes) -> Bytes:
        return flat.reshape(*flat.shape[:-1], *self._shape)


class BlocksTask(Task):
    def __init__(
        self, count: int, most_steps: int | None, tucks: bool = False, reward: str = "lines", **options: Any
    ) -> None:
        games = _new_games(Blocks, count, options)
        self.batch = Batch(games, most_steps, tucks, reward)
        self.total_name = reward.strip().lower()
        self._shape = (len(games[0].field), len(games[0].field[0]))
        self.observation_space = spaces.Dict(
            {
                "chain": spaces.Box(np.zeros_like(_HIGHEST_CHAIN), _HIGHEST_CHAIN, dtype=np.uint8),
                "field": spaces.Box(0, 1, self._shape, np.uint8),
                "pieces": spaces.MultiDiscrete([_KINDS] * _PIECES_IN_SIGHT, np.uint8),
            }
        )

    def observation(self, flat: Bytes) -> dict[str, Bytes]:
        return split_blocks_observation(flat, self._shape)


def as_actions(actions: Any, shape: tuple[int, ...]) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {array.dtype}")
    if array.shape != shape:
        raise ValueError(f"actions must have the shape {shape}, not {array.shape}")
    return array.astype(np.int64, copy=False).reshape(-1)


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi", "rgb_array"):
        raise ValueError(f'render_mode must be "ansi", "rgb_array" or None, not {mode!r}')
    return mode


def refuse_options(options: dict[str, Any] | None) -> None:
    if options:
        raise ValueError(f"reset does not know the options {list(options)}; give them to make or make_vec")


def frame(game: Game2048 | Blocks, render_mode: str) -> str | Bytes:
    return str(game) if render_mode == "ansi" else picture(game)
