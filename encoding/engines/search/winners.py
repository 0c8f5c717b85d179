"""The positions that lie on a solution. They are a small part of the whole game, and yet hold all the solutions."""

import math
from collections.abc import Sequence

import numpy as np

from ...game.board import Position
from ...game.puzzle import Puzzle
from ..budget import LimitReached
from ..task import Task
from .bidirectional import ForwardSearch, search_of
from .bitboards import Array, Game
from .space import StateSpace


class Winners:
    """From a complete search that is over. `levels` has them by the number of jumps played, sorted."""

    def __init__(self, search: ForwardSearch) -> None:
        self.space, self.boards = search.space, search.boards
        self.levels = [np.sort(positions) for positions in search.winners()]

    def game_after(self, played: Game) -> Game | None:
        """A way to win after some jumps from the start, if there is one. The limits of the search no longer hold."""
        boards, space, game = self.boards, self.space, played
        position = boards.position(space.puzzle.start, played)
        if not self._win(position, len(played)).any():
            return None
        while not space.goal.met_by(*boards.unpack(position)):
            _, jumps, (children, *_) = boards.children(position, len(game))
            choice = self._win(children, len(game) + 1).argmax()
            position, game = children[choice, None], (*game, boards.jump(jumps[choice]))
        return boards.labelled(space.puzzle.after(played).start, game[len(played) :])

    def _win(self, positions: Array, played: int) -> Array:
        level, wanted = (
            self.levels[played] if played < len(self.levels) else positions[:0],
            self.boards.canonical(positions),
        )
        return np.asarray(level.searchsorted(wanted, "right") > level.searchsorted(wanted))


def winners(
    puzzle: Puzzle, task: Task, keeping: Sequence[Position] | None = None, largest: float = math.inf
) -> Winners:
    """`keeping` is as for a StateSpace, and `largest` a limit on the positions of a level."""
    search = search_of(StateSpace(puzzle, task, keeping=keeping), may_mirror=keeping != ())
    if not search.run(largest):
        raise LimitReached("it has too many positions")
    return Winners(search)
