"""A plain search, one peg count at a time, from both ends of the game. A position is an integer with a bit per hole.

Each position may carry a row of notes, which is how one search also counts games and finds the fewest moves.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .doubt import Budget
from .rules import Game, Holes, Weights, weight

Array = NDArray[Any]
BLOCK_BYTES = 1 << 20  # the work between two looks at the limits
SAMPLING = 64


class Level(NamedTuple):
    positions: Array  # sorted, without repeats
    notes: Array  # a row for each position

    def part(self, which: Array | slice) -> "Level":
        return Level(self.positions[which], self.notes[which])


class Notes(NamedTuple):
    first: Array  # the row of a position where the search begins
    carried: Callable[[Array, int, int], Array] = lambda rows, *_: (
        rows
    )  # rows after a peg goes from one hole to another
    combined: np.ufunc = np.add  # makes one row from those of two ways to a position


def is_winnable(game: Game, pagodas: list[Weights], budget: Budget, widths: tuple[int, ...] = (100, 1_000)) -> bool:
    """Beams of these widths find most wins cheaply. Only a search that kept every position may say no."""
    for width in (*widths, None):
        search = Search(game, pagodas, budget, Notes(np.empty(0)), width)
        if any(len(ahead) for ahead, _ in search.meeting()):
            return True
        if search.is_exhaustive:
            break
    return False


def count_games(game: Game, budget: Budget) -> int:
    """A position's note is the number of ways to it."""

    def carried(ways: Array, *_: int) -> Array:
        return ways.astype(object) if ways.max() >= 2**63 // len(game.board.jumps) else ways

    meeting = Search(game, [], budget, Notes(np.ones(1, np.int64), carried)).meeting()
    return sum((ahead.astype(object) * behind.astype(object)).sum() for ahead, behind in meeting)


def fewest_moves(game: Game, budget: Budget) -> int:
    """For a game that can be won. Note h is the fewest moves so far, if the peg in hole h is to jump next."""

    def carried(moves: Array, source: int, target: int) -> Array:
        after = np.repeat(moves[:, [source]] + 1, moves.shape[1], axis=1)
        after[:, target] -= 1
        return after

    first = np.ones(len(game.board.cells), np.min_scalar_type(game.length + 2))
    meeting = Search(game, [], budget, Notes(first, carried, np.minimum)).meeting()
    # Both halves have counted the move that joins them.
    return min([game.length, *(int((ahead + behind).min()) - 1 for ahead, behind in meeting if len(ahead))])


@dataclass
class Search:
    game: Game
    pagodas: list[Weights]
    budget: Budget
    notes: Notes
    width: int | None = None  # of the beam
    is_exhaustive: bool = True

    def __post_init__(self) -> None:
        holes = len(self.game.board.cells)
        self.dtype = np.dtype(np.uint64 if holes <= 64 else object)
        self.row_bytes = (8 if holes <= 64 else 48 + holes // 7) + self.notes.first.nbytes
        self.block = max(1, BLOCK_BYTES // self.row_bytes)
        self.rows_held = 0

    def meeting(self) -> Iterator[tuple[Array, Array]]:
        """The notes from either side on the positions where the two sides meet, in blocks."""
        game = self.game
        if game.length < 0 or not game.has_goal:
            return
        self.reserve(len(game.ends))
        is_listed = game.pegs in (1, len(game.ends))  # otherwise the goal is so many pegs anywhere
        goals = [frozenset([hole]) for hole in sorted(game.ends)] if game.pegs == 1 else [game.ends]
        ahead, behind = self.level([game.start]), self.level(goals)
        for _ in range(game.length):
            self.rows_held = len(ahead.positions) + len(behind.positions)
            if is_listed and len(behind.positions) < len(ahead.positions):
                behind = self.advanced(behind, forwards=False)
            else:
                ahead = self.beamed(self.advanced(ahead, forwards=True))
            if not len(ahead.positions) or not len(behind.positions):
                return
        for block in self.blocks(ahead, self.block):
            places = np.searchsorted(behind.positions, block.positions).clip(max=len(behind.positions) - 1)
            is_common = (behind.positions[places] == block.positions) | (not is_listed)
            yield block.notes[is_common], behind.notes[places[is_common]]

    def level(self, positions: list[Holes]) -> Level:
        packed = [sum(1 << hole for hole in position) for position in positions]
        return Level(np.array(packed, self.dtype), np.tile(self.notes.first, (len(packed), 1)))

    def advanced(self, level: Level, forwards: bool) -> Level:
        """The positions one jump later, or one earlier, that the pagodas allow."""
        runs = []
        for block in self.blocks(level, self.block):
            runs.append(run := joined([level.part(slice(0)), *self.merged(list(self.neighbours(block, forwards)))]))
            self.rows_held += 2 * len(run.positions)  # once as it is, and once merged
        is_hopeful, kept = self.pagoda_test(forwards), [level.part(slice(0))]
        for piece in self.merged(runs):
            kept.append(piece.part(self.measured(piece, is_hopeful)) if self.pagodas else piece)
        runs.clear()
        return joined(kept)

    def neighbours(self, block: Level, forwards: bool) -> Iterator[Level]:
        """Each jump's results. They are sorted, since a jump adds the same number to every position that allows it."""
        rows = 0
        for source, over, target in self.game.board.jumps:
            self.reserve(2 * rows)
            line = 1 << source | 1 << over | 1 << target
            able = block.part(
                np.flatnonzero(block.positions & line == (line ^ 1 << target if forwards else 1 << target))
            )
            if len(able.positions):
                rows += len(able.positions)
                path = (source, target) if forwards else (target, source)
                yield Level(able.positions ^ line, self.notes.carried(able.notes, *path))

    def merged(self, runs: list[Level]) -> Iterator[Level]:
        """The union of sorted runs, in rising pieces: no single sort is so long that it overruns a limit."""
        if not runs:
            return
        sample = np.sort(np.concatenate([run.positions[SAMPLING::SAMPLING] for run in runs]))
        fences = sample[self.block // 8 :: self.block // 8 + 1]
        cuts = [[0, *np.searchsorted(run.positions, fences), None] for run in runs]
        for index in range(len(fences) + 1):
            self.reserve()
            piece = joined([run.part(slice(cut[index], cut[index + 1])) for run, cut in zip(runs, cuts)])
            if len(piece.positions):
                yield self.distinct(piece)

    def distinct(self, rows: Level) -> Level:
        has_notes = rows.notes.size > 0
        positions, notes = rows.part(rows.positions.argsort()) if has_notes else (np.sort(rows.positions), rows.notes)
        firsts = np.flatnonzero(np.append(True, positions[1:] != positions[:-1]))
        return Level(positions[firsts], self.notes.combined.reduceat(notes, firsts) if has_notes else notes[firsts])

    def pagoda_test(self, forwards: bool) -> Callable[[Array], Array]:
        """A position on a solution weighs at least the lightest goal, and at most the start."""
        game, sign = self.game, 1 if forwards else -1
        # Floats add integers exactly up to 2**24 or 2**53. A heavier pagoda is left out, which only costs time.
        usable = [each for each in self.pagodas if sum(map(abs, each)) < 2**53]
        exact = np.float32 if all(sum(map(abs, each)) < 2**24 for each in usable) else np.float64
        weights = sign * np.array(usable, exact).reshape(-1, len(game.board.cells))
        floors = np.array([game.lightest(each) if forwards else -weight(each, game.start) for each in usable], exact)
        return lambda pegs: np.asarray((weights @ pegs.astype(exact) >= floors[:, None]).all(axis=0))

    def beamed(self, level: Level) -> Level:
        """The most compact positions: those with the least moment of inertia."""
        if self.width is None or len(level.positions) <= self.width:
            return level
        self.is_exhaustive = False
        y, x = np.array(self.game.board.cells, float).T
        if self.game.board.lattice == "triangular":
            y, x = y * 3**0.5 / 2, x - y / 2
        inertia = self.measured(level, lambda p: p.sum(axis=0) * ((x * x + y * y) @ p) - (x @ p) ** 2 - (y @ p) ** 2)
        return level.part(np.sort(inertia.argsort()[: self.width]))

    def measured(self, level: Level, measure: Callable[[Array], Array]) -> Array:
        """A figure for each position, from tables of pegs with a row per hole and a column per position."""
        holes = np.arange(len(self.game.board.cells)).astype(self.dtype)[:, None]
        blocks = self.blocks(level, 1 + self.block // (len(holes) + len(self.pagodas) // 4))
        return np.concatenate([measure((block.positions >> holes & 1).astype(np.float32)) for block in blocks])

    def blocks(self, level: Level, size: int) -> Iterator[Level]:
        for first in range(0, len(level.positions), size):
            self.reserve()
            yield level.part(slice(first, first + size))

    def reserve(self, rows: int = 0) -> None:
        self.budget.check((self.rows_held + rows) * self.row_bytes)


def joined(levels: list[Level]) -> Level:
    return Level(*map(np.concatenate, zip(*levels)))
