"""The planning model as an engine. CP-SAT and SAT have all this in common; each adds its solver and its own methods."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Any, ClassVar

from ...game.answer import Decided, Impossible, Solved
from ...game.errors import InputError
from ...game.puzzle import Puzzle
from ...model.formula import Keeps
from ...model.spec import ModelSpec
from ...model.switches import Switches
from ..engine import Engine, Fact, by_invariants
from ..schedule import Turns, in_turns
from ..task import Task
from . import tuning
from .direct import complete_model, counts_refute, is_long, one_jump_a_step, only_by, refuted
from .portfolio import guesses, may_splice, spliced_guesses
from .solver import Failure, Solver

Method = Callable[[Puzzle, Any], Turns[Decided]]  # it gets the engine's solver


class Planner(Engine):
    solver_type: ClassVar[type[Solver]]
    methods: ClassVar[Sequence[Method]]  # in the order of their turns
    ordering_methods: ClassVar[Sequence[Method]]  # those of them that `--orders` asks for

    def __init__(self, task: Task) -> None:
        super().__init__(task)
        self.solver = self.solver_type(task)

    def solve(self, puzzle: Puzzle) -> Decided:
        switches = self.task.switches
        if not switches.orders:
            if switches.parallel is False or not puzzle.allows_reordering:
                return one_jump_a_step(puzzle, self.solver)
            if switches.pin_one_model:
                return only_by(ModelSpec(puzzle, switches), self.solver)
        if not may_splice(puzzle, switches):
            complete_model(puzzle.under([]), switches).within_limit()
        methods = self.ordering_methods if switches.orders else self.methods
        for answer in filter(None, in_turns(method(puzzle, self.solver) for method in methods)):
            return answer
        raise InputError(f"--engine {self.name} cannot state this puzzle's goal or rules with --orders; leave that out")

    def count(self, puzzle: Puzzle) -> Fact[int]:
        """With those of the user's switches that keep every game."""
        spec = ModelSpec(puzzle, self._in_sequence())
        plan, formula = spec.build(self.task.budget.check)
        with self.task.budget.solving("every solution", spec.switches) as log:
            games = self.solver.count_solutions(formula.keeping(Keeps.EVERY_GAME), list(chain(*plan.jump)), log)
        return Fact(games, self.name)

    def fewer_moves(self, record: Solved) -> Iterator[Solved | Fact[int]]:
        return filter(None, self.moves_from_below(record.puzzle))

    def moves_from_below(self, puzzle: Puzzle) -> Turns[Solved | Fact[int]]:
        """The complete model refutes one number of moves after another."""
        switches = self._in_sequence(merson=True, symmetry=True, pagodas=True, bounds=is_long(puzzle))
        spec = ModelSpec(puzzle, replace(switches, ordering=None), question="shortest")
        plan, formula = spec.build(self.task.budget.check)
        assert formula.objective and formula.keeps >= Keeps.FEWEST_MOVES
        conflicts = tuning.BOUND_CONFLICTS
        for low in count(formula.objective.offset):
            yield Fact(low, self.name)
            limit = formula.objective.as_good_as(low)
            while (reply := self.solver.ask(limit.title, spec, formula.plus(limit), conflicts)) is Failure.GAVE_UP:
                conflicts *= 2
                yield None
            if not isinstance(reply, Failure):
                yield Solved(puzzle, plan.decode(reply), self.name)
                return

    def fewer_pegs(self, puzzle: Puzzle) -> Iterator[Decided]:
        return super().fewer_pegs(puzzle) if puzzle.rules else self._down_to_the_floor(puzzle)

    def _down_to_the_floor(self, puzzle: Puzzle) -> Iterator[Decided]:
        """The jump counts give a floor, at which the guesses aim. Then one model has the pegs as its objective.

        That model has no goal, and so no cuts. Where it cannot prove its best, the portfolio takes over from there.
        """
        floor, pegs, switches = 1, len(puzzle.start), self.task.switches
        while isinstance(aim := self._without_time(puzzle.leaving(floor)), Impossible):
            yield aim
            floor += 1
        may_guess = is_long(aim) and not switches.pin_one_model and switches.parallel is not False
        for method in (spliced_guesses, guesses) if may_guess else ():
            if found := next(method(aim, self.solver), None):
                yield replace(found, puzzle=puzzle.leaving(floor))
        spec = ModelSpec(puzzle, self._in_sequence(ordering=True, symmetry=True), question="fewest", floor=floor)
        plan, formula = spec.build(self.task.budget.check)
        with self.task.budget.solving("the fewest pegs", spec.switches) as log:
            for reply in self.solver.minimise(formula, tuning.OBJECTIVE_CONFLICTS if is_long(aim) else None, log):
                if not isinstance(reply, Failure):
                    yield (best := Solved.ending(puzzle, plan.decode(reply), self.name))
                    pegs = best.pegs_left
                elif reply is Failure.REFUTED:
                    yield refuted(puzzle.leaving(pegs - 1), self.solver)
        yield from self.one_by_one(puzzle, below=pegs)

    def more_stranded(self, puzzle: Puzzle) -> Iterator[Solved | Fact[int]]:
        """Any dead end, to have a game in hand. Dead ends come early, so then the horizon grows a jump at a time."""
        for floor in (1, *range(len(puzzle.start), 1, -1)):
            switches = self._in_sequence(ordering=floor > 1 and puzzle.allows_reordering, symmetry=True)
            spec = ModelSpec(puzzle, switches, question="most", floor=floor)
            plan, formula = spec.build(self.task.budget.check)
            reply = self.solver.ask("complete", spec, formula.plus())
            if reply is Failure.GAVE_UP:  # only a refutation gives a bound
                raise AssertionError("the solver stopped short, though no limit was reached")
            if isinstance(reply, Failure):
                yield Fact(floor - 1, self.name)
            else:
                yield Solved.ending(puzzle, plan.decode(reply), self.name)

    def _without_time(self, puzzle: Puzzle) -> Puzzle | Impossible:
        """What the invariants and the jump counts leave of a puzzle."""
        hopeful = by_invariants(puzzle, self.task)
        is_refuted = isinstance(hopeful, Puzzle) and counts_refute(puzzle, self.solver)
        return refuted(puzzle, self.solver) if is_refuted else hopeful

    def _in_sequence(self, **choices: bool) -> Switches:
        return self.task.switches.in_sequence().unless_set(**choices)
