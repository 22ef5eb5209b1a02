"""When a table whose page has gone is freed."""

import asyncio
from unittest.mock import Mock

import pytest

from everest_widget._web.server import visitors
from everest_widget._web.server.access import Refused


@pytest.mark.parametrize(
    ("page_closed", "passed", "is_freed"),
    [
        (True, "_RELOAD_SECONDS", True),
        (False, "_RELOAD_SECONDS", False),
        (False, "_AWAY_SECONDS", True),
    ],
)
def test_a_newcomer_to_a_full_room(page_closed, passed, is_freed, monkeypatch):
    async def is_let_in(link, name):
        try:
            await link.join(Mock(opened=0, heard=0), {"session": name}, None)
        except Refused:
            return False
        return True

    async def scenario():
        link = await visitors.Visitors(1, 1000, None, None).find(Mock(query=""), "game")
        socket = Mock(opened=0, heard=0)
        visit = await link.join(socket, {"session": "first"}, None)
        assert not await is_let_in(link, "second")
        link.leave(visit, socket, page_closed=page_closed)
        for _ in range(3):
            await asyncio.sleep(0)
        return await is_let_in(link, "second")

    monkeypatch.setattr(visitors, passed, -1)
    assert asyncio.run(scenario()) == is_freed
