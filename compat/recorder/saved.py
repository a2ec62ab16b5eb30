"""Has the release's command line and server save one small file of each format."""

import json
from pathlib import Path
from typing import Any

from common import store
from common.commands import observe, run
from common.server import serving

SOLUTIONS = {
    "poker": "poker solve --stacks 8,6 --ante 0.1 --hand AA",
    "janken": "janken solve king-flea",
    "market": "market solve '1>2 1>3' --demand 100,2 --costs 1,2,3 --steps",
}
BOOK = "poker book --seats 3 --from 4 --to 6.5 --step 2.5 --bb-ante 1 --target 0.01 --sweep sweep"
CENSUSES = {"janken": 7, "market": 5}
# Lines that open what was saved. Each must give the same outcome for ever, and write nothing.
OPENINGS = [
    f"{BOOK} --json",
    *(f"{game} merge {game}-shard-0.json {game}-shard-1.json --json" for game in CENSUSES),
    *(f"poker power-number --stacks {stack}x4 --numbers grid.tsv --json" for stack in (3, 8, 15)),
]
# Each training as flags, and as the request that means the same.
TRAININGS: dict[str, tuple[str, dict[str, Any]]] = {
    "chips": ("--seats 2 --ante 0.1", {"seats": 2, "table": {"ante": 0.1}}),
    "cash": (
        "--stacks 20,16 --blinds 1/2 --bb-ante 1 --rake 5 --rake-cap 1",
        {"table": {"stacks": [20, 16], "blinds": [1, 2], "bb_ante": 1, "rake": 5, "rake_cap": 1}},
    ),
    "tournament": (
        "--stacks 8,6,7 --payouts 50,30,20 --field 10,12 --bounties 5,10,5 --progressive --field-bounty 4",
        {
            "table": {"stacks": [8, 6, 7], "payouts": [50, 30, 20], "field": [10, 12]}
            | {"bounties": [5, 10, 5], "progressive": True, "field_bounty": 4}
        },
    ),
}
ANSWERS = 10


def record(kinkou: Path, release: Path) -> None:
    folder = release / "saved"
    folder.mkdir(exist_ok=True)

    def save(line: str, typed: str = "") -> bytes:
        done = run(kinkou, line, folder, typed)
        assert done.returncode == 0, f"{line}: {done.stderr.decode()}"
        return done.stdout

    for game, line in SOLUTIONS.items():
        save(f"{line} --out {game}-solution.json")
    save(BOOK)
    save("poker book --seats 2 --from 2 --to 20 --step 3 --fit grid.tsv")
    for game, size in CENSUSES.items():
        for shard in (0, 1):
            save(f"{game} census {size} --shard {shard}/2 --out {game}-shard-{shard}.json")
    openings: list[dict[str, Any]] = [{"line": line, "outcome": observe(kinkou, line, folder)} for line in OPENINGS]
    assert all(opening["outcome"]["status"] == 0 for opening in openings)
    store.write(release / "results/openings.json.gz", openings)

    solution = json.loads(save("poker solve --stacks 8,6,7 --bb-ante 1 --out table.playbook --json"))
    chances = {
        spot["history"]: {name: hand["allin"] for name, hand in spot["hands"].items()} for spot in solution["spots"]
    }
    store.write(release / "results/playbook.json", chances)

    trainings = []
    for name, (flags, request) in TRAININGS.items():
        file = f"training-{name}.json"
        save(f"poker train {flags} --seed 1 --history {file}", "a\nf\n" * (ANSWERS // 2))
        trainings.append({"file": file, "flags": flags, "request": request})
    store.write(release / "trainings.json", trainings)
    store.write(folder / "local-storage.json", {"kinkou.training": _pages_history(kinkou)})


def _pages_history(kinkou: Path) -> str:
    """The text that the page at `poker/train?seats=2` is given by the server, and keeps as it is."""
    with serving(kinkou) as server:
        session = server.answer("/api/poker/train", {"seats": 2, "table": {"seed": 1}})
        for _ in range(ANSWERS):
            server.answer("/api/poker/train/question", session)
            marked = server.answer("/api/poker/train/answer", session | {"choice": "fold"})
    return str(marked["history"])
