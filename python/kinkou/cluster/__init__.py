"""Spreads a census, a sweep of poker tables or an endgame over a Dask cluster. It needs `kinkou[cluster]`.

Each function keeps its shards in `folder`, which is any fsspec path, and does only those that are
missing or damaged. All take:

client
    A `distributed.Client`, or a scheduler's address. With neither, a local cluster is started.
storage_options
    For the folder's file system.
progress
    As everywhere in Kinkou.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

try:
    import pandas
    from distributed import Client

    from . import _census, _endgame, _sweep
    from ._run import run
    from ._store import Folder, Store
    from ._sweep import Sweep
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}; install kinkou[cluster]", name=error.name) from None

from .. import janken, market, poker
from .._arguments import check_count
from .._calls import Progress, check
from ..poker._requests import Numbers, with_numbers

__all__ = ["Sweep", "janken_census", "market_census", "poker_endgame", "poker_sweep"]


def market_census(
    firms: int,
    folder: Folder,
    *,
    shards: int | None = None,
    client: Client | str | None = None,
    storage_options: Mapping[str, Any] | None = None,
    progress: Progress = None,
) -> market.results.CensusResult:
    """Gives exactly what `kinkou.market.census` does. By default there are 16 `shards`, and 2,048 for nine firms."""
    store = _census.store("market", {"firms": firms}, shards, folder, storage_options)
    return market.results.CensusResult._of(_census.merged("market", store, client, progress))


def janken_census(
    signs: int,
    folder: Folder,
    *,
    shards: int | None = None,
    client: Client | str | None = None,
    storage_options: Mapping[str, Any] | None = None,
    progress: Progress = None,
) -> janken.results.CensusResult:
    """Gives exactly what `kinkou.janken.census` does. By default there are 16 `shards`, and 1,024 for 11 signs."""
    store = _census.store("janken", {"signs": signs}, shards, folder, storage_options)
    return janken.results.CensusResult._of(_census.merged("janken", store, client, progress))


def poker_sweep(
    tables: Iterable[Mapping[str, Any]] | pandas.DataFrame,
    folder: Folder,
    *,
    tables_per_shard: int = 4,
    client: Client | str | None = None,
    storage_options: Mapping[str, Any] | None = None,
    progress: Progress = None,
) -> Sweep:
    """Solves many tables. Each is a mapping or a row, with `stacks`, any `spots` to refine, and any `kinkou.poker.Terms`."""
    check_count("tables_per_shard", tables_per_shard)
    if tables_per_shard < 1:
        raise ValueError("tables_per_shard: it must be 1 or more")
    requests = list(enumerate(_sweep.requests(tables)))
    parts = [requests[start : start + tables_per_shard] for start in range(0, len(requests), tables_per_shard)]
    inputs = {"tables": [request for _, request in requests], "tables_per_shard": tables_per_shard}
    store = Store(folder, "poker-sweep", inputs, len(parts), storage_options)
    run(store, _sweep.shard, parts, client, progress)
    return Sweep(store)


def poker_endgame(
    players: int,
    chips: float | str,
    payouts: Numbers,
    folder: Folder,
    *,
    client: Client | str | None = None,
    storage_options: Mapping[str, Any] | None = None,
    progress: Progress = None,
    **terms: Any,
) -> poker.results.EndgameResult:
    """Gives exactly what `kinkou.poker.endgame` does, and takes its keywords. Six workers can be busy at once."""
    request = with_numbers({"players": players, "chips": chips, "payouts": payouts, **terms})
    check("poker/endgame", request)
    store = Store(folder, "poker-endgame", request, _endgame.SHARDS, storage_options)
    return poker.results.EndgameResult._of(_endgame.solved(store, client, progress))
