"""Writes the types, bounds and generics of rustdoc's JSON as Rust."""

from dataclasses import dataclass

from .names import Crate, Json


def only(value: Json) -> tuple[str, Json]:
    """Rustdoc writes a variant as an object with one key."""
    return next(iter(value.items()))


@dataclass(frozen=True)
class Syntax:
    """`own` stands for `Self`, and `elided` for each lifetime that is left out."""

    crate: Crate
    own: str = "Self"
    elided: str = ""

    def type(self, given: Json) -> str:
        kind, inner = only(given)
        match kind:
            case "primitive" | "generic":
                return self.own if given[kind] == "Self" else str(inner).replace("never", "!")
            case "resolved_path":
                return self.path(inner)
            case "tuple":
                parts = [self.type(part) for part in given[kind]]
                return f"({', '.join(parts)}{',' * (len(parts) == 1)})"
            case "slice":
                return f"[{self.type(inner)}]"
            case "array":
                return f"[{self.type(inner['type'])}; {inner['len']}]"
            case "borrowed_ref":
                lifetime = self._lifetime(inner["lifetime"] or "")
                target = self.type(inner["type"])
                is_sum = only(inner["type"])[0] in ("dyn_trait", "impl_trait") and " + " in target
                return f"&{lifetime}{' ' * bool(lifetime)}{'mut ' * inner['is_mutable']}" + (
                    f"({target})" if is_sum else target
                )
            case "impl_trait":
                return f"impl {self.bounds(given[kind])}"
            case "dyn_trait":
                traits = [self.path(part["trait"]) for part in inner["traits"]]
                return "dyn " + " + ".join([*traits, *filter(None, [inner["lifetime"]])])
            case "qualified_path":
                owner = self.type(inner["self_type"])
                if inner["trait"] and inner["trait"]["path"]:
                    return f"<{owner} as {self.path(inner['trait'])}>::{inner['name']}"
                return f"{owner}::{inner['name']}"
        raise NotImplementedError(f"a type of the kind {kind}")

    def _lifetime(self, name: str) -> str:
        return self.elided if self.elided and name in ("", "'_") else name

    def path(self, path: Json, more: tuple[str, ...] = ()) -> str:
        """`more` goes between the angle brackets, after the path's own arguments."""
        name = self.crate.path(path["id"])
        kind, inner = only(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if kind == "parenthesized":
            # A closure's own lifetimes are elided among themselves.
            closure = Syntax(self.crate, self.own)
            output = f" -> {closure.type(inner['output'])}" if inner["output"] else ""
            return f"{name}({', '.join(map(closure.type, inner['inputs']))}){output}"
        parts = [*map(self._argument, inner["args"]), *map(self._constraint, inner["constraints"]), *more]
        return f"{name}<{', '.join(parts)}>" if parts else name

    def _argument(self, argument: Json) -> str:
        if "lifetime" in argument:
            return self._lifetime(argument["lifetime"])
        return self.type(argument["type"]) if "type" in argument else str(argument["const"]["expr"])

    def _constraint(self, constraint: Json) -> str:
        binding = constraint["binding"]
        if "equality" in binding:
            return f"{constraint['name']} = {self.type(binding['equality']['type'])}"
        return f"{constraint['name']}: {self.bounds(binding['constraint'])}"

    def bounds(self, bounds: list[Json]) -> str:
        return " + ".join(map(self._bound, bounds))

    def _bound(self, bound: Json) -> str:
        if "outlives" in bound:
            return self._lifetime(bound["outlives"])
        if "use" in bound:
            return f"use<{', '.join(self._lifetime(str(only(part)[1])) for part in bound['use'])}>"
        inner = bound["trait_bound"]
        lifetimes = ", ".join(parameter["name"] for parameter in inner["generic_params"])
        start: str = f"for<{lifetimes}> " * bool(lifetimes) + "?" * (inner["modifier"] == "maybe")
        return start + self.path(inner["trait"])

    def generics(self, *all_generics: Json, more: tuple[str, ...] = ()) -> tuple[str, str]:
        """The parameters between their angle brackets, and the `where` clause."""
        parameters = list(more)
        clauses = []
        for generics in all_generics:
            for parameter in generics["params"]:
                kind, inner = only(parameter["kind"])
                if kind == "const":
                    parameters.append(f"const {parameter['name']}: {self.type(inner['type'])}")
                elif not inner.get("is_synthetic"):
                    bounds = " + ".join(inner["outlives"]) if kind == "lifetime" else self.bounds(inner["bounds"])
                    parameters.append(parameter["name"] + f": {bounds}" * bool(bounds))
            for predicate in generics["where_predicates"]:
                inner = predicate["bound_predicate"]
                clauses.append(f"{self.type(inner['type'])}: {self.bounds(inner['bounds'])}")
        parameters.sort(key=lambda parameter: not parameter.startswith("'"))
        return f"<{', '.join(parameters)}>" * bool(parameters), f" where {', '.join(clauses)}" * bool(clauses)


def names_of(generics: Json) -> list[str]:
    """The parameters that a caller could write out."""
    return [given["name"] for given in generics["params"] if not only(given["kind"])[1].get("is_synthetic")]
