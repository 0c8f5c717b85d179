"""Counting games: a wave that knows how many ways lead to each position."""

import numpy as np

from ...game.puzzle import Puzzle
from ..task import Task
from .bitboards import Array
from .meeting import Meeting
from .wave import Wave


class CountingWave(Wave):
    """Tallies the ways to a position and all its images together."""

    def advance(self) -> None:
        level = self.levels[-1]
        # No tally of the next level can exceed this one's total times the number of jumps.
        if level.tallies.dtype != object and level.tallies.sum(dtype=float) * len(self.boards.sources) >= 2**63:
            self.budget.check(reserve=8 * level.tallies.nbytes)
            self.levels[-1] = level._replace(tallies=level.tallies.astype(object))
        super().advance()
        if self.depth >= 2:  # only the last two levels can be the middle
            done = self.levels[-3]
            self.levels[-3] = done._replace(tallies=np.empty((0, len(done.positions))))

    def _first_tallies(self, starts: int) -> Array:
        return np.ones((1, starts), np.uint64)

    def _combined(self, tallies: Array, firsts: Array) -> Array:
        return np.asarray(np.add.reduceat(tallies, firsts, axis=1))


def count_games(puzzle: Puzzle, task: Task) -> int:
    """The number of jump sequences that reach the goal: ways in times ways out, over the middle positions."""
    meeting = Meeting(puzzle, task.budget, pagodas=task.switches.pagodas is not False, wave=CountingWave)
    meeting.grow()
    total = 0
    for block in meeting.boards.blocks(len(meeting.here)) if len(meeting.here) else ():
        task.budget.check()
        middle = meeting.forward.levels[-1].select(meeting.here[block])
        ways_out = meeting.backward.levels[meeting.behind].tallies[0, meeting.there[block]]
        images = meeting.boards.images(middle.positions)
        orbits = len(images) // (images == images[0]).sum(axis=0)  # every image has an equal share of the ways out
        total += (middle.tallies[0].astype(object) * (ways_out.astype(object) // orbits.astype(object))).sum()
    return int(total)
