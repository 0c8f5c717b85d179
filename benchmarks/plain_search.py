"""The yardstick: the contest, answered by a plain Python search over sets of integers."""

import sys
from pathlib import Path


def fewest(rows: list[str]) -> int:
    bit = {(y, x): 1 << 5 * y + x for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != "#"}
    jumps = [
        (bit[y, x] | over | target, bit[y, x] | over)
        for y, x in bit
        for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0))
        if (over := bit.get((y + dy, x + dx))) and (target := bit.get((y + 2 * dy, x + 2 * dx)))
    ]
    level = {sum(bit[y, x] for y, x in bit if rows[y][x] == "o")}
    while following := {position ^ line for position in level for line, pegs in jumps if position & line == pegs}:
        level = following
    return level.pop().bit_count()


if __name__ == "__main__":
    _, *lines = Path(sys.argv[1]).read_text().split()
    for first in range(0, len(lines), 5):
        print(f"The best case ends with {fewest(lines[first : first + 5])} pegs.")
