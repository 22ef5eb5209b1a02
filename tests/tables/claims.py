"""What each sentence of a game claims, worked out from the screen without the rules' code."""

from itertools import permutations, product

from tests.support.moves import value_of
from tests.tables.playing import answer_to


class Seen:
    """A screen, and the tap that it answers if that was refused.

    `is_praised` is whether the last thing that anyone did was a right tap.
    """

    def __init__(self, match, tap=None, *, is_praised=False):
        self.is_praised = is_praised
        self.match, self.tap, self.board = match, tap, match["board"]
        self.game, self.seat = self.board["game"], match["seat"]
        self.player = match["players"][self.seat]
        self.dice = match["dice"] if match["rolled"] else []
        self.free = [face for place, face in enumerate(self.dice) if place not in match["used"]]
        self.picked = [match["dice"][place] for place in tap["places"]] if tap else []
        self.value = value_of(self.picked, tap["signs"]) if self.picked else None
        self.equation = match["prompts"]["no_dice"]["equation"]
        self.miss = next((each for each in match["prompts"]["tried"] if each["is_miss"]), None)
        self.missed = self.miss and self.miss["equation"]

    @property
    def wanted(self):
        if self.game == "centennial":
            return [self.board["track"][self.board["steps"][self.seat]]]
        return [number for row in self.board["sheets"][self.seat]["open"] for number in row]

    @property
    def boxes(self):
        is_everest = self.game == "everest"
        return self.board["sheets"][self.seat]["numbers"] if is_everest else range(1, 13)

    def fits_with(self, sizes):
        """Whether so many of the picked dice make a number that is wanted."""
        return any(value in self.wanted for value in self.values(*sizes, dice=self.picked))

    @property
    def fits(self):
        if self.game in ("jackpot", "help-your-neighbour"):
            return bool(self.free)
        return any(value in self.wanted for value in self.values(1, 2, 3))

    def values(self, *sizes, dice=None):
        return (
            value_of(terms, signs)
            for size in sizes
            for terms in permutations(dice or self.free, size)
            for signs in product(self.match["signs"], repeat=size - 1)
        )

    def seat_of(self, name):
        return [player["name"] for player in self.match["players"]].index(name)

    def owns(self, seat, face):
        return face in self.board["neighbours"][seat]["faces"]

    def is_asked(self, number):
        return self.match["asks_near"] or self.game == "jackpot" or number in self.wanted


def _distance(s, v):
    answer = answer_to(s.equation)
    nearest = min(abs(value - number) for value in s.values(2, 3) if value for number in s.wanted)
    return abs(answer - v["number"]) == v["count"] == nearest > 0


def _is_true(equation):
    return answer_to(equation) == equation["answer"]


def _can_play(s, v):
    return s.fits and not s.player["computer"]


def _adds_up(s, v):
    return v["start"] in (
        *s.missed["terms"],
        v["first"] + v["second"],
        value_of(s.missed["terms"][:2], s.missed["signs"][:1]),
    )


def _first_pairs(s):
    terms, is_sum = s.missed["terms"], set(s.missed["signs"]) == {"+"}
    return list(permutations(terms, 2)) if is_sum else [tuple(terms[:2])]


def _crossed(s, v):
    rows = s.board["sheets"][s.seat_of(v["name"])]["open"]
    return any(v["number"] not in row for row in rows)


def _is_over(s, v):
    return s.value > v["highest"] == s.boxes[-1]


def _can_be_followed(s, v, *, in_order):
    terms = v["terms"]["terms"]
    has_the_dice = sorted(terms) == sorted(s.picked) and (terms == s.picked) == in_order
    return has_the_dice and answer_to(v["terms"]) in s.wanted


def _last_die(s):
    return s.picked or s.free if len(s.picked or s.free) == 1 else None


CLAIMS = {
    # Prompts.
    "tap_roll": lambda s, v: not s.dice and s.match["main"] == "roll",
    "throw": lambda s, v: not s.dice and s.match["main"] == "roll",
    "look_again": _can_play,
    "look_again_step": _can_play,
    "ask_everest": _can_play,
    "ask_everest_more": lambda s, v: _can_play(s, v) and len(s.free) < 3 and s.is_praised,
    "ask_centennial": lambda s, v: _can_play(s, v) and s.wanted == [v["number"]],
    "ask_centennial_more": lambda s, v: (
        _can_play(s, v) and s.is_praised and s.wanted == [v["number"]]
    ),
    "ask_jackpot": _can_play,
    "ask_neighbour": _can_play,
    "ask_neighbour_more": lambda s, v: _can_play(s, v) and s.is_praised,
    "add_picked": lambda s, v: s.match["signs"] == ["+"],
    "flip_picked": lambda s, v: s.match["signs"] == ["+", "-"],
    "multiply_picked": lambda s, v: s.match["signs"] == ["*"],
    "all_done": lambda s, v: s.dice and not s.fits and s.is_praised,
    "no_fit": lambda s, v: len(s.free) == 3 and not s.fits,
    "no_step": lambda s, v: not s.fits and s.wanted == [v["number"]],
    "no_owner": lambda s, v: (
        not any(s.owns(n, f) for n in range(len(s.match["players"])) for f in s.dice)
    ),
    "near": lambda s, v: len(s.free) == 3 and not s.fits and s.equation["answer"] is None,
    "near_step": lambda s, v: not s.fits and s.wanted == [v["number"]],
    "near_right": lambda s, v: v["number"] in s.wanted and _distance(s, v),
    "watch": lambda s, v: s.player["computer"] and s.player["name"] == v["name"],
    "well_played": lambda s, v: s.match["winners"],
    "resumed": lambda s, v: not s.match["winners"],
    # Headlines.
    "turn": lambda s, v: v["name"] == s.player["name"] and not s.player["computer"],
    "turn_other": lambda s, v: v["name"] == s.player["name"] and s.player["computer"],
    "won": lambda s, v: s.match["winners"] == [s.seat_of(v["name"])],
    "tie": lambda s, v: s.match["winners"] == list(map(s.seat_of, v["names"].split(" and "))),
    # News.
    "news_rolled": lambda s, v: (v["name"], v["dice"]) == (s.player["name"], s.dice),
    "news_crossed": _crossed,
    "news_stepped": lambda s, v: (
        s.board["track"][s.board["steps"][s.seat_of(v["name"])] - 1] == v["number"]
    ),
    "news_placed": lambda s, v: (
        dict(s.board["ring"])[v["number"]] and sum(s.match["dice"]) == v["number"]
    ),
    "news_jackpot": lambda s, v: sum(s.match["dice"]) == 7 and v["count"] > 0,
    "news_jackpot_empty": lambda s, v: sum(s.match["dice"]) == 7,
    "news_handed": lambda s, v: (
        s.board["neighbours"][s.seat_of(v["name"])]["counters"] == v["count"]
    ),
    # Refusals.
    "roll_first": lambda s, v: not s.dice,
    "nothing_left": lambda s, v: s.dice and not s.fits,
    "pick_first": lambda s, v: s.fits and not s.picked and len(s.free) > 1,
    "pick_any": lambda s, v: s.fits and not s.picked and len(s.free) > 1,
    "pick_die": lambda s, v: s.fits and not s.picked,
    "not_quite": lambda s, v: s.missed and (not s.tap or answer_to(s.missed) != s.tap["target"]),
    "wrong_face": lambda s, v: _last_die(s) == [v["number"]] != [v["answer"]],
    "wrong_owner": lambda s, v: not all(s.owns(s.tap["target"], face) for face in s.picked),
    "crossed": lambda s, v: v["number"] == s.tap["target"] not in s.wanted,
    "right_but_crossed": lambda s, v: s.value == v["number"] not in s.wanted,
    "other_row": lambda s, v: (
        s.tap["target"] in s.board["sheets"][s.seat]["open"][1 - s.tap["row"]]
    ),
    "right_but_needs": lambda s, v: (
        s.value == s.tap["target"] == v["answer"] and s.wanted == [v["number"]] != [s.value]
    ),
    "over": lambda s, v: _is_over(s, v) and s.fits_with(range(1, len(s.picked))),
    "over_try": lambda s, v: _is_over(s, v) and _can_be_followed(s, v, in_order=True),
    "over_reorder": lambda s, v: _is_over(s, v) and _can_be_followed(s, v, in_order=False),
    "over_other": lambda s, v: _is_over(s, v) and not s.fits_with([1, 2, 3]) and s.fits,
    "no_box": lambda s, v: (s.value if s.picked else s.free[0]) not in s.boxes,
    "below_zero_try": lambda s, v: s.value is None and _can_be_followed(s, v, in_order=True),
    "below_zero_reorder": lambda s, v: s.value is None and _can_be_followed(s, v, in_order=False),
    "below_zero_other": lambda s, v: s.value is None and not s.fits_with([len(s.picked)]),
    "in_order": lambda s, v: (
        s.fits and s.wanted == [v["number"]] and (len(s.picked) < 2 or s.value == v["number"])
    ),
    # Help.
    "help_first": lambda s, v: _is_true(v["sum"]) and tuple(v["sum"]["terms"]) in _first_pairs(s),
    "help_split": lambda s, v: answer_to(s.missed) - v["number"] < 10 < answer_to(s.missed),
    "help_swap": lambda s, v: answer_to(v["terms"]) == answer_to(s.missed),
    "help_count_on": _adds_up,
    "help_twice": lambda s, v: 2 * v["start"] == answer_to(s.missed),
    "help_ten": lambda s, v: v["first"] + v["second"] == 10,
    "help_double": lambda s, v: 2 * v["first"] == v["start"],
    "help_two_jumps": lambda s, v: (
        v["start"] + v["other"] == v["ten"] == answer_to(s.missed) - v["rest"]
        and v["ten"] % 10 == 0
    ),
    "help_jump_up": lambda s, v: v["start"] < 10 < v["whole"] == v["start"] + answer_to(s.missed),
    "help_zero": lambda s, v: 0 in (v["start"], v["other"]),
    "tap_jumps": lambda s, v: len(s.miss["help"]["rest"]) == 2,
    "help_count_up": lambda s, v: v["other"] - v["start"] == answer_to(s.missed),
    "help_array": lambda s, v: v["count"] * v["other"] == answer_to(s.missed),
    "tap_count_on": lambda s, v: _adds_up(s, v) and s.miss["help"],
    "tap_count_up": lambda s, v: v["other"] - v["start"] == answer_to(s.missed),
    "tap_array": lambda s, v: v["start"] * v["other"] == answer_to(s.missed),
    "help_answer": lambda s, v: _is_true(v["sum"]) and s.is_asked(v["number"]),
    "help_tap": lambda s, v: v["number"] == answer_to(s.missed) and s.is_asked(v["number"]),
    "help_other": lambda s, v: _is_true(v["sum"]) and v["number"] not in s.wanted,
    "help_other_again": lambda s, v: answer_to(s.missed) == v["number"] not in s.wanted,
    # Below the hints.
    "ways_footer": lambda s, v: _can_play(s, v) and s.match["picking"] != "none",
    "ways_empty": lambda s, v: not s.dice and not s.match["winners"],
    "make_footer": lambda s, v: s.fits,
    "roll_footer": lambda s, v: v["count"] == 6 - abs(7 - sum(s.dice)),
}
