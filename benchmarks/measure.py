"""Timing whole commands, in U: the wall time of importing CP-SAT, measured in the same run."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile
from typing import Any, NamedTuple

HERE = Path(__file__).parent


class Run(NamedTuple):
    seconds: float
    megabytes: int  # the peak of the largest process
    code: int
    out: str

    @property
    def units(self) -> float:
        return self.seconds / unit()

    @property
    def results(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def result(self) -> dict[str, Any]:
        return self.results[0]


class Row(NamedTuple):
    what: str
    target: str
    measured: str
    is_met: bool | None  # None where there is nothing to meet

    def __str__(self) -> str:
        outcome = {True: "met", False: "**missed**", None: ""}[self.is_met]
        return f"| {self.what} | {self.target} | {self.measured} | {outcome} |"


def python(*arguments: object) -> Run:
    with TemporaryFile("w+") as out:
        began = time.perf_counter()
        process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=out, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(status)
        out.seek(0)
        return Run(seconds, usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10), process.returncode, out.read())


def pegsat(line: str, *more: object, repeats: int = 1) -> Run:
    """The run of median time."""
    return sorted(python(HERE.parent / "solve.py", *line.split(), *more) for _ in range(repeats))[repeats // 2]


@cache
def unit() -> float:
    return median(python("-c", "from ortools.sat.python import cp_model").seconds for _ in range(9))


def within(what: str, runs: Sequence[Run], is_right: bool, units: float | None, megabytes: int | None = None) -> Row:
    """A row for the slowest of some runs. A wrong or missing answer misses any target."""
    slowest, largest = max(run.units for run in runs), max(run.megabytes for run in runs)
    is_right = is_right and all(run.code == 0 for run in runs)
    target = ", ".join(f"{limit:,g} {name}" for limit, name in ((units, "U"), (megabytes, "MB")) if limit)
    is_met = is_right and slowest <= (units or slowest) and largest <= (megabytes or largest)
    measured = f"{slowest:,.1f} U, {largest:,} MB{'' if is_right else ', not all answered as expected'}"
    return Row(what, target or "right answers", measured, is_met)
