"""The perimeter beam: games on boards of any shape and size. docs/inside/shapes.md explains it.

ranking.py     which positions look good: those whose pegs hang together, and near a focus
beam.py        beam search by that ranking, which is compiled
playout.py     a whole game, one window of the board at a time
repair.py      restarts, and the replay of just those jumps that stranded a peg
undoing.py     which jumps those are
tables.py      the board as arrays

It finds games and proves nothing. Its first use on a machine compiles it, so easier ways are tried before.
"""

from collections.abc import Iterator
from itertools import cycle

import numpy as np

from ...game.answer import Solved
from ...game.grid import Grid
from ...game.puzzle import Puzzle
from ..task import Task
from .repair import attempts
from .tables import Tables

NAME = "perimeter"


def games(puzzle: Puzzle, task: Task) -> Iterator[Solved | None]:
    """Each game that is the longest so far, and None for any other; last, a solution. A pattern is sought both ways."""
    assert isinstance(puzzle.board, Grid)
    tables, longest = Tables(puzzle.board), 0
    sides = [puzzle, puzzle.reversed()] if puzzle.goal.is_pattern else [puzzle]
    for side, tries in cycle((side, attempts(side, tables, task)) for side in sides):
        game, end, _ = next(tries)
        jumps = tuple(puzzle.board.jumps[index] for index in game)
        if side.goal.met_by(frozenset(np.flatnonzero(end).tolist())):
            yield Solved(puzzle, jumps if side is puzzle else jumps[::-1], NAME)
            return
        yield Solved.ending(side, jumps, NAME) if side is puzzle and len(jumps) > longest else None
        longest = max(longest, len(jumps))
