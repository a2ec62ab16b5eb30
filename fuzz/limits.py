"""Tries each stated limit just inside and far outside, and each command at ten times its usual input.

    limits.py KINKOU [WORD]

Only the cases whose command has WORD are run. Each has a cap on memory and time, and it fails if
one ends with another status than it should. The inputs are made by shell commands, or by `make`.
"""

import os
import random
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

MOST_BYTES = 6 << 30
MOST_SECONDS = 300
ANSWER, REFUSAL = (0, 3), (2,)
HAND = """PokerStars Hand #7: Tournament #1, $1+$0.10 USD Hold'em No Limit - Level V (50/100)
Table '1 1' 6-max Seat #1 is the button
Seat 1: Al (9000 in chips)
Seat 2: Bo (9000 in chips)
Al: posts small blind 50
Bo: posts big blind 100
*** HOLE CARDS ***
Dealt to Al [Ah Ad]
Al: folds

"""

# A command with {} for a value, a value just inside the limit, and one far outside.
LIMITS: list[tuple[str, object, object]] = [
    ("kinkou poker solve --stacks 10x{}", 10, 9999),
    ("kinkou poker solve --stacks 20x{} --limp all --calls all --max-deals 1 --target 9", 6, 10),
    ("kinkou poker solve --stacks 20,20 --open {}", 10000, 1e300),
    ("kinkou poker solve --stacks 20,20 --commit {}", 1, 1e300),
    ("kinkou poker solve --stacks 10,10,{}", 10000, 1e300),
    ("kinkou poker solve --stacks 10,10,{}", 0.000001, 1e-300),
    ("kinkou poker solve --stacks 10x3 --ante {}", 10000, 1e300),
    ("kinkou poker solve --stacks 10x3 --bb-ante {}", 10000, 1e300),
    ("kinkou poker solve --stacks 10x3 --blinds {}/1", 1, 1e300),
    ("kinkou poker solve --stacks 10x3 --payouts {},1e-9", 1e15, 1e300),
    ("kinkou poker solve --stacks 10x3 --payouts 9,5 --bounties {}", 1e15, 1e300),
    ("kinkou poker solve --stacks 10x9 --payouts 9,5,1x999 --field 20x{}", 9991, 10**12),
    ("kinkou poker solve --stacks 10x3 --payouts 9,5 --field {}", 1e6, 1e300),
    ("kinkou poker solve --stacks 10x3 --rake {}", 99, 1e300),
    ("kinkou poker solve --stacks 10x3 --threads {}", 1024, 10**12),
    ("kinkou poker solve --stacks 10x10 --max-deals {}", 1, 1e30),
    ("kinkou poker flop random random --pot 5 --behind {}", 10000, 1e300),
    ("kinkou poker flop random random --pot {} --behind 5", 100000, 1e300),
    ("kinkou poker equity $(yes random | head -{})", 10, 9999),
    ("kinkou poker icm --stacks $(seq -s, {}) --payouts 9,5,3,1x13", 16, 9999),
    ("kinkou poker deal --stacks $(seq -s, {}) --payouts 9,5,3,1x13", 16, 9999),
    ("make hands 999 | kinkou poker review - --payouts 9,5,3,1x999 --left {}", 10000, 10**12),
    ("kinkou poker book --seats 2 --from 1 --to {} --step 0.125", 25.875, 9999),
    ("kinkou poker play --seats {} --simulate 1e6", 10, 10**12),
    ("kinkou poker play --stack {} --simulate 1e6", 1000, 1e300),
    ("kinkou poker play --seats 2 --simulate {}", 1e9, 1e18),
    ("kinkou poker solve --stacks 10x10 --payouts 5,3,2 --future {}", 6, 10**12),
    ("kinkou poker endgame --players 2 --chips 100 --payouts 1 --step {}", 0.1, 1e-9),
    ("yes a | kinkou poker train --hands 10 --seats {}", 10, 10**12),
    ("make hands {} | kinkou poker review -", 99_000_000, 10**9),
    ("make hands {} >a.txt; kinkou poker review a.txt a.txt", 250_000 * len(HAND), 99_000_000),
    ("make pairs {} | kinkou janken solve - --json", 2000, 2500),
    ("yes r,p,1,1,1,1,1,{} | head -1000000 | kinkou janken habits -", 1, "1,1,1,1,1,1,1,1"),
    ("make table {} | kinkou janken solve - --json", 2000, 5000),
    ("make table {} | kinkou janken balance -", 200, 2000),
    ("make log {} | kinkou janken solve - --json", 2000, 20000),
    ("make table {} | kinkou janken solve - --as symmetric --json", 100, 2000),
    (
        "(echo winner,loser; yes a,b | head -99999; head -c {} /dev/zero | tr '\\0' ' ') | kinkou janken solve -",
        10**6,
        10**9,
    ),
    ("kinkou janken draw classic --marks 0,4,8 --clock {} --out a.png", 360, 10**12),
    ("kinkou poker pack --seats 2 --depths $(seq -s, {}) --tables 0", 100, 9999),
    ("kinkou poker pack --seats 2 --tables {}", 1000, 10**12),
    ("kinkou janken solve circle{}", 1999, 10**12 + 1),
    ('kinkou janken solve "$(printf %0{}d 0)a > b"', 99, 99999),
    ("yes 1 | head -c {} | kinkou janken solve -", 4000, 10**9),
    ("kinkou janken draw circle{} --kind graph --out a.png", 39, 1999),
    ("kinkou janken draw circle{} --kind clock --out a.png", 39, 1999),
    ("kinkou janken draw circle{} --kind heat --out a.png", 1999, 10**12 + 1),
    ("kinkou janken census {} --shard 0/1000", 11, 10**12),
    ("kinkou janken list {} --shard 0/1000 --count", 11, 10**12),
    ("kinkou janken crowd {} --bias 0.9", 1000, 10**12),
    ("kinkou janken crowd {} --bias 0.9 --rule ring --json", 100, 10**12),
    ("yes rock,paper | head -{} | kinkou janken habits -", 10**6, 10**8),
    ("yes r | head -{} | kinkou janken habits -", 10**6, 24 * 10**6),
    ('kinkou market solve "$(seq -s">" {})" --steps', 64, 9999),
    ("kinkou market solve '1>2' --firms {}", 64, 10**12),
    ("kinkou market solve '1>2' --demand 1$(printf %0{}d 0),1", 99, 99999),
    ('kinkou market solve "a$(printf %0{}d 0)>b"', 59, 99999),
    ('kinkou market links "$(seq -s">" {})"', 64, 9999),
    ('kinkou market draw "$(seq -s">" {})" --out a.png', 64, 9999),
    ("kinkou market draw --sheet {} --out a.png", 5, 10**12),
    ("kinkou market census {} --shard 0/1000", 9, 10**12),
    ("kinkou market list {} --shard 0/1000", 9, 10**12),
    ("kinkou market census 5 --shard 0/{}", 10**6, 10**18),
    ("yes '1>2 1>3 2>4 3>4' | head -{} | kinkou market solve - --out a.csv", 2 * 10**6, 10**8),
]

# Files that are within their size, and hold as many small things as they can.
CROWDED = [
    "yes 1,1 | head -c 99000000 | kinkou janken solve -",
    "yes 1 | head -c 99000000 | kinkou janken solve -",
    "yes 1, | tr -d '\\n' | head -c 99000000 | kinkou janken solve -",
    "yes 'a>b>a' | head -c 99000000 | kinkou janken solve -",
    "yes r | head -c 49000000 | tr -d '\\n' | kinkou janken habits -",
    "(yes '' | head -c 49000000; echo 1 1) | kinkou market solve - --firms 3",
    "yes '[[' | head -c 49000000 | kinkou market solve -",
    "yes 'PokerStars Hand #' | head -c 99000000 | kinkou poker review -",
    "(echo \"variant = 'NT'\nactions = [\"; yes 1, | head -c 99000000) | kinkou poker review -",
    "(echo '{\"ohh\": ['; yes 1, | head -c 99000000; echo '1]}') | kinkou poker review -",
    '(echo \'NFG 1 R "" {"a" "b"} {2 2}\'; yes 1 | head -c 99000000) | kinkou janken solve -',
    "yes '1>2' | tr '\\n' ' ' | (head -c 49000000; echo '2>1') | kinkou market solve -",
    "yes '0 ' | tr -d '\\n' | head -c 49000000 | kinkou market solve - --notation matrix",
    "yes 'a;' | tr -d '\\n' | (head -c 49000000; echo; echo a) | kinkou market solve -",
    "yes '{' | head -c 99000000 | kinkou poker review -",
    "yes '[' | head -c 499000000 | kinkou market merge -",
    "make zip 3000 >a.zip; kinkou poker review a.zip",
    "make zip 3000 >a.xlsx; kinkou janken solve a.xlsx",
    "kinkou poker pack --seats 10 --depths $(seq -s, 100) --uneven 10",
]

TENFOLD = [
    "kinkou poker solve --stacks 12,8,25,10,6,15,9,11,14 --bb-ante 1 --target 0.0001",
    "kinkou poker solve --stacks 100x9 --bb-ante 1 --out a.csv --out a.png",
    "kinkou poker audit --stacks 10x10 --bb-ante 1",
    "kinkou poker power-number --stacks 100x10",
    "kinkou poker book --seats 4 --step 0.1 --to 20 --out a.html",
    "yes a | kinkou poker train --hands 500 --seats 3 --history me.json",
    "yes a | kinkou poker play --hands 2000",
    "make table 1000 >a.csv; make table 999 >b.csv; kinkou janken compare a.csv b.csv",
    "make table 200 | kinkou janken balance - --slack 1",
    "yes rock | kinkou janken play --rounds 100000 --out a.csv",
    "yes rock | head -1000000 | kinkou janken bot",
    "make log 200 | kinkou janken solve -",
    "make table 16 | kinkou janken solve - --as symmetric",
    "kinkou poker pack --seats 4 --uneven 2 --out a.pack",
    "kinkou market census 8 --out a.csv",
    "for i in $(seq 0 499); do kinkou market census 6 --shard $i/500 --out $i.json; done; kinkou market merge *.json",
]


def make(kind: str, size: int) -> None:
    """Prints so many bytes of hand histories, a zip of so many megabytes, or a random game of so many signs."""
    if kind == "zip":
        archive = zipfile.ZipFile(sys.stdout.buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
        with archive, archive.open("xl/sharedStrings.xml", "w", force_zip64=True) as file:
            file.writelines(b" " * 10**6 for _ in range(size))
        return
    if kind == "hands":
        sys.stdout.writelines(HAND for _ in range(size // len(HAND)))
        return
    draw = random.Random(size)
    if kind == "log":
        print("winner,loser")
        sys.stdout.writelines(f"s{draw.randrange(size)},s{draw.randrange(size)}\n" for _ in range(10**6))
        return
    if kind == "pairs":
        for sign in range(size):
            print("\n".join(f"s{sign},s{other},{draw.randrange(10)}" for other in range(size)))
        return
    print(",".join(["", *(f"s{sign}" for sign in range(size))]))
    for sign in range(size):
        print(",".join([f"s{sign}", *draw.choices("0123456789", k=size)]))


def passes(binary: Path, command: str, statuses: tuple[int, ...]) -> bool:
    """Runs a case in a folder of its own, and prints what it took."""
    own = f'"{sys.executable}" "{Path(__file__).resolve()}"'
    script = f"""kinkou() {{ timeout {MOST_SECONDS} "{binary}" "$@"; }}
make() {{ {own} --make "$@" 2>/dev/null; }}
{command}"""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as errors:
        start = time.monotonic()
        shell = subprocess.Popen(["sh", "-c", script], cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(shell.pid, 0)
        shell.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        message = " ".join(errors.read(400).decode(errors="replace").split())[:160]
    passed = shell.returncode in statuses
    cost = f"{time.monotonic() - start:6.1f} s {usage.ru_maxrss // 1000:5} MB"
    print(f"{'ok  ' if passed else 'FAIL'} {shell.returncode:3} {cost}  {command!r}  {message}", flush=True)
    return passed


def main(binary: str, word: str = "") -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    cases: list[tuple[str, tuple[int, ...]]] = []
    for command, inside, outside in LIMITS:
        cases += [(command.format(inside), ANSWER), (command.format(outside), REFUSAL)]
    cases += [(command, REFUSAL) for command in CROWDED] + [(command, ANSWER) for command in TENFOLD]
    results = [passes(Path(binary).resolve(), *case) for case in cases if word in case[0]]
    sys.exit(not all(results))


if __name__ == "__main__":
    if sys.argv[1] == "--make":
        make(sys.argv[2], int(sys.argv[3]))
    else:
        main(*sys.argv[1:])
