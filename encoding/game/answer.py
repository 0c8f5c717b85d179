"""The three answers, and the proofs that an impossible one carries."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

from .board import Hole, Jump, Position
from .puzzle import Drawable, IllegalPlay, Puzzle, move_name, moves_of

Weights = tuple[int, ...]  # one for each hole
Figure = Literal["pegs", "moves"]


class Split(NamedTuple):
    """A case distinction: the jump is used at most `times` times, or more often."""

    jump: Jump
    times: int


class Contradiction(NamedTuple):
    """Multipliers that add a case's constraints on the jump counts up to an inequality that is false."""

    weights: Weights  # for each hole's balance of pegs
    regions: dict[int, int]  # for the two exits of a region, by its index


@dataclass(frozen=True)
class Proof:
    """Why a goal is out of reach. Colourings and pagodas rule out the goal positions they can; `kind` does the rest."""

    kind: Literal["position-class", "pagoda", "jump-count", "exhaustion", "drat"]
    colourings: tuple[frozenset[Hole], ...] = ()  # sets of holes whose peg count no jump changes in parity
    pagodas: tuple[Weights, ...] = ()  # weights whose sum over the pegs no jump raises
    regions: tuple[frozenset[Hole], ...] = ()  # jump-count: regions that start full and end empty
    cases: tuple[Split | Contradiction, ...] = ()  # jump-count: a tree of cases in preorder, "at most" first
    files: tuple[str, ...] = ()  # drat: the CNF and its refutation


@dataclass(frozen=True)
class Solved(Drawable):
    """A way to the goal. Making one replays its jumps, so an illegal solution cannot exist.

    Where a better goal was asked for too (fewer pegs, a finer finish), `ruled_out` says why that one cannot be had.
    """

    status: ClassVar[str] = "solved"
    puzzle: Puzzle
    jumps: tuple[Jump, ...] = field(repr=False)
    decided_by: str
    ruled_out: "Impossible | None" = field(default=None, repr=False)
    figure: Figure | None = None  # what is proved to be as low as it can be

    def __post_init__(self) -> None:
        if not self.puzzle.goal.met_by(self.end):
            raise IllegalPlay("the jumps are legal, but they do not reach the goal")

    @cached_property
    def end(self) -> Position:
        return self.puzzle.after(self.jumps).start

    @property
    def moves(self) -> list[str]:
        """The solution as moves such as a1-a3-c3."""
        return [move_name(self.puzzle.board, move) for move in moves_of(self.jumps)]

    @property
    def pegs_left(self) -> int:
        return self.puzzle.goal.pegs


@dataclass(frozen=True)
class Impossible(Drawable):
    """No way to the goal exists."""

    status: ClassVar[str] = "impossible"
    puzzle: Puzzle
    proof: Proof = field(repr=False)
    decided_by: str


@dataclass(frozen=True)
class Unknown(Drawable):
    """A limit came first. Where a figure was asked for, `bounds` enclose it and `best` is the best game found."""

    status: ClassVar[str] = "unknown"
    puzzle: Puzzle
    reason: str
    bounds: tuple[int, int] | None = None
    best: Solved | None = None
    figure: Figure | None = None  # what the bounds are on


Answer = Solved | Impossible | Unknown
