"""How hard a level is: its ease, ranked among other levels of the same length.

Ease alone falls with every further peg, and so would mostly measure the length. Its rank among equals does not.
"""

from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from ..engines.search.bitboards import WORD
from ..engines.task import Task
from ..game.puzzle import Puzzle
from .growing import Grower
from .measures import solution_graph

SAMPLE = 120  # levels in a scale
UNIQUE_SAMPLE = 45  # each of these takes dozens of searches to grow
SMALL_SAMPLE = 15  # for long levels: enough once grading has searched MANY_POSITIONS
MANY_POSITIONS = 2_000_000
SHARED_POSITIONS = 80_000  # small levels share a search of about this size, which needs no compiled code
TRIES = 300  # for rare levels: the sample is what so many tries give
DIGITS = 12  # a chance is rounded, so that equal chances tie whatever the order of their sums


class Grade(NamedTuple):
    chance: float  # that uniformly random jumps win
    ease: float  # the chance, times the share of the first jumps that do not lose
    positions: int  # that were searched

    def score(self, scale: list[float]) -> float:
        """The share of levels that are easier, between 0 and 1. Ties, and the level itself, count for a half."""
        easier, ties = sum(ease > self.ease for ease in scale), scale.count(self.ease) + 1
        return round((easier + ties / 2) / (len(scale) + 1), 3)


def grade(level: Puzzle, task: Task) -> Grade:
    return _grades([level], task)[0]


def _grades(levels: list[Puzzle], task: Task) -> list[Grade]:
    """They have one length and one goal. A position's chance is the mean of its children's."""
    graph, positions = solution_graph(levels, task)
    chances = np.ones(len(graph.layers[-1].positions))
    for winnable, (parents, _, children) in reversed(graph.layers[:-1]):
        choices = graph.space.measure(graph.space.boards.mobility, winnable)
        chances = np.bincount(parents, chances[children]) / choices
    eases, places = chances * np.bincount(parents) / choices, winnable.searchsorted(graph.space.starts)
    return [Grade(_rounded(chances[place]), _rounded(eases[place]), positions // len(levels)) for place in places]


def _rounded(number: float) -> float:
    return float(f"{number:.{DIGITS}g}")


def scale(grower: Grower, length: int) -> list[float]:
    """The eases of a sample. It depends on no seed and no clock, so a level is as hard in every pack of its kind."""
    random, size = Random(f"scale {length}"), UNIQUE_SAMPLE if grower.wish.unique else SAMPLE
    levels = islice(filter(None, (grower.grow(length, random) for _ in range(TRIES))), size)
    sample = [grade(level, grower.task) for level in islice(levels, SMALL_SAMPLE)]
    mean = sum(each.positions for each in sample) / max(1, len(sample))
    are_small = 0 < 2 * size * mean < MANY_POSITIONS and len(grower.template.board.holes) <= WORD
    together = int(SHARED_POSITIONS / mean) if are_small else 1
    while sum(each.positions for each in sample) < MANY_POSITIONS and (batch := list(islice(levels, together))):
        sample += _grades(batch, grower.task)
    return [each.ease for each in sample]
