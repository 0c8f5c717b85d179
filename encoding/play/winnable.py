"""All that can be won in a game, as a table in which static/tables.js looks positions up."""

import base64
import json
import zlib

import numpy as np

from ..engines.budget import LimitReached
from ..engines.search.solution_graph import SolutionGraph
from ..engines.search.winners import winners
from ..engines.task import Task
from ..game.puzzle import Puzzle
from ..invariants import classes
from ..questions.question import Record

LARGEST_LEVEL = 8_000_000  # positions; the games that go beyond it win in too many ways to be worth the wait
LARGEST_RULED_LEVEL, MOST_RULED_POSITIONS = 500_000, 300_000  # the page holds these as objects, at 150 bytes each


def winnable(puzzle: Puzzle, task: Task) -> Record:
    """For a puzzle that can be solved. LimitReached says why there is no table."""
    return _winning_jumps(puzzle, task) if puzzle.rules else _positions(puzzle, task)


def _positions(puzzle: Puzzle, task: Task) -> Record:
    """One of each set of mirror images, and only after an even number of jumps, since the page can look one ahead.

    They are sorted, and stored as the first octet of each, then the second of each, and so on. That makes long runs,
    which deflate to about a byte for each position, and the page can search the table just as it is unpacked.
    """
    found = winners(classes.narrowed(puzzle) or puzzle, task, largest=LARGEST_LEVEL)
    positions, width = np.concatenate(found.levels[::2]), -(-len(puzzle.board.holes) // 8)
    planes = positions.view(np.uint8).reshape(len(positions), -1).T[:width]
    in_order = planes[:, np.lexsort(planes[::-1])]
    return {"packed": _packed(in_order.tobytes()), "symmetries": found.boards.symmetries}


def _winning_jumps(puzzle: Puzzle, task: Task) -> Record:
    """Under rules the pegs do not tell the whole position, so the page follows the game through a graph of wins.

    For each number of jumps played, and each position by its number: where each of its winning jumps leads.
    """
    found = winners(puzzle, task, keeping=(), largest=LARGEST_RULED_LEVEL)
    if sum(map(len, found.levels)) > MOST_RULED_POSITIONS:
        raise LimitReached("it has too many positions")
    layers = [layer.onward() for layer in SolutionGraph(found.space, found.levels).layers]
    return {"packed": _packed(json.dumps(layers, separators=(",", ":")).encode())}


def _packed(content: bytes) -> str:
    return base64.b64encode(zlib.compress(content)).decode()
