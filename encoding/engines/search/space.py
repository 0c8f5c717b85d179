"""A puzzle as search sees it: arrays of starts and ends, with the rules' state and up to symmetry."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import combinations, islice

import numpy as np

from ...game.answer import Weights
from ...game.board import Position
from ...game.goal import Reach
from ...game.puzzle import Puzzle
from ...game.symmetry import symmetries
from ...invariants.classes import position_class
from ...model.formula import in_batches
from ..task import Task
from . import levels
from .bitboards import TABLED_HOLES, Array, Bitboards, bitboards
from .cuts import PagodaCuts
from .ruled import RuledBoards
from .threads import in_parallel
from .twins import twin_boards

MOST_ENDS = 50_000  # under rules, a goal that takes more tries to list is sought from the start only
MOST_ORIGINS = 100  # positions; each is a row in the linear program for a cut
BATCH = 1_000  # positions that are listed between two looks at the limits


def aimless(puzzle: Puzzle) -> Puzzle:
    """The same game with a goal that is never met, so that it may stop wherever the rules allow."""
    return replace(puzzle, goal=Reach(frozenset()))


class StateSpace:
    """The positions between a start and a goal.

    Positions count as one if a symmetry that preserves the sets of holes in `keeping` relates them. The goal's holes
    must be among those. Without any, symmetry is not used: in a narrow beam it costs more than it saves.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        task: Task,
        *,
        keeping: Sequence[Position] | None = None,
        starts: Iterable[Position] | None = None,  # in place of the puzzle's own, all with one number of pegs
        has_cuts: bool = True,
        has_twins: bool = False,  # only where the games need not be told apart
        is_whole_game: bool = False,  # with the games that the rules have lost
    ) -> None:
        self.puzzle, self.goal, self.task, self.budget = puzzle, puzzle.goal, task, task.budget
        board, self.length = puzzle.board, puzzle.length
        if keeping is None:
            keeping = [self.goal.holes, *(holes for rule in puzzle.standing for holes in rule.anchors())]
        self.twins = twin_boards(board, self.goal.holes) if has_twins and not puzzle.rules else None
        is_tabled = len(board.holes) <= TABLED_HOLES and not self.twins
        turns = tuple(sorted(symmetries(board, *keeping))) if keeping and is_tabled else (tuple(board.holes),)
        self.ruled = RuledBoards(puzzle, turns, is_whole_game, self.budget.check) if puzzle.rules else None
        self.boards: Bitboards = self.ruled or self.twins or bitboards(board, turns)
        self.starts = self.boards.position(puzzle.start)
        if starts is not None:
            self.starts = self.packed(starts)
            self.length = int(self.boards.pegs(self.starts[:1]).sum()) - self.goal.pegs
        self._has_cuts = has_cuts and is_tabled and task.switches.pagodas is not False
        self._cuts: dict[bool, PagodaCuts] = {}

    @cached_property
    def ends(self) -> Array | None:
        """The positions in which a solution can end, with all their images, if they can be listed."""
        if self.ruled and not self.goal.ends_on_arrival:
            if len(tries := list(islice(self._tries_at_ends(self.ruled), MOST_ENDS + 1))) > MOST_ENDS:
                return None
            ends = list(filter(None, tries))
            states = np.array([states for _, states in ends]).reshape(-1, self.ruled.fields)
            return np.unique(self.ruled.images(self.ruled.with_states(self.packed(pegs for pegs, _ in ends), states)))
        return self.packed(self.goal.positions()) if self.goal.is_listed else None

    def _tries_at_ends(self, boards: RuledBoards) -> Iterator[tuple[Position, list[int]] | None]:
        """The marked pegs of each last state, with any others that make up the goal. None for a try that fails."""
        board, goal, uses_classes = boards.board, self.goal, self.task.switches.classes is not False
        wanted = position_class(board, self.puzzle.start)
        for marked, states in boards.last_states():
            if marked is None or len(marked) > goal.pegs:
                yield None
                continue
            for pegs in map(marked.union, combinations(sorted(goal.holes - marked), goal.pegs - len(marked))):
                yield None if uses_classes and position_class(board, pegs) != wanted else (pegs, states)

    def packed(self, positions: Iterable[Iterable[int]]) -> Array:
        batches = in_batches(positions, self.budget.check, BATCH)
        return np.concatenate([self.starts[:0], *map(self.boards.pack, batches)])

    def origins(self, is_backward: bool) -> Array:
        return self.boards.complement(self.ends) if is_backward and self.ends is not None else self.starts

    def cuts(self, is_backward: bool) -> PagodaCuts | None:
        """The pagoda functions of one direction, which all searches of this space share."""
        if self._has_cuts and is_backward not in self._cuts:
            origins = self.origins(is_backward)[:MOST_ORIGINS]
            aim = self.boards.images(self.boards.complement(self.starts)).ravel() if is_backward else self.goal
            self._cuts[is_backward] = PagodaCuts(self.boards, origins, aim, self.budget)
        return self._cuts.get(is_backward)

    @property
    def pagodas(self) -> tuple[Weights, ...]:
        """The cuts that were used, with which a checker can repeat a search."""
        return tuple({weights: None for cuts in self._cuts.values() for weights in cuts.used})

    def is_large(self, positions: Array) -> bool:
        """Whether they are work for a kernel."""
        return self.boards.has_kernel and len(positions) * self.boards.words**2 >= levels.LARGE

    def choices(self, positions: Array, played: int) -> Array:
        """How many jumps the board and the rules allow in each position."""
        if self.is_large(positions):
            from .kernel import jumps, tables

            return self.measure(
                partial(jumps.counted, jumps.count_jumps, tables.step_tables(self.boards, played)), positions
            )
        return self.measure(lambda block: self.boards.choices(block, played), positions)

    def size(self, positions: Array) -> int:
        """How many positions these stand for, with their images. It is for a space without rules."""
        if len(self.boards.symmetries) == 1:
            return len(positions)
        orbits: Callable[[Array], Array] = self.boards.orbits
        if self.is_large(positions):
            from .kernel import jumps, tables

            orbits = partial(jumps.counted, jumps.count_images, tables.step_tables(self.boards))
        return int(self.measure(orbits, positions).sum())

    def measure(self, figure: Callable[[Array], Array], positions: Array) -> Array:
        """A figure for each position, worked out a block at a time."""
        self.budget.check(reserve=2 * positions.nbytes)
        blocks = self.boards.blocks(len(positions), scale=4)  # on small ones, threads mostly wait for Python's lock
        if len(blocks) == 1:
            return figure(positions)
        return np.concatenate(
            in_parallel(self.task.threads, self.budget.check, lambda block: figure(positions[block]), blocks)
        )

    def meet_goal(self, positions: Array, played: int) -> Array:
        """Which positions, after so many jumps, meet the goal. They are won if they also obey the rules."""
        if not self.goal.ends_on_arrival and played != self.length:
            return np.zeros(len(positions), bool)
        holes = sorted(self.goal.holes)
        return self.measure(lambda block: self.boards.pegs(block)[holes].sum(axis=0) >= self.goal.pegs, positions)
