"""What an engine is told besides the puzzle."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field

from ..game.answer import Decided
from ..game.errors import InputError, quoted
from ..game.puzzle import Puzzle
from ..model.switches import Switches
from . import BARE, ENGINES
from .budget import Budget, Limits, Progress

MOST_WORKERS = 256  # each is a thread with its own copy of the model


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Settings:
    """How to go about a question. Equal settings give equal answers, unless a limit cuts one short."""

    engine: str = "auto"
    limits: Limits = field(default_factory=Limits)
    seed: int = 0
    switches: Switches = field(default_factory=Switches)
    threads: int = 1  # changes the speed, and never the answer
    solver_workers: int = 1  # CP-SAT's own. With more than one, the game that it finds may differ from run to run
    solver_log: bool = False  # CP-SAT's own, on standard error

    def __post_init__(self) -> None:
        if self.engine not in ENGINES:
            raise InputError(f"the engine is one of {', '.join(ENGINES)}, not {quoted(self.engine)}")
        if self.threads < 1:
            raise InputError(f"the number of jobs must be 1 or more, not {self.threads}")
        if not 1 <= self.solver_workers <= MOST_WORKERS:
            raise InputError(f"CP-SAT takes from 1 to {MOST_WORKERS} workers, not {self.solver_workers}")

    def start(self, progress: Progress | None = None) -> "Task":
        return Task(self, Budget(self.limits, progress))


@dataclass(frozen=True)
class Task:
    """Settings with the clock running. All the solves behind one answer share it."""

    settings: Settings
    budget: Budget
    known: Callable[[Puzzle], Decided | None] = field(default=lambda _: None)  # answers at hand, as from a tablebase

    @property
    def switches(self) -> Switches:
        return self.settings.switches

    @property
    def threads(self) -> int:
        return min(self.settings.threads, cores())

    @property
    def is_bare(self) -> bool:
        return self.settings.engine in BARE

    def cancel(self) -> None:
        """Stop the work, from any thread. Its answer is then unknown."""
        self.budget.cancel()
