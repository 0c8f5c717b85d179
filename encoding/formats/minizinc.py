"""The model in MiniZinc: written once as a template that a person can read, and filled with the puzzle's data."""

import textwrap
from collections.abc import Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..model import classes, pagoda
from ..model.build import Design
from .model_header import commented, header


def minizinc(design: Design) -> str:
    puzzle, switches = design.within_limit().puzzle, design.switches
    board = puzzle.board
    environment = Environment(
        loader=PackageLoader("encoding.formats"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["items"] = _items
    environment.filters["holes"] = lambda holes: _items(board.name(hole) for hole in holes)
    return environment.get_template("model.mzn").render(
        header="\n".join(commented(header(design), "%")),
        design=design,
        puzzle=puzzle,
        board=board,
        switches=switches,
        colourings=classes.colourings(board) if switches.classes else [],
        pagodas=pagoda.cuts(puzzle) if switches.pagodas else [],
    )


def _items(values: Iterable[object]) -> str:
    return "\n  ".join(textwrap.wrap(", ".join(map(str, values)), 96))
