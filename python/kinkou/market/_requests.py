"""Turns Python's values into a market."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Number
from typing import Any, Literal, TypeAlias

from .._arguments import check_count
from .._calls import Exact, by_name, exact, exacts
from .._tables import is_graph, labelled

Structure: TypeAlias = str | Iterable[Any]
Compete: TypeAlias = Literal["quantities", "prices"]
Costs: TypeAlias = float | Fraction | Decimal | Iterable[Exact] | Mapping[object, Exact] | None

# Whole-number nodes up to this are taken as firms' numbers, and larger ones as names.
MOST_FIRMS = 64


def market_of(
    structure: Any,
    layers: Iterable[int] | None,
    firms: int | None,
    demand: Iterable[Exact] | None,
    costs: Any,
    fixed: Any,
    substitution: Exact,
    compete: Compete,
) -> dict[str, object]:
    """The request for a solve."""
    request: dict[str, object] = {"structure": structure, "layers": layers, "firms": firms}
    nodes: list[Any] = []
    if structure is None and layers is None:
        raise ValueError("structure: give one, such as '1>2' or [(1, 2)], or else `layers`")
    if structure is not None and not isinstance(structure, str):
        check_count("firms", firms or 0)
        nodes, links = _graph(structure)
        # Links may skip a firm's number, but a graph or a matrix has all of its firms.
        is_whole = is_graph(structure) or hasattr(structure, "shape")
        if _are_numbers(nodes):
            first = 0 if 0 in nodes else 1
            numbers = list(range(first, max(max(nodes, default=0) + 1, first + (firms or 0))))
            nodes = nodes if is_whole and max(nodes, default=0) >= first + len(nodes) else numbers
        if nodes not in (list(range(len(nodes))), list(range(1, len(nodes) + 1))):
            request["names"] = [str(node) for node in nodes]
        if firms is not None and firms != len(nodes):
            raise ValueError(f"firms: the structure has {len(nodes)}; give a graph with a node for each firm")
        text = " ".join(f"{nodes.index(a) + 1}>{nodes.index(b) + 1}" for a, b in links)
        request |= {"structure": text or "none", "firms": len(nodes)}
    if (named := by_name(demand)) is not None and named.keys() == {"a", "b"}:
        demand = named["a"], named["b"]
    return request | {
        "demand": None if demand is None else exacts(demand, "demand"),
        "costs": _by_firm(costs, nodes, "costs"),
        "fixed": _by_firm(fixed, nodes, "fixed"),
        "substitution": exact(substitution),
        "compete": compete,
    }


def links_of(structure: Any, beside: Any = "") -> str:
    """A structure's links as text. Its numbers count from 0 if they do so in it, or in the one `beside` it."""
    if isinstance(structure, str):
        return structure or "none"
    nodes, links = _graph(structure)
    if not _are_numbers(nodes):
        return " ".join(f'"{a}">"{b}"' for a, b in links) or "none"
    others = [] if isinstance(beside, str) or hasattr(structure, "shape") else _graph(beside)[0]
    shift = int(0 in nodes or 0 in others)
    return " ".join(f"{a + shift}>{b + shift}" for a, b in links) or "none"


def check_whole(structure: Any, firms: int) -> None:
    """Links alone leave out a firm that has none, so a graph may have lost some of its nodes."""
    if not isinstance(structure, str) and len(_graph(structure)[0]) > firms:
        raise ValueError("firms: a structure has firms without any link; give their number in all")


def _are_numbers(nodes: list[Any]) -> bool:
    return all(isinstance(node, Integral) and 0 <= int(node) <= MOST_FIRMS for node in nodes)


def _by_firm(figures: Any, nodes: list[Any], field: str) -> list[str] | None:
    if isinstance(figures, Number):
        figures = [figures]
    if (named := by_name(figures)) is not None:
        if named.keys() != set(nodes):
            raise ValueError(f"{field}: by name they need a graph or a list of links, and one for each node")
        figures = [named[node] for node in nodes]
    return None if figures is None else exacts(figures, field)


def _graph(structure: Any) -> tuple[list[Any], list[tuple[Any, Any]]]:
    """The nodes and the links."""
    if is_graph(structure):
        if not structure.is_directed():
            raise ValueError("structure: a graph must be directed, from each firm to those who see it")
        return list(structure), list(structure.edges())
    if hasattr(structure, "shape"):
        rows, columns, entries = labelled(structure, "structure")
        nodes: list[Any] = list(structure.index) if rows else columns or list(range(1, len(entries) + 1))
        is_square = all(len(row) == len(entries) and set(row) <= {0, 1} for row in entries)
        if not is_square or (rows and columns and rows != columns):
            raise ValueError("structure: a matrix is a square of 0 and 1, with its columns in its rows' order")
        return nodes, [(nodes[a], nodes[b]) for a, row in enumerate(entries) for b, bit in enumerate(row) if bit]
    try:
        pairs = list(structure)
        if any(isinstance(pair, str) for pair in pairs):
            raise TypeError
        links = [(leader, follower) for leader, follower in pairs]
    except (TypeError, ValueError):
        raise ValueError("structure: a list holds pairs, such as (1, 2); a matrix must be an array") from None
    return list(dict.fromkeys(node for link in links for node in link)), links
