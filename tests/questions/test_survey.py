"""`survey`, against the referee and the published figures for graphs."""

import json
import math
from itertools import combinations

import networkx
import pytest
from line_games import LINE_GAMES
from line_referee import on_edges, on_grid
from referee import GAMES

import encoding
from encoding.engines.search import endings, small_boards
from encoding.engines.task import Settings
from encoding.files.puzzles import puzzle_from_record
from encoding.questions.survey import survey

ODD = [on_edges("a", []), on_edges("ab", [("a", "b")]), on_edges("abcde", [("a", "b"), ("b", "c"), ("d", "e")])]


def assert_as_the_referee(games, **options):
    for game in games:
        record = encoding.to_json(encoding.survey(puzzle_from_record(game.record), **options))
        assert record.items() >= game.survey().items(), game
        assert len(record["jumps"]) == len(game.holes) - 1 - record["fewest"]


def test_one_table_or_one_walk_for_all_vacancies(monkeypatch):
    monkeypatch.setattr(small_boards, "WORK", 1000)  # so that it takes several parts
    grids = [game for game in map(on_grid, GAMES[:20]) if len(game.holes) <= 10]
    dense = on_edges("abcdefg", [(a, b) for a in "abcdefg" for b in "abcdefg" if a < b])  # over 64 lines
    games, by_way = [*LINE_GAMES, *ODD, *grids, dense], []
    for tiny in (0, 99):
        monkeypatch.setattr(endings, "TINY", tiny)
        monkeypatch.setattr(endings, "FEW", math.inf)
        assert_as_the_referee(games)
        by_way.append([encoding.survey(puzzle_from_record(game.record)).answer for game in games])
    assert by_way[0] == by_way[1]  # so it cannot matter how many surveys a worker has done before


@pytest.mark.parametrize("engine", ["auto", "sat"])
def test_one_vacancy_at_a_time(monkeypatch, engine):
    monkeypatch.setattr(endings, "TABLE_HOLES", 0)
    assert_as_the_referee([*LINE_GAMES[:2], *ODD], engine=engine)


def totals(graphs):
    surveys = [encoding.survey(encoding.puzzle(graph)) for graph in graphs]
    return sum(each.solvable for each in surveys), sum(each.freely_solvable for each in surveys)


def test_the_published_censuses():
    connected = [graph for graph in networkx.graph_atlas_g()[2:209] if networkx.is_connected(graph)]
    by_size = [totals(graph for graph in connected if len(graph) == size) for size in range(2, 7)]
    assert by_size == [(1, 1), (2, 1), (5, 3), (18, 13), (107, 103)]
    trees = [totals(networkx.nonisomorphic_trees(size)) for size in range(4, 11)]
    assert trees == [(1, 0), (1, 0), (3, 2), (6, 0), (11, 4), (24, 6), (58, 17)]


def test_the_published_graphs():
    solvable = [length for length in range(2, 25) if encoding.survey(encoding.puzzle(f"path:{length}")).solvable]
    assert solvable == [2, 3, *range(4, 25, 2)]
    for name, most in ("petersen", 4), ("hypercube:4", 7):
        found = encoding.survey(encoding.puzzle(name))
        assert (found.freely_solvable, found.most) == (True, most)
    assert totals([networkx.Graph(["ab", "bc", "ca", "ad"])]) == (1, 0)
    for vacancy, pegs in ("a1_1", 8), ("b2_2", 26):
        assert encoding.fewest(encoding.puzzle("box:3x3x3", vacancy=vacancy)).pegs_left == pegs


def test_a_limit_keeps_what_is_decided(monkeypatch):
    def out_of_time(puzzle, task):
        return encoding.Unknown(puzzle, "no time")

    monkeypatch.setattr(endings, "TABLE_HOLES", 0)
    monkeypatch.setattr("encoding.questions.survey.most", out_of_time)
    record = encoding.to_json(encoding.survey(encoding.puzzle("path:6")))
    figures = [record[key] for key in ("status", "solvable", "freely_solvable", "fewest", "most")]
    assert figures == ["unknown", True, False, 1, None]
    assert record["by_vacancy"]["v1"] == {"fewest": 1, "most": None}
    assert encoding.check(record).status != "invalid"
    task = Settings().start(lambda what, done, _: what == "vacancies" and done and task.cancel())
    record = encoding.to_json(survey(encoding.puzzle("path:6"), task))
    assert [record[key] for key in ("solvable", "freely_solvable", "fewest", "most")] == [None, False, None, None]


@pytest.mark.parametrize("most_holes", [0, 24])
def test_solvable_only(monkeypatch, most_holes):
    monkeypatch.setattr(endings, "TABLE_HOLES", most_holes)
    for game in [*LINE_GAMES[:10], *ODD]:
        record = encoding.to_json(survey(puzzle_from_record(game.record), Settings().start(), solvable_only=True))
        assert all(record[key] == game.survey()[key] for key in ("solvable", "freely_solvable")), game
        assert not record.keys() & {"fewest", "most", "by_vacancy"}
        assert encoding.check(record).status == "valid"


def double_star(left, right):
    leaves = [(centre, f"{centre}{leaf}") for centre, count in (("u", left), ("v", right)) for leaf in range(count)]
    return encoding.puzzle(networkx.Graph([("u", "v"), *leaves]))


def windmill(pendants, blades):
    edges = [("hub", f"p{pendant}") for pendant in range(pendants)]
    edges += [edge for n in range(blades) for edge in combinations(["hub", f"a{n}", f"b{n}"], 2)]
    return encoding.puzzle(networkx.Graph(edges))


def test_the_published_families():
    """Beeler and Hoilman, 2012."""
    for left in range(10, 14):
        assert encoding.survey(double_star(left, 10)).solvable == (left <= 11)
    for pendants in range(10, 15):
        assert encoding.survey(windmill(pendants, 6)).solvable == (pendants <= 12)
    boards = double_star(20, 20), double_star(16, 12), encoding.puzzle("bipartite:15x20")
    assert [(each.fewest, each.most) for each in map(encoding.survey, boards)] == [(1, 40), (4, 28), (1, 19)]


def test_products_of_graphs():
    def product(first, second):
        return encoding.puzzle(networkx.convert_node_labels_to_integers(networkx.cartesian_product(first, second)))

    assert encoding.solve(product(networkx.star_graph(5), networkx.star_graph(5))).status == "solved"
    assert encoding.most(product(networkx.petersen_graph(), networkx.complete_graph(3))).pegs_left == 10
    assert encoding.most(encoding.puzzle("hypercube:6")).pegs_left == 31


def test_a_census_on_the_command_line_is_confirmed_by_the_checker(pegsat):
    run = pegsat("batch", "-", "--input", "graph6", "--question", "survey", "--json", stdin="CF\nCU\nC~\n")
    assert [(row["solvable"], row["freely_solvable"]) for row in run.lines] == [
        (False, False),
        (True, False),
        (True, True),
    ]
    assert pegsat("check", "-", stdin=run.out).code == 0
    assert pegsat("check", "-", stdin=json.dumps(run.json | {"solvable": True})).code == 1


def test_rules_are_refused():
    with pytest.raises(encoding.InputError, match="no rules"):
        encoding.survey(encoding.puzzle("path:4", last_move=2))
