"""The search engine: ever wider beams to find a game, in turn with exhaustive search to show that there is none.

For the questions that are not here, search is every engine's default: see engines/engine.py.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, repeat
from typing import ClassVar

import numpy as np

from ...game.answer import Decided, Endings, Impossible, Proof, Solved
from ...game.board import Board, Jump
from ...game.puzzle import IllegalPlay, Puzzle
from ...invariants import pagoda
from .. import rows, tuning
from ..engine import SEARCH, Engine, decided_in_turns
from ..schedule import Turns, in_turns
from . import tiny_boards
from .bidirectional import ForwardSearch, beam_search, search_of
from .bitboards import Game
from .endings import endings
from .frontier import Beam, Frontier
from .levels import SearchLevel
from .rankings import promise
from .space import StateSpace, aimless
from .winners import Winners


class Search(Engine):
    name = SEARCH
    parcel = 32
    more_methods: ClassVar[Sequence[Callable[[Puzzle, "Search"], Turns[Decided]]]] = ()  # for puzzles without rules

    def solve(self, puzzle: Puzzle) -> Decided:
        return next(filter(None, self.turns(puzzle)))

    def turns(self, puzzle: Puzzle) -> Turns[Decided]:
        """Search has the last turn, and in the end decides every puzzle. After its quick rounds the others catch up."""
        rounds, methods = self.rounds(puzzle), [_without_rules] if puzzle.rules else self.more_methods
        searching = chain(islice(rounds, tuning.quick_rounds(puzzle)), [None], rounds)
        return in_turns([*(method(puzzle, self) for method in methods), searching])

    def rounds(self, puzzle: Puzzle) -> Turns[Decided]:
        """The answer, after a None for each round that fails. A round is about ten times the work of the last."""
        plain = self._plain(puzzle)
        yield self._by_pagoda(puzzle) or self._by_beam(plain, tuning.NARROWEST)
        exhaustive = search_of(StateSpace(puzzle, self.task, has_twins=True))
        for width in tuning.widths(tuning.STUCK_AT):
            answer = self._by_beam(plain, width)
            if answer is None and width == tuning.STUCK_AT and not puzzle.rules:
                answer = self.second_opinion(puzzle)
            if answer is None and exhaustive.run(tuning.EXHAUSTION_LEAD * width, until_won=True):
                answer = self._outcome(puzzle, exhaustive, exhaustive.solution())
            yield answer

    def second_opinion(self, puzzle: Puzzle) -> Decided | None:
        """Asked once, when the narrow beams have failed."""
        return None

    def attempt(self, puzzle: Puzzle) -> Game | None:
        """A solution, if a modest effort finds one."""
        answer = self._by_beam(plain := self._plain(puzzle), tuning.NARROWEST) or self._by_beam(plain, tuning.STUCK_AT)
        return answer.jumps if isinstance(answer, Solved) else None

    def after_each(self, puzzle: Puzzle, jumps: Sequence[Jump]) -> Iterator[tuple[Jump, Decided]]:
        """Beams settle most jumps. Those that they leave lead to much the same positions, and share one search."""
        undecided, shared, sharers = {jump: puzzle.after([jump]) for jump in jumps}, None, 0
        for width in tuning.widths(tuning.NARROWEST):
            for jump, rest in list(undecided.items()):
                answer = self._by_beam(self._plain(rest), width) if rest.length > 0 else self.decide(rest)
                if answer := answer or (self._by_pagoda(rest) if width == tuning.NARROWEST else None):
                    del undecided[jump]
                    yield jump, answer
            if not undecided:
                return
            if shared is None or sharers > len(undecided):
                shared, sharers = self._search_after(puzzle, list(undecided)), len(undecided)
            if shared.run(tuning.EXHAUSTION_LEAD * width * sharers):
                winners = Winners(shared)
                yield from (
                    (jump, self._outcome(rest, shared, winners.game_after((jump,)))) for jump, rest in undecided.items()
                )
                return

    def fewer_pegs(self, puzzle: Puzzle) -> Iterator[Decided]:
        """A beam that was never cut has seen the longest game. Else its best is bettered a peg at a time."""
        if rows.applies(puzzle):
            yield from rows.fewest(puzzle, self.task.budget)
        pegs, space = len(puzzle.start) + 1, self._plain(aimless(puzzle))
        for width in (tuning.NARROWEST, tuning.STUCK_AT):
            beam = Frontier(space, beam=Beam(width, promise(space)))
            stops = [level.positions[space.boards.obey(level.positions)][:1] for level in beam.walk()]
            if depths := [depth for depth, stop in enumerate(stops) if len(stop)]:
                yield (best := Solved.ending(puzzle, beam.game_to(stops[depths[-1]], depths[-1]), self.name))
                pegs = min(pegs, best.pegs_left)
            if beam.is_complete:
                yield Impossible(puzzle.leaving(pegs - 1), Proof("exhaustion"), self.name)
            if pegs == 2:
                break
        yield from self.one_by_one(puzzle, below=pegs)

    def longest_games(self, puzzles: Sequence[Puzzle]) -> list[Game] | None:
        return tiny_boards.TinyBoards(puzzles).longest_games(self.task.budget) if tiny_boards.fit(puzzles) else None

    def endings(self, board: Board) -> Endings | None:
        return endings(board, self.task)

    def _plain(self, puzzle: Puzzle) -> StateSpace:
        return StateSpace(puzzle, self.task, keeping=(), has_cuts=False, has_twins=True)

    def _search_after(self, puzzle: Puzzle, jumps: list[Jump]) -> ForwardSearch:
        search = search_of(StateSpace(puzzle, self.task, has_twins=True))
        firsts = np.concatenate([search.boards.position(puzzle.start, (jump,)) for jump in jumps])
        search.forward.levels.append(SearchLevel.of(np.unique(search.boards.canonical(firsts))))
        return search

    def _by_pagoda(self, puzzle: Puzzle) -> Impossible | None:
        pagodas = pagoda.refuting(puzzle) if self.task.switches.pagodas is not False and not puzzle.rules else ()
        return Impossible(puzzle, Proof("pagoda", pagodas=pagodas), "pagoda") if pagodas else None

    def _by_beam(self, space: StateSpace, width: int) -> Decided | None:
        """A rule about the last move leaves few ways back from the goal, so under rules that end is tried first."""
        for is_backward in (True, False) if space.ruled and space.ends is not None else (False,):
            search = beam_search(space, Beam(width, promise(space, is_backward)), is_backward)
            if search.arrivals or search.is_complete:
                return self._outcome(space.puzzle, search, search.solution())
        return None

    def _outcome(self, puzzle: Puzzle, search: ForwardSearch, game: Game | None) -> Decided:
        if game is None:
            return Impossible(puzzle, Proof("exhaustion", pagodas=search.space.pagodas), self.name)
        return Solved(puzzle, game, self.name)


def _without_rules(puzzle: Puzzle, search: Search) -> Turns[Decided]:
    """Without its rules, a puzzle is open to far stronger methods. Their "no" holds anyway, and their game may obey."""
    yield from repeat(None, min(1, tuning.quick_rounds(puzzle)))
    for answer in decided_in_turns(puzzle.under([]), search.task, search.turns):
        with suppress(IllegalPlay):
            answer = answer and replace(answer, puzzle=puzzle)
            yield replace(answer, conflict=()) if isinstance(answer, Impossible) else answer
