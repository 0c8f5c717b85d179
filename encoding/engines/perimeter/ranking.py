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
from ...invariants.supply import steps_across
from ..search.bitboards import Array
from ..search.rankings import GOLDEN_RATIO
from .tables import MISPLACED, NEIGHBOUR, Tables

POINT = 256  # scores are whole numbers
PULLS = (0.15, 0.3, 0.6, 1.2)  # points for a step from the focus
ALONE = (1, 1.5, 2)  # for a peg with no neighbour
AT_A_TIP = (0, -0.3)  # with one: it can still jump
IN_A_THREAD = (0, 0.3)  # with two, on opposite sides: it cannot
SCATTER = 1.5  # how far, in holes, the focus strays from the pegs' centre


class Ranking(NamedTuple):
    """A position's score is the sum of its pegs' weights and its cells' costs. The lowest is best."""

    weights: Array  # for each hole
    costs: Array  # for each value of a cell
    pattern: Array  # a mask, which is empty unless the goal is a position of several pegs


def drawn(tables: Tables, pegs: Array, goal: Goal, chance: np.random.Generator) -> Ranking:
    """A ranking for a game from this position."""
    pattern = tables.mask(goal.holes if goal.is_pattern else ())
    pull, costs = chance.choice(PULLS), _costs(tables.neighbours.shape[1], chance)
    if goal.ends_on_arrival:
        weights = _towards(tables, pegs, goal, chance)
    elif goal.is_pattern and (chance.random() < 0.5 or np.array_equal(pegs, pattern)):  # then nothing has a centre
        weights = pull * (tables.steps_from(goal.holes) - pattern[:-1])
    elif goal.is_pattern:
        weights = pull * np.where(pattern[:-1], -1, 1) * _distances(tables, pegs ^ pattern, pegs ^ pattern, chance)
    else:
        weights = pull * _distances(tables, pegs, tables.mask(goal.holes), chance)
    return Ranking(np.round(POINT * weights).astype(np.int64), np.round(POINT * costs).astype(np.int64), pattern)


def _costs(sides: int, chance: np.random.Generator) -> Array:
    cells = np.arange(NEIGHBOUR << sides)
    around = cells // NEIGHBOUR
    neighbours = np.bitwise_count(around).astype(int)
    has_opposites = (around & around >> 1 & 0b01010101) > 0
    costs = (
        2 * (sides - neighbours) / sides
        + chance.choice(ALONE) * (neighbours == 0)
        + chance.choice(AT_A_TIP) * (neighbours == 1)
        + chance.choice(IN_A_THREAD) * ((neighbours == 2) & has_opposites)
    )
    return np.where(cells & MISPLACED, costs, 0)


def _distances(tables: Tables, pegs: Array, finishes: Array, chance: np.random.Generator) -> Array:
    """Each hole's distance, along the board, from a finish near the centre of the pegs."""
    centre = tables.points[pegs[:-1]].mean(axis=0) + SCATTER * chance.normal(size=2)
    focus = int(np.argmin(np.where(finishes[:-1], tables.beeline_from(centre), np.inf)))
    # Steps alone make fronts with corners. A share of what a beeline saves on an open board rounds them.
    down, right = (tables.rows_and_columns - tables.rows_and_columns[focus]).T
    saved = steps_across(tables.board.lattice, down, right) - tables.beeline_from(tables.points[focus])
    return np.asarray(tables.steps_from([focus]) - chance.random() * saved)


def _towards(tables: Tables, pegs: Array, goal: Goal, chance: np.random.Generator) -> Array:
    """Conway's pagoda function about one of the holes to reach: only a jump towards it keeps all its weight."""
    holes = np.array(sorted(goal.holes))
    gaps = tables.steps_from(np.flatnonzero(pegs))[holes]
    steps = tables.steps_from([chance.choice(holes[gaps == gaps.min()])])
    return np.asarray(-1000 * GOLDEN_RATIO ** -steps.astype(float))
