"""Records the JSON API: its OpenAPI description, and a real answer from each route."""

from pathlib import Path
from typing import Any

from common import store
from common.server import serving
from common.values import Mode, trimmed

from .inputs import GRID, HAND, TABLE, THROWS, workbook

HEADS_UP = {"stacks": [10, 10]}
CASH = {"stacks": [20, 16], "blinds": [1, 2], "ante": 0.2, "bb_ante": 1, "rake": 5, "rake_cap": 1}
PRIZES = {"payouts": [5, 3, 2], "field": [10, 10], "bounties": [1], "progressive": True, "field_bounty": 2}
EFFORT = {"target": 0.003, "max_deals": 20_000_000, "max_seconds": 50, "seed": 1, "portable": True}
SHOWN = {"hero": "BB", "vs": ["SB"], "hand": "AA", "min_gain": 0.5}
LOCKS = [{"spots": "SB", "range": "22+ Ax+"}]
CLASSIC = {"game": "classic"}
GIVEN = {"rows": TABLE[0][1:], "columns": TABLE[0][1:], "entries": [row[1:] for row in TABLE[1:]]}
MARKET = {"structure": "1>2", "firms": 3, "names": ["A", "B", "C"], "demand": ["100", "2"], "costs": ["1", "2", "3"]}
REVIEW = {"files": [{"name": "hand.txt", "text": HAND}], "hero": "Cy", "payouts": [6, 4], "max_stack": 20, "seed": 1}
# `Server.ask` fills in the last session that was started.
SESSION: dict[str, Any] = {"session": None}

# A route under `/api`, its request, and how much of the answer must stay. They are sent in this order.
REQUESTS: list[tuple[str, dict[str, Any] | None, Mode]] = [
    ("status", None, "shape"),
    ("decode", {"bytes": list("じゃんけん".encode("shift_jis"))}, "exact"),
    ("poker/solve", {"stacks": [8, 6]} | PRIZES | EFFORT | SHOWN, "sampled"),
    ("poker/solve", CASH | {"locks": LOCKS, "spots": ["A"]}, "sampled"),
    ("poker/solve/stream", HEADS_UP, "sampled"),
    ("poker/audit", {"table": HEADS_UP, "rule": "power-number", "ranges": LOCKS, "numbers": GRID}, "sampled"),
    ("poker/power-number", {"table": CASH | {"hand": "K9o"}, "numbers": GRID}, "exact"),
    ("poker/review", REVIEW | {"progressive": False, "no_bounties": True}, "sampled"),
    ("poker/equity", {"ranges": ["AsKs", "JJ+"], "board": "Qs9s2h", "seed": 1}, "exact"),
    ("poker/icm", {"stacks": [50, 30, 20], "payouts": [5, 3, 2]}, "exact"),
    ("poker/train", {"table": {"seed": 1}, "seats": 2, "history": None}, "shape"),
    ("poker/train/question", SESSION, "shape"),
    ("poker/train/answer", SESSION | {"choice": "fold"}, "shape"),
    ("poker/play", {"seats": 2, "stack": 5, "bots": ["maniac"], "sit_and_go": True, "seed": 1}, "shape"),
    ("poker/play/deal", SESSION, "shape"),
    ("poker/play/act", SESSION | {"choice": "allin"}, "shape"),
    ("janken/solve", {"game": "king-flea"}, "exact"),
    ("janken/solve", {"table": GIVEN, "as": "payoffs"}, "exact"),
    ("janken/sheets", {"workbook": list(workbook())}, "exact"),
    ("janken/table", {"workbook": list(workbook()), "sheet": "Chart"}, "exact"),
    ("janken/balance", {"game": {"game": "french"}, "mix": "rock=40%", "slack": "0.1"}, "exact"),
    ("janken/compare", {"old": CLASSIC, "new": {"game": "french"}}, "exact"),
    ("janken/crowd", {"players": 4, "rule": "majority", "bias": "0.9"}, "exact"),
    ("janken/crowd/curve", {"players": 5, "group": 3}, "exact"),
    ("janken/habits", {"game": CLASSIC, "side": "row", "throws": THROWS}, "exact"),
    ("janken/play", {"game": CLASSIC, "seed": 1, "throws": ["rock", "paper", "rock"]}, "shape"),
    ("market/solve", MARKET | {"notation": "links", "steps": True}, "exact"),
    ("market/links", {"structure": "1>2"}, "exact"),
    ("market/structures", {"firms": 3}, "exact"),
]
# Requests that must still be refused, with the same status and the same field to blame.
REFUSED: list[tuple[str, dict[str, Any]]] = [
    ("poker/solve", {"stacks": [10]}),
    ("poker/icm", {"stacks": "many"}),
    ("poker/train/question", {"session": "none"}),
    ("market/solve", {"structure": "1>2 2>1"}),
]


def record(kinkou: Path, release: Path) -> None:
    cases = []
    with serving(kinkou) as server:
        description = _without_words(server.answer("/api/openapi.json"))
        for route, body, mode in REQUESTS + [(route, body, "exact") for route, body in REFUSED]:
            answer = server.ask(f"/api/{route}", body)
            assert (answer["status"] != 200) == ((route, body) in REFUSED), f"{route}: {answer}"
            if route in ("poker/train", "poker/play"):
                # A session's name is random, and a recording should come out the same each time.
                answer["body"]["session"] = ""
            cases.append({"path": f"/api/{route}", "request": body, "mode": mode, "answer": trimmed(answer)})
    store.write(release / "openapi.json", description)
    store.write(release / "routes.json", cases)


def _without_words(value: Any) -> Any:
    """A schema that is called `description` is not a text, and stays."""
    if isinstance(value, dict):
        words = [key for key in ("description", "summary") if isinstance(value.get(key), str)]
        return {key: _without_words(item) for key, item in value.items() if key not in words}
    return [_without_words(item) for item in value] if isinstance(value, list) else value
