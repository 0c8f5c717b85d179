"""The kernel of move_frontier.py, with the bound of move_bound.py."""

from typing import Any, NamedTuple

import numpy as np

from ...compiled import Kernel
from ...compiled.bits import Bits, as_bits, load, popcount, prefetch, rows_as_bits, store, union
from ..bitboards import Array, Bitboards, xor
from ..move_bound import MoveBound
from .hashing import AHEAD
from .sharding import Buckets, deal
from .tables import JumpTables, Scratch, Step, canonical_child, choices, follow_rules, hopeful_jumps, turn

PACKING_BITS = 16  # for the number of a packing, below its score


class ChainTables(NamedTuple):
    """How jumps link up into moves: the tail of one is the head of the next."""

    heads: Array  # by jump
    tails: Array
    bits: Array  # by hole and symmetry
    onward: Array  # by hole: the jumps with that head, filled up with repeats
    takeoffs: Array  # in the same rows: what the three holes must hold


def chain_tables(boards: Bitboards, is_backward: bool) -> ChainTables:
    heads, tails = boards.heads_and_tails(is_backward)
    leaving = [np.flatnonzero(heads == hole) for hole in boards.board.holes]
    most = max(map(len, leaving))
    onward = np.array([np.resize(jumps, most) for jumps in leaving])
    takeoffs = xor(boards.bits(boards.sources)[0], boards.bits(boards.overs)[0])[onward]
    is_repeat = np.arange(most) >= np.array(list(map(len, leaving)))[:, None]
    takeoffs[is_repeat] = boards.complement(boards.flip_table[0, onward[is_repeat]])  # which three holes cannot hold
    bits = np.ascontiguousarray(boards.bits(np.arange(boards.holes)).T)
    return ChainTables(heads, tails, as_bits(bits), onward, as_bits(takeoffs))


def bound_tables(bound: MoveBound) -> MoveBound:
    return MoveBound._make(rows_as_bits(table) if table.dtype == np.uint64 else table for table in bound)


def children(positions: Array, tallies: Array, buckets: Buckets, *tables: Any) -> None:
    """The kernel sees a row of tallies as a record."""
    row = np.dtype([("moves", np.int64), ("ends", positions.dtype)], align=True)
    _children(
        positions, tallies.view(row)[..., 0], buckets._replace(tallies=buckets.tallies.view(row)[..., 0]), *tables
    )


def costly_regions(bound: MoveBound, pegs: Bits) -> Bits:
    return union(bound.open_regions, pegs) ^ load(bound.inverse[0])


def best_packing(bound: MoveBound, regions: Bits) -> Bits:
    """As many of the regions as one packing holds."""
    best = 0
    for packing in range(len(bound.packings)):
        best = max(best, popcount(regions & load(bound.packings[packing])) << PACKING_BITS | packing)
    return regions & load(bound.packings[best & (1 << PACKING_BITS) - 1])


def region_moves(bound: MoveBound, regions: Bits) -> int:
    needed = 0
    for packing in range(len(bound.packings)):
        needed = max(needed, popcount(regions & load(bound.packings[packing])))
    return needed


def type_moves(bound: MoveBound, pegs: Bits, regions: Bits, mover: int) -> int:
    """`mover` is the hole that a move is passing through, or -1. That move is paid for, and may do the work of one."""
    needed = 0
    for kind in range(len(bound.type_holes)):
        apart = regions & load(bound.type_regions[kind])
        moves = bound.type_moves[kind, popcount(pegs & load(bound.type_holes[kind]))] + popcount(apart)
        helps = (mover >= 0) & (bound.is_taker[kind, mover] | bool(apart & load(bound.openable[mover])))
        needed = max(needed, moves - helps)
    return needed


def can_jump(tables: JumpTables, chains: ChainTables, pegs: Bits, hole: int, way: int) -> bool:
    return pegs & load(tables.flips[chains.onward[hole, way], 0]) == load(chains.takeoffs[hole, way])


def _fits(tables: JumpTables, chains: ChainTables, bound: MoveBound, pegs: Bits, mover: int, spare: int) -> bool:
    """Whether the bound allows the other end of the game to be reached by the present move and `spare` more."""
    regions = costly_regions(bound, pegs)
    needed = region_moves(bound, regions)
    if needed > spare + 1:
        return False
    if needed <= spare and type_moves(bound, pegs, regions, -1) <= spare:
        return True
    if needed > spare and region_moves(bound, regions & ~load(bound.openable[mover])) > spare:
        return False
    goes_on = False  # for only then can the present move help
    for way in range(chains.onward.shape[1]):
        goes_on |= can_jump(tables, chains, pegs, mover, way)
    return goes_on and type_moves(bound, pegs, regions, mover) <= spare


def _goes_on_from(chains: ChainTables, ends: Bits, jump: int) -> bool:
    return bool(ends & load(chains.bits[chains.heads[jump], 0]))


@Kernel
def _children(
    positions: Array,
    tallies: Array,
    buckets: Buckets,
    step: Step,
    chains: ChainTables,
    bound: MoveBound,
    limit: int,
    room: Scratch,
) -> None:
    (tables, cuts, rules), (images, _, jumps) = step, room
    for parent in range(len(positions)):
        pegs, ends, moves = load(positions[parent]), load(tallies[parent]["ends"]), tallies[parent]["moves"]
        regions, spare, count = costly_regions(bound, pegs), limit - moves, 0
        most = best_packing(bound, regions)
        may_stop = max(popcount(most), type_moves(bound, pegs, regions, -1)) <= spare
        may_waste = popcount(most) < spare  # or else a new move must open one of these regions
        for index in range(hopeful_jumps(tables, cuts, pegs, jumps)):
            jumps[count] = jump = jumps[index]
            may_start = may_stop & (may_waste | bool(most & load(bound.openable[chains.heads[jump]])))
            count += may_start | _goes_on_from(chains, ends, jump)
        turn(tables, pegs, room)
        unruled = load(images[0])
        for index in range(count):
            jump = jumps[index]
            child, tail = unruled ^ load(tables.flips[jump, 0]), chains.tails[jump]
            child_moves = moves + 1 - _goes_on_from(chains, ends, jump)
            is_over = popcount(child) == 1  # and then its region need not be opened
            if not (is_over or _fits(tables, chains, bound, child, tail, limit - child_moves)):
                continue
            for choice in range(choices(rules)):
                if follow_rules(rules, pegs, jump, choice, images):
                    child, child_ends = canonical_child(tables, images, jump), ends ^ ends
                    for symmetry in range(len(images)):
                        if load(images[symmetry]) ^ load(tables.flips[jump, symmetry]) == child:
                            child_ends |= load(chains.bits[tail, symmetry])
                    row = buckets.tallies[deal(buckets, child)]
                    row["moves"] = child_moves
                    store(row["ends"], child_ends)


@Kernel
def keep_fewest(tallies: Array, places: Array, arriving: Array) -> None:
    """A new position has a row of zeros, and every child has a move."""
    for index in range(len(places)):
        prefetch(tallies, places[min(index + 2 * AHEAD, len(places) - 1)])
        place, moves = places[index], arriving[index, 0]
        is_better = (moves < tallies[place, 0]) | (tallies[place, 0] == 0)
        is_as_good = is_better | (moves == tallies[place, 0])
        for column in range(tallies.shape[1]):
            tallies[place, column] = tallies[place, column] * (not is_better) | arriving[index, column] * is_as_good
