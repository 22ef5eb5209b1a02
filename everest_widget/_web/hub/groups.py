"""Which classes the hub's groups make, and who is in them."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from jupyterhub.services.auth import HubOAuth
from tornado.httpclient import AsyncHTTPClient

SCOPES = ("list:groups", "read:groups")
_PAGED = "application/jupyterhub-pagination+json"


class Roster(NamedTuple):
    pupils: frozenset[str]
    teachers: frozenset[str]


class SetUpError(Exception):
    """Its text is for the hub's administrator."""


async def read_groups(auth: HubOAuth) -> dict[str, frozenset[str]]:
    """Each group's logins. Without the scopes, the hub would give a list that only looks empty."""
    if lacking := [each for each in SCOPES if each not in (await _get(auth, "user"))["scopes"]]:
        raise SetUpError(f"The service's role lacks the scope {' and '.join(lacking)}.")
    groups: dict[str, frozenset[str]] = {}
    page: Any = {"offset": 0}
    while page:
        found = await _get(auth, f"groups?offset={page['offset']}")
        groups |= {each["name"]: frozenset(each["users"]) for each in found["items"]}
        page = found["_pagination"]["next"]
    return groups


def rosters(groups: Mapping[str, frozenset[str]]) -> dict[str, Roster]:
    """By the pupils' group. One who is in both groups is a teacher."""
    pairs = ((name, teachers_group(name)) for name in groups)
    return {
        name: Roster(groups[name] - groups[other], groups[other])
        for name, other in pairs
        if other in groups
    }


def teachers_group(name: str) -> str:
    course = name.removeprefix("nbgrader-")
    return f"{name}-teachers" if course == name else f"formgrade-{course}"


def why_no_class(login: str, groups: Mapping[str, frozenset[str]]) -> str:
    causes = []
    for name in sorted(name for name, logins in groups.items() if login in logins):
        of_pupils = (
            name.removesuffix("-teachers")
            if not name.startswith("formgrade-")
            else f"nbgrader-{name.removeprefix('formgrade-')}"
        )
        lacking = teachers_group(name) if of_pupils == name else of_pupils
        if lacking not in groups:
            causes.append(f"The group {name} is no class, since the hub has no group {lacking}.")
    return (
        " ".join(causes)
        or f"{login} is in no such group. A class is a group such as 3B, taught by 3B-teachers."
    )


async def _get(auth: HubOAuth, path: str) -> Any:
    headers = {"Authorization": f"token {auth.api_token}", "Accept": _PAGED}
    tls = {"client_key": auth.keyfile, "client_cert": auth.certfile, "ca_certs": auth.client_ca}
    given = {name: value for name, value in tls.items() if value}
    answer = await AsyncHTTPClient().fetch(
        f"{auth.api_url}/{path}", headers=headers, request_timeout=10, **given
    )
    return json.loads(answer.body)
