"""Computes a store's missing shards on Dask."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import pyarrow
from distributed import Client, LocalCluster, as_completed

from .._calls import Progress, reporter
from ._store import Store, parquet

Part = TypeVar("Part")

RETRIES = 2


@contextmanager
def local(workers: int | None) -> Iterator[Client]:
    """A cluster of one-thread processes on the loopback address. Dask's defaults would listen on every interface."""
    with (
        LocalCluster(
            host="127.0.0.1",
            protocol="tcp://",
            scheduler_port=0,
            processes=True,
            n_workers=workers,
            threads_per_worker=1,
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


@contextmanager
def connected(client: Client | str | None) -> Iterator[Any]:
    """Yields the given client, one for the given address, or a local cluster's. Only the first is left open."""
    if isinstance(client, Client):
        yield client
    elif client is not None:
        with Client(client, set_as_default=False) as own:
            yield own
    else:
        with local(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()) as own:
            yield own


def kinkou_shard(work: Callable[[Part], pyarrow.Table], part: Part, label: bytes) -> bytes:
    """Computes one shard's file. Dask's dashboard shows the task under this function's name."""
    return parquet(work(part), label)


def run(
    store: Store,
    work: Callable[[Part], pyarrow.Table],
    parts: Sequence[Part] | Mapping[int, Part],
    client: Client | str | None,
    progress: Progress,
    take: Callable[[bytes], None] = lambda _: None,
) -> None:
    """Gives `take` every shard's file once, in any order. A mapping has the parts of some shards only.

    Only this process touches the store, so the workers need neither its disk nor its credentials.
    """
    with reporter(progress) as report:
        report = report or (lambda _: None)
        shards = list(parts) if isinstance(parts, Mapping) else range(store.shards)
        missing = []
        for shard in shards:
            if (contents := store.load(shard)) is None:
                missing.append(shard)
            else:
                take(contents)
        done = len(shards) - len(missing)
        report(f"{done} of {len(shards)} shards")
        if not missing:
            return
        with connected(client) as dask:
            tasks = [work] * len(missing), [parts[s] for s in missing], [store.label(s) for s in missing]
            waiting = dict(zip(dask.map(kinkou_shard, *tasks, pure=False, retries=RETRIES), missing, strict=True))
            try:
                for future in as_completed(waiting, loop=dask.loop):
                    contents = future.result()
                    shard = waiting.pop(future)
                    future.release()
                    store.save(shard, contents)
                    take(contents)
                    done += 1
                    report(f"{done} of {len(shards)} shards")
            finally:
                dask.cancel(list(waiting))
