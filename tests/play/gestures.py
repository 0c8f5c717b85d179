"""What the tests of the play page do in a browser, and a server for them."""

import signal
import subprocess
from contextlib import contextmanager

from conftest import COMMAND
from pictured import HOSTILE, expect

TRIANGLE = "#board=triangle:5&finish=a1"
PACK = [
    {"id": "a", "board": ["oo."], "par": 1},
    {"id": "a", "board": [".oo"]},
    {"id": HOSTILE, "board": ["oo.o"], "par": 2},
]


@contextmanager
def serving(*arguments):
    """The real command, and its address. It must end when it is told to, and without complaint."""
    command = [*COMMAND, "play", *arguments, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
            server.send_signal(signal.SIGTERM)
            _, complaints = server.communicate(timeout=60)  # its workers hold the pipes too, so this waits for them
        finally:
            server.kill()
    assert (server.returncode, "Traceback" in complaints, "Warning" in complaints) == (130, False, False), complaints


def hole(page, name):
    return page.locator(f'.stage:visible .spot[aria-label^="{name},"]')


def press(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).click()


def tap(page, names):
    for name in names.split():
        hole(page, name).click()


def says(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text)


def moves(page):
    return [text.partition(" ")[2] for text in page.locator("#moves li").all_text_contents()]


def arrows(page):
    return {kind: page.locator(f"#stage .{kind}").count() for kind in ("winning", "losing", "undecided")}


def saved(page, choice, folder):
    """The path of what the Save dialog gives."""
    with page.expect_download() as download:
        page.locator(".choice", has_text=choice).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def upload(page, **files):
    """Each keyword is a file's name, with an underscore for its dot."""
    chosen = [
        {"name": name.replace("_", "."), "mimeType": "text/plain", "buffer": each} for name, each in files.items()
    ]
    page.set_input_files("#file", chosen)


def go(page, game):
    page.evaluate("game => location.hash = game", game)
