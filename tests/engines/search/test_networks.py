"""Boards that are no grid, against the referee. Small ones are made to meet cut beams, cuts and the kernels too."""

import subprocess
import sys
from itertools import combinations

import pytest
from conftest import ROOT
from line_games import LINE_GAMES
from line_referee import on_edges
from search_games import shrink, task

import encoding
from encoding.engines.search import orbits
from encoding.engines.search.census import take_census
from encoding.engines.search.solver import Search
from encoding.files.puzzles import puzzle_from_record
from encoding.game import symmetry

ALONE = {"engine": "search", "classes": False, "jobs": 1}
SIX = "abcdef"
SYMMETRIC = [
    on_edges(SIX, list(combinations(SIX, 2)), finish=("a",)),  # more symmetries than search uses, and its own reverse
    on_edges(SIX, [(a, b) for a in "abc" for b in "def"], finish=("b",)),
    on_edges(SIX, list(zip(SIX, SIX[1:] + "a")), finish=("c",)),
    on_edges(SIX, []),
]


@pytest.mark.parametrize("has_kernel", [False, True])
def test_every_question(monkeypatch, has_kernel):
    shrink(monkeypatch, has_kernel)
    for game in LINE_GAMES[has_kernel::3] + SYMMETRIC[has_kernel::2]:
        puzzle = puzzle_from_record(game.record)
        assert encoding.count(puzzle, **ALONE).count == game.count(), game
        assert encoding.fewest(puzzle, **ALONE).pegs_left == game.fewest(), game
        assert encoding.most(puzzle, **ALONE).pegs_left == game.most(), game
        by_depth = [tally._asdict() for tally in take_census(puzzle, task()).by_depth]
        assert by_depth == [pytest.approx(tally) for tally in game.by_depth()], game
        if game.count() and not puzzle.is_won:
            assert len(encoding.shortest(puzzle, **ALONE).moves) == game.fewest_moves(), game
            answers = Search(task()).after_each(puzzle, puzzle.legal_jumps())
            winning = {tuple(map(puzzle.board.name, jump)) for jump, each in answers if each.status == "solved"}
            assert winning == game.winning(), game


@pytest.mark.parametrize("engine", ["auto", "cpsat", "sat"])
def test_the_other_engines(engine):
    options = ALONE | {"engine": engine}
    for game in LINE_GAMES[len(engine) % 3 :: 3]:
        puzzle = puzzle_from_record(game.record)
        assert encoding.count(puzzle, **options).count == game.count(), game
        assert encoding.fewest(puzzle, **options).pegs_left == game.fewest(), game
        assert encoding.most(puzzle, **options).pegs_left == game.most(), game
        if game.count() and not puzzle.is_won:
            assert len(encoding.shortest(puzzle, **options).moves) == game.fewest_moves(), game


def test_a_group_too_large_to_use_whole_changes_no_count():
    puzzle = encoding.puzzle("complete:8", finish="v0")
    assert symmetry.all_symmetries(puzzle.board, puzzle.start) is None
    assert Search(task()).count(puzzle).value == take_census(puzzle, task()).wins > 0


def test_search_needs_no_layout():
    code = """
import sys, encoding as pegsat
from encoding.engines.search import levels
levels.LARGE = 4
for question in pegsat.solve, pegsat.count, pegsat.shortest, pegsat.hint, pegsat.stats, pegsat.most, pegsat.fewest:
    question(pegsat.puzzle("petersen"))
print("networkx" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "False\n"


@pytest.mark.parametrize("is_listed", [True, False])
def test_positions_up_to_symmetry(monkeypatch, is_listed):
    """A group is used whole if it can be listed, and else by its generators."""
    if not is_listed:
        monkeypatch.setattr(orbits, "all_symmetries", lambda *_: None)
    star = on_edges(SIX, [*(("b", leaf) for leaf in "acde"), ("e", "f"), ("c", "d")], pegs="bcdef")
    for game in [star, *SYMMETRIC[1:], *(each for each in LINE_GAMES[:8] if len(each.holes) == 6)]:
        figures = encoding.stats(puzzle_from_record(game.record), up_to_symmetry=True)
        expected = game.by_depth(game.symmetries())
        assert [tally._asdict() for tally in figures.by_depth] == list(map(pytest.approx, expected)), game


def test_a_complete_graph_has_two_kinds_of_position_of_each_size():
    """Its vacancy is either filled or not."""
    figures = encoding.stats(encoding.puzzle("complete:10"), up_to_symmetry=True)
    assert [tally.reachable for tally in figures.by_depth] == [1, 1, *7 * [2]]
    assert encoding.to_json(figures)["up_to_symmetry"] is True
