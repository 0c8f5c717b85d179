"""The one walk by levels: every position after one jump, after two, and so on. A beam keeps only the best of each.

Each jump takes one peg, so a position belongs to one level only, and duplicates need be sought only within a level.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...game.board import Hole
from .bitboards import Array, Children, Game, least_image
from .cuts import Cuts
from .levels import SearchLevel, distinct, index_of, merged, places_of_few
from .space import StateSpace


class Beam(NamedTuple):
    """Once it has cut a level, it proves nothing."""

    width: int
    ranking: Callable[[SearchLevel], Array]  # lower is better; whole numbers, so that every machine ranks alike


class Frontier:
    """The levels that one direction of a search has reached. A backward one holds complements (see bidirectional.py).

    A position's tallies are the sums of its parents', and subclasses say what they count. A small level is expanded by
    NumPy, so that easy puzzles never wait for a compiler, and a large one by the kernel. Only the size decides.
    """

    label = "exhaustive search"
    is_complete = True  # no position that can win has been dropped

    def __init__(self, space: StateSpace, is_backward: bool = False, beam: Beam | None = None) -> None:
        self.space, self.boards, self.budget, self.is_backward = space, space.boards, space.budget, is_backward
        self.beam = beam

    @cached_property
    def levels(self) -> list[SearchLevel]:
        origins = self.boards.canonical(self.space.origins(self.is_backward))
        return [distinct(SearchLevel(origins, self._first_tallies(len(origins))), self._combined)]

    def __len__(self) -> int:
        return len(self.levels[-1].positions)

    @property
    def depth(self) -> int:
        return len(self.levels) - 1

    @property
    def title(self) -> str:
        return f"beam of {self.beam.width:,}" if self.beam else self.label

    def played(self, depth: int) -> int:
        """The jumps between the start of the game and a level."""
        return self.space.length - depth if self.is_backward else depth

    def walk(self) -> Iterator[SearchLevel]:
        """Each level in turn, until no jump is left."""
        while len(self):
            self.budget.report(self.title, self.depth, len(self.space.puzzle.start) - 1)
            yield self.levels[-1]
            self.advance()

    def advance(self) -> None:
        """Add the next level."""
        level = self.expand(self.levels[-1], self.depth, self.next_cuts())
        self.budget.positions += len(level.positions)
        if self.beam and len(level.positions) > self.beam.width:
            level, self.is_complete = self._best(level, self.beam), False
        self.levels.append(level)

    def forget(self, depth: int) -> None:
        if depth >= 0:
            self.levels[depth] = SearchLevel.of(self.space.starts[:0])

    def next_cuts(self) -> Cuts | None:
        learner = self.space.cuts(self.is_backward)
        return learner.for_children_of(self.levels[-1].positions) if learner else None

    def expand(self, level: SearchLevel, depth: int, cuts: Cuts | None = None) -> SearchLevel:
        """The positions one jump on."""
        expansion = self._expand_in_kernel if self._needs_kernel(level) else self._expand_in_numpy
        following = expansion(level, self.played(depth), cuts)
        if self.is_backward and self.space.ruled:
            return following.select(self.space.measure(self.space.ruled.have_their_pegs, following.positions))
        return following

    def path_to(self, position: Array, depth: int, joint: Hole | None = None) -> tuple[Array, Game]:
        """Some image of an origin, and the jumps from it to a position of this depth, found by undoing them in turn.

        Positions are arrays of one. `joint` is the hole from which the game will go on, where moves count.
        """
        boards, path = self.boards, list[int]()
        for later, level in reversed(list(enumerate(self.levels[:depth], 1))):
            self.budget.check()
            _, jumps, images = boards.children(boards.complement(position), self.played(later), not self.is_backward)
            earlier = boards.complement(images[0])
            places = places_of_few(boards.canonical(earlier), level.positions, self.budget)
            known = (places >= 0).nonzero()[0]
            choice, joint = self._best_parent(level, places[known], earlier[known], jumps[known], joint)
            position = earlier[known[choice], None]
            path.append(jumps[known[choice]])
        return position, tuple(map(boards.jump, reversed(path)))

    def game_to(self, position: Array, depth: int) -> Game:
        """From the start itself."""
        return self.boards.from_start(self.space.puzzle.start, *self.path_to(position, depth))

    def traced(self, arrivals: dict[int, Array]) -> list[Array]:
        """Given some positions by depth, all that lead to any of them. Undoing jumps from those finds no others."""
        boards, undoing = self.boards, Frontier(self.space, not self.is_backward)
        found = [none := self.space.starts[:0]]
        for depth in reversed(range(max(arrivals, default=-1) + 1)):
            self.budget.report("tracing the wins back", self.depth - depth, self.depth)
            later, level = SearchLevel.of(boards.complement(found[-1])), self.levels[depth].positions
            parents = undoing.expand(later, self.space.length - depth - 1).positions if len(found[-1]) else none
            found.append(
                np.concatenate([level[self.common(level, parents, boards.canonical)[0]], arrivals.get(depth, none)])
            )
        return found[:0:-1]

    def common(self, level: Array, complements: Array, canonical: Callable[[Array], Array]) -> tuple[Array, Array]:
        """The places, in each, of the positions that a level shares with some complements. The smaller is indexed."""
        others = self.space.measure(lambda block: canonical(self.boards.complement(block)), complements)
        few, many = (others, level) if len(others) < len(level) else (level, others)
        places = self.space.measure(index_of(few, self.budget, len(many)), many)
        (shared,) = (places >= 0).nonzero()
        return (shared, places[shared]) if few is others else (places[shared], shared)

    def _best(self, level: SearchLevel, beam: Beam) -> SearchLevel:
        """Of equal scores the first are taken."""
        scores = beam.ranking(level)
        edge = np.partition(scores, beam.width - 1)[beam.width - 1]
        kept = scores < edge
        kept[np.flatnonzero(scores == edge)[: beam.width - kept.sum()]] = True
        return level.select(np.flatnonzero(kept))

    def _needs_kernel(self, level: SearchLevel) -> bool:
        return self.space.is_large(level.positions)

    def _expand_in_numpy(self, level: SearchLevel, played: int, cuts: Cuts | None) -> SearchLevel:
        runs = []
        for block in self.boards.blocks(len(level.positions)):
            self.budget.check()
            parents = level.select(block)
            children = self.boards.children(parents.positions, played, self.is_backward)
            runs.append(distinct(self._tallied(parents, children), self._combined))
        following = merged(runs, self._combined, self.budget)
        return following.select(~self.space.measure(cuts.drop, following.positions)) if cuts else following

    def _expand_in_kernel(self, level: SearchLevel, played: int, cuts: Cuts | None) -> SearchLevel:
        from .kernel import jumps, sharding, tables

        step = tables.step_tables(self.boards, played, self.is_backward, cuts)
        return sharding.next_level(self.space, level, jumps.children, (step,), self._accumulate)

    def _accumulate(self, tallies: Array, places: Array, arriving: Array) -> None:
        """As `_combined`, for the kernel: join some rows to those in these places."""
        from .kernel import jumps

        jumps.add(tallies, places, arriving)

    def _first_tallies(self, origins: int) -> Array:
        return np.empty((origins, 0))

    def _tallied(self, level: SearchLevel, children: Children) -> SearchLevel:
        return SearchLevel(least_image(children.images), level.tallies.take(children.parents, axis=0))

    def _combined(self, tallies: Array, firsts: Array) -> Array:
        return np.asarray(np.add.reduceat(tallies, firsts))

    def _best_parent(
        self, level: SearchLevel, places: Array, parents: Array, jumps: Array, joint: Hole | None
    ) -> tuple[int, Hole | None]:
        """Which of a position's parents to go back to, and the joint there."""
        return 0, None
