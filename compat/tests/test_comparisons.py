"""The comparisons themselves let additions pass, and catch what would break a program."""

import copy

import pytest
from common import openapi, signatures, store
from common.flags import unused
from common.values import losses

FIRST = store.RELEASES / "0.1.0"
SOLUTION = {"unit": "bb", "notes": ["Old words."], "deals": 5, "seats": [{"name": "SB", "ev": -0.4}]}


@pytest.mark.parametrize(
    ("change", "is_loss"),
    [
        ({"added": 1, "notes": ["New", "words."], "deals": 9}, False),
        ({"seats": [{"name": "SB", "ev": -0.41, "added": None}]}, False),
        ({"seats": [{"name": "SB", "ev": 0.4}]}, True),
        ({"seats": [{"name": "SB", "value": -0.4}]}, True),
        ({"seats": []}, True),
        ({"unit": "chips"}, True),
        ({"deals": "5"}, True),
        ({"notes": "Old words."}, True),
    ],
)
def test_a_sampled_result(change, is_loss):
    assert any(losses(SOLUTION, SOLUTION | change, "sampled")) == is_loss


@pytest.mark.parametrize(
    ("name", "change", "is_loss"),
    [
        ("IcmRequest", lambda schema: schema["properties"].update(added={"type": "string"}), False),
        ("IcmResult", lambda schema: schema["required"].append("added"), False),
        ("Verdict", lambda schema: schema["oneOf"].append({"type": "string", "const": "added"}), False),
        ("IcmRequest", lambda schema: schema.update(required=["stacks"]), True),
        ("IcmRequest", lambda schema: schema["properties"].pop("stacks"), True),
        ("PlayRequest", lambda schema: schema["properties"]["seats"].update(default=6), True),
        ("IcmResult", lambda schema: schema["required"].pop(), True),
        ("IcmResult", lambda schema: schema["properties"]["equities"]["items"].update(type=["number", "null"]), True),
        ("Verdict", lambda schema: schema["oneOf"].pop(), True),
    ],
)
def test_a_schema(name, change, is_loss):
    old = store.read(FIRST / "openapi.json")
    new = copy.deepcopy(old)
    change(new["components"]["schemas"][name])
    assert any(openapi.losses(old, new)) == is_loss


@pytest.mark.parametrize(
    ("change", "is_loss"),
    [
        (lambda given: given.append({"name": "added", "kind": "KEYWORD_ONLY", "takes": [], "default": "0"}), False),
        (lambda given: given[0]["takes"].append("str"), False),
        (lambda given: given.append({"name": "added", "kind": "KEYWORD_ONLY", "takes": []}), True),
        (lambda given: given[0].update(name="renamed"), True),
        (lambda given: given.reverse(), True),
    ],
)
def test_a_signature(change, is_loss):
    old = store.read(FIRST / "signatures.json")
    new = copy.deepcopy(old)
    change(new["kinkou.poker.icm"]["parameters"])
    assert any(signatures.losses(old, new)) == is_loss


def test_a_flag_counts_only_for_its_own_command():
    offered = ["janken draw --kind heat", "janken draw --kind clock", "janken draw --out", "janken solve --out"]
    assert unused(offered, ["janken draw classic --kind heat --out a.svg"]) == [offered[1], offered[3]]
