"""What an engine is told besides the puzzle."""

from dataclasses import dataclass, field, replace

from ..game.answer import Impossible, Solved
from ..game.errors import InputError, quoted
from ..model.switches import Switches
from .budget import Budget, Limits, Progress

ENGINES = ("auto", "cpsat", "sat", "search")
Decided = Solved | Impossible


@dataclass(frozen=True)
class Settings:
    """How to go about a question. Equal settings give equal answers, unless a limit cuts one short."""

    engine: str = "auto"
    limits: Limits = field(default_factory=Limits)
    seed: int = 0
    switches: Switches = field(default_factory=Switches)

    def __post_init__(self) -> None:
        if self.engine not in ENGINES:
            raise InputError(f"the engine is one of {', '.join(ENGINES)}, not {quoted(self.engine)}")

    @property
    def plans(self) -> bool:
        """Whether the engine works on the planning model alone."""
        return self.engine in ("cpsat", "sat")

    @property
    def method(self) -> str:
        """The engine that works out a figure. For auto that is search."""
        return self.engine if self.plans else "search"

    def start(self, progress: Progress | None = None) -> "Task":
        return Task(self, Budget(self.limits, progress))


@dataclass(frozen=True)
class Task:
    """Settings with the clock running. All the solves behind one answer share it."""

    settings: Settings
    budget: Budget

    @property
    def switches(self) -> Switches:
        return self.settings.switches

    def switched(self, switches: Switches) -> "Task":
        return replace(self, settings=replace(self.settings, switches=switches))
