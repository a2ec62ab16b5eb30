"""Plays `kinkou janken bot` against the bots of the RoShamBo competitions, and against recorded people.

Every score is wins less losses per 1,000 throws. The results are in docs/janken/player.md.
"""

import csv
import ctypes
import multiprocessing
import random
import subprocess
import sys
from collections import Counter, defaultdict
from multiprocessing.pool import Pool
from pathlib import Path

import numpy as np
import pyspiel
from numpy.typing import NDArray

Scores = NDArray[np.float64]

THROWS = 1000
# Matches against each bot: for Kinkou, for a peer, and for Kinkou without one ingredient.
MATCHES = 100
PEER_MATCHES = 10
ABLATION_MATCHES = 15
# A replay is also scored on this many of its first throws.
EARLY = 40
SIGNS = [b"rock\n", b"paper\n", b"scissors\n"]
PEERS = ["greenberg", "iocainebot"]
INGREDIENTS = [
    "own-history",
    "counts",
    "joint-contexts",
    "forgetting",
    "shifts",
    "windows",
    "simplicity",
    "second-guessing",
    "logistic",
    "hedge",
    "fallback",
]
# The player was tuned on the bots at even places of this list.
FIELD: list[str] = sorted(pyspiel.roshambo_bot_names())


def won(own: int, theirs: int) -> int:
    return (own - theirs + 1) % 3 - 1


def match(player: list[str], opponent: str, seed: int) -> int:
    """Plays one match and returns the score of `player`, which is a command or just the name of a bot."""
    # The bots draw from the C library's generator, which starts alike in every process.
    ctypes.CDLL(None).srandom(seed + 2)
    game = pyspiel.create_repeated_game(pyspiel.load_game("matrix_rps"), {"num_repetitions": THROWS})
    state = game.new_initial_state()
    bot = pyspiel.make_roshambo_bot(1, opponent)
    total = 0
    if len(player) == 1:
        peer = pyspiel.make_roshambo_bot(0, player[0])
        for _ in range(THROWS):
            throws = [peer.step(state), bot.step(state)]
            state.apply_actions(throws)
            total += won(*throws)
        return total
    with subprocess.Popen([*player, "--seed", str(seed)], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        for _ in range(THROWS):
            throws = [SIGNS.index(process.stdout.readline()), bot.step(state)]
            process.stdin.write(SIGNS[throws[1]])
            process.stdin.flush()
            state.apply_actions(throws)
            total += won(*throws)
    return total


def field(pool: Pool, player: list[str], matches: int, bots: list[str] = FIELD) -> Scores:
    """Plays every bot, and returns the scores with a row for each bot and a column for each match."""
    jobs = [(player, name, place * matches + nth) for place, name in enumerate(bots) for nth in range(matches)]
    return np.array(pool.starmap(match, jobs, chunksize=4), dtype=float).reshape(len(bots), matches)


def mean(scores: Scores) -> str:
    """Formats the mean score and its standard error, taking the opponents as fixed and not as a sample."""
    error = np.sqrt(scores.var(axis=1, ddof=1).sum() / scores.shape[1]) / len(scores)
    return f"{scores.mean():.1f} ± {error:.1f}"


def replay(player: list[str] | int, signs: list[int], seed: int) -> list[int]:
    """Plays against a recorded sequence of signs, and returns the result of each throw.

    `player` is a command, or the order n of a Markov predictor, which makes the best reply to the
    signs that have followed the last n.
    """
    if isinstance(player, list):
        lines = b"".join(SIGNS[sign] for sign in signs)
        printed = subprocess.run([*player, "--seed", str(seed)], input=lines, capture_output=True, check=True)
        return [won(SIGNS.index(own), sign) for own, sign in zip(printed.stdout.splitlines(True), signs, strict=False)]
    seen: defaultdict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
    tie_breaker = random.Random(seed)
    results = []
    for at, sign in enumerate(signs):
        counts = seen[tuple(signs[max(0, at - player) : at])]
        values = [
            sum(count * won(own, other) for other, count in counts.items()) + tie_breaker.random() for own in range(3)
        ]
        results.append(won(values.index(max(values)), sign))
        counts[sign] += 1
    return results


def people(pool: Pool, player: list[str] | int, records: list[list[int]]) -> str:
    """Formats the mean score on the first throws and on all throws, with standard errors over people."""
    if not records:
        return "skipped | skipped"
    games = pool.starmap(replay, [(player, signs, seed) for seed, signs in enumerate(records)])
    return " | ".join(mean(np.array([[THROWS * np.mean(game[:end]) for game in games]])) for end in (EARLY, None))


def read_people(path: Path) -> list[list[int]]:
    if not path.exists():
        return []
    with path.open() as file:
        return [["RPS".index(sign) for sign in row["human"] if sign != "-"] for row in csv.DictReader(file)]


def main(kinkou: str, humans: str) -> None:
    bot = [kinkou, "janken", "bot"]
    records = read_people(Path(humans))
    with multiprocessing.Pool() as pool:
        print("\n| player | whole field | tuning half | other half | Greenberg | Iocaine | worst opponent |")
        print("|---|--:|--:|--:|--:|--:|---|")
        for name, player, matches in [("Kinkou", bot, MATCHES), *((peer, [peer], PEER_MATCHES) for peer in PEERS)]:
            scores = field(pool, player, matches)
            worst = int(scores.mean(axis=1).argmin())
            parts = [
                scores,
                scores[::2],
                scores[1::2],
                *(scores[[FIELD.index(peer)]] for peer in PEERS),
                scores[[worst]],
            ]
            print(f"| {name} | {' | '.join(map(mean, parts))}, {FIELD[worst]} |", flush=True)

        print(f"\n| player | whole field | Greenberg and Iocaine | people, first {EARLY} throws | people, all throws |")
        print("|---|--:|--:|--:|--:|")
        for without in ["", *INGREDIENTS]:
            player = [*bot, "--without", without] if without else bot
            bots = f"{mean(field(pool, player, ABLATION_MATCHES))} | {mean(field(pool, player, MATCHES // 2, PEERS))}"
            name = f"without `{without}`" if without else "Kinkou"
            print(f"| {name} | {bots} | {people(pool, player, records)} |", flush=True)
        for name, order in [("frequency", 0), ("Markov, one throw back", 1), ("Markov, two throws back", 2)]:
            print(f"| {name} | | | {people(pool, order, records)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
