"""What hints, reviews and the solver give. The native module fills these in by position."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Generic, Literal, TypeVar

from tilefall._native import Placement

Choice = TypeVar("Choice")


class Move(IntEnum):
    """A move of 2048. Its number is its action in the environment."""

    LEFT = 0
    UP = 1
    RIGHT = 2
    DOWN = 3

    def __str__(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Hint2048:
    """Advice on a board. `values` and `risks` are indexed by `Move`, and have None for a blocked one."""

    best: Move
    measure: str
    """What the values mean: "outlook", "safety" or "marks"."""
    values: list[float | None]
    risks: list[float | None]
    """The chance of losing within the next few moves, even with the best play."""


@dataclass(frozen=True)
class BlocksHint:
    """Advice on a game of Blocks."""

    best: Placement
    perfect_clear_in: int | None
    """If the placement starts a perfect clear, the number of pieces that this takes."""


@dataclass(frozen=True)
class ReviewedMove(Generic[Choice]):
    """One move or placement of a review."""

    played: Choice
    best: Choice
    grade: Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]
    outlook: float
    """With the best choice, from 0 (lost) to 1 (safe)."""
    loss: float
    """What the choice took from the outlook."""


@dataclass(frozen=True)
class Lesson:
    """A kind of error that the player made more than once."""

    habit: str
    moves: list[int]
    """The indices in `Review.moves` of the moves that show it."""


@dataclass(frozen=True)
class Review(Generic[Choice]):
    """What the coach found in a game."""

    accuracy: float
    """From 0 to 100."""
    moments: list[int]
    """The indices in `moves` of up to three errors that mattered most, the costliest first."""
    lessons: list[Lesson]
    """The costliest first."""
    moves: list[ReviewedMove[Choice]] = field(repr=False)

    def __str__(self) -> str:
        lines = [f"Accuracy {self.accuracy:.1f}% over {len(self.moves):,} moves"]
        lines += [f"Habit {lesson.habit}: {len(lesson.moves)} moves" for lesson in self.lessons]
        for index in self.moments:
            move = self.moves[index]
            lines.append(f"moves[{index}], {move.grade}: played {move.played}; better was {move.best}")
        return "\n".join(lines)


@dataclass(frozen=True)
class PerfectClears:
    """How many queues of a pattern can empty the field."""

    successes: int
    total: int
    lines: int
    """The height at which they were tried."""
    queue: str | None
    """One of those that can, with any piece in hold first."""
    solution: list[Placement] | None
    """For that queue, in the order of play."""


@dataclass(frozen=True)
class Estimate:
    """A measured figure, with its 95% confidence interval."""

    value: float
    low: float
    high: float
