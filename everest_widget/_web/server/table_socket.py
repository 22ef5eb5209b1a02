"""The WebSocket of one page of `play`."""

from functools import partial
from typing import Any, cast

from ..._shapes import check_shape
from ..messages import Join, PageName
from .open_tables import OpenTable
from .sockets import PageSocket

_PAGE_CLOSED = 1001


class TableSocket(PageSocket):
    _table: OpenTable | None = None

    def open(self, *args: str, **kwargs: str) -> None:
        super().open()
        self._page = cast(PageName, args[0])
        if not self.has_token:  # Checked here, since a page can't see why a handshake failed.
            self.end("no_token")

    async def receive(self, content: Any, file: bytes | None) -> None:
        if self._table:
            await self._receive(self._table, content, file)
        else:
            await self._join(content, file or b"")

    def on_close(self) -> None:
        super().on_close()
        if self._table:
            self._table.detach(self, page_closed=self.close_code == _PAGE_CLOSED)

    async def _join(self, content: Any, file: bytes) -> None:
        check_shape(content, Join, "message")
        join: Join = content
        tables = self.settings["tables"]
        table = tables.table_for(join["table"], join["leaves"], self._page, self.request.query)
        if table is None:
            self.end("full")
        elif not table.limits.allow(len(file) + table.visit.size):
            self.end("too_fast")
        elif not table.attach(self, join["load"], join["attempt"]):
            self.end("moved")
        else:
            self._table = table
            work = partial(table.visit.join, join.get("resume"), file)
            await table.run(self, work, "copy", len(file))

    async def _receive(self, table: OpenTable, content: Any, file: bytes | None) -> None:
        do, size = None, len(file or b"")
        match content:
            case {"request": {"command": {"do": named}}}:
                do = named
        if not table.limits.allow(table.visit.size if do == "copy" else size):
            self.end("too_fast")
        elif await table.run(self, partial(table.visit.receive, content, file), do, size):
            table.note_tap()
