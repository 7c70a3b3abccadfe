"""The plain objects of both games."""

import contextlib
import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

import tilefall
from tilefall import Blocks, Game2048, Move, Placement

QUAD_WELL = ["GGGGGGGGG."] * 4


def played_2048():
    game = Game2048(7, size=(3, 5), four_chance=0.25)
    for _ in range(30):
        game.play(game.legal_moves()[0])
    return game


def played_blocks():
    game = Blocks(7, mode="dig-10")
    for _ in range(5):
        game.play(game.placements()[-1])
    return game


@pytest.fixture(params=[played_2048, played_blocks])
def game(request):
    return request.param()


def test_a_move_may_be_a_name_a_number_or_a_move():
    for move in ["left", " L ", 0, np.int64(0), Move.LEFT]:
        game = Game2048(1, board="2 2 4 / 0 0 0", score=10)
        assert game.slide(move) == ([[4, 4, 0], [0, 0, 0]], 4)
        assert (game.play(move), game.score, game.moves, game.board[0][:2]) == (4, 14, 1, [4, 4])


def test_a_board_may_be_text_lists_or_an_array_and_prints_as_it_is_read():
    rows = [[2, 0], [1024, 4]]
    games = [Game2048(1, board=board) for board in ["2 . / 1k 4", rows, np.array(rows)]]
    assert games[0] == games[1] == games[2]
    assert str(games[0]) == "   2     .\n1024     4\nScore 0"
    assert games[0].observation().tolist() == [[1, 0], [10, 2]]
    assert games[0].legal_moves() == [Move.UP, Move.RIGHT]
    assert games[0].action_mask().tolist() == [0, 1, 1, 0]


def test_a_copy_gets_the_same_tiles_unless_it_has_a_seed_of_its_own():
    def after_a_move(game):
        game.play("up")
        return str(game)

    game = Game2048(2)
    assert len({after_a_move(game.copy()) for _ in range(20)}) == 1
    assert len({after_a_move(game.copy(seed)) for seed in range(20)}) > 5
    assert game.moves == 0


def test_hints_and_reviews_are_those_of_the_program(program):
    game = Game2048(5)
    while not game.over:
        game.play(game.legal_moves()[-1])
        if game.moves == 40:
            hint, expected = game.hint(), program("2048", "hint", str(game.board))
            assert (str(hint.best), hint.measure) == (expected["best"], expected["measure"])
            assert (hint.values, hint.risks) == (
                list(expected["values"].values()),
                list(expected["risks"].values()),
            )
            assert game.best_move() == hint.best
    for one in [game, played_blocks()]:
        review, expected = one.review(), program("review", "-", text=one.replay())
        assert review.accuracy == pytest.approx(expected["accuracy"], abs=1e-4)
        assert [move.grade for move in review.moves] == [move["grade"] for move in expected["moves"]]
        assert [index + 1 for index in review.moments] == expected["moments"]
        assert [lesson.habit for lesson in review.lessons] == [habit["habit"] for habit in expected["habits"]]
        assert f"played {review.moves[review.moments[0]].played}" in str(review)
        assert pickle.loads(pickle.dumps(review)) == review


def test_a_placement_holds_if_it_must_and_clears_lines():
    game = Blocks(1, field=QUAD_WELL, queue="SI")
    quad = Placement("I", [(9, y) for y in range(4)])
    assert quad in set(game.placements())
    assert game.after(quad) == (["." * 10] * 20, 4)
    assert game.hint() == tilefall.BlocksHint(quad, 1)
    assert game.placement_of(game.action_of(quad)) == quad == eval(repr(quad))
    assert (game.play(quad), game.hold, game.lines, game.attack, game.pieces) == (4, "S", 4, 10, 1)
    assert str(game).endswith(f"Piece {game.piece}, hold S, next {game.queue}\nLines 4, score {game.score}")


def test_a_spin_needs_tucks_among_the_actions():
    game = Blocks(1, field="GGGG....../GGG...GGGG/GGGG.GGGGG", queue="T")
    spin = Placement("T", [(4, 0), (3, 1), (4, 1), (5, 1)], "full")
    assert game.action_of(spin) is None
    assert game.action_of(spin, tucks=True) == 2 * 10 + 3
    assert game.placement_of(23, tucks=True) == spin
    assert (game.play(spin), game.attack) == (2, 4)


def test_a_position_goes_through_a_fumen():
    game = Blocks(1, field=QUAD_WELL, queue="TIOSZJ", hold="L")
    again = Blocks(2, field=f"https://fumen.zui.jp/?{game.fumen()}")
    assert (again.field, again.piece, again.queue, again.hold) == (game.field, "T", "IOSZJ", "L")


def test_a_solution_can_be_played_and_a_pattern_is_counted_as_by_the_program(program):
    game = Blocks(1, field=["GGGGGG...."] * 4, queue="TJLOI")
    for placement in game.solve().solution:
        game.play(placement)
    assert set("".join(game.field)) == {"."}
    start = Blocks(1, field=["GGGGGG...."] * 4)
    found = start.solve("*p4", hold=False, drop="hard")
    fumen = start.fumen()
    expected = program("blocks", "solve", fumen, "--pattern", "*p4", "--no-hold", "--drop", "hard")
    assert 0 < found.successes == expected["successes"] < found.total == 840


def test_one_queue_is_tried_at_each_height():
    found = Blocks(1, field=["GGGGGGGG.."] * 2, queue="O").solve()
    assert (found.lines, found.queue[0], len(found.solution)) == (2, "O", 1)


def test_copies_and_pickles_are_equal_and_independent(game):
    for other in [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]:
        assert other == game
        other.play(other.hint().best)
        assert other != game


def test_pickles_of_the_first_release_open():
    pickles = (Path(__file__).parent / "golden/games-1.pickle").read_bytes()
    assert pickle.loads(pickles) == [played_2048(), played_blocks(), played_blocks().placements()[0], Move.UP]


def test_a_saved_game_verifies_as_assisted_and_loads_however_it_is_encoded(game, program, tmp_path):
    path = tmp_path / "game.txt"
    game.save(path)
    verified = program("verify", path)
    assert (verified["score"], verified["assisted"]) == (game.score, True)
    for encoding in ["utf-8", "utf-8-sig", "utf-16"]:
        path.write_text(game.replay(), encoding, newline="\r\n")
        assert tilefall.load(str(path)) == game == tilefall.from_replay(game.replay())


def test_every_stored_game_of_the_engine_loads_and_still_verifies_after_a_move(root):
    files = [*(root / "crates/tilefall-core/tests/golden").glob("*/replay-*.txt")]
    assert len(files) > 10
    for game in map(tilefall.load, files):
        assert pickle.loads(pickle.dumps(game)) == game
        for ask in [game.observation, game.action_mask, lambda game=game: game.play(game.hint().best)]:
            with contextlib.suppress(ValueError):
                ask()
        assert tilefall.from_replay(game.replay()).score == game.score


def test_afterstates_are_the_slides_of_each_board():
    games = [Game2048(seed, size="3x5") for seed in range(6)]
    boards, points = tilefall.afterstates(np.reshape([game.observation() for game in games], (2, 3, 3, 5)))
    assert (boards.shape, points.shape) == ((2, 3, 4, 3, 5), (2, 3, 4))
    for game, slid, gained in zip(games, boards.reshape(6, 4, 3, 5), points.reshape(6, 4), strict=True):
        values = np.where(slid > 0, 1 << slid.astype(int), 0).tolist()
        assert [*zip(values, gained, strict=True)] == [game.slide(move) for move in Move]
