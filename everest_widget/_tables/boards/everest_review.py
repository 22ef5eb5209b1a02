"""The review after a win, in a child's words."""

from ..._coach import review
from ..._coach.advice import advise
from ..._coach.odds import full_moves
from ..._keys import BoardKey
from ..._rules.everest import EverestMatch
from ..._rules.move import numbers_of
from ..hints import choice, why
from ..messages.game import Moment, PlayerReview
from ..messages.parts import Mark, Note, Who, note, sheet_view, who
from .review_chances import chances_if_ready, turns_in_order

_MUCH_LUCK = 1  # In expected turns.
_VERDICTS: dict[Mark, BoardKey] = {
    "best": "moment_best",
    "good": "moment_good",
    None: "moment_other",
}


def review_view(match: EverestMatch, *, with_chances: bool) -> list[PlayerReview]:
    reviews, climbs, seats = review.reviews(match), review.climbs(match), len(match.players)
    views: list[PlayerReview] = []
    chances, order = chances_if_ready(match) if with_chances else [], turns_in_order(match)
    for seat, player in enumerate(match.players):
        result, climb = reviews[player.name], climbs[player.name]
        in_order = sorted(climb.moments, key=lambda moment: moment.turn)
        moments = [] if player.level else [_moment(moment, seats) for moment in in_order]
        verdicts = _verdicts(who(seat), result, climb)
        lucky = [
            at for at, turn in enumerate(order, 1) if turn[0] == seat and turn[1] in climb.lucky
        ]
        own = None if chances is None else [round(100 * each[seat]) for each in chances]
        views.append(
            {
                "climb": list(climb.crosses),
                "chances": own,
                "lucky": lucky,
                "verdicts": verdicts,
                "moments": moments,
            }
        )
    return views


def _verdicts(name: Who, result: review.PlayerReview, climb: review.Climb) -> list[Note]:
    """Only what a child could count in this game, and so no expected turns."""
    verdicts = [note("review_turns", name=name, count=result.turns)]
    if not result.turns:
        return verdicts
    luck: BoardKey = "luck_good" if result.luck > 0 else "luck_bad"
    verdicts.append(note(luck if abs(result.luck) >= _MUCH_LUCK else "luck_even", name=name))
    if count := climb.choices:
        good = climb.good_choices
        key: BoardKey = "chose_all" if good == count else "chose_some" if good else "chose_none"
        verdicts.append(note(key, name=name, good=good, count=count))
    left: BoardKey = "left_some" if climb.left_some else "left_none"
    return [*verdicts, note(left, name=name, count=climb.left_some)]


def _moment(moment: review.Moment, seats: int) -> Moment:
    sheet, dice = moment.sheet, moment.dice
    advice = advise(sheet, dice)
    assert advice, "a loss means that there was a move"
    choices = [choice(move, sheet.route, advice) for move in full_moves(sheet.legal_moves(dice))]
    return {
        "turn": (moment.turn - 1) // seats + 1,  # As the player counts their own turns.
        "sheet": sheet_view(sheet),
        "dice": list(dice),
        "played": list(numbers_of(moment.played, sheet.route)),
        "choices": choices,
        "verdicts": [note(_VERDICTS[each["line"]["mark"]]) for each in choices],
        "why": why(advice),
    }
