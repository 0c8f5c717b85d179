"""The fewest pegs that can be left."""

from collections.abc import Sequence
from contextlib import suppress

from ..engines.budget import LimitReached
from ..engines.dispatch import decided
from ..engines.task import Decided, Settings, Task
from ..game.answer import Impossible, Proof, Solved, Unknown
from ..game.board import Jump
from ..game.puzzle import Puzzle

FIRST_BEAM = 20_000
SMALL_BOARD = 64


def fewest(puzzle: Puzzle, task: Task) -> Solved | Unknown:
    """Ask for one peg, and on a large board for two; then for one fewer than the best game, until the answer is no."""
    jumps: tuple[Jump, ...] = ()
    ruled_out: Impossible | None = None
    found_by, pegs, low = task.settings.method, len(puzzle.start), 1
    is_small = len(puzzle.board.cells) <= SMALL_BOARD
    try:
        if is_small and not task.settings.plans:
            jumps, ruled_out = _by_one_beam(puzzle, task)
        while (low := ruled_out.puzzle.goal.pegs + 1 if ruled_out else 1) < pegs - len(jumps):
            is_hoped_for = low <= (1 if is_small else 2)
            answer = _leave(puzzle.leaving(low if is_hoped_for else pegs - len(jumps) - 1), task)
            if isinstance(answer, Solved):
                jumps, found_by = answer.jumps if is_hoped_for else _played_out(answer, task), answer.decided_by
            else:
                ruled_out = answer
    except LimitReached as limit:
        best = Solved(puzzle.leaving(pegs - len(jumps)), jumps, found_by)
        return Unknown(best.puzzle, str(limit), (low, best.pegs_left), best, "pegs")
    return Solved(puzzle.leaving(pegs - len(jumps)), jumps, found_by, ruled_out, "pegs")


def fewest_of_each(puzzles: Sequence[Puzzle], settings: Settings) -> list[Solved | Unknown]:
    """Tiny boards are searched all together, within the limits of one. If that fails, each has its own turn."""
    from ..engines.search import flock

    if not settings.plans and flock.fits(puzzles):
        with suppress(LimitReached):
            games = flock.Flock(puzzles).longest_games(settings.start().budget)
            return [
                Solved(
                    each.leaving(len(each.start) - len(jumps)), jumps, "search", _no_longer_game(each, jumps), "pegs"
                )
                for each, jumps in zip(puzzles, games)
            ]
    return [fewest(each, settings.start()) for each in puzzles]


def _by_one_beam(puzzle: Puzzle, task: Task) -> tuple[tuple[Jump, ...], Impossible | None]:
    """On a small board the beam never has to cut, and so settles the question in one pass."""
    from ..engines.search import longest_game

    jumps, is_exhaustive = longest_game(puzzle.leaving(1), task, FIRST_BEAM)
    return jumps, _no_longer_game(puzzle, jumps) if is_exhaustive else None


def _no_longer_game(puzzle: Puzzle, jumps: tuple[Jump, ...]) -> Impossible | None:
    """What an exhaustive search has shown by finding nothing longer. One peg needs no proof."""
    fewer = len(puzzle.start) - len(jumps) - 1
    return Impossible(puzzle.leaving(fewer), Proof("exhaustion"), "search") if fewer >= 1 else None


def _leave(puzzle: Puzzle, task: Task) -> Decided:
    """Planning models are poor at "no", so on a small board the jump-count program is asked before them."""
    from ..model import classes, jump_counts

    is_hopeful = task.settings.plans and len(puzzle.board.cells) <= SMALL_BOARD and classes.narrowed(puzzle)
    if is_hopeful and (refuted := jump_counts.refutation(puzzle, task.budget.check)):
        return refuted
    return decided(puzzle, task)


def _played_out(solved: Solved, task: Task) -> tuple[Jump, ...]:
    """The game carried on with any legal jumps, which costs less than asking again for each."""
    jumps, rest = list(solved.jumps), solved.puzzle.after(solved.jumps)
    while task.budget.seconds_left and (legal := rest.legal_jumps()):
        jumps.append(legal[0])
        rest = rest.after(legal[:1])
    return tuple(jumps)
