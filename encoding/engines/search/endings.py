"""How the games from every single vacancy can end.

The vacancies lead to much the same positions, so one search serves them all. Each position passes on to its children
the vacancies that lead to it. That is done where twins make the positions few, or where a table has room for them all.
"""

from itertools import count

import numpy as np

from ...game.answer import Endings
from ...game.board import Board
from ...game.puzzle import Puzzle
from ..task import Task
from .bitboards import CAN_COMPILE, WORD, Array
from .frontier import Frontier
from .space import StateSpace, aimless
from .twins import twin_boards

LARGEST_LEVEL = 200_000  # positions. Beyond this, beams and bounds are more likely to settle each vacancy
TABLE_HOLES = 24  # the most for which small_boards.py has room
QUICK_HOLES = 18  # up to here its table is quicker than the walk, however many twins there are
TINY, FEW = 15, 5  # holes, and surveys: so little is walked before Numba would have loaded. The answer is the same
_tiny_surveys = count()


class VacancyFrontier(Frontier):
    """The tally has a bit for each start."""

    label = "every vacancy"

    def _first_tallies(self, origins: int) -> Array:
        return 1 << np.arange(origins)[:, None]

    def _combined(self, tallies: Array, firsts: Array) -> Array:
        return np.asarray(np.bitwise_or.reduceat(tallies, firsts))

    def _accumulate(self, tallies: Array, places: Array, arriving: Array) -> None:
        np.bitwise_or.at(tallies[:, 0], places, arriving[:, 0])


def endings(board: Board, task: Task) -> Endings | None:
    holes = len(board.holes)
    twins = twin_boards(board, frozenset()) if holes > QUICK_HOLES else None
    if not twins and holes <= TABLE_HOLES and CAN_COMPILE and (holes > TINY or next(_tiny_surveys) >= FEW):
        from . import small_boards

        return small_boards.endings(board, task.budget)
    firsts = [each[0] for each in twins.twins] if twins else board.holes
    if len(vacancies := sorted(set(firsts))) > (WORD - 1 if twins else TABLE_HOLES):
        return None
    starts = [Puzzle.vacating(board, vacancy, board.holes) for vacancy in vacancies]
    space = StateSpace(
        aimless(starts[0]),
        task,
        keeping=(),
        starts=(each.start for each in starts),
        has_twins=bool(twins),
        has_cuts=False,
    )
    frontier, stuck = VacancyFrontier(space), list[int]()  # by depth, the vacancies that lead to a dead end
    for depth, level in enumerate(frontier.walk()):
        if len(frontier) > LARGEST_LEVEL:
            return None
        stuck.append(np.bitwise_or.reduce(level.tallies[space.choices(level.positions, depth) == 0, 0]))
    left = {
        hole: (holes - 1 - np.flatnonzero(np.array(stuck) >> bit & 1)).tolist() for bit, hole in enumerate(vacancies)
    }
    origin, game = frontier.path_to(level.positions[:1], depth)
    best = int((space.starts == origin).argmax())
    game = space.boards.labelled(starts[best].start, game)
    return Endings([(left[first][-1], left[first][0]) for first in firsts], vacancies[best], game)
