"""This computer's own addresses."""

import errno
import ipaddress
import socket
from contextlib import suppress

from .._teacher_error import ResourceError

LOOPBACK = "127.0.0.1"


def networks() -> dict[str, str]:
    """Each IPv4 address that another device might reach, and the name of its interface."""
    try:
        import psutil
    except ImportError:  # A browser's Python.
        return {}
    is_up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = {
        each.address: name
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in is_up and each.family == socket.AF_INET and not is_loopback(each.address)
    }
    # An address that a computer has given itself means that no network answered.
    return dict(sorted(found.items(), key=lambda item: ipaddress.ip_address(item[0]).is_link_local))


def is_loopback(name: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(name.strip("[]")).is_loopback
    return name == "localhost"


def addresses_for(ip: str) -> list[str]:
    """The addresses to listen on. The first goes into the link. Loopback is always included."""
    if ip in (LOOPBACK, "localhost"):
        return [LOOPBACK]
    own = list(networks())
    if ip == "0.0.0.0":
        return [*own, LOOPBACK]
    if ip in own or (ip.startswith("127.") and is_loopback(ip)):
        return [ip, LOOPBACK]
    raise ResourceError("not_our_address", ip=ip[:60], addresses=", ".join([LOOPBACK, *own]))


def listening_error(error: OSError, port: int) -> ResourceError:
    if error.errno == errno.EADDRINUSE:
        return ResourceError("port_in_use", port=port)
    return ResourceError("cannot_listen", port=port, cause=error.strerror or error)
