"""The checker: it verifies a saved result, and shares no code with what made it.

doubt.py         distrust of JSON values, and the limits
rules.py         boards, games and replay, read from the result alone
certificates.py  colourings, pagoda functions and jump counts
search.py        a plain search, for what no certificate shows
claims.py        what each key of a result asserts
"""

from dataclasses import dataclass
from typing import Literal

from .claims import verify
from .doubt import Budget, Invalid, NotChecked

__all__ = ["Finding", "check"]


@dataclass(frozen=True)
class Finding:
    """The checker's answer, with a sentence on what was verified or what failed."""

    status: Literal["valid", "invalid", "not checked"]
    reason: str


def check(record: object, seconds: float | None = 60, megabytes: int = 4096) -> Finding:
    """Verify every claim of a result, which may be any JSON value. With `seconds=None` there is no time limit."""
    try:
        return Finding("valid", verify(record, Budget(seconds, megabytes)))
    except Invalid as fault:
        return Finding("invalid", str(fault))
    except NotChecked as obstacle:
        return Finding("not checked", str(obstacle))
    except MemoryError:
        return Finding("not checked", "the machine ran out of memory")
    except KeyError as key:
        return Finding("invalid", f"the key {key} is missing")
