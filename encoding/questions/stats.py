"""The whole game in figures: positions, dead ends, games, and the chance that random play wins."""

from dataclasses import dataclass, field, replace

from ..engines.budget import LimitReached
from ..engines.engine import SEARCH
from ..engines.task import Task
from ..game.answer import Answer, Solved, Tally, Unknown
from ..game.puzzle import Puzzle
from .question import Headline, Question, Record
from .solve import solve


@dataclass(frozen=True)
class Stats:
    """The figures in all (None if a limit came first) and by number of jumps, and a solution or why there is none."""

    total: Tally | None
    answer: Answer
    by_depth: tuple[Tally, ...] = field(default=(), repr=False)
    up_to_symmetry: bool = False  # positions that the puzzle's symmetries relate were counted once


def stats(puzzle: Puzzle, task: Task, up_to_symmetry: bool = False) -> Stats:
    answer = solve(puzzle, task)
    if isinstance(answer, Unknown):
        return Stats(None, answer)
    from ..engines.search.census import take_census  # loads NumPy

    try:
        census = take_census(puzzle, task, up_to_symmetry)
    except LimitReached as limit:
        return Stats(None, Unknown(puzzle, str(limit)))
    if isinstance(answer, Solved):  # an impossible answer keeps the name that goes with its proof
        answer = replace(answer, decided_by=SEARCH)
    return Stats(census.total, answer, census.by_depth, up_to_symmetry)


def _keys(outcome: Stats) -> Record:
    if outcome.total is None:
        return {}
    figures = outcome.total._asdict() | {"by_depth": [tally._asdict() for tally in outcome.by_depth]}
    return {"stats": figures} | ({"up_to_symmetry": True} if outcome.up_to_symmetry else {})


QUESTION = Question(
    "stats",
    "the whole game in figures, and the chance that random play wins",
    "triangle:5 --finish a1",
    stats,
    mark=Stats,
    keys=_keys,
    flags={"up_to_symmetry": "count positions once if a symmetry of the puzzle carries one onto the other"},
    headline=Headline("stats", "chance", lambda stats: f"{stats['chance']:.2g}"),
)
