"""The fewest moves: the bound must never drop the best game, and the beam must find legal ones."""

from functools import partial

import pytest
from search_games import ALL, LARGER, puzzle_of, shrink, task, widened

import encoding
from encoding.engines.search.bidirectional import ForwardSearch, search_of
from encoding.engines.search.move_bound import move_bound
from encoding.engines.search.move_frontier import MoveFrontier, best_game
from encoding.engines.search.space import StateSpace
from encoding.game.answer import Solved
from encoding.invariants import merson

SOLVABLE = [game for game in [*ALL, widened(LARGER[1])] if game.count(game.rows) and not game.is_won(game.rows)]


def space_and_bounds(game):
    puzzle = puzzle_of(game)
    space = StateSpace(puzzle, task(), keeping=[puzzle.start, puzzle.goal.holes])
    packings = merson.packings(puzzle, lambda: None)
    return space, [move_bound(puzzle, space.boards, packings, is_backward) for is_backward in (False, True)]


@pytest.mark.parametrize("has_kernel", [False, True])
def test_shortest(monkeypatch, has_kernel):
    shrink(monkeypatch, has_kernel)
    for game in SOLVABLE if not has_kernel else SOLVABLE[:-1]:
        assert len(encoding.shortest(puzzle_of(game), engine="search", jobs=1).moves) == game.moves(game.rows), game


def test_the_bound_keeps_the_best_game_and_drops_others(monkeypatch):
    shrink(monkeypatch, has_kernel=True)
    kept = {"tight": 0, "loose": 0}
    for game in SOLVABLE:
        (space, bounds), fewest = space_and_bounds(game), game.moves(game.rows)
        for name, limit, make in (
            ("tight", fewest, search_of),
            ("tight", fewest, ForwardSearch),
            ("loose", 99, search_of),
        ):
            search = make(space, partial(MoveFrontier, bounds=bounds, limit=limit))
            search.run()
            assert len(Solved(space.puzzle, best_game(search), "test").moves) == fewest, game
            kept[name] += sum(len(level.positions) for level in search.forward.levels) * (make is search_of)
    assert kept["tight"] < 0.9 * kept["loose"]


def test_a_beam_with_room_for_everything_finds_the_best_game():
    from encoding.engines.search.move_beam import WEIGHTINGS, MoveBeam, scoring

    for game in SOLVABLE[:-1]:
        (space, bounds), fewest = space_and_bounds(game), game.moves(game.rows)
        if not game.reach:
            scores = scoring(space, bounds[0], WEIGHTINGS[0])
            assert len(Solved(space.puzzle, MoveBeam(space, scores, fewest, 10_000).game(), "test").moves) == fewest, (
                game
            )
            assert MoveBeam(space, scores, fewest - 1, 10_000).game() is None


def estimated_moves(space, entry):
    from encoding.engines.search.pattern_database import MOVE, pattern_tables, windows

    costs, pegs = pattern_tables(space, entry).costs, space.boards.pegs(space.starts)[:, 0]
    patterns = [sum(int(peg) << bit for bit, peg in enumerate(pegs[holes])) for holes in windows(space.boards.board)]
    return sum(int(cost[pattern]) for cost, pattern in zip(costs, patterns)) / MOVE


def test_the_estimate_is_a_lower_bound_without_entry_and_exact_through_one_window():
    exact = raised = 0
    for game in SOLVABLE:
        space, fewest = space_and_bounds(game)[0], game.moves(game.rows)
        if not game.reach:
            estimate = estimated_moves(space, entry=0)
            assert estimate <= fewest * 1.01, game  # shares are rounded
            raised += estimated_moves(space, entry=400) > estimate
            if space.boards.holes <= 12:
                assert estimate == fewest, game
                exact += 1
    assert exact > 3 and raised > 3


def test_a_narrow_beam_finds_the_best_english_game():
    from encoding.engines.search.move_beam import WEIGHTINGS, MoveBeam, scoring

    puzzle = encoding.puzzle("english", finish="d4")
    space = StateSpace(puzzle, task(), keeping=[puzzle.start])
    bound = move_bound(puzzle, space.boards, merson.packings(puzzle, lambda: None), is_backward=False)
    beam = MoveBeam(space, scoring(space, bound, WEIGHTINGS[0]), 31, 1000)
    assert len(Solved(puzzle, beam.game(), "test").moves) == 18
