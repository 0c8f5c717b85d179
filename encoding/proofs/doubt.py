"""The two ways in which a check ends early: a result is wrong, or a limit is reached."""

import math
import reprlib
import time
from typing import Any, TypeVar

T = TypeVar("T")
LARGEST = 2**63
JSON_NAMES = {dict: "an object", list: "a list", str: "a string", int: "an integer"}


class Invalid(Exception):
    """The result is forged or damaged."""


class NotChecked(Exception):
    """The result can be neither confirmed nor refuted."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise Invalid(fault)


def shown(value: object) -> str:
    """A value, short and harmless enough for a one-line message."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print the longest integers
        return "a huge number"


def typed(value: object, kind: type[T]) -> T:
    """The value, if it is of exactly this type: true and 1.0 are not integers."""
    if type(value) is not kind:
        raise Invalid(f"{shown(value)} is not {JSON_NAMES[kind]}")
    return value


def integer(value: object, low: int = -LARGEST, high: float = LARGEST) -> int:
    if not low <= (number := typed(value, int)) <= high:
        raise Invalid(f"{shown(number)} is out of range")
    return number


def pair(value: object) -> list[Any]:
    if len(both := typed(value, list)) != 2:
        raise Invalid(f"{shown(value)} is not a pair")
    return both


class Budget:
    """The limits on one result, with the clock running."""

    def __init__(self, seconds: float | None, megabytes: int) -> None:
        self.seconds, self.megabytes = math.inf if seconds is None else seconds, megabytes
        self.deadline = time.monotonic() + self.seconds

    def fit(self, size: int) -> None:
        """Stop unless this many bytes may be held at once."""
        if size > self.megabytes << 20:
            raise NotChecked(f"the memory limit of {self.megabytes} MB was reached")

    def check(self, size: int = 0) -> None:
        """Stop if time is up, too."""
        self.fit(size)
        if time.monotonic() >= self.deadline:
            raise NotChecked(f"the time limit of {self.seconds:g} s was reached")
