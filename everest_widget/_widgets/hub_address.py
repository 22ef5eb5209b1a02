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


def groups_of(role: str, name: str | None = None) -> dict[str, bool]:
    """Whether each has a lesson now. With a `name`, only the one that is meant, if any."""
    link, token = service()
    request = Request(link, headers={"Accept": "application/json"})
    request.add_unredirected_header("Authorization", f"token {token}")
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=10) as answer:
            places = json.load(answer)["places"]
    except HTTPError as error:
        with suppress(ValueError, KeyError):
            raise PermissionError(json.load(error)["cause"]) from None
        raise
    groups = {group: has_lesson for own, group, has_lesson in places if own == role}
    meant = [each for each in (name or "", f"nbgrader-{name or ''}") if each in groups]
    return {meant[0]: groups[meant[0]]} if meant else groups


def pupils_class(name: str | None) -> Address:
    """Of several, it is the one that has a lesson. A `PermissionError` says why there is none."""
    if not (groups := groups_of("pupil", name)):
        raise PermissionError("This login teaches, and is a pupil in no class.")
    found = [each for each in groups if is_meant(each, name) and (len(groups) == 1 or groups[each])]
    if len(found) != 1:
        choices = " or ".join(f"PupilWidget({each!r})" for each in sorted(groups))
        raise PermissionError(f"Write {choices}{'' if name else ', or wait for a lesson'}.")
    return address_of("pupil", found[0])


def is_meant(group: str, name: str | None) -> bool:
    return name in (None, group, group.removeprefix("nbgrader-"))


def address_of(role: str, group: str) -> Address:
    link, token = service()
    return Address(f"{link}{role}-{quote(group, safe='')}/", token)
