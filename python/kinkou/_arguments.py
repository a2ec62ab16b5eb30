"""Explains a wrong argument in Python's terms: by its keyword, and with Python's types and examples.

The solver decides what is wrong, and speaks of JSON fields and of flags. This only words it again.
"""

import re
import reprlib
from collections.abc import Iterable
from numbers import Integral
from typing import Any

# The fields of requests that Python has under other keywords.
KEYWORDS = {
    "as": "reading",
    "from": "start",
    "to": "stop",
    "files": "histories",
    "names": "structure",
    "second": "changes",
}
# The command line's flags whose keywords are not simply the same words.
FLAGS = KEYWORDS | {"lock": "locks", "spot": "spots"}
# What the solver says of a value of the wrong type, and what Python would. They apply in order.
TYPE_WORDS = [
    (r"^invalid (?:type|value): (.*), expected (.*)", r"it must be \2, not \1"),
    (r"^invalid length (\d+), expected .* (\d+)$", r"it must have \2 entries, not \1"),
    (r"^trailing characters at .*", "it has too many entries"),
    (r"must be an array of length (\d+),", r"must be a sequence of \1 entries,"),
    (r"must be a whole number,", "must be an int,"),
    (r"must be a string,", "must be a str,"),
    (r"must be a boolean,", "must be True or False,"),
    (r"must be a list,", "must be a sequence,"),
    (r", not string (\".*\")$", r", not the str \1"),
    (r", not floating point `(.*)`$", r", not the float \1"),
    (r", not integer `(.*)`$", r", not the int \1"),
    (r", not boolean `true`$", ", not True"),
    (r", not boolean `false`$", ", not False"),
    (r", not (?:null|unit value)$", ", not None"),
    (r", not sequence$", ", not a sequence"),
    (r", not map$", ", not a dict"),
]
LIST_EXAMPLE = re.compile(r"(such as|like) ((?:[\d.]+,)+[\d.]*\d)")
# A flag, with its value if it is `--as` or `--layers`.
FLAG = re.compile(r"`?--(?:as (\w+)|layers ([\d,]*\d)|([a-z]+(?:-[a-z]+)*))`?")


def described(value: object) -> str:
    """A value with its type, such as `the str 'ten'`."""
    return "None" if value is None else f"the {type(value).__name__} {reprlib.repr(value)}"


def check_count(keyword: str, value: object) -> None:
    """For an argument that Python uses itself, before the solver sees it."""
    if not isinstance(value, Integral):
        raise TypeError(f"{keyword}: it must be an int, not {described(value)}")


def entries(keyword: str, values: Any, example: str) -> list[Any]:
    """The entries of an argument that must have some."""
    if not isinstance(values, Iterable):
        raise TypeError(f"{keyword}: it must be a sequence, such as {example}, not {described(values)}")
    return list(values)


def explained(refusal: str, request: str) -> str:
    """The solver's refusal of a request in JSON, for the caller of a Python function."""
    field, colon, message = refusal.partition(": ")
    if not colon or not field.isidentifier():
        return refusal
    for words, python in TYPE_WORDS:
        message = re.sub(words, python, message)
    if field == "blinds" and "not the str" not in message:
        message = re.sub(r"(-?[\d.]+)/(-?[\d.]*\d)", r"(\1, \2)", message)
    message = LIST_EXAMPLE.sub(lambda found: f"{found[1]} {_list(found[2])}", message)
    # What looks like a flag may be the user's own text, quoted back.
    message = FLAG.sub(lambda found: found[0] if found[0].strip("`") in request else _keyword(found), message)
    return f"{KEYWORDS.get(field, field)}: {message}"


def _list(numbers: str) -> str:
    return f"[{numbers.replace(',', ', ')}]"


def _keyword(flag: re.Match[str]) -> str:
    reading, layers, name = flag.groups()
    if reading:
        return f"`reading={reading!r}`"
    if layers:
        return f"`layers={_list(layers)}`"
    return f"`{FLAGS.get(name, name.replace('-', '_'))}`"
