"""Measures a player on fixed seeds, beside our own players."""

import os
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Literal

from tqdm.auto import tqdm

from tilefall import _native
from tilefall._native import Blocks, Game2048, Placement
from tilefall._results import Estimate

Game = Game2048 | Blocks

_YOURS = "yours"
# The strong player takes several seconds for a game.
_USUAL_RIVALS = {"random": 100, "quick": 20, "strong": 8}
_USUAL_MOST_MOVES = {"2048": 100_000, "blocks": 500}
_NO_TILE = 1 << 63
_SHOWN_TILES = 3
# Every tile up to this one has a rate, reached or not.
_LISTED_TILE = 131_072
_BLOCKS_MEANS = ("score", "lines", "attack", "pieces")

# The games of our players, by the player, the opening and the limits, so that none is played twice.
_played: dict[tuple[str, str, int, int], Game] = {}


@dataclass(frozen=True)
class Figures:
    """What one player's games came to."""

    means: dict[str, Estimate]
    """In 2048, of "score" and "moves". In Blocks, of "score", "lines", "attack" and "pieces"."""
    rates: dict[str, Estimate]
    """The share of games that made each tile, such as "2048"; in Blocks, the share that "survived"."""
    games: list[Any] = field(repr=False)
    """Each game as it ended, to review or save."""


@dataclass(frozen=True, repr=False)
class Evaluation:
    """The figures of a player and of ours. It prints as a table, with 95% intervals."""

    yours: Figures
    ours: dict[str, Figures]

    def __repr__(self) -> str:
        rates = [name for name, rate in self.yours.rates.items() if rate.value > 0][-_SHOWN_TILES:]
        rates = rates or list(self.yours.rates)[:1]
        means = [name for name in self.yours.means if name != "moves"]
        rows = [["Player", "Games", *(name.capitalize() for name in means + rates)]]
        for player, figures in {_YOURS: self.yours, **self.ours}.items():
            cells = [_mean_text(figures.means[name], len(figures.games)) for name in means]
            cells += [_rate_text(figures.rates[name]) if name in figures.rates else "0%" for name in rates]
            rows.append([player, f"{len(figures.games):,}", *cells])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join(
            "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
        )


def _mean_text(mean: Estimate, games: int) -> str:
    places = 1 if mean.value < 1000 else 0
    margin = f"{mean.high - mean.value:,.{places}f}" if games > 1 else "?"
    return f"{mean.value:,.{places}f} ± {margin}"


def _rate_text(rate: Estimate) -> str:
    return f"{rate.value:.0%} ({100 * rate.low:.0f}-{100 * rate.high:.0f})"


def evaluate(
    player: Callable[[Any], Any],
    game: Literal["2048", "blocks"] = "2048",
    *,
    games: int = 100,
    first_seed: int = 1_000_000,
    max_moves: int | None = None,
    until: int | None = None,
    against: Mapping[str, int] | None = None,
    tucks: bool = False,
    progress: bool = True,
    **options: Any,
) -> Evaluation:
    """Lets `player` play the seeds from `first_seed` on, and lets our players play the first of them.

    `player` gets a copy of the game. It gives a move in 2048, and a placement or an action in Blocks. A game
    stops after `max_moves`, which is 100,000 in 2048 and 500 in Blocks, or once it has the tile `until`.

    An action is read as in an environment with the same `tucks`.

    `against` gives the number of games for "random", "quick" and "strong"; `{}` leaves them out. Other
    keywords, such as `size` and `mode`, go to `Game2048` or `Blocks`.
    """
    if not callable(player):
        raise TypeError(f"player must be a function of a game, not {type(player).__name__}")
    if (kind := str(game).lower()) not in _USUAL_MOST_MOVES:
        raise ValueError(f'game must be "2048" or "blocks", not {game!r}')
    if until is not None and kind != "2048":
        raise ValueError("until is a tile of 2048; Blocks takes max_moves")
    if "seed" in options:
        raise TypeError("evaluate takes first_seed, not seed")
    against = _USUAL_RIVALS if against is None else against
    if not isinstance(against, Mapping) or not set(against) <= set(_USUAL_RIVALS):
        raise ValueError(f"against must be like {_USUAL_RIVALS}, not {against!r}")
    games = _counted("games", games)
    most_moves = _counted("max_moves", _USUAL_MOST_MOVES[kind] if max_moves is None else max_moves)
    tile = _counted("until", _NO_TILE if until is None else until)
    if tile < 4 or tile.bit_count() != 1:
        raise ValueError(f"until must be a tile from 4 up, such as 2048, not {until}")
    counts = {
        name: min(games, _counted(f"against[{name!r}]", count)) for name, count in against.items() if count
    }

    def openings(count: int) -> list[Game]:
        game_type: type[Game] = Game2048 if kind == "2048" else Blocks
        return [game_type(first_seed + index, **options) for index in range(count)]

    yours = openings(games)
    for one in tqdm(yours, _YOURS, unit="game", leave=False, disable=not progress):
        _play(one, player, most_moves, tile, tucks)
    ours = {
        name: _play_ours(openings(count), name, most_moves, tile, progress) for name, count in counts.items()
    }
    return Evaluation(_figures(yours), {name: _figures(played) for name, played in ours.items()})


def _counted(name: str, number: int) -> int:
    if not hasattr(number, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(number).__name__}")
    if not 1 <= number <= _NO_TILE:
        raise ValueError(f"{name} must be from 1 to 2**63, not {number}")
    return int(number)


def _play(game: Game, player: Callable[[Any], Any], most_moves: int, until: int, tucks: bool) -> None:
    for number in range(1, most_moves + 1):
        if game.over or (isinstance(game, Game2048) and game.largest >= until):
            return
        # In 2048 the copy gets other tiles, or a player that tries its moves on it would see the future.
        other_seed = (game.seed + (number << 32)) % 2**64
        choice = player(game.copy(other_seed) if isinstance(game, Game2048) else game.copy())
        try:
            if isinstance(game, Game2048):
                game.play(choice)
            else:
                game.play(choice if isinstance(choice, Placement) else game.placement_of(choice, tucks=tucks))
        except (TypeError, ValueError) as error:
            raise type(error)(
                f"on move {number} of seed {game.seed}, the player chose {choice!r}: {error}"
            ) from None


def _play_ours(games: list[Game], name: str, most_moves: int, until: int, progress: bool) -> list[Game]:
    is_called_off = threading.Event()

    def check() -> None:
        if is_called_off.is_set():
            raise CancelledError

    def play(game: Game) -> Game:
        key = (name, game.replay(), most_moves, until)
        if key not in _played:
            check()
            _native.play_out(game, name, most_moves, until, check)
            _played[key] = game
        return _played[key].copy()

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            played = pool.map(play, games)
            return list(tqdm(played, name, len(games), unit="game", leave=False, disable=not progress))
        finally:
            is_called_off.set()


def _figures(games: Sequence[Any]) -> Figures:
    def means(*names: str) -> dict[str, Estimate]:
        return {name: _native.mean_of([getattr(game, name) for game in games]) for name in names}

    if isinstance(games[0], Blocks):
        survived = _native.rate_of([not game.topped_out for game in games])
        return Figures(means(*_BLOCKS_MEANS), {"survived": survived}, list(games))
    largest = max(_LISTED_TILE, *(game.largest for game in games))
    tiles = [1 << exponent for exponent in range(2, largest.bit_length())]
    rates = {str(tile): _native.rate_of([game.largest >= tile for game in games]) for tile in tiles}
    return Figures(means("score", "moves"), rates, list(games))
