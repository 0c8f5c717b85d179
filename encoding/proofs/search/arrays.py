"""Positions in NumPy arrays. A position is an integer with a bit for each hole, and a level is a sorted array."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import CheckBudget

Array = NDArray[Any]
Table = list[Array]  # a level, and then columns of numbers with a row for each of its positions

WORD = 64
SAMPLING = 64  # a merge finds its dividing points among every so many positions


def position_type(holes: int) -> np.dtype[Any]:
    return np.dtype(np.uint64 if holes <= WORD else object)


def packed(holes: Iterable[int]) -> int:
    return sum(1 << hole for hole in holes)


def unpacked(position: int) -> frozenset[int]:
    return frozenset(hole for hole in range(position.bit_length()) if position >> hole & 1)


def octets(positions: Array, count: int) -> Array:
    """A row for each of the first so many groups of eight holes, and a column for each position."""
    if positions.dtype == object:
        raw, size = b"".join(position.to_bytes(count, "little") for position in positions), count
    else:
        raw, size = positions.astype("<u8").tobytes(), 8
    return np.frombuffer(raw, np.uint8).reshape(-1, size).T[:count].copy()


def slices(length: int, size: int) -> Iterator[slice]:
    """A range in pieces. There is always one, so that the results can be concatenated."""
    return (slice(first, first + size) for first in range(0, max(length, 1), size))


class PegSum:
    """For a row of numbers on each hole, the sum over a position's pegs: by a look-up for every eight holes."""

    def __init__(self, rows: Array, add: np.ufunc = np.add) -> None:
        self.add = add
        self.tables = []
        for eight in slices(len(rows), 8):
            table = np.zeros((1, rows.shape[1]), rows.dtype)
            for row in rows[eight]:
                table = np.concatenate([table, add(table, row)])
            self.tables.append(table)

    def __call__(self, positions: Array) -> Array:
        parts = (table.take(octet, axis=0) for table, octet in zip(self.tables, octets(positions, len(self.tables))))
        total: Array = next(parts)
        for part in parts:
            self.add(total, part, out=total)
        return total


def located(positions: Array, level: Array) -> tuple[Array, Array]:
    """Which of the positions are in the level, and where."""
    if not len(level):
        return np.zeros(len(positions), bool), np.zeros(len(positions), np.intp)
    places = np.searchsorted(level, positions).clip(max=len(level) - 1)
    return level[places] == positions, places


def joined(tables: Iterable[Table]) -> Table:
    return [np.concatenate(parts) for parts in zip(*tables)]


def grouped(table: Table) -> Table:
    """Sorted, with each position once. The numbers of equal positions are added up."""
    positions, *columns = table
    if not len(positions):
        return table
    if columns:
        order = _sorting_order(positions)
        positions, *columns = (column.take(order) for column in table)
    else:
        positions = np.sort(positions)
    firsts = np.flatnonzero(np.append(True, positions[1:] != positions[:-1]))
    return [positions.take(firsts), *(np.add.reduceat(column, firsts) for column in columns)]


def _sorting_order(positions: Array) -> Array:
    """Sorting words is several times as fast as argsort, so the index rides in the low bits where there is room."""
    index_bits = len(positions).bit_length()
    if positions.dtype == object or int(positions.max()).bit_length() + index_bits > WORD:
        return positions.argsort()
    words = positions << index_bits | np.arange(len(positions), dtype=np.uint64)
    words.sort()
    return np.asarray(words & (1 << index_bits) - 1).view(np.int64)


def merged(runs: list[Table], size: int, budget: CheckBudget) -> Iterator[Table]:
    """The union of grouped tables, in rising pieces of about this size: short sorts take less time and memory."""
    sample = np.sort(np.concatenate([run[0][SAMPLING::SAMPLING] for run in runs]))
    stride = size // SAMPLING + 1
    fences = sample[stride::stride]
    cuts = [[0, *np.searchsorted(run[0], fences), None] for run in runs]
    for piece in range(len(fences) + 1):
        budget.check()
        parts = ([column[cut[piece] : cut[piece + 1]] for column in run] for run, cut in zip(runs, cuts))
        yield grouped(joined(parts))
