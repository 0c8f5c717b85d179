"""Playing on the page, in a real browser, served by the real command."""

import json
import socket
from random import Random
from urllib.parse import urlsplit

import pytest
from gestures import TRIANGLE, arrows, go, hole, moves, press, says, serving, tap, upload
from pictured import HOSTILE, SIDEWAYS, UPRIGHT, expect, on_screen, quiet_pages

import encoding
from encoding.play.view import view

LOSING = ["a3-a1", "c3-a3", "a4-a2", "c5-c3", "a1-a3"]


def holding(page, question):
    """The page's requests of this kind, which get no answer until the test gives one."""
    held = []
    page.route(f"**/api/{question}", lambda route: held.append(route))
    return held


def next_of(page, held):
    while not held:
        page.wait_for_timeout(10)
    return held.pop(0)


# Playing


def test_a_game_by_tap_drag_and_keyboard_survives_reload(visit):
    page = visit(TRIANGLE)
    tap(page, "a1")
    assert page.locator(".ready").all_text_contents() == ["a3", "c3"]
    tap(page, "a3 a1")
    hole(page, "c3").drag_to(hole(page, "a3"))
    hole(page, "a5").drag_to(hole(page, "b2"))  # no jump
    page.get_by_role("application").locator("[tabindex]").focus()
    for key in ["Down", "Down", "Right", "Right", "Right", "Right", "Enter", "Up", "Up", "Enter"]:
        page.keyboard.press(key if key == "Enter" else f"Arrow{key}")
    assert moves(page) == ["a3-a1", "c3-a3", "e5-c3"]
    says(page, "#score", "3 moves par 10")
    page.go_back()
    says(page, "#status", "Took back e5-c3")
    expect(hole(page, "c3")).to_be_focused()
    press(page, "123: number the holes")
    page.reload()
    says(page, "#status", "Jump 2 of 3: 6-4 · 12 pegs")
    page.keyboard.press("Control+y")
    says(page, "#status", "Jump 3 of 3")


def test_back_and_undo_agree_and_lose_no_jump(visit):
    page = visit(TRIANGLE)
    tap(page, " ".join(LOSING).replace("-", " "))
    steps = {"undo": lambda: press(page, "Undo"), "redo": lambda: press(page, "Redo")}
    steps |= {"back": page.go_back, "forward": page.go_forward, "reload": page.reload}
    walk = "undo undo undo back forward redo redo redo back back back reload redo redo redo"
    for step, played in zip(walk.split(), [4, 3, 2, 1, 2, 3, 4, 5, 4, 3, 2, 2, 3, 4, 5], strict=True):
        steps[step]()
        expect(page.locator("#scrub")).to_have_value(str(played))
    assert moves(page) == LOSING


def test_only_the_peg_that_was_chosen_moves(visit):
    page = visit("#board=oo.o")
    for name, why in (("d1", "d1 cannot jump"), ("c1", "Choose a peg first"), ("c1", "Choose a peg first")):
        tap(page, name)
        says(page, "#prompt", why)
    assert moves(page) == []
    tap(page, "a1 c1")
    assert (moves(page), page.text_content("#prompt")) == (["a1-c1"], "")


def test_a_game_keeps_its_later_jumps_however_history_returns_to_it(visit):
    page = visit(TRIANGLE)
    tap(page, "a3 a1 c3 a3 a4 a2")
    press(page, "New", "English")
    says(page, "h1", "English")
    page.reload()
    page.evaluate("history.go(-3)")
    says(page, "#status", "Jump 1 of 3")
    for played in (2, 3):
        page.go_forward()
        says(page, "#status", f"Jump {played} of 3")
    page.go_forward()
    says(page, "h1", "English")
    tap(page, "d2 d4")
    press(page, "Undo")
    page.go_back()  # there is nothing left to undo
    says(page, "#status", "Jump 3 of 3")


def test_back_closes_a_dialog_and_does_nothing_else(visit):
    page = visit(TRIANGLE)
    for jump, place in (("", "Start"), ("a3 a1", "Jump 1 of 1")):
        tap(page, jump)
        press(page, "New", "Close", "Save")
        page.go_back()
        expect(page.locator("#saving")).to_be_hidden()
        says(page, "#status", place)
    page.go_back()
    says(page, "#status", "Took back a3-a1")


def test_a_double_tap_is_one_action(visit):
    page = visit("")
    tap(page, "a1 c1")
    page.locator("#next").hover()
    for _ in range(2):
        page.mouse.down()
        page.mouse.up()
        says(page, "#place", "2 of 3")
    assert moves(page) == []


def test_the_keyboard_keeps_its_focus_and_its_keys(visit):
    page = visit("#board=oo.o&after=a1-a9")
    says(page, "#notice", "a9")
    page.locator("#dismiss").press("Enter")
    expect(hole(page, "a1")).to_be_focused()
    page.keyboard.press("h")
    says(page, "#detail", "The only jump wins")
    page.locator("#speed").press("ArrowDown")
    page.locator("#solution").press("Enter")
    expect(page.locator("#next")).to_be_focused()
    page.locator("#speed").press("ArrowLeft")
    says(page, "#status", "Took back")
    page.reload()
    expect(page.locator("#hints")).to_have_attribute("aria-pressed", "true")


def test_the_best_score_of_two_tabs_is_kept(visit):
    pages = [visit("#board=oo.") for _ in range(2)]
    for page in pages:
        upload(page, two_txt=b"oo.o.\n")
        says(page, "h1", "two.txt")
    for page, game, count in zip(pages, ("a1 c1 c1 e1", "a1 c1 d1 b1"), ("1 move", "2 moves")):
        tap(page, game)
        says(page, "#headline", f"Solved in {count}")
    page.reload()
    press(page, "New")
    says(page, "#packs .won", "won in 1")


def test_back_or_a_reload_during_a_solution_returns_to_where_it_began(visit):
    page = visit(TRIANGLE)
    tap(page, "a3 a1")
    says(page, "#par", "par 10")
    for leave in (page.go_back, page.reload):
        press(page, "Play a solution")
        says(page, "#status", "Jump 3 of 13")
        leave()
        says(page, "#status", "Jump 1 of")


def test_a_lost_game_is_taken_back_explained_and_shown_won(visit):
    lost_at = encoding.hint(encoding.puzzle("triangle:5", finish="a1", after=LOSING)).lost_at
    page = visit(f"{TRIANGLE}&after={','.join(LOSING)}")
    says(page, "#headline", "This game is lost")
    fewest = encoding.fewest(encoding.puzzle("triangle:5", after=LOSING)).pegs_left
    says(page, "#detail", f"At best you can leave {fewest} pegs.")
    page.select_option("#speed", "8")
    press(page, "Best ending")
    says(page, "#detail", f"No jump is possible, with {fewest} pegs left.")
    press(page, "Show me why")
    says(page, "#reason-title", f"Jump {lost_at}, {LOSING[lost_at - 1]}, lost the game")
    expect(page.locator("#reason figcaption").first).not_to_be_empty()
    page.keyboard.press("Escape")
    hint = encoding.hint(encoding.puzzle("triangle:5", finish="a1", after=LOSING[: lost_at - 1]))
    expect(page.locator("#detail")).to_have_text(f"Winning: {', '.join(hint.winning)}.")
    assert arrows(page) == {"winning": len(hint.winning), "losing": len(hint.losing), "undecided": 0}
    tap(page, "b5")
    assert page.locator("#stage .marks .arrow:not(.faded)").count() == 1
    press(page, "Play a solution")
    says(page, "#headline", "A solution in")
    assert page.locator("#stage .peg").all_text_contents() == ["a1"]
    page.reload()
    says(page, "#detail", "It was shown to you")


def test_a_typed_address_keeps_its_good_jumps_and_makes_no_claim(visit):
    page = visit(f"{TRIANGLE}&after=4-1,C3-A3,a5-a1,e5-c3&par=3")
    says(page, "#notice", "a5-a1 is not a jump on this board")
    says(page, "#score", "2 moves par 10")
    notice, buttons = page.locator("#notice").bounding_box(), page.locator("nav").bounding_box()
    assert notice["y"] >= buttons["y"] + buttons["height"]
    go(page, "#board=nowhere")
    says(page, "#notice", "No board is called")
    released = "#board=.____/oo___/ooo__/oooo_/ooooo&lattice=triangular&finish=a1&after=a3-a1&ahead=c3-a3&title=Old"
    go(page, released + "&par=10")
    says(page, "h1", "Old")
    assert (moves(page), page.input_value("#scrub")) == (["a3-a1", "c3-a3"], "1")


def test_the_board_never_waits_and_an_unknown_can_be_asked_again(visit):
    page = visit("#board=oo.")
    says(page, "#par", "par 1")
    held = holding(page, "solve")
    go(page, TRIANGLE)
    next_of(page, held)
    says(page, "#headline", "Thinking")
    with page.expect_event("requestfailed"):
        tap(page, "a3 a1")
    next_of(page, held).fulfill(json={"status": "unknown", "reason": "time ran out"})
    says(page, "#verdict", "UnknownTime ran out.")
    press(page, "Ask again")
    again = next_of(page, held)
    assert again.request.post_data_json["patience"] == 2
    again.continue_()
    says(page, "#headline", "You can still win")


def test_slow_hints_come_one_by_one_and_a_slow_why_offers_a_way_back(visit):
    page = visit(f"{TRIANGLE}&after=a3-a1")
    says(page, "#par", "par 10")
    hints, solves = holding(page, "hint"), holding(page, "solve")
    press(page, "Hints")
    says(page, "#detail", "more…")
    at_once = arrows(page)
    assert (at_once["winning"] > 0, at_once["undecided"] > 1) == (True, True)
    next_of(page, hints).fulfill(json={"status": "unknown"})
    next_of(page, solves).continue_()
    says(page, "#detail", f"Trying {at_once['undecided'] - 1} more")
    press(page, "Hints")
    tap(page, " ".join(LOSING[1:]).replace("-", " "))
    page.unroute("**/api/solve")
    page.reload()
    says(page, "#headline", "This game is lost")
    held = holding(page, "solve")
    press(page, "Show me why")
    with page.expect_event("requestfailed"):
        next_of(page, held)
        press(page, "Cancel")
    press(page, "Show me why")
    next_of(page, held).continue_()
    says(page, "#detail", "Checking whether jump")
    press(page, "Back to a known win")
    says(page, "#notice", "the last position that is known to win")
    expect(page.locator("#verdict")).to_have_attribute("data-tone", "solved")


def test_a_stopped_server_is_said_once_and_a_stalled_upload_does_not_keep_it_running(browser):
    with socket.socket() as stalled, quiet_pages(browser, "http://127.0.0.1:") as open_page:
        with serving() as address:
            stalled.connect(("127.0.0.1", urlsplit(address).port))
            stalled.sendall(b"POST /api/open HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\noo")
            page, requests = open_page(address + TRIANGLE), []
            says(page, "#par", "par 10")
            press(page, "Hints")
            says(page, "#detail", "Every jump wins")
        page.on("request", lambda request: requests.append(request))
        tap(page, "a3 a1")
        says(page, "#detail", "The server does not answer")
        page.wait_for_timeout(200)
        assert len(requests) == 1
        with page.expect_request("**/api/hint"):
            press(page, "Ask again")
        page.go_back()
        says(page, "#detail", "Every jump wins")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_focus_can_be_seen_on_every_colour(visit, scheme):
    page = visit(TRIANGLE, color_scheme=scheme)
    says(page, "#par", "par 10")
    press(page, "Hints", "123: number the holes")
    says(page, "#detail", "Every jump wins")
    page.keyboard.press("Tab")  # from now on the browser takes the user for one of the keyboard
    colours = """(element, part) => {
        element.focus();
        const style = getComputedStyle(part ? element.querySelector(part) : element);
        return part ? [style.fill, style.stroke] : [style.outlineColor, style.boxShadow.match(/rgb\\(.*?\\)/)?.[0]];
    }"""
    page_colours = page.evaluate("(style => [style.color, style.backgroundColor])(getComputedStyle(document.body))")
    for control, part in (("#hints", None), ("#numbers", None), ("#edit", None), ("#stage [tabindex]", ".hole")):
        assert sorted(page.locator(control).evaluate(colours, part)) == sorted(page_colours)


@pytest.mark.parametrize("screen", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_phone_shows_everything_at_once(visit, screen):
    page = visit(TRIANGLE + "&survivor=a5", viewport=screen, is_phone=True)
    for name in ("a3", "a1"):
        hole(page, name).tap()
    says(page, "#status", "Jump 1 of 1")
    parts = ("nav", "#rules", "#stage .board", "#verdict", ".controls", "[aria-current=step]")
    assert [each for each in parts if not on_screen(page, each)] == []
    goal, rules = page.locator("#goal").bounding_box(), page.locator("#rules").bounding_box()
    assert goal["y"] + goal["height"] <= rules["y"] + 1
    press(page, "Edit")
    assert [each for each in ("#canvas .board", "#editor .main") if not on_screen(page, each)] == []
    go(page, "#board=triangle:22")
    says(page, "h1", "253 holes")
    expect(hole(page, "a1")).to_be_in_viewport(ratio=0.99)


def test_a_small_phone_shows_the_whole_english_board_and_a_close_up_lets_a_finger_drag(visit):
    page = visit("#board=english", viewport={"width": 375, "height": 548}, is_phone=True)
    says(page, "h1", "English")
    assert (on_screen(page, "#stage .board"), page.locator(".close-up").count()) == (True, 0)
    go(page, "#board=square:20&vacancy=j10")
    says(page, "h1", "400 holes")
    frame, buttons = page.locator("#stage .frame").bounding_box(), page.locator("#stage .zoom").bounding_box()
    assert frame["x"] + frame["width"] <= buttons["x"]
    start, finger = hole(page, "h10").bounding_box(), page.context.new_cdp_session(page)
    span = hole(page, "j10").bounding_box()["x"] - start["x"]
    for kind, share in (("Start", 0), ("Move", 0.3), ("Move", 0.6), ("Move", 1), ("End", 1)):
        point = {"x": start["x"] + start["width"] / 2 + share * span, "y": start["y"] + start["height"] / 2}
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point] * (kind != "End")})
    says(page, "#status", "h10-j10")


def test_the_reason_why_an_army_fails_shows_its_goal(visit):
    page = visit(f"#board={'/'.join(['.' * 11] * 5 + ['o' * 11] * 5)}&reach=f1", viewport=UPRIGHT, is_phone=True)
    press(page, "Show me why")
    expect(page.locator("#reason .ringed")).to_be_in_viewport(ratio=0.99)


# Boards that are no grid, and rules


def test_a_graph_is_played_through_its_middles_and_its_labels_stay_text(visit):
    page = visit("#board=oo.")
    square = [["s", HOSTILE], [HOSTILE, "t"], ["s", "b, c-d"], ["b, c-d", "t"]]
    upload(page, graph_json=json.dumps({"edges": square, "empty": ["t"], "leave": 2}).encode())
    says(page, "h1", "graph.json")
    tap(page, "s t")
    says(page, "#prompt", f"{HOSTILE} or b, c-d?")
    hole(page, "b, c-d").click()
    page.reload()
    says(page, "#headline", "Solved in 1 move")
    assert (moves(page), page.locator("img").count()) == (["s-b, c-d-t"], 0)
    press(page, "New")
    page.get_by_label("A board's name").fill("box 2x2x3")
    press(page, "Open")
    says(page, "#menu-note", "did you mean box:2x2x3?")
    page.get_by_label("A board's name").fill("box:2x2x3")
    press(page, "Open")
    expect(page.locator("#stage .tray text")).to_have_text(["layer 1", "layer 2", "layer 3"])


@pytest.mark.parametrize(("game", "jumps"), [("petersen", 6), ("box:3x3x3&vacancy=a1_3&leave=25", 3)])
def test_arrows_that_bend_cover_no_peg(visit, game, jumps):
    page = visit(f"#board={game}")
    press(page, "Hints")
    says(page, "#detail", "Every jump wins")
    covered = """() => [...document.querySelectorAll("#stage .peg")].filter((peg) => {
        const { e: x, f: y } = peg.transform.baseVal[0].matrix;
        const around = [[0, 0], [20, 0], [-20, 0], [0, 20], [0, -20]].map(([a, b]) => new DOMPoint(x + a, y + b));
        const paths = [...document.querySelectorAll(".marks path:not([transform])")];
        return paths.some((path) => around.some((point) => path.isPointInStroke(point)));
    }).length"""
    assert (arrows(page)["winning"], page.evaluate(covered)) == (jumps, 0)


def test_the_player_is_held_to_the_rules_and_marks_go_with_their_pegs(visit):
    page = visit("#board=triangle:5&survivor=a3:c5,b2")
    tap(page, "c3")
    says(page, "#prompt", "The jump c3-a1 cannot be made with the peg from b2 surviving")
    page.keyboard.press("Escape")
    hole(page, "c3").drag_to(hole(page, "a1"))
    says(page, "#prompt", "The jump c3-a1 cannot be made")
    tap(page, "c3 a1")
    assert moves(page) == []
    tap(page, "a3 a1")
    expect(hole(page, "a1")).to_have_attribute("aria-label", "a1, peg, marked A")
    assert sorted(page.locator("#stage .badges text").all_text_contents()) == ["*", "A", "A"]


RULED = [
    {"survivor": "a5:c5,e5"},
    {"still": "a5,b3"},
    {"last_move": 2},
    {"survivor": "a5", "still": "e5", "last_move": 2},
]


def test_the_scripts_follow_the_rules_as_the_solver_does(visit):
    judge = """async ([view, games]) => {
        const game = new (await import("./static/game.js")).Game(view);
        return games.map((jumps) => (({ legal, isWon }) => [legal, isWon])(game.position(jumps)));
    }"""
    page, random, wins = visit("#board=oo."), Random(0), 0
    for rules in RULED:
        for goal in ({"leave": 4}, {"reach": "a1", "vacancy": None, "empty": "a1,a2,b2"}):
            start, seen = encoding.puzzle("triangle:5", **rules, **goal), []
            for _ in range(25):
                seen.append(start)
                while not start.goal.met_by((last := seen[-1]).start) and last.legal_jumps():
                    seen.append(last.after([random.choice(last.legal_jumps())]))
            expected = [[[] if start.goal.met_by(each.start) else each.legal_jumps(), each.is_won] for each in seen]
            sent, expected = json.loads(json.dumps([[view(start), [each.played for each in seen]], expected]))
            assert page.evaluate(judge, sent) == expected
            wins += any(each.is_won for each in seen)
    assert wins >= len(RULED)
