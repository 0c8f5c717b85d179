"""Drawing a puzzle on the play page, in a real browser."""

import json

from gestures import TRIANGLE, go, moves, press, saved, says, tap
from pictured import expect

import encoding


def test_a_drawn_puzzle_goes_through_solve_and_check_and_comes_back_the_same(visit, pegsat, tmp_path):
    page = visit(TRIANGLE)
    press(page, "New", "Draw a board")
    says(page, "#headline", "Not a puzzle yet")
    page.get_by_label("Lattice", exact=True).select_option("diagonal")
    for place in (2, 3, 4):
        page.get_by_role("button", name=f"no hole, row {place}, column {place}").click()
    for tool, holes in (("Pegs", "c3"), ("Goal", "c3"), ("Rules", "a1")):
        page.get_by_role("radio", name=tool).check()
        tap(page, holes)
    says(page, "#rules", "the peg from a1 surviving")
    press(page, "Save")
    page.get_by_label("Name", exact=True).fill("three in a row")
    file = saved(page, "The puzzle", tmp_path)
    puzzle = {"board": ["o##", "#o#", "##."], "lattice": "diagonal", "finish": ["c3"], "survivor": ["a1"]}
    assert (file.name, json.loads(file.read_text())) == ("three in a row.json", {"id": "three in a row", **puzzle})
    result = pegsat("solve", file, "--json").json
    assert (result["puzzle"], result["jumps"], encoding.check(result).status) == (puzzle, [["a1", "c3"]], "valid")
    go(page, TRIANGLE)
    says(page, "h1", "Triangle")
    page.set_input_files("#file", file)
    says(page, "header", "three in a row")
    assert (page.text_content("#goal"), moves(page)) == ("Goal: one peg in c3", [])
    tap(page, "a1 c3")
    press(page, "Save")
    result = json.loads(saved(page, "Your jumps", tmp_path).read_text())
    assert (result["puzzle"], result["decided_by"], encoding.check(result).status) == (puzzle, "player", "valid")
    press(page, "Save")
    assert '"winnable"' in saved(page, "A game in one file", tmp_path).read_text(encoding="utf-8")


def test_an_unfinished_drawing_is_never_lost(visit):
    page = visit("#board=triangle:5&after=a3-a1&edit=1")
    pegs = page.locator("#canvas .peg")
    press(page, "Clear")
    expect(pegs).to_have_count(0)
    page.keyboard.press("Control+z")
    expect(pegs).to_have_count(13)
    tap(page, "a5")
    page.go_back()
    expect(pegs).to_have_count(13)
    tap(page, "e5")
    page.get_by_role("radio", name="Goal").check()
    page.get_by_label("Kind of goal").select_option("reach")
    page.get_by_label("Kind of goal").press("Control+z")
    expect(page.get_by_label("Kind of goal")).to_have_value("one")
    page.keyboard.press("Control+y")
    says(page, "#detail", "Ring at least one hole")
    press(page, "Save")
    expect(page.locator("#save-puzzle")).to_be_disabled()
    press(page, "Close", "Edit")
    says(page, "#notice", "Edit takes you back")
    page.reload()
    says(page, "h1", "Triangle")
    press(page, "Edit")
    page.reload()
    says(page, "#detail", "Ring at least one hole")
    expect(pegs).to_have_count(12)
    page.get_by_role("radio", name="Goal").check()
    tap(page, "a2")
    press(page, "Play this")
    says(page, "#goal", "a peg in a2, however many others are left")


def test_a_typed_number_outlasts_a_tap(visit, tmp_path):
    page = visit("#board=triangle:5&leave=2&edit=1")
    for tool, label in (("Goal", "Pegs to leave"), ("Rules", "Jumps in last move")):
        page.get_by_role("radio", name=tool).check()
        page.get_by_label(label).fill("3")
        tap(page, "a5 c5 e5")
    press(page, "Save")
    puzzle = json.loads(saved(page, "The puzzle", tmp_path).read_text())
    assert (puzzle["leave"], puzzle["last_move"]) == (3, 3)


def test_a_drawing_that_cannot_be_won_is_repaired_in_one_step(visit):
    page = visit("#board=oo..oo.oo&finish=c1&edit=1")
    repair = encoding.nearest(encoding.puzzle(["oo..oo.oo"], finish="c1"))
    says(page, "#detail", "Try Repair")
    press(page, "Repair")
    says(page, "#notice", "No fewer changes will do")
    says(page, "#headline", "This can be won")
    assert set(page.locator("#canvas .ready").all_text_contents()) == {*repair.add, *repair.remove}
    expect(page.locator("#repair")).to_be_disabled()
    press(page, "Undo the change")
    assert page.locator("#canvas .peg").all_text_contents() == ["a1", "b1", "e1", "f1", "h1", "i1"]
