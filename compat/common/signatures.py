"""Describes the Python package's public names, and finds what a description has lost since a release."""

import importlib
import inspect
import re
import typing
from collections.abc import Iterator
from typing import Any

GAMES = ("poker", "janken", "market")
MODULES = ("kinkou", "kinkou.cluster", *(f"kinkou.{game}{part}" for game in GAMES for part in ("", ".results")))
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def describe() -> dict[str, dict[str, Any]]:
    """Every public function, class, method and attribute of the installed package, by its full name."""
    found: dict[str, dict[str, Any]] = {}
    for path in MODULES:
        module = importlib.import_module(path)
        own = [name for name, value in vars(module).items() if inspect.isclass(value) and _is_ours(value)]
        for name in getattr(module, "__all__", own):
            value = getattr(module, name)
            found[f"{path}.{name}"] = _function(value) if inspect.isfunction(value) else {}
            if inspect.isclass(value):
                found |= {f"{path}.{name}.{member}": about for member, about in _members(value)}
    return found


def _is_ours(kind: type) -> bool:
    return kind.__module__.startswith("kinkou.")


def _members(kind: type) -> Iterator[tuple[str, dict[str, Any]]]:
    # The keys of a TypedDict are given to the package, and the attributes of any other class come from it.
    role = "takes" if typing.is_typeddict(kind) else "gives"
    for base in filter(_is_ours, reversed(kind.__mro__)):
        for name, hint in inspect.get_annotations(base).items():
            if not name.startswith("_"):
                yield name, {role: _types(hint)}
        for name, value in vars(base).items():
            if name.startswith("_") and name != "_repr_svg_":
                continue
            if isinstance(value, property) and value.fget:
                yield name, {"gives": _function(value.fget)["gives"]}
            elif inspect.isfunction(value):
                yield name, _function(value)


def _function(function: Any) -> dict[str, Any]:
    signature = inspect.signature(function)
    parameters = [
        {"name": given.name, "kind": given.kind.name, "takes": _types(given.annotation)}
        | ({} if given.default is given.empty else {"default": repr(given.default)})
        for given in signature.parameters.values()
    ]
    return {"parameters": parameters, "gives": _types(signature.return_annotation)}


def _types(hint: Any) -> list[str]:
    """The members of a union or of a `Literal`, without the modules that they happen to be defined in."""
    text = hint if isinstance(hint, str) else inspect.formatannotation(hint)
    text = re.sub(r"\b(?:[A-Za-z_]\w*\.)+", "", text).replace('"', "'").replace("NoneType", "None")
    text = re.sub(r"ForwardRef\('(.*?)'\)", r"\1", text)
    return sorted(set(_split(text)))


def _split(text: str) -> Iterator[str]:
    depth = 0
    for place, letter in enumerate(text):
        depth += (letter == "[") - (letter == "]")
        if depth == 0 and letter in "|,":
            yield from _split(text[:place].strip())
            yield from _split(text[place + 1 :].strip())
            return
    if wrapped := re.fullmatch(r"(Union|Optional|Literal)\[(.*)\]", text):
        yield from _split(wrapped[2] + (", None" if wrapped[1] == "Optional" else ""))
    else:
        yield text


def losses(old: dict[str, dict[str, Any]], new: dict[str, dict[str, Any]]) -> Iterator[str]:
    """A sentence for each change that could break a program that was written against `old`."""
    for name, was in old.items():
        if name not in new:
            yield f"{name} is gone"
            continue
        now = new[name]
        if was.keys() != now.keys():
            yield f"{name} is another kind of thing now"
            continue
        if _without_values(was.get("gives", [])) != _without_values(now.get("gives", [])) or not _covers(now, was):
            yield f"{name} had the type {was.get('gives') or was['takes']} and has {now.get('gives') or now['takes']}"
        yield from _parameters(name, was.get("parameters", []), now.get("parameters", []))


def _without_values(types: list[str]) -> set[str]:
    """A `Literal` may gain values."""
    return {name for name in types if not name.startswith("'")}


def _covers(new: dict[str, Any], old: dict[str, Any]) -> bool:
    return all(set(old.get(role, [])) <= set(new.get(role, [])) for role in ("takes", "gives"))


def _parameters(name: str, old: list[dict[str, Any]], new: list[dict[str, Any]]) -> Iterator[str]:
    places = {now["name"]: place for place, now in enumerate(new)}
    for place, was in enumerate(old):
        if was["name"] not in places:
            yield f"{name} has lost the parameter {was['name']}"
            continue
        now = new[places[was["name"]]]
        has_moved = was["kind"] in POSITIONAL and places[was["name"]] != place
        is_freed = was["kind"] == "KEYWORD_ONLY" and now["kind"] == "POSITIONAL_OR_KEYWORD"
        has_other_default = "default" in was and was["default"] != now.get("default")
        if has_moved or has_other_default or not _covers(now, was) or not (is_freed or was["kind"] == now["kind"]):
            yield f"{name} had the parameter {was} in place {place}, and has {now} in place {places[was['name']]}"
    known = {was["name"] for was in old}
    for now in new:
        if now["name"] not in known and "default" not in now and not now["kind"].startswith("VAR_"):
            yield f"{name} requires the new parameter {now['name']}"
