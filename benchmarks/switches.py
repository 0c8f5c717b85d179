"""What each modelling switch buys: seconds inside each engine, as `pegsat compare` reports them."""

from collections.abc import Iterator

from measure import pegsat

LIMIT = 10
PLAIN = "--no-classes --no-pagodas --no-ordering --no-sweep --no-parallel"
PUZZLES = {
    "6 rows, solvable": "triangle:6 --finish a1",
    "8 rows, solvable": "triangle:8 --finish a1",
    "English, solvable": "english --finish d4",
    "5 rows b3 to b3, impossible": "triangle:5 --vacancy b3 --finish b3",
    "7 rows, impossible": "triangle:7",
    "Diamond e4 to e3, impossible": "diamond --vacancy e4 --finish e3",
}
SWITCHES = ("", "--classes", "--pagodas", "--ordering", "--sweep", "--parallel", "--sweep --parallel")
SPELLINGS = ("--at-most-one pairwise", "--at-most-one binary")


def table() -> Iterator[str]:
    yield f"| | {' | '.join(PUZZLES)} |\n|{'---|' * (len(PUZZLES) + 1)}"
    rows = [(f"`{each}`" if each else "plain", f"--engine cpsat,sat {each}") for each in SWITCHES + SPELLINGS]
    for name, options in [*rows, ("search, plain", "--engine search")]:
        yield f"| {name} | {' | '.join(_cell(f'{puzzle} {PLAIN} {options}') for puzzle in PUZZLES.values())} |"


def _cell(line: str) -> str:
    results = pegsat(f"compare {line} --time-limit {LIMIT} --json").results
    return " / ".join("-" if each["status"] == "unknown" else f"{each['seconds']:.2f}" for each in results)
