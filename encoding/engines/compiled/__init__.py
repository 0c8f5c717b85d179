"""Kernels: inner loops that Numba compiles at their first call, and keeps in its cache.

Numba is slow to import, so a module with kernels is imported only when they have work to do. A kernel takes arrays,
integers and named tuples of these, and allocates nothing. It runs without the GIL, so plain threads run it in parallel.
It cannot be interrupted, nor can its compiling: keep it small, and check the budget every few milliseconds of work.

No state of the cache costs an answer. Numba notices a change only in a kernel's own file, so the cache's folder is
named after all that a kernel can call. It would run damaged code, so each kernel's folder has a digest as its seal.
"""

import dis
import hashlib
import logging
import os
import shutil
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from types import FunctionType
from typing import Any, Generic, ParamSpec, TypeVar

import numba
from numba.extending import register_jitable

from .bits import PRIMITIVES

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
# No allocation, as the docs of register_jitable show it, and no exception for a division by zero.
OPTIONS = {"_nrt": False, "error_model": "numpy"}
_LOADING = threading.Lock()


class Kernel(Generic[Arguments, Result]):
    """A decorator."""

    def __init__(self, function: Callable[Arguments, Result]) -> None:
        self._function, self._versions = function, 0
        self._dispatcher: Any = None
        self._folder: Path | None = None

    def __call__(self, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        try:
            with _LOADING:
                self._dispatcher = self._dispatcher or self._cached()
            result: Result = self._dispatcher(*arguments, **keywords)
        except Exception:  # a kernel raises nothing, so this comes from loading or saving it, before it has run
            _announce("the compiled search could not be saved: set NUMBA_CACHE_DIR to a folder that has room for it")
            folder, self._folder = self._folder, None
            if folder:
                shutil.rmtree(folder, ignore_errors=True)
            self._dispatcher = numba.njit(nogil=True, **OPTIONS)(self._function)
            result = self._dispatcher(*arguments, **keywords)
        if (folder := self._folder) and self._versions != (versions := len(self._dispatcher.overloads)):
            self._versions = versions
            with suppress(OSError):
                _seal(folder).touch()
        return result

    def _cached(self) -> Any:
        _inline(function := self._function)
        root = Path(os.environ.get("NUMBA_CACHE_DIR") or Path.home() / ".cache")
        self._folder = folder = root / "pegsat" / _sources() / f"{function.__module__}.{function.__name__}"
        if not _seal(folder).exists():
            _announce("compiling the search for this machine; later runs will not need to")
            shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()  # where it cannot write, Numba quietly takes a folder that may be stale
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            return numba.njit(cache=True, nogil=True, **OPTIONS)(function)
        finally:
            numba.config.CACHE_DIR = usual


@cache
def _sources() -> str:
    engines = Path(__file__).parent.parent
    return _digest(engines.rglob("*.py"), f"{engines} {numba.__version__} {numba.config.OPT}")


def _seal(folder: Path) -> Path:
    return folder / _digest(folder.glob("*/*"))


def _digest(paths: Iterable[Path], text: str = "") -> str:
    return hashlib.sha256(b"".join([os.fsencode(text), *map(Path.read_bytes, sorted(paths))])).hexdigest()[:24]


@cache
def _inline(function: Callable[..., Any]) -> None:
    """Have every plain function that a kernel calls compiled into it."""
    register_jitable(forceinline=True, **OPTIONS)(function)
    names = (step.argval for step in dis.get_instructions(function) if step.opname == "LOAD_GLOBAL")
    for called in map(function.__globals__.get, names):
        if isinstance(called, FunctionType) and called not in PRIMITIVES:
            _inline(called)


@cache
def _announce(message: str) -> None:
    logging.getLogger("pegsat").warning(message)
