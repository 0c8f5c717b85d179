"""The auto engine: search, in turn with the methods of methods.py, which reach larger boards."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ..game.answer import Decided, Impossible, Solved
from ..game.board import Jump
from ..game.puzzle import Puzzle
from ..invariants.groups import Separation
from . import methods, rows, tuning
from .budget import LimitReached
from .engine import Fact, decided_in_turns
from .greedy import greedy_game
from .schedule import in_turns
from .search.solution_graph import SolutionGraph
from .search.solver import Search
from .squeeze import Squeeze


class Auto(Search):
    more_methods = (methods.splicing, methods.local_proofs, methods.perimeter_beam, methods.far_goal)

    def second_opinion(self, puzzle: Puzzle) -> Impossible | None:
        if rows.applies(puzzle) and puzzle.pegs_left:
            best, proof = rows.fewest(puzzle, self.task.budget)
            if puzzle.pegs_left < best.pegs_left:
                return replace(proof, puzzle=puzzle)
        from ..invariants.jump_counts import refutation

        return refutation(puzzle, self.task.budget.check)

    def after_each(self, puzzle: Puzzle, jumps: Sequence[Jump]) -> Iterator[tuple[Jump, Decided]]:
        """On a large board the jumps take turns, so that a hard one does not hold up the others."""
        if not tuning.is_large(puzzle) or len(puzzle.start) <= tuning.FEW_PEGS:
            return super().after_each(puzzle, jumps)
        tries = (decided_in_turns(puzzle.after([jump]), self.task, self.turns) for jump in jumps)
        return ((answer.puzzle.played[-1], answer) for answer in in_turns(tries) if answer)

    def fewer_pegs(self, puzzle: Puzzle) -> Iterator[Decided]:
        by_search = super().fewer_pegs(puzzle)
        is_small = not tuning.is_large(puzzle) and len(puzzle.start) <= tuning.FEW_PEGS
        if is_small or puzzle.rules or rows.applies(puzzle):
            yield from by_search
            return
        first = next(by_search) if tuning.quick_rounds(puzzle) else greedy_game(puzzle, self.task.budget)
        assert isinstance(first, Solved), "search opens with the game of its narrowest beam"
        yield first
        yield from Squeeze(Separation(puzzle, [], puzzle.start), first, self).answers()

    def distinct(self, puzzle: Puzzle) -> Fact[int]:
        """A long game has far too many solutions for their graph, but few vectors of jump counts."""
        if puzzle.rules or puzzle.length <= tuning.FEW_SOLUTIONS_LENGTH:
            return super().distinct(puzzle)
        with suppress(LimitReached):  # unless it is a narrow one
            return Fact(SolutionGraph.of(puzzle, self.task, largest=tuning.NARROW_GAME).distinct(), self.name)
        from .planning.cpsat import CpSat

        return CpSat(self.task).distinct(puzzle)
