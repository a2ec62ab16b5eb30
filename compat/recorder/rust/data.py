"""Code that compiles only while a struct or an enum is as it was released.

A field's type is checked through a raw pointer, since a reference could be coerced to another type.
"""

from collections.abc import Iterator

from .names import Crate, Json
from .syntax import Syntax, names_of, only


def _fields(crate: Crate, shape: Json | str) -> tuple[dict[str, str], bool]:
    """The public fields' types by name, and whether there are no others. A tuple's fields are named by number."""
    if not isinstance(shape, dict):
        return {}, True
    numbers = shape["tuple"] if "tuple" in shape else only(shape)[1]["fields"]
    items = [crate.item(number) for number in numbers if number is not None]
    is_whole = None not in numbers if "tuple" in shape else not only(shape)[1]["has_stripped_fields"]
    return {item["name"]: Syntax(crate).type(item["inner"]["struct_field"]) for item in items}, is_whole


def _literal(path: str, shape: Json | str, names: list[str]) -> str:
    """Builds a value from `a0`, `a1` and so on. It is also the pattern that binds them."""
    if not isinstance(shape, dict):
        return path
    if "tuple" in shape:
        return f"{path}({', '.join(f'a{place}' for place in range(len(names)))})"
    return f"{path} {{ {', '.join(f'{_raw(name)}: a{place}' for place, name in enumerate(names))} }}"


def _raw(name: str) -> str:
    return f"r#{name}" if name in ("as", "type", "ref", "in", "for", "match", "move") else name


def _is_open(item: Json) -> bool:
    return "non_exhaustive" in item["attrs"]


class Data:
    """A struct or an enum, by its released path."""

    def __init__(self, crate: Crate, path: str, item: Json) -> None:
        self.crate = crate
        self.path = path
        self.item = item
        self.inner = only(item["inner"])[1]
        self.parameters, self.clause = Syntax(crate).generics(self.inner["generics"])
        names = names_of(self.inner["generics"])
        self.own = path + f"<{', '.join(names)}>" * bool(names)

    def _build(self, path: str, shape: Json | str, fields: dict[str, str]) -> str:
        declared = ", ".join(f"a{place}: {kind}" for place, kind in enumerate(fields.values()))
        literal = _literal(path, shape, list(fields))
        return f"fn _{self.parameters}({declared}) -> {self.own}{self.clause} {{ {literal} }}"

    def _take(self, body: str) -> str:
        return f"fn _{self.parameters}(x: {self.own}){self.clause} {{ {body} }}"

    def struct(self) -> Iterator[tuple[str, str]]:
        fields, is_whole = _fields(self.crate, self.inner["kind"])
        reads = [f"let _: *const {kind} = &raw const x.{_raw(name)};" for name, kind in fields.items()]
        yield "structs", self._take(" ".join(reads))
        if is_whole and not _is_open(self.item):
            yield "literals", self._build(self.path, self.inner["kind"], fields)

    def enum(self) -> Iterator[tuple[str, str]]:
        arms = []
        for variant in map(self.crate.item, self.inner["variants"]):
            path = f"{self.path}::{variant['name']}"
            shape = variant["inner"]["variant"]["kind"]
            fields, _ = _fields(self.crate, shape)
            bound = [f"{_raw(name)}: a{place}, " for place, name in enumerate(fields)]
            reads = [f"let _: *const {kind} = &raw const a{place};" for place, kind in enumerate(fields.values())]
            arms.append(f"{path} {{ {''.join(bound)}.. }} => {{{' '.join(reads)}}}")
            if not _is_open(variant):
                yield "literals", self._build(path, shape, fields)
        rest = ["_ => {}"] if _is_open(self.item) else []
        yield "enums", self._take(f"match x {{ {' '.join(arms + rest)} }}")
