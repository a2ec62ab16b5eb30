"""A night's review as tables, its drill, comparisons and deals."""

import json

import pandas
import pytest
from kinkou import poker

LIMPED = """PokerStars Hand #5: Tournament #6, $1 USD Hold'em No Limit - Level V (50/100) - 2024/01/02 3:04:05 ET
Table '1 1' 6-max Seat #1 is the button
Seat 1: Al (1500 in chips)
Seat 2: Bo (1700 in chips)
Seat 3: Cy (1600 in chips)
Bo: posts small blind 50
Cy: posts big blind 100
*** HOLE CARDS ***
Dealt to Cy [Ah Ad]
Al: calls 100
Bo: folds
Cy: raises 250 to 350
Al: raises 1150 to 1500 and is all-in
Cy: folds
"""


def test_a_folder_becomes_tables(tmp_path):
    (tmp_path / "May").mkdir()
    (tmp_path / "May" / "a.txt").write_text(LIMPED)
    (tmp_path / "b.txt").write_text(LIMPED.replace("#6", "#7").replace("#5", "#8"))
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\x01")
    terms = pandas.DataFrame({"tournament": [6, 7], "payouts": [[65, 35], None], "left": [5, None]})
    review = poker.review(tmp_path, tournaments=terms, assume={"limp": "30%"})
    assert review.to_pandas("tournaments").set_index("id")["by_icm"].to_dict() == {"6": 1, "7": 0}
    decisions = review.to_pandas("decisions")
    assert list(decisions["played"]) == ["raise to 3.5", "fold"] * 2
    assert decisions[decisions["verdict"] == "mistake"]["ev_lost"].sum() == pytest.approx(review.ev_lost)
    assert review.to_pandas("leaks")["situation"][0] == "after being raised"
    assert {hand.field for hand in review.hands} == {"1600x2", None}
    assert all("limp is taken to be 30%" in hand.doubt for hand in review.hands)
    assert "photo.png" in " ".join(review.notes)
    assert poker.review(LIMPED, tree="push-fold").hands[0].reason == "BTN limped"


def test_a_drill_asks_the_hand_that_was_misplayed():
    drill = poker.Drill(poker.review(LIMPED), leak=1)
    question = drill.question()
    assert question.scene.title == "BB, after its raise to 3.5, against BTN's limp and BTN's all-in"
    feedback = drill.answer("fold")
    assert (feedback.hand, feedback.verdict) == ("AA", "mistake")
    assert drill.question().scene.title == question.scene.title


def test_a_comparison_has_the_hands_that_two_solves_play_differently():
    plain, paid = (poker.solve([8, 8], **terms).spot("first").chart >= 0.5 for terms in ({}, {"jackpot": 500}))
    changes = poker.compare([8, 8], {"jackpot": 500}).to_pandas()
    assert (changes["spot"] == "SB first in").sum() == (plain != paid).sum() > 0
    assert poker.compare([15, 15], {"open": 2.5}).solves[1].tree.open == [[2.5], [2.5]]
    with pytest.raises(ValueError, match="changes: ante"):
        poker.compare([8, 8], {"ante": -1})


def test_a_deal_adds_up():
    deal = poker.deal("60k 30k 10k", [500, 300, 200], set_aside=100)
    assert deal.to_pandas()[["icm", "chips"]].sum().to_list() == pytest.approx([900, 900])
    assert json.loads(deal.to_json())["chips"] == [380, 290, 230]
