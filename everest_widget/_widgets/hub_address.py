"""Finding someone's class from their kernel on a hub."""

import json
import os
from contextlib import suppress
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

from .session_client import Address

VARIABLE = "EVEREST_HUB_URL"


def service() -> Address:
    """The token is only ever sent to the address that the hub's administrator has set."""
    token, link = os.environ.get("JUPYTERHUB_API_TOKEN"), os.environ.get(VARIABLE)
    if not token:
        raise ValueError("This notebook is not on a JupyterHub.")
    if not link:
        raise ValueError(
            f"The hub has no Everest service: {VARIABLE} is not in Spawner.environment."
        )
    return Address(f"{link.rstrip('/')}/", token)


def groups_of(role: str) -> list[str]:
    """A `PermissionError` has the hub's own cause."""
    link, token = service()
    request = Request(link, headers={"Accept": "application/json"})
    request.add_unredirected_header("Authorization", f"token {token}")
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=10) as answer:
            return [group for own, group in json.load(answer)["places"] if own == role]
    except HTTPError as error:
        with suppress(ValueError, KeyError):
            raise PermissionError(json.load(error)["cause"]) from None
        raise


def address_of(role: str, group: str) -> Address:
    link, token = service()
    return Address(f"{link}{role}-{quote(group, safe='')}/", token)
