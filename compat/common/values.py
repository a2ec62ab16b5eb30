"""Finds what a JSON value has lost since a release. New keys are never a loss."""

import math
import re
from collections.abc import Iterator
from typing import Any, Literal

# How much of a value has to stay. Keys and types always do.
#   whole:   every value, as for something that was saved
#   exact:   every value but sentences
#   sampled: nor the figures that depend on the deals, though the main ones must stay near
#   shape:   no value, as for a hand that is dealt at random
Mode = Literal["whole", "exact", "sampled", "shape"]

# Keys that hold words for people.
WORDING = {"answer", "description", "doubt", "message", "notes", "reason", "terms", "title"}
# Keys of poker results that another sample may change at will.
NOISY = {
    *("allin", "range", "rough", "deals", "regret", "error", "ev_error", "gain_error", "margins"),
    *("costliest", "leaks", "gaps", "max_stack", "fit", "exploited", "lock_cost", "regret_upper"),
}
# Keys that another sample moves only a little, with how far. A change of unit or of sign goes further.
NEAR = {
    **dict.fromkeys(("ev", "value", "loss", "share", "equilibrium_share", "reach", "equities"), 0.08),
    **dict.fromkeys(("gain", "ev_lost", "prize_lost"), 0.5),
}
# Larger figures may move by this part of themselves.
NEAR_PART = 0.1
DECIMAL = re.compile(r"-?\d+\.\d+(e-?\d+)?")


def losses(old: Any, new: Any, mode: Mode, path: str = "", slack: float = 0.0) -> Iterator[str]:
    """A sentence for each thing that `old` has and `new` does not."""
    if mode == "shape" and (old is None or new is None):
        return
    if type(old) is not type(new):
        yield f"{path} was {old!r:.60} and has another type now: {new!r:.60}"
    elif isinstance(old, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{path}.{key} is gone"
            elif value is not None and new[key] is None and key in WORDING and mode != "shape":
                yield f"{path}.{key} is null now"
            else:
                near = NEAR.get(key, 0.0) if mode == "sampled" else 0.0
                yield from losses(value, new[key], _mode_under(key, mode), f"{path}.{key}", near)
    elif isinstance(old, list) and mode == "shape":
        for item in new if old else []:
            yield from losses(old[0], item, mode, f"{path}[]")
    elif isinstance(old, list):
        if len(old) != len(new):
            yield f"{path} had {len(old)} items and has {len(new)}"
        for place, (was, item) in enumerate(zip(old, new, strict=False)):
            yield from losses(was, item, mode, f"{path}[{place}]", slack)
    elif mode != "shape" and not _is_same(old, new, slack):
        yield f"{path} was {old!r:.60} and is {new!r:.60}"


def _mode_under(key: str, mode: Mode) -> Mode:
    is_free = (mode != "whole" and key in WORDING) or (mode == "sampled" and key in NOISY)
    return "shape" if is_free else mode


def _is_same(old: Any, new: Any, slack: float) -> bool:
    """The last digits of floating point may differ between machines."""
    if isinstance(old, float):
        return math.isclose(old, new, rel_tol=NEAR_PART if slack else 1e-9, abs_tol=slack or 1e-12)
    if isinstance(old, str) and DECIMAL.fullmatch(old) and DECIMAL.fullmatch(new):
        return math.isclose(float(old), float(new), rel_tol=1e-9)
    return bool(old == new)


def trimmed(value: Any) -> Any:
    """The value with three hands of each chart's 169, to keep a recording small."""
    if isinstance(value, list):
        return [trimmed(item) for item in value]
    if isinstance(value, dict):
        keys = ("AA", "K9s", "72o") if len(value) == 169 and "AA" in value else value
        return {key: trimmed(value[key]) for key in keys}
    return value
