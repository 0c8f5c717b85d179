"""What every exported model says about itself."""

import json

from ..model.build import Design
from ..version import FORMAT, VERSION
from . import terminal
from .explanation import counted, describe_goal
from .puzzles import puzzle_record


def header(design: Design) -> list[str]:
    puzzle, board = design.puzzle, design.puzzle.board
    pace = "several independent jumps" if design.switches.parallel else "one jump"
    if not design.is_complete:
        meaning = (
            'RESTRICTED: solutions may be cut away, so "unsatisfiable" does NOT mean that the puzzle is impossible.'
        )
    elif design.switches.parallel or design.switches.ordering:
        meaning = 'Complete: "unsatisfiable" means that the puzzle is impossible. Solutions are not one for each game.'
    else:
        meaning = 'Complete: "unsatisfiable" means that the puzzle is impossible. Its solutions are exactly the games.'
    pictures = [terminal.position(board, puzzle.start), terminal.hole_names(board)] if terminal.fits(board) else []
    return [
        f"Peg solitaire as a planning problem. Written by pegsat {VERSION}, format {FORMAT}.",
        "",
        *(terminal.side_by_side(pictures).splitlines() if pictures else ()),
        "",
        f"Goal: {describe_goal(puzzle)}, in {counted(design.steps, 'step')} of {pace}.",
        f"Options: {' '.join(design.switches.as_options()) or 'none (the plain model)'}",
        meaning,
        f"Puzzle: {json.dumps(puzzle_record(puzzle))}",
    ]


def commented(lines: list[str], mark: str) -> list[str]:
    return [f"{mark} {line}".rstrip() for line in lines]
