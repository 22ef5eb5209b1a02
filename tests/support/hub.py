"""A real JupyterHub on loopback, with its proxy, set up by the lines in the manual."""

import json
import re
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from tests.support.lesson import Device, OnPage
from tests.support.server import Server, free_port, is_listening, serving
from tests.support.waiting import wait_for

ROOT = Path(__file__).parents[2]
PASSWORD = "sesame"
_OURS = """
c.JupyterHub.ip = c.JupyterHub.hub_ip = "127.0.0.1"
c.JupyterHub.hub_port = {hub_port}
c.JupyterHub.authenticator_class, c.JupyterHub.spawner_class = "dummy", "simple"
c.Authenticator.allow_all, c.DummyAuthenticator.password = True, {password!r}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.ConfigurableHTTPProxy.command = [{proxy!r}]
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = ["--allow-root", "--LabApp.expose_app_in_browser=True", "--LabApp.news_url="]
c.Spawner.env_keep = ["PATH", "PYTHONPATH"]
c.Spawner.poll_interval = 1
c.JupyterHub.load_groups = {groups!r}
c.JupyterHub.services.append({{"name": "test", "api_token": {token!r}}})
c.JupyterHub.load_roles.append({{"name": "admin", "services": ["test"]}})
"""


@dataclass
class Hub:
    server: Server
    folder: Path
    port: int  # The service's own.
    admin_token: str

    @property
    def url(self) -> str:
        return f"{self.server.url}services/everest/"

    def api(self, method: str, path: str, body: object = None) -> Any:
        request = Request(f"{self.server.url}hub/api/{path}", method=method)
        request.add_header("Authorization", f"token {self.admin_token}")
        with build_opener(ProxyHandler({})).open(
            request, json.dumps(body or {}).encode()
        ) as answer:
            return json.loads(answer.read() or "null")

    def token_of(self, login: str, *scopes: str) -> str:
        body = {"scopes": scopes or ["access:services!service=everest"]}
        return str(self.api("POST", f"users/{login}/tokens", body)["token"])

    def pupil(self, login: str, group: str) -> Device:
        return Device(f"{self.url}pupil-{group}", header=self._header(login))

    def teacher(self, login: str, group: str) -> OnPage:
        return OnPage(f"{self.url}teacher-{group}/", header=self._header(login))

    def service(self) -> psutil.Process | None:
        for child in self.server.process.children():
            with suppress(psutil.Error):
                if str(self.folder) in child.cmdline():
                    return child
        return None

    def _header(self, login: str) -> dict[str, str]:
        return {"Authorization": f"token {self.token_of(login)}"}


@contextmanager
def hub(home: Path, groups: Mapping[str, Sequence[str]], without: str = "") -> Iterator[Hub]:
    """`without` is text to leave out of the manual's lines."""
    port, folder, token = free_port(), home / "classes", secrets.token_hex(16)
    lines = re.findall(r"```py\n(.*?)```", (ROOT / "docs/jupyterhub.md").read_text("utf-8"), re.S)[
        0
    ]
    assert without in lines
    lines = (
        lines.replace(without, "").replace("8866", str(port)).replace("/srv/everest", str(folder))
    )
    ours = _OURS.format(
        hub_port=free_port(),
        proxy_port=free_port(),
        password=PASSWORD,
        proxy=str(ROOT / "js/node_modules/.bin/configurable-http-proxy"),
        homes=f"{home}/{{username}}",
        groups={name: {"users": list(logins)} for name, logins in groups.items()},
        token=token,
    )
    (home / "jupyterhub_config.py").write_text(lines + ours, encoding="utf-8")
    with serving(home, "jupyterhub") as server:
        wait_for(lambda: "JupyterHub is now running" in server.log.read_text(), "the hub")
        wait_for(lambda: is_listening(port), "the service")
        yield Hub(server, folder, port, token)
