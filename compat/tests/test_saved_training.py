"""A training history keeps its totals, and each of its mistakes comes back as a question."""

import json

import pytest
from common import store
from common.commands import run

# Short sessions, so that new mistakes do not crowd out the old. The test ends once all have come back.
SESSIONS = 40
QUESTIONS = 25


def answers(server, request, history, seed):
    """Folds to each question of one session, and gives it with its feedback."""
    table = request["table"] | {"seed": seed, "target": 0.01}
    session = server.answer("/api/poker/train", request | {"table": table, "history": history})
    for _ in range(QUESTIONS):
        question = server.answer("/api/poker/train/question", session)
        yield question, server.answer("/api/poker/train/answer", session | {"choice": "fold"})["feedback"]


def identity(scene, figures):
    seats = [(seat["name"], seat["stack"], seat["posted"], seat["choice"]) for seat in scene["seats"]]
    return (*seats, scene["hero"], scene["cards"], *(figures[key] for key in ("hand", "gain", "error", "share")))


def never_asked(server, request, history, released):
    waiting = {identity(mistake["card"]["scene"], mistake["card"]) for mistake in released["mistakes"]}
    assert waiting, "the recorded history has no mistakes"
    for seed in range(SESSIONS):
        asked = answers(server, request, history, seed)
        waiting -= {identity(question["scene"], feedback) for question, feedback in asked if question["again"]}
        if not waiting:
            break
    return waiting


def check_totals(server, request, history, released):
    _, feedback = next(answers(server, request, history, seed=0))
    earlier = {key: feedback["overall"][key] - feedback["session"][key] for key in released["score"]}
    assert earlier == pytest.approx(released["score"])
    assert feedback["to_revise"] >= len(released["mistakes"]) - 1


@pytest.mark.cases("trainings.json", "file")
def test_a_file_opens(server, release, case):
    history = (release / "saved" / case["file"]).read_text()
    check_totals(server, case["request"], history, json.loads(history))
    assert never_asked(server, case["request"], history, json.loads(history)) == set()


@pytest.mark.cases("trainings.json", "file")
def test_the_command_line_adds_to_a_file_and_loses_nothing(kinkou, server, saved, case):
    released = store.read(saved / case["file"])
    done = run(kinkou, f"poker train {case['flags']} --seed 2 --hands 1 --history {case['file']}", saved, "f\n")
    assert done.returncode == 0, done.stderr
    history = (saved / case["file"]).read_text()
    _, feedback = next(answers(server, case["request"], history, seed=0))
    assert feedback["overall"]["answered"] == released["score"]["answered"] + 2
    assert never_asked(server, case["request"], history, released) == set()


def test_the_browsers_history_opens(server, release):
    history = store.read(release / "saved/local-storage.json")["kinkou.training"]
    request = {"seats": 2, "table": {}}
    check_totals(server, request, history, json.loads(history))
    assert never_asked(server, request, history, json.loads(history)) == set()
