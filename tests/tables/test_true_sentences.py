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
    if seen.equation and seen.equation["answer"] is None:
        right = answer_to(seen.equation)
    elif seen.game == "centennial" and not match["winners"]:
        right = chance.choice([right, seen.wanted[0], seen.wanted[0]])
        tap["row"] = int(seen.board["steps"][seen.seat] > 11)
        numbers = range(1, 13)
    return tap | {
        "target": right if right in numbers and chance.random() < 0.6 else chance.choice(numbers)
    }


def said_after(client, tap):
    """The sentences on the board after a refused tap, whose dice are still picked."""
    prompts = client.match["prompts"]
    if refusal := client.state["reply"]["note"]:
        return [refusal]
    if client.match["picking"] == "none":
        return prompts["no_dice"]["notes"]
    picked = {"terms": [client.match["dice"][p] for p in tap["places"]], "signs": tap["signs"]}
    return next(p for p in prompts["tried"] if signed(p["equation"]) == signed(picked))["notes"]


def signed(equation):
    """The same for a calculation in any order."""
    pairs = zip(["+", *equation["signs"]], equation["terms"], strict=True)
    return sorted(-term if sign == "-" else term for sign, term in pairs)


def check(client, heard, *, is_praised, refused=None):
    """Every sentence that the board has ready, whichever dice the child may pick."""
    match, prompts = client.match, client.match["prompts"]
    notes = [match["headline"], match["news"], match["hints"] and match["hints"]["footer"]]
    notes += prompts["no_dice"]["notes"]
    notes += [prompts["look_again"]] if match["main"] == "done" else []
    if match["picking"] != "none":
        picked = [prompts["one_die"], prompts["more_dice"]]
        picked += [note for each in prompts["tried"] for note in each["notes"]]
        assert not any(said(note).startswith("Right") for note in picked)
        notes += picked
    claims = [(note, Seen(match, is_praised=is_praised)) for note in notes if note]
    if refused:
        answer, seen = said_after(client, refused), Seen(match, refused)
        claims += [(note, seen) for note in answer]
        if len(seen.picked) > 1 and seen.value != refused["target"]:
            assert client.state["reply"]["note"] or answer == seen.miss["notes"]
            assert not said(answer[0]).startswith("Right")
    for note, seen in claims:
        assert CLAIMS[note["key"]](seen, note["values"]), (said(note), refused, match)
        heard[note["key"]] += 1


def play(game, hints, chance, heard):
    client, is_praised = TableClient(GameTable(inner(game)), hints=hints), False
    for _ in range(300):
        main, luck = client.match["main"], chance.random()
        if luck < 0.02:
            client.do("open", name="copy", file=client.download())
        elif luck < 0.1 and client.match["can_undo"]:
            client.do("undo")
        elif luck < (0.96 if main in ("done", "answer") or client.match["asks_near"] else 0.3):
            tap = random_tap(client.match, chance)
            for _ in range(chance.choice([1, 1, 1, 4])):
                is_praised = client.tap(**tap)["outcome"] == "done"
                check(client, heard, is_praised=is_praised, refused=None if is_praised else tap)
                if is_praised:
                    break
            continue
        elif main != "answer":
            client.do({"done": "end_turn", "watch": "step", "again": "again"}.get(main, "roll"))
        else:
            continue
        check(client, heard, is_praised=False)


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
    # These two are too rare to wait for: dice that nobody owns, and a tie.
    check(client := TableClient(GameTable(inner(game)), real_dice=True), heard, is_praised=False)
    client.do("throw", dice=[5, 6, 6])
    check(client, heard, is_praised=False)
    game = Jackpot(PLAYERS[:2])
    while not game.is_over:
        game.roll([1, 1])
        game.end_turn()
    check(TableClient(GameTable(inner(game))), heard, is_praised=False)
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
