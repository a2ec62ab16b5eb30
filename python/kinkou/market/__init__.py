"""Oligopoly under any information structure. The classes of results are in `kinkou.market.results`.

A structure is any of these, where a link from `i` to `j` says that `j` sees `i`'s quantity:

- a text in any notation, such as `"1>2 1>3"`
- a list of links, such as `[(1, 2), (1, 3)]` or `[("Toyota", "Honda")]`
- a NetworkX digraph
- a NumPy array or a pandas table of 0 and 1, whose row `i`, column `j` is that link

In its place, `layers=[1, 2, 1]` gives layers of so many firms, each of which sees all the earlier layers.

Firms are numbered from 1. Nodes that are the numbers from 0 or from 1 stand in their order; any
others are names, in the order in which they come. The price is `a - b*Q` with `demand=(a, b)`.
"""

from collections.abc import Iterable

from .._calls import Exact, Progress, call
from . import results
from ._requests import Costs, Structure, market_of

__all__ = ["census", "links", "results", "solve"]


def solve(
    structure: Structure | None = None,
    *,
    layers: Iterable[int] | None = None,
    firms: int | None = None,
    demand: Iterable[Exact] = (1, 1),
    costs: Costs = None,
    steps: bool = False,
    threads: int | None = None,
    progress: Progress = None,
) -> results.SolveResult:
    """Solves a market exactly.

    `firms` is their number, if there are more than the links mention. `costs` are in the firms'
    order, or by node, or one number for them all. `steps` adds the derivation. If `status` is not
    `"regular"`, `reason` says why and the figures are `None`. If `scope` is `"local"`, only small
    deviations were ruled out, and the answer may be no equilibrium.

        >>> [firm.quantity for firm in solve([(1, 2)]).firms]
        [Fraction(1, 2), Fraction(1, 4)]
    """
    request = market_of(structure, layers, firms, demand, costs) | {"steps": steps}
    return results.SolveResult._of(call("market/solve", request, threads, progress))


def links(
    structure: Structure | None = None,
    *,
    layers: Iterable[int] | None = None,
    firms: int | None = None,
    demand: Iterable[Exact] = (1, 1),
    costs: Costs = None,
    threads: int | None = None,
    progress: Progress = None,
) -> results.LinksResult:
    """Finds who gains from each link that could be added or dropped."""
    request = market_of(structure, layers, firms, demand, costs)
    return results.LinksResult._of(call("market/links", request, threads, progress))


def census(firms: int, *, threads: int | None = None, progress: Progress = None) -> results.CensusResult:
    """Solves every structure of 1 to 9 firms. See `kinkou.cluster` for many machines."""
    return results.CensusResult._of(call("market/census", {"firms": firms}, threads, progress))
