import doctest
import subprocess
import sys

import pytest
from conftest import ROOT
from referee import DIRECTIONS, GAMES, GOAL_GAMES, Game, children, holding, play
from shaped import grown, ring, scattered

import encoding
from encoding import check, to_json
from encoding.engines import tuning
from encoding.invariants.groups import Effort


@pytest.fixture
def as_if_large(monkeypatch):
    """Small boards go the way of large ones, and have a rest besides their groups."""
    efforts = (Effort(3, 30), Effort(5, 100))
    monkeypatch.setattr(tuning, "LARGE_BOARD", 0)
    monkeypatch.setattr(tuning, "FEW_PEGS", 0)
    monkeypatch.setattr(tuning, "KERNEL_LOAD", -1)
    monkeypatch.setattr(tuning, "LEAST_PERIMETER_WORK", 1)
    monkeypatch.setattr(tuning, "LOCAL_EFFORTS", efforts)


def test_solve_against_the_referee(as_if_large):
    methods = set()
    for game in GAMES + GOAL_GAMES:
        record = to_json(encoding.solve(encoding.puzzle(game.rows, **game.options)))
        assert record["status"] == ("solved" if game.count(game.rows) else "impossible"), game
        assert check(record).status == "valid", game
        methods.add(record["decided_by"])
    assert methods >= {"perimeter", "local", "pagoda"}


def test_fewest_against_the_referee(as_if_large):
    reasons = set()
    for game in GAMES + [Game(scattered(4, 11, 10, seed), lattice) for lattice in DIRECTIONS for seed in range(12)]:
        record = to_json(encoding.fewest(encoding.puzzle(game.rows, lattice=game.lattice)))
        assert record["pegs_left"] == game.fewest(game.rows), game
        assert len(holding(play(game.rows, game.lattice, record["jumps"]), "o")) == record["pegs_left"]
        assert check(record).status == "valid", game
        reasons.add(record.get("ruled_out", {}).get("decided_by"))
    assert reasons >= {"local", "local+search", "position-class", "search"}


def test_hints_against_the_referee(as_if_large):
    for game in GAMES[::2]:
        record = to_json(encoding.hint(encoding.puzzle(game.rows, **game.options)))
        assert set(map(tuple, record["winning"])) == game.winning(), game
        assert set(map(tuple, record["losing"])) == set(children(game.rows, game.lattice)) - game.winning(), game
        assert check(record).status == "valid", game


def test_a_ring_is_solved_by_the_perimeter_beam():
    answer = encoding.solve(encoding.puzzle(ring(11, 4, (1, 6))))
    assert (answer.status, answer.decided_by) == ("solved", "perimeter")


def test_splicing_gives_way(monkeypatch):
    monkeypatch.setattr(tuning, "SPLICING_WORK", 0)
    monkeypatch.setattr(tuning, "SPLICING_WORK_PER_HOLE", 0)
    assert encoding.solve(encoding.puzzle("square:18")).decided_by == "perimeter"


def test_a_scattered_board_is_refuted_in_words_and_saved(pegsat, tmp_path):
    (board := tmp_path / "board.txt").write_text("\n".join(scattered(40, 40, 110, 0)))
    assert "meet" in pegsat("solve", board).out
    for question in ("solve", "fewest"):
        run = pegsat(question, board, "--json")
        assert run.json.get("ruled_out", run.json)["proof"]["kind"] == "local"
        assert pegsat("check", "-", stdin=run.out).code == 0
        assert pegsat("draw", "-", "-o", tmp_path / f"{question}.svg", stdin=run.out).code == 0


def test_fewest_has_a_game_and_a_bound_when_it_is_stopped(monkeypatch):
    def stopped(puzzle, task):
        task.cancel()
        task.budget.check()

    monkeypatch.setattr("encoding.engines.perimeter.games", stopped)
    answer = encoding.fewest(encoding.puzzle([*grown(16, 120, "square", 0), *["." * 16] * 9, "o" + "." * 15]))
    assert answer.status == "unknown"
    assert 2 == answer.bounds[0] < answer.bounds[1] == answer.best.pegs_left < 50
    assert "no game leaves fewer pegs than 2" in check(to_json(answer)).reason


@pytest.mark.parametrize("engine", ["auto", "search", "sat"])
def test_the_puzzle_that_fewest_returns_can_be_asked_about(engine):
    for game in [game for game in GAMES if 1 < game.fewest(game.rows) < len(holding(game.rows, "o"))][:4]:
        puzzle = encoding.fewest(encoding.puzzle(game.rows, lattice=game.lattice)).puzzle
        several = Game(game.rows, game.lattice, leave=game.fewest(game.rows))
        assert encoding.count(puzzle, engine=engine).count == several.count(game.rows) > 0
        assert len(encoding.shortest(puzzle, engine=engine).moves) == several.moves(game.rows)


def test_easy_questions_do_not_load_numba():
    program = (
        "import sys, encoding as e\n"
        "for board in ('english', 'french', 'hexagon:5', 'triangle:13'):\n"
        "    e.solve(e.puzzle(board)), e.fewest(e.puzzle(board))\n"
        "sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


def test_the_manual_page_runs():
    outcome = doctest.testfile(str(ROOT / "docs/inside/shapes.md"), module_relative=False)
    assert (outcome.failed, outcome.attempted > 5) == (0, True)
