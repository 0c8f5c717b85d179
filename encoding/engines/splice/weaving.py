"""Weaving: purges are inserted into a plan, as macro-operators are in planning.

A purge clears a block with the help of a catalyst: some holes nearby, which it puts back as they were. The smallest
clears three pegs X, given a peg on one side of them and an empty hole on the other:

    o X .        . . o        . X o        o . .
      X     ->     X     ->     .     ->     .
      X            X            .            .

So play the plan, and whenever the holes around a full block show a catalyst, insert the purge. Afterwards only the
block has changed, and the plan does not use it, so the rest of the plan is still legal. Purges show catalysts to
further blocks in their turn, and one that is known fits wherever its few holes match. So the work is linear in the
holes, and the solver is asked for a new purge only if blocks are left over.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from ...game.grid import Cell, Grid
from ...game.puzzle import Puzzle
from ..budget import Budget
from .cutting import Block, near

Hop = tuple[Cell, Cell, Cell]  # a jump by its cells, which needs no board
Solver = Callable[[set[Cell], set[Cell], set[Cell]], list[Hop] | None]  # holes, pegs before, pegs after
Step = tuple[int, int, int]  # a jump by its places in the grid

RIM = 2
PEG, OPEN = 1, 2  # a place's bits. It is open to purges unless it belongs to a block that is still waiting
TURNS = 6
TRIES_PER_TURN = 4


class Purge(NamedTuple):
    mask: int  # the bytes of a view that it relies on,
    expects: int  # and what it expects there
    steps: list[Step]  # last first, from the window's corner


class Shape:
    """All that blocks of one shape share: a window around them, and the purges found so far."""

    def __init__(self, places: tuple[int, ...], stride: int) -> None:
        height = places[-1] // stride + 1 + RIM
        width = max(place % stride for place in places) + 1 + RIM
        self.places = places
        self.window = [row * stride + column for row in range(height) for column in range(width)]
        self.rows = itemgetter(*(slice(row * stride, row * stride + width) for row in range(height)))
        self.purges: list[Purge] = []
        self.tried: set[bytes] = set()


@dataclass(eq=False, slots=True)
class Waiting:
    cells: Block
    shape: Shape
    corner: int
    views: list[bytes] = field(default_factory=list)  # what its window showed while no purge fitted
    is_done: bool = False


class PurgeInserter:
    """The board as one flat grid with a margin, so that moving a purge is adding a number."""

    def __init__(self, puzzle: Puzzle, opening: list[Hop], solver: Solver, budget: Budget) -> None:
        assert isinstance(puzzle.board, Grid)
        cells = puzzle.board.cells
        self.solver, self.budget = solver, budget
        self.stride = max(column for _, column in cells) + 1 + 2 * RIM
        self.board = bytearray(self.stride * (cells[-1][0] + 1 + 2 * RIM))
        for hole, cell in enumerate(cells):
            self.board[self._place(cell)] = OPEN + PEG * (hole in puzzle.start)
        for cell in chain(*opening):
            self.board[self._place(cell)] ^= PEG
        self.shapes: dict[tuple[int, ...], Shape] = {}

    def weave(self, hops: list[Hop], blocks: list[Block]) -> tuple[Iterator[Hop], list[Block]]:
        """The plan with the blocks cleared along the way, and the blocks that it came by and found no place for."""
        plan = [(self._place(a), self._place(b), self._place(c)) for a, b, c in hops]
        self.start = bytearray(self.board)
        self.waiting = list(map(self._closed, blocks))
        watchers, indexed = self._watchers(), len(blocks)
        while self.waiting:
            if len(self.waiting) < indexed // 4:  # a smaller index makes the next passes quicker
                watchers, indexed = self._watchers(), len(self.waiting)
            self.budget.report("blocks spliced", len(blocks) - len(self.waiting), len(blocks))
            plan, before = self._play(plan, watchers), len(self.waiting)
            self.waiting = [block for block in self.waiting if not block.is_done]
            if self.waiting and not self._learn() and len(self.waiting) == before:
                break
        stuck = [block for block in self.waiting if block.views] or self.waiting
        return ((self._cell(a), self._cell(b), self._cell(c)) for a, b, c in plan), [block.cells for block in stuck]

    def _closed(self, block: Block) -> Waiting:
        self.budget.check()
        top, left = map(min, zip(*block))
        corner = self._place((top - RIM, left - RIM))
        places = tuple(sorted(self._place(cell) - corner for cell in block))
        if places not in self.shapes:
            self.shapes[places] = Shape(places, self.stride)
        for place in places:
            self.start[corner + place] &= ~OPEN
        return Waiting(block, self.shapes[places], corner)

    def _play(self, plan: list[Step], watchers: dict[int, list[Waiting]]) -> list[Step]:
        """One pass through the plan, inserting every known purge that fits."""
        grid = bytearray(self.start)
        view_from, woven, ahead = memoryview(grid), [], plan[::-1]
        for block in self.waiting:
            block.views = []
        while ahead:
            woven.append(step := ahead.pop())
            if len(woven) % 4096 == 0:
                self.budget.check()
            for place in step:
                grid[place] ^= PEG
            for block in watchers.get(step[1], ()):
                if block.is_done:
                    continue
                shape, corner = block.shape, block.corner
                view = b"".join(shape.rows(view_from[corner:]))
                seen = int.from_bytes(view, "little")
                for mask, expects, steps in shape.purges:
                    if seen & mask == expects:
                        ahead += [(corner + a, corner + b, corner + c) for a, b, c in steps]
                        block.is_done, block.views = True, []
                        for place in shape.places:
                            grid[corner + place] |= OPEN
                            self.start[corner + place] |= OPEN
                        break
                else:
                    block.views.append(view)
        return woven

    def _watchers(self) -> dict[int, list[Waiting]]:
        """The blocks whose windows hold each place."""
        watchers: dict[int, list[Waiting]] = defaultdict(list)
        for block in self.waiting:
            self.budget.check()
            for place in block.shape.window:
                watchers[block.corner + place].append(block)
        return watchers

    def _learn(self) -> bool:
        """Find a new purge for as many shapes as is cheap, and for at least one if any view allows it."""
        views: dict[Shape, set[bytes]] = defaultdict(set)
        for block in self.waiting:
            views[block.shape].update(block.views)
        queues = {shape: sorted(seen - shape.tried, key=_promise) for shape, seen in views.items()}
        for _ in range(TURNS):
            found = [
                any(self._try(shape, queue.pop()) for _ in range(min(TRIES_PER_TURN, len(queue))))
                for shape, queue in queues.items()
            ]
            if any(found):
                return True
        return False

    def _try(self, shape: Shape, view: bytes) -> bool:
        self.budget.check()
        shape.tried.add(view)
        block = set(map(self._cell, shape.places))
        seen = dict(zip(map(self._cell, shape.window), view))
        rim = {cell for cell in near(block, RIM) if seen[cell] & OPEN}
        pegs = {cell for cell in rim if seen[cell] & PEG}
        if not (hops := self.solver(block | rim, block | pegs, pegs)):
            return False
        steps = [(self._place(a), self._place(b), self._place(c)) for a, b, c in reversed(hops)]
        used = {place for step in steps for place in step}
        mask = int.from_bytes(bytes(255 * (place in used) for place in shape.window), "little")
        shape.purges.append(Purge(mask, int.from_bytes(view, "little") & mask, steps))
        return True

    def _place(self, cell: Cell) -> int:
        return (cell[0] + RIM) * self.stride + cell[1] + RIM

    def _cell(self, place: int) -> Cell:
        row, column = divmod(place, self.stride)
        return row - RIM, column - RIM


def _promise(view: bytes) -> tuple[int, bytes]:
    """A purge needs both pegs and empty holes around its block."""
    return view.count(OPEN) * view.count(OPEN + PEG), view
