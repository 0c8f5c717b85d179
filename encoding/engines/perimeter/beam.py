"""Beam search: of all the positions that one more jump leads to, keep only so many of the lowest score."""

from typing import NamedTuple

import numpy as np

from ..budget import Budget
from ..compiled import Kernel
from ..compiled.bits import lowest_bit, without_lowest_bit
from ..search.bitboards import WORD, Array, bit_rows
from .ranking import Ranking
from .tables import PEG, Tables, Window

PARCEL = 8192  # positions between two looks at the limits
JUMP_BITS = 20  # a choice packs a child's score, its parent's index and its jump, so that it sorts by score
SCORE_SHIFT = 2 * JUMP_BITS
INDEX = (1 << JUMP_BITS) - 1
NO_CHOICE = np.iinfo(np.int64).max


class Level(NamedTuple):
    cells: Array
    maybe_legal: Array  # a bit for each jump
    scores: Array
    hashes: Array


class Beam:
    """Games from one position, with the jumps of one window."""

    def __init__(self, tables: Tables, window: Window, pegs: Array, ranking: Ranking, width: int) -> None:
        self._window, self._width = window, width | 1
        self._prices = tables.gains(ranking.weights, window.jumps), ranking.costs
        cells = tables.cells(window.holes, pegs, ranking.pattern)[None]
        every_jump = bit_rows(np.ones((1, len(window.jumps))), len(window.jumps) // WORD + 1).view(np.int64)
        self._level = Level(cells, every_jump, *np.zeros((2, 1), np.int64))
        self._seen = np.zeros(4 << width.bit_length(), np.int64)
        self.choices: list[Array] = []  # those that made each level, the best first

    def advance(self, budget: Budget) -> bool:
        """Go one jump deeper, if any position has a legal one."""
        (cells, maybe_legal, _, hashes), heap = self._level, np.full(self._width, NO_CHOICE)
        for first in range(0, len(cells), PARCEL):
            budget.check(reserve=self._width * (cells[0].nbytes + maybe_legal[0].nbytes))
            _choose(self._level, first, self._window, *self._prices, self._seen, heap)
        budget.positions += len(cells)
        if len(choices := np.sort(heap[heap != NO_CHOICE])):
            parents, jumps, scores = choices >> JUMP_BITS & INDEX, choices & INDEX, choices >> SCORE_SHIFT
            self._level = Level(cells[parents], maybe_legal[parents], scores - scores[0], hashes[parents])
            _play(self._level, jumps, self._window)
            self.choices.append(choices)
        return len(choices) > 0

    def pegs_on(self, holes: Array) -> Array:
        """For each position, how many of these holes of the window hold a peg."""
        return np.asarray((self._level.cells[:, holes[self._window.holes]] & PEG).sum(axis=1))

    def game(self, position: int = 0) -> list[int]:
        """The jumps that led to one of the last level's positions, by their indices in the board's table."""
        jumps = []
        for choices in reversed(self.choices):
            jumps.append(int(self._window.jumps[choices[position] & INDEX]))
            position = choices[position] >> JUMP_BITS & INDEX
        return jumps[::-1]


@Kernel
def _choose(level: Level, first: int, window: Window, gains: Array, costs: Array, seen: Array, heap: Array) -> None:
    """Offer the children of a parcel of positions to a max-heap of choices, which so keeps the lowest scores."""
    (cells, maybe_legal, scores, hashes), (_, _, touched, flips, _, keys) = level, window
    for parent in range(first, min(first + PARCEL, len(cells))):
        for word in range(maybe_legal.shape[1]):
            jumps = maybe_legal[parent, word]
            while jumps:
                bit, jumps = lowest_bit(jumps), without_lowest_bit(jumps)
                jump = WORD * word + bit
                source, over, target = touched[jump, 0], touched[jump, 1], touched[jump, 2]
                if not cells[parent, source] & cells[parent, over] & ~cells[parent, target] & PEG:
                    maybe_legal[parent, word] ^= 1 << bit
                    continue
                score = scores[parent] - gains[jump]
                for near in range(touched.shape[1]):
                    cell = cells[parent, touched[jump, near]]
                    score += costs[cell ^ flips[jump, near]] - costs[cell]
                choice, child = score << SCORE_SHIFT | parent << JUMP_BITS | jump, hashes[parent] ^ keys[jump]
                if choice < heap[0] and seen[child & len(seen) - 1] != child:
                    seen[child & len(seen) - 1] = child  # a clash lets a duplicate through, which only wastes a place
                    _replace_largest(heap, choice)


def _replace_largest(heap: Array, choice: int) -> None:
    place = 0
    while place < len(heap) // 2:  # the length is odd, so a place has two below it or none
        below = 2 * place + 1 + int(heap[2 * place + 2] > heap[2 * place + 1])
        if heap[below] <= choice:
            break
        heap[place] = heap[below]
        place = below
    heap[place] = choice


@Kernel
def _play(level: Level, jumps: Array, window: Window) -> None:
    """Make one jump in each position. Those that it may enable are marked; `_choose` clears any that are not legal."""
    for position, jump in enumerate(jumps):
        level.hashes[position] ^= window.keys[jump]
        for near in range(window.touched.shape[1]):
            level.cells[position, window.touched[jump, near]] ^= window.flips[jump, near]
        for other in window.enabled[jump]:
            level.maybe_legal[position, other // WORD] |= 1 << other % WORD
