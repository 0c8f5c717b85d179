"""The manual's examples."""

import doctest
import json
import re
import shlex

import pytest
from conftest import ROOT

import encoding

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(f"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def test_the_api_page_runs_and_names_everything():
    page = ROOT / "docs/api.md"
    outcome = doctest.testfile(str(page), module_relative=False)
    assert (outcome.failed, outcome.attempted > 20) == (0, True)
    assert [name for name in encoding.__all__ if f"`{name}" not in page.read_text()] == []


@pytest.mark.parametrize("name", ["README.md", "docs/puzzles.md", "docs/encoding.md"])
def test_the_commands_run(pegsat, monkeypatch, tmp_path, name):
    monkeypatch.chdir(tmp_path)
    lines = [line for block in blocks(ROOT / name, "sh") for line in block.splitlines() if line.startswith("pegsat ")]
    assert len(lines) > 5
    for line in lines:
        command, _, output = line.partition("#")[0].partition(">")
        run = pegsat(*shlex.split(command)[1:])
        assert run.code == 0, line
        if output:
            (tmp_path / output.strip()).write_text(run.out)


def test_the_sample_result_is_valid():
    (sample,) = blocks(ROOT / "docs/formats.md", "json")
    assert encoding.check(json.loads(sample)).status == "valid"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
