"""The rules of the game, stated afresh from a result's own puzzle."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice, product
from string import ascii_lowercase
from typing import Any, Self

from .doubt import Budget, Invalid, integer, pair, require, shown, typed

Cell = tuple[int, int]  # row and column
Holes = frozenset[int]  # numbered in reading order
Jump = tuple[int, int, int]  # from, over, to
Weights = list[int]  # one for each hole

AXES = {
    "square": [(0, 1), (1, 0)],
    "triangular": [(0, 1), (1, 0), (1, 1)],
    "diagonal": [(0, 1), (1, 0), (1, 1), (1, -1)],
}
BYTES_PER_HOLE = 1_000  # for its name, its lines and its place in a few sets


def drawn(rows: object, budget: Budget) -> tuple[list[Cell], Holes]:
    """The cells of a drawing, and the holes that hold pegs."""
    symbols = "".join(typed(row, str) for row in typed(rows, list)).replace("#", "")
    require(symbols and set(symbols) <= set("o."), "a drawing needs a hole, and no symbols but o . #")
    budget.fit(len(symbols) * BYTES_PER_HOLE)
    cells = [(y, x) for y, row in enumerate(typed(rows, list)) for x, symbol in enumerate(row) if symbol != "#"]
    return cells, frozenset(hole for hole, symbol in enumerate(symbols) if symbol == "o")


class Board:
    """Holes on a lattice. Its methods read a result's names as holes, jumps and weights."""

    def __init__(self, cells: list[Cell], lattice: str) -> None:
        require(lattice in AXES, f"there is no lattice {shown(lattice)}")
        require(cells[0][0] == min(x for _, x in cells) == 0, "the board's first row or column has no hole")
        spellings = ("".join(each) for length in count(1) for each in product(ascii_lowercase, repeat=length))
        letters = list(islice(spellings, 1 + max(x for _, x in cells)))
        self.cells, self.lattice, self.everywhere = cells, lattice, frozenset(range(len(cells)))
        self.names = [f"{letters[x]}{y + 1}" for y, x in cells]
        self._named = {name: hole for hole, name in enumerate(self.names)}
        self._at = {cell: hole for hole, cell in enumerate(cells)}

    @cached_property
    def lines(self) -> list[Jump]:
        """Every three holes in a row."""
        return [
            (before, middle, beyond)
            for (y, x), middle in self._at.items()
            for down, right in AXES[self.lattice]
            if (before := self._at.get((y - down, x - right))) is not None
            and (beyond := self._at.get((y + down, x + right))) is not None
        ]

    @cached_property
    def jumps(self) -> list[Jump]:
        return self.lines + [(c, b, a) for a, b, c in self.lines]

    @cached_property
    def corners(self) -> Holes:
        return self.everywhere - {middle for _, middle, _ in self.lines}

    def hole(self, name: object) -> int:
        if (hole := self._named.get(typed(name, str))) is None:
            raise Invalid(f"the board has no hole {shown(name)}")
        return hole

    def holes(self, names: object) -> Holes:
        return frozenset(map(self.hole, typed(names, list)))

    def jump(self, ends: object) -> Jump:
        source, target = map(self.hole, pair(ends))
        (y0, x0), (y1, x1) = self.cells[min(source, target)], self.cells[max(source, target)]
        over = self._at.get(((y0 + y1) // 2, (x0 + x1) // 2))
        if over is None or ((y1 - y0) / 2, (x1 - x0) / 2) not in AXES[self.lattice]:
            raise Invalid(f"{self.names[source]}-{self.names[target]} is not a jump on this board")
        return source, over, target

    def weights(self, named: object) -> Weights:
        weights = [0] * len(self.cells)
        for name, weight in typed(named, dict).items():
            weights[self.hole(name)] = integer(weight)
        return weights

    def written(self, jump: Jump) -> str:
        return f"{self.names[jump[0]]}-{self.names[jump[2]]}"


@dataclass(frozen=True)
class Game:
    """A position, and a goal: to leave exactly `pegs` pegs, all within `ends`."""

    board: Board
    start: Holes
    ends: Holes
    pegs: int

    @property
    def length(self) -> int:
        return len(self.start) - self.pegs

    @property
    def has_goal(self) -> bool:
        return len(self.ends) >= self.pegs

    def aiming(self, ends: Iterable[int], pegs: int = 1) -> Self:
        return replace(self, ends=frozenset(ends), pegs=pegs)

    def lightest(self, weights: Weights) -> int:
        """The least weight of a goal position."""
        return sum(sorted(weights[hole] for hole in self.ends)[: self.pegs])

    def legal_jumps(self) -> list[Jump]:
        return [(a, b, c) for a, b, c in self.board.jumps if {a, b} <= self.start and c not in self.start]

    def after(self, jumps: Sequence[Jump]) -> Self:
        pegs = set(self.start)
        for number, jump in enumerate(jumps, 1):
            source, over, target = jump
            if source not in pegs or over not in pegs or target in pegs:
                raise Invalid(f"jump {number}, {self.board.written(jump)}, is not legal")
            pegs.symmetric_difference_update(jump)
        return replace(self, start=frozenset(pegs))


def read_puzzle(puzzle: dict[str, Any], budget: Budget) -> tuple[Game, list[Jump]]:
    """The game as drawn, and the jumps already played in it."""
    cells, start = drawn(puzzle["board"], budget)
    board = Board(cells, typed(puzzle["lattice"], str))
    require(len(puzzle.keys() & {"finish", "goal", "leave"}) == 1, "a puzzle needs one of finish, goal and leave")
    if "goal" in puzzle:
        goal_cells, ends = drawn(puzzle["goal"], budget)
        require(goal_cells == cells, "the goal is drawn on another board")
        pegs = len(ends)
    elif "leave" in puzzle:
        ends, pegs = board.everywhere, integer(puzzle["leave"], 0, len(cells))
    else:
        ends, pegs = board.everywhere if puzzle["finish"] == "any" else board.holes(puzzle["finish"]), 1
        require(ends, "the puzzle names no finish")
    played = [board.jump(typed(each, str).split("-")) for each in typed(puzzle.get("after", []), list)]
    return Game(board, start, ends, pegs), played


def weight(weights: Weights, position: Holes) -> int:
    return sum(weights[hole] for hole in position)
