"""The figures by which the engines choose their methods and share their work. None of them can make an answer wrong."""

from collections.abc import Iterator
from itertools import count, islice

from ..game.puzzle import Puzzle
from ..invariants.groups import Effort

# Search. Its unit of work is a position.

NARROWEST = 100  # a beam of this width solves most puzzles that are not tight
WIDENING = 10  # from round to round, so that the failed beams cost little beside the last
STUCK_AT = 1_000  # the width at which a failed beam makes it likely that there is no game
EXHAUSTION_LEAD = 30  # how much larger than the beam a level may get before the next beam has its turn

# The auto engine.

LARGE_BOARD = 64  # holes. While a position fits a machine word, a beam is quicker than splicing
FEW_PEGS = 24  # on such a board, search alone soon finds the fewest pegs
KERNEL_LOAD = 4_000_000  # positions times holes: beams up to here cost less than loading and trying the other methods
QUICK_ROUNDS = 2  # of search, before any other method. Later rounds load compiled code themselves
SPLICING_WORK = 1_500_000  # where splicing works at all, it is mostly done long before this,
SPLICING_WORK_PER_HOLE = 200  # or on a huge board before this, which is about what the perimeter beam would need
LEAST_PERIMETER_WORK = 200_000  # a turn should be long enough for a few whole games
EVEN_PEGS = 40  # with so many, the perimeter beam gets as many positions as the beam of search; with more, far more
LOCAL_EFFORTS = (Effort(200, 30), Effort(3_000, 1_000), Effort(30_000, 10_000))  # each about as long as its round
SHRINKING = 0.75  # a rest that falls below this share of its pegs shrinks fast, so the next effort is cheap
WIDE_GAP = 8  # pegs. The further apart the bounds on the fewest, up to this, the more work goes into better games
FEW_SOLUTIONS_LENGTH = 22  # jumps. Up to here, the graph of solutions gives the distinct ones before CP-SAT would,
NARROW_GAME = 50_000  # and so it does for a longer game with no more positions than this in a level


def widths(first: int) -> Iterator[int]:
    return (first * WIDENING**power for power in count())


def is_large(puzzle: Puzzle) -> bool:
    return len(puzzle.board.holes) > LARGE_BOARD


def quick_rounds(puzzle: Puzzle) -> int:
    """How many beams of search would be done before any other method had loaded."""
    pegs, holes = len(puzzle.start), len(puzzle.board.holes)
    filled = (min(width, 2**pegs) for width in widths(NARROWEST))  # a few pegs cannot fill a beam
    return sum(width * pegs * holes <= KERNEL_LOAD for width in islice(filled, QUICK_ROUNDS))
