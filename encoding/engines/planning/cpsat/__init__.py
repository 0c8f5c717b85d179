"""The cpsat engine."""

from collections.abc import Iterator

from ....game.answer import Solved
from ....game.puzzle import Puzzle
from ...engine import Fact
from ...schedule import in_turns
from ..planner import Planner
from ..portfolio import guesses, has_orders, jump_counts, spliced_guesses, whole_model
from . import orders
from .soldiers import first_army
from .solver import CpSatSolver


class CpSat(Planner):
    name = CpSatSolver.name
    solver_type = CpSatSolver
    solver: CpSatSolver
    methods = (jump_counts, first_army, spliced_guesses, guesses, orders.scheduling, whole_model)
    ordering_methods = (first_army, orders.scheduling)

    def distinct(self, puzzle: Puzzle) -> Fact[int]:
        if not has_orders(puzzle, self.task.switches):
            return super().distinct(puzzle)
        return Fact(orders.distinct(puzzle, self.solver), self.name)

    def fewer_moves(self, record: Solved) -> Iterator[Solved | Fact[int]]:
        methods = [orders.fewer_moves(record, self.solver)] if has_orders(record.puzzle, self.task.switches) else []
        if not (methods and self.task.switches.orders):
            methods.append(self.moves_from_below(record.puzzle))
        return filter(None, in_turns(methods))
