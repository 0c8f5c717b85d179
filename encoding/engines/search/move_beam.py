"""Short games, from a beam that is layered by moves: a child is any chain of jumps by one peg.

All positions of a layer have cost the same, so the best are those with the least left to do: few moves by the estimate
of pattern_database.py, few full Merson regions (each needs a move of its own), and pegs that lie close together. A beam
by single jumps, with the same ranking and many times the positions, finds games that are one or two moves longer.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...game.board import Board, Hole, Position
from ...game.grid import Grid
from ..compiled import Kernel
from ..compiled.bits import Bits, as_bits, load, low_word, popcount, store
from .bitboards import Array, Game, by_octet
from .cuts import Cuts
from .frontier import Beam, Frontier
from .geometry import coordinates
from .kernel.moves import (
    ChainTables,
    bound_tables,
    can_jump,
    chain_tables,
    costly_regions,
    keep_fewest,
    region_moves,
    type_moves,
)
from .kernel.sharding import Buckets, deal, next_level
from .kernel.tables import Scratch, Step, canonical_child, legal_jumps, step_tables, turn
from .levels import SearchLevel
from .move_bound import MoveBound
from .pattern_database import PatternTables, estimate, pattern_tables
from .space import StateSpace

MOST_CHILDREN = 2048  # of one position. An open board can have millions of long moves, and a beam need not see them all
FINENESS = 1024  # places are rounded to a power of two, so that their sums are exact on every machine
PLACE_BITS = 32
WON, USELESS = 1, 0  # as scores
COST = 16  # of a parent on an open board, beside one in the walk by jumps
SCOUTS = 8  # one parent in so many
Limits = tuple[int, int]  # the moves that are left, and the worst score that is of any use


class Weighting(NamedTuple):
    """What each of these adds to the score of a position, in which a move that is still needed counts 1,000."""

    entry: int  # a move that must come into a window from outside
    peg: int
    region: int  # a Merson region that must still be opened
    spread: int  # the mean square of the pegs' distances from their centre


WEIGHTINGS = (
    Weighting(entry=250, peg=0, region=0, spread=250),
    Weighting(entry=400, peg=0, region=0, spread=100),  # lets pegs lie apart, if a sweep can take them
    Weighting(entry=700, peg=50, region=600, spread=250),  # opens the regions early
)


class Scoring(NamedTuple):
    chains: ChainTables
    bound: MoveBound
    database: PatternTables
    moments: Array  # by octet: the sums of x, y and x * x + y * y over its pegs
    goal: Array  # the holes
    goal_pegs: int
    per: Weighting


def scoring(space: StateSpace, bound: MoveBound, per: Weighting) -> Scoring:
    boards, board = space.boards, space.boards.board
    places = np.transpose(board.points) if isinstance(board, Grid) else coordinates(board)[1:3]
    x, y = np.round(places * FINENESS) / FINENESS
    moments = by_octet(np.column_stack([x, y, x * x + y * y]), join=np.add)
    tables = chain_tables(boards, is_backward=False), bound_tables(bound), pattern_tables(space, per.entry)
    return Scoring(*tables, moments, as_bits(boards.pack([space.goal.holes])), space.goal.pegs, per)


class MoveBeam(Frontier):
    """A tally is a score, and below it the place of a parent. The goal must be a number of pegs, not one to reach."""

    def __init__(self, space: StateSpace, scores: Scoring, limit: int, width: int) -> None:
        super().__init__(space, beam=Beam(width, lambda level: level.tallies[:, 0]))
        self._scores, self._limit, self._width = scores, limit, width

    def game(self) -> Game | None:
        """One of at most so many moves, if the beam finds any."""
        for level in islice(self.walk(), 1, self._limit + 1):
            if (tally := level.tallies.min()) >> PLACE_BITS == WON:
                return self._game_to(int((level.tallies == tally).argmax()))
        return None

    def next_cuts(self) -> None:
        return None

    def expand(self, level: SearchLevel, depth: int, cuts: Cuts | None = None) -> SearchLevel:
        """The children of the best few come first. If they could fill the beam, no worse one need be kept."""
        numbered, worst = SearchLevel(level.positions, np.arange(len(level.positions))[:, None]), 1 << PLACE_BITS
        best = numbered.select(level.tallies[:, 0].argsort(stable=True)[: self._width // SCOUTS + 1])
        for parents in (best, numbered) if len(level.positions) > self._width // 2 else (numbered,):
            tables = step_tables(self.boards), self._scores, (self._limit - depth - 1, worst)
            following = next_level(self.space, parents, _children, tables, keep_fewest, COST)
            if len(following.positions) > self._width:
                worst = int(np.partition(following.tallies[:, 0], self._width)[self._width]) >> PLACE_BITS
        return following

    def _first_tallies(self, origins: int) -> Array:
        return np.zeros((origins, 1), np.int64)

    def _game_to(self, place: int) -> Game:
        """Backwards, since a position only stands for its images."""
        boards, game = self.boards, Game()
        (after,) = boards.unpack(self.levels[-1].positions[place, None])
        for later, level in zip(self.levels[::-1], self.levels[-2::-1]):
            place = later.tallies[place, 0] % (1 << PLACE_BITS)
            images = boards.unpack(boards.images(level.positions[place, None])[:, 0])
            after, move = next((before, move) for before in images for move in _moves(boards.board, before, after))
            game = move + game
        return boards.from_start(self.space.puzzle.start, boards.pack([after]), game)


def _moves(board: Board, before: Position, after: Position, mover: Hole | None = None) -> Iterator[Game]:
    """The chains of jumps by one peg that lead from one position to the other."""
    if before == after:
        yield ()
    elif len(after - before) <= 1:  # only the peg that moves can fill a hole
        for jump in board.jumps if mover is None else board.jumps_from[mover]:
            if jump.source in before and jump.over in before and jump.target not in before:
                yield from ((jump, *rest) for rest in _moves(board, before ^ set(jump), after, jump.target))


def _children(
    positions: Array, tallies: Array, buckets: Buckets, step: Step, scores: Scoring, limits: Limits, room: Scratch
) -> None:
    depth = len(room.jumps) + scores.chains.onward.size  # the first jumps, and every way on from each later one
    lines = np.empty(len(scores.database.patterns), scores.database.patterns.dtype)
    work = room._replace(jumps=np.empty(depth, np.int64)), np.empty(depth, positions.dtype), lines, lines.view("<u2")
    _deal_moves(positions, tallies, buckets, step, scores, limits, *work)


@Kernel
def _deal_moves(
    positions: Array,
    tallies: Array,
    buckets: Buckets,
    step: Step,
    scores: Scoring,
    limits: Limits,
    room: Scratch,
    stack: Array,
    lines: Array,
    patterns: Array,
) -> None:
    """Depth first: the stack holds positions, and the room the jump to make in each."""
    tables, chains = step.tables, scores.chains
    for parent in range(len(positions)):
        height = legal_jumps(tables, load(positions[parent]), room.jumps)
        for index in range(height):
            store(stack[index], load(positions[parent]))
        for _ in range(MOST_CHILDREN):
            if not height:
                break
            height -= 1
            pegs, jump = load(stack[height]), room.jumps[height]
            child, tail = pegs ^ load(tables.flips[jump, 0]), chains.tails[jump]
            for way in range(chains.onward.shape[1]):
                store(stack[height], child)
                room.jumps[height] = chains.onward[tail, way]
                height += can_jump(tables, chains, child, tail, way)
            score = _score(scores, child, limits, lines, patterns)
            if score != USELESS:
                turn(tables, pegs, room)
                shard, place = deal(buckets, canonical_child(tables, room.images, jump))
                buckets.tallies[shard, place, 0] = score << PLACE_BITS | tallies[parent, 0]


def _score(scores: Scoring, pegs: Bits, limits: Limits, lines: Array, patterns: Array) -> int:
    (spare, worst), count, per = limits, popcount(pegs), scores.per
    if count <= scores.goal_pegs:
        return USELESS if count < scores.goal_pegs or pegs & ~load(scores.goal[0]) else WON
    score = WON + 1 + estimate(scores.database, pegs, lines, patterns) + per.peg * count
    score += int(per.spread * _spread(scores.moments, pegs))
    if score > worst:
        return USELESS
    regions = costly_regions(scores.bound, pegs)
    needed = region_moves(scores.bound, regions)
    score, is_late = score + per.region * needed, max(1, needed, type_moves(scores.bound, pegs, regions, -1)) > spare
    return USELESS if is_late or score > worst else score


def _spread(moments: Array, pegs: Bits) -> float:
    count, x, y, square = popcount(pegs), 0.0, 0.0, 0.0
    for octet in range(len(moments)):
        row = moments[octet, low_word(pegs) & 255]
        x, y, square = x + row[0], y + row[1], square + row[2]
        pegs >>= 8
    return (square - (x * x + y * y) / count) / count
