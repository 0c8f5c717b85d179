"""The sat engine: the planning model as CNF, in CaDiCaL."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing
from itertools import count

from ...game.answer import Decided, Solved
from ...game.puzzle import Puzzle
from ...model import constraints, counts
from ...model.cnf import lowered
from ...model.formula import Formula, Literal
from ...model.spec import ModelSpec
from ...model.switches import Switches
from ..budget import Solve
from ..schedule import Turns
from . import tuning
from .cadical import Cadical
from .direct import is_long, refuted
from .planner import Planner
from .portfolio import guesses, has_orders, jump_counts, spliced_guesses, whole_model
from .solver import Failure, Reply, Solver, status

TIMED = Switches(parallel=True, ordering=True, bounds=True, pagodas=True)
# For short runs: most variables end up false, and simplifying the formula has no time to pay off.
SPRINT = {"phase": 0, "stabilizeonly": 1, "inprocessing": 0, "chrono": 0, "walk": 0, "lucky": 0}


class SatSolver(Solver):
    name = "sat"

    def satisfy(self, formula: Formula, conflicts: int | None, seed: int, log: Solve) -> Reply:
        with self.loaded(formula, {"seed": seed % 10**9} | (SPRINT if conflicts else {})) as cadical:
            return cadical.solve(log, conflicts)

    def satisfy_counts(self, spec: ModelSpec, conflicts: int, log: Solve) -> Reply:
        with self.loaded(spec.relaxation_in_unary(self.task.budget.check)) as cadical:
            return cadical.solve(log, conflicts)

    def minimise(self, formula: Formula, conflicts: int | None, log: Solve) -> Iterator[Reply]:
        assert formula.objective
        with self.loaded(formula, {"seed": self.task.settings.seed % 10**9}) as cadical:
            while not isinstance(true := cadical.solve(log, conflicts), Failure):
                yield true
                cadical.add([-cost for cost in formula.objective.literals if (abs(cost) in true) == (cost > 0)])
            yield true

    def count_solutions(self, formula: Formula, deciding: list[Literal], log: Solve) -> int:
        solutions = 0
        with self.loaded(formula) as cadical:
            while not isinstance(true := cadical.solve(log), Failure):
                solutions += 1
                cadical.add([-variable for variable in deciding if variable in true])
        return solutions

    def loaded(self, formula: Formula, options: dict[str, int] | None = None) -> AbstractContextManager[Cadical]:
        check = self.task.budget.check
        seed = self.task.settings.seed if formula.is_complete else 0  # guesses vary anyway, and shuffling slows them
        return closing(Cadical(lowered(formula, self.task.switches.at_most_one, check).clauses, check, seed, options))


def sequencing(puzzle: Puzzle, solver: SatSolver) -> Turns[Decided]:
    """Counts, then order, in two SAT solvers that learn from each other.

    One proposes a vector of jump counts. The other holds the complete timed model, and assumes that no jump is used
    more often than that. If it finds no game, the assumptions that it needed are a lesson for the first, which rules
    out many vectors at once: "one of these jumps must be used more often". The idea is that of Davies and others,
    "Sequencing Operator Counts" (ICAPS 2015).
    """
    if not has_orders(puzzle, solver.task.switches, is_long(puzzle)):
        return
    spec, budget = ModelSpec(puzzle, TIMED), solver.task.budget
    program = counts.with_opening(spec.relaxation_for_clauses(budget.check), puzzle)
    proposed = counts.digits(program)[: len(puzzle.board.jumps)]
    plan, formula = spec.build(budget.check)
    counters, used = constraints.counted_uses(plan, list(map(len, proposed)))
    lesson = {-digit: twin for digits, twins in zip(used, proposed) for digit, twin in zip(digits, twins)}
    with (
        solver.loaded(counts.in_unary(program)) as lister,
        solver.loaded(plan.formula([*formula.groups, counters])) as timed,
    ):
        for conflicts in (tuning.ORDER_CONFLICTS * 2**number for number in count()):
            with budget.solving("vectors and their orders", Switches(orders=True)) as log:
                reply: set[int] | Failure = Failure.GAVE_UP
                for _ in range(conflicts // tuning.ORDER_OVERHEAD):
                    reply = lister.solve(log, conflicts - log.conflicts)
                    if isinstance(reply, Failure):
                        break
                    at_most = [assumption for assumption, twin in lesson.items() if twin not in reply]
                    reply = timed.solve(log, conflicts - log.conflicts, at_most)
                    if reply is not Failure.REFUTED:
                        break
                    lister.add([lesson[assumption] for assumption in timed.core()])
                    reply = Failure.GAVE_UP
                log.status = status(reply)
            if isinstance(reply, Failure):
                yield refuted(puzzle, solver) if reply is Failure.REFUTED else None
            else:
                yield Solved(puzzle, plan.decode(reply), solver.name)


class Sat(Planner):
    name = SatSolver.name
    solver_type = SatSolver
    # With no linear algebra the jump counts are slow, so they come after the guesses.
    methods = (spliced_guesses, guesses, jump_counts, sequencing, whole_model)
    ordering_methods = (sequencing,)
