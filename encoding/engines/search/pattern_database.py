"""An estimate of the moves that a position still needs: pattern databases, with the cost of a move shared among them.

A window is the dozen holes nearest to one hole. Seen through it the game is tiny, since a hole outside is taken to be
full or empty as each jump needs. So the cheapest way to the goal can be worked out for every pattern of its pegs:

        o o o               The corner peg must move itself, and its two neighbours need a move more.
        o . . ?             Nothing inside can take the peg at the bottom: a move must come from outside,
        . . . ?             and pay `entry` for that.
        o ? ?

A move is paid for in equal shares by the windows that hold its first hole, so the sum over all windows counts it once.
Without a price for entry that sum would be a lower bound. With one it may be too high, but it tells a position that a
few long sweeps can clear from one that is full of stragglers. It only ranks a beam, and proves nothing.
"""

from typing import NamedTuple

import numpy as np

from ...game.board import Board
from ...game.goal import Goal
from ..compiled import Kernel
from ..compiled.bits import Bits, store, union
from .bitboards import Array, by_octet
from .geometry import distances
from .kernel.tables import in_cache_lines
from .space import StateSpace

WINDOW = 12  # holes, at most
MOVE = 1000  # what a move costs
NEVER = 30_000  # the cost of a pattern that cannot reach the goal


class PatternTables(NamedTuple):
    patterns: Array  # by octet: the bits of its pegs in each window's pattern, cut into cache lines
    costs: Array  # by window and pattern


def pattern_tables(space: StateSpace, entry: int) -> PatternTables:
    board, jumps = space.boards.board, space.boards.jumps
    is_inside = windows(board)
    bits = np.where(is_inside, 1 << is_inside.cumsum(axis=1) >> 1, 0)  # by window and hole: its bit in a pattern
    sharers = is_inside.sum(axis=0)
    prices = np.where(is_inside, MOVE / sharers, entry / sharers.mean()).round().astype(np.int64)
    costs = np.full((len(bits), 1 << WINDOW), NEVER, np.int16)
    for bit, price, cost in zip(bits, prices, costs):
        space.budget.check()
        cheapest = _cheapest_ways(jumps[bit[jumps].any(axis=1)], bit, price, space.goal)
        cost[: len(cheapest)] = cheapest
    return PatternTables(in_cache_lines(by_octet(bits.T.astype("<u2"))), costs)


def windows(board: Board) -> Array:
    """By window and hole. Holes at one distance are all in or all out, so that the set has the board's symmetries."""
    apart = distances(board)
    too_far = np.sort(apart, axis=1)[:, WINDOW, None] if len(apart) > WINDOW else np.inf
    return np.unique(apart < too_far, axis=0)


def _cheapest_ways(jumps: Array, bit: Array, price: Array, goal: Goal) -> Array:
    """For each pattern of one window, given the jumps that touch it."""
    patterns = np.arange(bit.sum() + 1)
    pegs, places = np.bitwise_count(patterns), bit[sorted(goal.holes)]
    is_goal = (patterns & ~places.sum() == 0) & (pegs <= goal.pegs) & (pegs >= goal.pegs - (places == 0).sum())
    sources, overs, targets = jumps.T
    holes, (heads, tails) = np.unique([sources, targets], return_inverse=True)
    takeoffs = bit[sources] | bit[overs]
    costs = np.where(is_goal, 0, NEVER).astype(np.int16)
    costs_moving = np.full((len(holes), len(patterns)), NEVER, np.int16)
    _relax(np.column_stack([takeoffs, takeoffs | bit[targets], heads, tails, price[sources]]), costs, costs_moving)
    return costs


@Kernel
def _relax(jumps: Array, costs: Array, costs_moving: Array) -> None:
    """Bellman-Ford, since a peg can jump in from outside and so a pattern can recur.

    `costs_moving` is by hole and pattern: the cost where the peg in that hole jumps next, in a move that is paid for.
    """
    has_changed = True
    while has_changed:
        has_changed = False
        for takeoff, flip, head, tail, price in jumps:
            others = untouched = len(costs) - 1 - flip
            while others >= 0:  # through every subset of the other holes
                pattern = others | takeoff
                rest = min(costs[pattern ^ flip], costs_moving[tail, pattern ^ flip])
                has_changed |= rest < costs_moving[head, pattern]
                costs_moving[head, pattern] = min(costs_moving[head, pattern], rest)
                costs[pattern] = min(costs[pattern], rest + price)
                others = others - 1 & untouched if others else -1


def estimate(tables: PatternTables, pegs: Bits, lines: Array, patterns: Array) -> int:
    """It works in some cache lines, which are the same memory as the patterns."""
    for line in range(len(lines)):
        store(lines[line], union(tables.patterns[line], pegs))
    total = 0
    for window in range(len(tables.costs)):
        total += tables.costs[window, patterns[window]]
    return total
