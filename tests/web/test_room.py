"""When a table whose page has gone is freed."""

import asyncio
from unittest.mock import Mock

import pytest

from everest_widget._web.server import room as room_module


@pytest.mark.parametrize(
    ("page_closed", "passed", "is_freed"),
    [
        (True, "_RELOAD_SECONDS", True),
        (False, "_RELOAD_SECONDS", False),
        (False, "_AWAY_SECONDS", True),
    ],
)
def test_a_newcomer_to_a_full_room(page_closed, passed, is_freed, monkeypatch):
    async def scenario():
        room, socket = room_module.Room(max_tables=1, idle_seconds=1000), Mock()
        table = room.table_for("first", "", "game", "")
        table.attach(socket, "load", 1)
        assert room.table_for("second", "", "game", "") is None
        table.detach(socket, page_closed=page_closed)
        for _ in range(3):
            await asyncio.sleep(0)
        return room.table_for("second", "", "game", "") is not None

    monkeypatch.setattr(room_module, passed, -1)
    assert asyncio.run(scenario()) == is_freed
