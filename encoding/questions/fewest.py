"""The fewest pegs that can be left."""

from dataclasses import replace

from ..engines.budget import LimitReached
from ..engines.dispatch import decided
from ..engines.task import Decided, Task
from ..game.answer import Impossible, Proof, Solved, Unknown
from ..game.board import Jump
from ..game.puzzle import Puzzle

FIRST_BEAM = 5_000
SMALL_BOARD = 64


def fewest(puzzle: Puzzle, task: Task) -> Solved | Unknown:
    """Ask for one peg; failing that, for one peg fewer than the best game so far, until the answer is no."""
    best = _game(puzzle, (), task.settings.engine if task.settings.plans else "search")
    ruled_out: Impossible | None = None
    low = min(1, best.pegs_left)
    try:
        if not task.settings.plans and len(puzzle.board.cells) <= SMALL_BOARD:
            best, ruled_out = _by_one_beam(puzzle, task)
            low = best.pegs_left if ruled_out else low
        while low < best.pegs_left:
            answer = _leave(puzzle.leaving(best.pegs_left - 1 if ruled_out else 1), task)
            if isinstance(answer, Solved):
                best = _played_out(answer, task)
            else:
                ruled_out, low = answer, answer.puzzle.goal.pegs + 1
    except LimitReached as limit:
        return Unknown(best.puzzle, str(limit), (low, best.pegs_left), best, "pegs")
    return replace(best, ruled_out=ruled_out, figure="pegs")


def _by_one_beam(puzzle: Puzzle, task: Task) -> tuple[Solved, Impossible | None]:
    """On a small board the beam never has to cut, and so settles the question in one pass."""
    from ..engines.search import longest_game

    jumps, is_exhaustive = longest_game(puzzle.leaving(1), task, FIRST_BEAM)
    best = _game(puzzle, jumps, "search")
    if is_exhaustive and best.pegs_left > 1:
        return best, Impossible(puzzle.leaving(best.pegs_left - 1), Proof("exhaustion"), "search")
    return best, None


def _leave(puzzle: Puzzle, task: Task) -> Decided:
    """Planning models are poor at "no", so the jump-count program is asked before them."""
    from ..model import classes, jump_counts

    is_hopeful = task.settings.plans and classes.narrowed(puzzle)
    if is_hopeful and (proof := jump_counts.refutation(puzzle, task.budget.check)):
        return Impossible(puzzle, proof, "jump-count")
    return decided(puzzle, task)


def _played_out(solved: Solved, task: Task) -> Solved:
    """The game carried on with any legal jumps, which costs less than asking again for each."""
    jumps, rest = list(solved.jumps), solved.puzzle.after(solved.jumps)
    while task.budget.seconds_left and (legal := rest.legal_jumps()):
        jumps.append(legal[0])
        rest = rest.after(legal[:1])
    return _game(solved.puzzle, tuple(jumps), solved.decided_by)


def _game(puzzle: Puzzle, jumps: tuple[Jump, ...], found_by: str) -> Solved:
    return Solved(puzzle.leaving(len(puzzle.start) - len(jumps)), jumps, found_by)
