"""Reads NumPy, pandas and NetworkX values, without importing any of those."""

from collections.abc import Mapping
from typing import Any

# A table is told from a log by this many rows.
SAMPLE_ROWS = 2000


def is_graph(value: object) -> bool:
    return hasattr(value, "is_directed")


def labelled(table: Any, field: str) -> tuple[list[str], list[str], list[list[Any]]]:
    """The names of the rows and of the columns, where it has any, and the entries. A missing one is `None`."""
    if hasattr(table, "isna") and hasattr(table, "columns"):
        rows, columns = (
            [] if list(labels) == list(range(len(labels))) else [str(label) for label in labels]
            for labels in (table.index, table.columns)
        )
        if bool(rows) != bool(columns) and set(table.index) == set(table.columns):
            rows, columns = ([str(label) for label in side] for side in (table.index, table.columns))
        # Read column by column, because pandas would convert all the numbers of a row to one type.
        cells = [
            [None if gap else entry for entry, gap in zip(column.to_numpy(), column.isna(), strict=True)]
            for _, column in table.items()
        ]
        return rows, columns, [[_entry(entry) for entry in row] for row in zip(*cells, strict=True)]
    try:
        lines = list(getattr(table, "A", table.tolist() if hasattr(table, "is_square") else table))
        if any(isinstance(line, str | Mapping | set) for line in lines):
            raise TypeError
        return [], [], [[_entry(entry) for entry in line] for line in lines]
    except (TypeError, ValueError):
        raise ValueError(f"{field}: a table needs rows of numbers, such as [[1, 0], [0, 2]]") from None


def is_log(table: Any) -> bool:
    """Whether a value is a pandas table that has signs in its rows, and not just along its edges."""
    if (
        not hasattr(table, "columns")
        or not hasattr(table, "to_csv")
        or set(table.index[:SAMPLE_ROWS]) == set(table.columns)
    ):
        return False
    texts = ([cell for cell in column if isinstance(cell, str)] for _, column in table.head(SAMPLE_ROWS).items())
    words = (sum(cell[:1].isalpha() and cell != "n/a" for cell in column) for column in texts)
    return bool(table.index.nlevels > 1 or any(2 * count > min(len(table), SAMPLE_ROWS) for count in words))


def as_csv(table: Any) -> str:
    """A pandas table as text, with its index and its header if they say anything."""
    has_index = any(table.index.names) or table.index.dtype.kind not in "iuM"
    return str(table.to_csv(index=has_index, header=list(table.columns) != list(range(table.shape[1]))))


def _entry(entry: Any) -> Any:
    if isinstance(entry, tuple | list) or getattr(entry, "ndim", 0) == 1:
        return f"({', '.join(map(str, entry))})"
    return {"nan": None, "True": 1, "False": 0}.get(str(entry), entry)
