"""The way from a puzzle to an answer: invariants first, then the chosen engine."""

from dataclasses import replace

from ..game.answer import Answer, Impossible, Proof, Unknown
from ..game.puzzle import Puzzle
from ..model import classes, pagoda
from .budget import LimitReached
from .planner import Planner
from .task import Decided, Task


def decide(puzzle: Puzzle, task: Task) -> Answer:
    """Solved, impossible, or unknown if a limit comes first."""
    try:
        return decided(puzzle, task)
    except LimitReached as limit:
        return Unknown(puzzle, str(limit))


def decided(puzzle: Puzzle, task: Task) -> Decided:
    """As `decide`, but a limit is raised."""
    if puzzle.length < 0:  # the number of pegs is a pagoda function
        return Impossible(puzzle, Proof("pagoda", pagodas=pagoda.refuting(puzzle)), "pagoda")
    hopeful = puzzle if task.switches.classes is False else classes.narrowed(puzzle)
    if hopeful is None:
        return Impossible(puzzle, Proof("position-class", classes.separating(puzzle)), "position-class")
    task.budget.check()
    answer = _by_engine(hopeful, task)
    if hopeful.goal == puzzle.goal:
        return answer
    if isinstance(answer, Impossible):
        answer = replace(answer, proof=replace(answer.proof, colourings=classes.separating(puzzle)))
    return replace(answer, puzzle=puzzle)


def _by_engine(puzzle: Puzzle, task: Task) -> Decided:
    """Solvers are slow to load, so each is imported only when it is the one asked for."""
    if task.settings.plans:
        return planner_for(task).solve(puzzle)
    from . import auto, search

    return auto.solve(puzzle, task) if task.settings.engine == "auto" else search.solve(puzzle, task)


def planner_for(task: Task) -> Planner:
    """The planner of the cpsat or the sat engine."""
    if task.settings.engine == "cpsat":
        from .cpsat import CpSat

        return CpSat(task)
    from .sat import Sat

    return Sat(task)
