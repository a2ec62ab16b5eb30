"""Finds what an OpenAPI description has lost since a release."""

import json
import re
from collections.abc import Iterator
from typing import Any

from .values import losses as value_losses

Schema = dict[str, Any]


def losses(old: Schema, new: Schema) -> Iterator[str]:
    """A sentence for each change that could break a client of `old`."""
    operations = [(path, method, was) for path, methods in old["paths"].items() for method, was in methods.items()]
    for path, method, was in operations:
        # An operation only names its schemas, so all of it must stay.
        now = new["paths"].get(path, {}).get(method)
        yield from value_losses(was, now, "whole", f"{method} {path}")
        if now and any(parameter.get("required") for parameter in now.get("parameters", [])):
            yield f"{method} {path} requires a parameter"
    schemas = old["components"]["schemas"]
    for part in ("requestBody", "responses"):
        for name in sorted(_reached([was.get(part) for _, _, was in operations], schemas)):
            if name in new["components"]["schemas"]:
                yield from _schema(schemas[name], new["components"]["schemas"][name], part == "requestBody", name)
    yield from (f"the schema {name} is gone" for name in schemas.keys() - new["components"]["schemas"].keys())


def _reached(start: object, schemas: Schema) -> set[str]:
    """The names of the schemas that `start` refers to, at any depth."""
    names: set[str] = set()
    while fresh := set(re.findall(r'"#/components/schemas/(\w+)"', json.dumps(start))) - names:
        names |= fresh
        start = [schemas[name] for name in fresh]
    return names


def _choices(schema: Schema) -> list[Schema]:
    """The forms that a value may take, each with one type or one reference."""
    if parts := schema.get("oneOf") or schema.get("anyOf"):
        return [choice for part in parts for choice in _choices(part)]
    if "enum" in schema:
        return [{"type": schema["type"], "const": value} for value in schema["enum"]]
    kinds = schema.get("type")
    return [schema | {"type": kind} for kind in kinds] if isinstance(kinds, list) else [schema]


def _kind(choice: Schema) -> str:
    return str(choice.get("$ref") or choice.get("type"))


def _schema(old: Schema, new: Schema, is_request: bool, path: str) -> Iterator[str]:
    if is_request and "default" in old:
        yield from value_losses(old["default"], new.get("default"), "whole", f"{path}'s default")
    for was in _choices(old):
        rivals = [now for now in _choices(new) if _kind(now) == _kind(was) and now.get("const") == was.get("const")]
        tried = [list(_choice(was, now, is_request, path)) for now in rivals]
        yield from min(tried, key=len, default=[f"{path} can no longer be {was.get('const', _kind(was))}"])
    # A request may come to take more types, but a result may not come to have them.
    added = set(map(_kind, _choices(new))) - set(map(_kind, _choices(old)))
    if added and not is_request:
        yield f"{path} may now be {sorted(added)}"


def _choice(old: Schema, new: Schema, is_request: bool, path: str) -> Iterator[str]:
    if old.get("format") != new.get("format"):
        yield f"{path} had the format {old.get('format')} and has {new.get('format')}"
    narrow = old if is_request else new
    wide = new if is_request else old
    for bound, sign in {"minimum": 1, "minItems": 1, "maximum": -1, "maxItems": -1}.items():
        if bound in wide and (bound not in narrow or sign * narrow[bound] < sign * wide[bound]):
            yield f"{path} has another {bound}"
    for name in sorted(set(wide.get("required", [])) - set(narrow.get("required", []))):
        yield f"{path}.{name} is {'required now' if is_request else 'no longer always there'}"
    for group in ("properties", "patternProperties"):
        for name, was in old.get(group, {}).items():
            if name in new.get(group, {}):
                yield from _schema(was, new[group][name], is_request, f"{path}.{name}")
            else:
                yield f"{path}.{name} is gone"
    for inner in ("items", "additionalProperties"):
        if isinstance(old.get(inner), dict):
            yield from _schema(old[inner], new.get(inner) or {}, is_request, f"{path}[]")
