"""Every single-vacancy, single-finish puzzle of a board."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..game.answer import Answer, Solved
from ..game.board import Board, Hole
from ..game.puzzle import Puzzle
from ..game.symmetry import symmetries
from ..model.classes import colours, position_class


class Pair(NamedTuple):
    vacancy: Hole
    finish: Hole

    def puzzle(self, board: Board) -> Puzzle:
        return Puzzle.vacating(board, self.vacancy, [self.finish])

    def images(self, board: Board) -> set["Pair"]:
        return {Pair(symmetry[self.vacancy], symmetry[self.finish]) for symmetry in symmetries(board)}


def pairs(board: Board) -> Iterator[Pair]:
    """The pairs that the position class allows: the first of each symmetry class, in reading order."""
    colour, whole = colours(board), position_class(board, board.holes)
    holes_of = defaultdict(list)
    for hole in board.holes:
        holes_of[colour[hole]].append(hole)
    allowed = (Pair(vacancy, finish) for vacancy in board.holes for finish in holes_of[whole ^ colour[vacancy]])
    return (pair for pair in allowed if pair == min(pair.images(board)))


def mirror(board: Board, pair: Pair) -> Pair:
    """The listed pair that is this one with vacancy and finish swapped."""
    return min(Pair(pair.finish, pair.vacancy).images(board))


def backwards(answer: Answer) -> Answer:
    """The answer for the swapped pair: a game is read backwards, and a proof holds as it stands."""
    if isinstance(answer, Solved):
        return Solved(answer.puzzle.reversed(), answer.jumps[::-1], answer.decided_by)
    return replace(answer, puzzle=answer.puzzle.reversed())
