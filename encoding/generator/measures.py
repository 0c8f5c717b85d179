"""A level's figures, from the one search."""

from dataclasses import replace
from itertools import islice

from ..engines.search.bidirectional import search_of
from ..engines.search.bitboards import WORD
from ..engines.search.frontier import Frontier
from ..engines.search.move_frontier import MoveFrontier, best_game
from ..engines.search.solution_graph import SolutionGraph
from ..engines.search.space import StateSpace
from ..engines.task import Task
from ..game.answer import Solved
from ..game.board import Jump
from ..game.network import Network
from ..game.puzzle import Puzzle


def solution_graph(levels: list[Puzzle], task: Task) -> tuple[SolutionGraph, int]:
    """Also the number of positions in the whole game. A level is so small that one way through is the quickest."""
    level, starts = (levels[0], [each.start for each in levels]) if levels[1:] else (on_fewer_holes(levels[0]), None)
    space = StateSpace(level, task, keeping=(), starts=starts, has_cuts=False)
    reachable = [each.positions for each in islice(Frontier(space).walk(), level.length + 1)]
    return SolutionGraph(space, reachable), sum(map(len, reachable))


def distinct(level: Puzzle, task: Task) -> int:
    return solution_graph([level], task)[0].distinct()


def par(level: Puzzle, task: Task) -> int:
    level = on_fewer_holes(level)
    (search := search_of(StateSpace(level, task, keeping=(), has_cuts=False), MoveFrontier)).run()
    return len(Solved(level, best_game(search) or (), "search").moves)  # which replays it


def on_fewer_holes(level: Puzzle) -> Puzzle:
    """A few pegs on a large board visit only a part of it, and the figures on that part are the same.

    A jump uses up all the pegs that went into its two. So the cost of filling a hole, in pegs of the start, is at
    least the sum of the costs for some jump into it, and a jump that costs more pegs than there are is never made.
    """
    if len(level.board.holes) <= WORD:
        return level
    cost, possible = dict.fromkeys(level.start, 1), list[Jump]()
    for price in range(2, len(level.start) + 1):
        jumps = (jump for source in cost for jump in level.board.jumps_from[source])
        possible += [jump for jump in jumps if cost[jump.source] + cost.get(jump.over, price) == price]
        cost = {jump.target: price for jump in possible} | cost
    number = {hole: index for index, hole in enumerate(sorted(cost))}
    part = Network.of_lines(map(str, number), ((number[a], number[b], number[c]) for a, b, c in possible))
    start, ends = (frozenset(map(number.__getitem__, each & cost.keys())) for each in (level.start, level.goal.holes))
    return Puzzle(part, start, replace(level.goal, holes=ends))
