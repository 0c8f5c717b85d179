"""The methods that both planning engines have: an algorithm portfolio with restarts.

A solver's time on one model is erratic, and tight models are either solved or refuted at once. So many restricted
models get a short try each, in turn with the complete model:

    round 0    guess guess ... guess    complete
    round 1    guess  guess  ...  guess    c o m p l e t e          ever more conflicts

It ends: the complete model's turns grow without bound, so one of them decides it.
"""

import math
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, cycle

from ...game.answer import Decided, Solved
from ...game.board import Jump
from ...game.puzzle import Puzzle
from ...model import sweep
from ...model.spec import ModelSpec
from ...model.switches import Switches
from .. import splice
from ..schedule import Turns
from ..task import Settings
from . import tuning
from .direct import by_model, complete_model, counts_refute, is_long, refuted, suits_counts
from .solver import Solver


def jump_counts(puzzle: Puzzle, solver: Solver) -> Turns[Decided]:
    """The model without time, which can only say no."""
    if not is_long(puzzle) and not solver.task.switches.counts:
        yield None  # the complete model will probably do
    if counts_refute(puzzle, solver):
        yield refuted(puzzle, solver)


def spliced_guesses(puzzle: Puzzle, solver: Solver) -> Turns[Solved]:
    """Cut a large board down to a core, and solve the pieces by a round of guesses each."""

    def attempt(piece: Puzzle) -> tuple[Jump, ...] | None:
        answer = next((guesses if is_long(piece) else whole_model)(piece, solver))
        return answer.jumps if isinstance(answer, Solved) else None

    if may_splice(puzzle, solver.task.switches):
        yield splice.solve(puzzle, solver.task, attempt, solver.name)


def may_splice(puzzle: Puzzle, switches: Switches) -> bool:
    is_free = switches.sweep is None and switches.parallel is None
    return is_free and puzzle.length > tuning.LONG_GAME and splice.applies(puzzle)


def guesses(puzzle: Puzzle, solver: Solver) -> Turns[Decided]:
    """Restricted models, which can only say yes: short horizons and sweeps from all sides, forwards and backwards."""
    if not is_long(puzzle) and not solver.task.switches.sweep:
        return
    for number, (spec, is_backwards) in enumerate(_restricted_models(puzzle, solver.task.settings), 1):
        conflicts = int(tuning.GUESS_CONFLICTS * tuning.GUESS_GROWTH ** ((number - 1) // tuning.GUESSES))
        answer = by_model(puzzle, solver, spec, conflicts, number, is_backwards)
        solver.task.budget.report("models tried", number, 0)
        if answer or number % tuning.GUESSES == 0:
            yield answer


def _restricted_models(puzzle: Puzzle, settings: Settings) -> Iterator[tuple[ModelSpec, bool]]:
    switches, chance, aims = settings.switches, random.Random(settings.seed), [puzzle]
    if puzzle.goal.pegs == 1:
        aims = [replace(puzzle, goal=puzzle.goal.within([hole])) for hole in sweep.finishes_by_promise(puzzle)]
    for number, forwards in enumerate(cycle(aims)):
        is_backwards = forwards.allows_reversal and number // len(aims) % 2 == 1
        aim = forwards.reversed() if is_backwards else forwards
        scale = math.sqrt(puzzle.length) * (1 + number / tuning.LOOSENING)
        steps = round(scale * chance.uniform(*tuning.HORIZON))
        slack = round(scale * chance.uniform(*tuning.SLACK)) + max(0, len(aim.board.holes) - len(aim.start) - 1)
        angle, strength = chance.uniform(0, math.tau), chance.uniform(0, tuning.TILT)
        has_sweep = switches.sweep is not False
        if aim.goal.ends_on_arrival:  # its game can be far shorter than the longest
            steps, has_sweep = 2 + number // len(aims), False
        guess = replace(switches.unless_set(pagodas=True), steps=steps, slack=slack if has_sweep else None)
        yield ModelSpec(aim, guess, (strength * math.cos(angle), strength * math.sin(angle))), is_backwards


def whole_model(puzzle: Puzzle, solver: Solver) -> Turns[Decided]:
    """The one method that applies to every puzzle, and in the end decides it."""
    spec = complete_model(puzzle, solver.task.switches)
    for number in count():
        conflicts = int(tuning.GUESS_CONFLICTS * tuning.COMPLETE_GROWTH**number)
        yield by_model(puzzle, solver, spec, conflicts if is_long(puzzle) or not number else None, number)


def has_orders(puzzle: Puzzle, switches: Switches, is_worthwhile: bool = True) -> bool:
    """Whether to take a game as a vector of jump counts and an order for it. Each solver has its own way to."""
    is_wanted = switches.unless_set(orders=is_worthwhile and suits_counts(puzzle)).orders
    return bool(is_wanted) and not puzzle.rules and not puzzle.goal.ends_on_arrival
