"""The rotations and reflections that carry a board onto itself."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from .board import Board, Hole, Jump, Lattice, Position

Symmetry = tuple[Hole, ...]  # the image of each hole


@lru_cache(maxsize=16)
def symmetries(board: Board) -> tuple[Symmetry, ...]:
    """All the board's symmetries, the identity first."""
    found = {tuple(board.holes): None}
    for a, b, c, d in _turns(board.lattice):
        cells = [(a * row + b * column, c * row + d * column) for row, column in board.cells]
        top, left = map(min, zip(*cells))
        images = tuple(board.hole_at.get((row - top, column - left), -1) for row, column in cells)
        if -1 not in images:
            found[images] = None
    return tuple(found)


def preserving(board: Board, positions: Iterable[Position]) -> tuple[Symmetry, ...]:
    """The symmetries that only shuffle these positions among themselves."""
    kept = set(positions)
    return tuple(symmetry for symmetry in symmetries(board) if all(image(symmetry, each) in kept for each in kept))


def image(symmetry: Symmetry, position: Position) -> Position:
    return frozenset(symmetry[hole] for hole in position)


def image_of_jumps(symmetry: Symmetry, jumps: Iterable[Jump]) -> tuple[Jump, ...]:
    return tuple(Jump(symmetry[source], symmetry[over], symmetry[target]) for source, over, target in jumps)


@lru_cache
def _turns(lattice: Lattice) -> list[tuple[int, ...]]:
    """The matrices that permute the lattice's directions."""
    steps = {step for down, right in lattice.axes for step in ((down, right), (-down, -right))}
    return [
        (a, b, c, d)
        for a, b, c, d in product((-1, 0, 1), repeat=4)
        if {(a * down + b * right, c * down + d * right) for down, right in steps} == steps
    ]
