"""Starts that are sure to be solvable, because they are grown from a last peg by undoing jumps."""

from dataclasses import replace
from functools import lru_cache
from math import dist
from random import Random

from ..engines.dispatch import decide
from ..engines.task import Task
from ..game.answer import Impossible
from ..game.board import Hole, Position
from ..game.grid import Grid
from ..game.puzzle import Puzzle
from ..game.symmetry import Symmetry, image, symmetries
from ..invariants import pagoda
from ..invariants.classes import colours, narrowed
from ..questions.nearest import undone
from .measures import distinct
from .pack import PackWish

VISITS = 20  # positions for each jump, after which a fresh last peg is likelier to succeed than more backtracking
CHECK = 10  # what a check of uniqueness counts for, in visits
REMEMBERED = 10_000  # of those checks, since the last few pegs of a game recur
NOISE = 3.0  # in unmatched pegs: enough to vary the starts, and little enough to arrive at a symmetric one
NEAR = 4.0  # how far, in holes, a last peg may stand from its own image


class Grower:
    """Randomised depth-first search backwards, led towards a start that one symmetry of the board leaves as it is.

    Where no symmetry is wished for, that one is the identity: every position will do, and the play is purely random.
    """

    def __init__(self, template: Puzzle, wish: PackWish, task: Task) -> None:
        self.template, self.wish, self.task, self.aims = template, wish, task, _aims(template, wish)
        self._is_unique = lru_cache(REMEMBERED)(self._has_one_solution)

    def _has_one_solution(self, start: Position) -> bool:
        puzzle = replace(self.template, start=start, played=())
        if len(jumps := puzzle.legal_jumps()) == 1:
            return self._is_unique(start.symmetric_difference(*jumps))
        return distinct(puzzle, self.task) == 1

    def grow(self, length: int, random: Random) -> Puzzle | None:
        """One try at a puzzle of so many jumps."""
        symmetry, finish = random.choice(self.aims)
        stack, seen, effort = [frozenset([finish])], set[Position](), 0
        while stack and effort < VISITS * length:
            self.task.budget.check()
            position, effort = stack.pop(), effort + 1
            if self.wish.unique and position == image(symmetry, position):
                # Every position on the way of a unique solution has a unique one too, so a second ends this branch.
                effort += CHECK
                if not self._is_unique(position):
                    continue
            if not (to_go := length + 1 - len(position)):
                return replace(self.template, start=position, played=())
            promise = {}
            for parent, _ in undone(self.template.board, position):
                unmatched = len(parent - image(symmetry, parent)) if self.wish.symmetric else 0
                if parent not in seen and unmatched <= 3 * (to_go - 1):  # a jump changes three holes
                    seen.add(parent)
                    promise[parent] = -unmatched - NOISE * random.random()
            stack += sorted(promise, key=promise.__getitem__)
        return None

    def grow_lost(self, length: int, random: Random) -> Puzzle | None:
        """One try at a near miss: a longer puzzle, after the losing jump that leaves the most choice."""
        longer = self.grow(length + 1, random)
        following = [replace(longer.after([jump]), played=()) for jump in longer.legal_jumps()] if longer else []
        for puzzle in sorted(following, key=lambda each: -len(each.legal_jumps())):
            is_lost = puzzle.legal_jumps() and isinstance(decide(puzzle, self.task), Impossible)
            if is_lost and (hopeful := narrowed(puzzle)) and not pagoda.refuting(hopeful, self.task.budget.check):
                return puzzle
        return None


def _aims(template: Puzzle, wish: PackWish) -> list[tuple[Symmetry, Hole]]:
    """Symmetries and finishes. A start that is its own image has the class of the finish, and of that one's image."""
    board, colour = template.board, colours(template.board)
    finishes = [hole for hole in sorted(template.goal.holes) if board.jumps_from[hole]]
    wished = symmetries(board)[1:] if wish.symmetric else symmetries(board)[:1]
    aims = [(turn, hole) for turn in wished for hole in finishes if colour[hole] == colour[turn[hole]]]
    # On a large grid, a few pegs that end far from the axis cannot have started on both sides of it.
    points = board.points if isinstance(board, Grid) else None
    return [(turn, hole) for turn, hole in aims if points and dist(points[hole], points[turn[hole]]) <= NEAR] or aims
