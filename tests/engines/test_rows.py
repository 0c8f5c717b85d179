"""The fewest pegs in one row, against the referee."""

import random
from itertools import product

from referee import Game

import encoding
from encoding.engines import rows
from encoding.engines.task import Settings


def pegs_left(puzzle):
    assert rows.applies(puzzle)
    return rows.fewest(puzzle, Settings().start().budget)[0].pegs_left


def test_every_short_row_and_some_longer_ones():
    chance = random.Random(0)
    longer = ["".join(chance.choices("ooo..", k=15)) for _ in range(60)]
    for row in [*map("".join, product("o.", repeat=8)), *longer]:
        if "o" in row:
            assert pegs_left(encoding.puzzle([row], leave=1)) == Game([row], "square").fewest((row,)), row


def test_the_forms_are_closed_under_undoing_a_jump():
    """Up to 16 pegs. A form that was missing would make a wrong figure pass for the fewest."""
    level = {"o"}
    for _ in range(15):
        padded = [f"..{stretch}.." for stretch in level]
        level = {
            (row[:low] + before + row[low + 3 :]).strip(".")
            for row in padded
            for low in range(len(row))
            for now, before in (("..o", "oo."), ("o..", ".oo"))
            if row.startswith(now, low)
        }
        assert level and all(rows.ENDS_AS_ONE.fullmatch(stretch) for stretch in level)


def test_rows_are_told_by_their_jumps():
    assert pegs_left(encoding.puzzle(["oo.o#o.oo", "#########", "oo.o#o#o#"])) == 5
    assert pegs_left(encoding.puzzle(list("oo.o"))) == 1
    assert [pegs_left(encoding.puzzle(f"path:{length}", vacancy="v1")) for length in (1200, 1201)] == [1, 2]
    others = "cycle:6", "bipartite:1x3", "complete:3", ["oo.", "o##", "o##"], "square:3"
    assert not any(rows.applies(encoding.puzzle(board)) for board in others)
    assert not rows.applies(encoding.puzzle("path:6", last_move=2))


def test_solve_uses_the_theorem_on_a_long_row():
    answer = encoding.solve(encoding.puzzle("oo." * 25 + "o.o" * 25, leave=32))
    assert (answer.status, answer.decided_by) == ("impossible", "row")
    assert encoding.check(encoding.to_json(answer)).status == "valid"
