"""Every solution of a puzzle, as a stream of answers to `solve`."""

from collections.abc import Iterator

from ..engines.budget import LimitReached
from ..engines.engine import SEARCH
from ..engines.task import Task
from ..game.answer import Answer, Solved, Unknown
from ..game.puzzle import Puzzle
from .conflict import decide_and_explain


def solutions(puzzle: Puzzle, task: Task) -> Iterator[Answer]:
    """The solutions, or else the one reason that there is none. A limit ends the stream with an unknown answer."""
    try:
        first = decide_and_explain(puzzle, task)
        if not isinstance(first, Solved):
            yield first
            return
        from ..engines.search.solutions import games_like  # loads NumPy

        yield from (Solved(first.puzzle, game, SEARCH) for game in games_like(first, task))
    except LimitReached as limit:
        yield Unknown(puzzle, str(limit))
