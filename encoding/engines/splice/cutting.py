"""Cutting a board into strips, and strips into blocks: the only part of splicing that looks at the board's shape.

Every strip and block is neutral: its pegs add up to the position class of the empty board, so it can vanish alone.
"""

from collections import defaultdict
from functools import reduce
from operator import xor
from typing import NamedTuple

from ...game.board import Cell, Lattice
from ...game.puzzle import Puzzle
from ...model.classes import colours

DEPTH = 3  # three holes in a row are neutral on every lattice
Block = list[Cell]


class Strip(NamedTuple):
    blocks: list[Block]
    vacancy: Cell | None


class Peeler:
    """Takes strips off the sides of what is left of a board, sparing the goal."""

    def __init__(self, puzzle: Puzzle, core_width: int, block_size: int) -> None:
        board = puzzle.board
        self.core_width, self.block_size = core_width, block_size
        self.rest = set(board.cells)
        self.empty = {cell for hole, cell in enumerate(board.cells) if hole not in puzzle.start}
        self.kept = {board.cells[hole] for hole in puzzle.goal.holes}
        self._colour, self._hole_at = colours(board), board.hole_at
        self._directions = ((1, 0), (0, 1), (1, -1))[: 3 if board.lattice is Lattice.TRIANGULAR else 2]
        # For each direction, the cells that are left, layer by layer.
        self._layers: list[dict[int, set[Cell]]] = [defaultdict(set) for _ in self._directions]
        for layers, (a, b) in zip(self._layers, self._directions):
            for cell in board.cells:
                layers[a * cell[0] + b * cell[1]].add(cell)

    def peel(self) -> Strip | None:
        """The next strip: one without the vacancy if there is one, and the longest."""
        sides = [
            (direction, set.union(*(layers[depth] for depth in outermost)))
            for direction, layers in enumerate(self._layers)
            if len(depths := sorted(layers)) - DEPTH >= self.core_width
            for outermost in (depths[-DEPTH:], depths[:DEPTH])
        ]
        sides.sort(key=lambda side: (len(side[1] & self.empty), -len(side[1])))
        longest = max((len(cells) for _, cells in sides), default=0)
        for direction, cells in sides:
            vacancies = cells & self.empty
            is_side = 4 * len(cells) > longest or len(cells) > self.block_size + DEPTH  # and not a mere tip
            if is_side and len(vacancies) <= 1 and self.kept.isdisjoint(cells) and not self._class(cells):
                self._remove(cells)
                return Strip(self._blocks(cells, along=self._directions[direction == 0]), min(vacancies, default=None))
        return None

    def _class(self, cells: Block | set[Cell]) -> int:
        return reduce(xor, (self._colour[self._hole_at[cell]] for cell in cells), 0)

    def _remove(self, cells: set[Cell]) -> None:
        self.rest -= cells
        self.empty -= cells
        for layers, (a, b) in zip(self._layers, self._directions):
            for cell in cells:
                layer = layers[depth := a * cell[0] + b * cell[1]]
                layer.remove(cell)
                if not layer:
                    del layers[depth]

    def _blocks(self, cells: set[Cell], along: Cell) -> list[Block]:
        """Walk along the strip, closing a block whenever it is large enough and neutral. The remnant joins the last."""
        slices: dict[int, Block] = defaultdict(list)
        for cell in cells:
            slices[along[0] * cell[0] + along[1] * cell[1]].append(cell)
        blocks: list[Block] = []
        block: Block = []
        for place in sorted(slices):
            block += slices[place]
            if len(block) >= self.block_size and not self._class(block):
                blocks.append(block)
                block = []
        return [*blocks[:-1], blocks[-1] + block] if blocks else [block]
