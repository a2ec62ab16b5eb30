"""A market's answer in letters."""

from __future__ import annotations

import dataclasses
import json
from typing import TYPE_CHECKING, Self

from .._results import Result, frame

if TYPE_CHECKING:
    import pandas
    import sympy


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class SymbolicResult(Result):
    """Expressions in `a`, `b`, `c1`, `c2` and so on, as text. The lists are empty if the structure is irregular."""

    status: str
    """`regular` or `irregular`."""
    reason: str | None
    """Why it is not regular."""
    scope: str | None
    """`global` if the conditions rule out large deviations too, and otherwise `local`."""
    quantities: list[str]
    """By firm."""
    prices: list[str]
    """By firm."""
    profits: list[str]
    """By firm."""
    conditions: list[str]
    """The answer holds where each of these is more than zero."""

    @classmethod
    def _of(cls, forms: dict[str, str]) -> Self:
        document = json.loads(forms["json"])
        firms = document["firms"] or []
        return cls(
            _forms=dict(forms),
            **{name: document[name] for name in ("status", "reason", "scope", "conditions")},
            quantities=[firm["quantity"] for firm in firms],
            prices=[firm["price"] for firm in firms],
            profits=[firm["profit"] for firm in firms],
        )

    def to_sympy(self) -> dict[str, list[sympy.Expr]]:
        """The `quantities`, `prices`, `profits` and `conditions` as SymPy's expressions."""
        import sympy

        names = ("quantities", "prices", "profits", "conditions")
        return {name: [sympy.sympify(text) for text in getattr(self, name)] for name in names}

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each firm."""
        rows = enumerate(zip(self.quantities, self.prices, self.profits, strict=True), 1)
        return frame(({"number": n, "quantity": x, "price": p, "profit": u} for n, (x, p, u) in rows), "number")
