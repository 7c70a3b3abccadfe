"""2048 and Blocks, a falling-block game, on Tilefall's Rust engine.

Importing this package registers the Gymnasium environments `tilefall/2048-v0` and `tilefall/Blocks-v0`.
"""

from importlib.metadata import version

import gymnasium

from tilefall._afterstates import afterstates
from tilefall._envs import BlocksEnv, Env2048
from tilefall._evaluation import Evaluation, Figures, evaluate
from tilefall._native import Blocks, Game2048, Placement, from_replay, load
from tilefall._results import (
    BlocksHint,
    Estimate,
    Hint2048,
    Lesson,
    Move,
    PerfectClears,
    Review,
    ReviewedMove,
)
from tilefall._vector_envs import BlocksVectorEnv, VectorEnv2048

__version__ = version("tilefall")
__all__ = [
    "Blocks",
    "BlocksEnv",
    "BlocksHint",
    "BlocksVectorEnv",
    "Env2048",
    "Estimate",
    "Evaluation",
    "Figures",
    "Game2048",
    "Hint2048",
    "Lesson",
    "Move",
    "PerfectClears",
    "Placement",
    "Review",
    "ReviewedMove",
    "VectorEnv2048",
    "afterstates",
    "evaluate",
    "from_replay",
    "load",
]

gymnasium.register("tilefall/2048-v0", "tilefall:Env2048", vector_entry_point="tilefall:VectorEnv2048")
gymnasium.register(
    "tilefall/Blocks-v0",
    "tilefall:BlocksEnv",
    vector_entry_point="tilefall:BlocksVectorEnv",
    # A good player never tops out.
    max_episode_steps=10_000,
)
