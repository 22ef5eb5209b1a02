"""A game at a table with no adapter, and a beginner who plays it."""

import random

from everest_widget import Game, Sheet
from everest_widget._rules.dice import places_of
from everest_widget._tables.game_table import GameTable
from tests.support.client import TableClient
from tests.support.games import inner
from tests.support.moves import value_of


def rolled(dice, sheet=None, hints="ask", kind=Game):
    game = kind(["Ada", "Emil"], **({"sheet": sheet} if sheet else {}))
    client = TableClient(GameTable(inner(game)), hints=hints)
    game.roll(dice)
    return client, game


def answer_to(equation):
    return value_of(equation["terms"], equation["signs"])


def beginners_game(seed):
    """It plays any legal move, never misses, and answers what it is asked."""
    game, chance = Game(["Ada"], seed=seed, sheet=Sheet()), random.Random(seed)
    client = TableClient(GameTable(inner(game)), hints="ask")
    while not game.is_over:
        client.do("roll")
        if client.match["asks_near"]:
            client.tap(answer_to(client.equation))
            continue
        move = chance.choice(game.legal_moves())
        for number, group in zip(move.numbers, move.groups, strict=True):
            free = set(range(3)) - set(client.match["used"])
            row = int(number not in game.sheets["Ada"].top)
            assert client.tap(number, places_of(group, game.dice, free), row)["outcome"] == "done"
        if client.match["main"] == "done":
            client.do("end_turn")
    return game
