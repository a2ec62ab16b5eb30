"""Starts a server, and sends it sound requests with some values spoiled: api.py KINKOU SECONDS.

It fails on an answer of 500 or none. One that takes over 15 s is printed, to be looked at.
"""

import json
import random
import subprocess
import sys
import time
import urllib.error
import urllib.request
from collections import Counter
from typing import Any

TABLE = {"stacks": [9, 5, 7], "blinds": [0.5, 1], "ante": 0.1, "bb_ante": 1, "max_deals": 9000}
PRIZES = TABLE | {"payouts": [3, 2], "field": [9] * 12, "bounties": [1], "field_bounty": 2}
GAME = {"table": {"rows": ["a", "b"], "columns": [], "entries": [["1", "0"], ["1/3", "2"]]}}
MARKET = {"structure": "1>2", "firms": 2, "names": ["a", "b"], "demand": ["9", "2"], "costs": ["1", "2"]}
PLAY = {"seats": 2, "stack": 8, "ante": 0.1, "bb_ante": 1, "bots": ["tight"], "level_hands": 1}
SOUND: list[tuple[str, Any]] = [
    ("poker/solve", PRIZES | {"hero": "BB", "vs": ["SB"], "hand": "A7o", "min_gain": 0.1}),
    ("poker/solve", TABLE | {"rake": 5, "rake_cap": 1, "locks": [{"spots": "A", "range": "9%"}]}),
    ("poker/solve", {"stacks": [3, 2], "payouts": [2, 1], "future": 1, "rises": [{"after": 1, "blinds": [1, 2]}]}),
    ("poker/endgame", {"players": 2, "chips": 3, "payouts": [2, 1], "step": 1}),
    ("poker/audit", {"table": TABLE | {"stacks": [9, 5]}, "rule": "order"}),
    ("poker/power-number", {"table": TABLE | {"hero": "SB", "hand": "K9o"}}),
    ("poker/icm", {"stacks": [3, 9, 5], "payouts": [2, 1]}),
    ("poker/solve", TABLE | {"fee": 0.1, "showdown_fee": 0.2, "jackpot": 100}),
    ("poker/deal", {"stacks": [3, 9, 5], "payouts": [2, 1], "set_aside": 0.5}),
    ("poker/compare", {"first": {"table": TABLE}, "second": {"table": TABLE, "betting": {"line": "CR3"}}}),
    ("poker/tree", {"table": {"stacks": [15, 12], "spots": ["BB vs SB raise"]}, "betting": {"open": ["2,2.5"]}}),
    ("poker/flop", {"first": "76s", "last": "TT+", "pot": 5, "behind": 15}),
    ("poker/equity", {"ranges": ["QhQs", "TT+"], "board": "2c3d4h"}),
    ("poker/train", {"table": PRIZES | {"stacks": []}, "seats": 3}),
    ("poker/play", PLAY | {"sit_and_go": True, "payouts": [2, 1]}),
    ("poker/play", PLAY | {"rake": 5, "rake_cap": 1}),
    ("janken/balance", {"game": GAME, "mix": "1,2", "slack": "0.1"}),
    ("poker/pack", {"seats": 2, "depths": [3, 9], "uneven": 1, "ante": 0.1, "bb_ante": 1, "tables": 2}),
    ("janken/solve", {"game": "x,y,z\na,b,W\nb,c,L", "columns": "sign=x", "against": "a=20%", "seed": 1}),
    ("janken/solve", {"game": "french", "marks": "0,4,8,2 on a clock of 12", "against": "1,2,3,4"}),
    ("janken/solve", {"game": "0 3; 1 2", "as": "symmetric"}),
    ("janken/compare", {"old": {"game": "a,b,3-1-0"}, "new": {"game": "a,b,7", "as": "matchups"}}),
    ("janken/crowd", {"players": 5, "rule": "ring", "bias": "0.9"}),
    ("janken/crowd/curve", {"players": 5, "group": 3}),
    ("janken/play", {"game": GAME, "seed": 1, "throws": ["a", "b"]}),
    ("market/links", MARKET),
    ("market/solve", {"structure": "1>2>3", "fixed": ["0.01"], "substitution": "1/2", "compete": "prices"}),
    ("market/compare", {"market": {"structure": "1>2", "symbolic": True}, "other": "none"}),
    ("market/sweep", {"market": {"structure": "1>2"}, "vary": "F2", "from": "0", "to": "0.1", "step": "0.05"}),
    ("market/sheet", {"structure": "1>2\n1>2>3"}),
    ("market/survey", {"firms": 3, "substitution": "1/2", "rows": True}),
    ("market/structures", {"firms": 3, "shard": "0/2"}),
]
NUMBERS = [0, -1, 1, 2, 0.3, 1.5, 1e-9, 1e-6, 1e-300, 99, 1000, 9999, 1e15, 1e300, 2**63, 2**64 - 1]
TEXTS = ["", "0", "1", "-1", "1/0", "1e99", "1e-99", "100%", "none", "AA", "A", "?", 'é\n"', "BTN"]
# The steps that follow the start of a session.
TURNS = {"poker/train": ["question", "answer"] * 2, "poker/play": ["deal", "act"] * 4}


def spoiled(value: Any) -> Any:
    if isinstance(value, dict) and value:
        key = random.choice(list(value))
        return value | {key: spoiled(value[key])}
    if isinstance(value, list):
        changed = [spoiled(item) if random.random() < 0.5 else item for item in value]
        return random.choice([changed, changed, changed, value[1:], value + value[:1], []])
    return random.choice(TEXTS) if isinstance(value, str) else random.choice(NUMBERS)


def post(url: str, body: object) -> tuple[int | str, Any]:
    request = urllib.request.Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    try:
        with urllib.request.urlopen(request, timeout=15) as answer:
            return 200, json.load(answer)
    except urllib.error.HTTPError as error:
        return error.code, None
    except TimeoutError:
        return "slow", None


def main() -> None:
    statuses: Counter[int | str] = Counter()
    end = time.monotonic() + float(sys.argv[2])
    with subprocess.Popen([sys.argv[1], "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            api = next(iter(server.stdout or [])).strip() + "api/"
            while time.monotonic() < end:
                path, body = random.choice(SOUND)
                for _ in range(random.randint(1, 3)):
                    body = spoiled(body)
                status, start = post(api + path, body)
                for nth, turn in enumerate(TURNS.get(path, [])):
                    if status == 200:
                        choice = {"choice": random.choice(["fold", "allin"])} if nth % 2 else {}
                        status, _ = post(f"{api}{path}/{turn}", start | choice)
                statuses[status] += 1
                if status in (500, "slow"):
                    print(status, path, json.dumps(body), flush=True)
        finally:
            server.kill()
    print(dict(statuses))
    sys.exit(statuses[500] > 0)


if __name__ == "__main__":
    main()
