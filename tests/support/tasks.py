"""A task with one of each kind of item, and ways to work it."""

from typing import Any

from everest_widget import Puzzle, Sheet, Task

WIN = Puzzle((8, 5, 9), Sheet.with_open([9, 13], route="teens"))
MIXED = Task("Crossing ten", ["8 + 5", "8 + ? = 15", WIN])
CHECK = Task("Exit check", ["9 + 4", "8 + 7", "6 + 8"], check=True)


def cross(client: Any, number: int, *places: int) -> Any:
    signs = client.screen["exercise"]["signs"][:1] * (len(places) - 1)
    question = client.screen["exercise"]["number"]
    return client.send("answer", question=question, places=places, signs=signs, numbers=[number, 1])


def answer_all(client: Any, *answers: int) -> None:
    """It goes on whenever a question is finished."""
    for answer in answers:
        assert client.answer([answer])["outcome"] == "done"
        if client.screen["exercise"]["solved"]:
            client.do("next")
