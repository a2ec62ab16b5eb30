"""What the market's functions return. The fields are the keys of the command line's JSON."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from .._results import frame
from . import _fields
from ._fields import *
from ._symbolic import SymbolicResult as SymbolicResult  # noqa: PLC0414

if TYPE_CHECKING:
    from fractions import Fraction

    import networkx
    import pandas
    import sympy


class Formula(_fields.FormulaFields):
    """A constant plus multiples of quantities, or of prices if the firms compete in those."""

    def to_sympy(self, letter: str = "x") -> sympy.Expr:
        """In the symbols `x1`, `x2` and so on, or with another letter."""
        import sympy

        terms = (sympy.Rational(factor) * sympy.Symbol(f"{letter}{firm}") for firm, factor in self.terms.items())
        return sympy.Add(sympy.Rational(self.constant), *terms)


class SolveResult(_fields.SolveResultFields):
    """An equilibrium with its checks, or the reason why there is no ordinary one."""

    def _solved(self) -> list[tuple[_fields.Member, _fields.Firm]]:
        if self.firms is None:
            raise ValueError(f"there is no ordinary answer: {self.reason}")
        return list(zip(self.market.members, self.firms, strict=True))

    def _shown(self, figure: Fraction | None) -> Fraction | float | None:
        return figure if figure is None or self.exact else float(figure)

    def _figures(self) -> dict[str, Fraction | None]:
        """Every figure under the name of its column, as far as there are any."""
        columns = {"x": "quantity", "p": "price", "profit": "profit"}
        firms = list(enumerate(self.firms or [], 1))
        own = {f"{column}{number}": getattr(firm, name) for column, name in columns.items() for number, firm in firms}
        return own | {name: getattr(self, name) for name in ("price", "total_output", "consumer_surplus", "welfare")}

    def _row(self) -> dict[str, object]:
        figures = {name: None if figure is None else float(figure) for name, figure in self._figures().items()}
        return {"status": self.status, "scope": self.scope, **figures}

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each firm. The figures are floats unless the answer is exact."""
        rows = (
            vars(member)
            | {name: self._shown(getattr(firm, name)) for name in ("quantity", "price", "profit", "weight")}
            for member, firm in self._solved()
        )
        return frame(rows, "number")

    def to_sympy(self, form: Literal["strategy", "reaction"] = "strategy") -> list[sympy.Eq]:
        """Each firm's equation, in the symbols `x1` or `p1` and so on. A firm at a kink has none."""
        import sympy

        if form not in ("strategy", "reaction"):
            raise ValueError(f"form: {form!r} is neither strategy nor reaction")
        letter = "p" if self.market.compete == "prices" else "x"
        return [
            sympy.Eq(sympy.Symbol(f"{letter}{member.number}"), getattr(firm, form).to_sympy(letter))
            for member, firm in self._solved()
            if getattr(firm, form)
        ]

    def to_networkx(self) -> networkx.DiGraph[int]:
        """An edge from each firm's number to those who see it. Nodes have the names and the figures."""
        import networkx

        graph: networkx.DiGraph[int] = networkx.DiGraph()
        for member in self.market.members:
            graph.add_node(member.number, name=member.name, cost=member.cost)
        for member in self.market.members:
            graph.add_edges_from((leader, member.number) for leader in member.sees)
        for member, firm in self._solved() if self.firms else []:
            graph.add_node(member.number, quantity=firm.quantity, profit=firm.profit)
        return graph


class LinksResult(_fields.LinksResultFields):
    """What each change of one link would do."""

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each change, with how much each figure rises."""
        rows = (vars(change) | (vars(change.difference) if change.difference else {}) for change in self.changes)
        return frame(rows).drop(columns="difference", errors="ignore")


class CompareResult(_fields.CompareResultFields):
    """Two answers, and how the second differs."""

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each figure, with its value under each structure and the change."""
        first = self.first._figures()
        second = self.second._figures()
        rows: list[dict[str, object]] = []
        for name in first if self.first.firms else second:
            was, now = first.get(name), second.get(name)
            change = None if was is None or now is None else now - was
            rows.append({"figure": name, "first": was, "second": now, "change": change})
        return frame(rows, "figure")


class SweepResult(_fields.SweepResultFields):
    """The answers over a range. A notebook shows its plot."""

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each value, in floats."""
        return frame(({self.vary: float(point.value), **point.solution._row()} for point in self.points), self.vary)


class SheetResult(_fields.SheetResultFields):
    """Structures that were solved together. A notebook shows their sheet."""

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each structure, in floats."""
        return frame(
            {"links": one.market.links, "paper_row": one.paper and one.paper.row, **one._row()}
            for one in self.solutions
        )


class SurveyResult(_fields.SurveyResultFields):
    """What a census under a wider model found."""

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each structure."""
        if self.rows is None:
            raise ValueError("rows: the survey was run without them")
        return frame(vars(row) for row in self.rows)
