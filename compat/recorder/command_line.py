"""Records the command line: what it offers, and the outcome of each line."""

import shutil
import tempfile
from pathlib import Path

from common import store
from common.commands import observe, run
from common.flags import unused
from common.server import SERVE
from common.values import trimmed

from . import inputs
from .lines import LINES
from .offered import offered


def record(kinkou: Path, checkout: Path, release: Path) -> None:
    given = release / "inputs"
    inputs.write(given)
    for game in ("janken", "market"):
        for shard in (0, 1):
            run(kinkou, f"{game} census 4 --shard {shard}/2 --out {game}-{shard}.json", given).check_returncode()
    cases = []
    for line in LINES:
        with tempfile.TemporaryDirectory() as scratch:
            folder = shutil.copytree(given, Path(scratch) / "inputs")
            outcome = observe(kinkou, line.words, folder, line.typed)
        assert outcome["status"] == line.status, f"{line.words}: {outcome}"
        cases.append({"line": line.words, "mode": line.mode, "typed": line.typed, "outcome": trimmed(outcome)})
    with tempfile.TemporaryDirectory() as scratch:
        everything = offered(kinkou, checkout, Path(scratch))
    missing = unused(everything, [SERVE, *(line.words for line in LINES)])
    assert not missing, f"add lines to lines.py that use {missing}"
    store.write(release / "commands.json", cases)
    store.write(release / "flags.json", everything)
