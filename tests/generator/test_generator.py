"""Generated packs, judged by the referee."""

import json
from collections import Counter
from itertools import combinations
from random import Random
from statistics import correlation, median

import networkx
import pytest
import whole_game
from line_referee import on_edges
from referee import Game, children, holding

from encoding import InputError, generate, hint, puzzle, solve, stats, to_json
from encoding.engines.search import bitboards
from encoding.engines.task import Settings
from encoding.generator import TIERS, PackWish, dealing
from encoding.generator.difficulty import grade, scale
from encoding.generator.growing import Grower

ENGLISH = puzzle("english")
LOPSIDED = ["....#", ".....", "#....", "##..."]


def lines(template, **wish):
    pack = generate(template, **wish, time_limit=None)
    assert pack.shortfall is None
    return [to_json(level) for level in pack.levels]


def game_of(line):
    return Game(line["board"], line["lattice"], None if line["finish"] == "any" else line["finish"])


def pegs(line):
    return len(holding(line["board"], "o"))


def turns(rows):
    """The eight images of a square drawing, itself first."""
    images = [tuple(rows)]
    for _ in range(3):
        images.append(tuple(map("".join, zip(*reversed(images[-1])))))
    return images + [image[::-1] for image in images]


def rank_correlation(xs, ys):
    """Spearman's, with ties at their mean rank."""
    ranks = ([sum((other < each) + (other == each) / 2 for other in series) for each in series] for series in (xs, ys))
    return correlation(*ranks)


@pytest.mark.parametrize(
    "template",
    [
        puzzle("english", finish="d4"),
        puzzle("triangle:5", finish="corner"),
        puzzle(LOPSIDED, lattice="diagonal"),
        puzzle(12 * [12 * "."]),
    ],
    ids=repr,
)
def test_every_figure_is_right(template):
    pack = lines(template, levels=6, jumps=(5, 6))
    assert Counter((line["difficulty"], pegs(line)) for line in pack) == {(t, n): 1 for t in TIERS for n in (6, 7)}
    for line in pack:
        game = game_of(line)
        assert holding(game.rows, "o.") == set(template.holes)
        assert line["expect"] == "solved" and game.count(game.rows)
        assert (line["par"], line["distinct"]) == (game.moves(game.rows), whole_game.distinct(game))
        assert line["chance"] == pytest.approx(whole_game.chance(game))


def test_in_one_length_the_score_follows_the_stated_measure():
    def ease(game):
        return whole_game.chance(game) * len(game.winning()) / len(children(game.rows, game.lattice))

    pack = lines(ENGLISH, levels=18, jumps=6)
    assert [line["difficulty"] for line in pack] == [tier for tier in TIERS for _ in range(6)]
    graded = [(ease(game_of(line)), line["score"]) for line in pack]
    assert all((a - b) * (score_a - score_b) <= 0 for (a, score_a), (b, score_b) in combinations(graded, 2))


def test_difficulty_is_not_the_number_of_pegs_in_disguise():
    """On levels as they grow, and not as they are dealt, since dealing evens out the tiers by itself."""
    task, random = Settings().start(), Random(1)
    grower, sample = Grower(ENGLISH, PackWish(), task), []
    for length in (4, 6, 8, 10):
        eases = scale(grower, length)
        grades = [grade(grown, task) for _ in range(40) if (grown := grower.grow(length, random))]
        sample += [(length, graded.chance, graded.score(eases)) for graded in grades]
    lengths, chances, scores = zip(*sample)
    assert rank_correlation(lengths, chances) < -0.7
    assert abs(rank_correlation(lengths, scores)) < 0.2


def test_hard_levels_make_a_solver_backtrack_more():
    def positions_tried(game, random):
        tried, stack = set(), [game.rows]
        while not game.is_won(rows := stack.pop()):
            following = [] if rows in tried else list(children(rows, game.lattice).values())
            stack += random.sample(following, len(following))
            tried.add(rows)
        return len(tried)

    effort, random = {tier: [] for tier in TIERS}, Random(1)
    for line in lines(ENGLISH, levels=45, jumps=8):
        effort[line["difficulty"]] += [positions_tried(game_of(line), random) for _ in range(5)]
    assert median(effort["easy"]) * 1.5 < median(effort["hard"])


def pattern(rows):
    """The same however the pegs are turned, mirrored or shifted."""
    images = (
        [(r, c) for r, row in enumerate(image) for c, cell in enumerate(row) if cell == "o"] for image in turns(rows)
    )
    return min(tuple((r - cells[0][0], c - cells[0][1]) for r, c in cells) for cells in images)


def assert_all_different(pack):
    patterns = {pattern(line["board"]) for line in pack}
    assert len(patterns) == len(pack)
    for line in pack:
        assert patterns.isdisjoint(map(pattern, children(tuple(line["board"]), "square").values()))


def test_no_level_is_another_shifted_or_one_jump_from_it():
    """So few levels of these lengths exist, that chance alone would repeat many."""
    assert_all_different(lines(ENGLISH, levels=45, jumps=(4, 6)))


def test_an_excluded_pack_is_not_repeated_or_replaced(pegsat, tmp_path):
    wish, first = ("generate", "english", "--levels", 6, "--jumps", 5), tmp_path / "first.jsonl"
    first.write_text((older := pegsat(*wish)).out)
    newer = pegsat(*wish, "--exclude", first)
    assert (newer.code, len(newer.lines)) == (0, 6)
    assert_all_different(older.lines + newer.lines)
    assert newer.lines == lines(ENGLISH, levels=6, jumps=5, exclude=generate(ENGLISH, levels=6, jumps=5))
    assert (pegsat(*wish, "--exclude", first, "-o", first).code, first.read_text()) == (2, older.out)


def test_a_broken_level_is_not_passed_over_in_an_excluded_pack(pegsat):
    run = pegsat("generate", "english", "--exclude", "-", stdin='{"board": ["..."]}\n{"board": ["o?"]}\n')
    assert (run.code, "line 2" in run.err) == (2, True)


@pytest.mark.parametrize("template", [puzzle("english", finish="d4"), puzzle("triangle:5")], ids=repr)
def test_impossible_levels_need_more_than_an_invariant(template):
    pack = generate(template, levels=4, jumps=(6, 7), impossible=True)
    assert [len(level.puzzle.pegs) for level in pack.levels] == [7, 7, 8, 8]
    for level in pack.levels:
        game = game_of(line := to_json(level))
        assert (line["expect"], "par" in line, game.count(game.rows)) == ("impossible", False, 0)
        assert solve(level.puzzle, engine="search").proof.kind == "exhaustion"


def test_a_shifted_copy_is_no_new_level(monkeypatch):
    monkeypatch.setattr(dealing, "GIVE_UP", 300)
    pack = generate(puzzle(20 * "."), levels=5, jumps=1, difficulty="medium")
    assert [len(level.puzzle.pegs) for level in pack.levels] == [2]


def test_unique():
    assert [whole_game.distinct(game_of(line)) for line in lines(ENGLISH, levels=6, jumps=7, unique=True)] == 6 * [1]


def test_symmetric():
    for line in lines(ENGLISH, levels=9, jumps=(7, 8), symmetric=True):
        start, *images = turns(line["board"])
        assert start in images and game_of(line).count(start)


def test_a_level_has_the_same_grade_in_every_pack():
    scores = [
        {min(turns(line["board"])): line["score"] for line in lines(ENGLISH, levels=20, jumps=4, seed=seed)}
        for seed in (1, 2)
    ]
    shared = scores[0].keys() & scores[1].keys()
    assert shared and all(scores[0][start] == scores[1][start] for start in shared)


def test_the_seed_alone_decides_the_pack(pegsat, monkeypatch):
    def pack(*more):
        return pegsat("generate", "english", "--levels", 3, "--jumps", 6, "--difficulty", "hard", *more).lines

    first = pack("--jobs", 1)
    monkeypatch.setattr(bitboards, "BLOCK", 1000)  # so that there is work to share
    assert first == pack("--jobs", 2) != pack("--seed", 1)
    assert [line["difficulty"] for line in first] == 3 * ["hard"]


def test_a_pack_feeds_batch_and_draw(pegsat, tmp_path):
    pack = tmp_path / "pack.jsonl"
    assert pegsat("generate", "triangle:5", "--levels", 3, "--jumps", 5, "--finish", "a1", "-o", pack).out == ""
    levels = [json.loads(line) for line in pack.read_text().splitlines()]
    run = pegsat("batch", pack, "--question", "shortest", "--jobs", 1, "--json")
    assert run.code == 0
    assert [(row["id"], row["moves"]) for row in run.lines] == [(level["id"], level["par"]) for level in levels]


def test_a_wish_that_cannot_be_met_keeps_what_was_found(pegsat, monkeypatch):
    """The 4-row triangle can be played to one peg from one vacancy only, up to symmetry."""
    monkeypatch.setattr(dealing, "GIVE_UP", 300)
    run = pegsat("generate", "triangle:4", "--jumps", 8, "--levels", 5)
    assert (run.code, [line["par"] for line in run.lines]) == (3, [5])
    assert "found 1 of 5 levels" in run.err


def test_a_limit_keeps_what_was_found(pegsat, monkeypatch):
    def stop_at_two(settings):
        task = start(settings, lambda _, done, __: done == 2 and task.cancel())
        return task

    start = Settings.start
    monkeypatch.setattr(Settings, "start", stop_at_two)
    run = pegsat("generate", "english", "--jumps", 5, "--levels", 10**12)
    assert (run.code, len(run.lines)) == (3, 2)


@pytest.mark.parametrize(
    ("board", "wish", "cause"),
    [
        (["....", "...."], "--jumps 7", "room for 6 jumps"),
        (LOPSIDED, "--symmetric", "no symmetry"),
        (["..", ".."], "", "no jump"),
        (["....", "...."], "--time-limit 0", "time limit"),
    ],
)
def test_an_empty_pack_says_why_and_replaces_no_file(pegsat, tmp_path, board, wish, cause):
    older = tmp_path / "pack.jsonl"
    older.write_text("older")
    run = pegsat("generate", "-", *wish.split(), "-o", older, stdin="\n".join(board))
    assert (run.code, cause in run.err, older.read_text()) == (3, True, "older")


@pytest.mark.parametrize(
    "wish", ["--levels 0", "--jumps 0", "--jumps 9-8", "--jumps x", "--difficulty evil", "--impossible --unique"]
)
def test_a_bad_wish_is_refused(pegsat, wish):
    run = pegsat("generate", "english", *wish.split())
    assert (run.code, run.out, len(run.err.splitlines())) == (2, "", 1)


def test_levels_end_with_one_peg():
    with pytest.raises(InputError, match="one peg"):
        generate(puzzle("english", leave=2))


def test_several_boards_rise_as_one_pack(pegsat):
    boards = ("triangle:5", "square:4", "cycle:8")
    pack = pegsat("generate", *boards, "square:4", "--levels", 9, "--jumps", "4-5", "--rising").lines
    chances, scores = ([line[key] for line in pack] for key in ("chance", "score"))
    assert (chances, scores) == (sorted(chances, reverse=True), sorted(set(scores)))
    assert [line["id"] for line in pack] == [f"{number + 1}-{TIERS[number // 3]}" for number in range(9)]
    assert Counter(line.get("lattice") for line in pack) == {"triangular": 3, "square": 3, None: 3}


def test_levels_on_a_graph_are_graded_rightly():
    for line in lines(puzzle("petersen"), levels=3, jumps=4, symmetric=True):
        game = on_edges(line["holes"], line["edges"], line["pegs"])
        assert (line["par"], line["distinct"]) == (game.fewest_moves(), len(game.vectors()))
        assert line["chance"] == pytest.approx(sum(depth["chance"] for depth in game.by_depth()))


def test_a_board_with_no_level_is_named_and_the_others_fill_the_pack(pegsat):
    run = pegsat("generate", "triangle:5", "square:2", "--levels", 2, "--jumps", 4)
    assert (run.code, len(run.lines), "on board 2, no jump" in run.err) == (3, 2, True)


def test_a_seed_keeps_its_level():
    (level,) = generate(puzzle("triangle:5"), levels=1, jumps=5, seed=3).levels
    assert (level.id, level.puzzle.pegs) == ("1-easy", ["a2", "b2", "a3", "b3", "c4", "d5"])


def test_two_first_jumps_to_one_position_both_count():
    """In a triangle either peg can jump over the other."""
    graph = networkx.Graph(["ab", "bc", "ac", "cd", "de", "ef", "fg", "df", "gh", "hi", "ij", "bk"])
    level = puzzle(graph, pegs=list("abdehi"))
    winning = hint(level).winning
    assert len({level.play(jump).start for jump in level.jumps}) < len(level.jumps)
    graded = grade(level, Settings().start())
    assert graded.chance == pytest.approx(stats(level).total.chance)
    assert graded.ease == pytest.approx(graded.chance * len(winning) / len(level.jumps))
