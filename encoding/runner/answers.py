"""One question about many puzzles, answered by the workers."""

from collections.abc import Generator, Iterable
from contextlib import closing
from functools import partial
from itertools import tee

from ..engines.task import Settings
from ..game.answer import Unknown
from ..game.errors import InputError
from ..game.puzzle import Puzzle
from ..questions import QUESTIONS, Outcome
from .pool import Lost, Workers, in_order


def answers(
    question: str, puzzles: Iterable[Puzzle], settings: Settings, workers: Workers
) -> Generator[Outcome, None, None]:
    """The outcomes in order. A puzzle whose worker was lost is unknown; one that is refused ends the run."""
    asked, kept = tee(puzzles)
    with closing(in_order(partial(_ask, question, settings), asked, workers)) as results:
        for result, puzzle in zip(results, kept):
            if isinstance(result, InputError):
                raise result
            yield Unknown(puzzle, result.reason) if isinstance(result, Lost) else result


def _ask(question: str, settings: Settings, puzzle: Puzzle) -> Outcome | InputError:
    try:
        return QUESTIONS[question](puzzle, settings.start())
    except InputError as refusal:
        return refusal
