"""Pieces of work on some threads. The results come in order, so they never depend on the number of threads."""

import sys
from collections.abc import Callable, Iterable
from typing import TypeVar

from ...game.interruption import Check

Piece = TypeVar("Piece")
Result = TypeVar("Result")


def in_parallel(threads: int, check: Check, work: Callable[[Piece], Result], pieces: Iterable[Piece]) -> list[Result]:
    """The limits are checked before each piece. After Ctrl-C nothing is waited for, since a thread may be compiling."""
    from concurrent.futures import ThreadPoolExecutor

    def checked(piece: Piece) -> Result:
        check()
        return work(piece)

    pool = ThreadPoolExecutor(threads)
    try:
        return list((pool.map if threads > 1 else map)(checked, pieces))
    finally:
        pool.shutdown(wait=not isinstance(sys.exception(), KeyboardInterrupt), cancel_futures=True)
