"""The review after a win, in a child's words."""

from ..._coach import review
from ..._coach.advice import advise
from ..._coach.odds import full_moves
from ..._keys import BoardKey
from ..._rules.everest import EverestMatch
from ..._rules.move import numbers_of
from ..hints import choice, why
from ..messages.game import Moment, PlayerReview
from ..messages.parts import Note, note, sheet_view


def review_view(match: EverestMatch) -> list[PlayerReview]:
    reviews, climbs, seats = review.reviews(match), review.climbs(match), len(match.players)
    views: list[PlayerReview] = []
    for player in match.players:
        result, climb = reviews[player.name], climbs[player.name]
        verdicts = [
            _in_turns("luck_good" if result.luck > 0 else "luck_bad", result.luck, "luck_even"),
            _in_turns("loss", result.loss, "loss_none"),
        ]
        if climb.good_choices:
            verdicts.insert(0, note("praise", good=climb.good_choices, count=climb.choices))
        in_order = sorted(result.moments, key=lambda moment: moment.turn)
        moments = [] if player.level else [_moment(moment, seats) for moment in in_order]
        views.append({"climb": list(climb.crosses), "verdicts": verdicts, "moments": moments})
    return views


def _in_turns(key: BoardKey, amount: float, if_none: BoardKey) -> Note:
    turns = round(abs(amount))
    return note(key if turns else if_none, count=turns)


def _moment(moment: review.Moment, seats: int) -> Moment:
    sheet, dice = moment.sheet, moment.dice
    advice = advise(sheet, dice)
    assert advice, "a loss means that there was a move"
    return {
        "turn": (moment.turn - 1) // seats + 1,  # As the player counts their own turns.
        "sheet": sheet_view(sheet),
        "dice": list(dice),
        "played": list(numbers_of(moment.played, sheet.route)),
        "choices": [
            choice(move, sheet.route, advice) for move in full_moves(sheet.legal_moves(dice))
        ],
        "why": why(advice),
    }
