"""A bad call raises an ordinary exception that names its cause, and a long one can be interrupted."""

import contextlib
import itertools
import random
import signal

import gymnasium
import numpy as np
import pytest

import tilefall
from tilefall import Blocks, Game2048, Placement, afterstates, evaluate

LOST = "2 4 / 8 16"
FLOATING = Placement("O", [(0, 5), (1, 5), (0, 6), (1, 6)])


def env(name="2048", **options):
    made = gymnasium.make(f"tilefall/{name}-v0", disable_env_checker=True, **options)
    made.reset()
    return made


def envs(count=2, **options):
    return gymnasium.make_vec("tilefall/2048-v0", count, **options)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Game2048(-1), ValueError, "seed must be a whole number from 0 to"),
        (lambda: Game2048(2**64), ValueError, "seed must be"),
        (lambda: Game2048(1.5), TypeError, "seed must be an int, not float"),
        (lambda: Game2048(size=9), ValueError, "from 2x2 to 8x8"),
        (lambda: Game2048(four_chance=2), ValueError, "from 0 to 1"),
        (lambda: Game2048(board=[[2, 3], [0, 0]]), ValueError, "row 1, column 2 is not a tile"),
        (lambda: Game2048(board=[[2, 2], [0]]), ValueError, "row 2 has 1 cell"),
        (lambda: Game2048(board=itertools.repeat([2, 2])), ValueError, "sizes run from 2x2 to 8x8"),
        (lambda: Game2048(board=[2, 2, 0, 0]), TypeError, "rows of tiles, not int"),
        (lambda: Game2048(board=LOST, size=4), ValueError, "the board is 2x2, but size is 4x4"),
        (lambda: Game2048(score=4), ValueError, "needs a board"),
        (lambda: Game2048().play(4), ValueError, "a move must be a whole number from 0 to 3"),
        (lambda: Game2048().play("sideways"), ValueError, "one of left, up, right, down"),
        (lambda: Game2048(board="2 0 / 0 0").play("left"), ValueError, "left moves no tile on 2 0 / 0 0"),
        (lambda: Game2048(board=LOST).play(0), ValueError, "the game is over"),
        (lambda: Game2048(board=LOST).hint(), ValueError, "the game is over"),
        (lambda: Blocks(mode="sprnt"), ValueError, "mode must be"),
        (lambda: Blocks(mode="versus"), ValueError, "needs an opponent"),
        (lambda: Blocks(size=(3, 20)), ValueError, "from 4x5 to 20x40"),
        (lambda: Blocks(field="GG."), ValueError, "10 cells"),
        (lambda: Blocks(field="v115@"), ValueError, "cannot read the fumen"),
        (lambda: Blocks(queue="TX"), ValueError, "a piece must be"),
        (lambda: Blocks(queue="O").play(FLOATING), ValueError, "is not among the placements"),
        (lambda: Blocks(queue="O").placement_of(9), ValueError, "action 9 is not legal"),
        (
            lambda: Blocks(size=(4, 8)).after(Placement("I", [(60, y) for y in range(4)])),
            ValueError,
            "not fit",
        ),
        (lambda: Blocks(size=(6, 12)).solve(), ValueError, "needs a field of 10x20"),
        (lambda: Blocks().solve("T,["), ValueError, "cannot be read"),
        (lambda: Placement("T", FLOATING.cells), ValueError, "these cells are no T"),
        (lambda: tilefall.from_replay("hello"), ValueError, "it is not a Tilefall"),
        (lambda: tilefall.load("no-such-file"), FileNotFoundError, "no-such-file"),
        (lambda: Game2048().save("no/such/folder"), FileNotFoundError, "folder"),
        (lambda: afterstates([[2048, 0], [0, 0]]), ValueError, "not tile values"),
        (lambda: env().step(4), ValueError, "an action must be from 0 to 3, not 4"),
        (lambda: env().step(1.0), TypeError, "must be integers"),
        (lambda: env().reset(options={"size": 3}), ValueError, "does not know the options"),
        (lambda: env("Blocks", reward="style"), ValueError, "one of lines, points, attack"),
        (lambda: env(colour="red"), TypeError, "colour"),
        (lambda: env(seed=1), TypeError, "its seed in reset"),
        (lambda: evaluate(print, until=100), ValueError, "until must be a tile"),
        (lambda: envs(10**9), ValueError, "num_envs must be from 1 to"),
        (lambda: envs().step([0]), ValueError, "the shape"),
        (lambda: envs().reset(seed=[1]), ValueError, "2 environments, but 1 seeds"),
        (lambda: envs().replay(2), IndexError, "no environment 2"),
        (
            lambda: evaluate(lambda game: 0),
            ValueError,
            r"on move \d+ of seed 1000000, the player chose 0: left",
        ),
        (lambda: evaluate(lambda game: None, "blocks"), TypeError, "the player chose None"),
        (lambda: evaluate(print, "chess"), ValueError, "game must be"),
        (lambda: evaluate(print, games=0), ValueError, "games must be from 1"),
        (lambda: evaluate(print, against=["strong"]), ValueError, "against must be like"),
    ],
)
def test_a_bad_call_names_its_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "large").write_bytes(b"x" * (9 << 20))
    with pytest.raises(ValueError, match="larger than the limit"):
        tilefall.load(tmp_path / "large")


def test_a_bad_action_steps_no_environment_of_a_batch():
    batch = envs()
    batch.reset(seed=1)
    with pytest.raises(ValueError, match="not -1"):
        batch.step([batch.game(0).legal_moves()[0], -1])
    assert batch.game(0).moves == 0


def test_no_argument_causes_a_panic():
    """A panic is no `Exception`, so it would get through."""
    far = [Placement("I", [(x + i, y) for i in range(4)]) for x, y in [(0, 63), (60, 0), (6, 39), (20, 20)]]
    values = [None, -1, 0, 3, 79, 2**63, 2**200, 0.5, float("nan"), "", "\ud800", "é" * 999, "T", "0x0", b"2"]
    values += [
        [],
        [[]],
        [[0, 0], [0, 0]],
        [[2**40] * 8] * 8,
        np.zeros((0, 4, 4), int),
        (4, 5),
        object(),
        *far,
    ]
    names = ["size", "four_chance", "board", "score", "mode", "field", "queue", "hold", "tucks", "lines"]
    games = [Game2048(1), Game2048(board=LOST), Blocks(1), Blocks(1, size=(4, 5)), Blocks(1, size=(20, 40))]
    games.append(Blocks(1, field=["GGGGGGGGG."] * 40))
    calls = [Game2048, Blocks, Placement, afterstates, tilefall.from_replay]
    calls += [
        getattr(game, name) for game in games for name in dir(game) if name[0] != "_" and name != "save"
    ]
    chance, made = random.Random(1), 0
    for call in filter(callable, calls):
        cases = [((), {}), *(((value,), {}) for value in values)]
        cases += [((), {name: value}) for name in names for value in values]
        cases += [(chance.choices(values, k=2), {}) for _ in range(20)]
        for arguments, keywords in cases:
            with contextlib.suppress(TypeError, ValueError, OverflowError):
                made += 1
                str(call(*arguments, **keywords))
    assert made > 10_000


def long_review():
    played = evaluate(
        lambda game: game.placements()[0], "blocks", games=1, max_moves=3000, against={"quick": 1}
    )
    return played.ours["quick"].games[0].review


def long_solve():
    return lambda: Blocks().solve("*p7,*p3", lines=4)


def long_evaluation():
    return lambda: evaluate(lambda game: game.legal_moves()[0], games=1, against={"strong": 500})


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs a timer's signal")
@pytest.mark.parametrize("prepare", [long_review, long_solve, long_evaluation])
def test_a_long_call_is_interrupted(prepare):
    call, handled = prepare(), itertools.count(1)

    def interrupt_the_third_time(*_):
        """Signals that wait for the end of a call are handled only once."""
        if next(handled) == 3:
            raise KeyboardInterrupt

    usual = signal.signal(signal.SIGALRM, interrupt_the_third_time)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.1, 0.1)
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)
