"""Measure every target and print the tables of docs/performance.md and docs/encoding.md. Needs Linux or macOS."""

import argparse
import os
import platform
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import switches
import targets
from measure import UNIT, Row


def main() -> None:
    groups: dict[str, Callable[[Path], Iterator[Row]]] = {
        "founding": targets.founding,
        "deciding": targets.deciding,
        "large": targets.large,
        "figures": targets.figures,
        "packs": targets.packs,
        "solipeg": lambda folder: _solipeg(folder, args.solipeg),
        "planners": targets.planners,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=[*groups, "switches"], default=[*groups, "switches"])
    parser.add_argument("--solipeg", metavar="FILE", type=Path, help="the Solipeg library as a pack")
    args = parser.parse_args()
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| what | target | measured | |\n|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for name in (name for name in groups if name in args.only):
            print(Row(f"**{name}**", "", "", None))
            for row in groups[name](Path(folder)):
                print(row, flush=True)
    if "switches" in args.only:
        print()
        for line in switches.table():
            print(line, flush=True)
    print(f"\nU was {median(UNIT.samples):.2f} s, from {min(UNIT.samples):.2f} to {max(UNIT.samples):.2f}.")


def _solipeg(folder: Path, library: Path | None) -> Iterator[Row]:
    absent = Row("the Solipeg pack", "20 U", "not run: give --solipeg FILE", None)
    return targets.solipeg(folder, library) if library else iter([absent])


if __name__ == "__main__":
    main()
