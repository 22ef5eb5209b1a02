"""The review after a win, in a child's words."""

from .._coach.advice import advise
from .._coach.odds import full_moves
from .._coach.review import Moment, climbs, review
from .._rules.everest import Game
from .._rules.move import numbers_of
from .._rules.sheet import open_lists
from . import messages
from .hints import choice, why
from .messages import Note, PlayerReview, note


def review_view(game: Game) -> list[PlayerReview]:
    reviews, climbed, seats = review(game), climbs(game), len(game.players)
    views: list[PlayerReview] = []
    for player in game._players:
        result, climb = reviews[player.name], climbed[player.name]
        verdicts = [
            _in_turns("luck_good" if result.luck > 0 else "luck_bad", result.luck, "luck_even"),
            _in_turns("loss", result.loss, "loss_none"),
        ]
        if climb.good_choices:
            verdicts.insert(0, note("praise", good=climb.good_choices, choices=climb.choices))
        in_order = sorted(result.moments, key=lambda moment: moment.turn)
        moments = [] if player.level else [_moment(moment, seats) for moment in in_order]
        views.append({"climb": list(climb.crosses), "verdicts": verdicts, "moments": moments})
    return views


def _in_turns(key: str, amount: float, if_none: str) -> Note:
    turns = round(abs(amount))
    return note({0: if_none, 1: f"{key}_one"}.get(turns, key), turns=turns)


def _moment(moment: Moment, seats: int) -> messages.Moment:
    sheet, dice = moment.sheet, moment.dice
    advice = advise(sheet, dice)
    assert advice, "a loss means that there was a move"
    return {
        "turn": (moment.turn - 1) // seats + 1,  # As the player counts their own turns.
        "sheet": open_lists(sheet),
        "dice": list(dice),
        "played": list(numbers_of(moment.played)),
        "choices": [choice(move, advice) for move in full_moves(sheet.legal_moves(dice))],
        "why": why(advice),
    }
