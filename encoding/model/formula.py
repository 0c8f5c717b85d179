"""The few kinds of constraint that the planning model is written in. Every solver and file format reads these."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple, TypeVar

Literal = int  # a variable's number from 1, negated for "not", as in DIMACS
Literals = Sequence[Literal]

MAX_CLAUSES = 20_000_000


class Implication(NamedTuple):
    """If the cause is true, so are all the facts."""

    cause: Literal
    facts: Literals


class Linear(NamedTuple):
    """The weights of the true literals add up to at least the bound."""

    weights: Sequence[int]
    literals: Literals
    bound: int


class Group(NamedTuple):
    """Constraints that say one thing."""

    title: str
    clauses: Sequence[Literals] = ()
    implications: Sequence[Implication] = ()
    exactly_one: Sequence[Literals] = ()
    at_most_one: Sequence[Literals] = ()
    linear: Sequence[Linear] = ()


class Formula(NamedTuple):
    variables: int
    groups: Sequence[Group]

    @property
    def clauses(self) -> Iterator[Literals]:
        return chain.from_iterable(group.clauses for group in self.groups)

    @property
    def constraints(self) -> int:
        return sum(len(rows) for _, *kinds in self.groups for rows in kinds)


Row = TypeVar("Row")


def in_batches(rows: Iterable[Row], check: Callable[[], None]) -> Iterator[list[Row]]:
    """A large formula in pieces, between which limits and Ctrl-C are heard."""
    rest = iter(rows)
    while batch := list(islice(rest, 20_000)):
        check()
        yield batch
