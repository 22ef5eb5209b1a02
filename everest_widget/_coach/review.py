"""A game looked back on: how much came from the dice, and how much from the choices."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from math import fsum
from reprlib import repr as brief

from .._games.base import match_of
from .._games.everest import Game
from .._games.read_only import ReadOnly
from .._html import player_html, sheet_html
from .._lock import LOCK
from .._rules.dice import Dice, listed
from .._rules.everest import EverestMatch, PlayedTurn
from .._rules.move import Move
from .._rules.sheet import Sheet
from .odds import full_moves
from .ranking import TINY_LOSS, expected_turns, rank_moves

_MOST_MOMENTS = 3
_LUCKY = 1  # A roll that gains this many turns more than an average one.


@dataclass(frozen=True)
class Moment:
    """A turn on which a better move was there. `turn` is its place in the history, from 1.

    `sheet` is as it was before the turn, `played` is `None` for a pass, and `loss` is in turns.
    """

    turn: int
    sheet: Sheet
    dice: Dice
    played: Move | None
    best: Move
    loss: float


@dataclass(frozen=True, repr=False)
class PlayerReview:
    """`luck` is the expected turns gained from the dice, and `loss` those given away by choices.

    `moments` holds up to three turns that mattered, biggest loss first.
    """

    turns: int
    luck: float
    loss: float
    moments: tuple[Moment, ...]

    def __repr__(self) -> str:
        turns = "1 turn" if self.turns == 1 else f"{self.turns} turns"
        return f"<{turns}, luck {self.luck:+.2f}, loss {self.loss:.2f}>"

    def _repr_html_(self) -> str:
        moments = "".join(
            f"<p>Turn {moment.turn}, 🎲 {listed(moment.dice)}: {_crossed(moment.played)}. "
            f"Best was {listed(moment.best.numbers, ' and ')}, by {moment.loss:.2f} turns.</p>"
            f"{sheet_html(moment.sheet)}"
            for moment in self.moments
        )
        return (
            f"<p>Turns played: {self.turns}. Luck from the dice: {self.luck:+.2f} turns. "
            f"Lost by choices: {self.loss:.2f} turns.</p>{moments}"
        )


class Review(ReadOnly[str, PlayerReview]):
    def _repr_html_(self) -> str:
        return "".join(player_html(name, "", part._repr_html_()) for name, part in self.items())


@dataclass(frozen=True)
class Climb:
    """What the board draws and praises. `crosses` starts at 0, and has one more for each turn.

    A choice is a turn with two moves of which neither is just a part of the other.
    """

    crosses: tuple[int, ...]
    choices: int
    good_choices: int
    lucky: tuple[int, ...]  # Their luckiest turns, from 0.
    left_some: int  # Turns on which there was more to cross off.
    moments: tuple[Moment, ...]  # Of the choices, biggest loss first.


@dataclass(frozen=True)
class _Step:
    """One turn, weighed. It has a `moment` if it lost more than a tiny amount."""

    crosses: int
    luck: float
    loss: float
    had_choice: bool
    left_some: bool
    moment: Moment | None


def review(game: Game) -> Mapping[str, PlayerReview]:
    """How lucky each player of a game was, and how well they chose.

    It gives `turns`, `luck`, `loss` and `moments`, by name. A turn in progress is left out. They
    add up: `expected_turns(start) - expected_turns(now) == turns + luck - loss`.
    """
    if not isinstance(game, Game):
        raise TypeError(
            f"Only a Game of Everest can be reviewed, such as a board's .game, not {brief(game)}."
        )
    return reviews(match_of(game))


def reviews(match: EverestMatch) -> Review:
    return Review((name, _summed_up(steps)) for name, steps in _steps(match).items())


def climbs(match: EverestMatch) -> dict[str, Climb]:
    return {
        name: Climb(
            crosses=tuple(accumulate((step.crosses for step in steps), initial=0)),
            choices=sum(step.had_choice for step in steps),
            good_choices=sum(step.had_choice and not step.moment for step in steps),
            lucky=_luckiest(steps),
            left_some=sum(step.left_some for step in steps),
            moments=_summed_up([step for step in steps if step.had_choice]).moments,
        )
        for name, steps in _steps(match).items()
    }


def _luckiest(steps: list[_Step]) -> tuple[int, ...]:
    lucky = [at for at, step in enumerate(steps) if step.luck >= _LUCKY]
    return tuple(sorted(lucky, key=lambda at: -steps[at].luck)[:_MOST_MOMENTS])


def _summed_up(steps: list[_Step]) -> PlayerReview:
    moments = sorted((step.moment for step in steps if step.moment), key=lambda m: -m.loss)
    luck, loss = fsum(step.luck for step in steps), fsum(step.loss for step in steps)
    return PlayerReview(len(steps), luck, loss, tuple(moments[:_MOST_MOMENTS]))


def _steps(match: EverestMatch) -> dict[str, list[_Step]]:
    count = len(match.players)
    with LOCK:
        turns = list(map(match.turns_of, range(count)))
    return {
        name: [_weighed(each.turn * count + seat + 1, each) for each in turns[seat]]
        for seat, name in enumerate(match.names)
    }


def _weighed(turn: int, played_turn: PlayedTurn) -> _Step:
    _, sheet, dice, numbers, was_skipped = played_turn
    if was_skipped:
        return _Step(len(numbers), 0, 0, had_choice=False, left_some=False, moment=None)
    ranked = rank_moves(sheet, dice)
    before = expected_turns(sheet)
    at_best = min((item.expected_turns for item in ranked), default=before)
    loss = expected_turns(sheet.after(numbers)) - at_best
    moment = None
    if loss > TINY_LOSS:
        played = next((item.move for item in ranked if item.move.numbers == numbers), None)
        moment = Moment(turn, sheet, dice, played, ranked[0].move, loss)
    full = [move.numbers for move in full_moves([item.move for item in ranked])]
    left_some = bool(full) and numbers not in full
    # An average roll, played best, brings the top exactly one turn nearer. The rest is luck.
    return _Step(len(numbers), before - at_best - 1, loss, len(full) > 1, left_some, moment)


def _crossed(move: Move | None) -> str:
    return f"crossed {listed(move.numbers, ' and ')}" if move else "passed"
