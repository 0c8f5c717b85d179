"""Fool's solitaire: the soonest dead end.

Breadth-first search finds it while the levels are small. But where many pegs are left, dead ends are rare, and far
fewer than the positions on the way to them. So they are listed for each peg count in turn, and sought from both ends.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import partial
from itertools import islice

import numpy as np

from ...game.answer import Solved
from ...game.board import Hole
from ...game.network import Network
from ...game.puzzle import Puzzle
from ...invariants import classes
from .. import tuning
from ..engine import SEARCH, Fact
from ..task import Task
from .bidirectional import BidirectionalSearch, beam_search
from .bitboards import WORD, Array, Bitboards, Game, bitboards, words_of, xor
from .frontier import Beam, Frontier
from .rankings import immobility, promise
from .space import StateSpace, aimless

WIDTHS = (1, 300)
SMALL = 5_000  # positions in a level, below which no dead ends are listed
MOST_PARTIAL = 30  # times the level: with more partial dead ends than this, listing them does not pay


def dead_ends_sooner(puzzle: Puzzle, task: Task) -> Iterator[Solved | Fact[int]]:
    """Ever shorter games that end with no legal jump, and upper bounds on the pegs that such a game leaves."""
    space = partial(StateSpace, aimless(puzzle), task, has_cuts=False, has_twins=True)
    plain, record = space(keeping=()), len(puzzle.start)
    for width in WIDTHS:
        beam = Frontier(plain, beam=Beam(width, immobility(plain)))
        games = (_dead_end(beam) for _ in islice(beam.walk(), record))
        if (game := next((game for game in games if game is not None), None)) is not None:
            record = len(game)
            yield Solved.ending(puzzle, game, SEARCH)
    forward = Frontier(space())
    for jumps in range(record):
        task.budget.report("every dead end", jumps, record)
        if (game := _dead_end_after(jumps, forward)) is not None:
            yield Solved.ending(puzzle, game, SEARCH)
            break
        yield Fact(len(puzzle.start) - jumps - 1, SEARCH)


def _dead_end(frontier: Frontier) -> Game | None:
    """A game to a dead end in the last level."""
    positions, boards = frontier.levels[-1].positions, frontier.boards
    dead = positions[frontier.space.measure(boards.mobility, positions) == 0]
    dead = dead[boards.obey(dead)][:1]
    return frontier.game_to(dead, frontier.depth) if len(dead) else None


def _dead_end_after(jumps: int, forward: Frontier) -> Game | None:
    """The forward frontier is shared by all numbers of jumps, and advances only as far as it must."""
    space = forward.space
    while forward.depth < jumps:
        may_list, pegs = len(forward) >= SMALL and not space.ruled, len(space.puzzle.start) - jumps
        if may_list and (ends := _dead_ends(space, pegs, MOST_PARTIAL * len(forward))) is not None:
            return _game_to_any(ends, jumps, forward)
        forward.advance()
    return _dead_end(forward)


def _game_to_any(ends: Array, jumps: int, forward: Frontier) -> Game | None:
    """Exhaustive search, in turn with beams that play backwards from the dead ends."""
    space = copy(forward.space)
    space.ends, space.length = ends, jumps

    def launch(_: StateSpace, is_backward: bool) -> Frontier:
        return Frontier(space, is_backward) if is_backward else forward

    exhaustive, widths = BidirectionalSearch(space, launch), tuning.widths(tuning.STUCK_AT)
    while not exhaustive.run(tuning.EXHAUSTION_LEAD * (width := next(widths))):
        if game := beam_search(space, Beam(width, promise(space, True)), True, launch).solution():
            return game
    return exhaustive.solution()


def _dead_ends(space: StateSpace, pegs: int, most: int) -> Array | None:
    """The positions of the start's class with so many pegs and no legal jump, or None if they are too many to list.

    Holes are filled or left empty in reading order. A partial position is dropped once a line within it can be jumped.
    """
    board, apart = space.boards.board, _kept_apart(space.puzzle)
    boards, room = bitboards(board), _room(apart)
    partial = boards.pack([()])
    for hole in board.holes:
        space.budget.check(reserve=8 * partial.nbytes)
        may_fill = _pegs_on(boards, partial, apart[hole]) == 0
        if space.twins and (earlier := [twin for twin in space.twins.twins[hole] if twin < hole]):
            may_fill &= _has(partial, earlier[-1])
        partial = np.concatenate([partial, xor(partial[may_fill], boards.pack([[hole]]))])
        placed = _pegs_on(boards, partial, board.holes)
        is_possible = (placed <= pegs) & (placed + room[hole + 1] >= pegs)
        for first, middle, last in board.lines if not apart[hole] else ():
            if max(middle, last) == hole:
                is_possible &= ~(_has(partial, middle) & (_has(partial, first) != _has(partial, last)))
        if not 0 < len(partial := partial[is_possible]) <= most:
            return None if len(partial) else partial
    for colouring in classes.colourings(board) if space.task.switches.classes is not False and not space.twins else ():
        partial = partial[_pegs_on(boards, partial, colouring) % 2 == len(colouring & space.puzzle.start) % 2]
    return partial


def _kept_apart(puzzle: Puzzle) -> list[set[Hole]]:
    """For each hole, those with which it cannot share a dead end.

    On a graph, two neighbours can jump towards any empty hole that they are connected to. So a dead end is an
    independent set.
    """
    board = puzzle.board
    steps = board.steps_from(frozenset(board.holes) - puzzle.start)
    is_graph = isinstance(board, Network) and bool(board.edges)
    return [board.neighbours[hole] if is_graph and steps[hole] < len(steps) else set() for hole in board.holes]


def _room(apart: list[set[Hole]]) -> list[int]:
    """The most pegs that the holes from each on can hold: one in each clique of a greedy cover."""
    clique_of, room = dict[Hole, set[Hole]](), [0]
    for hole in reversed(range(len(apart))):
        around = (clique_of[other] for other in sorted(apart[hole], reverse=True) if other > hole)
        clique_of[hole] = clique = next((clique for clique in around if clique <= apart[hole]), set())
        room.append(room[-1] + (not clique))
        clique.add(hole)
    return room[::-1]


def _pegs_on(boards: Bitboards, positions: Array, holes: Iterable[Hole]) -> Array:
    return np.asarray(np.bitwise_count(words_of(positions) & words_of(boards.pack([holes]))).sum(axis=1, dtype=int))


def _has(positions: Array, hole: int) -> Array:
    return np.asarray(words_of(positions)[:, hole // WORD] >> np.uint64(hole % WORD) & np.uint64(1) == 1)
