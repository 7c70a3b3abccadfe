"""Measures the vector environments on one thread, in turn with those of the peers that are installed.

python bindings/python/bench/environments.py [NUM_ENVS]

docs/benchmarks.md explains the method.
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from itertools import cycle
from typing import Any, NamedTuple

import gymnasium
import numpy as np

import tilefall  # noqa: F401

NUM_ENVS = int(sys.argv[1]) if len(sys.argv) > 1 else 1024
ROUNDS = 5
SECONDS = 1.0
# A step of PufferLib's falling-block game is one key. The fewest keys for a placement average about four.
KEYS_A_PLACEMENT = 4
SHIFTS_AND_TURN, HARD_DROP = [1, 2, 3], 5

random = np.random.default_rng(0)


class Case(NamedTuple):
    name: str
    step: Callable[[Any], Any]
    first: Any
    """What `reset` gave."""
    choose: Callable[[Any], Any]
    """Actions, from what `reset` or `step` gave."""
    steps_a_move: int = 1


def any_legal(masks: Any) -> Any:
    masks = np.reshape(masks, (NUM_ENVS, -1))
    return (masks * random.integers(1, 1 << 15, masks.shape, dtype=np.int16)).argmax(axis=1)


def ours(name: str) -> Case:
    envs = gymnasium.make_vec(name, NUM_ENVS)
    return Case(name, envs.step, envs.reset(seed=0), lambda given: any_legal(given[-1]["action_mask"]))


def of_envpool(name: str, choose: Callable[[Any], Any]) -> Case:
    import envpool

    envs = envpool.make_gymnasium(name, num_envs=NUM_ENVS, num_threads=1)
    return Case(f"envpool {name}", envs.step, envs.reset(), choose)


def of_pufferlib(module: str, name: str, choose: Callable[[Any], Any]) -> Case:
    envs = getattr(__import__(f"pufferlib.ocean.{module}.{module}", fromlist=[name]), name)(num_envs=NUM_ENVS)
    return Case(f"PufferLib {name}", envs.step, envs.reset(), choose)


def turn_and_column(given: Any) -> Any:
    return np.stack(np.divmod(any_legal(given[0]["action_mask"]), 10), axis=1).astype(np.int32)


def groups() -> list[list[Case]]:
    """For each game, ours comes first."""
    merge, blocks = [ours("tilefall/2048-v0")], [ours("tilefall/Blocks-v0")]
    if find_spec("envpool"):
        merge.append(of_envpool("Play2048-v1", lambda given: any_legal(given[-1]["legal_action_mask"])))
        merge.append(of_envpool("Game2048-v1", lambda given: any_legal(given[0]["action_mask"])))
        blocks.append(of_envpool("Tetris-v0", turn_and_column))
    if find_spec("pufferlib"):
        any_action = partial(random.integers, size=NUM_ENVS)
        if find_spec("pufferlib.ocean.g2048"):
            merge.append(of_pufferlib("g2048", "G2048", lambda _: any_action(4)))
        keys = cycle([SHIFTS_AND_TURN] * (KEYS_A_PLACEMENT - 1) + [[HARD_DROP]])
        case = of_pufferlib("tetris", "Tetris", lambda _: random.choice(next(keys), NUM_ENVS))
        blocks.append(case._replace(steps_a_move=KEYS_A_PLACEMENT))
    return [merge, blocks]


def speeds(case: Case) -> Callable[[], float]:
    """Gives a function that measures moves a second for one round. Choosing the actions is not timed."""
    given = case.first

    def measure() -> float:
        nonlocal given
        steps, spent = 0, 0.0
        while spent < SECONDS:
            actions = case.choose(given)
            began = time.perf_counter()
            given = case.step(actions)
            spent += time.perf_counter() - began
            steps += NUM_ENVS
        return steps / case.steps_a_move / spent

    return measure


for cases in groups():
    measures = [speeds(case) for case in cases]
    rounds = [[measure() for measure in measures] for _ in range(ROUNDS)]
    for index, case in enumerate(cases):
        figures, ratios = sorted(one[index] for one in rounds), sorted(one[0] / one[index] for one in rounds)
        line = f"{case.name:20} {statistics.median(figures):12,.0f} ({figures[0]:,.0f} to {figures[-1]:,.0f})"
        if index > 0:
            line += f"; ours ÷ theirs {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(line)
