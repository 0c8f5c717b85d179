"""The figures of a whole game: forwards for the ways and chances, then backwards for the positions that can win."""

import math
from collections.abc import Callable
from itertools import chain, repeat

import numpy as np

from ...game.answer import Census, Tally
from ...game.puzzle import Puzzle
from ...game.symmetry import features
from ..task import Task
from .bitboards import Array, words_of
from .counting import total, with_room
from .frontier import Frontier
from .levels import SearchLevel
from .orbits import orbit_counter
from .space import StateSpace


class CensusFrontier(Frontier):
    """The first tally is the chance that random play gets here. The others are the digits of the ways."""

    label = "every position"

    def advance(self) -> None:
        super().advance()
        self.levels[-2] = SearchLevel.of(self.levels[-2].positions)

    def share_out(self, choices: Array) -> None:
        """Make the last level ready to pass its tallies on, given the number of jumps from each position."""
        positions, tallies = self.levels[-1]
        tallies[:, 0] /= np.maximum(choices, 1)
        if (ways := with_room(old := tallies[:, 1:], self.space)) is not old:
            self.levels[-1] = SearchLevel(positions, np.column_stack([tallies[:, 0], ways]))
        if self.space.goal.ends_on_arrival:
            self.levels[-1] = self.levels[-1].select(choices > 0)

    def _first_tallies(self, origins: int) -> Array:
        return np.ones((origins, 2))


def take_census(puzzle: Puzzle, task: Task, up_to_symmetry: bool = False) -> Census:
    """Only symmetries that preserve the start are used, so that every image of a position is reachable too.

    Games are counted with the state of any rules. A position counts once, however many states it is reached with.
    """
    counter = orbit_counter(puzzle, task.budget) if up_to_symmetry else None
    keeping = () if counter else features(puzzle)
    space = StateSpace(puzzle, task, keeping=keeping, has_cuts=False, is_whole_game=True)
    plain = StateSpace(puzzle.under([]), task, keeping=keeping) if space.ruled else space
    size = counter or (len if up_to_symmetry else plain.size)

    def counted(positions: Array) -> int:
        if space.ruled:
            pegs = np.ascontiguousarray(words_of(space.ruled.with_states(positions, 0))[:, : plain.boards.words])
            positions = np.unique(plain.measure(plain.boards.canonical, pegs.view(plain.boards.dtype)[:, 0]))
        return size(positions)

    return _census(space, counted)


def _census(space: StateSpace, counted: Callable[[Array], int]) -> Census:
    frontier, by_depth, arrivals = CensusFrontier(space), list[Tally](), dict[int, Array]()
    for depth, level in enumerate(frontier.walk()):
        choices, (met,) = space.choices(level.positions, depth), space.meet_goal(level.positions, depth).nonzero()
        if space.goal.ends_on_arrival:
            choices[met] = 0
        won, ends = level.select(met[space.boards.obey(level.positions[met])]), level.select(choices == 0)
        games, wins, chance = total(ends.tallies[:, 1:]), total(won.tallies[:, 1:]), math.fsum(won.tallies[:, 0])
        by_depth.append(Tally(counted(level.positions), 0, counted(ends.positions), games, wins, chance))
        if wins:
            arrivals[depth] = won.positions
        frontier.share_out(choices)
    winnable = chain(map(counted, frontier.traced(arrivals)), repeat(0))
    return Census(tuple(tally._replace(winnable=positions) for tally, positions in zip(by_depth, winnable)))
