"""Runs a command line, and tells what a program could read of its outcome."""

import csv
import io
import itertools
import json
import shlex
import subprocess
from pathlib import Path
from typing import Any

# What a file of each kind has in it, whatever it says.
MARKS = {
    "svg": b"<svg",
    "png": b"\x89PNG",
    "html": b"<html",
    "nfg": b"NFG 1",
    "playbook": b"kinkou-poker-playbook",
    "tex": b"\\documentclass",
    "latex": b"\\documentclass",
    "mac": b"quantities",
    "maxima": b"quantities",
    "dot": b"digraph",
    "gv": b"digraph",
}


def run(kinkou: Path, line: str, folder: Path, typed: str = "") -> subprocess.CompletedProcess[bytes]:
    """Runs the words after `kinkou` in a folder, with `typed` as standard input."""
    words = [str(kinkou), *shlex.split(line)]
    return subprocess.run(words, cwd=folder, input=typed.encode(), capture_output=True, timeout=300, check=False)


def observe(kinkou: Path, line: str, folder: Path, typed: str = "") -> dict[str, Any]:
    """The exit status, the standard output and each file of `--out`."""
    done = run(kinkou, line, folder, typed)
    words = shlex.split(line)
    if done.returncode not in (0, 3):
        return {"status": done.returncode, "stdout": done.stdout.decode(), "message": done.stderr.decode()}
    names = [name for flag, name in itertools.pairwise(words) if flag == "--out"]
    files = {name: _read((folder / name).read_bytes(), name.rpartition(".")[2]) for name in names}
    return {"status": done.returncode, "stdout": _read(done.stdout, _printed_kind(words)), "files": files}


def _printed_kind(words: list[str]) -> str:
    if "--json" in words:
        return "json"
    if words[1:2] == ["list"]:
        return "lines"
    return words[words.index("--format") + 1].lower() if "--format" in words else "text"


def _read(contents: bytes, kind: str) -> Any:
    if kind == "json":
        return json.loads(contents)
    if kind in ("jsonl", "ndjson"):
        return [json.loads(line) for line in contents.splitlines()]
    if kind == "lines":
        return contents.decode().splitlines()
    if kind == "csv":
        return {"columns": dict.fromkeys(next(csv.reader(io.StringIO(contents.decode()))), True)}
    return {f"is {kind}": MARKS[kind] in contents} if kind in MARKS else {"has text": bool(contents)}
