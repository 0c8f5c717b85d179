"""Goals to reach, by the model of the fewest soldiers."""

import math
from collections.abc import Generator
from contextlib import closing
from itertools import count

from ortools.sat.python import cp_model

from ....game.answer import Decided, Solved
from ....game.puzzle import Puzzle
from ....model.army import ArmyModel
from ....model.switches import Switches
from ...arrival import without_needless_jumps
from ...budget import LimitReached
from ...engine import Fact
from ...schedule import Turns
from .. import tuning
from ..direct import refuted
from .dive import dived
from .solver import CpSatSolver

BINARY_SEARCH_CONFLICTS = 300  # with a guess at the objective, the LP rules out most jumps


def first_army(puzzle: Puzzle, solver: CpSatSolver) -> Turns[Decided]:
    """The objective steers the solver, so its first army is a small one, with a short game."""
    is_likely = len(puzzle.board.holes) <= tuning.SOLDIERS_HOLES and solver.task.switches.counts is not False
    if puzzle.goal.ends_on_arrival and not puzzle.rules and solver.task.switches.unless_set(orders=is_likely).orders:
        for number in count():
            with closing(armies(puzzle, solver, tuning.SOLDIERS_WORK * tuning.LISTING_GROWTH**number)) as found:
                answer = next((each for each in found if not isinstance(each, Fact)), None)
            yield answer


def armies(puzzle: Puzzle, solver: CpSatSolver, work: float = math.inf) -> Generator[Decided | Fact[int], None, None]:
    """Games that use ever fewer pegs, and lower bounds on those; or the answer that there is no game."""
    budget, cp = solver.task.budget, solver.new(seed=solver.task.settings.seed)
    army, bounds = ArmyModel(puzzle, budget.check), [1.0]
    aim = min(puzzle.goal.holes, key=puzzle.board.steps_from(puzzle.start).__getitem__)
    if counts := dived(puzzle, aim, tuning.DIVE_SOLVES, budget.check):
        army.start_from(without_needless_jumps(puzzle, list(counts.elements())))
    cp.parameters.linearization_level = 2
    cp.parameters.binary_search_num_conflicts = BINARY_SEARCH_CONFLICTS
    cp.parameters.max_deterministic_time = work
    cp.best_bound_callback = bounds.append
    with budget.solving("soldiers", Switches(orders=True)) as log:
        try:
            for values in solver.solutions(cp, army.model, log):
                log.status = "satisfiable"
                yield Solved(puzzle, without_needless_jumps(puzzle, army.jumps(values)), solver.name)
        except LimitReached:
            yield Fact(round(max(bounds)), solver.name)
            raise
        if cp.response_proto.status == cp_model.INFEASIBLE:
            log.status = "unsatisfiable"
            yield refuted(puzzle, solver)
        elif cp.response_proto.status == cp_model.OPTIMAL:
            yield Fact(round(cp.objective_value), solver.name)
