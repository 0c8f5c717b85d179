import io
import json
import shutil
import sys
import time
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings
from programs import required

import solve
from encoding import cli

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, str(ROOT / "solve.py")]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        return self.lines[0]


@pytest.fixture
def pegsat(capsys, monkeypatch):
    """The command line, run in this process."""

    def run(*arguments, stdin=""):
        typed = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
        capsys.readouterr()
        code = cli.main(list(map(str, arguments)), solve.challenge)
        return Run(code, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")  # the first takes half the time
    required("chromium", program)
    required("playwright", find_spec("playwright"))
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # on a busy machine a first solve is slow
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """The play page, served with a small pack."""
    from gestures import PACK, serving

    pack = tmp_path_factory.mktemp("play") / "pack.jsonl"
    pack.write_text("".join(json.dumps(level) + "\n" for level in PACK))
    with serving(pack) as served:
        yield served


@pytest.fixture
def visit(browser, address):
    from pictured import quiet_pages

    with quiet_pages(browser, address) as open_page:
        yield lambda game, **options: open_page(address + game, reduced_motion="reduce", **options)
