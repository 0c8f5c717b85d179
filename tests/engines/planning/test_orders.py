"""Counts, then order: the vectors and their orders, held against the referee."""

from collections import Counter
from itertools import islice

import pytest
from line_games import LINE_GAMES
from line_referee import on_grid
from referee import GAMES, GOAL_GAMES, Game

import encoding
from encoding.engines.budget import LimitReached, Solve
from encoding.engines.planning import tuning
from encoding.engines.planning.cpsat.orders import Vectors, playable
from encoding.engines.planning.cpsat.solver import CpSatSolver
from encoding.engines.task import Settings
from encoding.files.puzzles import puzzle_from_record
from encoding.model.order import Nogoods
from encoding.model.switches import Switches
from encoding.proofs.errors import CheckBudget
from encoding.proofs.search.orders import has_order
from encoding.questions.solve import solve

SYMMETRIC = [
    Game((".ooo", "oooo", "ooo."), "square", leave=4),
    Game(("o", "..", "ooo", "oooo"), "triangular", leave=2),
    Game((".o.", "ooo", ".o."), "diagonal", leave=3),
    Game(("..o..", ".ooo.", "..o..", "..o.."), "square", leave=2),
]
SMALL = [*map(on_grid, GAMES[::4] + GOAL_GAMES[::4] + SYMMETRIC), *LINE_GAMES[::2]]
SMALL = [game for game in SMALL if not game.reach and puzzle_from_record(game.record).length >= 0]
LOST = {"board": "english", "finish": "d4", "after": "f4-d4 e6-e4 e3-e5 c3-e3 e2-e4 e5-e3 c5-e5"}


def named(puzzle, vector):
    return frozenset(
        (tuple(map(puzzle.board.name, jump)), uses) for jump, uses in zip(puzzle.board.jumps, vector) if uses
    )


def has_order_by_checker(puzzle, vector):
    jumps = [jump for jump, uses in zip(puzzle.board.jumps, vector) for _ in range(uses)]
    return has_order(puzzle.start, jumps, CheckBudget(None, 100))


def test_the_vectors_with_an_order_are_the_referees():
    seen = Counter()
    for game in SMALL:
        puzzle, solver = puzzle_from_record(game.record), CpSatSolver(Settings(threads=2).start())
        vectors, wanted = Vectors(puzzle, solver), game.vectors()
        leaders = list(vectors.listed())
        every = [image for vector in leaders for image in vectors.mirrors.images(vector)]
        assert len(every) == len(set(every))
        assert {named(puzzle, each) for each in every} >= wanted, game
        games = dict(playable(puzzle, solver, leaders[:12], Solve("orders", Switches())))
        for vector in leaders[:12]:
            assert (vector in games) == (named(puzzle, vector) in wanted), game
            seen[vector in games] += 1
        assert all(game.is_solution([map(puzzle.board.name, jump) for jump in each.jumps]) for each in games.values())
        seen["mirrored"] += len(every) > len(leaders)
    assert min(seen[True], seen[False], seen["mirrored"]) >= 3


@pytest.mark.parametrize("engine", ["cpsat", "sat"])
def test_orders_alone_decide(engine):
    for game in SMALL[::2]:
        answer = encoding.solve(puzzle_from_record(game.record), engine=engine, orders=True, classes=False)
        assert answer.status == ("solved" if game.solutions else "impossible"), game
        assert encoding.check(encoding.to_json(answer)).status == "valid"


def test_the_fewest_moves():
    for game in (game for game in SMALL if 1 < len(game.vectors()) < 20):
        puzzle = puzzle_from_record(game.record)
        assert len(encoding.shortest(puzzle, engine="cpsat", orders=True).moves) == game.fewest_moves(), game
    assert len(encoding.shortest(encoding.puzzle("triangle:5", finish="a1"), engine="cpsat", orders=True).moves) == 10


@pytest.mark.parametrize("engine", ["cpsat", "auto"])
def test_distinct_solutions(engine, monkeypatch):
    monkeypatch.setattr("encoding.engines.tuning.FEW_SOLUTIONS_LENGTH", 0)
    monkeypatch.setattr("encoding.engines.tuning.NARROW_GAME", 0)
    game = on_grid(SYMMETRIC[1])
    counted = encoding.count(puzzle_from_record(game.record), distinct=True, engine=engine)
    assert counted.distinct == len(game.vectors()) > 0
    assert "cpsat" in counted.answer.decided_by


@pytest.mark.parametrize("engine", ["cpsat", "sat"])
def test_a_lost_position_that_the_counts_allow(engine):
    task = Settings(engine, switches=Switches(orders=True)).start()
    answer = solve(puzzle_from_record(LOST), task)
    assert (answer.status, answer.decided_by) == ("impossible", engine)
    assert "orders" in task.budget.solves[-1].model
    assert encoding.check(encoding.to_json(answer)).status == "valid"


@pytest.mark.parametrize("engine", ["cpsat", "sat"])
def test_a_listing_that_is_cut_short_never_says_impossible(engine, monkeypatch):
    def three_turns(reserve=0):
        if len(task.budget.solves) > 3:
            raise LimitReached("enough")

    for name, value in {"LISTING_WORK": 1e-4, "LISTING_GROWTH": 1, "ORDER_CONFLICTS": 1, "ORDER_OVERHEAD": 1}.items():
        monkeypatch.setattr(tuning, name, value)
    task = Settings(engine, switches=Switches(orders=True)).start()
    monkeypatch.setattr(task.budget, "check", three_turns)
    puzzle = encoding.puzzle("english", after="d6-d4 b5-d5 c3-c5 d5-b5 a4-c4 c7-c5 b5-d5 d4-b4")
    assert solve(puzzle, task).status == "unknown"


@pytest.mark.parametrize("engine", ["cpsat", "sat"])
@pytest.mark.parametrize("question", ["solve", "count", "shortest", "fewest"])
def test_orders_refuse_rules(pegsat, question, engine):
    run = pegsat(question, "triangle:5", "--survivor", "a5", "--orders", "--engine", engine)
    assert (run.code, "--orders" in run.err) == (2, True)


def test_only_vectors_without_an_order_are_dropped_at_once(monkeypatch):
    puzzle, solver = encoding.puzzle("triangle:5", vacancy="a2"), CpSatSolver(Settings().start())
    hopeful = set(Vectors(puzzle, solver).listed())
    monkeypatch.setattr("encoding.engines.planning.cpsat.orders.is_hopeful", lambda *_: True)
    dropped = set(Vectors(puzzle, solver).listed()) - hopeful
    assert dropped
    assert not any(has_order_by_checker(puzzle, vector) for vector in dropped)


@pytest.mark.parametrize("engine", ["cpsat", "sat"])
@pytest.mark.parametrize("holes", [5, 7])
def test_a_start_with_no_jump_has_no_vector(holes, engine):
    full = encoding.puzzle(f"complete:{holes}", pegs=[f"v{hole}" for hole in range(holes)])
    assert encoding.solve(full, engine=engine, orders=True).status == "impossible"


def test_a_refuted_vector_spares_others_their_model_but_none_that_has_an_order(monkeypatch):
    def with_orders():
        return {vector for vector, _ in playable(puzzle, solver, vectors, Solve("", Switches()))}

    def noted(self, vector):
        verdicts.append(rule_out(self, vector))
        return verdicts[-1]

    puzzle, solver = encoding.puzzle("english", finish="d4"), CpSatSolver(Settings().start())
    vectors, rule_out, verdicts = list(islice(Vectors(puzzle, solver).listed(), 200)), Nogoods.rule_out, []
    monkeypatch.setattr(Nogoods, "rule_out", noted)
    found = with_orders()
    monkeypatch.setattr(Nogoods, "rule_out", lambda *_: False)
    assert any(verdicts)
    assert found == with_orders() != set()
