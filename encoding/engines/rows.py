"""The fewest pegs on a board that is one row of holes, or several separate rows, in linear time.

Undo jumps from a single peg, in every way, and only a few forms arise: Moore and Eppstein showed that they are a
regular language. Each undoing after the first keeps within the pegs' span or widens it. So the pegs that end as one
lie in a stretch of their own, and the fewest pegs are the fewest stretches into which the row can be cut:

        o o o o . o . o           o o | o o . o . o           two pegs are left: the pair jumps last, to the right

Three or more pegs can always end inside their stretch, and leave its two end holes empty. Only a pair must jump out of
its own, into a hole that its neighbour leaves empty.
"""

import re
from collections import deque
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from ..game.answer import Impossible, Proof, Solved
from ..game.board import Board, Hole, Jump
from ..game.puzzle import Puzzle
from .budget import Budget

NAME = "row"
FORMS = (  # of three or more pegs. A word with a star comes any number of times
    "oo .o* oo* .o",
    "o. oo* o.* oo",
    "oo .o* .. oo* o.* oo",
    "oo .o* oo* .. o.* oo",
    "oo .o* oo* o.oo o.* oo",
    "oo .o* oo.o oo* o.* oo",
)
_ANY_FORM = "|".join(re.sub(r"(\S+)\*", r"(?:\1)*", form).replace(".", r"\.") for form in FORMS)
ENDS_AS_ONE = re.compile(rf"\.* (?:{_ANY_FORM} | oo | \.o\.) \.*", re.VERBOSE)
JUMPABLE = re.compile(r"(?=oo\.|\.oo)")


class Border(Enum):
    """What a stretch means for the next one."""

    FREE = "its last hole ends empty"
    TAKEN = "its last hole ends full"
    WANTED = "it jumps into the first hole of the next"


class Stretch(NamedTuple):
    words: tuple[str, ...]
    borders: dict[Border, Border]  # for each that may come before it, the one after it


GAP = Stretch((".",), {Border.FREE: Border.FREE, Border.TAKEN: Border.FREE, Border.WANTED: Border.TAKEN})
LONE_PEG = Stretch(("o",), {Border.FREE: Border.TAKEN, Border.TAKEN: Border.TAKEN})
LEFTWARD = Stretch(("oo",), {Border.FREE: Border.FREE})
RIGHTWARD = Stretch(("oo",), dict.fromkeys(Border, Border.WANTED))
LONGER = [Stretch(tuple(form.split()), dict.fromkeys(Border, Border.FREE)) for form in FORMS]


class Cut(NamedTuple):
    """The last stretch of a row so far."""

    stretch: Stretch
    first: int
    before: "Cut | None"


def applies(puzzle: Puzzle) -> bool:
    return not puzzle.rules and _rows(puzzle.board) is not None


def fewest(puzzle: Puzzle, budget: Budget) -> tuple[Solved, Impossible]:
    """The best game, and that none is better. The puzzle's goal is not used."""
    game = []
    for holes in _rows(puzzle.board) or ():
        row = "".join("o" if hole in puzzle.start else "." for hole in holes)
        game += [Jump._make(holes[place] for place in jump) for jump in _played(row, budget)]
    best = Solved.ending(puzzle, tuple(game), NAME)
    return best, Impossible(puzzle.leaving(best.pegs_left - 1), Proof("row"), NAME)


def _played(row: str, budget: Budget) -> list[Jump]:
    """The longer stretches go first, and each pair after the neighbour that makes room for it."""
    inside, leftward, rightward = list[Jump](), list[Jump](), list[Jump]()
    cut, end = _cheapest_cut(row, budget), len(row)
    while cut:
        stretch, first, cut = cut
        if stretch is LEFTWARD:
            leftward.append(Jump(first + 1, first, first - 1))
        elif stretch is RIGHTWARD:
            rightward.append(Jump(first, first + 1, first + 2))
        else:
            inside += [Jump._make(first + place for place in jump) for jump in _to_one(row[first:end], budget)]
        end = first
    return inside + leftward[::-1] + rightward


def _cheapest_cut(row: str, budget: Budget) -> Cut | None:
    """A shortest path, by place, border and the words still to come. Only a stretch with pegs costs anything."""
    ways = deque[tuple[int, Border, tuple[str, ...], Cut | None]]([(0, Border.TAKEN, (), None)])
    seen = set()
    while True:
        budget.check()
        place, border, words, cut = ways.popleft()
        if (place, border, words) in seen:
            continue
        seen.add((place, border, words))
        if words:
            word, repeats = words[0].rstrip("*"), words[0].endswith("*")
            if repeats:
                ways.appendleft((place, border, words[1:], cut))
            if row.startswith(word, place):
                ways.appendleft((place + len(word), border, words if repeats else words[1:], cut))
        elif place == len(row) and border is not Border.WANTED:
            return cut
        else:
            for stretch in (GAP, LONE_PEG, LEFTWARD, RIGHTWARD, *LONGER):
                if border in stretch.borders:
                    way = place, stretch.borders[border], stretch.words, Cut(stretch, place, cut)
                    ways.insert(0 if stretch is GAP else len(ways), way)


def _to_one(stretch: str, budget: Budget) -> Iterator[Jump]:
    """Always make a jump after which the pegs can still end as one, in neither of the end holes."""
    while stretch.count("o") > 1:
        budget.check()
        jump, stretch = next((jump, after) for jump, after in _jumps(stretch) if ENDS_AS_ONE.fullmatch(after))
        yield jump


def _jumps(stretch: str) -> Iterator[tuple[Jump, str]]:
    for low in (found.start() for found in JUMPABLE.finditer(stretch)):
        jump, line = (
            (Jump(low, low + 1, low + 2), "..o") if stretch[low] == "o" else (Jump(low + 2, low + 1, low), "o..")
        )
        yield jump, stretch[:low] + line + stretch[low + len(line) :]


def _rows(board: Board) -> list[list[Hole]] | None:
    """Each row from end to end. None if any lines cross, meet at an angle or form a ring."""
    near = board.neighbours
    if any(len(near[hole]) > (1 if hole in board.corners else 2) for hole in board.holes):
        return None
    rows, ends = [], set(board.corners)
    while ends:
        row = [min(ends)]
        while onward := near[row[-1]].difference(row[-2:]):
            row += onward
        rows.append(row)
        ends -= {row[0], row[-1]}
    return rows if sum(map(len, rows)) == len(board.holes) else None
