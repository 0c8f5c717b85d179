"""Counting games: a frontier that knows how many ways lead to each position, and to its images, together."""

from functools import reduce

import numpy as np

from ...game.puzzle import Puzzle
from ..engine import SEARCH, Fact
from ..task import Task
from .bidirectional import ForwardSearch, MirroredSearch
from .bitboards import Array, slices
from .frontier import Frontier
from .levels import SearchLevel, index_of
from .space import StateSpace

BASE = 2**26  # a number of ways is a row of digits, lowest first, which may outgrow their base between carries
EXACT = 2**53  # digits are floats, as all tallies that are summed. Below this, those are whole numbers
HUGE = 40_000_000  # positions in a level, from which on memory counts for more than time
CARRYING_COPIES = 6  # of the tallies, while their digits are carried
PIECE = 2_000_000  # positions of a huge level that are expanded at a time


class CountingFrontier(Frontier):
    def advance(self) -> None:
        self.make_room()
        super().advance()

    def make_room(self) -> None:
        self.forget(self.depth - 1)  # only the last two levels can be the middle
        self.levels[-1] = self.levels[-1]._replace(tallies=with_room(self.levels[-1].tallies, self.space))

    def _first_tallies(self, origins: int) -> Array:
        return np.ones((origins, 1))


class CountingSearch(MirroredSearch):
    def count(self) -> int:
        for frontier in self.steps():
            if len(frontier) >= HUGE and self.forward.depth + self.backward.depth == self.space.length - 1:
                assert isinstance(frontier, CountingFrontier)
                return self._count_across(frontier)
        return sum(self._games_through(middle, self.counterparts.tallies) for middle in self.arrivals.values())

    def _count_across(self, frontier: CountingFrontier) -> int:
        """The last level would be the largest. It is never stored: piece by piece, its ways go to the other side."""
        frontier.make_room()
        level, cuts = frontier.levels[-1], frontier.next_cuts()
        other = (self.backward if frontier is self.forward else self.forward).levels[-1]
        find = index_of(other.positions, self.space.budget)
        ways = np.zeros((len(other.positions), level.tallies.shape[1]))

        def meet(positions: Array) -> Array:
            return find(self.as_forward(self.boards.complement(positions)))

        for block in slices(len(level.positions), PIECE):
            self.space.budget.report("meeting in the middle", block.start, len(level.positions))
            piece = frontier.expand(level.select(block), frontier.depth, cuts)
            places = self.space.measure(meet, piece.positions)
            (common,) = (places >= 0).nonzero()
            ways[places[common]] += piece.tallies[common]
        return self._games_through(other, ways)

    def _games_through(self, middle: SearchLevel, ways_on: Array) -> int:
        """Ways in times ways out, summed over the middle positions."""
        games = 0
        for block in self.boards.blocks(len(ways_on)):
            self.space.budget.check()
            common = np.flatnonzero(ways_on[block].any(axis=1))
            positions, ways = middle.select(block).select(common)
            if len(common):  # both tallies are for all the images, and each has an equal share of the ways out
                games += (numbers(ways) * numbers(ways_on[block][common]) // self.boards.orbits(positions)).sum()
        return games


def count_games(puzzle: Puzzle, task: Task) -> Fact[int]:
    space = StateSpace(puzzle, task)
    if space.ends is not None:
        games = CountingSearch(space, CountingFrontier).count()
    else:
        search = ForwardSearch(space, CountingFrontier)
        search.run()
        games = sum(total(arrivals.tallies) for arrivals in search.arrivals.values())
    return Fact(games, SEARCH, space.pagodas)


def with_room(ways: Array, space: StateSpace) -> Array:
    """The same numbers, in digits so small that the sums of the next level cannot overflow."""
    most_parents = len(space.boards.jumps) * len(space.boards.symmetries)
    if ways.max(initial=0) * most_parents < EXACT:
        return ways
    space.budget.check(reserve=CARRYING_COPIES * ways.nbytes)
    carries = np.floor(ways / BASE)
    carried = np.pad(ways - BASE * carries, [(0, 0), (0, 1)]) + np.pad(carries, [(0, 0), (1, 0)])
    return carried if carried[:, -1].any() else np.ascontiguousarray(carried[:, :-1])


def numbers(ways: Array) -> Array:
    """Rows of digits as Python's integers."""
    return np.asarray(reduce(lambda high, low: BASE * high + low, ways.T[::-1].astype(np.int64).astype(object)))


def total(ways: Array) -> int:
    """The sum of all rows. Half digits add up without overflow."""
    upper, lower = numbers(np.sum(np.divmod(ways.astype(np.int64), BASE), axis=1))
    return int(BASE * upper + lower)
