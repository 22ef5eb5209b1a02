"""A school on a real JupyterHub, through its proxy: one class, twenty and forty."""

import asyncio
import json
import random
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from aiohttp import ClientSession, TCPConnector

from everest_widget._classroom.report.class_report import class_report
from tests.support.hub import Hub, hub
from tests.support.moves import answer_to

CLASSES, PUPILS, TAPS, PAUSE = (1, 20, 40), 25, 30, 2


async def pupil(
    http: ClientSession, url: str, token: str, all_in: asyncio.Barrier
) -> tuple[list[float], int]:
    """The seconds of each tap, and how many of them were answers."""
    times, answers, luck = [], 0, random.Random(url + token)
    await asyncio.sleep(luck.uniform(0, 20))
    async with http.ws_connect(url, headers={"Authorization": f"token {token}"}) as socket:
        await socket.send_json({"session": "0" * 16})
        state = (await socket.receive_json())["traits"]["_state"]
        await all_in.wait()
        due = time.perf_counter() + luck.uniform(0, PAUSE)
        for number in range(1, TAPS + 1):
            await asyncio.sleep(due - time.perf_counter())
            shown, began, due = state["screen"]["exercise"], time.perf_counter(), due + PAUSE
            command: dict[str, Any] = {"do": "next"}
            if not shown["solved"]:
                given = answer_to(shown["equation"]) + (luck.random() < 0.2)
                command = {
                    "do": "answer",
                    "question": shown["number"],
                    "numbers": [given],
                    "places": [],
                    "signs": [],
                }
                answers += 1
            await socket.send_json(
                {"view": "v", "id": number, "revision": state["revision"], "command": command}
            )
            while (update := json.loads((await socket.receive()).data))["reply"] is None or update[
                "reply"
            ]["id"] < number:
                pass
            assert update["reply"]["outcome"] == "done", update["reply"]
            state = update["traits"]["_state"]
            times.append(time.perf_counter() - began)
    return times, answers


async def tapping(school: Hub, groups: dict[str, list[str]]) -> float:
    tokens = [(group, school.token_of(login)) for group in groups for login in groups[group]]
    service, all_in = school.service(), asyncio.Barrier(len(tokens) + 1)
    assert service
    async with ClientSession(connector=TCPConnector(limit=0)) as http:
        pupils = asyncio.gather(
            *(pupil(http, f"{school.url}pupil-{g}/socket", t, all_in) for g, t in tokens)
        )
        await all_in.wait()
        service.cpu_percent()
        done = await pupils
    busy, memory = service.cpu_percent(), service.memory_info().rss / 1e6
    times = [1000 * each for own, _ in done for each in own]
    stored = sum(len(class_report(school.folder / f"{group}.sqlite").tries) for group in groups)
    given = sum(answers for _, answers in done)
    p95 = quantiles(times, n=20)[-1]
    print(f"{len(tokens)} pupils: median {median(times):.1f} ms, p95 {p95:.1f} ms;", end=" ")
    print(
        f"{memory:.0f} MB, {busy:.0f}% of a core; {stored} of {given} answers stored",
        flush=True,
    )
    return p95


def p95_of(classes: int) -> float:
    pupils = {f"c{n}": [f"p{n}x{m}" for m in range(PUPILS)] for n in range(classes)}
    teachers = {f"{name}-teachers": [f"t{name}"] for name in pupils}
    with TemporaryDirectory() as home, hub(Path(home), pupils | teachers) as school:
        return asyncio.run(tapping(school, pupils))


def main() -> None:
    one, *more = map(p95_of, CLASSES)
    print("The p95 against one class's:", ", ".join(f"{each / one:.1f}" for each in more))


if __name__ == "__main__":
    main()
