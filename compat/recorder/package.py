"""Records the Python package: its signatures, a pickle of every kind of result, and the cluster's folders."""

import pickle
from pathlib import Path
from typing import Any

from common import results, signatures, store
from common.values import Mode
from kinkou.cluster._run import local

from .inputs import GRID, HAND, THROWS


def case(function: str, mode: Mode, *arguments: object, **keywords: object) -> dict[str, Any]:
    return {"function": function, "mode": mode, "arguments": arguments, "keywords": keywords}


# The three solves are those of `saved.SOLUTIONS`.
CALLS = [
    case("poker.solve", "sampled", [8, 6], ante=0.1, hand="AA"),
    case("poker.equity", "exact", ["AsKs", "JJ+"], board="Qs9s2h"),
    case("poker.icm", "exact", [50, 30, 20], [5, 3, 2]),
    case("poker.power_number", "exact", [8, 6, 7], hero="BTN", hand="K9o", numbers=GRID),
    case("poker.audit", "sampled", [10, 10], rule="tight", ranges={"SB": "22+ Ax+"}),
    case("poker.book", "sampled", 2, start=4, stop=8, step=4, fit=True),
    case("poker.review", "sampled", HAND, payouts=[6, 4], progressive=True),
    case("janken.solve", "exact", "king-flea"),
    case("janken.balance", "exact", "french", mix={"rock": 0.4}, slack=0.1),
    case("janken.compare", "exact", "classic", "french"),
    case("janken.crowd", "exact", 4, rule="majority", bias=0.9),
    case("janken.habits", "exact", THROWS),
    case("janken.census", "exact", 5),
    case("market.solve", "exact", [[1, 2], [1, 3]], demand=[100, 2], costs=[1, 2, 3], steps=True),
    case("market.links", "exact", "1>2", firms=3),
    case("market.census", "exact", 4),
]
TABLES = [{"stacks": [9, 9]}, {"stacks": [5, 9, 7], "payouts": [2, 1], "ante": 0.1, "target": 0.01}]
JOBS = [
    case("cluster.market_census", "exact", 5, shards=2),
    case("cluster.janken_census", "exact", 7, shards=2),
    case("cluster.poker_sweep", "sampled", TABLES, tables_per_shard=1),
]


def record(release: Path) -> None:
    store.write(release / "signatures.json", signatures.describe())
    store.write(release / "calls.json", CALLS)
    for call in CALLS:
        result = results.call(call)
        store.write_bytes(release / f"saved/pickles/{call['function']}.pickle.gz", pickle.dumps(result))
        store.write(release / f"results/{call['function']}.json.gz", results.contents(result))
    store.write(release / "jobs.json", JOBS)
    with local(1) as client:
        for job in JOBS:
            result = results.call(job, release / "saved" / job["function"], client=client)
            store.write(release / f"results/{job['function']}.json.gz", results.contents(result))
