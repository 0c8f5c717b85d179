"""Compiled code is kept, no state of its cache costs an answer, and its arithmetic is Python's."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from conftest import ROOT

from encoding.engines import compiled
from encoding.engines.compiled import Kernel
from encoding.engines.compiled.bits import as_bits, load, low_word, lowest_bit, popcount, without_lowest_bit

COMPILING = "compiling the search"


def first_pegs(positions):
    return popcount(load(positions[0]))


def positions_of(words):
    return as_bits(np.full(words, 7, np.uint64).view(f"V{8 * words}"))


def pegs_in(words):
    """By a kernel that has not been called yet, as in a new run."""
    compiled._announce.cache_clear()
    return Kernel(first_pegs)(positions_of(words))


def run_python(code, **environment):
    paths = os.pathsep.join(map(str, [ROOT, ROOT / "tests", Path(__file__).parent]))
    environment = os.environ | {"PYTHONPATH": paths} | environment
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)
    return done.stdout.split(), done.stderr


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    return tmp_path


def test_a_later_run_loads_the_code_and_says_nothing(folder, caplog):
    assert pegs_in(1) == 3
    assert COMPILING in caplog.text
    (code,) = folder.rglob("*.nbc")
    written = code.stat().st_mtime_ns
    assert run_python("import test_compiled; print(test_compiled.pegs_in(1))") == (["3"], "")
    assert code.stat().st_mtime_ns == written


@pytest.mark.parametrize("kind", ["nbc", "nbi"])
def test_a_damaged_file_is_compiled_again(folder, kind):
    pegs_in(1)
    (file,) = folder.rglob(f"*.{kind}")
    sound = file.read_bytes()
    for damaged in (b"", sound[:-9], sound[:199] + bytes(99) + sound[298:]):
        file.write_bytes(damaged)
        assert pegs_in(1) == 3
        assert file.read_bytes() != damaged


def test_an_edit_to_any_source_has_it_compiled_again(folder, monkeypatch, caplog):
    pegs_in(1)
    caplog.clear()
    monkeypatch.setattr(compiled, "_sources", lambda: "edited")
    assert pegs_in(1) == 3
    assert COMPILING in caplog.text


def test_a_full_disk_costs_no_answer_and_leaves_no_file(folder, monkeypatch, caplog):
    def no_room(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(os, "replace", no_room)
    assert pegs_in(1) == 3
    assert "could not be saved" in caplog.text
    assert not [path for path in folder.rglob("*") if path.is_file()]


def test_a_folder_that_cannot_be_made_costs_no_answer(folder, monkeypatch, caplog):
    (folder / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(folder / "file"))
    assert pegs_in(1) == 3
    assert "could not be saved" in caplog.text


def test_widths_that_are_compiled_at_once_each_have_their_own_code(folder):
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(Kernel(first_pegs), map(positions_of, [1, 2]))) == [3, 6]
    assert [pegs_in(2), pegs_in(1)] == [6, 3]


def test_numba_can_be_switched_off():
    code = """
import encoding as pegsat
from encoding.engines import tuning
from encoding.engines.search import levels
levels.LARGE, tuning.KERNEL_LOAD = 4, -1
four, ruled = (pegsat.puzzle("triangle:4", vacancy="a2", last_move=jumps) for jumps in (None, 2))
print(pegsat.count(four).count, pegsat.stats(ruled).total.wins == pegsat.count(ruled).count)
print(len(pegsat.shortest(four).moves), pegsat.survey(four).fewest)
print(pegsat.solve(four).pegs_left, pegsat.survey(pegsat.puzzle("path:16")).fewest)
"""
    assert run_python(code, NUMBA_DISABLE_JIT="1") == (["14", "True", "5", "1", "1", "1"], "")


@Kernel
def at_the_edges(positions, results):
    for index in range(len(positions)):
        pegs = load(positions[index])
        word = low_word(pegs)
        results[index, 0], results[index, 1] = lowest_bit(word), without_lowest_bit(word)
        results[index, 2], results[index, 3] = popcount(~pegs), low_word(min(pegs, ~pegs) >> 63)


def test_arithmetic_wraps_around():
    words = [1, 6, 2**63, 2**63 - 1, 2**63 + 1, 2**64 - 1]
    pairs = [(low, high) for low in words for high in words]
    results = np.zeros((len(pairs), 4), np.int64)
    at_the_edges(as_bits(np.array(pairs, np.uint64).view("V16")[:, 0]), results)
    for (low, high), found in zip(pairs, results.view(np.uint64).tolist()):
        pegs = high << 64 | low
        least = min(pegs, 2**128 - 1 - pegs)
        assert found == [(low & -low).bit_length() - 1, low & low - 1, 128 - pegs.bit_count(), (least >> 63) % 2**64]
