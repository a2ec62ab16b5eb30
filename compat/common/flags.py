"""Tells which commands, flags and values some command lines use."""

import shlex
from collections.abc import Iterable

# Flags of the program itself, which every command takes.
GLOBAL = ("--threads", "--help", "-h")


def unused(offered: Iterable[str], lines: Iterable[str]) -> list[str]:
    """Those of `offered` that no line uses. Each is like `janken draw`, with `--kind` or `--kind heat` after it."""
    used: set[str] = set()
    for line in lines:
        words = shlex.split(line)
        depth = 2 if words[0] in ("poker", "janken", "market") else 0 if words[0].startswith("-") else 1
        command = words[:depth]
        used |= {" ".join(words[:end]) for end in range(depth + 2)}
        for flag, after in zip(words, [*words[1:], ""], strict=True):
            if flag.startswith("-"):
                start = [flag] if flag in GLOBAL else [*command, flag]
                used |= {" ".join(start), *(" ".join([*start, value]) for value in after.lower().split(","))}
    return sorted(set(offered) - used)
