"""Every solution of a puzzle that has one, in flat memory.

This is flashlight search: it steps only into positions that are known to be winnable, so no time is lost in dead ends.
Once the rest of the game is small, one search gives all its solutions.
"""

from collections.abc import Iterator
from contextlib import suppress

from ...game.answer import Solved
from ...game.puzzle import Puzzle
from ..budget import LimitReached
from ..dispatch import decide
from ..task import Task
from .bitboards import Game
from .solution_graph import SolutionGraph

LISTED_LENGTH = 12  # jumps. A longer game is not even tried,
LISTED_LEVEL = 20_000  # and one with a larger level is split by its first jump too


def games_like(known: Solved, task: Task) -> Iterator[Game]:
    """The jumps of a solution in hand come first, so that it never waits for a hard question."""
    untried: list[tuple[Puzzle, Game | None]] = [(known.puzzle, known.jumps)]
    while untried:
        task.budget.check()
        puzzle, game = untried.pop()
        if game is None:
            if not isinstance(answer := decide(puzzle, task), Solved):
                continue
            game = answer.jumps
        if (endings := _listed(puzzle, task) if game else [game]) is not None:
            yield from (puzzle.played[len(known.puzzle.played) :] + ending for ending in endings)
        else:
            untried += [(puzzle.after([jump]), None) for jump in reversed(puzzle.legal_jumps()) if jump != game[0]]
            untried.append((puzzle.after(game[:1]), game[1:]))


def _listed(puzzle: Puzzle, task: Task) -> Iterator[Game] | None:
    with suppress(LimitReached):
        return SolutionGraph.of(puzzle, task, LISTED_LEVEL).games() if puzzle.length <= LISTED_LENGTH else None
    return None
