"""A hash set of positions, laid out like Python's dict: dense arrays in order of arrival, and a sparse index."""

import numpy as np

from ...budget import Budget
from ...compiled import Kernel
from ...compiled.bits import Bits, as_bits, hashed, load, prefetch, store
from ..bitboards import WORD, Array, slices
from ..levels import SearchLevel

SLOTS_PER_POSITION = 2
AHEAD = 12  # a look-up waits for memory twice, for its slot and for the position there; both are asked for so early
BLOCK = 1 << 20  # positions between two looks at the limits
GROWTH = 1.5
SHARD_BITS = 4  # the highest bits of a hash choose a shard,
SLOT_BITS = 31  # and the next a slot, as a fraction of them all


class PositionSet:
    def __init__(self, room: int, like: SearchLevel) -> None:
        """An empty set."""
        self.positions, self.size = np.empty(room, like.positions.dtype), 0
        self.tallies = np.empty((room, like.tallies.shape[1]), like.tallies.dtype)
        # A place plus one, or 0 if free. Not `zeros`: a page that is read before it is written stalls every thread.
        self._slots = np.full(SLOTS_PER_POSITION * room + 1, 0, np.uint32)

    @classmethod
    def of(cls, positions: Array, budget: Budget) -> "PositionSet":
        """An index to distinct positions, which stay where they are."""
        budget.check(reserve=4 * SLOTS_PER_POSITION * len(positions))
        members = cls(len(positions), SearchLevel.of(positions))
        members.positions = positions
        for block in slices(len(positions), BLOCK):
            budget.check()
            members.add(positions[block])
        return members

    @property
    def level(self) -> SearchLevel:
        return SearchLevel(self.positions[: self.size], self.tallies[: self.size])

    def add(self, positions: Array) -> Array:
        """The place of each position. A new one gets tallies of 0. There must be room for them all."""
        places = np.empty(len(positions), np.int64)
        size = _locate(as_bits(positions), places, self._slots, as_bits(self.positions), self.size, True)
        self.tallies[self.size : size], self.size = 0, size
        return places

    def places(self, positions: Array) -> Array:
        """The place of each position, or -1."""
        places, wanted = np.empty(len(positions), np.int64), as_bits(np.ascontiguousarray(positions))
        _locate(wanted, places, self._slots, as_bits(self.positions), self.size, False)
        return places

    def with_room_for(self, more: int, budget: Budget) -> "PositionSet":
        if self.size + more <= len(self.positions):
            return self
        room = int(GROWTH * self.size) + more
        budget.check(reserve=room * (self.positions.itemsize + 8 * self.tallies.shape[1] + 4 * SLOTS_PER_POSITION))
        larger = PositionSet(room, self.level)
        larger.add(self.level.positions)
        larger.tallies[: self.size] = self.level.tallies
        return larger


def _home(pegs: Bits, slots: Array) -> int:
    fraction = hashed(pegs) >> WORD - SHARD_BITS - SLOT_BITS & (1 << SLOT_BITS) - 1
    return fraction * len(slots) >> SLOT_BITS


@Kernel
def _locate(positions: Array, places: Array, slots: Array, members: Array, size: int, may_add: bool) -> int:
    """Linear probing. Return the new size."""
    count = len(positions)
    for index in range(count):
        places[index] = _home(load(positions[index]), slots)
    for index in range(count):
        if index + 2 * AHEAD < count:
            prefetch(slots, places[index + 2 * AHEAD])
            prefetch(members, slots[places[index + AHEAD]] - 1)
        pegs, slot = load(positions[index]), places[index]
        while True:
            place = slots[slot] - 1
            if place < 0 or load(members[place]) == pegs:
                break
            slot = slot + 1 if slot + 1 < len(slots) else 0
        if place < 0 and may_add:
            store(members[size], pegs)
            place, size = size, size + 1
            slots[slot] = size
        places[index] = place
    return size
