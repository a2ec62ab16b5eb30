"""The installed wheel as a whole: its command, its examples, and how long calls behave."""

import doctest
import json
import os
import pickle
import pty
import select
import signal
import subprocess
import sys
import termios
import threading
from pathlib import Path
from xml.etree import ElementTree

import kinkou
import pytest

ROOT = Path(__file__).parents[1]
COMMAND = Path(sys.executable).with_name("kinkou")
ENDLESS = {"stacks": [20] * 6, "target": 1e-7, "max_deals": 10**12}


def output(*words, **how):
    return subprocess.run(words, capture_output=True, text=True, check=True, **how).stdout


@pytest.mark.parametrize(
    ("words", "call"),
    [
        ("poker solve --stacks 5,9,7 --payouts 2,1", lambda: kinkou.poker.solve([5, 9, 7], payouts=[2, 1])),
        (
            "poker solve --stacks 14,18,9 --open 2,2.5 --open SB=3 --lock first:A=22",
            lambda: kinkou.poker.solve_tree([14, 18, 9], open={None: [2, 2.5], "SB": 3}, locks={"first:A": "22"}),
        ),
        ("poker flop 76s TT+ --pot 5 --behind 15", lambda: kinkou.poker.flop("76s", "TT+", pot=5, behind=15)),
        ("poker equity QhQs TT+", lambda: kinkou.poker.equity(["QhQs", "TT+"])),
        ("poker icm --stacks 3,9,5 --payouts 2,1", lambda: kinkou.poker.icm([3, 9, 5], [2, 1])),
        ("poker audit --stacks 9,9 --range 30%", lambda: kinkou.poker.audit([9, 9], ranges={"first-in": "30%"})),
        ("poker power-number --stacks 9,9 --hand J7o", lambda: kinkou.poker.power_number([9, 9], hand="J7o")),
        ("poker book --seats 2 --to 3", lambda: kinkou.poker.book(2, stop=3)),
        ("janken solve gunjin", lambda: kinkou.janken.solve("gunjin")),
        ("janken balance french --mix rock=2/5", lambda: kinkou.janken.balance("french", mix={"rock": 0.4})),
        ("janken compare classic french", lambda: kinkou.janken.compare("classic", "french")),
        ("janken crowd 200 --group 3", lambda: kinkou.janken.crowd(200, group=3)),
        ("janken census 6", lambda: kinkou.janken.census(6)),
        ("market solve 1>2 --costs 0,0.9", lambda: kinkou.market.solve("1>2", costs=[0, 0.9])),
        ("market links 1>2>3", lambda: kinkou.market.links("1>2>3")),
        ("market census 5", lambda: kinkou.market.census(5)),
    ],
)
def test_a_result_is_the_commands_and_survives_a_pickle(words, call):
    result = call()
    assert json.loads(result.to_json()) == json.loads(output(COMMAND, *words.split(), "--json"))
    copy = pickle.loads(pickle.dumps(result))
    assert copy == result and copy._repr_svg_() == result._repr_svg_()
    assert str(copy) == output(COMMAND, *words.split(), env=os.environ | {"COLUMNS": "100"}).rstrip()


def test_a_result_within_a_result_prints_too():
    corner = pickle.loads(pickle.dumps(kinkou.market.solve("2>3", costs=[0.9, 0, 0]))).corner
    assert "x3 = (1 - x2)/2" in str(pickle.loads(pickle.dumps(corner.remainder)))


def test_what_is_typed_is_read_as_the_command_reads_it():
    assert kinkou.poker.solve([9, 9], hero="ＳＢ", hand="Ａ７ｏ") == kinkou.poker.solve([9, 9], hero="sb", hand="A7o")
    with pytest.raises(ValueError, match="firms: it must be an int, 0 or more, not the float 2.5"):
        kinkou.market.census(2.5)


def test_results_draw_themselves():
    balanced = pickle.loads(pickle.dumps(kinkou.janken.balance("a&b > x > y")))
    for result, word in [
        (kinkou.poker.solve([9, 9]), "AKs"),
        (balanced.after, "a&b"),
        (kinkou.market.solve("1>2"), "1/4"),
    ]:
        assert word in "".join(ElementTree.fromstring(result._repr_svg_()).itertext())


@pytest.mark.parametrize(("game", "words"), [("poker", "on the bubble"), ("janken", "Grappler"), ("market", "Eq(x1")])
def test_the_examples_run(game, words):
    assert words in output(sys.executable, "-P", ROOT / "examples" / f"{game}.py")


@pytest.mark.parametrize("module", [kinkou, kinkou.poker, kinkou.janken, kinkou.market])
def test_the_docstrings_are_right(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed


def test_the_classes_of_results_are_up_to_date():
    assert output(sys.executable, ROOT / "tools" / "write_fields.py", "--check") == ""


def test_the_command_refuses_bad_input():
    assert (
        subprocess.run([COMMAND, "poker", "solve", "--stacks", "9"], capture_output=True, check=False).returncode == 2
    )


def test_a_long_call_releases_the_gil_reports_progress_and_can_be_stopped():
    ticks, said, stop = [], [], threading.Event()

    def tick():
        while not stop.wait(0.001):
            ticks.append(len(said))

    def progress(doing):
        said.append(doing)
        if len(set(said)) > 5:
            raise TimeoutError

    threading.Thread(target=tick).start()
    try:
        with pytest.raises(TimeoutError):
            kinkou.poker.solve(**ENDLESS, threads=1, progress=progress)
    finally:
        stop.set()
    assert "deals" in said[-1] and len(ticks) > 2 * len(said)


@pytest.mark.parametrize("call", [f"poker.solve(**{ENDLESS}, %s)", "market.census(9, %s)", "janken.census(11, %s)"])
def test_ctrl_c_stops_a_long_call(call):
    # A process that a shell started in the background inherits that the signal is ignored.
    code = "import kinkou, signal; signal.signal(signal.SIGINT, signal.default_int_handler); kinkou."
    code += call % "progress=lambda _: print(flush=True)"
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        try:
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in child.communicate(timeout=60)[1]
        finally:
            child.kill()


def test_the_command_shows_progress_on_a_terminal_and_ctrl_c_leaves_no_file(tmp_path):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    words = "poker solve --stacks 20x6 --target 1e-7 --max-deals 1e12 --out all.json"
    how = {"stderr": terminal, "cwd": tmp_path, "env": os.environ | {"TERM": "xterm"}}
    with subprocess.Popen([COMMAND, *words.split()], **how) as child:
        try:
            shown = b""
            while b"deals" not in shown:
                assert select.select([screen], [], [], 60)[0]
                shown += os.read(screen, 1000)
            child.send_signal(signal.SIGINT)
            assert child.wait(60) == -signal.SIGINT
        finally:
            child.kill()
    assert list(tmp_path.iterdir()) == []


def test_the_manuals_examples_run(tmp_path):
    blocks = (ROOT.parent / "docs" / "python.md").read_text().split("```python\n")[1:]
    (tmp_path / "manual.py").write_text("\n".join(block.split("```")[0] for block in blocks))
    assert "243,668" in output(sys.executable, "manual.py", cwd=tmp_path)


def test_a_result_that_was_saved_before_its_fields_existed_opens():
    forms = dict(kinkou.market.links("1>2")._forms)
    saved = json.loads(forms["json"])
    del saved["changes"], saved["now"]["price"], saved["now"]["version"], saved["now"]["firms"][1]["strategy"]["terms"]
    result = kinkou.market.results.LinksResult._of(forms | {"json": json.dumps(saved)})
    assert (result.changes, result.now.price, result.now.version) == ([], None, None)
    assert result.now.firms[1].strategy.terms == {}
