"""Turns Python's values into a janken game."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, TypeAlias

from .._calls import decoded, exact
from .._tables import is_graph, labelled

Game: TypeAlias = str | os.PathLike[str] | Iterable[Any]
Reading: TypeAlias = Literal["matchups", "payoffs", "margins"] | None

# An xlsx workbook is a zip file, and so starts with these bytes.
ZIP_SIGNATURE = b"PK\x03\x04"


def game_of(game: Game, reading: Reading, keyword: str = "game") -> dict[str, object]:
    """The request for a solve. `keyword` is the argument that the game was given as."""
    if isinstance(game, str) and not os.path.isfile(game):
        return {"game": game, "as": reading}
    if isinstance(game, str | os.PathLike):
        contents = Path(game).read_bytes()
        if contents.startswith(ZIP_SIGNATURE):
            return {"workbook": list(contents), "as": reading}
        return {"game": decoded(contents, keyword), "as": reading}
    rows, columns, entries = _matchups(game, keyword) if is_graph(game) else labelled(game, keyword)
    cells = [["" if entry is None else exact(entry) for entry in row] for row in entries]
    return {"table": {"rows": rows, "columns": columns, "entries": cells}, "as": reading}


def _matchups(graph: Any, keyword: str) -> tuple[list[str], list[str], list[list[Any]]]:
    if not graph.is_directed() or graph.is_multigraph():
        raise ValueError(f"{keyword}: a graph must be a DiGraph, with an edge from each winner to its loser")

    def lead(a: object, b: object) -> object:
        if graph.has_edge(a, b) and graph.has_edge(b, a):
            raise ValueError(f"{keyword}: {a} and {b} cannot beat each other")
        if graph.has_edge(b, a):
            return -graph[b][a].get("weight", 1)
        return graph[a][b].get("weight", 1) if graph.has_edge(a, b) else 0

    names = [str(node) for node in graph]
    return names, names, [[lead(a, b) for b in graph] for a in graph]
