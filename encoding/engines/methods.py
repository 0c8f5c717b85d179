"""The methods of the auto engine, for puzzles without rules. docs/inside/shapes.md explains them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import repeat

from ..game.answer import Decided, Solved
from ..game.board import Jump
from ..game.grid import Grid
from ..game.puzzle import Puzzle
from ..invariants import groups
from . import splice, tuning
from .planning.tuning import SOLDIERS_HOLES
from .schedule import Turns
from .search.bitboards import CAN_COMPILE
from .search.solver import Search
from .task import Task


class _GivenUp(Exception):
    """Splicing has had its share."""


def splicing(puzzle: Puzzle, search: Search) -> Turns[Solved]:
    """Cut a large board down to a core, and solve the pieces by beams."""
    budget, holes = search.task.budget, len(puzzle.board.holes)
    limit = budget.positions + max(tuning.SPLICING_WORK, tuning.SPLICING_WORK_PER_HOLE * holes)

    def attempt(piece: Puzzle) -> tuple[Jump, ...] | None:
        if budget.positions > limit:
            raise _GivenUp
        return search.attempt(piece)

    if tuning.is_large(puzzle) and splice.applies(puzzle):
        with suppress(_GivenUp):
            yield splice.solve(puzzle, search.task, attempt, search.name)


def local_proofs(puzzle: Puzzle, search: Search) -> Turns[Decided]:
    """Show that the pegs fall into groups that can never meet."""
    if isinstance(puzzle.board, Grid):
        yield from while_search_is_quick(puzzle)
        yield from (groups.refutation(puzzle, effort, search.task.budget.check) for effort in tuning.LOCAL_EFFORTS)


def perimeter_beam(puzzle: Puzzle, search: Search) -> Turns[Solved]:
    """Play whole games that keep the pegs together, and repair them, until one is won."""
    yield from while_search_is_quick(puzzle)
    yield from (game for game in perimeter_games(puzzle, search.task) if not game or game.puzzle == puzzle)


def perimeter_games(puzzle: Puzzle, task: Task, urgency: Callable[[], int] = lambda: 1) -> Turns[Solved]:
    """Ever longer games. The turns grow with the beams of search, and with the number of pegs."""
    if not (isinstance(puzzle.board, Grid) and CAN_COMPILE):
        return
    from . import perimeter

    games, work, pegs = perimeter.games(puzzle, task), 0, len(puzzle.start)
    for width in tuning.widths(tuning.NARROWEST * tuning.WIDENING ** tuning.quick_rounds(puzzle) // tuning.WIDENING):
        share = urgency() * max(tuning.LEAST_PERIMETER_WORK, width * pegs**4 // tuning.EVEN_PEGS**3)
        while work < share:
            before, game = task.budget.positions, next(games)
            work += task.budget.positions - before
            if game:
                yield game
        yield None


def far_goal(puzzle: Puzzle, search: Search) -> Turns[Decided]:
    """For a goal to reach, the jump counts alone decide. CP-SAT is loaded only once the beams have failed."""
    if puzzle.goal.ends_on_arrival and len(puzzle.board.holes) <= SOLDIERS_HOLES:
        yield from while_search_is_quick(puzzle)
        from .planning.cpsat.soldiers import first_army
        from .planning.cpsat.solver import CpSatSolver

        yield from first_army(puzzle, CpSatSolver(search.task))


def while_search_is_quick(puzzle: Puzzle) -> Iterator[None]:
    return repeat(None, tuning.quick_rounds(puzzle))
