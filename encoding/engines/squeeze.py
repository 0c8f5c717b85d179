"""The fewest pegs, squeezed from both sides: better games from above, and refutations from below.

Groups of pegs that can meet no others are played out and set aside, and only the rest is squeezed.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count, islice

from ..game.answer import Decided, Impossible, Solved
from ..game.grid import Grid
from ..game.puzzle import Puzzle
from ..invariants import classes
from ..invariants.groups import Separation
from . import tuning
from .engine import by_invariants, decided_in_turns
from .methods import perimeter_games, splicing, while_search_is_quick
from .schedule import Turns, in_turns
from .search.solver import Search


class Squeeze:
    """Every game of the rest leaves at least `low` pegs, and the record is the best that is known."""

    def __init__(self, separation: Separation, record: Solved, search: Search) -> None:
        self._separation, self._rest, self._search, self._task = separation, separation.rest_alone, search, search.task
        self.low, self.record = 1, record

    def answers(self) -> Iterator[Decided]:
        """Games and refutations for all the pegs, until they meet."""
        for found in filter(None, in_turns([self._at_a_glance(), self._finer(), self._longer(), self._by_search()])):
            if isinstance(found, Separation):
                share = found.share_of_rest(self.record)
                yield found.refutation()
                yield found.extended(share)
                yield from Squeeze(found, share, self._search).answers()
            elif isinstance(found, Impossible):
                self.low = found.puzzle.goal.pegs + 1
                yield self._separation.extended(found)
            elif found.pegs_left < self.record.pegs_left:
                self.record = Solved.ending(self._rest, found.jumps, found.decided_by)
                yield self._separation.extended(self.record)

    def _at_a_glance(self) -> Turns[Decided]:
        if isinstance(lost := by_invariants(self._rest.leaving(1), self._task), Impossible):
            yield lost
        yield from splicing(self._aim(), self._search)

    def _finer(self) -> Turns[Separation]:
        """More groups, and so a smaller rest. While that shrinks fast, the next effort need not wait for its turn."""
        yield from while_search_is_quick(self._rest)
        finest = self._separation
        for effort in tuning.LOCAL_EFFORTS if isinstance(self._rest.board, Grid) else ():
            before, finest = len(finest.rest), finest.refined(effort, self._task.budget.check)
            if len(finest.rest) >= tuning.SHRINKING * before or effort is tuning.LOCAL_EFFORTS[-1]:
                yield finest if len(finest.rest) < len(self._rest.start) else None

    def _longer(self) -> Turns[Solved]:
        yield from while_search_is_quick(self._rest)
        yield from perimeter_games(
            self._aim(), self._task, lambda: min(self.record.pegs_left - self.low, tuning.WIDE_GAP)
        )

    def _by_search(self) -> Turns[Decided]:
        """Refuting one peg fewer than the record settles the matter. Refuting `low` is easier, and raises the bound."""

        @cache
        def searched(pegs: int, rounds: int) -> Decided | None:
            turns = decided_in_turns(self._rest.leaving(pegs), self._task, self._search.rounds)
            return next(filter(None, islice(turns, rounds)), None)

        for turn in count(1):
            rounds = turn - (turn > tuning.quick_rounds(self._rest))  # the others catch up
            while answer := searched(self.low, rounds) or searched(self.record.pegs_left - 1, rounds):
                yield answer
            yield None

    def _aim(self) -> Puzzle:
        return classes.narrowed(aim := self._rest.leaving(self.low)) or aim
