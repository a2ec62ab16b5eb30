"""Fails if two modules of a crate import each other, directly or through others.

A module is a source file. A name that is imported through a re-export, such as `crate::Table`,
counts as coming from the file that defines it. So a `lib.rs` or `mod.rs` that only lists and
re-exports its parts is in no cycle, but one that also defines what those parts use is.
"""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[1]

RustPath = tuple[str, ...]

COMMENT = re.compile(r"^\s*//.*$", re.MULTILINE)
UNIT_TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod \w+ \{.*", re.DOTALL)
USE = re.compile(r"^\s*(pub(?:\([^)]*\))? )?use ([^;]+);", re.MULTILINE)
WRITTEN_OUT = re.compile(r"(?<![\w:])\w+(?:::\w+)+")
INNERMOST_GROUP = re.compile(r"([\w:]*)\{([^{}]*)\}")


def imports(tree: str) -> Iterator[tuple[str, RustPath]]:
    """Each name that a `use` brings in, with its path: `a::{b, c as d}` gives `b` and `d`."""
    while group := INNERMOST_GROUP.search(tree):
        items = [group[1] + item.strip() for item in group[2].split(",") if item.strip()]
        tree = tree[: group.start()] + ",".join(items) + tree[group.end() :]
    for item in tree.split(","):
        path, _, alias = item.strip().removesuffix("::self").partition(" as ")
        yield alias or path.split("::")[-1], tuple(path.split("::"))


class Crate:
    """The modules of one crate, and the paths that each of them names."""

    def __init__(self, source: Path) -> None:
        self.files: dict[RustPath, Path] = {}
        self.imported: dict[RustPath, dict[str, RustPath]] = {}
        self.used: dict[RustPath, list[RustPath]] = {}
        root = "lib" if (source / "lib.rs").exists() else "main"
        for file in sorted(source.rglob("*.rs")):
            parts = file.relative_to(source).with_suffix("").parts
            module = parts[:-1] if parts[-1] in (root, "mod") else parts
            code = UNIT_TESTS.sub("", COMMENT.sub("", file.read_text(encoding="utf-8")))
            body = USE.sub("", code)
            self.files[module] = file
            self.imported[module] = {}
            self.used[module] = [tuple(path.split("::")) for path in WRITTEN_OUT.findall(body)]
            for is_public, tree in USE.findall(code):
                for name, path in imports(tree):
                    self.imported[module][name] = path
                    if not is_public or re.search(rf"\b{re.escape(name)}\b", body):
                        self.used[module].append(path)

    def home(self, module: RustPath, path: RustPath) -> RustPath | None:
        """The module that defines what `path` names in `module`, or `None` if another crate does."""
        for place, name in enumerate(path):
            imported = self.imported[module].get(name)
            if name == "crate":
                module = ()
            elif name == "super":
                module = module[:-1]
            elif (*module, name) in self.files:
                module = (*module, name)
            elif imported and imported[0] != name:
                return self.home(module, imported + path[place + 1 :])
            elif name != "self":
                return module if place else None
        return module

    def cycle(self) -> list[Path]:
        """The files of one cycle, each of which imports the next. It is empty if there is none."""
        graph = {
            module: {self.home(module, path) for path in paths} - {module, None} for module, paths in self.used.items()
        }
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            return [self.files[module] for module in reversed(error.args[1])]
        return []


def main() -> None:
    """Checks the crates that are named, or else all of them."""
    folders = [ROOT / "crates" / name for name in sys.argv[1:]] or sorted((ROOT / "crates").iterdir())
    cycles = [cycle for folder in folders if (cycle := Crate(folder / "src").cycle())]
    for cycle in cycles:
        print("import cycle:", " -> ".join(str(file.relative_to(ROOT)) for file in cycle), file=sys.stderr)
    sys.exit(bool(cycles))


if __name__ == "__main__":
    main()
