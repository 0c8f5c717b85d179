"""Expanding a level on all threads, without locks.

Each round has two phases. First every thread takes a chunk of parents, and deals their children into buckets by hash.
Then every thread takes some shards of the next level, and adds to each its own bucket of every chunk:

        parents     chunk 0        chunk 1
                    /  |  \\        /  |  \\
        buckets    0   1   2      0   1   2
        shards     0 <- both buckets 0, in that order; and so on

A shard so gets its children in the order of their parents, however the chunks were cut. The level, and even the order
of its positions, is the same for any number of threads.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ...compiled.bits import Bits, as_bits, hashed, store
from ..bitboards import WORD, Array, slices
from ..levels import SearchLevel
from ..space import StateSpace
from ..threads import in_parallel
from .hashing import GROWTH, SHARD_BITS, PositionSet
from .tables import Step, scratch

SHARDS = 1 << SHARD_BITS
CHUNK = 1 << 17  # parents, at most
FEW_PARENTS = 800  # one thread has expanded so many before others would have started
CHILDREN_PER_PARENT = 14  # a first guess; buckets grow if it is wrong
SPARE_ROOM = 1.25


class Buckets(NamedTuple):
    """A row of children for each shard. A size beyond the room means that some did not fit."""

    positions: Array
    tallies: Array
    sizes: Array


Deal = Callable[..., None]  # the positions and tallies of some parents, buckets, tables, and room to work in
Accumulate = Callable[[Array, Array, Array], None]  # a shard's tallies, places in it, and what arrives for each


def deal(buckets: Buckets, child: Bits) -> tuple[int, int]:
    """Put a child in its bucket, and say where its tallies go."""
    shard = hashed(child) >> WORD - SHARD_BITS & SHARDS - 1
    place = min(buckets.sizes[shard], buckets.positions.shape[1] - 1)
    buckets.sizes[shard] += 1
    store(buckets.positions[shard, place], child)
    return shard, place


def next_level(
    space: StateSpace,
    level: SearchLevel,
    children: Deal,
    tables: tuple[Step, *tuple[Any, ...]],
    accumulate: Accumulate,
    cost: int = 1,
) -> SearchLevel:
    """`cost` is the work for one parent, as a multiple of the usual."""
    (positions, tallies), budget, columns = level, space.budget, level.tallies.shape[1]
    threads = space.task.threads if len(positions) > FEW_PARENTS else 1
    run = partial(in_parallel, threads if space.is_large(positions) else 1, budget.check)  # small shards gain nothing

    def new_buckets(room: int) -> Buckets:
        budget.check(reserve=SHARDS * room * (positions.itemsize + 8 * columns))
        rows = np.empty((SHARDS, room), positions.dtype), np.empty((SHARDS, room, columns), tallies.dtype)
        return Buckets(as_bits(rows[0]), rows[1], np.zeros(SHARDS, np.int64))

    def fill(job: tuple[slice, Buckets]) -> Buckets:
        chunk, buckets = job
        while True:
            buckets.sizes[:] = 0
            children(as_bits(positions[chunk]), tallies[chunk], buckets, *tables, scratch(tables[0].tables))
            if (needed := int(buckets.sizes.max())) <= buckets.positions.shape[1]:
                return buckets
            buckets = new_buckets(int(SPARE_ROOM * needed) | 1)

    def empty(shard: int) -> None:
        for buckets in filled:
            size = buckets.sizes[shard]
            members = shards[shard] = shards[shard].with_room_for(size, budget)
            places = members.add(buckets.positions[shard, :size].view(positions.dtype))
            if columns:
                accumulate(members.tallies, places, buckets.tallies[shard, :size])

    def move(shard: int) -> None:
        """Each shard is freed as it is copied, so the level is never in memory twice."""
        for whole, part in zip(following, shards.pop(shard).level):
            whole[edges[shard] : edges[shard + 1]] = part

    rounds = cost * len(positions) // (CHUNK * threads) + 1
    chunks = slices(len(positions), len(positions) // (rounds * threads) + 1)  # so no thread is idle in the last round
    room = chunks[0].stop * CHILDREN_PER_PARENT // SHARDS | 1  # odd, so that the rows use different cache lines
    filled, size = [new_buckets(room) for _ in chunks[:threads]], int(GROWTH * len(positions)) // SHARDS + room
    shards = dict(enumerate(run(lambda _: PositionSet(size, level), range(SHARDS))))
    for round_ in slices(len(chunks), threads):
        filled = in_parallel(threads, budget.check, fill, zip(chunks[round_], filled))
        run(empty, range(SHARDS))
    edges = np.cumsum([0, *(members.size for members in shards.values())])
    following = SearchLevel(np.empty(edges[-1], positions.dtype), np.empty((edges[-1], columns), tallies.dtype))
    run(move, range(SHARDS))
    return following
