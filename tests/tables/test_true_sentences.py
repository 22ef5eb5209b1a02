"""Every sentence is true, over many games with random taps. One with no claim is a failure."""

import random
from collections import Counter

import pytest

from everest_widget import (
    Centennial,
    Computer,
    Game,
    HelpYourNeighbour,
    Jackpot,
    Sheet,
    rank_moves,
    review,
)
from everest_widget._tables.game_table import GameTable
from tests.support.client import TableClient, said
from tests.support.games import inner
from tests.support.moves import value_of
from tests.tables.claims import CLAIMS, Seen
from tests.tables.playing import answer_to

PLAYERS = ["Ada", "Emil", Computer("Robot", level="easy"), "Nora"]


def random_tap(match, chance):
    """Right about half of the time, where it can be."""
    seen = Seen(match)
    free = [place for place in range(len(seen.dice)) if place not in match["used"]]
    count = chance.randint(0, len(free)) if match["picking"] != "none" else 0
    places = chance.sample(free, count)
    signs = chance.choices(match["signs"], k=max(count - 1, 0))
    rows = len(seen.board["sheets"][seen.seat]["open"]) if seen.game == "everest" else 2
    tap = {"places": places, "signs": signs, "row": chance.randrange(rows)}
    if seen.game == "help-your-neighbour":
        return tap | {"target": chance.randrange(len(match["players"]))}
    numbers = match["answers"] or (seen.boxes if seen.game == "everest" else range(2, 13))
    right = value_of([seen.dice[place] for place in places], signs) if places else None
    if match["equation"] and match["equation"]["answer"] is None:
        right = answer_to(match["equation"])
    elif seen.game == "centennial" and not match["winners"]:
        right, tap["row"] = seen.wanted[0], int(seen.board["steps"][seen.seat] > 11)
        numbers = range(1, 13)
    return tap | {
        "target": right if right in numbers and chance.random() < 0.6 else chance.choice(numbers)
    }


def check(client, heard, tap=None):
    match, refusal = client.match, client.state["reply"]["note"] if tap else None
    notes = [match["prompt"], match["news"], match["hints"] and match["hints"]["footer"]]
    notes += [match["look_again"]] if match["main"] == "done" else []
    claims = [(note, Seen(match)) for note in notes + (match["miss"] or {}).get("notes", [])]
    for note, seen in [*claims, (refusal, Seen(match, tap))]:
        if note:
            assert CLAIMS[note["key"]](seen, note["values"]), (said(note), tap, match)
            heard[note["key"]] += 1


def play(game, hints, chance, heard):
    client = TableClient(GameTable(inner(game)), hints=hints)
    for _ in range(450):
        main, luck = client.match["main"], chance.random()
        if luck < 0.02:
            client.do("open", name="copy", file=client.download())
        elif luck < 0.04 and client.match["can_undo"]:
            client.do("undo")
        elif luck < (0.96 if main in ("done", "answer") or client.match["asks_near"] else 0.2):
            tap = random_tap(client.match, chance)
            for _ in range(chance.choice([1, 1, 1, 4])):
                outcome = client.tap(**tap)["outcome"]
                check(client, heard, tap)
                if outcome == "done":
                    break
        elif main != "answer":
            client.do({"done": "end_turn", "watch": "step", "again": "again"}.get(main, "roll"))
        check(client, heard)


def test_in_play():
    chance, heard = random.Random(2026), Counter()
    for seed, hints in enumerate(["ask", "all", "off"]):
        for route in ["classic", "ten", "teens", "minus", "times"]:
            numbers = Sheet(route=route).route.numbers
            sheet = Sheet.with_open(chance.sample(numbers * 2, 3 + 6 * seed), route=route)
            play(Game(PLAYERS[: 2 + seed], seed=seed, sheet=sheet), hints, chance, heard)
        for kind in (Centennial, Jackpot, HelpYourNeighbour):
            play(kind(PLAYERS[seed // 2 :], seed=seed), hints, chance, heard)
    game = HelpYourNeighbour(PLAYERS)
    check(client := TableClient(GameTable(inner(game)), real_dice=True), heard)
    client.do("throw", dice=[5, 6, 6])  # Too rare to wait for: nobody owns these.
    check(client, heard)
    assert set(heard) == set(CLAIMS)


def is_part(part, whole):
    return part != whole and not Counter(part) - Counter(whole)


@pytest.mark.parametrize("seed", range(40))
def test_in_the_review(seed):
    chance, game = (
        random.Random(seed),
        Game(["Ada", PLAYERS[2]], seed=seed, sheet=Sheet(rows=1 + seed % 2)),
    )
    counts = {name: Counter() for name in game.players}
    while not game.is_over:
        name, dice = game.current_player, game.roll()
        turns = {
            rank.move.numbers: rank.expected_turns for rank in rank_moves(game.sheets[name], dice)
        }
        full = [move for move in turns if not any(is_part(move, other) for other in turns)]
        move = chance.choice((full if seed % 3 else [*turns, ()]) or [()])
        is_good = move in turns and turns[move] - min(turns.values()) <= 0.1
        counts[name].update(
            turns=1,
            choices=len(full) > 1,
            good=len(full) > 1 and is_good,
            left=bool(full) and move not in full,
        )
        game.play(move)
    client = TableClient(GameTable(inner(game)))
    client.do("review")
    for name, shown in zip(game.players, client.match["review"], strict=True):
        count, luck = counts[name], review(game)[name].luck
        for verdict in shown["verdicts"]:
            values = verdict["values"]
            assert {
                "review_turns": values.get("count") == count["turns"],
                "luck_good": luck >= 1,
                "luck_bad": luck <= -1,
                "luck_even": abs(luck) < 1,
                "chose_all": values.get("count") == count["choices"] == count["good"],
                "chose_some": (values.get("good"), values.get("count"))
                == (count["good"], count["choices"]),
                "chose_none": values.get("count") == count["choices"],
                "left_some": values.get("count") == count["left"] > 0,
                "left_none": count["left"] == 0,
            }[verdict["key"]], said(verdict)
            assert "you" not in said(verdict).lower()
        assert all(len(moment["choices"]) > 1 for moment in shown["moments"])
