"""The one schedule by which an engine shares its work among its methods.

No method is best for every puzzle, and none can tell how long it will need. So those that apply take turns, and each
turn is longer than the last. A turn is counted in positions or conflicts, never in seconds, so that answers repeat.
tuning.py says how long the turns are.

    round 0    splicing  search  perimeter
    round 1              s e a r c h  p e r i m e t e r

A method is a generator. It ends at once if it does not apply to the puzzle, and later if it gives up.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

Found = TypeVar("Found")
Turns = Iterator[Found | None]  # what a method finds, with a None at the end of each turn


def in_turns(methods: Iterable[Turns[Found]]) -> Turns[Found]:
    waiting = list(methods)
    while waiting:
        method = waiting.pop(0)
        for found in method:
            yield found
            if found is None:
                waiting.append(method)
                break
