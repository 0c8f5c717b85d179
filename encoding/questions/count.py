"""How many jump sequences reach the goal."""

from dataclasses import dataclass, field, replace

from ..engines.budget import LimitReached
from ..engines.dispatch import engine_for
from ..engines.engine import Engine, Fact
from ..engines.task import Task
from ..game.answer import Answer, Solved, Unknown
from ..game.board import Hole
from ..game.errors import InputError
from ..game.puzzle import Puzzle
from ..game.symmetry import symmetries_of
from ..invariants import classes
from .conflict import decide_and_explain
from .question import Headline, Question, Record


@dataclass(frozen=True)
class Count:
    """The exact number of games (None if a limit came first), and one of them or the reason that there is none."""

    count: int | None
    answer: Answer
    by_finish: dict[str, int] = field(default_factory=dict)
    distinct: int | None = None  # if asked for: games with the same jumps in another order count once


def count(puzzle: Puzzle, task: Task, by_finish: bool = False, distinct: bool = False) -> Count:
    if by_finish and puzzle.goal.pegs_left != 1:
        raise InputError("a count by finish needs a goal of one peg")
    try:
        answer = decide_and_explain(puzzle, task)
        if not isinstance(answer, Solved):
            return Count(0, answer, distinct=0 if distinct else None)
        engine, hopeful = (
            engine_for(task),
            puzzle if task.is_bare else classes.narrowed(puzzle) or puzzle,
        )
        shares = _by_finish(hopeful, engine) if by_finish else {}
        parts = list(shares.values()) or [engine.count(hopeful)]
        different = [engine.distinct(hopeful)] if distinct else []
    except LimitReached as limit:
        return Count(None, Unknown(puzzle, str(limit)))
    decided_by = "+".join(dict.fromkeys(fact.decided_by for fact in parts + different))
    pagodas = tuple(dict.fromkeys(weights for fact in parts for weights in fact.pagodas))
    answer = replace(answer, decided_by=decided_by, pagodas=pagodas)
    named = {puzzle.board.name(hole): games.value for hole, games in shares.items() if games.value}
    return Count(sum(part.value for part in parts), answer, named, different[0].value if different else None)


def _by_finish(puzzle: Puzzle, engine: Engine) -> dict[Hole, Fact[int]]:
    """Finishes that a symmetry of the start carries onto each other are counted once."""
    group, counts = symmetries_of(puzzle), dict[Hole, Fact[int]]()
    for finish in sorted(puzzle.goal.holes):
        twin = next((symmetry[finish] for symmetry in group if symmetry[finish] in counts), None)
        counts[finish] = engine.count(puzzle.finishing([finish])) if twin is None else counts[twin]
    return counts


def _keys(outcome: Count) -> Record:
    figures = {"count": outcome.count, "distinct": outcome.distinct, "by_finish": outcome.by_finish or None}
    return {key: figure for key, figure in figures.items() if figure is not None}


QUESTION = Question(
    "count",
    "the exact number of jump sequences that reach the goal",
    "triangle:5 --by-finish",
    count,
    mark=Count,
    keys=_keys,
    flags={
        "by_finish": "break the count down by the last peg's hole",
        "distinct": "also count the solutions that differ in more than the order of their jumps",
    },
    headline=Headline("count", "games"),
)
