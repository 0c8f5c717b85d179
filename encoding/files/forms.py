"""The one reader of files: from lines of text to entries, each of which has the keys of a puzzle."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice, tee
from pathlib import Path
from typing import Any

from ..game.errors import InputError
from . import graph_files
from .board_lines import Legend
from .boards import GAME_ID
from .edge_lists import read_edge_list
from .json_text import JSON_OBJECT, Entry, json_entries
from .several import several_boards
from .streams import MAX_BOARD_BYTES, MAX_TEXT_BYTES, TOP_BYTES, whole

ONE_GRAPH = {
    "edges": read_edge_list,
    "graphml": graph_files.read_graphml,
    "gml": graph_files.read_gml,
    "net": graph_files.read_pajek,
    "adjlist": graph_files.read_adjacency_list,
    "dimacs": graph_files.read_dimacs,
}
FORMS = ("graph6", *ONE_GRAPH, "json")  # which --input can choose. Each is also an ending, as are the other names
OTHER_NAMES = {"edgelist": "edges", "pajek": "net", "col": "dimacs"}
OTHER_NAMES |= dict.fromkeys(("g6", "s6", "d6", "sparse6"), "graph6")
SIGNATURES = {  # a line by which a file says what it is
    "graphml": r"<graphml\b",
    "page": r"<(?:!doctype html|html|svg)\b|^%PDF-",
    "dot": r"^\s*(?:strict\s+)?(?:di)?graph\b[^{\n]*\{",
    "gml": r"^\s*graph\s*\[",
    "net": r"^\*vertices\s",
    "dimacs": r"^p (?:edges?|col) ",
    "graph6": r"^>>\w+6<<",
    "json": JSON_OBJECT,
}
SIGNATURE = re.compile("|".join(f"(?P<{form}>{top})" for form, top in SIGNATURES.items()), re.IGNORECASE)
NOT_READ = {
    "page": "this is a web page or a picture, and no puzzle file; open it in a browser",
    "dot": "this is a graph in DOT, which is not read; save it as GraphML or as a list of edges",
}
LOOKAHEAD = 100  # lines, among which a file shows its signature


def form_named(name: str) -> str:
    return OTHER_NAMES.get(name.lower(), name.lower())


def entries_in(
    lines: Iterator[str], name: str | Path, options: Mapping[str, Any], is_one: bool = False
) -> Iterator[Entry]:
    """What a file holds. With `is_one`, a board is wanted, and so a text larger than any board is refused at once."""
    form: str | None = form_named(options.get("input") or Path(name).suffix[1:])
    if form not in FORMS or form == "json":  # a matrix may be saved as .json too
        form, lines = _sniffed(lines)
    if form in NOT_READ:
        raise InputError(NOT_READ[form])
    if form == "json":
        yield from json_entries(lines)
    elif form == "graph6":
        for number, line in enumerate(lines, 1):
            if text := graph_files.GRAPH6_HEADER.sub("", line).strip():
                yield Entry(number, {"board": f"graph6:{text}", "graph6": text}, ordinal=number)
    elif form:
        yield Entry(1, {"board": ONE_GRAPH[form](whole(lines, MAX_BOARD_BYTES))}, ordinal=1)
    elif GAME_ID.fullmatch(text := whole(lines, MAX_BOARD_BYTES if is_one else MAX_TEXT_BYTES)):
        yield Entry(1, {"board": text.strip()}, ordinal=1)
    else:
        for ordinal, rows in enumerate(several_boards(text, Legend.parse(options.get("legend")))[1], 1):
            yield Entry(rows[0].number, {"board": rows}, ordinal=ordinal)


def _sniffed(lines: Iterator[str]) -> tuple[str | None, Iterator[str]]:
    """The form, or None for drawings; and the lines again."""
    top, lines = tee(lines)
    signatures = (SIGNATURE.search(line[:TOP_BYTES]) for line in islice(top, LOOKAHEAD))
    return next((found.lastgroup for found in signatures if found), None), lines
