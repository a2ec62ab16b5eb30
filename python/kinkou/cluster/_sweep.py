"""A sweep of poker tables, as a row for each table with its seats and its spots inside."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import pandas
import pyarrow
import pyarrow.compute

from .._arguments import entries
from .._calls import call, check, encode
from ..poker._requests import table_of
from . import _store
from ._store import Store

COUNT = pyarrow.int64()
NUMBER = pyarrow.float64()
TEXT = pyarrow.string()
FLAG = pyarrow.bool_()
SEAT = [("name", TEXT), *((name, NUMBER) for name in ("stack", "ev", "ev_error", "regret", "regret_upper"))]
SPOT = [
    *(("seat", COUNT), ("history", TEXT), ("range", TEXT), ("rough", FLAG), ("locked", FLAG)),
    *((name, NUMBER) for name in ("share", "reach", "error")),
    *((name, pyarrow.list_(NUMBER)) for name in ("allin", "gain")),
]
SCHEMA = pyarrow.schema(
    [
        *(("table", COUNT), ("converged", FLAG), ("deals", COUNT), ("unit", TEXT), ("rate", NUMBER)),
        ("seats", pyarrow.list_(pyarrow.struct(SEAT))),
        ("spots", pyarrow.list_(pyarrow.struct(SPOT))),
    ]
)


def requests(tables: Iterable[Mapping[str, Any]] | pandas.DataFrame) -> Iterator[dict[str, object]]:
    """Every table as plain JSON values, checked before any is solved."""
    records = tables.to_dict("records") if isinstance(tables, pandas.DataFrame) else tables
    rows: list[Mapping[Any, Any]] = entries("tables", records, "[{'stacks': [10, 10]}]")
    for number, row in enumerate(rows):
        if not isinstance(row, Mapping):
            raise ValueError(f"table {number}: it must be keywords, like {{'stacks': [10, 10]}}")  # noqa: TRY004
        terms = {name: value for name, value in row.items() if pandas.isna(value) is not True}
        own = {name: terms.pop(name, None) for name in ("stacks", "spots", "hero", "vs")}
        try:
            request = json.loads(encode(table_of(terms, **own)))
            check("poker/solve", request)
        except (TypeError, ValueError) as error:
            raise ValueError(f"table {number}: {error}") from None
        yield request


def shard(tables: list[tuple[int, dict[str, object]]]) -> pyarrow.Table:
    rows = []
    for number, request in tables:
        result = json.loads(call("poker/solve", request, threads=1, progress=False)["json"])
        for seat in result["seats"]:
            seat |= {"regret": seat["regret"]["estimate"], "regret_upper": seat["regret"]["upper"]}
        for spot in result["spots"]:
            hands = spot.pop("hands").values()
            spot |= {key: [hand[key] for hand in hands] for key in ("allin", "gain")}
        rows.append(pyarrow.Table.from_pylist([result | {"table": number}], SCHEMA))
    return pyarrow.concat_tables(rows)


class Sweep:
    """Solved tables, which stay in their folder until they are asked for. They are numbered from 0."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def __repr__(self) -> str:
        return f"<Sweep of {len(self._store.inputs['tables'])} tables in {self._store.path}>"

    def tables(self) -> pandas.DataFrame:
        """A row for each table, with what was asked for."""
        return pandas.DataFrame(self._store.inputs["tables"]).rename_axis("table")

    def seats(self) -> pandas.DataFrame:
        """A row for each seat of each table, with its EV and its regret."""
        return self._rows("seats", ["table", "converged", "deals", "unit", "rate"], 0.0)

    def spots(self, *, min_reach: float = 0.0) -> pandas.DataFrame:
        """A row for each spot whose reach is at least `min_reach`. `allin` and `gain` have the 169 hands, in chart order."""
        return self._rows("spots", ["table"], min_reach)

    def _rows(self, inner: str, outer: list[str], min_reach: float) -> pandas.DataFrame:
        parts = []
        for shard in range(self._store.shards):
            if (contents := self._store.load(shard)) is None:
                raise ValueError(f"shard {shard} is missing or damaged; run the sweep again")
            table = _store.rows(contents, [*outer, inner])
            lists = table[inner].combine_chunks()
            rows = table.select(outer).take(lists.value_parent_indices())
            for field, column in zip(lists.type.value_type, lists.flatten().flatten(), strict=True):
                rows = rows.append_column(field, column)
            parts.append(rows.filter(pyarrow.compute.field("reach") >= min_reach) if min_reach else rows)
        found: pandas.DataFrame = pyarrow.concat_tables(parts).to_pandas() if parts else pandas.DataFrame()
        return found
