"""Reads and writes the recorded JSON files. One whose name ends in `.gz` is compressed."""

import gzip
import json
from pathlib import Path
from typing import Any

RELEASES = Path(__file__).parents[1] / "releases"


def read(path: Path) -> Any:
    contents = path.read_bytes()
    return json.loads(gzip.decompress(contents) if path.suffix == ".gz" else contents)


def write(path: Path, value: list[Any] | dict[str, Any]) -> None:
    """Gives each item a line, so that a search or a diff shows one case."""
    if isinstance(value, list):
        text = "[\n" + ",\n".join(map(_short, value)) + "\n]\n"
    else:
        text = "{\n" + ",\n".join(f"{_short(key)}:{_short(item)}" for key, item in value.items()) + "\n}\n"
    write_bytes(path, text.encode())


def write_bytes(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(contents, mtime=0) if path.suffix == ".gz" else contents)


def _short(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
