import random
from itertools import repeat

import numpy as np
import pytest
from referee import DIRECTIONS, GAMES, GOAL_GAMES, Game, name, play
from shaped import grown, played, ring

import encoding
from encoding.engines import perimeter
from encoding.engines.budget import Budget, Limits
from encoding.engines.engine import decided
from encoding.engines.perimeter import playout, ranking, repair
from encoding.engines.perimeter.beam import Beam
from encoding.engines.perimeter.tables import Tables
from encoding.engines.task import Settings
from encoding.invariants import classes

WORK = 2_000_000
MIDDLE = [name(row, column) for row in (6, 7, 8) for column in (6, 7, 8)]


def solution(game, work=WORK, seed=0):
    puzzle, task = encoding.puzzle(game.rows, **game.options), Settings(seed=seed).start()
    hopeful = classes.narrowed(puzzle) or puzzle
    for found in perimeter.games(hopeful, task):
        if found and found.puzzle == hopeful:
            return found
        if task.budget.positions > work:
            break
    return None


def assert_wins(game, answer):
    assert answer, game
    assert game.is_won(play(game.rows, game.lattice, encoding.to_json(answer)["jumps"])), game


def test_small_games_of_every_goal_against_the_referee():
    for game in GAMES + GOAL_GAMES:
        if game.count(game.rows):
            assert_wins(game, solution(game))
        elif encoding.puzzle(game.rows, **game.options).length >= 0:
            assert solution(game, 10_000) is None


@pytest.mark.parametrize("lattice", DIRECTIONS)
def test_the_kernel_keeps_the_scores_that_a_fresh_count_gives(lattice):
    puzzle = encoding.puzzle(grown(9, 30, lattice, 1), lattice=lattice)
    tables = Tables(puzzle.board)
    start = tables.mask(puzzle.start)
    drawn = ranking.drawn(tables, start, puzzle.goal, np.random.default_rng(0))

    def score(game):
        pegs = tables.after(start, game)
        cells = tables.cells(np.arange(tables.outside), pegs, drawn.pattern)
        return drawn.weights[pegs[:-1]].sum() + drawn.costs[cells].sum()

    beam, games = Beam(tables, tables.whole, start, drawn, 9), [[]]
    for _ in range(12):
        children = [[*game, int(jump)] for game in games for jump in tables.legal(tables.after(start, game))]
        assert beam.advance(Budget(Limits()))
        games = [beam.game(position) for position in range(len(beam.choices[-1]))]
        scores = list(map(score, games))
        assert scores == sorted(scores)
        assert scores[0] == min(map(score, children))


@pytest.mark.parametrize("lattice", DIRECTIONS)
@pytest.mark.parametrize("goal", [{}, {"finishes": [name(7, 7)]}, {"finishes": MIDDLE, "leave": 2}])
def test_positions_played_backwards(lattice, goal):
    game = Game(grown(14, 70, lattice, 0), lattice, **goal)
    assert_wins(game, solution(game))


@pytest.mark.parametrize("lattice", DIRECTIONS)
def test_a_pattern_on_a_large_board(lattice):
    start = ring(6, 0, (0, 0))
    game = Game(start, lattice, goal=played(start, lattice, 50, random.Random(0)))
    assert_wins(game, solution(game))


def test_the_game_from_the_other_end_is_turned_round(monkeypatch):
    start = ring(4, 0, (0, 0))
    game = Game(start, "square", goal=played(start, "square", 12, random.Random(0)))

    def only_backwards(puzzle, tables, task):
        stuck = repair.Attempt([], tables.mask(puzzle.start), (1, 0))
        is_forwards = puzzle.start == encoding.puzzle(start).start
        return repeat(stuck) if is_forwards else repair.attempts(puzzle, tables, task)

    monkeypatch.setattr(perimeter, "attempts", only_backwards)
    assert_wins(game, solution(game))


def test_soldiers_reach_the_fourth_row():
    game = Game(["." * 15] * 4 + ["o" * 15] * 7, "square", reach=[name(0, column) for column in range(15)])
    assert_wins(game, solution(game))


def test_jumps_that_do_not_help_to_reach_are_left_out():
    game = Game(["oo.o..........oo.o"], "square", reach=["e1"])
    puzzle = encoding.puzzle(game.rows, **game.options)
    assert decided(puzzle, Settings().start(), lambda _: solution(game)).moves == ["a1-c1-e1"]


def test_a_ring_is_played_one_window_at_a_time(monkeypatch):
    sizes = []

    def beam(tables, window, *others):
        sizes.append(len(window.jumps) / len(tables.jumps))
        return Beam(tables, window, *others)

    monkeypatch.setattr(playout, "Beam", beam)
    game = Game(ring(19, 7, (0, 12)), "square")
    answer = solution(game)
    assert encoding.check(encoding.to_json(answer)).status == "valid"
    assert sum(size < 0.7 for size in sizes) >= 5


def test_repairs_mend_what_a_narrow_beam_leaves(monkeypatch):
    monkeypatch.setattr(repair, "NARROWEST", 20)
    monkeypatch.setattr(repair, "PATIENCE", WORK)  # so there is no fresh start
    game = Game(grown(16, 100, "square", 2), "square")
    assert solution(game, work=0) is None
    assert_wins(game, solution(game))


def test_a_seed_repeats_its_game():
    game = Game(grown(14, 70, "square", 0), "square")
    first, again, other = (solution(game, seed=seed).jumps for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.filterwarnings("error")
def test_a_pattern_that_is_there_already_gives_no_warning():
    puzzle = encoding.puzzle(["oo.", "o.o"], goal=["oo.", "o.o"])
    assert all(next(perimeter.games(puzzle, Settings(seed=seed).start())).jumps == () for seed in range(6))
