"""Jobs on a real cluster of worker processes."""

import os
import signal
import subprocess
import sys

import fsspec
import pandas
import pytest
from kinkou import cluster, janken, market, poker
from kinkou.cluster._run import local


@pytest.fixture(scope="module")
def client():
    with local(2) as client:
        yield client


@pytest.fixture(scope="module")
def seven():
    return market.census(7)


def stamps(folder):
    return {path.name: (path.stat().st_ino, path.stat().st_mtime_ns) for path in folder.glob("part-*")}


def test_a_census_equals_the_single_process_one(client, seven, tmp_path):
    assert cluster.market_census(7, tmp_path, client=client) == seven
    assert pandas.read_parquet(tmp_path)["structures"].sum() == 243_668
    assert cluster.janken_census(8, "memory://janken", shards=5, client=client.scheduler.address) == janken.census(8)


@pytest.mark.parametrize("name", ["run [1]", "run*", "run?"])
@pytest.mark.parametrize("protocol", ["", "memory://"])
def test_a_folder_may_look_like_a_wildcard(client, tmp_path, protocol, name):
    # The names match these neighbours, which hold another job.
    for neighbour in ("run 1", "runs"):
        cluster.market_census(3, f"{protocol}{tmp_path}/{neighbour}", shards=2, client=client)
    folder = f"{protocol}{tmp_path}/{name}"
    for _ in range(2):
        assert cluster.market_census(4, folder, shards=2, client=client) == market.census(4)
    files, path = fsspec.url_to_fs(folder)
    names = sorted(os.path.basename(file) for file in files.ls(path, detail=False))
    assert names == ["_manifest.json", "part-000000.parquet", "part-000001.parquet"]
    sweep = cluster.poker_sweep([{"stacks": [9, 9]}], f"{folder} sweep", client=client)
    assert list(sweep.seats()["table"]) == [0, 0]


def test_a_failed_write_leaves_no_draft(client, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(type(fsspec.filesystem("file")), "mv", refuse)
    with pytest.raises(PermissionError):
        cluster.market_census(3, tmp_path, client=client)
    assert not list(tmp_path.iterdir())


def test_without_a_client_it_starts_a_cluster(tmp_path):
    assert cluster.market_census(4, tmp_path, shards=20) == market.census(4)


def test_a_sweep_equals_single_solves(client, tmp_path):
    tables = [{"stacks": [9, 9]}, {"stacks": [0.3, 0.3]}, {"stacks": [5, 9, 7], "payouts": [2, 1], "ante": 0.1}]
    sweep = cluster.poker_sweep(pandas.DataFrame(tables), tmp_path, tables_per_shard=2, client=client)
    seats, spots = sweep.seats(), sweep.spots()
    for number, table in enumerate(tables):
        result, own = poker.solve(**table), spots[spots["table"] == number]
        assert list(seats[seats["table"] == number]["ev"]) == [seat.ev for seat in result.seats]
        assert [list(gains) for gains in own["gain"]] == [list(spot.gains.flat) for spot in result.spots]
    assert list(sweep.spots(min_reach=1)["history"]) == ["", ""]
    before, tables[0]["stacks"] = stamps(tmp_path), [9.0, 9.0]
    again = cluster.poker_sweep(tables, tmp_path, tables_per_shard=2, client=client)
    assert stamps(tmp_path) == before and again.tables()["ante"][2] == 0.1
    with pytest.raises(ValueError, match=r"tables\[2\].ante` is 0.1 there and 0.2 here"):
        cluster.poker_sweep([*tables[:2], tables[2] | {"ante": 0.2}], tmp_path, tables_per_shard=2)
    with pytest.raises(ValueError, match="table 1: stacks"):
        cluster.poker_sweep([{"stacks": [9, 9]}, {"stacks": [9]}], tmp_path / "other", client=client)


def test_a_worker_is_killed_mid_run(client, seven, tmp_path):
    client.wait_for_workers(2)
    victim, killed = next(iter(client.run(os.getpid).values())), []

    def kill(_):
        if not killed and len(stamps(tmp_path)) == 3:
            os.kill(victim, signal.SIGKILL)
            killed.append(victim)

    assert cluster.market_census(7, tmp_path, shards=200, client=client, progress=kill) == seven
    assert killed and victim not in client.run(os.getpid).values()


def test_the_driver_is_killed_and_run_again(client, seven, tmp_path):
    code = f"""
import time, kinkou.cluster
def wait(doing):
    if doing.startswith("10 "):
        print(flush=True)
        time.sleep(600)
kinkou.cluster.market_census(7, {str(tmp_path)!r}, shards=40, client={client.scheduler.address!r}, progress=wait)
"""
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as driver:
        driver.stdout.readline()
        driver.kill()
    before = stamps(tmp_path)
    assert len(before) == 10
    assert cluster.market_census(7, tmp_path, shards=40, client=client) == seven
    assert len(stamps(tmp_path)) == 40 and before.items() <= stamps(tmp_path).items()


def test_a_damaged_shard_is_noticed_and_redone(client, seven, tmp_path):
    cluster.market_census(7, tmp_path, shards=6, client=client)
    cut, flipped, swapped, other, *_ = sorted(tmp_path.glob("part-*"))
    cut.write_bytes(cut.read_bytes()[:-100])
    contents = bytearray(flipped.read_bytes())
    contents[-300] ^= 1
    flipped.write_bytes(contents)
    swapped.write_bytes(other.read_bytes())
    before = stamps(tmp_path)
    assert cluster.market_census(7, tmp_path, shards=6, client=client) == seven
    redone = {name for name, _ in stamps(tmp_path).items() - before.items()}
    assert redone == {cut.name, flipped.name, swapped.name}


def test_a_folder_that_holds_anything_else_is_refused(client, tmp_path):
    cluster.market_census(4, tmp_path / "job", shards=2, client=client)
    before = stamps(tmp_path / "job")
    for other, size, shards in [
        (cluster.market_census, 5, 2),
        (cluster.market_census, 4, 3),
        (cluster.janken_census, 4, 2),
    ]:
        with pytest.raises(ValueError, match="another job"):
            other(size, tmp_path / "job", shards=shards, client=client)
    with pytest.raises(ValueError, match="other files"):
        cluster.market_census(4, tmp_path, client=client)
    (tmp_path / "job" / "_manifest.json").write_text("{")
    with pytest.raises(ValueError, match="damaged"):
        cluster.market_census(4, tmp_path / "job", shards=2, client=client)
    assert stamps(tmp_path / "job") == before


def test_an_endgame_equals_the_single_process_one_and_resumes(client, tmp_path):
    game, terms = (3, 12, [50, 30, 20]), {"step": 1}
    whole = poker.endgame(*game, **terms)
    assert cluster.poker_endgame(*game, tmp_path, client=client, **terms) == whole
    lost = "part-000009.parquet"
    (tmp_path / lost).unlink()
    kept = stamps(tmp_path)
    again = cluster.poker_endgame(*game, tmp_path, client=client, **terms)
    assert again.to_json() == whole.to_json() and str(again) == str(whole)
    assert {name: stamp for name, stamp in stamps(tmp_path).items() if name != lost} == kept
