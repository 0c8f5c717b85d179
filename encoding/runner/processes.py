"""Worker processes that stop at once when told to, and never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager


@contextmanager
def processes(size: int) -> Iterator[Executor]:
    pool = ProcessPoolExecutor(size, initializer=_serve_parent)
    try:
        with _interrupts_held():
            for _ in range(size):
                pool.submit(int)  # processes start on demand
        yield pool
    finally:
        # Before Python 3.14 there is no public way to stop a running call. With its last writer closed, the
        # pool cannot wait for ever for the rest of a half-sent result.
        for process in list(pool._processes.values()):
            process.kill()
        pool._result_queue._writer.close()  # type: ignore[attr-defined]
        pool.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Processes started meanwhile never hear Ctrl-C, not even while they load. This one hears it afterwards."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, however that comes about."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
