"""What all results have in common, and how they are built from the solver's JSON."""

import dataclasses
import functools
import importlib
import json
import types
import typing
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Self, TypeVar

if TYPE_CHECKING:
    import pandas

T = TypeVar("T")
# Takes a JSON value, and whether the result that holds it is exact.
Reader = Callable[[Any, bool], Any]
# What held for every market and every game before their results had these fields.
_ASSUMED = {"zero_sum": True, "exact": True, "compete": "quantities", "substitution": Fraction(1), "fixed": Fraction(0)}


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Result:
    """Prints as the command line's text, draws itself in a notebook, and can be pickled."""

    _forms: dict[str, str] = dataclasses.field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def _of(cls, forms: dict[str, str]) -> Self:
        result = read(cls, forms["json"])
        for name, text in forms.items():
            *path, form = name.split(".")
            functools.reduce(_part, path, result)._forms[form] = text
        # The outer result also keeps the forms of the results inside it, so that pickling it saves them all.
        result._forms.update(forms)
        return result

    def to_json(self) -> str:
        """The document that the command line prints with `--json`."""
        return self._forms["json"]

    def __repr__(self) -> str:
        return self._forms["text"].rstrip()

    def _repr_svg_(self) -> str | None:
        return self._forms.get("svg")

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[dict[str, str]]]:
        # The JSON is a versioned format, and smaller than the objects.
        return self._of, (self._forms,)


def _part(whole: Any, name: str) -> Any:
    return whole[int(name)] if name.isdigit() else getattr(whole, name)


def read(kind: type[T], text: str) -> T:
    """Builds a class of results from its JSON."""
    module = importlib.import_module(kind.__module__.rpartition(".")[0] + ".results")
    return typing.cast(T, _reader(typing.cast(Any, kind), module)(json.loads(text), True))


def _fraction(text: str) -> Fraction:
    # This goes through `Decimal` because `int` refuses a text of many thousand digits.
    top, _, bottom = text.partition("/")
    return Fraction(Decimal(top)) / int(Decimal(bottom or 1))


@functools.cache
def _reader(kind: Any, module: types.ModuleType) -> Reader:
    origin = typing.get_origin(kind)
    parts = typing.get_args(kind)
    if kind is Fraction:
        return lambda text, _: _fraction(text)
    if origin in (typing.Union, types.UnionType) and Fraction in parts and float in parts:
        return lambda text, is_exact: text and (_fraction if is_exact else float)(text)
    if origin in (typing.Union, types.UnionType):
        present = _reader(parts[0], module)
        return _unchanged if present is _unchanged else lambda v, e: None if v is None else present(v, e)
    if origin is list:
        item = _reader(parts[0], module)
        return _unchanged if item is _unchanged else lambda items, e: [item(v, e) for v in items]
    if origin is dict:
        key = parts[0]
        entry = _reader(parts[1], module)
        return lambda entries, e: {key(k): entry(v, e) for k, v in entries.items()}
    return _class_reader(kind, module) if dataclasses.is_dataclass(kind) else _unchanged


def _unchanged(value: object, _: bool) -> object:
    return value


def _absent(name: str, kind: Any) -> object:
    """The value of a field that was added after a result was saved."""
    if name in _ASSUMED:
        return _ASSUMED[name]
    origin = typing.get_origin(kind)
    return origin() if origin in (list, dict) else None


def _class_reader(kind: Any, module: types.ModuleType) -> Reader:
    # The fields' readers are built on first use. A class may contain itself, so building them now would never end.
    @functools.cache
    def hints() -> dict[str, Any]:
        found = typing.get_type_hints(kind, localns=vars(module))
        return {name: hint for name, hint in found.items() if name != "_forms"}

    @functools.cache
    def readers() -> list[tuple[str, Reader]]:
        found = [(name, _reader(hint, module)) for name, hint in hints().items()]
        return [(name, reader) for name, reader in found if reader is not _unchanged]

    def build(fields: dict[str, Any], is_exact: bool) -> object:
        is_exact = fields.get("exact", is_exact)
        converted = {name: read(fields[name], is_exact) for name, read in readers() if name in fields}
        absent = {name: _absent(name, hints()[name]) for name in hints().keys() - fields.keys()}
        return kind(**fields | converted | absent)

    return build


def frame(rows: Iterable[dict[str, object]], index: str | None = None) -> "pandas.DataFrame":
    """A pandas table, which needs pandas."""
    import pandas

    table = pandas.DataFrame(list(rows))
    return table.set_index(index) if index and len(table) else table
