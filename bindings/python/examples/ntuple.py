"""Learns 2048 by temporal differences, with an n-tuple network in NumPy.

python bindings/python/examples/ntuple.py [STEPS]
"""

import sys

import gymnasium
import numpy as np
from numpy.typing import NDArray
from tqdm import trange

import tilefall

GAMES_AT_ONCE = 256
RATE = 0.1

# Two rows and three squares of four cells, each in the board's eight symmetries.
SHAPES = [[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5], [1, 2, 5, 6], [5, 6, 9, 10]]
CELLS = np.arange(16).reshape(4, 4)
SYMMETRIES = [np.rot90(side, turns).ravel() for side in (CELLS, CELLS.T) for turns in range(4)]

# A board times DIGITS, plus TABLES, is the index of each of its 40 weights.
DIGITS = np.zeros((16, len(SHAPES) * 8), dtype=np.float32)
for column, cells in enumerate(symmetry[shape] for shape in SHAPES for symmetry in SYMMETRIES):
    DIGITS[cells, column] = 16 ** np.arange(4)
TABLES = np.repeat(np.arange(len(SHAPES), dtype=np.float32), 8) * 16**4

weights = np.zeros(len(SHAPES) * 16**4, dtype=np.float32)


def choose(boards: NDArray[np.uint8], masks: NDArray[np.int8]) -> tuple[NDArray[np.intp], ...]:
    """For each board: the best move, and the indices of the weights of the board that it makes."""
    after, points = tilefall.afterstates(np.minimum(boards, 14))
    indices = (after.reshape(-1, 16) @ DIGITS + TABLES).astype(np.intp).reshape(len(boards), 4, -1)
    moves = np.where(masks, points + weights.take(indices).sum(axis=-1), -np.inf).argmax(axis=-1)
    return moves, indices[np.arange(len(boards)), moves]


def train(steps: int) -> None:
    envs = gymnasium.make_vec("tilefall/2048-v0", GAMES_AT_ONCE)
    boards, info = envs.reset(seed=0)
    before, was_live = None, np.zeros(GAMES_AT_ONCE, dtype=bool)
    for _ in trange(steps, leave=False):
        is_live = info["action_mask"].any(axis=-1)
        moves, after = choose(boards, info["action_mask"])
        boards, rewards, _, _, info = envs.step(moves)
        if before is not None:
            # The board after the last move should be worth this move's points and the board after it.
            targets = np.where(is_live, rewards + weights.take(after).sum(axis=-1), 0)
            errors = np.where(was_live, targets - weights.take(before).sum(axis=-1), 0)
            changes = (RATE / len(TABLES) * errors).astype(np.float32)
            # Many games share a weight in one step. Each sets it, so the last wins and the step stays small.
            weights[before] += changes[:, None]
        before, was_live = after, is_live


def player(game: tilefall.Game2048) -> int:
    return int(choose(game.observation()[None], game.action_mask()[None])[0][0])


if __name__ == "__main__":
    train(int(sys.argv[1]) if len(sys.argv) > 1 else 200_000)
    print(tilefall.evaluate(player))
