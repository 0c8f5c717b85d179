"""The search engine: ever wider beams to find a solution, in turn with exhaustive search to show that there is none."""

from collections.abc import Callable, Iterator
from itertools import count

from ...game.answer import Impossible, Proof, Solved
from ...game.board import Jump
from ...game.puzzle import Puzzle
from ...model import pagoda
from ..task import Decided, Task
from .bitboards import Bitboards
from .meeting import Meeting
from .sieves import Beam
from .wave import Wave

EXHAUSTION_LEAD = 30  # how much larger than the beam a level may get before the next beam has its turn
NARROWEST = 100
STUCK_AT = 1_000


def widths() -> Iterator[int]:
    return (NARROWEST * 10**power for power in count())


def solve(puzzle: Puzzle, task: Task, when_stuck: Callable[[Puzzle, Task], Decided | None] | None = None) -> Decided:
    """`when_stuck` is a second opinion, asked once, when the narrow beams have failed."""
    use_pagodas = task.switches.pagodas is not False
    if use_pagodas and (pagodas := pagoda.refuting(puzzle)):
        return Impossible(puzzle, Proof("pagoda", pagodas=pagodas), "pagoda")
    exhaustive = None
    for width in widths():
        if answer := _by_beam(puzzle, task, width):
            return answer
        if width == STUCK_AT and when_stuck and (answer := when_stuck(puzzle, task)):
            return answer
        if width >= STUCK_AT and puzzle.goal.is_listed:
            exhaustive = exhaustive or Meeting(puzzle, task.budget, pagodas=use_pagodas)
            if exhaustive.grow(EXHAUSTION_LEAD * width) and (answer := _outcome(puzzle, exhaustive)):
                return answer
    raise AssertionError("the widths never end")


def attempt(puzzle: Puzzle, task: Task) -> tuple[Jump, ...] | None:
    """A solution, if a modest effort finds one."""
    answer = _by_beam(puzzle, task, NARROWEST) or _by_beam(puzzle, task, STUCK_AT)
    return answer.jumps if isinstance(answer, Solved) else None


def winners(puzzles: list[Puzzle], task: Task) -> Iterator[tuple[int, bool]]:
    """Whether each of some puzzles with one goal and one length can be solved, by index, as soon as it is known.

    Beams find most wins. All that they leave share one exhaustive search.
    """
    open_ones = dict(enumerate(puzzles))
    for width in widths():
        for index, puzzle in list(open_ones.items()):
            if answer := _by_beam(puzzle, task, width):
                del open_ones[index]
                yield index, isinstance(answer, Solved)
        if not open_ones:
            return
        if width >= STUCK_AT:
            starts = [puzzle.start for puzzle in open_ones.values()]
            meeting = Meeting(puzzles[0], task.budget, starts=starts)
            if meeting.grow(EXHAUSTION_LEAD * width * len(starts)):
                yield from zip(open_ones, meeting.winning_starts().tolist())
                return


def longest_game(puzzle: Puzzle, task: Task, width: int) -> tuple[tuple[Jump, ...], bool]:
    """The longest game that a beam finds, up to the goal's length, and whether the beam kept every position."""
    is_large = width > 10 * STUCK_AT  # in a narrow beam, symmetry costs more than it saves
    boards = Bitboards(puzzle.board, task.budget, keeping=() if is_large else None)
    beam = Beam(boards, width, task.budget)
    wave = Wave(boards, boards.pack([puzzle.start]), task.budget, [beam])
    while len(wave.front) and wave.depth < puzzle.length:
        task.budget.report(f"beam of {width:,}", wave.depth, puzzle.length)
        wave.advance()
    depth = wave.depth if len(wave.front) else wave.depth - 1
    end = wave.levels[depth].positions[0]
    return wave.from_start(end, wave.path_to(end, depth)), not beam.has_cut


def _by_beam(puzzle: Puzzle, task: Task, width: int) -> Decided | None:
    if puzzle.goal.is_listed:
        meeting = Meeting(puzzle, task.budget, width=width)
        meeting.grow()
        return _outcome(puzzle, meeting)
    jumps, is_exhaustive = longest_game(puzzle, task, width)
    if len(jumps) == puzzle.length:
        return Solved(puzzle, jumps, "search")
    return Impossible(puzzle, Proof("exhaustion"), "search") if is_exhaustive else None


def _outcome(puzzle: Puzzle, meeting: Meeting) -> Decided | None:
    if (jumps := meeting.solution()) is not None:
        return Solved(puzzle, jumps, "search")
    return Impossible(puzzle, meeting.proof(), "search") if meeting.is_exhaustive else None
