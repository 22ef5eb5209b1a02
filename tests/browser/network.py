"""A child's network: a relay on loopback between a page and a server, that can fail."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Network(ThreadingTCPServer):
    """While "up" or "down" is in `lost`, bytes that way vanish, and connections look alive."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        self.target = ("127.0.0.1", port)
        self.lost: set[str] = set()
        self.bytes = {"up": 0, "down": 0}  # Lost ones too.
        self.sockets: list[socket.socket] = []

    def cut(self) -> None:
        """Break every connection, and let new ones through."""
        sockets, self.sockets = self.sockets, []
        for each in sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
        self.lost.clear()


class _Relay(BaseRequestHandler):
    server: Network

    def handle(self) -> None:
        with suppress(OSError), socket.create_connection(self.server.target) as far:
            self.server.sockets += [self.request, far]
            Thread(target=self._carry, args=[far, self.request, "down"], daemon=True).start()
            self._carry(self.request, far, "up")

    def _carry(self, source: socket.socket, target: socket.socket, way: str) -> None:
        is_broken = False  # A stream with a gap in it never mends.
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                is_broken |= way in self.server.lost
                self.server.bytes[way] += len(data)
                if not is_broken:
                    target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)


@contextmanager
def network(port: int) -> Iterator[Network]:
    with Network(port) as relay:
        Thread(target=relay.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
            relay.cut()
