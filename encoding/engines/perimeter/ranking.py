"""What the beam prefers: pegs that hang together, and near a focus, so that the board is cleared from the far side.

A peg costs half a point for each side that has no peg, more if it is alone, and a little for each step from the focus:

    o o o .                        o o . o
    o o o .    10 open sides       o . o o    16 open sides
    . . . .                        . . . .

Where the goal is a pattern, read "a hole that differs from the pattern" for "a peg". No one weighting suits every
board, so each game draws its own.
"""

from typing import NamedTuple

import numpy as np

from ...game.goal import Goal
from ..search.bitboards import Array
from ..search.rankings import GOLDEN_RATIO
from .tables import MISPLACED, NEIGHBOUR, Tables

POINT = 256  # scores are whole numbers
PULLS = (0.15, 0.3, 0.6, 1.2)  # points for a step from the focus
ALONE = (1, 1.5, 2)  # for a peg with no neighbour
SCATTER = 1.5  # how far, in holes, the focus strays from the pegs' centre


class Ranking(NamedTuple):
    """A position's score is the sum of its pegs' weights and its cells' costs. The lowest is best."""

    weights: Array  # for each hole
    costs: Array  # for each value of a cell
    pattern: Array  # a mask, which is empty unless the goal is a position of several pegs


def drawn(tables: Tables, pegs: Array, goal: Goal, chance: np.random.Generator) -> Ranking:
    """A ranking for a game from this position."""
    pattern, sides = tables.mask(goal.holes if goal.is_pattern else ()), tables.neighbours.shape[1]
    cells = np.arange(NEIGHBOUR << sides)
    neighbours = np.bitwise_count(cells // NEIGHBOUR).astype(int)
    costs = np.where(cells & MISPLACED, 2 * (sides - neighbours) / sides + chance.choice(ALONE) * (neighbours == 0), 0)
    if goal.ends_on_arrival:
        weights = _towards(tables, pegs, goal, chance)
    else:
        misplaced = pegs ^ pattern if (pegs != pattern).any() else pegs
        centre = tables.points[misplaced[:-1]].mean(axis=0) + SCATTER * chance.normal(size=2)
        finishes = misplaced if goal.is_pattern else tables.mask(goal.holes)
        focus = int(np.where(finishes[:-1], tables.beeline_from(centre), np.inf).argmin())
        weights = chance.choice(PULLS) * np.where(pattern[:-1], -1, 1) * tables.steps_from([focus])
    return Ranking(np.round(POINT * weights).astype(np.int64), np.round(POINT * costs).astype(np.int64), pattern)


def _towards(tables: Tables, pegs: Array, goal: Goal, chance: np.random.Generator) -> Array:
    """Conway's pagoda function about one of the holes to reach: only a jump towards it keeps all its weight."""
    holes = np.array(sorted(goal.holes))
    gaps = tables.steps_from(np.flatnonzero(pegs))[holes]
    steps = tables.steps_from([chance.choice(holes[gaps == gaps.min()])])
    return np.asarray(-1000 * GOLDEN_RATIO ** -steps.astype(float))
