"""Counts, then order, in CP-SAT: one solver lists the vectors, and a small model for each seeks its order."""

import math
import random
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, filterfalse, tee

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import CpSolver

from ....game.answer import Decided, Solved
from ....game.puzzle import Puzzle
from ....model.counts import with_opening
from ....model.cpsat import posted_counts
from ....model.formula import in_batches
from ....model.order import Mirrors, Nogoods, Order, Vector, is_hopeful
from ....model.spec import ModelSpec
from ....model.switches import Switches
from ...budget import Solve
from ...engine import Fact
from ...schedule import Turns
from .. import tuning
from ..direct import is_long, refuted
from ..portfolio import has_orders
from .solver import CpSatSolver, for_listing, has_finished, note_size, require_finished

LISTED = Switches(counts=True, bounds=True, pagodas=True)
ORDERED = Switches(orders=True)


class Vectors:
    """The vectors of a puzzle, one of each set of mirror images."""

    def __init__(self, puzzle: Puzzle, solver: CpSatSolver) -> None:
        self.mirrors, self._solver, self._puzzle = Mirrors(puzzle), solver, puzzle
        self._model = posted_counts(
            with_opening(ModelSpec(puzzle, LISTED).relaxation(solver.task.budget.check), puzzle)
        )
        self.mirrors.keep_leaders(self._model)
        self._seen: set[Vector] = set()
        self.are_all_listed = False

    def listed(self, work: float = math.inf) -> Iterator[Vector]:
        """The new ones that so much work finds, unless they plainly have no order. Each listing begins afresh."""
        lister = for_listing(self._solver.new())
        lister.parameters.max_deterministic_time = work
        with self._solver.task.budget.solving("vectors of jump counts", LISTED) as log:
            for values in self._solver.solutions(lister, self._model, log):
                vector = tuple(values[: len(self._puzzle.board.jumps)])
                if vector not in self._seen and self.mirrors.is_leader(vector):
                    self._seen.add(vector)
                    if is_hopeful(self._puzzle, vector):
                        yield vector
            self.are_all_listed = has_finished(lister)
            log.status = f"{len(self._seen):,} {'in all' if self.are_all_listed else 'so far'}"
        if work == math.inf:
            require_finished(lister)


def playable(
    puzzle: Puzzle, solver: CpSatSolver, vectors: Iterable[Vector], log: Solve, moves: int | None = None
) -> Iterator[tuple[Vector, Solved]]:
    """The vectors that have an order, of at most so many moves. This thread builds the models, and others solve."""

    def solve(order: Order, cp: CpSolver) -> None:
        if cp.solve(order.model) == cp_model.OPTIMAL and moves is not None:
            order.one_at_a_time()
            cp.solve(order.model)

    nogoods = Nogoods(puzzle.board.jumps)
    for batch in in_batches(filterfalse(nogoods.rule_out, vectors), solver.task.budget.check, tuning.ORDERS_AT_ONCE):
        orders, kept = tee(Order(puzzle, vector, moves) for vector in batch)
        cps = [_for_order(solver.new()) for _ in batch]
        for _ in solver.watching(cps, (partial(solve, order, cp) for order, cp in zip(orders, cps)), log):
            pass
        for vector, order, cp in zip(batch, kept, cps):
            require_finished(cp)
            note_size(order.model, log)
            if cp.response_proto.status == cp_model.OPTIMAL:
                log.status = "satisfiable"
                yield vector, Solved(puzzle, order.game(cp), solver.name)
            elif moves is None:
                nogoods.add(vector, order.culprits(cp))
    if log.status != "satisfiable":
        log.status = "none has one" if log.variables else "none is worth a model"


def scheduling(puzzle: Puzzle, solver: CpSatSolver) -> Turns[Decided]:
    if not has_orders(puzzle, solver.task.switches, is_long(puzzle)):
        return
    vectors, listings, waiting = Vectors(puzzle, solver), _listings(), list[Vector]()
    for share in (tuning.ORDERS * 2**number for number in count()):
        if not waiting:
            waiting += vectors.listed(next(listings))
            random.Random(0).shuffle(waiting)  # neighbours in the list are alike, and mostly fail together
        taken, waiting = waiting[:share], waiting[share:]
        with solver.task.budget.solving("their orders", ORDERED) as log:
            yield from (game for _, game in playable(puzzle, solver, taken, log))
        yield refuted(puzzle, solver) if vectors.are_all_listed and not waiting else None


def distinct(puzzle: Puzzle, solver: CpSatSolver) -> int:
    vectors = Vectors(puzzle, solver)
    with solver.task.budget.solving("their orders", ORDERED) as log:
        return sum(len(vectors.mirrors.images(vector)) for vector, _ in playable(puzzle, solver, vectors.listed(), log))


def fewer_moves(record: Solved, solver: CpSatSolver) -> Turns[Solved | Fact[int]]:
    """When no vector has an order of fewer moves than the record, the record is proved. So first all must be listed."""
    vectors, waiting = Vectors(record.puzzle, solver), list[Vector]()
    for work in _listings():
        waiting += vectors.listed(work)
        if vectors.are_all_listed:
            break
        yield None
    with solver.task.budget.solving("their moves", ORDERED) as log:
        for batch in in_batches(waiting, solver.task.budget.check, tuning.ORDERS_AT_ONCE):
            while games := dict(playable(record.puzzle, solver, batch, log, len(record.moves) - 1)):
                record, batch = min(games.values(), key=lambda game: len(game.moves)), list(games)
                yield record
        log.status = "none has fewer"
    yield Fact(len(record.moves), solver.name)


def _listings() -> Iterator[float]:
    return (tuning.LISTING_WORK * tuning.LISTING_GROWTH**number for number in count())


def _for_order(solver: CpSolver) -> CpSolver:
    """The model is so small that anything but plain search costs more than it saves."""
    parameters = solver.parameters
    parameters.cp_model_presolve = parameters.use_sat_inprocessing = parameters.new_linear_propagation = False
    parameters.cp_model_probing_level = parameters.symmetry_level = parameters.linearization_level = 0
    parameters.num_workers = 1
    return solver
