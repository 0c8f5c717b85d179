"""Splicing: a large board is solved as a small core, and many purges, which each clear one block.

Strips three holes deep are peeled off the board until a small core is left around the finish. A strip that holds the
vacancy first hands it further in. The core is solved, and the strips' blocks are woven into that plan. Every piece is
found by the engine that called. Splicing only ever says "solved": its failure means nothing.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, combinations, islice

from ...game.answer import Solved
from ...game.board import Jump
from ...game.goal import ending_in, exactly
from ...game.grid import Cell, Grid
from ...game.puzzle import Puzzle
from ...invariants.classes import position_class
from ...model import sweep
from ..task import Task
from .cutting import Block, Peeler, merged, near, peelers
from .weaving import Hop, PurgeInserter, Solver

Attempt = Callable[[Puzzle], tuple[Jump, ...] | None]

NEAREST = 20  # holes, among which an aim leaves its pegs
MOST_PEGS_LEFT = 2
LANDINGS = 12
RECUTS = 5
LARGEST_CORE = 100
REACH = 3  # how far a strip may hand the vacancy


def applies(puzzle: Puzzle) -> bool:
    return isinstance(puzzle.board, Grid) and not puzzle.goal.ends_on_arrival and not puzzle.rules


def solve(puzzle: Puzzle, task: Task, attempt: Attempt, engine: str) -> Solved | None:
    grid = puzzle.board
    assert isinstance(grid, Grid)
    solver = _on_cells(grid, cache(attempt))
    aim = _aim(puzzle)
    for peeler in peelers(aim) if aim else ():
        if hops := _spliced(puzzle, peeler, solver, task):
            at = grid.hole_at
            jumps = tuple(Jump(at[source], at[over], at[target]) for source, over, target in hops)
            return Solved(puzzle, jumps, f"splice+{engine}")
    return None


def _aim(puzzle: Puzzle) -> Puzzle | None:
    """The puzzle with a single position for its goal: of the start's class, and near where the game opens."""
    board, pegs = puzzle.board, puzzle.goal.pegs
    if puzzle.goal.end is not None:
        return puzzle
    if pegs <= MOST_PEGS_LEFT:
        wanted = position_class(board, puzzle.start)
        for end in combinations(sweep.finishes_by_promise(puzzle)[:NEAREST], pegs):
            if position_class(board, end) == wanted:
                return replace(puzzle, goal=exactly(pegs, end))
    return None


def _spliced(puzzle: Puzzle, peeler: Peeler, solver: Solver, task: Task) -> Iterator[Hop] | None:
    plan: list[Hop] = []
    blocks: list[Block] = []
    while strip := peeler.peel():
        task.budget.check()
        if any(not peeler.empty.isdisjoint(block) for block in strip):
            if not (handing := _hand_on(strip, peeler, solver)):
                return None
            plan += handing
        blocks += strip
    core = peeler.rest
    if len(core) == len(puzzle.board.holes) or len(core) > LARGEST_CORE:
        return None
    if (ending := solver(core, core - peeler.empty, peeler.kept)) is None:
        return None
    inserter = PurgeInserter(puzzle, plan, solver, task.budget)
    for _ in range(RECUTS):
        hops, stuck = inserter.weave(ending, blocks)
        if not stuck:
            return chain(plan, hops)
        blocks, before = merged(blocks, stuck), len(blocks)
        if len(blocks) == before:
            break
    return None


def _hand_on(strip: list[Block], peeler: Peeler, solver: Solver) -> list[Hop] | None:
    """Move the strip's empty holes further in, clearing as few of its blocks as will do, and take those from it."""
    holding = [index for index, block in enumerate(strip) if not peeler.empty.isdisjoint(block)]
    first, last = holding[0], holding[-1] + 1
    spans = ((0, 0), (first, last), (first, last + 1), (first - 1, last), (first - 1, last + 1))
    for first, last in dict.fromkeys((max(first, 0), min(last, len(strip))) for first, last in spans):
        cleared = {cell for block in strip[first:last] for cell in block}
        around = near(cleared | peeler.empty - peeler.rest, REACH)
        cells = around & peeler.rest | around.intersection(chain(*strip))
        empty = cells & peeler.empty
        for landing in islice(peeler.stand_ins(empty, around & peeler.rest), LANDINGS):
            if hops := solver(cells, cells - empty, cells - cleared - landing):
                del strip[first:last]
                peeler.empty = peeler.empty - empty | landing
                return hops
    return None


def _on_cells(board: Grid, attempt: Callable[[Puzzle], tuple[Jump, ...] | None]) -> Solver:
    """Pieces are moved to a1 before they are solved, so that equal shapes anywhere share one solve."""

    def solver(cells: set[Cell], start: set[Cell], end: set[Cell]) -> list[Hop] | None:
        ordered = sorted(cells)
        pegs, goal = (frozenset(hole for hole, cell in enumerate(ordered) if cell in each) for each in (start, end))
        piece = Puzzle(Grid.of(ordered, board.lattice), pegs, ending_in(goal))
        # Beams and sweeps are good at gathering pegs, so the piece is solved in the direction that ends with fewer.
        is_backwards = len(goal) > len(cells) - len(pegs)
        if not (jumps := attempt(piece.reversed() if is_backwards else piece)):
            return None
        return [(ordered[a], ordered[b], ordered[c]) for a, b, c in jumps[:: -1 if is_backwards else 1]]

    return solver
