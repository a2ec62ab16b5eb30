"""Writes each game's `_fields.py` from the schemas of the installed solver's results.

Run it after a result has changed in Rust. With `--check` it only fails if they are out of date.
"""

import importlib
import importlib.util
import json
import re
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1] / "kinkou"
PLAIN = {"boolean": "bool", "integer": "int", "null": "None", "number": "float", "string": "str"}
NUMBERS = {"Fraction": "Fraction", "Figure": "Fraction | float"}
Schema = dict[str, Any]


def native() -> Any:
    """The solver, loaded without the rest of its package, which may need classes that are yet to be written."""
    package = importlib.util.find_spec("kinkou") or sys.exit("install the package first")
    sys.modules.setdefault("kinkou", importlib.util.module_from_spec(package))
    return importlib.import_module("kinkou._native")


def class_name(name: str) -> str:
    return re.sub("^(Poker|Janken|Market)", "", name)


def annotation(schema: Schema, schemas: dict[str, Schema]) -> str:
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        if name in NUMBERS:
            return NUMBERS[name]
        return class_name(name) if "properties" in schemas[name] else annotation(schemas[name], schemas)
    if "oneOf" in schema:
        return f"Literal{[choice['const'] for choice in schema['oneOf']]}"
    if "anyOf" in schema:
        return " | ".join(annotation(choice, schemas) for choice in schema["anyOf"])
    if isinstance(schema["type"], list):
        return " | ".join(annotation(schema | {"type": kind}, schemas) for kind in schema["type"])
    if schema["type"] == "array":
        return f"list[{annotation(schema['items'], schemas)}]"
    if schema["type"] == "object":
        for entry in schema.get("patternProperties", {}).values():
            return f"dict[int, {annotation(entry, schemas)}]"
        return f"dict[str, {annotation(schema['additionalProperties'], schemas)}]"
    return PLAIN[schema["type"]]


def docstring(schema: Schema) -> list[str]:
    text = " ".join(schema.get("description", "").split())
    return textwrap.wrap(f'"""{text}"""', 100, initial_indent="    ", subsequent_indent="    ") if text else []


def module(game: str, schemas: dict[str, Schema]) -> str:
    # `results.py` gives some classes methods. Their fields are in a base class.
    extended = re.findall(r"^class (\w+)\(", (PACKAGE / game / "results.py").read_text(), re.MULTILINE)
    lines, names = [], []
    for name, schema in sorted((class_name(name), s) for name, s in schemas.items() if "properties" in s):
        is_result = name.endswith("Result") and name not in ("RuleResult", "BiasResult")
        names += [] if name in extended else [name]
        lines += [
            f"@dataclasses.dataclass(frozen=True, kw_only=True{', repr=False' * is_result})",
            f"class {name}{'Fields' * (name in extended)}{'(Result)' * is_result}:",
            *docstring(schema),
        ]
        # That list has the fields in the order of their declaration.
        for field in schema["required"]:
            about = schema["properties"][field]
            hidden = " = dataclasses.field(repr=False)" * (field == "hands")
            lines += [f"    {field}: {annotation(about, schemas)}{hidden}", *docstring(about)]
    body = "\n".join(lines)
    used = [name for name in sorted(extended) if re.search(rf": .*\b{name}\b", body)]
    head = [
        f'"""The fields of {game} results. `python/tools/write_fields.py` writes this file."""',
        "\nfrom __future__ import annotations\n\nimport dataclasses",
        *["from fractions import Fraction"] * ("Fraction" in body),
        f"from typing import TYPE_CHECKING{', Literal' * ('Literal' in body)}",
        "\nfrom .._results import Result\n",
        f"if TYPE_CHECKING:\n    from .results import {', '.join(used)}\n",
        f"__all__ = {names}",
    ]
    ruff = [sys.executable, "-m", "ruff", "format", "--no-cache", "--stdin-filename", str(PACKAGE / "x.py")]
    return subprocess.run(ruff, input="\n".join([*head, body]), capture_output=True, text=True, check=True).stdout


def operations(game: str) -> list[str]:
    """The operations that a game's package calls, and so needs classes for."""
    source = "".join(path.read_text() for path in (PACKAGE / game).glob("*.py"))
    called = [name for name in native().operations() if f'call("{name}"' in source]
    # A solved game carries its table, which is the result of an operation of its own.
    return [*called, "janken/table"] if game == "janken" else called


def main() -> None:
    for game in ("poker", "janken", "market"):
        path = PACKAGE / game / "_fields.py"
        text = module(game, json.loads(native().schemas(operations(game))))
        if "--check" not in sys.argv:
            path.write_text(text)
        elif path.read_text() != text:
            sys.exit(f"{path} is out of date; run {__file__}")


if __name__ == "__main__":
    main()
