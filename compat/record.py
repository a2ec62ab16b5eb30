"""Records a release for the compatibility tests, from a clean checkout of its commit.

It builds the checkout's wheel, which has the `kinkou` command too, and its rustdoc JSON. Then the
package `recorder` runs in an environment that has that wheel, and writes `releases/VERSION` and
`src/vVERSION` beside this file.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from recorder.rust.names import CRATES


def run(*words: str | Path, folder: Path, **variables: str) -> None:
    subprocess.run(words, cwd=folder, env=os.environ | variables, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    checkout = parser.parse_args().checkout.resolve()
    if subprocess.check_output(["git", "-C", checkout, "status", "--porcelain"]):
        sys.exit(f"{checkout} has changes that are not in its commit")
    target = checkout / os.environ.get("CARGO_TARGET_DIR", "target")
    with tempfile.TemporaryDirectory() as scratch:
        tools = Path(scratch) / "python/bin"
        venv.create(tools.parent, with_pip=True)
        run(tools / "pip", "install", "--quiet", "-r", "python/requirements.txt", folder=checkout)
        run(tools / "maturin", "build", "--locked", "--profile", "dev", "--out", scratch, folder=checkout)
        run(tools / "pip", "install", "--quiet", f"{next(Path(scratch).glob('*.whl'))}[cluster]", folder=checkout)
        # Rustdoc's JSON is not stable yet, and this variable lets a stable compiler write it.
        unstable = {"RUSTC_BOOTSTRAP": "1", "RUSTDOCFLAGS": "-Z unstable-options --output-format json"}
        packages = [f"--package={crate.replace('_', '-')}" for crate in CRATES]
        run("cargo", "doc", "--locked", "--no-deps", "--lib", *packages, folder=checkout, **unstable)
        run(tools / "python", "-m", "recorder", checkout, target / "doc", folder=Path(__file__).resolve().parent)


if __name__ == "__main__":
    main()
