"""Large neighbourhood search: keep what is good in a game, and play the rest again.

The jumps that stranded a peg are taken back, and the beam plays out what is left under another ranking. When such
repairs stop helping, it starts afresh, and ever wider.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...game.puzzle import Puzzle
from ..search.bitboards import Array
from ..task import Task
from . import ranking
from .playout import played_out
from .tables import Tables
from .undoing import without_jumps_near

NARROWEST, WIDEST = 50, 100_000
MOST_CELLS = 50_000_000  # in one level of the beam, to bound its memory
WIDENING = 1.3  # from one fresh start to the next
PATIENCE = 6  # repairs in a row that may gain nothing, for each peg that a game leaves amiss and one more
FARTHEST = 3  # steps from a stranded peg, within which jumps are taken back
OVERHEAD = 2_000  # what a game costs besides its positions, in positions


class Attempt(NamedTuple):
    game: list[int]
    end: Array
    shortfall: tuple[int, int]  # jumps; and after a game of full length, the pegs outside the goal's holes


def attempts(puzzle: Puzzle, tables: Tables, task: Task) -> Iterator[Attempt]:
    """After each game that it plays, the best since the last fresh start."""
    goal, chance, width = puzzle.goal, np.random.default_rng(abs(task.settings.seed)), float(NARROWEST)
    start, wanted = tables.mask(puzzle.start), tables.mask(goal.holes)

    def completed(opening: list[int]) -> Attempt:
        task.budget.check()
        task.budget.positions += OVERHEAD
        pegs = tables.after(start, opening)
        drawn, fitting = ranking.drawn(tables, pegs, goal, chance), round(min(width, MOST_CELLS / len(start)))
        game = opening + played_out(tables, pegs, goal, drawn, fitting, task.budget)
        end, missing = tables.after(start, game), puzzle.length - len(game)
        return Attempt(game, end, (missing, 0 if missing else int(np.sum(end & ~wanted))))

    while True:
        best, failures = completed([]), 0
        yield best
        while best.game and not goal.ends_on_arrival and failures < PATIENCE * (1 + sum(best.shortfall)):
            steps, amiss = int(chance.integers(FARTHEST)) + 1, best.end ^ wanted if goal.is_pattern else best.end
            repaired = completed(without_jumps_near(tables, best.game, amiss, steps))
            failures = 0 if repaired.shortfall < best.shortfall else failures + 1
            if repaired.shortfall <= best.shortfall:  # an equal game strands other pegs, which may be easier to help
                best = repaired
            yield best
        width = min(WIDENING * width, WIDEST)
