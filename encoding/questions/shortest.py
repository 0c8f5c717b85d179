"""A solution with the fewest moves."""

from collections.abc import Iterator
from dataclasses import replace

from ..engines.budget import LimitReached
from ..engines.dispatch import decide, planner_for
from ..engines.task import Task
from ..game.answer import Answer, Solved, Unknown
from ..game.board import Jump
from ..game.puzzle import Puzzle, moves_of
from ..model import classes

Improvement = tuple[tuple[Jump, ...] | None, int]  # a shorter game if one was found, and a lower bound


def shortest(puzzle: Puzzle, task: Task) -> Answer:
    """Take any solution, then raise the lower bound and lower the record until they meet."""
    best = decide(puzzle, task)
    if not isinstance(best, Solved):
        return best
    engine = task.settings.method
    improve = _by_planning if task.settings.plans else _by_search
    low, improvements = min(1, len(best.jumps)), improve(classes.narrowed(puzzle) or puzzle, task, len(best.moves))
    try:
        while low < len(best.moves):
            jumps, bound = next(improvements)
            best = best if jumps is None else Solved(puzzle, jumps, engine)
            low = max(low, min(bound, len(best.moves)))
    except LimitReached as limit:
        return Unknown(puzzle, str(limit), (low, len(best.moves)), best, "moves")
    return replace(best, decided_by=engine, figure="moves")


def _by_search(puzzle: Puzzle, task: Task, record: int) -> Iterator[Improvement]:
    from ..engines.search.moves import MoveSearch

    search, width = MoveSearch(puzzle, task), 200
    yield None, search.lower_bound
    while True:
        jumps, missed = search.beat(record, width)
        yield jumps, missed
        record, width = record if jumps is None else len(moves_of(jumps)), width * 8


def _by_planning(puzzle: Puzzle, task: Task, record: int) -> Iterator[Improvement]:
    planner = planner_for(task)
    while (jumps := planner.within_moves(puzzle, record - 1)) is not None:
        yield jumps, 0
        record = len(moves_of(jumps))
    yield None, record
