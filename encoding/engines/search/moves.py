"""The fewest moves: beams lower the record, in turn with complete searches that raise the bound, until the two meet."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import count

from ...game.answer import Solved
from ...game.puzzle import moves_of
from ...game.symmetry import features
from ...invariants import merson
from ..budget import LimitReached
from ..engine import SEARCH, Fact
from ..schedule import Turns, in_turns
from ..task import Task
from . import levels
from .bidirectional import beam_search, search_of
from .bitboards import Game
from .frontier import Beam
from .move_bound import MoveBound, move_bound
from .move_frontier import MoveFrontier, best_game
from .rankings import promise
from .space import StateSpace

UNBOUNDED_LEAD = 2  # times LARGE: up to such a level, plain search is done before the bounds' tables would be made
FIRST_WIDTH = 300
WIDENING = 3
TURN_COST = 1_000  # positions that could be searched while a turn is set up
BEAM_COST = 3.5  # a position in a beam takes about so many times as long as one in a complete search
BEAM_SHARES = {1: 0.05, 2: 0.5, 3: 2.0}  # by the gap between the bounds: the work on beams for each unit on proofs
MOST_BEAM_SHARE = 6.0
LONG_SEARCH = 100_000_000  # positions, by which the beams have won an equal share whatever the gap


class MoveSearch:
    """`low` is a proved bound, and `record` the moves of the best game known."""

    def __init__(self, record: Solved, task: Task) -> None:
        self.space = StateSpace(record.puzzle, task, keeping=features(record.puzzle))
        self.low, self.record = 1, len(record.moves)
        self._lead_of_beams, self._is_alone = 0.0, False

    def improvements(self) -> Iterator[Solved | Fact[int]]:
        """Games that beat the record, and bounds."""
        space, puzzle = self.space, self.space.puzzle
        unbounded = search_of(space, MoveFrontier)
        if not unbounded.run(largest=UNBOUNDED_LEAD * levels.LARGE // space.boards.words**2):
            packings = merson.packings(puzzle, space.budget.check)
            self.low = max(1, merson.full(packings[0], puzzle.start))
            yield Fact(self.low, SEARCH, self.space.pagodas)
            if space.boards.has_kernel:
                bounds = [move_bound(puzzle, space.boards, packings, is_backward) for is_backward in (False, True)]
                workers = [self._paced(self._beams(bounds[0]), is_beam=True), self._paced(self._proofs(bounds))]
                yield from filter(None, in_turns(workers))
                return
            unbounded.run()
        best = Solved(puzzle, best_game(unbounded) or (), SEARCH)
        if len(best.moves) < self.record:
            yield best
        yield Fact(len(best.moves), SEARCH, space.pagodas)

    def _paced(self, games: Iterator[Game | None], is_beam: bool = False) -> Turns[Solved | Fact[int]]:
        """The wider the gap, the less likely a proof is to close it, and the more of the work goes to beams."""
        budget = self.space.budget
        while self.low < self.record:
            before = budget.positions
            try:
                game = next(games)
            except LimitReached:
                if self._is_alone:
                    raise
                self._is_alone = True  # if only memory ran out, the other can go on
                return
            if game and len(moves_of(game)) < self.record:
                self.record = len(moves_of(game))
                yield Solved(self.space.puzzle, game, SEARCH)
            yield Fact(self.low, SEARCH, self.space.pagodas)
            work = TURN_COST + budget.positions - before
            share = max(BEAM_SHARES.get(self.record - self.low, MOST_BEAM_SHARE), min(1, before / LONG_SEARCH) ** 2)
            self._lead_of_beams += BEAM_COST * work / share if is_beam else -work
            if (self._lead_of_beams > 0) == is_beam:
                yield None

    def _beams(self, bound: MoveBound) -> Iterator[Game | None]:
        """The beam by whole moves knows no rules, and needs a fixed number of pegs. Else the usual one serves."""
        space, widths = self.space, (FIRST_WIDTH * WIDENING**power for power in count())
        if space.ruled or space.goal.ends_on_arrival:
            return (best_game(beam_search(space, Beam(width, promise(space)), kind=MoveFrontier)) for width in widths)
        from .move_beam import WEIGHTINGS, MoveBeam, scoring

        scores = cache(partial(scoring, space, bound))  # made when first needed, since its tables take a while
        return (MoveBeam(space, scores(per), self.record - 1, width).game() for width in widths for per in WEIGHTINGS)

    def _proofs(self, bounds: list[MoveBound]) -> Iterator[Game | None]:
        """Iterative deepening: every game of `low` moves, a level at a time. If there is none, the bound rises."""
        while True:
            search = search_of(self.space, partial(MoveFrontier, bounds=bounds, limit=self.low))
            for _ in search.steps():
                yield None
            game = best_game(search)
            if game is None or len(moves_of(game)) > self.low:
                self.low += 1
            yield game
