"""Records the release whose wheel is installed beside this Python, from the checkout that it was built from."""

import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from common import store

from . import command_line, package, routes, saved
from .rust import program


def main(checkout: Path, rustdoc: Path) -> None:
    kinkou = Path(sys.executable).with_name("kinkou")
    name = version("kinkou")
    commit = subprocess.check_output(["git", "-C", checkout, "rev-parse", "HEAD"], text=True).strip()
    release = store.RELEASES / name
    about = release / "release.json"
    if about.exists() and store.read(about)["commit"] != commit:
        sys.exit(f"{name} was recorded from another commit. Give the new release a new version.")
    shutil.rmtree(release, ignore_errors=True)
    store.write(about, {"version": name, "commit": commit})
    command_line.record(kinkou, checkout, release)
    routes.record(kinkou, release)
    saved.record(kinkou, release)
    package.record(release)
    program.record(rustdoc, name, store.RELEASES.parent / "src")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
