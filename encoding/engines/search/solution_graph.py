"""The graph of all solutions: the positions that lie on one, and the jumps between them. It uses no symmetry."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from ...game.puzzle import Puzzle
from ..task import Task
from .bitboards import Array, Game
from .levels import index_of
from .space import StateSpace
from .winners import winners

BYTES_PER_SET_ITEM = 128


class Layer(NamedTuple):
    """The positions after so many jumps. One with no jump on is won."""

    positions: Array
    edges: Array  # three rows: the place of a position, its jump, and the place in the next layer

    def onward(self) -> list[dict[int, int]]:
        """For each position: its jumps, and where they lead."""
        onward = [dict[int, int]() for _ in self.positions]
        for parent, jump, child in self.edges.T.tolist():
            onward[parent][jump] = child
        return onward


class SolutionGraph:
    def __init__(self, space: StateSpace, levels: list[Array]) -> None:
        """The levels are reachable positions, among which are all that win. Undoing jumps picks those out."""
        self.space, self.layers = space, list[Layer]()
        boards, later = space.boards, space.starts[:0]
        for played, level in reversed(list(enumerate(levels))):
            place, blocks = index_of(level, space.budget), [np.empty((3, 0), int)]
            for block in boards.blocks(len(later)) if len(later) else ():
                space.budget.check()
                children, jumps, images = boards.children(boards.complement(later[block]), played + 1, is_backward=True)
                blocks.append(np.array([place(boards.complement(images[0])), jumps, block.start + children]))
            edges, is_over = np.concatenate(blocks, axis=1), space.meet_goal(level, played)
            edges = edges.compress((edges[0] >= 0) > is_over[edges[0]], axis=1)
            wins = is_over & boards.obey(level)
            wins[edges[0]] = True
            edges[0], later = wins.cumsum()[edges[0]] - 1, level[wins]
            self.layers.insert(0, Layer(later, edges))

    @classmethod
    def of(cls, puzzle: Puzzle, task: Task, largest: float = math.inf) -> "SolutionGraph":
        found = winners(puzzle, task, keeping=(), largest=largest)
        return cls(found.space, found.levels)

    def games(self) -> Iterator[Game]:
        """Every solution, depth first."""
        jumps, graph = self.space.boards.board.jumps, list(map(Layer.onward, self.layers))
        untried = [(0, Game())] if graph and graph[0] else []
        while untried:
            self.space.budget.check()
            place, game = untried.pop()
            if not (onward := graph[len(game)][place]):
                yield game
            untried += [(onward[jump], (*game, jumps[jump])) for jump in sorted(onward, reverse=True)]

    def distinct(self) -> int:
        """The number of different multisets of jumps among the solutions.

        A position's multisets are its children's, each with one jump more. A multiset is held as an integer with a
        digit for each jump, wide enough for any count, so that adding a jump is an addition.
        """
        width, digits = len(self.layers).bit_length(), count()
        unit = defaultdict[int, int](lambda: 1 << width * next(digits))
        multisets: list[set[int]] = []
        for layer in reversed(self.layers):
            following, multisets = multisets, [set() for _ in layer.positions]
            for parent, jump, child in layer.edges.T.tolist():
                self.space.budget.check(reserve=(BYTES_PER_SET_ITEM + width * len(unit) // 8) * len(following[child]))
                multisets[parent].update(map(unit[jump].__add__, following[child]))
            multisets = [each or {0} for each in multisets]
        return sum(map(len, multisets))
