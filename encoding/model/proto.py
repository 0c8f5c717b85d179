"""A formula as a CP-SAT model, by way of its text format: far quicker than one Python call for each constraint."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from .cnf import lowered
from .formula import Formula, Group, Literal, Literals, in_batches

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpModel, CpSolver


def native(formula: Formula, at_most_one: str | None, check: Callable[[], None] = lambda: None) -> Formula:
    """CP-SAT takes every kind of constraint as it is, unless a spelling in clauses is asked for."""
    return lowered(formula, at_most_one, check) if at_most_one else formula


def constraint_lines(group: Group) -> Iterator[str]:
    for kind, rows in (
        ("bool_or", group.clauses),
        ("exactly_one", group.exactly_one),
        ("at_most_one", group.at_most_one),
    ):
        for literals in rows:
            yield f"constraints {{ {kind} {{ literals: {_references(literals)} }} }}"
    for cause, facts in group.implications:
        condition = f"enforcement_literal: {_references([cause])}"
        yield f"constraints {{ {condition} bool_and {{ literals: {_references(facts)} }} }}"
    for weights, literals, bound in group.linear:
        domain = [bound, max(bound, sum(map(abs, weights)))]
        yield f"constraints {{ linear {{ vars: {_references(literals)} coeffs: {list(weights)} domain: {domain} }} }}"


def posted(formula: Formula, check: Callable[[], None] = lambda: None) -> "CpModel":
    variables = ("variables { domain: [0, 1] }" for _ in range(formula.variables))
    return parsed(chain(variables, *map(constraint_lines, formula.groups)), check)


def parsed(lines: Iterable[str], check: Callable[[], None] = lambda: None) -> "CpModel":
    from ortools.sat.python.cp_model import CpModel

    model = CpModel()
    for batch in in_batches(lines, check):
        if not model.proto.merge_text_format("\n".join(batch)):
            raise AssertionError("CP-SAT did not understand the model")
    return model


def true_variables(solver: "CpSolver") -> set[Literal]:
    return {variable for variable, value in enumerate(solver.response_proto.solution, 1) if value}


def _references(literals: Literals) -> list[int]:
    """CP-SAT numbers variables from 0, and writes "not i" as -i - 1."""
    return [literal - 1 if literal > 0 else literal for literal in literals]
