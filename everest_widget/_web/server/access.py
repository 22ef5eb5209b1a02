"""What the handlers are given: a way to tell who is asking, and to find their sessions."""

import hmac
from typing import Any, Protocol

from tornado.httputil import HTTPServerRequest
from tornado.web import RequestHandler

from ..._keys import SiteKey
from ..._tables.messages.session import Ending, Join, PageName
from ..._tables.session import Session, Socket


class Refused(Exception):
    """A page shows `sentence`, and a socket is closed with `ending`."""

    def __init__(
        self, ending: Ending, sentence: SiteKey = "not_found", status: int = 404, detail: str = ""
    ) -> None:
        self.ending, self.sentence, self.status, self.detail = ending, sentence, status, detail


class Sessions(Protocol):
    """Those at one address. `join` and `receive` may raise `Refused`."""

    page: PageName

    async def join(self, socket: Socket, join: Join, file: bytes | None) -> Session: ...
    async def receive(self, session: Any, request: Any, file: bytes | None) -> None: ...
    def leave(self, session: Any, socket: Socket, *, page_closed: bool) -> None: ...


class Access(Protocol):
    async def admit(self, handler: RequestHandler) -> None:
        """The first step of every request. It may raise an `HTTPError`, or send a login page."""

    def front_page(self, request: HTTPServerRequest) -> str:
        """The template of the top page, or `Refused`."""

    async def find(self, request: HTTPServerRequest, place: str, session: str = "") -> Sessions:
        """`place` is the address below the top, such as "game". It may raise `Refused`."""


def has_token(request: HTTPServerRequest, token: str) -> bool:
    given = request.query_arguments.get("token", [b""])
    return hmac.compare_digest(given[-1], token.encode(errors="replace"))
