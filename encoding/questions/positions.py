"""Many starts at once: the positions that lie on a solution, or the ways to fill some holes that can be won."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..engines.search.bitboards import TABLED_HOLES, Array, bitboards, slices
from ..engines.search.solution_graph import SolutionGraph
from ..engines.search.space import StateSpace
from ..engines.search.starts import walk
from ..engines.task import Task
from ..game.automorphisms import generators
from ..game.board import Position
from ..game.errors import InputError
from ..game.puzzle import Puzzle
from ..game.symmetry import Symmetry, all_symmetries, image

UNPACKED = 1_000  # positions at a time
Test = Callable[[Position], bool]


@dataclass(frozen=True)
class Positions:
    """With no `open` holes, those that lie on a solution. A limit is raised, so a list that ends is complete."""

    puzzle: Puzzle
    open: Position | None = None
    jumps: tuple[int, int] | None = None  # the fewest and the most, to the goal
    unique: bool = False  # just one distinct solution
    symmetric: bool = False  # some symmetry of the board leaves it as it is
    up_to_symmetry: bool = False  # one of those that the symmetries of the question relate

    def __post_init__(self) -> None:
        if self.puzzle.rules:
            raise InputError("rules on the play belong to one start, so positions cannot use them")
        if self.jumps and self.puzzle.goal.ends_on_arrival:
            raise InputError("--jumps does not go with --reach, whose solutions differ in length")
        if self.jumps and not 0 <= self.jumps[0] <= self.jumps[1]:
            raise InputError("a range of jumps runs from 0 or more, and has the smaller number first")

    def count(self, task: Task) -> int:
        return sum(len(found) if self.up_to_symmetry else space.size(found) for space, found in self._kept(task))

    def listed(self, task: Task) -> Iterator[Puzzle]:
        """Those with the fewest pegs first."""
        board, goal = self.puzzle.board, self.puzzle.goal
        for space, found in self._kept(task):
            for block in slices(len(found), UNPACKED):
                task.budget.check()
                wanted = found[block] if self.up_to_symmetry else np.unique(space.boards.images(found[block]))
                yield from (Puzzle(board, start, goal) for start in space.boards.unpack(wanted))

    def _kept(self, task: Task) -> Iterator[tuple[StateSpace, Array]]:
        """Each position stands for its images, which pass the same filters."""
        board = self.puzzle.board
        group = all_symmetries(board) if self.symmetric and len(board.holes) <= TABLED_HOLES else None
        fewest, most = self.jumps or (-1, len(board.holes))
        for to_go, space, found in walk(self.puzzle, task, self.open):
            if fewest <= to_go <= most and len(found):
                if group:
                    found = found[space.measure(bitboards(board, group).orbits, found) < len(group)]
                if tests := list(self._tests(space, is_symmetric=bool(group))):
                    for index in range(len(found)):
                        task.budget.check()
                        (start,) = space.boards.unpack(one := found[index : index + 1])
                        if all(test(start) for test in tests):
                            yield space, one
                else:
                    yield space, found
            if to_go >= most:
                return

    def _tests(self, space: StateSpace, is_symmetric: bool) -> Iterator[Test]:
        """The filters that take one position at a time. Symmetries need that only if they are too many to tabulate."""
        board, task, holes = self.puzzle.board, space.task, self.open or frozenset()
        keeping = (self.puzzle.start - holes, self.puzzle.goal.holes, holes)
        if self.up_to_symmetry and len(group := all_symmetries(board, *keeping) or ()) != len(space.boards.symmetries):
            yield _first_of_orbit(group or generators(board, keeping, task.budget.check), task)
        if self.symmetric and not is_symmetric:
            yield lambda start: all_symmetries(board, start, most=1) != (tuple(board.holes),)
        if self.unique:
            yield lambda start: SolutionGraph.of(Puzzle(board, start, self.puzzle.goal), task).distinct() == 1


def _first_of_orbit(turns: Sequence[Symmetry], task: Task) -> Test:
    seen = set[Position]()

    def is_first(start: Position) -> bool:
        orbit = [] if start in seen else [start]
        seen.add(start)
        for position in orbit:
            task.budget.check()
            orbit += (new := {image(turn, position) for turn in turns} - seen)
            seen.update(new)
        return bool(orbit)

    return is_first
