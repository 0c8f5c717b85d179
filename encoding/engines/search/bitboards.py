"""Many positions at once: NumPy arrays of integers with one bit for each hole."""

from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from operator import xor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...game.board import Board, Jump, Position
from ...game.symmetry import preserving
from ..budget import Budget

Array = NDArray[Any]
BLOCK = 1 << 19  # positions times jumps in one pass: small enough to stay in the processor's cache


class Bitboards:
    """A board's jump table, and the symmetries that keep certain positions, as operations on arrays of positions.

    Up to 64 holes a position is a machine word. Beyond, it is a Python integer: the same code, more slowly, and with
    neither symmetry nor tables of masks, which would take the square of the board's size.
    """

    def __init__(self, board: Board, budget: Budget, keeping: Iterable[Position] | None = None) -> None:
        self.board, self.size, self._budget = board, len(board.cells), budget
        self.dtype = np.dtype("<u4" if self.size <= 32 else "<u8" if self.size <= 64 else object)
        self.group = [tuple(board.holes)] if keeping is None or self.size > 64 else preserving(board, keeping)
        self._turns = np.array(self.group, self.dtype)
        lines = np.array(board.lines, np.intp).reshape(-1, 3)
        self._jumps = np.hstack([lines, lines[:, ::-1]]).reshape(-1, 3)
        self.sources, self.overs, self.targets = self._jumps.T.copy()
        self.block = max(1, BLOCK // max(1, len(self._jumps)))

    def jump(self, index: int) -> Jump:
        return Jump(*self._jumps[index].tolist())

    def bits(self, holes: Array) -> Array:
        """The bit of each hole, with a row for the board as each symmetry sees it. Row 0 is the identity."""
        return np.asarray(1 << self._turns.take(holes, axis=1, mode="clip"))  # "clip" only skips a slow range check

    def flips(self, jumps: Array) -> Array:
        """The three bits of each jump, in the same rows."""
        return self._flips(jumps) if self.dtype == object else self._flip_table.take(jumps, axis=1, mode="clip")

    def pack(self, positions: Iterable[Iterable[int]]) -> Array:
        words = []
        for position in positions:
            self._budget.check()
            pegs = np.zeros(self.size, bool)
            pegs[list(position)] = True
            words.append(int.from_bytes(np.packbits(pegs, bitorder="little").tobytes(), "little"))
        return np.array(words, self.dtype)

    def unpack(self, position: int) -> Position:
        return frozenset(hole for hole in self.board.holes if int(position) >> hole & 1)

    def complement(self, positions: Array) -> Array:
        self._budget.check(reserve=len(positions) * self.size // 8)
        return np.asarray(positions ^ np.array([(1 << self.size) - 1], self.dtype))

    def blocks(self, count: int) -> Iterator[slice]:
        return (slice(first, first + self.block) for first in range(0, max(count, 1), self.block))

    def pegs(self, positions: Array) -> Array:
        """A table of 0 and 1 with a row for each hole and a column for each position."""
        octets = self._octets(positions)
        return ((octets[:, None, :] >> _PLACES) & 1).reshape(8 * len(octets), -1)[: self.size]

    def legal(self, positions: Array, by: Array | None = None) -> tuple[Array, Array]:
        """Every legal jump, or those by certain pegs, as the index of the position and the index of the jump."""
        is_legal = self._legality(positions)
        if by is not None:
            is_legal &= self.pegs(by).view(bool)[self.sources]
        found = is_legal.ravel().nonzero()[0]
        jumps = found // max(1, len(positions))
        return found - jumps * len(positions), jumps

    def movers(self, positions: Array, among: Array) -> Array:
        """Those of certain pegs in each position that have a jump."""
        movers, (parents, jumps) = np.zeros_like(positions), self.legal(positions, among)
        np.bitwise_or.at(movers, parents, self.bits(self.sources.take(jumps))[0])
        return movers

    def undoable(self, position: int) -> Array:
        """The jumps that can have led to a position."""
        pegs = self.pegs(np.array([position], self.dtype))[:, 0]
        return np.asarray((pegs[self.targets] > pegs[self.sources] | pegs[self.overs]).nonzero()[0])

    def _legality(self, positions: Array) -> Array:
        """A row for each jump. Short words are quickest to mask, and longer ones to unpack."""
        if self.size <= 32:
            return np.asarray(positions & self._flip_table[0, :, None] == self._takeoffs)
        pegs = self.pegs(positions).view(bool)
        return np.asarray((pegs[self.sources] & pegs[self.overs]) > pegs[self.targets])

    def images(self, positions: Array) -> Array:
        """The positions under each symmetry, a row for each."""
        if len(self.group) == 1:
            return positions[None]
        parts = (table.take(octets, axis=1) for table, octets in zip(self._octet_images, self._octets(positions)))
        return np.asarray(sum(parts))

    def canonical(self, positions: Array) -> Array:
        """The least image of each position. It stands for them all."""
        return least_image(self.images(positions))

    def children(self, positions: Array, parents: Array, jumps: Array) -> Array:
        """The images of the positions after these jumps. Turning a parent once serves all its children."""
        self._budget.check(reserve=len(jumps) * self.size // 4)
        children = self.images(positions).take(parents, axis=1, mode="clip")
        children ^= self.flips(jumps)
        return children

    def _flips(self, jumps: Array) -> Array:
        return np.asarray(
            self.bits(self.sources[jumps]) | self.bits(self.overs[jumps]) | self.bits(self.targets[jumps])
        )

    @cached_property
    def _flip_table(self) -> Array:
        return self._flips(np.arange(len(self._jumps)))

    @cached_property
    def _takeoffs(self) -> Array:
        return np.asarray((self.bits(self.sources) | self.bits(self.overs))[0, :, None])

    def _octets(self, positions: Array) -> Array:
        width = (self.size + 7) // 8
        if self.dtype == object:
            raw = np.frombuffer(b"".join(position.to_bytes(width, "little") for position in positions), np.uint8)
            return np.ascontiguousarray(raw.reshape(-1, width).T)
        raw = np.ascontiguousarray(positions).view(np.uint8)
        return np.ascontiguousarray(raw.reshape(-1, self.dtype.itemsize).T[:width])

    @cached_property
    def _octet_images(self) -> list[Array]:
        patterns = (np.arange(256, dtype=np.uint8) >> _PLACES & 1).astype(self.dtype)
        octets = np.hsplit(self.bits(np.arange(self.size)), range(8, self.size, 8))
        return [bits @ patterns[: bits.shape[1]] for bits in octets]


_PLACES = np.arange(8, dtype=np.uint8)[:, None]


def flipped(position: int, jumps: Iterable[Jump]) -> int:
    """The position with these jumps made, or undone."""
    return reduce(xor, (1 << hole for jump in jumps for hole in jump), int(position))


def least_image(images: Array) -> Array:
    return np.asarray(images.min(axis=0) if len(images) > 1 else images[0])


def find(positions: Array, among: Array) -> tuple[Array, Array]:
    """Which of the positions occur in a sorted array, as indices into both."""
    places = among.searchsorted(positions)
    found = (among.searchsorted(positions, "right") > places).nonzero()[0]
    return found, places[found]
