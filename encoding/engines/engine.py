"""What every engine does. Only `solve` must be written; the rest fall back on search, which is loaded only then.

Any method may raise LimitReached. Those that improve a figure are generators, so that a limit loses nothing.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar, Generic, NamedTuple, TypeVar

from ..game.answer import Decided, Endings, Impossible, Proof, Solved, Weights
from ..game.board import Board, Jump
from ..game.puzzle import Puzzle
from ..invariants import classes, pagoda
from .arrival import without_needless_jumps
from .schedule import Turns
from .task import Task

SEARCH = "search"  # its name in `decided_by`

Value = TypeVar("Value")


class Fact(NamedTuple, Generic[Value]):
    """A count or a proved bound, and what worked it out."""

    value: Value
    decided_by: str
    pagodas: tuple[Weights, ...] = ()  # the cuts behind it, which a checker may want too


def by_invariants(puzzle: Puzzle, task: Task) -> Puzzle | Impossible:
    """The puzzle without the finishes of another position class, or the proof that this leaves none."""
    if task.is_bare:
        return puzzle
    if puzzle.length < 0:  # the number of pegs is a pagoda function
        return Impossible(puzzle, Proof("pagoda", pagodas=pagoda.refuting(puzzle)), "pagoda")
    hopeful = puzzle if task.switches.classes is False else classes.narrowed(puzzle)
    return hopeful or Impossible(puzzle, Proof("position-class", classes.separating(puzzle)), "position-class")


def decided(puzzle: Puzzle, task: Task, solve: Callable[[Puzzle], Decided]) -> Decided:
    """The invariants come first. What they leave goes to `solve`, unless its answer is known already."""
    if isinstance(hopeful := by_invariants(puzzle, task), Impossible):
        return hopeful
    task.budget.check()
    answer = task.known(hopeful) or solve(hopeful)
    if isinstance(answer, Solved) and puzzle.goal.ends_on_arrival and not puzzle.rules:
        answer = replace(answer, jumps=without_needless_jumps(puzzle, answer.jumps))
    if hopeful.goal == puzzle.goal:
        return answer
    if isinstance(answer, Impossible):
        answer = replace(answer, proof=replace(answer.proof, colourings=classes.separating(puzzle)))
    return replace(answer, puzzle=puzzle)


def decided_in_turns(puzzle: Puzzle, task: Task, method: Callable[[Puzzle], Turns[Decided]]) -> Turns[Decided]:
    """The same, by a method that can be put aside between its turns."""
    if isinstance(hopeful := by_invariants(puzzle, task), Impossible):
        yield hopeful
        return
    turns = method(hopeful)
    while (answer := next(turns)) is None:
        yield None
    yield decided(puzzle, task, lambda _: answer)


class Engine(ABC):
    name: ClassVar[str]  # as `decided_by` gives it
    parcel: ClassVar[int] = 1  # how many tiny puzzles `longest_games` likes to get

    def __init__(self, task: Task) -> None:
        self.task = task

    @abstractmethod
    def solve(self, puzzle: Puzzle) -> Decided:
        """A game that reaches the goal, or a proof that none does. The puzzle has passed the invariants."""

    def decide(self, puzzle: Puzzle) -> Decided:
        """As `solve`, for any puzzle."""
        return decided(puzzle, self.task, self.solve)

    def after_each(self, puzzle: Puzzle, jumps: Sequence[Jump]) -> Iterator[tuple[Jump, Decided]]:
        """For each of some legal jumps, in any order, the answer to the puzzle that it leaves."""
        return ((jump, self.decide(puzzle.after([jump]))) for jump in jumps)

    def count(self, puzzle: Puzzle) -> Fact[int]:
        """The number of jump sequences that reach the goal."""
        from .search.counting import count_games

        return count_games(puzzle, self.task)

    def distinct(self, puzzle: Puzzle) -> Fact[int]:
        """The number of solutions that differ in more than the order of their jumps."""
        from .search.solution_graph import SolutionGraph

        return Fact(SolutionGraph.of(puzzle, self.task).distinct(), SEARCH)

    def fewer_moves(self, record: Solved) -> Iterator[Solved | Fact[int]]:
        """Games of ever fewer moves than the record, and proved lower bounds, until the two meet."""
        from .search.moves import MoveSearch

        return MoveSearch(record, self.task).improvements()

    def fewer_pegs(self, puzzle: Puzzle) -> Iterator[Decided]:
        """Games that leave ever fewer pegs anywhere, and proofs against leaving so many, until the two meet."""
        return self.one_by_one(puzzle, below=len(puzzle.start) + 1)

    def one_by_one(self, puzzle: Puzzle, below: int) -> Iterator[Decided]:
        """Under rules a game cannot always stop sooner, so each number of pegs needs a refutation of its own."""
        return (self.decide(puzzle.leaving(pegs)) for pegs in sorted(range(1, below), reverse=not puzzle.rules))

    def more_stranded(self, puzzle: Puzzle) -> Iterator[Solved | Fact[int]]:
        """Games that leave ever more pegs with no legal jump, and proved upper bounds, until the two meet."""
        from .search.stranding import dead_ends_sooner

        return dead_ends_sooner(puzzle, self.task)

    def longest_games(self, puzzles: Sequence[Puzzle]) -> list[tuple[Jump, ...]] | None:
        """A longest game for each puzzle, if this engine gains by working on them all at once."""
        return None

    def endings(self, board: Board) -> Endings | None:
        """For a survey, if this engine gains by working on all vacancies at once."""
        return None
