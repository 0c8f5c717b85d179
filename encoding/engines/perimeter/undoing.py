"""Taking back a part of a game.

Two jumps that share no hole can be made in either order. So take back the jumps near a stranded peg, and every later
one that shares a hole with one taken back. What remains is still a legal game, and it leaves a much smaller puzzle than
the start, in which the stranded peg has company again:

    o . . . . . .        o o o . . . .
    . . . . . . .   ->   o o o o o o .      the pegs between it and the finish are back,
    . . . . . o .        . . o o . o o      and the far parts of the board stay cleared
"""

import numpy as np

from ..search.bitboards import Array
from .tables import Tables


def without_jumps_near(tables: Tables, game: list[int], holes: Array, steps: int) -> list[int]:
    disturbed = set(np.flatnonzero(tables.around(holes, steps)).tolist())
    jumps, kept = tables.board.jumps, []
    for index in game:
        if disturbed.isdisjoint(jumps[index]):
            kept.append(index)
        else:
            disturbed.update(jumps[index])
    return kept
