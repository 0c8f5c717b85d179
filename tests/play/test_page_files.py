"""Opening and saving levels and packs on the play page, in a real browser."""

import json

from gestures import PACK, TRIANGLE, go, hole, press, saved, says, tap, upload
from pictured import HOSTILE, UPRIGHT, expect, quiet_pages


def test_a_level_is_saved_whole_and_under_its_own_name(visit, tmp_path):
    page, level = visit("#board=oo."), {"id": "mine", "board": ["oo.o."], "after": ["a1-c1"], "par": 1}
    upload(page, level_json=json.dumps(level).encode())
    says(page, "h1", "mine")
    tap(page, "c1 e1")
    page.reload()
    press(page, "Save")
    assert json.loads(saved(page, "The puzzle", tmp_path).read_text()).items() >= level.items()
    go(page, TRIANGLE)
    says(page, "h1", "Triangle")
    press(page, "Save")
    expect(page.get_by_label("Name", exact=True)).to_have_value("")


def test_a_whole_pack_is_saved_as_one_game(visit, browser, tmp_path):
    press(page := visit(""), "Save")
    address = saved(page, "The whole pack", tmp_path).as_uri()
    with quiet_pages(browser, address) as open_page:
        press(game := open_page(address), "Levels")
        assert game.locator("#packs span").all_text_contents() == [level["id"] for level in PACK]


def test_no_pack_that_was_opened_vanishes(visit):
    page = visit("#board=oo.")
    for number in (1, 2, 3, 4, 5, 1):
        upload(page, same_jsonl=json.dumps({"id": f"level {number}", "board": ["oo."]}).encode())
        says(page, "h1", f"level {number}")
    page.reload()
    press(page, "New")
    expect(page.locator("#packs h3", has_text="same.jsonl")).to_have_count(5)


def test_a_pack_goes_on_shows_progress_and_outlasts_other_games(visit):
    page = visit("")
    tap(page, "a1 c1")
    says(page, "#detail", "That is par")
    page.locator("#next").press("Enter")
    says(page, "#place", "2 of 3 · 1 won")
    expect(hole(page, "c1")).to_be_focused()
    tap(page, "c1 a1")
    page.reload()
    press(page, "Next level")
    expect(page.locator("h1")).to_have_text(HOSTILE)
    upload(page, b_txt=b"oo.\n", a_json=b'{"id": "mine", "board": ["o.oo"]}', c_txt=b"oo?\n")
    says(page, "header", "mine1 of 2")
    says(page, "#notice", "c.txt")
    press(page, "Triangle", "New", "Hard")
    says(page, "h1", "Hard level")
    says(page, "#verdict", "par ")
    page.reload()
    press(page, "New")
    titles = ["a.json and 2 other files: 0 of 2 levels won", "pack.jsonl: 2 of 3 levels won"]
    assert (page.locator("#packs h3").all_text_contents(), page.locator("#packs .won").count()) == (titles, 2)


def test_each_file_is_read_in_its_own_way(visit):
    page = visit("#board=oo.", viewport=UPRIGHT)
    upload(page, a_txt=b"1111\n1101\n1111\n", b_txt=b"AABA\n", g_csv=b"a,b\nb,c\nc,d\n", plain_txt=b"oo.o\n")
    says(page, "#menu-note", "3 files could not be read")
    forms = page.locator("#readings form")
    says(page, "#readings p >> nth=0", "unknown symbol '1'")
    expect(forms.first.get_by_label("Symbols")).to_be_in_viewport()
    forms.nth(0).get_by_label("Symbols").fill("1,0")
    forms.nth(1).get_by_label("Symbols").fill("A,B")
    forms.nth(2).get_by_label("Kind").select_option("edges")
    forms.nth(2).get_by_role("button").click()
    says(page, "header", "a.txt1 of 4")
    press(page, "New")
    expect(page.locator("#packs h3")).to_have_count(2)
