"""The paths by which another crate names the items in rustdoc's JSON."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

CRATES = [
    "kinkou",
    *(f"kinkou_{name}" for name in ("algebra", "api", "graphs", "janken", "market", "poker", "render", "serve")),
]
PRELUDE = {
    *("Option", "Result", "Vec", "String", "Box", "Clone", "Copy", "Default", "Send", "Sync", "Sized", "Unpin"),
    *("PartialEq", "Eq", "PartialOrd", "Ord", "From", "Into", "TryFrom", "AsRef", "Fn", "FnMut", "FnOnce"),
    *("Iterator", "IntoIterator", "FromIterator", "ExactSizeIterator", "DoubleEndedIterator", "ToString"),
}


class Private(Exception):
    """An item has no path that another crate could write."""


class Crate:
    """One crate's JSON. `known` is shared by all, and leads from where an item is defined to where it is exported."""

    def __init__(self, folder: Path, name: str, known: dict[tuple[str, ...], str]) -> None:
        self.name = name
        self.json: Json = json.loads((folder / f"{name}.json").read_text())
        self.known = known
        self.exports = sorted(self._exports(self.item(self.json["root"]), name))
        for path, number in self.exports:
            known.setdefault(self._home(number), path)

    def item(self, number: int) -> Json:
        found: Json = self.json["index"][str(number)]
        return found

    def is_local(self, number: int) -> bool:
        return self._home(number)[0] == self.name

    def _home(self, number: int) -> tuple[str, ...]:
        return tuple(self.json["paths"][str(number)]["path"])

    def _exports(self, module: Json, prefix: str) -> Iterator[tuple[str, int]]:
        for number in module["inner"]["module"]["items"]:
            item = self.item(number)
            if use := item["inner"].get("use"):
                if use["is_glob"]:
                    yield from self._exports(self.item(use["id"]), prefix)
                else:
                    yield f"{prefix}::{use['name']}", use["id"]
            elif "module" in item["inner"]:
                yield from self._exports(item, f"{prefix}::{item['name']}")
            else:
                yield f"{prefix}::{item['name']}", number

    def path(self, number: int) -> str:
        home = self._home(number)
        if home in self.known:
            return self.known[home]
        if home[0] in CRATES:
            raise Private("::".join(home))
        if home[0] in ("std", "core", "alloc"):
            is_short = home[-1] in PRELUDE and home[1] not in ("io", "fmt")
            return home[-1] if is_short else f"std::{home[1]}::{home[-1]}"
        # Serde defines its traits in a crate of its own, under their public paths.
        return "::".join(["serde", *home[1:]]) if home[0] == "serde_core" else f"{home[0]}::{home[-1]}"
