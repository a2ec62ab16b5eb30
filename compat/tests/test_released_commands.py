"""Every released command line still works."""

import pytest
from common import store
from common.commands import observe
from common.flags import unused
from common.server import SERVE
from common.values import losses


@pytest.mark.cases("commands.json", "line")
def test_a_line_has_its_released_outcome(kinkou, inputs, case):
    outcome = observe(kinkou, case["line"], inputs, case["typed"])
    assert outcome["status"] == case["outcome"]["status"], outcome.get("message")
    assert list(losses(case["outcome"], outcome, case["mode"])) == []


def test_the_lines_use_every_released_command_flag_and_value(release):
    lines = [case["line"] for case in store.read(release / "commands.json")]
    assert unused(store.read(release / "flags.json"), [SERVE, *lines]) == []


def test_the_server_answers_to_an_allowed_name(server):
    assert server.ask("/api/status", host="kinkou.test")["status"] == 200
