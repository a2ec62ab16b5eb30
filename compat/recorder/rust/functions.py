"""Code that compiles only while a function, a trait or a trait's implementation is as it was released."""

from collections.abc import Iterator
from dataclasses import replace

from .names import Crate, Json
from .syntax import Syntax, names_of

NO_GENERICS: Json = {"params": [], "where_predicates": []}
# The compiler implements these, and a program cannot name them.
UNSTABLE = {"Freeze", "UnsafeUnpin", "StructuralPartialEq", "TrivialClone"}
DERIVED = {"Clone", "Debug", "Default"}


def call(syntax: Syntax, path: str, function: Json, outer: Json = NO_GENERICS, more: tuple[str, ...] = ()) -> str:
    """A function with the released signature, which hands its arguments to the real one."""
    inputs = function["sig"]["inputs"]
    types = [syntax.type(kind) for _, kind in inputs]
    output = syntax
    receiver = inputs[0][1].get("borrowed_ref") if inputs and inputs[0][0] == "self" else None
    if receiver and not receiver["lifetime"]:
        # What a method returns borrows from `self`, which a free function has to spell out.
        types[0] = types[0].replace("&", "&'own ", 1)
        output = replace(syntax, elided="'own")
        more = (*more, "'own")
    parameters, clause = syntax.generics(outer, function["generics"], more=more)
    named = [name for name in names_of(function["generics"]) if not name.startswith("'")]
    returned = f" -> {output.type(function['sig']['output'])}" if function["sig"]["output"] else ""
    arguments = [f"a{place}" for place in range(len(inputs))]
    declared = ", ".join(f"{name}: {kind}" for name, kind in zip(arguments, types, strict=True))
    body = path + f"::<{', '.join(named)}>" * bool(named) + f"({', '.join(arguments)})"
    return f"{'const ' * function['header']['is_const']}fn _{parameters}({declared}){returned}{clause} {{ {body} }}"


def implementations(crate: Crate, blocks: list[Json]) -> Iterator[tuple[str, str]]:
    """The members of inherent `impl` blocks, and for each type a function that returns it as all of its traits."""
    traits: dict[tuple[str, str, str], list[str]] = {}
    for block in blocks:
        if block["blanket_impl"] or block["is_negative"] or (block["trait"] or {}).get("path") in UNSTABLE:
            continue
        own = Syntax(crate).type(block["for"])
        syntax = Syntax(crate, own)
        members = [crate.item(number) for number in block["items"]]
        if block["trait"] is None:
            for member in members:
                path = f"<{own}>::{member['name']}"
                if function := member["inner"].get("function"):
                    yield "methods", call(syntax, path, function, block["generics"])
                else:
                    yield "constants", f"const _: {syntax.type(member['inner']['assoc_const']['type'])} = {path};"
            continue
        given = [(member["name"], member["inner"].get("assoc_type")) for member in members]
        associated = tuple(f"{name} = {syntax.type(to['type'])}" for name, to in given if to)
        bound = replace(syntax, elided="'any").path(block["trait"], associated)
        generics = block["generics"]
        if names_of(generics) == ["'de"]:
            bound = "serde::de::DeserializeOwned"
            generics = NO_GENERICS
        lifetimes = ("'any",) if "'any" in bound else ()
        traits.setdefault((own, *syntax.generics(generics, more=lifetimes)), []).append(bound)
    for (own, parameters, clause), bounds in traits.items():
        yield "trait lists", f"fn _{parameters}(x: {own}) -> impl {' + '.join(sorted(bounds))}{clause} {{ x }}"


def trait(crate: Crate, path: str, inner: Json) -> Iterator[tuple[str, str]]:
    """Calls each method, and implements the trait with only the methods that were required, and with all."""
    members = [crate.item(number) for number in inner["items"]]
    methods = {member["name"]: member["inner"]["function"] for member in members if "function" in member["inner"]}
    for name, method in methods.items():
        yield "methods", call(Syntax(crate, "Own"), f"<Own as {path}>::{name}", method, more=(f"Own: {path}",))
    syntax = Syntax(crate)
    if inner["bounds"]:
        yield "trait lists", f"fn _(x: impl {path}) -> impl {syntax.bounds(inner['bounds'])} {{ x }}"
    if inner["is_dyn_compatible"]:
        yield "trait lists", f"fn _(_: &dyn {path}) {{}}"
    derived = DERIVED & {part.rpartition("::")[2] for part in syntax.bounds(inner["bounds"]).split(" + ")}
    types = [f"type {member['name']} = ();" for member in members if "assoc_type" in member["inner"]]
    required = {name: method for name, method in methods.items() if not method["has_body"]}
    for chosen in [required] if required == methods else [required, methods]:
        body = " ".join([*types, *(_stub(syntax, name, method) for name, method in chosen.items())])
        yield (
            "traits",
            f"const _: () = {{ #[derive({', '.join(sorted(derived))})] struct Own; impl {path} for Own {{ {body} }} }};",
        )


def _stub(syntax: Syntax, name: str, method: Json) -> str:
    parameters, clause = syntax.generics(method["generics"])
    inputs = [f"{given if given == 'self' else '_'}: {syntax.type(kind)}" for given, kind in method["sig"]["inputs"]]
    returned = f" -> {syntax.type(method['sig']['output'])}" if method["sig"]["output"] else ""
    return f"fn {name}{parameters}({', '.join(inputs)}){returned}{clause} {{ unimplemented!() }}"
