"""The search of endings.py on a board so small that a position, as an ordinary integer, is its place in a table."""

from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from ...game.answer import Endings
from ...game.board import Board, Jump
from ..budget import Budget
from ..compiled import Kernel
from ..compiled.bits import lowest_bit, popcount, without_lowest_bit
from .bitboards import WORD, Array

OCTETS = 3  # in a position
ENDS, MIDDLES = 0, 1
WORK = 1 << 24  # positions times lines, between two looks at the limits


class Walk(NamedTuple):
    lines: Array  # the three holes of each
    flips: Array  # the same, as bits
    pegged: Array  # for every 64 lines, by octet: those with a peg in just one of their ENDS, and in their MIDDLES
    queue: Array  # the positions that have been reached, each before its children
    origins: Array  # by position: a bit for each vacancy that leads to it
    endings: Array  # by number of pegs: a bit for each vacancy that leads to a dead end with so many


def endings(board: Board, budget: Budget) -> Endings:
    holes, lines = len(board.holes), np.fromiter(chain.from_iterable(board.lines), np.int64).reshape(-1, 3)
    pegged, queue = np.zeros((len(lines) // WORD + 1, OCTETS, 256, 2), np.int64), np.empty((1 << holes) + 1, np.uint32)
    walk = Walk(
        lines, np.zeros(len(lines), np.int64), pegged, queue, np.zeros(1 << holes, np.uint32), np.zeros(holes, np.int64)
    )
    size, done, part = holes, 0, WORK // (WORD + len(lines))
    while done < size:
        budget.check()
        size, done = _expand(walk, done, done + part, size), done + part
    ends = [(pegs, vacancies) for pegs, vacancies in enumerate(walk.endings.tolist()) if vacancies]
    possible = ([pegs for pegs, vacancies in ends if vacancies >> hole & 1] for hole in board.holes)
    vacancy = _trace_back(walk, size, game := np.empty((holes - 1 - ends[0][0], 3), np.int64))
    return Endings([(pegs[0], pegs[-1]) for pegs in possible], vacancy, tuple(map(Jump._make, game.tolist())))


def _begin(walk: Walk) -> None:
    """Queue the starts, and fill in the tables."""
    lines, flips, pegged, queue, origins, endings = walk
    for vacancy in range(len(endings)):
        queue[vacancy] = start = len(origins) - 1 - (1 << vacancy)
        origins[start] = 1 << vacancy
    for line in range(len(lines)):
        for part in range(3):
            hole = lines[line, part]
            flips[line] |= 1 << hole
            pegged[line // WORD, hole // 8, 1 << hole % 8, MIDDLES if part == 1 else ENDS] ^= np.int64(1) << line % WORD
    for word in range(len(pegged)):
        for octet in range(OCTETS):
            table = pegged[word, octet]
            for pegs in range(1, 256):
                rest = without_lowest_bit(pegs)
                for part in (ENDS, MIDDLES):
                    table[pegs, part] = table[rest, part] ^ table[pegs ^ rest, part]


def _jumpable(pegged: Array, word: int, pegs: int) -> int:
    """A line can be jumped if its middle is full and its ends differ."""
    ends = middles = 0
    for octet in range(OCTETS):
        ends ^= pegged[word, octet, pegs >> 8 * octet & 255, ENDS]
        middles ^= pegged[word, octet, pegs >> 8 * octet & 255, MIDDLES]
    return ends & middles


@Kernel
def _expand(walk: Walk, first: int, end: int, size: int) -> int:
    """Add the new children of a part of the queue to it, and return its size.

    No branch asks which are new, or which positions are dead ends. An unsigned index is not tested for its sign.
    """
    _, flips, pegged, queue, origins, endings = walk
    if not first:
        _begin(walk)
    while first < min(end, size):
        pegs, any_lines = queue[np.uint64(first)], 0
        vacancies = origins[pegs]
        for word in range(len(pegged)):
            lines = _jumpable(pegged, word, pegs)
            any_lines |= lines
            while lines:
                queue[np.uint64(size)] = child = np.uint32(pegs ^ flips[WORD * word + lowest_bit(lines)])
                known = origins[child]
                origins[child] = known | vacancies
                size += known == 0
                lines = without_lowest_bit(lines)
        endings[popcount(pegs)] |= vacancies * (not any_lines)
        first += 1
    return size


@Kernel
def _trace_back(walk: Walk, size: int, game: Array) -> int:
    """Write the jumps that lead to the least position of the last level, and return their vacancy."""
    pegs: Any = np.int64(walk.queue[size - 1])
    while size and popcount(walk.queue[size - 1]) == popcount(pegs):
        pegs, size = min(pegs, walk.queue[size - 1]), size - 1
    for jump in game[::-1]:
        for line, (first, middle, last) in enumerate(walk.lines):
            parent = pegs ^ walk.flips[line]
            if parent >> middle & (pegs >> first ^ pegs >> last) & 1 and walk.origins[parent]:
                jump[0], jump[1], jump[2] = (first, middle, last) if parent >> first & 1 else (last, middle, first)
                pegs = parent
                break
    return lowest_bit(~pegs)
