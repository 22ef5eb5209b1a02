"""Voila, set up to show our pages and nothing else."""

import logging
import os
import socket
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlencode

from nbformat import v4, write
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.web import Finish, RedirectHandler, RequestHandler, StaticFileHandler
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from .kernels import Kernels
from .pages import ASSETS, BOARD_PAGES, TEMPLATES, cell, render, texts

# Voila's routes that a board needs. Those that list or hand out files are left out.
_NEEDED = (
    "/api/kernels/",
    "/login",
    "/voila/api/shutdown/",
    "/voila/api/themes/",
    "/voila/labextensions/",
    "/voila/static/",
)
_EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]


class PromptSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # A tap's answer is a few small messages, which TCP would hold back.
        await super().open(kernel_id)


class EverestVoila(Voila):  # type: ignore[misc]
    sockets: Sequence[socket.socket]
    link: str

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths.insert(0, str(TEMPLATES))

    def init_handlers(self) -> list[Any]:
        routes = [
            (path, PromptSocket if handler is VoilaKernelWebsocketHandler else handler, *options)
            for path, handler, *options in super().init_handlers()
            if path.startswith(_NEEDED)
        ]
        for page in BOARD_PAGES:
            options = {
                "notebook_path": f"{page}.ipynb",
                "template_paths": self.template_paths,
                "config": self.config,
                "voila_configuration": self.voila_configuration,
            }
            routes.append((f"/{page}/", TornadoVoilaHandler, options))
            routes.append((f"/{page}", RedirectHandler, {"url": f"/{page}/"}))
        front_page = {"path": self.root_dir, "default_filename": "index.html"}
        routes.append(("/()", StaticFileHandler, front_page))
        routes.append(("/assets/(.*)", StaticFileHandler, {"path": ASSETS}))
        return routes

    def listen(self) -> None:
        """Use the sockets that we were given. Voila would try other ports, and so break links."""
        HTTPServer(self.app).add_sockets(self.sockets)
        self.ioloop = IOLoop.current()
        print(f"Everest is at {self.link}\nPress Ctrl+C to stop.", flush=True)
        if self.open_browser:
            Thread(target=webbrowser.open, args=[self.link], daemon=True).start()
        try:
            self.ioloop.start()
        except KeyboardInterrupt:
            print("Stopping...")
        finally:
            self.stop()


def serve(
    folder: Path,
    sockets: Sequence[socket.socket],
    *,
    url: str,
    is_local: bool,
    token: str | None,
    browser: bool,
    idle_seconds: int,
    max_tables: int,
) -> None:
    def admit(request: RequestHandler, **_: object) -> None:
        if len(app.kernel_manager.list_kernel_ids()) >= max_tables:
            request.set_status(503)
            raise Finish(render("full.html"))
        # Reading this sets the cookie without which a closing page may not end its kernel.
        request.xsrf_token  # noqa: B018

    _write_pages(folder)
    # The tables stay clear of the teacher's IPython history and start-up scripts.
    os.environ["IPYTHONDIR"] = str(folder)
    config = Config(
        Voila={
            "root_dir": str(folder),
            "open_browser": browser,
            "log_level": "ERROR",
            "config_file_paths": [str(folder)],  # Settings meant for other Voila apps stay out.
            "tornado_settings": {"allow_remote_access": not is_local},
            **({"token": token} if token else {}),
        },
        VoilaConfiguration={
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "extension_allowlist": _EXTENSIONS,
            "multi_kernel_manager_class": Kernels,
            "prelaunch_hook": admit,
            "resources": {"texts": texts()},
        },
        MappingKernelManager={
            "cull_idle_timeout": idle_seconds,
            "cull_interval": min(60, idle_seconds),
            "cull_connected": True,  # A laptop with its lid shut can look connected for hours.
            "cull_busy": True,
            "transport_encryption": "auto",
        },
    )
    app = EverestVoila(config=config)
    app.sockets = sockets
    app.link = f"{url}?{urlencode({'token': token})}" if token else url
    app.initialize([])
    logging.getLogger("tornado").setLevel(logging.ERROR)  # Its warnings are no teacher's concern.
    app.start()


def _write_pages(folder: Path) -> None:
    (folder / "index.html").write_text(render("front.html", lessons=None), encoding="utf-8")
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    for page in BOARD_PAGES:
        code = v4.new_code_cell(cell(page))  # type: ignore[no-untyped-call]
        notebook = v4.new_notebook(cells=[code], metadata={"kernelspec": kernel})  # type: ignore[no-untyped-call]
        write(notebook, folder / f"{page}.ipynb")  # type: ignore[no-untyped-call]
