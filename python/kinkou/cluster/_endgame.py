"""An endgame of poker in rounds. Each round has a shard for its draft, and then one for each sample that judges it."""

import json
from collections.abc import Mapping
from typing import Any

import pyarrow
from distributed import Client

from .._calls import Json, Progress, call, reporter
from . import _store
from ._run import connected, run
from ._store import Store

# The solver has at most 8 rounds of 6 samples, and the result takes the place of one more draft.
ROUND_SHARDS = 7
SHARDS = 8 * ROUND_SHARDS + 1

# An operation and its request.
Task = tuple[str, Mapping[str, Any]]


def shard(task: Task) -> pyarrow.Table:
    """One row, with the operation's answer in each of its forms."""
    return pyarrow.Table.from_pylist([call(*task, threads=1, progress=False)])


def solved(store: Store, client: Client | str | None, progress: Progress) -> dict[str, str]:
    """The result in each of its forms."""
    with reporter(progress) as report, connected(client) as dask:

        def answers(first: int, tasks: list[Task], doing: str) -> list[dict[str, str]]:
            shards = dict(enumerate(tasks, first))
            run(store, shard, shards, dask, lambda done: report and report(f"{doing}: {done}"))
            return [_store.rows(store.load(number) or b"").to_pylist()[0] for number in shards]

        [stage] = answers(0, [("poker/endgame/start", store.inputs)], "solving")
        for first in range(0, SHARDS, ROUND_SHARDS):
            if "result" in stage:
                break
            draft = json.loads(stage["json"])["draft"]
            doing = f"round {draft['round'] + 1}"
            tasks: list[Task] = [
                ("poker/endgame/sample", {"draft": draft, "number": n}) for n in range(draft["samples"])
            ]
            samples = Json(f"[{','.join(sample['json'] for sample in answers(first + 1, tasks, doing))}]")
            advance = ("poker/endgame/advance", {"draft": draft, "samples": samples})
            [stage] = answers(first + ROUND_SHARDS, [advance], f"ending {doing}")
    return {"json": stage["result"], "text": stage["text"], "svg": stage["svg"]}
