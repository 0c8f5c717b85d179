"""Every question against the referee, on random puzzles with any goal and any rules.

The thresholds are so low that they meet cut beams, cuts, twins, the kernels and their threads. PEGSAT_PUZZLES=5000
makes a long run of it.
"""

import os
import random
from itertools import combinations, islice

import pytest
from line_referee import moves, on_edges, on_grid
from referee import DIRECTIONS, Game
from search_games import shrink

import encoding
from encoding.engines import tuning
from encoding.engines.search import endings, space
from encoding.engines.task import Task
from encoding.files.puzzles import puzzle_from_record

PUZZLES = int(os.environ.get("PEGSAT_PUZZLES", 30))
SHAPES = [("...", "...", "..."), ("....",) * 3, (".###", "..##", "...#", "...."), ("#.#", "...", "...", "#.#")]


def random_graph(chance):
    """Some vertices of a small graph are doubled or trebled, which makes twins."""
    sizes = chance.choices([1, 1, 2, 3], k=chance.choice([3, 4, 5]))
    holes = [f"{'abcde'[group]}{twin}" for group, size in enumerate(sizes) for twin in range(size)][:8]
    chance.shuffle(holes)
    joined = {frozenset([a, b]) for a in "abcde" for b in "abcde" if a <= b and chance.random() < 0.5}
    return on_edges(holes, [(a, b) for a, b in combinations(holes, 2) if {a[0], b[0]} in joined])


def random_puzzle(seed):
    """The goal and the rules come from random games, so that they often can be met and often cannot."""
    chance = random.Random(seed)
    grid = Game(chance.choice(SHAPES), chance.choice(list(DIRECTIONS)))
    game = on_grid(grid) if seed % 2 else random_graph(chance)
    pegs = min(len(game.holes) - 1, chance.choice([5, 6, 7]) if seed % 2 else 4 if len(game.jumps) > 80 else 5)
    game = game.but(pegs=frozenset(chance.sample(game.holes, pegs)))
    example = max(chance.choices(list(game.games), k=3), key=len)
    end, others = sorted(game.position(example)), chance.sample(game.holes, 2)
    goals = [{}, {"finish": tuple(others)}, {"leave": len(end)}, {"leave": len(end), "finish": tuple(end)}]
    goals += [{"leave": len(end), "finish": tuple(sorted({*end, *others}))}, {"reach": (chance.choice(end + others),)}]
    game = game.but(**chance.choice(goals))
    example, began_in = chance.choice(game.solutions or [example]), {hole: hole for hole in game.pegs}
    for source, over, target in example:
        del began_in[over]
        began_in[target] = began_in.pop(source)
    survivors = [chance.choice([hole, (hole, end)]) for end, hole in sorted(began_in.items())]
    rules = {
        "survivor": tuple(chance.sample(survivors, min(len(survivors), chance.choice([1, 2, 3])))),
        "still": tuple(chance.sample(sorted(game.pegs), chance.choice([1, 1, 2]))),
        "last_move": chance.choice([1, 2, 3, *moves(example)[-1:]]),
    }
    game = game.but(**{rule: value for rule, value in rules.items() if chance.random() < 0.35})
    openings = [each for each in islice(game.games, 6) if len(each) < 2 and each[:1] in {(), *zip(game.legal())}]
    return game.but(after=chance.choice(openings)) if seed % 3 == 0 else game


WAYS = ["numpy", "kernel", "large board"]


@pytest.fixture(params=WAYS)
def way(request, monkeypatch):
    shrink(monkeypatch, has_kernel=request.param == "kernel")
    monkeypatch.setattr(Task, "threads", 2)
    monkeypatch.setattr(space, "MOST_ENDS", 12)
    if request.param == "large board":  # splicing, local proofs and the perimeter beam have their turns first
        for figure in ("LARGE_BOARD", "FEW_PEGS", "KERNEL_LOAD"):
            monkeypatch.setattr(tuning, figure, 0)
        monkeypatch.setattr(tuning, "LEAST_PERIMETER_WORK", 1)
    return request.param


def test_every_question(way):
    options, first = (
        {"engine": "auto" if way == "large board" else "search", "classes": way != "numpy"},
        WAYS.index(way),
    )
    for game in map(random_puzzle, range(first * PUZZLES, (first + 1) * PUZZLES)):
        puzzle = puzzle_from_record(game.record)

        def ask(question, puzzle=puzzle, **flags):
            return encoding.to_json(question(puzzle, **options, **flags))

        counted = ask(encoding.count, distinct=True)
        assert (counted["count"], counted["distinct"]) == (game.count(), len(game.vectors())), game
        assert game.solutions or not game.rules or counted["conflict"] in game.conflicts(), game
        assert ask(encoding.shortest).get("moves") == game.fewest_moves(), game
        assert ask(encoding.longest).get("last_move") == game.longest(), game
        assert ask(encoding.fewest).get("pegs_left") == game.fewest(), game
        assert ask(encoding.most).get("pegs_left") == game.most(), game
        assert set(game.read(ask(encoding.hint)["winning"])) == game.winning(), game
        assert ask(encoding.stats)["stats"]["by_depth"] == list(map(pytest.approx, game.by_depth())), game
        if game.count() < 200:
            listed = [game.read(encoding.to_json(each)["jumps"]) for each in encoding.solutions(puzzle, **options)]
            assert sorted(listed) == sorted(game.solutions), game


@pytest.mark.parametrize("way", WAYS[:2], indirect=True)
def test_surveys_with_twins(way, monkeypatch):
    monkeypatch.setattr(endings, "QUICK_HOLES", 0)
    for game in (random_graph(random.Random(seed)) for seed in range(PUZZLES)):
        record = encoding.to_json(encoding.survey(puzzle_from_record(game.record)))
        assert record.items() >= game.survey().items(), game
        assert len(record["jumps"]) == len(game.holes) - 1 - record["fewest"]
