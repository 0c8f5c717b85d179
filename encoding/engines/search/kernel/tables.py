"""A board's jumps, symmetries, pagoda cuts and rules as look-up tables, and the steps that kernels take with them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...compiled.bits import (
    Bits,
    add_lanes,
    any_lane_less,
    as_bits,
    load,
    low_word,
    lowest_bit,
    rows_as_bits,
    store,
    union,
    without_lowest_bit,
)
from ..bitboards import WORD, Array, Bitboards, bit_rows, by_octet
from ..cuts import MOST_CUTS, Cuts
from ..ruled import RuledBoards

LINE = 64  # bytes in a line of the processor's cache


class JumpTables(NamedTuple):
    blocked: Array  # for every 64 jumps, by octet: those that the eight holes rule out
    images: Array  # by octet: the images of the eight holes under all symmetries, cut into cache lines
    flips: Array  # by jump and symmetry: its three bits


@lru_cache(maxsize=4)
def jump_tables(boards: Bitboards) -> JumpTables:
    holes, words = np.arange(boards.holes)[:, None], len(boards.jumps) // WORD + 1
    needs_peg, needs_empty = (
        bit_rows((holes[..., None] == np.transpose(rows)).any(axis=2), words)
        for rows in (boards.needs_pegs, boards.needs_empty)
    )
    blocked = by_octet(needs_empty, if_empty=needs_peg)
    blocked[0] |= ~bit_rows(np.ones(len(boards.jumps)), words)  # the spare bits stand for no jump
    flips = np.ascontiguousarray(boards.flip_table.T)
    images = in_cache_lines(boards.image_table.swapaxes(1, 2))
    return JumpTables(rows_as_bits(blocked.transpose(2, 0, 1)[..., None]), images, as_bits(flips))


def in_cache_lines(table: Array) -> Array:
    """A table by octet with wide entries, as several tables with one line of each entry."""
    entries, line = table.reshape(*table.shape[:2], -1), LINE // table.itemsize
    padded = np.pad(entries, [(0, 0), (0, 0), (0, -entries.shape[2] % line)])
    return rows_as_bits(padded.reshape(*padded.shape[:2], -1, line).transpose(2, 0, 1, 3))


class Scratch(NamedTuple):
    """Room for the work on one position."""

    images: Array  # by symmetry
    lines: Array  # the same memory, as the table has it
    jumps: Array


def scratch(tables: JumpTables) -> Scratch:
    (jumps, symmetries), lines = tables.flips.shape, np.empty(len(tables.images), tables.images.dtype)
    images = lines.view(np.uint8)[: symmetries * tables.flips.itemsize].view(tables.flips.dtype)
    return Scratch(images, lines, np.empty(jumps, np.int64))


def legal_jumps(tables: JumpTables, pegs: Bits, jumps: Array) -> int:
    """List the legal jumps, and return their number."""
    count = 0
    for word in range(len(tables.blocked)):
        legal = ~low_word(union(tables.blocked[word], pegs))
        while legal:
            jumps[count] = WORD * word + lowest_bit(legal)
            legal = without_lowest_bit(legal)
            count += 1
    return count


def turn(tables: JumpTables, pegs: Bits, room: Scratch) -> None:
    """Work out the images of a position."""
    for line in range(len(room.lines)):
        store(room.lines[line], union(tables.images[line], pegs))


def canonical_child(tables: JumpTables, images: Array, jump: int) -> Bits:
    """From the images of its parent."""
    flips = tables.flips[jump]
    child = load(images[0]) ^ load(flips[0])
    for symmetry in range(1, len(images)):
        child = min(child, load(images[symmetry]) ^ load(flips[symmetry]))
        if not child:  # a way out keeps the loop from being vectorised, which for so short a one costs a fifth more
            break
    return child


class CutTables(NamedTuple):
    """All the pagoda functions side by side, a lane for each, so that one vector instruction tries them all."""

    weights: Array  # by octet
    needs: Array  # by jump: the weight that its parent must have


def cut_tables(boards: Bitboards, cuts: Cuts | None) -> CutTables:
    weights, floors = np.zeros((boards.holes, MOST_CUTS), np.int32), np.zeros(MOST_CUTS, np.int32)
    if cuts:
        weights[:, : len(cuts.floors)], floors[: len(cuts.floors)] = cuts.weights, cuts.floors
    needs = floors + weights[boards.sources] + weights[boards.overs] - weights[boards.targets]
    return CutTables(rows_as_bits(by_octet(weights, join=np.add).astype("<i2")), rows_as_bits(needs.astype("<i2")))


def hopeful_jumps(tables: JumpTables, cuts: CutTables, pegs: Bits, jumps: Array) -> int:
    """As `legal_jumps`, less those that a pagoda function cuts. A branch on the cut would often be mispredicted."""
    weight, rest, count = load(cuts.weights[0, low_word(pegs) & 255]), pegs, 0
    for octet in range(1, len(cuts.weights)):
        rest >>= 8
        weight = add_lanes(weight, load(cuts.weights[octet, low_word(rest) & 255]))
    for index in range(legal_jumps(tables, pegs, jumps)):
        jumps[count] = jump = jumps[index]
        count += not any_lane_less(weight, load(cuts.needs[jump]))
    return count


class RuleTables(NamedTuple):
    following: Array  # by state, jump and choice
    shifts: Array  # by field: its lowest bit
    fields: Array  # and all its bits
    codes: Array  # by state and symmetry: the bits of its image


def choices(rules: RuleTables | None) -> int:
    return 1 if rules is None else rules.following.shape[2]


def follow_rules(rules: RuleTables | None, parent: Bits, jump: int, choice: int, images: Array) -> bool:
    """Whether the rules allow a jump. If so, the images of its parent get their states after it."""
    if rules is not None:
        for field in range(len(rules.fields)):
            bits = load(rules.fields[field])
            state = rules.following[low_word((parent & bits) >> int(rules.shifts[field])), jump, choice]
            if state < 0:
                return False
            for symmetry in range(len(images)):
                store(images[symmetry], load(images[symmetry]) & ~bits | load(rules.codes[state, symmetry]))
    return True


class Step(NamedTuple):
    """All that leads from one level to the next. Without rules, a kernel is compiled without their code."""

    tables: JumpTables
    cuts: CutTables
    rules: RuleTables | None


def step_tables(boards: Bitboards, played: int = 0, is_backward: bool = False, cuts: Cuts | None = None) -> Step:
    rules = None
    if isinstance(boards, RuledBoards):
        shifts, fields, codes = boards.layout
        rules = RuleTables(boards.table(played, is_backward), shifts, as_bits(fields), as_bits(codes))
    return Step(jump_tables(boards), cut_tables(boards, cuts), rules)
