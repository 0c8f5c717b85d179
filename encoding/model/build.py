"""The planning model with a choice of ideas switched on: the object that is solved, and that is exported."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from ..game.errors import InputError
from ..game.puzzle import Puzzle
from . import ideas, sweep
from .formula import MAX_CLAUSES, Formula
from .planning import Plan
from .switches import Switches


class ModelTooLarge(InputError):
    """The model would pass the limit on clauses."""


@dataclass(frozen=True)
class Design:
    """A puzzle and the choices that fix its model. It costs nothing until `build` is called."""

    puzzle: Puzzle
    switches: Switches
    tilt: sweep.Point = (0, 0)
    most_moves: int | None = None

    @property
    def steps(self) -> int:
        length = max(0, self.puzzle.length)
        return length if self.switches.steps is None else min(length, self.switches.steps)

    @property
    def room(self) -> list[int]:
        slack = self.switches.slack
        return sweep.room(self.puzzle, self.steps, sweep.DEFAULT_SLACK if slack is None else slack)

    @property
    def ranking(self) -> list[int]:
        return sweep.ranking(self.puzzle, self.tilt)

    @property
    def is_complete(self) -> bool:
        """Whether every solvable puzzle keeps a solution, so that "unsatisfiable" means "impossible"."""
        sweeps = self.switches.sweep and self.room[-1] < len(self.puzzle.board.cells)
        return not sweeps and self.steps >= self.puzzle.length

    def within_limit(self) -> Self:
        """This design, unless a count of its clauses passes the limit."""
        board, switches = self.puzzle.board, self.switches
        holes = len(board.cells)
        jumps = 2 * len(board.lines) if 2 * holes * self.steps <= MAX_CLAUSES else 0
        pairs = 0 if switches.parallel else jumps * jumps // 2
        at_most_one = {"pairwise": pairs, "binary": jumps * jumps.bit_length()}.get(switches.at_most_one or "", 0)
        exclusion = max(at_most_one, jumps * (9 if switches.parallel else 4))
        clauses = self.steps * (2 * holes + 6 * jumps + exclusion + pairs * bool(switches.ordering))
        if clauses > MAX_CLAUSES:
            raise ModelTooLarge(f"this model needs {clauses:,} clauses or more; the limit is {MAX_CLAUSES:,}")
        return self

    def build(self, check: Callable[[], None] = lambda: None) -> tuple[Plan, Formula]:
        plan, switches = Plan(self.puzzle, self.within_limit().steps, check), self.switches
        pace = ideas.independent_jumps(plan) if switches.parallel else plan.one_jump_a_step()
        groups = [plan.start(), plan.goal(), pace, plan.effects(), plan.frame()]
        if switches.classes:
            groups.append(ideas.position_class(plan))
        if switches.pagodas:
            groups.append(ideas.pagoda_cuts(plan))
        if switches.ordering:
            groups.append(ideas.no_waiting(plan) if switches.parallel else ideas.ordering(plan))
        if switches.sweep:
            groups.append(ideas.sweep(plan, self.ranking, self.room))
        if self.most_moves is not None:
            groups.append(ideas.move_limit(plan, self.most_moves))
        return plan, Formula(plan.variables, groups)
