"""Where a board's holes lie, as far as search needs to know: beams prefer positions whose pegs are close together.

A grid has real places. On any other board, a hole's coordinates are its distances from a few landmarks, which are
chosen far apart. Nothing that is proved depends on these.
"""

from functools import lru_cache

import numpy as np

from ...game.board import Board
from ...game.grid import Grid, Lattice
from .bitboards import Array

LANDMARKS = 6


@lru_cache(maxsize=8)
def coordinates(board: Board) -> Array:
    """Whole numbers, a row for each axis. A triangular lattice has three axes, so that its directions are all alike."""
    if isinstance(board, Grid):
        rows, columns = np.array(board.cells).T
        return np.array([rows, columns, rows - columns] if board.lattice is Lattice.TRIANGULAR else [rows, columns])
    axes = [board.steps_from([0])]
    while len(axes) < LANDMARKS:
        farthest = int(np.min(axes, axis=0).argmax())
        axes.append(board.steps_from([farthest]))
    return np.array(axes)


def distances(board: Board) -> Array:
    """Between every two holes."""
    if not isinstance(board, Grid):
        return np.array([board.steps_from([hole]) for hole in board.holes])
    points = np.array(board.points)
    return np.asarray(np.linalg.norm(points[:, None] - points, axis=2).round(6))
