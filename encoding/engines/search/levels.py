"""A level is the positions that one number of jumps leads to. Here levels are merged and searched."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..budget import Budget
from .bitboards import CAN_COMPILE, TABLED_HOLES, Array

LARGE = 25_000  # positions in a level, from which on the compiled kernel repays the time that it takes to load
HASHED_FROM = 4  # times LARGE: a smaller level is sorted sooner than the kernel is loaded
MERGED_AT_ONCE = 4  # sorted runs: so few that limits and Ctrl-C are heard at any size
Combine = Callable[[Array, Array], Array]  # tallies, and where each run of equal positions begins: a tally for each run


class SearchLevel(NamedTuple):
    """Canonical positions, and a row of 64-bit tallies for each: what a question keeps about the ways to it."""

    positions: Array
    tallies: Array

    @classmethod
    def of(cls, positions: Array) -> "SearchLevel":
        return cls(positions, np.empty((len(positions), 0)))

    def select(self, which: Array | slice) -> "SearchLevel":
        return SearchLevel(self.positions[which], self.tallies[which])


def distinct(level: SearchLevel, combine: Combine, is_in_runs: bool = False) -> SearchLevel:
    """Sorted, with each position once. A stable sort merges runs that are sorted already."""
    positions, tallies = level
    if tallies.size:
        order = positions.argsort(stable=is_in_runs)
        positions, tallies = positions.take(order), tallies.take(order, axis=0)
    else:
        positions = np.sort(positions, stable=is_in_runs)
    is_first = np.empty(len(positions), bool)
    is_first[:1], is_first[1:] = True, positions[1:] != positions[:-1]
    firsts = is_first.nonzero()[0]
    return SearchLevel(positions.take(firsts), combine(tallies, firsts) if tallies.size else tallies[: len(firsts)])


def merged(runs: list[SearchLevel], combine: Combine, budget: Budget) -> SearchLevel:
    """Sorted levels as one. The list is used up."""
    while len(runs) > 1:
        budget.check(reserve=4 * sum(column.nbytes for run in runs[:MERGED_AT_ONCE] for column in run))
        joined, runs[:MERGED_AT_ONCE] = SearchLevel(*map(np.concatenate, zip(*runs[:MERGED_AT_ONCE]))), []
        runs.append(distinct(joined, combine, is_in_runs=True))
    return runs[0]


def index_of(among: Array, budget: Budget, lookups: int = 0) -> Callable[[Array], Array]:
    """A function that gives the place of each position among these distinct ones, or -1."""
    if max(len(among), lookups) > HASHED_FROM * LARGE and 8 * among.itemsize <= TABLED_HOLES and CAN_COMPILE:
        from .kernel.hashing import PositionSet

        return PositionSet.of(among, budget).places
    order = among.argsort(kind="stable")  # which takes one pass where they are sorted already
    in_order = among.take(order)

    def places(positions: Array) -> Array:
        if not len(among):
            return np.full(len(positions), -1)
        nearest = in_order.searchsorted(positions)
        return np.where(in_order.take(nearest, mode="clip") == positions, order.take(nearest, mode="clip"), -1)

    return places


def places_of_few(wanted: Array, among: Array, budget: Budget) -> Array:
    """As `index_of`, without the cost of a whole index: only the wanted positions are in it."""
    if len(among) < LARGE:
        return index_of(among, budget)(wanted)
    (similar,) = np.isin(among, wanted).nonzero()
    return np.append(similar, -1)[index_of(among[similar], budget)(wanted)]
