"""Turns Python's values into a janken game."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, TypeAlias

from .._calls import Exact, by_name, decoded, exact, exacts
from .._tables import as_csv, is_graph, is_log, labelled

Game: TypeAlias = str | os.PathLike[str] | Iterable[Any]
Reading: TypeAlias = Literal["matchups", "payoffs", "margins", "counts", "pairs", "symmetric"] | None
Columns: TypeAlias = Mapping[str, object] | str | None
Shares: TypeAlias = Iterable[Exact] | Mapping[str, Exact] | None

# An xlsx workbook is a zip file, and so starts with these bytes.
ZIP_SIGNATURE = b"PK\x03\x04"


def game_of(game: Game, reading: Reading, keyword: str = "game", columns: Columns = None) -> dict[str, object]:
    """The request for a solve. `keyword` is the argument that the game was given as."""
    roles = ",".join(f"{role}={name}" for role, name in columns.items()) if isinstance(columns, Mapping) else columns
    return _contents(game, keyword, has_roles=bool(roles)) | {"as": reading, "columns": roles}


def shares_of(shares: Shares, keyword: str) -> str | None:
    """Shares, or marks, as the command line takes them."""
    if (named := by_name(shares)) is not None:
        return ",".join(f"{name}={exact(share)}" for name, share in named.items())
    return shares if shares is None or isinstance(shares, str) else ",".join(exacts(shares, keyword))


def _contents(game: Game, keyword: str, has_roles: bool) -> dict[str, object]:
    if isinstance(game, str) and not os.path.isfile(game):
        return {"game": game}
    if isinstance(game, str | os.PathLike):
        contents = Path(game).read_bytes()
        if contents.startswith(ZIP_SIGNATURE):
            return {"workbook": list(contents)}
        return {"game": decoded(contents, keyword)}
    if is_log(game) or (has_roles and hasattr(game, "to_csv")):
        return {"game": as_csv(game)}
    rows, columns, entries = _matchups(game, keyword) if is_graph(game) else labelled(game, keyword)
    cells = [["" if entry is None else exact(entry) for entry in row] for row in entries]
    return {"table": {"rows": rows, "columns": columns, "entries": cells}}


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
