"""A whole game by beam search, in work that grows with the number of pegs and no faster.

A jump changes the score only nearby, so on a large board the beam need not see it all. It gets a window about the most
urgent jump, and looks ahead there. The first half of its best line is played, and the window moves on. A peg that this
leaves behind is repaired at once, while few jumps depend on those that stranded it.
"""

import numpy as np

from ...game.goal import Goal
from ..budget import Budget
from ..search.bitboards import Array
from .beam import Beam
from .ranking import Ranking
from .tables import Tables, Window
from .undoing import without_jumps_near

WINDOW_PEGS = 300
LOOKAHEAD = 100  # jumps
JUMPS_PER_RETRY = 100  # on average: where pegs are stranded more often than this, the board leaves no choice
MOST_DOUBLINGS = 4  # of the width, after retries in a row


def played_out(tables: Tables, start: Array, goal: Goal, ranking: Ranking, width: int, budget: Budget) -> list[int]:
    """Indices into the board's jump table, until the goal is met, or its number of pegs is left, or no jump is."""
    wanted, gains = tables.mask(goal.holes), tables.gains(ranking.weights)

    def best_line(window: Window, jumps: int, width: int) -> list[int]:
        """At the end of the game, to the best of those positions with the most pegs where the goal wants them."""
        beam, has_arrived = Beam(tables, window, pegs, ranking, width), False
        while len(beam.choices) < jumps and not has_arrived and beam.advance(budget):
            has_arrived = goal.ends_on_arrival and bool(beam.pegs_on(wanted).any())
        return beam.game(int(beam.pegs_on(wanted).argmax()) if has_arrived or window is tables.whole else 0)

    game, length = list[int](), int(start.sum()) - goal.pegs
    pegs, excused = start, _stranded(tables, start ^ ranking.pattern)
    retries, doublings = 0 if goal.ends_on_arrival else length // JUMPS_PER_RETRY, 0
    while not (goal.ends_on_arrival and pegs[wanted].any()) and len(legal := tables.legal(pegs)):
        if length - len(game) <= WINDOW_PEGS:
            return game + best_line(tables.whole, length - len(game), width)
        budget.report("jumps played", len(game), length)
        urgent = tables.jumps[legal[gains[legal].argmax()], 1]
        line = best_line(_window_about(tables, urgent, pegs ^ ranking.pattern), LOOKAHEAD, width << doublings)
        if len(line) == LOOKAHEAD:
            del line[LOOKAHEAD // 2 :]
        game, pegs = game + line, tables.after(pegs, line)
        stranded = _stranded(tables, pegs ^ ranking.pattern) & ~excused
        if stranded.any() and retries and doublings < MOST_DOUBLINGS:
            retries, doublings = retries - 1, doublings + 1
            recent = slice(-LOOKAHEAD * 3**doublings, None)  # nearly all the game depends on its first jumps
            game[recent] = without_jumps_near(tables, game[recent], stranded, 1 + doublings)
            pegs = tables.after(start, game)
        else:
            excused, doublings = excused | stranded, max(0, doublings - 1)
    return game


def _window_about(tables: Tables, hole: int, misplaced: Array) -> Window:
    """A disc of holes with enough in it to clear, so that the beam is never driven to eat it bare."""
    distances = np.append(tables.beeline_from(tables.points[hole]), np.inf)
    return tables.window(distances <= np.partition(distances[misplaced], WINDOW_PEGS)[WINDOW_PEGS] + 2)


def _stranded(tables: Tables, misplaced: Array) -> Array:
    """The pegs that have no neighbour, and none within two steps that has one."""
    return np.asarray(misplaced & ~tables.around(misplaced & misplaced[tables.neighbours].any(axis=1), 2))
