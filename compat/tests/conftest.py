"""The binary under test, its server, and copies of the recorded folders."""

import os
import shutil
from pathlib import Path

import pytest
from common import store
from common.server import serving


def pytest_generate_tests(metafunc):
    """Runs a test for each release, or with the mark `cases` for each case in one of its files."""
    if "release" not in metafunc.fixturenames:
        return
    releases = sorted(store.RELEASES.iterdir())
    assert releases
    if mark := metafunc.definition.get_closest_marker("cases"):
        file, label = mark.args
        found = [(release, case) for release in releases for case in store.read(release / file)]
        metafunc.parametrize(
            ("release", "case"), found, ids=[f"{release.name} {case[label]}" for release, case in found]
        )
    else:
        metafunc.parametrize("release", releases, ids=[release.name for release in releases])


def pytest_configure(config):
    config.addinivalue_line("markers", "cases(file, label): run for each case in a recorded file")


@pytest.fixture(scope="session")
def kinkou():
    target = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).parents[2] / "target"))
    return Path(os.environ.get("KINKOU", target / "debug/kinkou")).resolve()


@pytest.fixture(scope="session")
def server(kinkou):
    with serving(kinkou) as server:
        yield server


@pytest.fixture
def inputs(release, tmp_path):
    return shutil.copytree(release / "inputs", tmp_path / "inputs")


@pytest.fixture
def saved(release, tmp_path):
    return shutil.copytree(release / "saved", tmp_path / "saved")


@pytest.fixture
def stamps(saved):
    """A function whose answer changes when anything in the copy is written, even with the same contents."""
    return lambda: {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in saved.rglob("*") if path.is_file()}
