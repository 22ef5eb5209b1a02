"""The pages and assets. Every address in them is relative, so they work under any path."""

from pathlib import PurePosixPath
from urllib.parse import quote

from tornado.httputil import HTTPServerRequest
from tornado.web import HTTPError, RequestHandler

from ..._words import LANGUAGES
from ..link import linked_language
from ..pages import PAGES, assets, render
from .access import Access, Refused
from .codes import WAIT_SECONDS, typed_code

# Not from `mimetypes`: some Windows registries call a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# The board writes one style rule of its own.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)


def language_of(request: HTTPServerRequest) -> str:
    """The link's, or else the browser's."""
    asked = request.headers.get("Accept-Language", "").lower().split(",")
    codes = ["nb" if code == "no" else code for code in (tag.strip()[:2] for tag in asked)]
    return linked_language(request.query) or next((c for c in codes if c in LANGUAGES), "en")


class Guarded(RequestHandler):
    def initialize(self, access: Access, prefix: str) -> None:
        self.access = access
        self.root = "../" * self.request.path.removeprefix(prefix).count("/")

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")  # The address holds the token.
        self.set_header("Cache-Control", "no-cache")
        # A browser keeps six connections open if it may, and a class's worth is too many files.
        self.set_header("Connection", "close")

    async def prepare(self) -> None:
        await self.access.admit(self)

    def refuse(self, refused: Refused) -> None:
        self.set_status(refused.status)
        if refused.sentence == "busy":
            self.set_header("Refresh", WAIT_SECONDS)
        template = "code.html" if refused.sentence == "wrong_code" else "message.html"
        self.write(
            render(
                template,
                language_of(self.request),
                self.root,
                message=refused.sentence,
                detail=refused.detail,
            )
        )


class Front(Guarded):
    def get(self) -> None:
        typed = self.request.query_arguments.get("code", [b""])[-1].decode(errors="replace")
        try:
            template = self.access.front_page(self.request)
        except Refused as refused:
            self.refuse(refused)
            return
        if template != "code.html":
            self.write(render(template, linked_language(self.request.query) or "en"))
        elif code := typed_code(typed):
            self.redirect(f"{code}/")
        elif typed:
            self.refuse(Refused("ended", "wrong_code", 400))
        else:
            self.write(render(template, language_of(self.request), message="type_code"))

    head = get


class Page(Guarded):
    async def get(self, place: str) -> None:
        try:
            page = (await self.access.find(self.request, place)).page
        except Refused as refused:
            self.refuse(refused)
        else:
            linked = linked_language(self.request.query) or "en"
            language = linked if page in PAGES else language_of(self.request)
            self.write(render("board.html", language, self.root, page=page))

    head = get


class Asset(Guarded):
    """From memory and by name, so that no address can lead to any other file."""

    def get(self, name: str) -> None:
        if name not in assets():
            raise HTTPError(404)
        self.set_header("Content-Type", f"{_TYPES[PurePosixPath(name).suffix]}; charset=utf-8")
        self.write(assets()[name])

    head = get


class AddSlash(Guarded):
    def get(self, place: str) -> None:
        self.redirect(f"{quote(place)}/{'?' if self.request.query else ''}{self.request.query}")


class NotFound(Guarded):
    def get(self) -> None:
        self.refuse(Refused("ended"))
