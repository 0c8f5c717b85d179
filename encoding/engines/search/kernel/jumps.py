"""The kernels of the walk by jumps. Children inherit their parent's tallies, and equal ones pool them."""

from collections.abc import Callable

import numpy as np

from ...compiled import Kernel
from ...compiled.bits import as_bits, load, prefetch
from ..bitboards import Array
from .hashing import AHEAD
from .sharding import Buckets, deal
from .tables import Scratch, Step, canonical_child, choices, follow_rules, hopeful_jumps, legal_jumps, scratch, turn


@Kernel
def children(positions: Array, tallies: Array, buckets: Buckets, step: Step, room: Scratch) -> None:
    (tables, cuts, rules), (images, _, jumps) = step, room
    for parent in range(len(positions)):
        pegs = load(positions[parent])
        turn(tables, pegs, room)
        for index in range(hopeful_jumps(tables, cuts, pegs, jumps)):
            for choice in range(choices(rules)):
                if follow_rules(rules, pegs, jumps[index], choice, images):
                    shard, place = deal(buckets, canonical_child(tables, images, jumps[index]))
                    for column in range(tallies.shape[1]):
                        buckets.tallies[shard, place, column] = tallies[parent, column]


@Kernel
def add(tallies: Array, places: Array, arriving: Array) -> None:
    for index, place in enumerate(places):
        prefetch(tallies, places[min(index + 2 * AHEAD, len(places) - 1)])
        for column in range(tallies.shape[1]):
            tallies[place, column] += arriving[index, column]


@Kernel
def count_jumps(positions: Array, counts: Array, step: Step, room: Scratch) -> None:
    for place in range(len(positions)):
        pegs = load(positions[place])
        for index in range(legal_jumps(step.tables, pegs, room.jumps)):
            counts[place] += follow_rules(step.rules, pegs, room.jumps[index], 0, room.images[:0])


@Kernel
def count_images(positions: Array, counts: Array, step: Step, room: Scratch) -> None:
    for place in range(len(positions)):
        pegs, alike = load(positions[place]), 0
        turn(step.tables, pegs, room)
        for symmetry in range(len(room.images)):
            alike += load(room.images[symmetry]) == pegs
        counts[place] = len(room.images) // alike if alike > 1 else len(room.images)


def counted(kernel: Callable[..., None], step: Step, positions: Array) -> Array:
    kernel(as_bits(positions), counts := np.zeros(len(positions), np.int32), step, scratch(step.tables))
    return counts
