"""A board as arrays: which cells each jump changes, and which jumps it may make legal."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from ...game.board import Hole
from ...game.grid import Grid
from ..search.bitboards import Array

PEG = 1  # the bits of a cell: it holds a peg,
MISPLACED = 2  # it differs from the pattern (where there is none, every peg does),
NEIGHBOUR = 4  # and from this bit on, each of its neighbours does


class Window(NamedTuple):
    """The jumps within some holes, and the cells that they change, both numbered afresh."""

    jumps: Array  # their indices in the board's jump table
    holes: Array
    touched: Array
    flips: Array
    enabled: Array
    keys: Array  # Zobrist's, for hashing


class Tables:
    """One more hole than the board has, `outside`, stands for every place that is off it."""

    def __init__(self, board: Grid) -> None:
        self.board, self.outside = board, len(board.holes)
        self.points = np.array(board.points)
        self.jumps = np.fromiter(chain.from_iterable(board.jumps), np.int64).reshape(-1, 3)
        self._keys = np.bitwise_xor.reduce(np.random.default_rng(0).integers(1 << 63, size=self.outside)[self.jumps], 1)

        # A flat grid with a margin, in which a step is adding a number.
        rows, columns = np.transpose(board.cells) + 1
        stride = int(columns.max()) + 2
        places = rows * stride + columns
        grid = np.full(stride * (rows.max() + 2), self.outside)
        grid[places] = board.holes
        steps = [sign * (down * stride + right) for down, right in board.lattice.axes for sign in (1, -1)]
        self.neighbours = np.vstack([grid[places[:, None] + steps], [self.outside] * len(steps)])

        sources = places[self.jumps[:, 0]]
        directions = np.argmax((places[self.jumps[:, 1]] - sources)[:, None] == steps, axis=1)
        offsets, flips = np.array([_footprint(step, steps) for step in steps]).transpose(1, 0, 2)
        self._touched = grid[sources[:, None] + offsets[directions]]
        self._flips = np.where(self._touched == self.outside, 0, flips[directions]).astype(np.uint16)

        # The jumps by the part that a hole plays in them. Jump 0 fills the gaps: one more to test does no harm.
        by_source, by_over, by_target = by_part = np.zeros((3, self.outside, len(steps)), np.int64)
        for table, holes in zip(by_part, self.jumps.T):
            table[holes, directions] = np.arange(len(holes))
        source, over, target = self.jumps.T
        self._enabled = np.hstack([by_target[source], by_target[over], by_source[target], by_over[target]])

    def mask(self, holes: Iterable[Hole]) -> Array:
        mask = np.zeros(self.outside + 1, bool)
        mask[list(holes)] = True
        return mask

    def legal(self, pegs: Array) -> Array:
        sources, overs, targets = self.jumps.T
        return np.flatnonzero(pegs[sources] & pegs[overs] & ~pegs[targets])

    def after(self, pegs: Array, game: list[int]) -> Array:
        flips = np.bincount(self.jumps[game].ravel(), minlength=len(pegs))
        return np.asarray(pegs ^ (flips % 2 == 1))

    def gains(self, weights: Array, jumps: Array | slice = slice(None)) -> Array:
        """The weight that each jump takes off the board."""
        return np.asarray(weights[self.jumps[jumps]] @ [1, 1, -1])

    def cells(self, holes: Array, pegs: Array, pattern: Array) -> Array:
        """The cells of some holes, from the masks of a position and of the pattern."""
        misplaced = pegs ^ pattern
        around = misplaced[self.neighbours[holes]] @ (NEIGHBOUR << np.arange(self.neighbours.shape[1]))
        return np.array(PEG * pegs[holes] + MISPLACED * misplaced[holes] + around, np.uint16)

    def window(self, mask: Array) -> Window:
        jumps = np.flatnonzero(mask[self.jumps[:, 0]] & mask[self.jumps[:, 2]])
        holes, touched = np.unique(self._touched[jumps], return_inverse=True)
        numbers = np.zeros(len(self.jumps), np.uint32)
        numbers[jumps] = np.arange(len(jumps))
        touched = touched.reshape(len(jumps), self._touched.shape[1]).astype(np.uint32)
        return Window(jumps, holes, touched, self._flips[jumps], numbers[self._enabled[jumps]], self._keys[jumps])

    @cached_property
    def whole(self) -> Window:
        return self.window(self.mask(self.board.holes))

    def beeline_from(self, point: Array) -> Array:
        right, down = (self.points - point).T
        return np.asarray(np.sqrt(right * right + down * down))

    def steps_from(self, holes: Iterable[Hole]) -> Array:
        """Along the board. A hole to which no way leads is one step beyond the farthest."""
        steps = np.array(self.board.steps_from(holes))
        return steps.clip(max=steps[steps < self.outside].max() + 1)

    def around(self, mask: Array, steps: int) -> Array:
        return self.around(mask | mask[self.neighbours].any(axis=1), steps - 1) if steps else mask


def _footprint(step: int, steps: list[int]) -> tuple[list[int], list[int]]:
    """The places that a jump changes, counted from its source and with its own three first, and the bits that flip."""
    line = [0, step, 2 * step]
    flips = dict.fromkeys(line, PEG | MISPLACED)
    for place in line:
        for direction, offset in enumerate(steps):
            flips[place - offset] = flips.get(place - offset, 0) ^ NEIGHBOUR << direction
    padding = [0] * (2 * len(steps) + 3 - len(flips))  # a slanted jump may have more neighbours than a straight one
    return [*flips, *padding], [*flips.values(), *padding]
