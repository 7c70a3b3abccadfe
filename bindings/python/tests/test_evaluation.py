"""`evaluate`, and the manual and the example that use it."""

import re
import runpy
import shlex
import sys

import pytest

import tilefall


def examples_of(page):
    return re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def test_our_players_get_the_figures_of_the_program(program):
    against = {"random": 30, "quick": 3, "strong": 3}
    result = tilefall.evaluate(lambda game: game.legal_moves()[0], games=30, until=128, against=against)
    for name, games in against.items():
        expected = program(
            "2048", "simulate", "--player", name, "--games", games, "--seed", 10**6, "--until", 128
        )
        score, rate = result.ours[name].means["score"], result.ours[name].rates["128"]
        assert [score.low, score.high] == pytest.approx(expected["mean_score_interval"])
        assert [rate.low, rate.high] == pytest.approx(expected["intervals"]["128"])
    rows = [line.split()[:2] for line in str(result).splitlines()]
    assert rows == [["Player", "Games"], ["yours", "30"], ["random", "30"], ["quick", "3"], ["strong", "3"]]


def test_a_player_that_follows_the_hints_plays_the_games_of_the_strong_one():
    for game, most in [("2048", 60), ("blocks", 8)]:
        result = tilefall.evaluate(lambda game: game.hint().best, game, games=2, max_moves=most)
        assert result.yours == result.ours["strong"] != result.ours["random"]


def test_a_player_of_2048_cannot_see_the_next_tile_or_change_the_game():
    foreseen, seen = [], []

    def peeker(game):
        move = game.legal_moves()[0]
        seen.append(game.board)
        game.play(move)
        foreseen.append(game.board)
        return move

    result = tilefall.evaluate(peeker, games=1, max_moves=40, against={})
    assert result.yours.games[0].moves == 40
    assert sum(one == other for one, other in zip(foreseen, seen[1:], strict=False)) < 20


def test_a_player_of_blocks_may_give_actions():
    result = tilefall.evaluate(
        lambda game: game.action_mask().argmax(), "blocks", games=3, size=(6, 8), against={}
    )
    assert result.yours.rates["survived"].value == 0
    assert len(result.yours.games[0].field) == 8


def test_actions_with_tucks_are_read_as_such():
    def imitator(game):
        return game.action_of(game.hint().best, tucks=True)

    result = tilefall.evaluate(
        imitator, "blocks", games=1, max_moves=9, tucks=True, against={"strong": 5, "quick": 0}
    )
    assert [ours.games[0].field for ours in result.ours.values()] == [result.yours.games[0].field]
    assert len(result.ours["strong"].games) == 1


def test_the_progress_bar_goes_to_standard_error_unless_it_is_turned_off(capsys):
    for progress in [True, False]:
        tilefall.evaluate(lambda game: game.legal_moves()[0], games=1, against={}, progress=progress)
        out, err = capsys.readouterr()
        assert (out, "yours" in err) == ("", progress)


def test_the_n_tuple_example_learns(root):
    example = runpy.run_path(str(root / "bindings/python/examples/ntuple.py"))
    before = tilefall.evaluate(example["player"], games=10, against={}).yours.means["score"]
    example["train"](3000)
    assert tilefall.evaluate(example["player"], games=10, against={}).yours.means["score"].low > before.high


def test_the_manuals_program_plays(root, tmp_path, program):
    [source] = examples_of(root / "docs/command-line.md")
    (tmp_path / "corner.py").write_text(source)
    command = shlex.join([sys.executable, str(tmp_path / "corner.py")])
    assert program("2048", "simulate", "--player", command, "--games", 20)["mean_score"] > 1500


def test_the_examples_of_the_manual_run(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = examples_of(root / "docs/python.md")
    assert len(examples) > 4
    names = {}
    for example in examples:
        exec(example, names)
