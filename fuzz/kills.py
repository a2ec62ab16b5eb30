"""Kills each long job while it writes, and checks that nothing is lost: kills.py KINKOU.

A job first runs unbroken. Then it runs beside an older result, and is killed as soon as some file has grown, again
and again. That result must be whole after each kill, and a last run must give what the unbroken one did.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from limits import HAND

KILLS = 5
OLDER = b"an older result\n"
# Each job's last word is the file that it writes.
JOBS = [
    "poker solve --stacks 10x8 --out a.csv",
    "poker solve --stacks 20x5 --tree standard --out a.json",
    "poker book --seats 4 --step 2 --sweep depths --out a.json",
    "poker endgame --players 3 --chips 8 --payouts 5,3,2 --out a.json",
    "poker pack --seats 4 --tables 0 --out a.pack",
    "poker review hands.txt --out a.json",
    "janken census 9 --shard 0/2 --out a.json",
    "janken solve circle301 --out a.nfg",
    "market census 7 --out a.csv",
]
TRAINING = "poker train --seats 2 --hands 200 --seed 1 --history me.json"


def sizes(folder: Path) -> set[tuple[Path, int]]:
    """The files that have something in them. One may be renamed while they are listed."""
    try:
        return {(path, size) for path in folder.rglob("*") if path.is_file() and (size := path.stat().st_size)}
    except FileNotFoundError:
        return sizes(folder)


def run(command: list[str], folder: Path, *, kill: bool = False) -> bool:
    """Says whether the job was killed before it ended."""
    before = sizes(folder)
    with tempfile.TemporaryFile() as answers:
        answers.write(b"a\n" * 200)
        answers.seek(0)
        job = subprocess.Popen(command, cwd=folder, stdin=answers, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while kill and job.poll() is None and sizes(folder) <= before:
        time.sleep(0.0002)
    if kill:
        job.kill()
    assert job.wait() in (0, -9), command
    return job.returncode != 0


def check_result(binary: str, job: str, unbroken: Path, broken: Path) -> int:
    command, name = [binary, *job.split()], job.split()[-1]
    for folder in (unbroken, broken):
        (folder / "hands.txt").write_text("".join(HAND.replace("#7", f"#{hand}") for hand in range(3000)))
    run(command, unbroken)
    expected = (unbroken / name).read_bytes()
    kills = 0
    for _ in range(KILLS):
        (broken / name).write_bytes(OLDER)
        kills += run(command, broken, kill=True)
        assert (broken / name).read_bytes() in (OLDER, expected), job
    run(command, broken)
    assert (broken / name).read_bytes() == expected, job
    return kills


def check_history(binary: str, folder: Path) -> int:
    command = [binary, *TRAINING.split()]
    run(command, folder)
    kills = answered = 0
    for _ in range(KILLS):
        kills += run(command, folder, kill=True)
        before, answered = answered, json.loads((folder / "me.json").read_text())["score"]["answered"]
        assert answered >= max(before, 200)
    return kills


def main(binary: str) -> None:
    binary = str(Path(binary).resolve())
    for job in [*JOBS, TRAINING]:
        with tempfile.TemporaryDirectory() as unbroken, tempfile.TemporaryDirectory() as broken:
            if job == TRAINING:
                kills = check_history(binary, Path(broken))
            else:
                kills = check_result(binary, job, Path(unbroken), Path(broken))
            left = len(list(Path(broken).rglob(".kinkou-*")))
        print(f"ok  killed {kills} of {KILLS} times, which left {left} temporary files: {job}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
