"""Every question against the referee, with thresholds so low that small games meet cut beams, cuts and the kernel."""

from math import factorial

import pytest
import whole_game
from referee import Game, children
from search_games import ALL, LARGER, five_rows, puzzle_of, shrink, task, widened

import encoding
from encoding.engines.search.census import take_census
from encoding.engines.search.solver import Search
from encoding.engines.search.space import StateSpace
from encoding.game.answer import Solved
from encoding.invariants import jump_counts
from encoding.model.switches import Switches

ALONE = {"engine": "search", "classes": False, "jobs": 1}  # no invariant spares the search its work
GAMES = [*ALL, widened(LARGER[1]), widened(LARGER[3])]


@pytest.fixture(params=["numpy", "kernel"])
def shrunk(request, monkeypatch):
    shrink(monkeypatch, has_kernel=request.param == "kernel")


def test_solve(shrunk):
    answers = [encoding.solve(puzzle_of(game), **ALONE) for game in GAMES]
    assert [answer.status == "solved" for answer in answers] == [game.count(game.rows) > 0 for game in GAMES]
    proofs = [answer.proof for answer in answers if answer.status == "impossible"]
    assert any(proof.kind == "exhaustion" and proof.pagodas for proof in proofs)


def test_count(shrunk):
    counts = [encoding.count(puzzle_of(game), **ALONE) for game in GAMES]
    assert [each.count for each in counts] == [game.count(game.rows) for game in GAMES]
    assert sum(len(each.answer.pagodas) for each in counts if each.count) > 20


def test_hints(shrunk):
    for game in GAMES:
        puzzle = puzzle_of(game)
        if not puzzle.is_won:
            answers = dict(Search(task()).after_each(puzzle, puzzle.legal_jumps()))
            assert sorted(answers) == sorted(puzzle.legal_jumps())
            assert all(answer.puzzle == puzzle.after([jump]) for jump, answer in answers.items())
            winning = [jump for jump, answer in answers.items() if isinstance(answer, Solved)]
            assert {(puzzle.board.name(a), puzzle.board.name(c)) for a, _, c in winning} == game.winning(), game


def test_most_and_fewest_pegs(shrunk):
    for game in GAMES:
        assert encoding.most(puzzle_of(game), **ALONE).pegs_left == game.most(game.rows), game
        assert encoding.fewest(puzzle_of(game), **ALONE).pegs_left == game.fewest(game.rows), game


def test_census(shrunk):
    for game in ALL[len(LARGER) - 1 :]:
        by_depth = [tally._asdict() for tally in take_census(puzzle_of(game), task()).by_depth]
        assert by_depth == [pytest.approx(tally) for tally in whole_game.by_depth(game)], game


def test_census_with_symmetry(shrunk):
    game = five_rows(0, 0)
    total = take_census(puzzle_of(game), task()).total
    assert (total.reachable, total.games, total.wins) == (3_016, 568_630, 29_760)
    assert total.chance == pytest.approx(float(whole_game.chance(game)))


def test_counts_pass_64_bits(shrunk):
    """Separate strips, each with one line of play: the games are the ways to shuffle those lines together."""
    strips, jumps = 4, 10
    start, goal = ([row, "#" * len(row)] * strips for row in ("oo" + ".o" * (jumps - 1) + ".", "." * 2 * jumps + "o"))
    shuffles = factorial(strips * jumps) // factorial(jumps) ** strips
    assert shuffles > 2**64
    engine = Search(task(switches=Switches(pagodas=False)))
    assert engine.count(encoding.puzzle(start, goal=goal)).value == shuffles
    assert (
        engine.count(encoding.puzzle(start, leave=strips)).value == shuffles * 2**strips
    )  # a last jump goes either way


def test_a_cut_beam_proves_nothing():
    assert Search(task())._by_beam(StateSpace(encoding.puzzle("english", finish="d4"), task()), width=1) is None


def test_symmetry_is_used():
    assert len(StateSpace(encoding.puzzle("english", finish="d4"), task()).boards.symmetries) == 8


def test_the_jump_count_program_refutes_only_the_impossible():
    refuted = 0
    for game in ALL:
        puzzle = puzzle_of(game)
        if jump_counts.refutation(puzzle, lambda: None):
            refuted += 1
            assert game.count(game.rows) == 0, game
        assert not jump_counts.refutation(puzzle.leaving(game.fewest(game.rows)), lambda: None), game
    assert refuted >= 5


@pytest.mark.parametrize("engine", ["auto", "search", "cpsat", "sat"])
def test_more_than_64_holes(engine):
    rows = ["." * 9] * 6 + ["......o..", ".....o.oo", "......oo."]
    game, puzzle = Game(rows, "square"), encoding.puzzle(rows)
    assert encoding.fewest(puzzle, engine=engine).pegs_left == game.fewest(game.rows)
    assert encoding.count(puzzle, engine=engine).count == game.count(game.rows)


def test_the_beam_on_more_than_64_holes():
    answer = encoding.solve(encoding.puzzle("triangle:11", finish="a1"), engine="search")
    assert (answer.status, answer.decided_by) == ("solved", "search")


@pytest.mark.parametrize("vacancy", [(2, 1), (4, 2)])
def test_counts_where_only_the_goal_is_symmetric(shrunk, vacancy):
    """Played from one jump on too, so that the forward side makes the last step."""
    opening = five_rows(*vacancy, ["c5"])
    for rows in (opening.rows, *children(opening.rows, "triangular").values()):
        game = Game(rows, "triangular", ["c5"])
        assert Search(task()).count(puzzle_of(game)).value == opening.count(rows), game
