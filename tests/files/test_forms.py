"""Puzzles, moves and packs in the forms that people have them."""

import json
import re

import pytest

from encoding import InputError, puzzle

TWO_ROWS = ["oo.", ".oo"]
CONTEST_BOARD = "###...###\n..oo.....\n.....oo..\n.........\n###...###\n"


@pytest.mark.parametrize(
    "text",
    [
        "[[1,1,0],[0,1,1]]",
        "board = [\n  [1, 1, 0],\n  [0, 1, 1],\n]",
        "np.array([[1., 1., 0.],\n          [0., 1., 1.]])",
        "[[1 1 0]\n [0 1 1]]",
        "[1 1 0; 0 1 1]",
        "{{1, 1, 0}, {0, 1, 1}};",
        '["110", "011"]',
        json.dumps([[1, 1, 0], [0, 1, 1]], indent=2),
        "1.0,1.0,0.0\n0.0,1.0,1.0",
        "1E+00,1E+00,0E+00\n0E+00,1E+00,1E+00",
        "```text\n110\n011\n```",
    ],
)
def test_one_matrix_in_many_forms(tmp_path, text):
    (path := tmp_path / "matrix.json").write_text(text)
    assert puzzle(path, legend="1,0,-1") == puzzle(text, legend="1,0,-1") == puzzle(TWO_ROWS)


def test_game_ids():
    assert puzzle("3x2:PPHOPO") == puzzle(["oo.", "#o#"])
    with pytest.raises(InputError, match="has 6 letters"):
        puzzle("3x2:PPH")


@pytest.mark.parametrize(
    "moves",
    [
        "(4-1) (6-4)",
        "1. 4-1 2. 6-4",
        "1) 4\N{EN DASH}1; 2) 6\N{EN DASH}4.",
        "4→1, 6 → 4",
        "4 to 1, then 6 to 4",
        "4->1\n6->4",
        "(4, 1), (6, 4)",
        "4-2-1, 6-5-4",
    ],
)
def test_moves_as_books_print_them(moves):
    assert puzzle("triangle:5", after=moves) == puzzle("triangle:5", after="a3-a1,c3-a3")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"after": "4-1 6"}, "'6' is not a move"),
        ({"pegs": "1-5"}, "no hole '1-5'"),
        ({"pegs": "1", "empty": "2"}, "not both"),
        ({"vacancy": "1,2"}, "--empty"),
        ({"finish": "centre"}, "no hole 'centre'"),
        ({"leave": 2, "reach": "1"}, "not both"),
        ({"last_move": 10**12}, "from 0 to 999,999,999"),
    ],
)
def test_nothing_is_dropped_or_guessed(options, complaint):
    with pytest.raises(InputError, match=complaint):
        puzzle("triangle:5", **options)


def test_positions_by_their_holes(pegsat):
    drawn = pegsat("solve", "-", "--json", stdin="oo.\n...").json
    for start in (["--pegs", "1,2"], ["--pegs", "A1", "b1"], ["--empty", "3 4, 5 6"]):
        assert pegsat("solve", "rectangle:2x3", *start, "--json").json == drawn
    assert puzzle("european", vacancy="centre", finish="center") == puzzle("french", finish="d4")


@pytest.mark.parametrize("typed", ["(1,3) to (3,3)", "42-44", "4,1"])
def test_moves_in_another_notation_are_shown_this_boards(typed):
    with pytest.raises(InputError, match=f"'{re.escape(typed)}'.* c1-e1 or 1-3"):
        puzzle("english", after=typed)


def test_a_saved_skewed_board_keeps_its_meaning(pegsat):
    saved = pegsat("solve", "-", "--lattice", "triangular", "--json", stdin="...\n.o#\no##")
    again = pegsat("batch", "-", "--json", stdin=saved.out)
    assert (again.json["puzzle"], again.err) == (saved.json["puzzle"], "1 level: 1 impossible\n")


def test_the_first_bad_symbol_is_the_one_reported():
    with pytest.raises(InputError, match="line 1, column 3: unknown symbol '0'"):
        puzzle("  000\n  000\n0000000\n000.000")


def test_boards_shows_a_file(pegsat, tmp_path):
    (path := tmp_path / "board.txt").write_text("#o\no.")
    assert "a2 b2" in pegsat("boards", path).out


@pytest.mark.parametrize(
    ("text", "pegs_left"),
    [
        ("2\noo.\noo.", [1, 1]),
        ("2\noo.\n...\no.o\n...", [1, 2]),
        ("oo.\n\no.o\nooo\n", [1, 5]),
        ("2\n\noo.\n\no.o\nooo\n", [1, 5]),
        ("First\noo.\nSecond\no.o\n", [1, 2]),
        (f"2\n{CONTEST_BOARD}{CONTEST_BOARD}", [1, 1]),
        (f"2\r\n{CONTEST_BOARD}\r\n{CONTEST_BOARD}", [1, 1]),
    ],
)
@pytest.mark.parametrize("command", [["contest"], ["batch", "--question", "fewest"]])
def test_several_boards_in_a_file(pegsat, command, text, pegs_left):
    assert [row["pegs_left"] for row in pegsat(*command, "-", "--json", stdin=text).lines] == pegs_left


def test_one_puzzle_is_never_merged_from_two_boards(pegsat):
    run = pegsat("fewest", "-", stdin="oo.\n\noo.")
    assert (run.code, "pegsat batch" in run.err) == (2, True)


LEVELS = [{"id": "a", "board": ["oo.o"], "leave": 2, "expect": "solved"}, {"id": "b", "board": ["o.o"], "tier": [3]}]
PACK = "\n".join(map(json.dumps, LEVELS))


@pytest.mark.parametrize(
    "text",
    [
        PACK,
        json.dumps(LEVELS),
        json.dumps(LEVELS, indent=2),
        "\n".join(json.dumps(level, indent=2) for level in LEVELS),
        f"```json\n{PACK}\n```",
        PACK.replace("solved", "Solved"),
        PACK.replace(": 2,", ": 2.0,"),
        PACK.replace(": 2,", ': "2",'),
    ],
)
def test_one_pack_in_many_forms(pegsat, text):
    first, second = pegsat("batch", "-", "--json", stdin=text).lines
    assert (first["id"], first["expect_met"], len(first["jumps"]), first["extra"]) == ("a", True, 1, {})
    assert (second["status"], second["extra"]) == ("impossible", {"tier": [3]})


@pytest.mark.parametrize("key", ["last-move", "lastMove", "Last move"])
def test_a_key_in_another_style_is_that_key(pegsat, key):
    run = pegsat("batch", "-", "--json", stdin=json.dumps({"board": "triangle:4", "vacancy": 2, key: 9}))
    assert (run.json["status"], run.json["puzzle"]["last_move"], run.json["extra"]) == ("impossible", 9, {})


@pytest.mark.parametrize(("key", "meant"), [("finsh", "finish"), ("gaol", "goal"), ("expected", "expect")])
def test_a_key_that_may_be_a_slip_breaks_its_level(pegsat, key, meant):
    run = pegsat("batch", "-", "--json", stdin=json.dumps({"board": ["oo."], key: "a1"}))
    assert (run.code, f"""'{key}' may be a slip for "{meant}\"""" in run.json["error"]) == (2, True)


def test_other_keys_are_the_packs_own(pegsat):
    own = dict.fromkeys(["level", "skill", "title", "uid", "board_id", "lives", "pegs", "par"], 2) | {"finished": True}
    assert pegsat("batch", "-", "--json", stdin=json.dumps({"board": ["oo."]} | own)).json["extra"] == own


def test_saved_results_are_asked_again(pegsat):
    table = pegsat("table", "triangle:4", "--json")
    rows = pegsat("batch", "-", "--question", "count", "--json", stdin=table.out).lines
    assert [(row["puzzle"], row["status"]) for row in rows] == [(row["puzzle"], row["status"]) for row in table.lines]
    assert len(rows) == 3
    assert "cannot use --last-move" in pegsat("batch", "-", "--last-move", 2, stdin=table.out).err


@pytest.mark.parametrize("text", ["4x1:PPHP", "\ufeff 4x1:PPHP \r\n\r\n"])
def test_a_file_may_hold_a_game_id(pegsat, tmp_path, text):
    (file := tmp_path / "game.txt").write_bytes(text.encode())
    assert pegsat("solve", file, "--json").json["puzzle"]["board"] == ["oo.o"]
