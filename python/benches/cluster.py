"""Times the eight-firm census on two workers beside the command line, and samples nine firms.

It needs a release build of the wheel, and the path of a release build of the command. The results
are in docs/benchmarks.md.
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

from distributed import Client
from kinkou import _native, cluster
from kinkou.cluster import _census, _run, _store

RUNS = 9
SAMPLE = 40


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


def shard_seconds(firms: int, shard: int, shards: int) -> float:
    return seconds(partial(_census.shard, "market", {"firms": firms}, shards, shard), time.process_time)


def census(client: Client, command: str) -> None:
    words = [command, "market", "census", "8", "--threads", "2", "--json"]
    documents = []

    def alone() -> None:
        documents.append(json.loads(subprocess.run(words, capture_output=True, check=True).stdout))

    def spread() -> None:
        with tempfile.TemporaryDirectory() as folder:
            documents.append(json.loads(cluster.market_census(8, folder, client=client, progress=False).to_json()))

    pairs = [(seconds(alone), seconds(spread)) for _ in range(RUNS + 1)][1:]
    assert all(document == documents[0] for document in documents)
    print("command line, s:", round(statistics.median(pair[0] for pair in pairs), 2))
    print("two workers, s:", round(statistics.median(pair[1] for pair in pairs), 2))
    print("median ratio:", round(statistics.median(b / a for a, b in pairs), 2))


def nine_firms() -> None:
    """The calling process stores and merges every shard, so no cluster is faster than that."""
    works = []
    keeps = []
    merger = _native.MarketMerger()
    with tempfile.TemporaryDirectory() as folder:
        store = _census.store("market", {"firms": 9}, None, folder, None)
        for shard in random.Random(0).sample(range(store.shards), SAMPLE):
            start = time.process_time()
            table = _census.shard("market", store.inputs, store.shards, shard)
            contents = _store.parquet(table, store.label(shard))
            middle = time.process_time()
            store.save(shard, contents)
            merger.add(json.dumps(_store.rows(contents).to_pylist()[0]))
            works.append(middle - start)
            keeps.append(time.process_time() - middle)
    work = statistics.mean(works)
    keep = statistics.mean(keeps)
    print(f"a nine-firm shard, s: {work:.2f} ± {2 * statistics.stdev(works) / SAMPLE**0.5:.2f}")
    print(f"storing and merging it, s: {keep:.4f}")
    for cores in (2, 64, 1024):
        print(f"projected on {cores} cores, s: {store.shards * max((work + keep) / cores, keep):.0f}")


def main() -> None:
    start = time.perf_counter()
    with _run.local(2) as client:
        print("starting the cluster, s:", round(time.perf_counter() - start, 1))
        census(client, sys.argv[1])

    times = [min(shard_seconds(8, shard, 256) for _ in range(2)) for shard in range(256)]
    print("largest of 256 shards over the mean:", round(max(times) / statistics.mean(times), 2))

    nine_firms()


if __name__ == "__main__":
    main()
