"""What janken's functions return. The fields are the keys of the command line's JSON."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from .._results import frame, read
from . import _fields
from ._fields import *

if TYPE_CHECKING:
    import networkx
    import pandas


class SolveResult(_fields.SolveResultFields):
    """A game's equilibria, its useless signs and its shape."""

    @property
    def mix(self) -> dict[str, Fraction | float]:
        """Each row's share of the equilibrium."""
        return {sign.name: sign.probability for sign in self.signs}

    @property
    def table(self) -> _fields.GameTable:
        """The game as it was read, if it has up to 200 signs a side."""
        if "table" not in self._forms:
            raise ValueError("a result keeps its table only up to 200 signs a side")
        return read(_fields.GameTable, self._forms["table"])

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each of the row player's signs."""
        rows = (vars(sign) | (vars(sign.record) if sign.record else {}) for sign in self.signs)
        return frame(rows, "name").drop(columns="record")

    def tiers(self) -> pandas.DataFrame:
        """A row for each sign against the field, the best first."""
        if self.against is None:
            raise ValueError("the field is not known; give it as `against`")
        return frame((vars(sign) for sign in self.against.signs), "name")

    def to_networkx(self) -> networkx.DiGraph[str]:
        """Matchups as an edge from each winner to its loser, whose `weight` is the lead."""
        import networkx

        table = self.table
        if table.columns is not None:
            raise ValueError("only matchups make a graph, and this game was read as payoffs")
        graph: networkx.DiGraph[str] = networkx.DiGraph()
        for sign in self.signs:
            graph.add_node(sign.name, probability=sign.probability, useless=sign.useless)
        for name, row in zip(table.rows, table.entries, strict=True):
            for other, entry in zip(table.rows, row, strict=True):
                if entry > table.even:
                    graph.add_edge(name, other, weight=entry - table.even)
        return graph


class BalanceResult(_fields.BalanceResultFields):
    """Handicaps, reversals and ranges."""

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each sign's handicap."""
        return frame((vars(handicap) for handicap in self.handicaps), "name")
