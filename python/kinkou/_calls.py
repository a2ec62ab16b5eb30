"""Sends a request to the solver, and shows its progress."""

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypeAlias

from . import _native

Progress: TypeAlias = Callable[[str], object] | bool | None
Exact: TypeAlias = int | float | Fraction | Decimal | str

# The status line first shows after this long, and is then redrawn at most this often.
QUIET_SECONDS = 1.0
REDRAW_SECONDS = 0.2
MOST_THREADS = 1024


def exact(number: object) -> str:
    """A number as text that is read exactly. A float is the decimal that it prints as."""
    return str(int(number)) if isinstance(number, bool) else str(number)


def exacts(numbers: Any, field: str) -> list[str]:
    """A sequence of numbers, as text that is read exactly."""
    if isinstance(numbers, str | Mapping | set) or not isinstance(numbers, Iterable):
        raise ValueError(f"{field}: it must be a sequence of numbers")  # noqa: TRY004
    return [exact(number) for number in (numbers.to_numpy() if hasattr(numbers, "to_numpy") else numbers)]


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
    raise TypeError(f"a {type(value).__name__} is neither a number, a text nor a sequence")


def encode(request: Mapping[str, object]) -> str:
    """A request as JSON. What is `None` is left to its default."""
    fields = []
    for name, value in request.items():
        try:
            if value is not None:
                fields.append(f'"{name}":{json.dumps(value, default=_json_value, allow_nan=False)}')
        except TypeError as error:
            raise ValueError(f"{name}: {error}") from None
        except ValueError:
            raise ValueError(f"{name}: every number must be finite") from None
    return "{" + ",".join(fields) + "}"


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
    if threads is not None and not 1 <= threads <= MOST_THREADS:
        raise ValueError(f"threads: it must be from 1 to {MOST_THREADS}")
    with reporter(progress) as report:
        return _native.call(name, encode(request), threads or 0, report)
