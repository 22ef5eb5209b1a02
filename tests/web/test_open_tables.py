"""When a table whose page has gone is freed."""

import asyncio
from unittest.mock import Mock

import pytest

from everest_widget._web.server import open_tables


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
        tables, socket = open_tables.OpenTables(max_tables=1, idle_seconds=1000), Mock()
        table = tables.table_for("first", "", "game", "")
        table.attach(socket, "load", 1)
        assert tables.table_for("second", "", "game", "") is None
        table.detach(socket, page_closed=page_closed)
        for _ in range(3):
            await asyncio.sleep(0)
        return tables.table_for("second", "", "game", "") is not None

    monkeypatch.setattr(open_tables, passed, -1)
    assert asyncio.run(scenario()) == is_freed
