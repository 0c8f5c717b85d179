"""How many jump sequences reach the goal."""

from dataclasses import dataclass, field, replace

from ..engines.budget import LimitReached
from ..engines.dispatch import decided, planner_for
from ..engines.task import Task
from ..game.answer import Answer, Solved, Unknown
from ..game.board import Hole
from ..game.errors import InputError
from ..game.puzzle import Puzzle
from ..game.symmetry import preserving
from ..model import classes


@dataclass(frozen=True)
class Count:
    """The exact number of games (None if a limit came first), and one of them or the reason that there is none."""

    count: int | None
    answer: Answer
    by_finish: dict[str, int] = field(default_factory=dict)


def count(puzzle: Puzzle, task: Task, by_finish: bool = False) -> Count:
    if by_finish and puzzle.goal.pegs != 1:
        raise InputError("a count by finish needs a goal of one peg")
    try:
        answer = decided(puzzle, task)
        if not isinstance(answer, Solved):
            return Count(0, answer)
        answer = replace(answer, decided_by=task.settings.method)
        hopeful = classes.narrowed(puzzle) or puzzle
        if not by_finish:
            return Count(_games(hopeful, task), answer)
        counts = _by_finish(hopeful, task)
        return Count(sum(counts.values()), answer, {puzzle.board.name(hole): n for hole, n in counts.items() if n})
    except LimitReached as limit:
        return Count(None, Unknown(puzzle, str(limit)))


def _by_finish(puzzle: Puzzle, task: Task) -> dict[Hole, int]:
    group, counts = preserving(puzzle.board, [puzzle.start]), dict[Hole, int]()
    for finish in sorted(puzzle.goal.holes):
        twin = next((symmetry[finish] for symmetry in group if symmetry[finish] in counts), None)
        counts[finish] = _games(puzzle.finishing([finish]), task) if twin is None else counts[twin]
    return counts


def _games(puzzle: Puzzle, task: Task) -> int:
    if task.settings.plans:
        return planner_for(task).count(puzzle)
    from ..engines.search.counting import count_games

    return count_games(puzzle, task)
