"""Calls the Python package, and turns what it gives into JSON values that can be compared."""

import dataclasses
import importlib
import json
from fractions import Fraction
from typing import Any

# The methods whose text a result carries with it, in a pickle too.
TEXTS = ("to_playbook", "to_html", "_repr_svg_")


def call(case: dict[str, Any], *more: object, **keywords: object) -> Any:
    """Calls a case's function, such as `poker.solve`, with its arguments and then these."""
    module, _, name = case["function"].rpartition(".")
    function = getattr(importlib.import_module(f"kinkou.{module}"), name)
    return function(*case["arguments"], *more, **case["keywords"], **keywords)


def plain(value: Any) -> Any:
    """The public attributes of a result, at every depth. A fraction stays distinct from a text."""
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value) if not field.name.startswith("_")]
        return {name: plain(getattr(value, name)) for name in names}
    if isinstance(value, Fraction):
        return f"Fraction({value})"
    if isinstance(value, dict):
        return {key if isinstance(key, str) else f"int({key})": plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def abilities(result: Any) -> dict[str, Any]:
    """What a result's methods give, leaving out the words and the figures."""
    found: dict[str, Any] = {name: bool(getattr(result, name)()) for name in TEXTS if hasattr(result, name)}
    # A result that had no picture may gain one.
    found = {name: True for name, has_text in found.items() if has_text} | {"prints": bool(repr(result))}
    if hasattr(result, "to_pandas"):
        table = result.to_pandas()
        found["to_pandas"] = {"rows": len(table), "index": table.index.name, "columns": dict.fromkeys(table, True)}
    if hasattr(result, "to_networkx"):
        found["to_networkx"] = sorted(map(list, result.to_networkx().edges))
    if hasattr(result, "to_sympy"):
        found["to_sympy"] = [str(equation) for equation in result.to_sympy()]
    return found


def contents(result: Any) -> dict[str, Any]:
    """All that a result holds. A sweep of the cluster holds three tables."""
    if not hasattr(result, "to_json"):
        tables = {name: getattr(result, name)() for name in ("tables", "seats", "spots")}
        return {name: json.loads(rows.to_json(orient="records", double_precision=15)) for name, rows in tables.items()}
    return {"attributes": plain(result), "json": json.loads(result.to_json()), "methods": abilities(result)}
