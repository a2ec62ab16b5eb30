"""A drill of the spots in which a review found mistakes."""

import json

from .._calls import call
from .._results import read
from . import results


class Drill:
    """Asks the spots of a review's mistakes, the dearest first: the hand that was held, and then others.

    `leak` picks the mistakes of one of the review's `spot_leaks`, counted from 1.
    """

    def __init__(self, review: results.ReviewResult, *, leak: int | None = None, seed: int = 0) -> None:
        request = {"review": review.to_json(), "leak": leak, "table": {"seed": seed}}
        self._session: dict[str, str] = json.loads(call("poker/train", request)["json"])

    def question(self) -> results.Question:
        """The question that is open. It stays the same until it is answered."""
        return read(results.Question, call("poker/train/question", self._session)["json"])

    def answer(self, action: str) -> results.Feedback:
        """Marks an action, which is the code or the name of one of the question's offers."""
        marked = call("poker/train/answer", self._session | {"action": action})
        return read(results.Marked, marked["json"]).feedback
