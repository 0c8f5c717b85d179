"""Pieces of work on the task's threads. The results come in order, so they never depend on the number of threads."""

import sys
from collections.abc import Callable, Iterable
from typing import TypeVar

from ..task import Task

Piece = TypeVar("Piece")
Result = TypeVar("Result")


def in_parallel(task: Task, work: Callable[[Piece], Result], pieces: Iterable[Piece]) -> list[Result]:
    """The budget is checked before each piece. After Ctrl-C nothing is waited for, since a thread may be compiling."""
    from concurrent.futures import ThreadPoolExecutor

    def checked(piece: Piece) -> Result:
        task.budget.check()
        return work(piece)

    pool = ThreadPoolExecutor(task.threads)
    try:
        return list((pool.map if task.threads > 1 else map)(checked, pieces))
    finally:
        pool.shutdown(wait=not isinstance(sys.exception(), KeyboardInterrupt), cancel_futures=True)
