"""Search from both ends of the game until the two waves meet."""

import math
from collections.abc import Sequence

import numpy as np

from ...game.answer import Proof
from ...game.board import Jump, Position
from ...game.puzzle import Puzzle
from ..budget import Budget
from .bitboards import Array, Bitboards, find, flipped
from .sieves import Beam, PagodaCuts
from .wave import Sieve, Wave

MAX_HOLES_FOR_CUTS = 127


class Meeting:
    """A wave from the starts and a wave from the goal, grown until they are of one peg count, or one dies out.

    The wave from the goal works on complements, where undoing a jump is a jump like any other.
    With a width, the forward wave is a beam, and the backward one stops before it would need cutting.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        budget: Budget,
        *,
        width: int | None = None,
        pagodas: bool = True,
        starts: Sequence[Position] = (),
        wave: type[Wave] = Wave,
    ) -> None:
        board, starts, ends = puzzle.board, starts or [puzzle.start], list(puzzle.goal.positions())
        self.boards = boards = Bitboards(board, budget, keeping=None if width else ends)
        self.beam = Beam(boards, width, budget) if width else None
        self._cuts: list[PagodaCuts] = []

        def launch(origins: Array, destinations: Array, *sieves: Sieve) -> Wave:
            if pagodas and not width and boards.size <= MAX_HOLES_FOR_CUTS:
                self._cuts.append(PagodaCuts(boards, origins, destinations, budget))
                sieves += (self._cuts[-1],)
            return wave(boards, origins, budget, sieves)

        first, last = boards.pack(starts), boards.pack(ends)
        holes_at_start, holes_at_end = np.unique(boards.images(boards.complement(first))), boards.complement(last)
        self.forward = launch(first, last, *filter(None, [self.beam]))
        is_palindrome = not width and np.array_equal(holes_at_end, first) and np.array_equal(holes_at_start, last)
        self.backward = self.forward if is_palindrome else launch(holes_at_end, holes_at_start)
        self.length, self.budget = len(starts[0]) - puzzle.goal.pegs, budget
        self.here = self.there = np.empty(0, np.intp)  # the common positions, as indices into the two middle levels

    def grow(self, largest: float = math.inf) -> bool:
        """Advance the smaller wave, again and again. Return False if it first gets larger than this."""
        forward, backward = self.forward, self.backward
        label = f"beam of {self.beam.width:,}" if self.beam else "exhaustive search"
        while (depth := forward.depth + backward.depth) < self.length and len(forward.front) and len(backward.front):
            self.budget.report(label, depth, self.length)
            smaller = min(forward, backward, key=lambda wave: len(wave.front))
            if len(smaller.front) > largest:
                return False
            smaller.advance()
        if 0 <= self.behind <= backward.depth:
            self.there, self.here = self._common(backward.levels[self.behind].positions, forward.front)
        return True

    @property
    def behind(self) -> int:
        """The depth at which the backward wave has as many pegs as the forward one has now."""
        return self.length - self.forward.depth

    def _common(self, complements: Array, front: Array) -> tuple[Array, Array]:
        theres, heres = [], []
        for block in self.boards.blocks(len(complements)):
            self.budget.check()
            there, here = find(self.boards.canonical(self.boards.complement(complements[block])), front)
            theres.append(there + block.start)
            heres.append(here)
        return np.concatenate(theres), np.concatenate(heres)

    @property
    def is_exhaustive(self) -> bool:
        return not (self.beam and self.beam.has_cut)

    def solution(self) -> tuple[Jump, ...] | None:
        if not len(self.here):
            return None
        middle = self.forward.front[self.here[:1]]
        first_half = self.forward.path_to(middle[0], self.forward.depth)
        second_half = self.backward.path_to(self.boards.complement(middle)[0], self.behind)[::-1]
        return self.forward.from_start(flipped(middle[0], second_half), first_half + second_half)

    def winning_starts(self) -> Array:
        """For each start, whether it leads to the goal: the positions that do are traced back from the middle."""
        boards, winners = self.boards, self.forward.front[np.sort(self.here)]
        for level in reversed(self.forward.levels[:-1]):
            undo = Wave(boards, boards.complement(winners), self.budget)
            undo.advance()
            _, places = self._common(undo.front, level.positions)
            winners = level.positions[places]
        return np.isin(boards.canonical(self.forward.starts), winners)

    def proof(self) -> Proof:
        """For a search that was exhaustive and found nothing: the cuts with which a checker can repeat it."""
        pagodas = {
            tuple(weights[hole] for hole in turn): None
            for cuts in self._cuts
            for weights in cuts.used
            for turn in self.boards.group
        }
        return Proof("exhaustion", pagodas=tuple(pagodas))
