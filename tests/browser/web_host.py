"""A school's web host: static files under a sub-path, and no way out to any other host."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext

SUB_PATH = "/class-3b/everest/"
# A made-up name that this server answers as a proxy. Unlike loopback, it is no "secure context".
PLAIN_HOST = "school.test"


class WebHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        self.asked: list[str] = []  # Paths within the site.
        self.outside: list[str] = []  # Addresses that were refused.
        self.broken: set[str] = set()  # A path that holds one of these gets an error.
        self.gate = Event()  # Python's files wait until it is set.
        self.gate.set()

    def new_context(self, browser: Browser, locale: str = "en-GB") -> BrowserContext:
        """A new profile. With us as its proxy, not even a worker's request can leave unseen."""
        context = browser.new_context(
            proxy={"server": self.origin, "bypass": "127.0.0.1"},
            viewport={"width": 1366, "height": 768},
            locale=locale,
            reduced_motion="reduce",
        )
        context.set_default_timeout(120_000)
        return context


class _Handler(SimpleHTTPRequestHandler):
    server: WebHost

    def do_CONNECT(self) -> None:
        if not self.path.startswith("content-autofill."):  # Chromium's own, on seeing any form.
            self.server.outside.append(self.path)
        self.send_error(403)

    def do_HEAD(self) -> None:
        self._serve(super().do_HEAD)

    def do_GET(self) -> None:
        self._serve(super().do_GET)

    def _serve(self, send: Callable[[], None]) -> None:
        url = urlsplit(self.path)
        if url.hostname not in (None, "127.0.0.1", PLAIN_HOST):
            self.do_CONNECT()
        elif not url.path.startswith(SUB_PATH):
            self.send_error(404)
        else:
            self.server.asked.append(url.path.removeprefix(SUB_PATH))
            if url.path.endswith(".wasm"):
                self.server.gate.wait()
            if any(part in url.path for part in self.server.broken):
                self.send_error(503)
            else:
                with suppress(ConnectionError):  # The page was closed.
                    send()

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path("/" + urlsplit(path).path.removeprefix(SUB_PATH))

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def web_host(folder: Path) -> Iterator[WebHost]:
    with WebHost(folder) as host:
        Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
