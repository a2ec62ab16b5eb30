"""A census in shards, each of which is one row whose columns are the keys of its JSON."""

import functools
import json
from collections.abc import Mapping
from typing import Any

import pyarrow
from distributed import Client

from .. import _native
from .._calls import Progress, call, check
from ._run import run
from ._store import Folder, Store, rows

# About how many structures or games go in a shard by default. That takes one core a second or so.
SHARD_SIZES = {"market": 3_000_000, "janken": 1_000_000}
FEWEST_DEFAULT_SHARDS = 16
MOST_SHARDS = 1_000_000

COUNT = pyarrow.int64()
TEXT = pyarrow.string()
COMMON_COLUMNS = [("format", TEXT), ("version", COUNT), ("shard", TEXT)]
EXTREME = pyarrow.struct([("value", TEXT), ("structures", COUNT), ("example", TEXT), ("firm", COUNT)])
COUNT_COLUMNS = {
    "market": "firms structures irregular distinct_outcomes pairwise_stable",
    "janken": "signs games efficient fully_mixed fair circular max_amusement most_amusing",
}
OTHER_COLUMNS = {
    "market": [
        *((f"{end}_for_{whom}", EXTREME) for whom in ("consumers", "one_firm") for end in ("best", "worst")),
        ("stable_structures", pyarrow.list_(TEXT)),
        ("outcomes", pyarrow.list_(TEXT)),
    ],
    "janken": [],
}


def shard(game: str, request: dict[str, int], shards: int, index: int) -> pyarrow.Table:
    forms = call(f"{game}/census", {**request, "shard": f"{index}/{shards}"}, threads=1, progress=False)
    schema = pyarrow.schema(
        [*COMMON_COLUMNS, *((name, COUNT) for name in COUNT_COLUMNS[game].split()), *OTHER_COLUMNS[game]]
    )
    return pyarrow.Table.from_pylist([json.loads(forms["json"])], schema)


def store(
    game: str, request: dict[str, int], shards: int | None, folder: Folder, storage_options: Mapping[str, Any] | None
) -> Store:
    size = check(f"{game}/census", request) or 0
    if shards is None:
        shards = max(FEWEST_DEFAULT_SHARDS, 1 << (size // SHARD_SIZES[game]).bit_length())
    if shards not in range(1, MOST_SHARDS + 1):
        raise ValueError(f"shards: it must be an int from 1 to {MOST_SHARDS:,}")
    return Store(folder, f"{game}-census", request, int(shards), storage_options)


def merged(game: str, store: Store, client: Client | str | None, progress: Progress) -> dict[str, str]:
    merger = _native.MarketMerger() if game == "market" else _native.JankenMerger()
    work = functools.partial(shard, game, store.inputs, store.shards)
    run(
        store,
        work,
        range(store.shards),
        client,
        progress,
        lambda file: merger.add(json.dumps(rows(file).to_pylist()[0])),
    )
    return merger.finish()
