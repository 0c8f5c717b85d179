"""The engines, and their registry. Each is a subclass of `engine.Engine`.

Solvers are slow to load, so an engine's module is imported only when it has work to do.
"""

from ..game.errors import InputError
from ..game.words import listed

ENGINES = {
    "auto": "auto:Auto",
    "brute": "brute:Brute",
    "cpsat": "planning.cpsat:CpSat",
    "sat": "planning.sat:Sat",
    "search": "search.solver:Search",
}
BARE = {"brute"}  # these get the puzzle with no invariant tried first
ONLY_ANSWERS = {"brute": ("solve", "verdict", "fewest", "count")}  # the others leave to search what they cannot do


def require_answerable(engine: str, question: str) -> None:
    if engine in ONLY_ANSWERS and question not in ONLY_ANSWERS[engine]:
        raise InputError(f"the engine {engine} answers {listed(ONLY_ANSWERS[engine], 'and')}, but not {question}")
