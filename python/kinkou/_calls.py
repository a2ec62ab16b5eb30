"""Sends a request to the solver, and shows its progress."""

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any, TypeAlias

from . import _native
from ._arguments import KEYWORDS, described, explained

Progress: TypeAlias = Callable[[str], object] | bool | None
Exact: TypeAlias = int | float | Fraction | Decimal | str

# The status line first shows after this long, and is then redrawn at most this often.
QUIET_SECONDS = 1.0
REDRAW_SECONDS = 0.2
MOST_THREADS = 1024
# The fields that hold a request of their own, whose fields are the caller's keywords.
INNER_REQUESTS = ("betting", "first", "game", "new", "old", "second", "table")


class Json(str):
    """A field that is already JSON, and is too large to be worth reading on the way."""


def exact(number: object) -> str:
    """A number as text that is read exactly. A float is the decimal that it prints as."""
    return str(int(number)) if isinstance(number, bool) else str(number)


def exacts(numbers: Any, field: str) -> list[str]:
    """A sequence of numbers, as text that is read exactly."""
    if isinstance(numbers, str | Mapping | set) or not isinstance(numbers, Iterable):
        raise ValueError(f"{field}: it must be a sequence of numbers, not {described(numbers)}")  # noqa: TRY004
    return [exact(number) for number in (numbers.to_numpy() if hasattr(numbers, "to_numpy") else numbers)]


def decoded(contents: bytes, place: str) -> str:
    """A file's text. `place` is what an error calls the file."""
    try:
        return _native.decode(contents)
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None


def by_name(values: Any) -> dict[Any, Any] | None:
    """Turns a mapping, or a pandas Series with labels of its own, into a dict. Gives `None` for anything else."""
    if isinstance(values, Mapping):
        return dict(values)
    if hasattr(values, "items") and list(values.index) != list(range(len(values))):
        return dict(zip(values.index, values.values, strict=True))
    return None


def _json_value(value: Any) -> object:
    if str(getattr(value, "dtype", "")) in ("float16", "float32"):
        # Going through text keeps a float32 of 0.1 as 0.1, where widening it would give 0.10000000149.
        return value.astype(str).astype(float).tolist()
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Fraction | Decimal):
        return float(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes | set | frozenset | Mapping):
        return list(value)
    raise TypeError(f"a {type(value).__name__} is neither a number, a str nor a sequence")


def _field_json(name: str, value: object) -> str:
    if isinstance(value, Json):
        return value
    if isinstance(value, dict) and name in INNER_REQUESTS:
        return encode(value)
    try:
        return json.dumps(value, default=_json_value, allow_nan=False)
    except TypeError as error:
        raise ValueError(f"{KEYWORDS.get(name, name)}: {error}") from None
    except ValueError:
        raise ValueError(f"{KEYWORDS.get(name, name)}: every number must be finite") from None


def encode(request: Mapping[str, object]) -> str:
    """A request as JSON. What is `None` is left to its default."""
    fields = (f'"{name}":{_field_json(name, value)}' for name, value in request.items() if value is not None)
    return "{" + ",".join(fields) + "}"


@contextmanager
def _sending(request: Mapping[str, object]) -> Iterator[str]:
    """Yields a request's JSON, and words the solver's refusal of it for Python."""
    text = encode(request)
    try:
        yield text
    except ValueError as error:
        if len(error.args) == 1 and isinstance(error.args[0], str):
            error.args = (explained(error.args[0], text),)
        raise


def check(name: str, request: Mapping[str, object]) -> int | None:
    """Checks a request without answering it, and gives the number of items in its work if that is known."""
    with _sending(request) as text:
        return _native.check(name, text)


@contextmanager
def reporter(progress: Progress) -> Iterator[Callable[[str], object] | None]:
    """Yields the function that progress is reported to: the caller's own, one that draws a status line, or `None`."""
    is_watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    if callable(progress) or not (is_watched if progress is None else progress):
        yield progress if callable(progress) else None
        return
    due = time.monotonic() + QUIET_SECONDS
    width = 0

    def show(doing: str) -> None:
        nonlocal due, width
        if time.monotonic() >= due:
            due = time.monotonic() + REDRAW_SECONDS
            width = max(width, len(doing))
            print(f"\r{doing:{width}}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if width:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)


def call(
    name: str, request: Mapping[str, object], threads: int | None = None, progress: Progress = None
) -> dict[str, str]:
    """Gives the result in each of its forms."""
    if isinstance(threads, Real) and not 1 <= threads <= MOST_THREADS:
        raise ValueError(f"threads: it must be from 1 to {MOST_THREADS}")
    if threads is not None and not hasattr(threads, "__index__"):
        raise TypeError(f"threads: it must be an int, not {described(threads)}")
    with reporter(progress) as report, _sending(request) as text:
        return _native.call(name, text, threads or 0, report)
