"""What can be asked about a puzzle. Each question is a function of a puzzle and a task, for any engine."""

from collections.abc import Callable

from ..engines.dispatch import decide
from ..engines.task import Task
from ..game.answer import Answer
from ..game.puzzle import Puzzle
from . import count, fewest, hint, shortest, verdict

Outcome = Answer | verdict.Verdict | count.Count | hint.Hint

QUESTIONS: dict[str, Callable[[Puzzle, Task], Outcome]] = {
    "solve": decide,
    "fewest": fewest.fewest,
    "shortest": shortest.shortest,
    "count": count.count,
    "hint": hint.hint,
    "verdict": verdict.verdict,
}
