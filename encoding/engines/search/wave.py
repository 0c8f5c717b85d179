"""Level-by-level search: every position after one jump, after two, and so on."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...game.board import Jump
from ...game.symmetry import image_of_jumps
from ..budget import Budget
from .bitboards import Array, Bitboards, find, flipped, least_image

SLICE = 1 << 18  # positions sorted at a time, so that limits and Ctrl-C are heard at any size


class Level(NamedTuple):
    """Canonical positions, sorted and distinct, and what a question keeps about each (a row for each figure)."""

    positions: Array
    tallies: Array

    def select(self, which: Array | slice) -> "Level":
        return Level(self.positions[which], self.tallies[:, which])


Sieve = Callable[[Level], Level]


class Wave:
    """The positions reachable from some starts, up to symmetry. Sieves drop positions from each new level.

    This class tallies nothing. Subclasses count the ways to a position, or its fewest moves.
    """

    def __init__(self, boards: Bitboards, starts: Array, budget: Budget, sieves: Sequence[Sieve] = ()) -> None:
        self.boards, self.starts, self.budget, self.sieves = boards, starts, budget, sieves
        self.levels = [self._distinct(Level(boards.canonical(starts).copy(), self._first_tallies(len(starts))))]

    @property
    def depth(self) -> int:
        return len(self.levels) - 1

    @property
    def front(self) -> Array:
        return self.levels[-1].positions

    def advance(self) -> None:
        """Add the next level."""
        runs, last = [], self.levels[-1]
        for block in self.boards.blocks(len(last.positions)):
            self.budget.check()
            runs.append(self._distinct(self._children(last.select(block))))
        level = runs[0] if len(runs) == 1 else self._joined(list(self._merged(runs)))
        del runs
        for sieve in self.sieves:
            level = sieve(level)
        self.levels.append(level)
        self.budget.effort["positions"] += len(level.positions)

    def path_to(self, position: int, depth: int) -> tuple[Jump, ...]:
        """Jumps from some image of a start to a position of this depth, found by undoing one jump at a time."""
        boards, path = self.boards, list[Jump]()
        for level in reversed(self.levels[:depth]):
            self.budget.check()
            jumps = boards.undoable(position)
            earlier = position ^ boards.flips(jumps)[0]
            found, places = find(boards.canonical(earlier), level.positions)
            best = found[self._best_parent(level, places, earlier[found], jumps[found], path)]
            position = earlier[best]
            path.append(boards.jump(jumps[best]))
        return tuple(reversed(path))

    def from_start(self, end: int, jumps: Sequence[Jump]) -> tuple[Jump, ...]:
        """The image of a game with this last position that begins at one of the starts themselves."""
        first = np.array([flipped(end, jumps)], self.boards.dtype)
        turn = (self.boards.images(first) == self.starts).any(axis=1).argmax()
        return image_of_jumps(self.boards.group[turn], jumps)

    def _first_tallies(self, starts: int) -> Array:
        return np.empty((0, starts))

    def _children(self, level: Level) -> Level:
        parents, jumps = self.boards.legal(level.positions)
        children = least_image(self.boards.children(level.positions, parents, jumps))
        return Level(children, level.tallies.take(parents, axis=1))

    def _combined(self, tallies: Array, firsts: Array) -> Array:
        """One tally for each run of equal positions; `firsts` says where the runs begin."""
        return tallies[:, : len(firsts)]

    def _best_parent(self, level: Level, places: Array, positions: Array, jumps: Array, later: list[Jump]) -> int:
        return 0

    def _distinct(self, level: Level) -> Level:
        positions, tallies = _sorted(level, self.boards.size)
        is_first = np.empty(len(positions), bool)
        is_first[:1], is_first[1:] = True, positions[1:] != positions[:-1]
        firsts = is_first.nonzero()[0]
        return Level(positions.take(firsts), self._combined(tallies, firsts) if len(firsts) else tallies)

    def _merged(self, runs: list[Level]) -> Iterator[Level]:
        """Sorted runs as one, a range of positions at a time."""
        stride = 64
        splitters = np.sort(np.concatenate([run.positions[::stride] for run in runs]))[:: SLICE // stride][1:]
        edges = np.array([[0, *run.positions.searchsorted(splitters), len(run.positions)] for run in runs])
        for lows, highs in pairwise(edges.T):
            parts = [run.select(slice(low, high)) for run, low, high in zip(runs, lows.tolist(), highs.tolist())]
            yield self._distinct(self._joined(parts))
        runs.clear()

    def _joined(self, parts: list[Level]) -> Level:
        self.budget.check(reserve=sum(part.positions.nbytes + part.tallies.nbytes for part in parts))
        positions, tallies = zip(*parts)
        return Level(np.concatenate(positions), np.concatenate(tallies, axis=1))


def _sorted(level: Level, holes: int) -> Level:
    positions, tallies = level
    if not len(tallies):
        positions.sort()
        return level
    spare = len(positions).bit_length()
    if holes + spare > 64:
        return level.select(positions.argsort())
    # Sorting words that carry their own index is several times faster than argsort.
    keys = positions.astype(np.uint64) << spare | np.arange(len(positions), dtype=np.uint64)
    keys.sort()
    order = (keys & ((1 << spare) - 1)).view(np.int64)
    return Level((keys >> spare).astype(positions.dtype, copy=False), tallies.take(order, axis=1))
