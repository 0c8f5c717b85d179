"""Which jumps keep the goal within reach, and which jump lost a lost game."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from ..engines.budget import LimitReached
from ..engines.dispatch import decide, decided
from ..engines.task import Task
from ..game.answer import Answer, Impossible, Solved, Unknown
from ..game.board import Jump
from ..game.puzzle import Puzzle, move_name
from ..model import classes


@dataclass(frozen=True)
class Hint:
    """The legal jumps by name, sorted. `answer` is for the position itself, but unknown while any jump is undecided."""

    answer: Answer
    winning: tuple[str, ...] = ()
    losing: tuple[str, ...] = ()
    undecided: tuple[str, ...] = ()
    lost_at: int | None = None  # the number, from 1, of the played jump that lost the game; 0 if it never could be won


def hint(puzzle: Puzzle, task: Task) -> Hint:
    legal = {jump: move_name(puzzle.board, [jump]) for jump in puzzle.legal_jumps()}
    answer = decide(puzzle, task)
    if isinstance(answer, Unknown):
        return Hint(answer, undecided=tuple(legal.values()))
    if isinstance(answer, Impossible):
        return Hint(answer, losing=tuple(legal.values()), lost_at=_lost_at(puzzle, task))
    wins = {answer.jumps[0]: True} if answer.jumps else dict.fromkeys(legal, False)
    try:
        wins.update(_outcomes(puzzle, [jump for jump in legal if jump not in wins], task))
    except LimitReached as limit:
        answer = Unknown(puzzle, str(limit), best=answer)
    winning, losing, undecided = (
        tuple(legal[jump] for jump in legal if wins.get(jump) is it) for it in (True, False, None)
    )
    return Hint(answer, winning, losing, undecided)


def _outcomes(puzzle: Puzzle, jumps: list[Jump], task: Task) -> Iterator[tuple[Jump, bool]]:
    """Whether each jump wins, the quickest to tell first."""
    if task.settings.plans:
        yield from ((jump, isinstance(decided(puzzle.after([jump]), task), Solved)) for jump in jumps)
        return
    from ..engines.search import winners

    hopeful = classes.narrowed(puzzle) or puzzle
    yield from ((jumps[index], wins) for index, wins in winners([hopeful.after([jump]) for jump in jumps], task))


def _lost_at(puzzle: Puzzle, task: Task) -> int | None:
    """Walk the game from its start. Wins are quick to find, so only the first lost position needs a hard proof."""
    origin, played = puzzle.rewound(), puzzle.played
    with suppress(LimitReached):
        lost = (n for n in range(len(played)) if isinstance(decided(origin.after(played[:n]), task), Impossible))
        return next(lost, len(played))
    return None
