"""What the server answers over HTTP, and whom it lets in."""

import hmac
from pathlib import PurePosixPath
from typing import Any

from tornado.web import HTTPError, RequestHandler

from ..._classroom.network import is_loopback
from ..._keys import SiteKey
from ..._words import LANGUAGES
from ..link import linked_language
from ..pages import assets, render

# Not from `mimetypes`: some Windows registries call a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# The board writes one style rule of its own.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)


class Guarded(RequestHandler):
    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")  # The address holds the token.
        self.set_header("Cache-Control", "no-cache")

    def prepare(self) -> None:
        # Another site could point its own name at 127.0.0.1, and so pass the check of Origin.
        own, asked = self.settings["local_name"], self.request.host_name
        if own and asked != own and not is_loopback(asked):
            raise HTTPError(403)

    @property
    def has_token(self) -> bool:
        token, given = self.settings["token"], self.request.query_arguments.get("token", [b""])
        return not token or hmac.compare_digest(given[-1], token.encode(errors="replace"))

    @property
    def language(self) -> str:
        return linked_language(self.request.query) or self._browser_language()

    def refuse(self, status: int, message: SiteKey, template: str = "message.html") -> None:
        self.set_status(status)
        self.finish(render(template, self.language, message=message, root="/"))

    def _browser_language(self) -> str:
        asked = self.request.headers.get("Accept-Language", "").lower().split(",")
        codes = [tag.strip()[:2] for tag in asked]
        codes = ["nb" if code == "no" else code for code in codes]
        return next((code for code in codes if code in LANGUAGES), "en")


class Page(Guarded):
    def get(self, page: str = "") -> None:
        config: dict[str, Any] = {"page": page} if page else {}
        if self.has_token:
            language = linked_language(self.request.query) or "en"
            self.write(render("board.html" if page else "front.html", language, **config))
        else:
            self.refuse(403, "no_token")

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
    def get(self, page: str) -> None:
        self.redirect(f"/{page}/{'?' if self.request.query else ''}{self.request.query}")


class NotFound(Guarded):
    def prepare(self) -> None:
        self.refuse(404, "not_found")
