"""`everest-widget hub`: a JupyterHub service with a class for each of the hub's groups."""

import logging
import os
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from .._web.errors import CommandError
from .installed import require
from .running import run_until_stopped


def hub(*, folder: Path, language: str) -> None:
    require("hub", "jupyterhub", "psutil")
    url = urlsplit(os.environ.get("JUPYTERHUB_SERVICE_URL", ""))
    if not (os.environ.get("JUPYTERHUB_API_TOKEN") and url.hostname and url.port):
        raise CommandError(
            "JupyterHub starts this command. Name it in c.JupyterHub.services, with a 'url' that "
            "has a port: docs/jupyterhub.md has the lines."
        )
    from .._web.hub.service import hub_server

    logging.basicConfig(format="everest-widget: %(message)s")
    os.umask(0o077)  # On many hubs the pupils have accounts on this machine.
    try:
        folder.mkdir(parents=True, exist_ok=True)
        server, school = hub_server(folder.resolve(), language)
        server.listen([url.hostname], url.port)
    except OSError as error:
        raise CommandError(f"Can't serve {folder} on port {url.port}: {error}") from error
    with closing(school):
        run_until_stopped(None)
