"""What poker's functions return. The fields are the keys of the command line's JSON."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from .._results import frame
from . import _fields
from ._fields import *

if TYPE_CHECKING:
    import numpy
    import pandas
    from numpy.typing import NDArray


def _chart(cells: Iterable[float | None]) -> NDArray[numpy.float64]:
    import numpy

    return numpy.array(list(cells), dtype=float).reshape(13, 13)


def _without(fields: object, *names: str) -> dict[str, object]:
    return {name: value for name, value in vars(fields).items() if name not in names}


def _seat_row(seat: Seat) -> dict[str, object]:
    return vars(seat) | {"regret": seat.regret.estimate, "regret_upper": seat.regret.upper}


class Spot(_fields.SpotFields):
    """The strategy in one spot. A chart has aces first, and suited hands above its diagonal."""

    @property
    def chart(self) -> NDArray[numpy.float64]:
        """Each hand's chance of going all-in, 13x13."""
        return _chart(hand.allin for hand in self.hands.values())

    @property
    def gains(self) -> NDArray[numpy.float64]:
        """Each hand's EV of all-in less that of folding, 13x13. NaN if it cannot be held."""
        return _chart(hand.gain for hand in self.hands.values())


class SolveResult(_fields.SolveResultFields):
    """A strategy for every spot, with its certificate."""

    def spot(self, history: str) -> Spot:
        """The spot after a history such as `"AF"`. The first is `""` or `"first"`."""
        letters = history.upper().replace("FIRST", "")
        for spot in self.spots:
            if spot.history == letters:
                return spot
        raise ValueError(f"nobody has a decision after {history!r}")

    def to_playbook(self) -> str:
        """The strategy as the small text that a game's bots can play from."""
        return self._forms["playbook"]

    def to_pandas(self, rows: Literal["seats", "spots", "hands"] = "seats") -> pandas.DataFrame:
        """A row for each seat, for each spot, or for each hand in each spot."""
        if rows == "seats":
            return frame(map(_seat_row, self.seats), "name")
        if rows == "spots":
            return frame((_without(spot, "hands") for spot in self.spots), "history")
        if rows == "hands":
            return frame(
                {"seat": spot.seat, "history": spot.history, "hand": name} | vars(hand)
                for spot in self.spots
                for name, hand in spot.hands.items()
            )
        raise ValueError(f"rows: {rows!r} is none of seats, spots and hands")


class TreeSpot(_fields.TreeSpotFields):
    """The strategy in one spot of a tree. A chart has aces first, and suited hands above its diagonal."""

    def chances(self, code: str) -> NDArray[numpy.float64]:
        """Each hand's chance of taking an action such as `"R2"`, 13x13."""
        place = self._place(code)
        return _chart(hand.chances[place] for hand in self.hands.values())

    def gains(self, code: str) -> NDArray[numpy.float64]:
        """Each hand's EV by that action less that by the spot's first, 13x13."""
        place = self._place(code)
        return _chart(hand.gains[place] for hand in self.hands.values())

    def _place(self, code: str) -> int:
        codes = [action.code for action in self.actions]
        if code.upper() not in codes:
            raise ValueError(f"code: {code!r} is not offered here; the actions are {', '.join(codes)}")
        return codes.index(code.upper())


class TreeResult(_fields.TreeResultFields):
    """A strategy for every spot of a betting tree, with its certificate."""

    def spot(self, name: str) -> TreeSpot:
        """The spot with a history such as `"FR2"`, or with this title. The first is `""` or `"first"`."""
        for spot in self.spots:
            if name == spot.title or name.upper().replace("FIRST", "") == spot.history:
                return spot
        raise ValueError(f"nobody has a decision after {name!r}")

    def to_playbook(self) -> str:
        """The strategy as the small text that a game's bots can play from."""
        return self._forms["playbook"]

    def to_pandas(self, rows: Literal["seats", "spots", "hands"] = "seats") -> pandas.DataFrame:
        """A row for each seat, for each spot, or for each action of each hand in each spot."""
        if rows == "seats":
            costs = [{"push_fold_cost": cost.cost} for cost in self.push_fold] or [{}] * len(self.seats)
            return frame((_seat_row(seat) | cost for seat, cost in zip(self.seats, costs, strict=True)), "name")
        if rows == "spots":
            return frame((_without(spot, "hands", "actions") for spot in self.spots), "history")
        if rows == "hands":
            return frame(
                {"seat": spot.seat, "history": spot.history, "hand": name, "weight": hand.weight}
                | {"action": action.code, "chance": chance, "gain": gain}
                for spot in self.spots
                for name, hand in spot.hands.items()
                for action, chance, gain in zip(spot.actions, hand.chances, hand.gains, strict=True)
            )
        raise ValueError(f"rows: {rows!r} is none of seats, spots and hands")


class EndgameResult(_fields.EndgameResultFields):
    """What every seat is worth in every state of a tournament, and how it plays. Values are in prizes."""

    def state(self, stacks: Iterable[float]) -> EndgameState:
        """The state with these stacks, in acting order."""
        wanted = list(stacks)
        for state in self.states:
            if len(state.stacks) == len(wanted) and all(map(math.isclose, state.stacks, wanted)):
                return state
        raise ValueError(f"stacks: they must be multiples of {self.game.step} that come to {self.game.chips}")

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each seat of each state."""
        return frame(
            {"state": number, "players": len(state.stacks), "seat": seat}
            | dict(zip(("stack", "value", "icm", "icm_cost"), figures, strict=True))
            for number, state in enumerate(self.states)
            for seat, figures in enumerate(zip(state.stacks, state.values, state.icm, state.icm_costs, strict=True))
        )


class AuditResult(_fields.AuditResultFields):
    """What a strategy loses. Every loss is in big blinds per hand dealt."""

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each seat."""
        return frame(
            (
                {"name": seat.name, "stack": seat.stack}
                | {"loss": seat.loss.value, "loss_error": seat.loss.error}
                | {"exploited": seat.exploited.value, "exploited_error": seat.exploited.error}
                for seat in self.seats
            ),
            "name",
        )


class BookSpot(_fields.BookSpotFields):
    """One spot at every depth."""

    @property
    def chart(self) -> NDArray[numpy.float64]:
        """The largest stack at which each hand goes all-in, 13x13. NaN if it never does."""
        return _chart(hand.max_stack for hand in self.hands.values())


class BookResult(_fields.BookResultFields):
    """A chart for every spot, over a range of equal stacks."""

    def to_html(self) -> str:
        """A page to print."""
        return self._forms["html"]

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each hand in each spot."""
        return frame(
            {"seat": spot.seat, "history": spot.history, "hand": name} | vars(hand)
            for spot in self.spots
            for name, hand in spot.hands.items()
        )


class ReviewResult(_fields.ReviewResultFields):
    """Every hand of some histories, and what was lost in them. Losses are in big blinds."""

    def to_pandas(self, rows: Literal["hands", "decisions", "leaks", "tournaments"] = "hands") -> pandas.DataFrame:
        """A row for each hand, decision, tournament, or kind of spot in which mistakes were made."""
        if rows == "decisions":
            return frame(
                {
                    name: getattr(hand, name)
                    for name in ("file", "line", "id", "tournament", "seat", "hand", "approximate")
                }
                | _without(decision, "actions")
                | {"played": decision.played.name, "best": decision.best.name}
                for hand in self.hands
                for decision in hand.decisions
            )
        lists: dict[str, Iterable[object]] = {
            "hands": self.hands,
            "leaks": self.spot_leaks,
            "tournaments": self.tournaments,
        }
        if rows not in lists:
            raise ValueError(f"rows: {rows!r} is none of hands, decisions, leaks and tournaments")
        return frame(map(vars, lists[rows]))


class CompareResult(_fields.CompareResultFields):
    """Two solves, and the hands that they play differently."""

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each hand that changes, in each spot."""
        return frame(
            {"spot": spot.charts[0].title, "hand": change.hand, "close": change.close}
            | dict(zip(("first", "second"), change.actions, strict=True))
            | dict(zip(("first_lead", "second_lead"), change.leads, strict=True))
            for spot in self.spots
            for change in spot.changes
        )


class DealResult(_fields.DealResultFields):
    """A final table's prizes, shared by ICM and by chips."""

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each player."""
        players = zip(self.stacks, self.icm, self.chips, strict=True)
        return frame({"stack": stack, "icm": icm, "chips": chips} for stack, icm, chips in players)
