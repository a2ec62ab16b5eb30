"""Lists the commands, flags, aliases and listed values that a release's command line takes."""

import re
from collections.abc import Iterator
from pathlib import Path

from common.commands import run
from common.flags import GLOBAL


def offered(kinkou: Path, checkout: Path, folder: Path) -> list[str]:
    """The help gives all but hidden aliases. Those come from the source, and are tried on each command."""
    source = "".join(path.read_text() for path in (checkout / "crates/cli/src").rglob("*.rs"))
    aliases = set(re.findall(r'alias = "([^"]+)"', source))
    found = set(_walk(kinkou, "", aliases, folder))
    placed = {entry.split()[-1].lstrip("-") for entry in found}
    assert aliases <= placed, f"no command takes {aliases - placed}"
    return sorted(found)


def _walk(kinkou: Path, command: str, aliases: set[str], folder: Path) -> Iterator[str]:
    def takes(words: str) -> bool:
        complaint = run(kinkou, f"{command} {words} --help", folder).stderr
        return not complaint or b"a value is required" in complaint or b"invalid value '--help'" in complaint

    text = run(kinkou, f"{command} -h", folder).stdout.decode()
    inner = re.findall(r"^  ([a-z][\w-]*)", text.partition("Commands:")[2].partition("\n\n")[0], re.MULTILINE)
    for name in inner:
        if name != "help":
            yield f"{command} {name}".strip()
            yield from _walk(kinkou, f"{command} {name}".strip(), aliases, folder)
    # An entry starts with its flags or its argument's name, and goes on over more deeply indented lines.
    for entry in re.findall(r"^(?:  -\w, --|      --|  [<\[]).*(?:\n {8,}.*)*", text, re.MULTILINE):
        flags = re.findall(r"-[\w-]+", re.split(r" <|  ", entry.strip())[0]) if entry.strip()[0] == "-" else []
        yield from (flag if flag in GLOBAL else f"{command} {flag}".strip() for flag in flags)
        if listed := re.search(r"\[possible values: (.*?)\]", " ".join(entry.split())):
            start = " ".join([command, *flags[-1:]])
            hidden = [alias for alias in aliases if flags and takes(f"{flags[-1]} {alias}")]
            yield from (f"{start} {value}" for value in [*listed[1].split(", "), *hidden])
    if not inner:
        # An argument that may start with a hyphen would take any flag for itself, unless it is given first.
        first = "argument" if takes("--no-such-flag") else ""
        yield from (f"{command} --{alias}" for alias in aliases if takes(f"{first} --{alias}"))
