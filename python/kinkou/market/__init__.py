"""Oligopoly under any information structure. The classes of results are in `kinkou.market.results`.

A structure is any of these, where a link from `i` to `j` says that `j` sees `i`'s quantity:

- a text in any notation, such as `"1>2 1>3"`
- a list of links, such as `[(1, 2), (1, 3)]` or `[("Toyota", "Honda")]`
- a NetworkX digraph
- a NumPy array or a pandas table of 0 and 1, whose row `i`, column `j` is that link

In its place, `layers=[1, 2, 1]` gives layers of so many firms, each of which sees all the earlier layers.

Firms are numbered from 1. Nodes that are the numbers from 0 or from 1 stand in their order; any
others are names, in the order in which they come. The price is `a - b*Q` with `demand=(a, b)`.

`fixed` is what a firm pays if it makes anything. With `substitution=G` a firm's price is
`a - b*(its quantity + G * the others' sum)`, and for `G` below 1 the firms may have `compete="prices"`.
"""

import os
from collections.abc import Iterable
from pathlib import Path

from .._calls import Exact, Progress, call, decoded, exact
from . import results
from ._requests import Compete, Costs, Structure, check_whole, links_of, market_of

__all__ = ["census", "compare", "links", "results", "sheet", "solve", "survey", "sweep", "symbolic"]


def solve(
    structure: Structure | None = None,
    *,
    layers: Iterable[int] | None = None,
    firms: int | None = None,
    demand: Iterable[Exact] = (1, 1),
    costs: Costs = None,
    fixed: Costs = None,
    substitution: Exact = 1,
    compete: Compete = "quantities",
    steps: bool = False,
    threads: int | None = None,
    progress: Progress = None,
) -> results.SolveResult:
    """Solves a market exactly.

    `firms` is their number, if there are more than the links mention. `costs` are in the firms'
    order, or by node, or one number for them all. `steps` adds the derivation. If `status` is not
    `"regular"`, `reason` says why, and the figures are `None` unless it is a corner that was solved. If
    `scope` is `"local"`, only small deviations were ruled out. Unless the answer is `exact`, its irrational
    figures are rounded to twelve digits.

        >>> [firm.quantity for firm in solve([(1, 2)]).firms]
        [Fraction(1, 2), Fraction(1, 4)]
    """
    request = market_of(structure, layers, firms, demand, costs, fixed, substitution, compete) | {"steps": steps}
    return results.SolveResult._of(call("market/solve", request, threads, progress))


def links(
    structure: Structure | None = None,
    *,
    layers: Iterable[int] | None = None,
    firms: int | None = None,
    demand: Iterable[Exact] = (1, 1),
    costs: Costs = None,
    fixed: Costs = None,
    substitution: Exact = 1,
    compete: Compete = "quantities",
    threads: int | None = None,
    progress: Progress = None,
) -> results.LinksResult:
    """Finds who gains from each link that could be added or dropped."""
    request = market_of(structure, layers, firms, demand, costs, fixed, substitution, compete)
    return results.LinksResult._of(call("market/links", request, threads, progress))


def symbolic(
    structure: Structure | None = None,
    *,
    layers: Iterable[int] | None = None,
    firms: int | None = None,
    fixed: Costs = None,
    substitution: Exact = 1,
    compete: Compete = "quantities",
    steps: bool = False,
    threads: int | None = None,
    progress: Progress = None,
) -> results.SymbolicResult:
    """Solves a market with `a`, `b` and each cost left as letters.

    >>> symbolic("1>2").quantities[0]
    '(a - 2*c1 + c2)/(2*b)'
    """
    request = market_of(structure, layers, firms, None, None, fixed, substitution, compete)
    forms = call("market/solve", request | {"symbolic": True, "steps": steps}, threads, progress)
    return results.SymbolicResult._of(forms)


def compare(
    structure: Structure,
    other: Structure,
    *,
    firms: int | None = None,
    demand: Iterable[Exact] = (1, 1),
    costs: Costs = None,
    fixed: Costs = None,
    substitution: Exact = 1,
    compete: Compete = "quantities",
    threads: int | None = None,
    progress: Progress = None,
) -> results.CompareResult:
    """Solves one market under two structures, whose firms have the same names or go by their numbers."""
    request = {
        "market": market_of(structure, None, firms, demand, costs, fixed, substitution, compete),
        "other": links_of(other, structure),
    }
    result = results.CompareResult._of(call("market/compare", request, threads, progress))
    check_whole(other, len(result.second.market.members))
    return result


def sweep(
    structure: Structure | None = None,
    *,
    vary: str,
    start: Exact,
    stop: Exact,
    step: Exact | None = None,
    layers: Iterable[int] | None = None,
    firms: int | None = None,
    demand: Iterable[Exact] = (1, 1),
    costs: Costs = None,
    fixed: Costs = None,
    substitution: Exact = 1,
    compete: Compete = "quantities",
    threads: int | None = None,
    progress: Progress = None,
) -> results.SweepResult:
    """Solves a market for each value of one figure from `start` to `stop`, both included.

    `vary` is `"a"`, `"b"` or `"G"`; a cost such as `"c2"` or a fixed cost such as `"F2"`; or `"c"` or
    `"F"` for every firm's. `step` is a twentieth of the range by default.
    """
    request = {
        "market": market_of(structure, layers, firms, demand, costs, fixed, substitution, compete),
        "vary": vary,
        "from": exact(start),
        "to": exact(stop),
        "step": None if step is None else exact(step),
    }
    return results.SweepResult._of(call("market/sweep", request, threads, progress))


def sheet(
    structures: str | os.PathLike[str] | Iterable[Structure],
    *,
    firms: int | None = None,
    demand: Iterable[Exact] = (1, 1),
    costs: Costs = None,
    fixed: Costs = None,
    substitution: Exact = 1,
    compete: Compete = "quantities",
    threads: int | None = None,
    progress: Progress = None,
) -> results.SheetResult:
    """Solves up to 400 structures, and draws them on one sheet. Give a list, a `Path`, or a file's text."""
    listed: list[Structure] = []
    if isinstance(structures, os.PathLike):
        structures = decoded(Path(structures).read_bytes(), "structures")
    elif not isinstance(structures, str):
        listed = list(structures)
        structures = "\n".join(links_of(one) for one in listed)
    request = market_of(structures, None, firms, demand, costs, fixed, substitution, compete)
    result = results.SheetResult._of(call("market/sheet", request, threads, progress))
    for one, solution in zip(listed, result.solutions, strict=False):
        check_whole(one, len(solution.market.members))
    return result


def survey(
    firms: int,
    *,
    substitution: Exact = 1,
    compete: Compete = "quantities",
    rows: bool = True,
    threads: int | None = None,
    progress: Progress = None,
) -> results.SurveyResult:
    """A census of 1 to 7 firms under a wider model, which says whether moving first pays."""
    request = {"firms": firms, "substitution": exact(substitution), "compete": compete, "rows": rows}
    return results.SurveyResult._of(call("market/survey", request, threads, progress))


def census(firms: int, *, threads: int | None = None, progress: Progress = None) -> results.CensusResult:
    """Solves every structure of 1 to 9 firms. See `kinkou.cluster` for many machines."""
    return results.CensusResult._of(call("market/census", {"firms": firms}, threads, progress))
