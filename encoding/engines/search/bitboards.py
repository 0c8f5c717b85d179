"""Many positions at once: NumPy arrays with one bit for each hole, in as many machine words as the board needs."""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...game.board import Board, Jump, Position
from ...game.symmetry import Symmetry, image_of_jumps

Array = NDArray[Any]
Game = tuple[Jump, ...]
WORD = 64
CAN_COMPILE = os.environ.get("NUMBA_DISABLE_JIT", "0") in ("", "0")  # if not, search keeps to NumPy
TABLED_HOLES = 256  # tables grow with the square of the board: larger ones go without, and so without the kernel
BLOCK = 1 << 19  # positions times jumps in one pass: small enough to stay in the processor's cache
USUAL_SYMMETRIES = 12  # the most that a grid has. With more, a pass takes fewer positions
_PLACES = np.arange(8, dtype=np.uint8)[:, None]


class Children(NamedTuple):
    """The legal jumps from some positions."""

    parents: Array  # the index of the position
    jumps: Array  # the index of the jump
    images: Array  # where it leads: a row for each symmetry, and first the position itself


class Bitboards:
    """A board's jump table, and some of its symmetries, as operations on arrays of positions.

    A position of several words is one opaque item, so that it sorts and compares like a position of one. Two
    subclasses change what a position is: ruled.py adds the rules' state, and twins.py forgets which twin is which.
    """

    def __init__(self, board: Board, symmetries: Sequence[Symmetry], more_bits: int = 0) -> None:
        self.board, self.symmetries, self.holes = board, symmetries, len(board.holes)
        self.words = -(-(self.holes + more_bits) // WORD)
        self.dtype = np.dtype("<u8" if self.words == 1 else f"V{8 * self.words}")
        self.has_tables = self.holes <= TABLED_HOLES
        self.has_kernel = self.has_tables and CAN_COMPILE
        lines = np.array(board.lines, np.intp).reshape(-1, 3)
        self.jumps = np.hstack([lines, lines[:, ::-1]]).reshape(-1, 3)
        self.sources, self.overs, self.targets = self.jumps.T.copy()
        self.needs_pegs, self.needs_empty = [self.sources, self.overs], [self.targets]  # rows of a hole for each jump
        self.turns = np.array(symmetries)
        self._is_plain = len(symmetries) == 1 and symmetries[0] == tuple(board.holes)

    def jump(self, index: int) -> Jump:
        return Jump(*self.jumps[index].tolist())

    def heads_and_tails(self, is_backward: bool) -> tuple[Array, Array]:
        """Where each jump picks a move up, and where it leaves it. Backwards, a move runs from its last hole."""
        return (self.targets, self.sources) if is_backward else (self.sources, self.targets)

    def blocks(self, count: int, scale: int = 1) -> list[slice]:
        cost = len(self.jumps) * -(-len(self.symmetries) // USUAL_SYMMETRIES)
        return slices(count, max(1, scale * BLOCK // max(1, cost)))

    def pack(self, positions: Iterable[Iterable[int]]) -> Array:
        rows = list(map(list, positions))
        holes, words = np.fromiter(chain(*rows), np.uint64), np.zeros((len(rows), self.words), "<u8")
        owners = np.arange(len(rows)).repeat(list(map(len, rows)))
        np.bitwise_or.at(words, (owners, holes // WORD), np.uint64(1) << holes % WORD)
        return words.view(self.dtype)[:, 0]

    def packed(self, pegs: Array) -> Array:
        """Positions from rows of 0 and 1."""
        return np.asarray(bit_rows(pegs, self.words).view(self.dtype)[..., 0])

    def position(self, pegs: Position, played: Game = ()) -> Array:
        """Where these jumps lead from the start, as an array of one; or of none, if the rules have lost the game."""
        return self.pack([reduce(frozenset.symmetric_difference, played, pegs)])

    def unpack(self, positions: Array) -> list[Position]:
        return [frozenset(np.flatnonzero(pegs).tolist()) for pegs in self.pegs(positions).T]

    def pegs(self, positions: Array) -> Array:
        """A table of 0 and 1 with a row for each hole and a column for each position."""
        octets = self._octets(positions)
        return ((octets[:, None, :] >> _PLACES) & 1).reshape(8 * len(octets), -1)[: self.holes]

    def weigh(self, table: Array, positions: Array) -> Array:
        """A row of sums for each position, from a table that `by_octet` added up."""
        return np.asarray(sum(part.take(octets, axis=0) for part, octets in zip(table, self._octets(positions))))

    def complement(self, positions: Array) -> Array:
        return xor(positions, self._full)

    def bits(self, holes: Array) -> Array:
        """The bit of each hole, with a row for the board as each symmetry sees it."""
        turned = self.turns.take(holes, axis=1)[..., None]
        places = turned - WORD * np.arange(self.words)
        return np.asarray((np.uint64(1) << places.view(np.uint64)).view(self.dtype)[..., 0])  # 0 in the other words

    def flips(self, jumps: Array) -> Array:
        """The three bits of each jump, in the same rows."""
        return self.flip_table.take(jumps, axis=1, mode="clip") if self.has_tables else self._flips(jumps)

    def legality(self, positions: Array) -> Array:
        """Whether each jump is legal, a row for each jump."""
        pegs = self.pegs(positions).view(bool)
        legal = pegs.take(self.needs_pegs[0], 0)
        for holes in self.needs_pegs[1:]:
            legal &= pegs.take(holes, 0)
        for holes in self.needs_empty:
            np.greater(legal, pegs.take(holes, 0), out=legal)
        return np.asarray(legal)

    def mobility(self, positions: Array) -> Array:
        """How many jumps are legal in each position."""
        return np.asarray(self.legality(positions).sum(axis=0, dtype=np.int32))

    def choices(self, positions: Array, played: int) -> Array:
        """How many of those any rules allow."""
        return self.mobility(positions)

    def children(self, positions: Array, played: int = 0, is_backward: bool = False) -> Children:
        """Turning a parent once serves all its children. Only rules need to know the time and the direction."""
        (legal,) = self.legality(positions).ravel().nonzero()
        jumps = legal // max(1, len(positions))
        parents = legal - jumps * len(positions)
        turned = self.peg_images(positions).take(parents, axis=1, mode="clip")
        return Children(parents, jumps, xor(turned, self.flips(jumps)))

    def obey(self, positions: Array) -> Array:
        """Whether the rules let a game end in each."""
        return np.ones(len(positions), bool)

    def images(self, positions: Array) -> Array:
        """The positions under each symmetry, a row for each."""
        return self.peg_images(positions)

    def peg_images(self, positions: Array) -> Array:
        if self._is_plain:
            return positions[None]
        parts = (table.take(octets, axis=1) for table, octets in zip(self.image_table, self._octets(positions)))
        return np.asarray(sum(parts)).view(self.dtype)[..., 0]

    def canonical(self, positions: Array) -> Array:
        """The least image of each position. It stands for them all."""
        return least_image(self.images(positions))

    def orbits(self, positions: Array) -> Array:
        """How many different images each position has."""
        return np.asarray(len(self.symmetries) // (self.images(positions) == positions).sum(axis=0))

    def from_start(self, start: Position, origin: Array, game: Game) -> Game:
        """A game from a position that only stands for the start, as it is played from the start itself."""
        is_start = self.images(origin)[:, 0] == self.position(start)
        return self.labelled(start, game if is_start[0] else image_of_jumps(self.symmetries[is_start.argmax()], game))

    def labelled(self, pegs: Position, game: Game) -> Game:
        """Jumps of the table, as these pegs make them."""
        return game

    @cached_property
    def flip_table(self) -> Array:
        return self._flips(np.arange(len(self.jumps)))

    @cached_property
    def image_table(self) -> Array:
        """By octet, symmetry and the octet's value: the words of the image of those eight holes."""
        return np.ascontiguousarray(by_octet(words_of(self.bits(np.arange(self.holes))).swapaxes(0, 1)).swapaxes(1, 2))

    @cached_property
    def _full(self) -> Array:
        return self.packed(np.ones((1, self.holes), bool))

    def _flips(self, jumps: Array) -> Array:
        return xor(xor(self.bits(self.sources[jumps]), self.bits(self.overs[jumps])), self.bits(self.targets[jumps]))

    def _octets(self, positions: Array) -> Array:
        octets = np.ascontiguousarray(positions).view(np.uint8).reshape(-1, 8 * self.words)
        return np.ascontiguousarray(octets.T[: -(-self.holes // 8)])


@lru_cache(maxsize=8)
def bitboards(board: Board, symmetries: tuple[Symmetry, ...] = ()) -> Bitboards:
    """Shared, since the tables of a board cost more than a small search on it."""
    return Bitboards(board, symmetries or [tuple(board.holes)])


def slices(count: int, size: int) -> list[slice]:
    return [slice(first, first + size) for first in range(0, max(count, 1), size)]


def words_of(positions: Array) -> Array:
    """The same memory, with one more axis for the words of a position."""
    return np.asarray(positions[..., None].view("<u8"))


def xor(positions: Array, others: Array) -> Array:
    if positions.itemsize == 8:
        return np.asarray(positions ^ others)
    return np.asarray((words_of(positions) ^ words_of(others)).view(positions.dtype)[..., 0])


def least_image(images: Array) -> Array:
    if len(images) == 1:
        return np.asarray(images[0])
    if images.itemsize == 8:
        return np.asarray(images.min(axis=0))
    least = np.lexsort(words_of(images).T)[:, 0]
    return np.asarray(images[least, np.arange(len(least))])


def bit_rows(flags: Array, words: int) -> Array:
    """Each row of 0 and 1 as so many words."""
    padded = np.zeros((*flags.shape[:-1], WORD * words), bool)
    padded[..., : flags.shape[-1]] = flags
    return np.packbits(padded, axis=-1, bitorder="little").view("<u8")


def by_octet(if_full: Array, if_empty: Array | None = None, join: np.ufunc = np.bitwise_or) -> Array:
    """Tabulate something that each hole contributes to: for every eight holes, the result of all 256 ways to fill them.

    A whole position then takes one look-up for each of its octets.
    """
    holes, *shape = if_full.shape
    shares = np.zeros((2, -(-holes // 8) * 8, 1, *shape), if_full.dtype)
    shares[0, :holes, 0], shares[1, :holes, 0] = 0 if if_empty is None else if_empty, if_full
    table = np.zeros_like(shares[0, ::8])
    for bit in range(8):
        table = np.concatenate([join(table, share[bit::8]) for share in shares], axis=1)
    return table
