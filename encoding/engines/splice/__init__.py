"""Splicing: a large board is solved as a small core, and many sub-plans that each clear one block.

Strips three holes deep are peeled off the board until a small core is left around the finish. A strip that holds the
vacancy first hands it further in. The core is solved, and the strips' blocks are woven into that plan. Every piece is
found by the engine that called. Splicing only ever says "solved": its failure means nothing.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from ...game.answer import Solved
from ...game.board import Board, Cell, Jump
from ...game.puzzle import Goal, Puzzle
from ...model import classes, sweep
from ..task import Task
from .cutting import Peeler, Strip
from .weaving import Hop, Loom, Solver

Attempt = Callable[[Puzzle, Task], tuple[Jump, ...] | None]

STYLES = ((5, 6), (6, 9), (5, 9), (6, 6), (4, 6), (7, 12))  # the least width of the core, and the least size of a block
FINISHES_TRIED = 3
LARGEST_CORE = 100
REACH = 3  # how far a strip may hand the vacancy


def solve(puzzle: Puzzle, task: Task, attempt: Attempt, engine: str) -> Solved | None:
    if not puzzle.goal.is_listed:
        return None
    solver = _on_cells(puzzle.board, cache(lambda piece: attempt(piece, task)))
    is_choice = len(puzzle.goal.holes) > puzzle.goal.pegs
    finishes = sweep.finishes_by_promise(puzzle)[:FINISHES_TRIED] if is_choice else []
    for aim in [puzzle.finishing([finish]) for finish in finishes] or [puzzle]:
        for core_width, block_size in STYLES:
            if hops := _spliced(aim, Peeler(aim, core_width, block_size), solver, task):
                at = puzzle.board.hole_at
                jumps = tuple(Jump(at[source], at[over], at[target]) for source, over, target in hops)
                return Solved(puzzle, jumps, f"splice+{engine}")
    return None


def _spliced(puzzle: Puzzle, peeler: Peeler, solver: Solver, task: Task) -> Iterator[Hop] | None:
    plan: list[Hop] = []
    blocks = []
    while strip := peeler.peel():
        task.budget.check()
        if strip.vacancy:
            if not (handing := _hand_on(strip, peeler, solver, puzzle.board)):
                return None
            plan += handing
        blocks += strip.blocks
    core = peeler.rest
    if len(core) == len(puzzle.board.cells) or len(core) > LARGEST_CORE:
        return None
    ending = solver(core, core - peeler.empty, peeler.kept)
    if ending is None:
        return None
    loom = Loom(puzzle, blocks, solver, task.budget)
    return loom.weave(plan + ending)


def _hand_on(strip: Strip, peeler: Peeler, solver: Solver, board: Board) -> list[Hop] | None:
    """Clear the blocks around the vacancy so as to leave one vacancy further in, and take them from the strip."""
    vacancy, colour, at = strip.vacancy, classes.colours(board), board.hole_at
    assert vacancy
    index = next(index for index, block in enumerate(strip.blocks) if vacancy in block)
    spans = ((index, index + 1), (index, index + 2), (index - 1, index + 1), (index - 1, index + 2))
    for first, last in dict.fromkeys((max(first, 0), min(last, len(strip.blocks))) for first, last in spans):
        cleared = {cell for block in strip.blocks[first:last] for cell in block}
        span = range(-REACH, REACH + 1)
        near = {(row + down, column + right) for row, column in cleared for down in span for right in span}
        inside = near & peeler.rest - peeler.empty
        landings = sorted(cell for cell in inside if colour[at[cell]] == colour[at[vacancy]])
        landings.sort(key=lambda cell: abs(cell[0] - vacancy[0]) + abs(cell[1] - vacancy[1]))
        for landing in islice(landings, 3):
            if hops := solver(cleared | inside, (cleared | inside) - {vacancy}, inside - {landing}):
                del strip.blocks[first:last]
                peeler.empty.add(landing)
                return hops
    return None


def _on_cells(board: Board, attempt: Callable[[Puzzle], tuple[Jump, ...] | None]) -> Solver:
    """Pieces are moved to a1 before they are solved, so that equal shapes anywhere share one solve."""

    def solver(cells: set[Cell], start: set[Cell], end: set[Cell]) -> list[Hop] | None:
        ordered = sorted(cells)
        pegs, goal = (frozenset(hole for hole, cell in enumerate(ordered) if cell in each) for each in (start, end))
        piece = classes.narrowed(Puzzle(Board.of(ordered, board.lattice), pegs, Goal(goal, len(goal))))
        jumps = attempt(piece) if piece and piece.length >= 0 and _can_open_and_close(piece) else None
        return None if jumps is None else [(ordered[a], ordered[b], ordered[c]) for a, b, c in jumps]

    return solver


def _can_open_and_close(piece: Puzzle) -> bool:
    return bool(piece.legal_jumps() and piece.reversed().legal_jumps())
