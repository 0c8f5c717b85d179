"""The auto engine: whatever is likeliest to be quick, and then whatever is sure."""

from ..game.answer import Impossible
from ..game.puzzle import Puzzle
from . import search, splice
from .task import Decided, Task

WORD = 64  # holes; while a position fits a machine word, a beam is quicker than splicing


def solve(puzzle: Puzzle, task: Task) -> Decided:
    is_large = len(puzzle.board.cells) > WORD
    if is_large and (spliced := splice.solve(puzzle, task, search.attempt, "search")):
        return spliced
    return search.solve(puzzle, task, when_stuck=_by_jump_counts)


def _by_jump_counts(puzzle: Puzzle, task: Task) -> Impossible | None:
    from ..model.jump_counts import refutation

    return refutation(puzzle, task.budget.check)
