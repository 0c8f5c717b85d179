"""Games for the tests of search: small enough for the referee, and large enough for symmetry, cuts and bounds."""

from referee import GAMES, GOAL_GAMES, Game

import encoding
from encoding.engines import tuning
from encoding.engines.search import bitboards, counting, cuts, levels, solutions, stranding, twins
from encoding.engines.task import Settings


def five_rows(row, column, finishes=None, **goal):
    rows = ["o####", "oo###", "ooo##", "oooo#", "ooooo"]
    rows[row] = rows[row][:column] + "." + rows[row][column + 1 :]
    return Game(rows, "triangular", finishes, **goal)


LARGER = [
    five_rows(0, 0),
    five_rows(0, 0, ["a1"]),  # its own reverse
    five_rows(2, 1, ["b3"]),  # impossible, though the position class allows it
    five_rows(2, 0, ["c5", "e5"]),
    five_rows(0, 0, leave=3),
    Game(["o.oo", "oooo", "oooo", "oooo"], "square"),
    Game(["##o##", "#ooo#", "oo.oo", "#ooo#", "##o##"], "diagonal", ["c3"]),  # eight symmetries
    Game([".ooo", "oooo", "oooo"], "square", goal=("....", ".oo.", "o..o")),
    Game([".....", ".....", "ooooo", ".ooo."], "square", reach=["c1"]),
]
ALL = LARGER + GAMES[::2] + GOAL_GAMES[::2]


def widened(game):
    """The same game after 55 holes that no peg can get to, so that its positions straddle two machine words."""
    blank = ("." * 11,) * 5 + ("#" * 11,)
    finishes = game.finishes and [f"{hole[0]}{int(hole[1:]) + len(blank)}" for hole in game.finishes]
    return Game([row.ljust(11, "#") for row in blank + game.rows], game.lattice, finishes, leave=game.leave)


def puzzle_of(game):
    return encoding.puzzle(game.rows, **game.options)


def task(**settings):
    return Settings("search", **settings).start()


def shrink(monkeypatch, has_kernel):
    """Make small games take the ways of large ones."""
    monkeypatch.setattr(tuning, "NARROWEST", 1)
    monkeypatch.setattr(tuning, "STUCK_AT", 2)
    monkeypatch.setattr(bitboards, "BLOCK", 4_000)
    monkeypatch.setattr(counting, "HUGE", 10)
    monkeypatch.setattr(counting, "PIECE", 30)
    monkeypatch.setattr(cuts, "FEWEST_POSITIONS", 10)
    monkeypatch.setattr(cuts, "POSITIONS_PER_PROGRAM", 10)
    monkeypatch.setattr(cuts, "SAMPLE", 20)
    monkeypatch.setattr(stranding, "SMALL", 2)
    monkeypatch.setattr(stranding, "WIDTHS", (1,))
    monkeypatch.setattr(solutions, "LISTED_LEVEL", 3)
    monkeypatch.setattr(twins, "LEAST_SAVING", 1.1)
    if has_kernel:
        from encoding.engines.search.kernel import sharding

        monkeypatch.setattr(levels, "LARGE", 4)
        monkeypatch.setattr(sharding, "CHUNK", 100)
        monkeypatch.setattr(sharding, "FEW_PARENTS", 4)
        monkeypatch.setattr(sharding, "CHILDREN_PER_PARENT", 1)
