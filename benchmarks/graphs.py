"""The published censuses of graphs, which nauty lists, and the published families. The tests have smaller ones."""

import subprocess
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import Any

import networkx as nx
from measure import Row, Run, pegsat, within
from samples import Level, pack

# By number of vertices: how many graphs there are, and how many are solvable and freely solvable.
CONNECTED = {7: (853, 843, 820)}
TREES = {
    11: (235, 125, 39),
    12: (551, 317, 101),
    13: (1_301, 741, 268),
    14: (3_159, 1_856, 665),
    15: (7_741, 4_621, 1_726),
    16: (19_320, 11_610, 4_402),
}
UNITS = 20
MEMORY_GROWTH = 1.2  # from the smallest census of trees to the largest


def figures(folder: Path) -> Iterator[Row]:
    pegsat("survey path:16")  # compiles the kernels
    for vertices, totals in CONNECTED.items():
        run = _census(folder, "nauty-geng", "-c", str(vertices))
        yield within(f"`survey`, the connected graphs of {vertices} vertices", [run], _ends_with(run, totals), UNITS)
    megabytes = None
    for vertices, totals in TREES.items():
        run = _census(folder, "nauty-gentreeg", str(vertices))
        megabytes = megabytes or round(MEMORY_GROWTH * run.megabytes)
        what = f"`survey`, the {totals[0]:,} trees of {vertices} vertices"
        yield within(what, [run], _ends_with(run, totals), UNITS, megabytes)
    run = pegsat("batch --input graph6 --question survey --solvable-only", folder / "graphs.g6")
    yield within("the same with `--solvable-only`", [run], _ends_with(run, totals), 8)


def families(folder: Path) -> Iterator[Row]:
    """Beeler and Hoilman; Beeler and Rodriguez; Loeb and Wise."""
    blades = [edge for blade in range(10) for edge in combinations([0, 21 + 2 * blade, 22 + 2 * blade], 2)]
    windmill = nx.Graph([*nx.star_graph(20).edges, *blades])
    stars = nx.cartesian_product(nx.star_graph(5), nx.star_graph(5))
    prism = nx.cartesian_product(nx.petersen_graph(), nx.cycle_graph(3))
    pegsat("survey", pack(folder / "graph.json", [_level(windmill)]))  # compiles the kernels
    for question, what, graph, key, figure, units in (
        ("survey", "a double star with 50 and 48 leaves", _caterpillar(50, 48), "fewest", 2, 6),
        ("survey", "`bipartite:15x20`", nx.complete_bipartite_graph(15, 20), "most", 19, 6),
        ("survey", "a caterpillar with 5 times 8 leaves", _caterpillar(*5 * [8]), "most", 40, 6),
        ("survey", "a caterpillar with 10 times 4 leaves", _caterpillar(*10 * [4]), "most", 40, 6),
        ("survey", "the windmill with 20 pendants and 10 blades", windmill, "solvable", True, None),
        ("solve", "the product of two stars with five leaves", stars, "status", "solved", None),
        ("most", "`hypercube:6`", nx.hypercube_graph(6), "pegs_left", 31, None),
        ("most", "the Petersen graph times a triangle", prism, "pegs_left", 10, None),
    ):
        run = pegsat(f"{question} --json", pack(folder / "graph.json", [_level(graph)]))
        yield within(f"`{question}`, {what}", [run], run.result.get(key) == figure, units)
        (saved := folder / "result.json").write_text(run.out)
        yield within("`check` of it", [pegsat("check", saved)], True, None)
    leaves = [(left, right) for left in range(1, 31) for right in range(1, left + 1)]
    run = pegsat(
        "batch --question survey --json", pack(folder / "stars.jsonl", [_level(_caterpillar(*each)) for each in leaves])
    )
    is_right = [row.get("solvable") for row in run.results] == [left <= right + 1 for left, right in leaves]
    yield within(f"`batch`, all {len(leaves)} double stars up to 30 and 30 leaves", [run], is_right, 40)


def _caterpillar(*leaves: int) -> "nx.Graph[Any]":
    graph: nx.Graph[Any] = nx.path_graph(len(leaves))
    graph.add_edges_from((spine, (spine, leaf)) for spine, count in enumerate(leaves) for leaf in range(count))
    return graph


def _level(graph: "nx.Graph[Any]") -> Level:
    return {"holes": list(range(len(graph))), "edges": list(nx.convert_node_labels_to_integers(graph).edges)}


def _census(folder: Path, *generator: str) -> Run:
    (graphs := folder / "graphs.g6").write_bytes(subprocess.run(generator, capture_output=True, check=True).stdout)
    return pegsat("batch --input graph6 --question survey", graphs)


def _ends_with(run: Run, totals: tuple[int, int, int]) -> bool:
    return run.out.endswith("{:,} boards: {:,} solvable, {:,} freely solvable\n".format(*totals))
