"""A `play` server that can restart, behind a network that can fail."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.browser.network import network
from tests.support.server import free_port, playing

# What Safari 16.0 lacks, by MDN, of that which a page like ours might reach for.
AS_SAFARI_16 = """
for (const [owner, names] of [
  [AbortSignal, "any"], [Promise, "withResolvers try"], [Object, "groupBy"], [Map, "groupBy"],
  [Array, "fromAsync"], [URL, "canParse parse"], [URLSearchParams.prototype, "size"],
  [String.prototype, "isWellFormed toWellFormed"], [RegExp, "escape"], [Response, "json"],
  [Set.prototype, "union intersection difference isSubsetOf"], [globalThis, "requestIdleCallback"],
  [globalThis.Element?.prototype ?? {}, "checkVisibility moveBefore requestFullscreen"],
  [globalThis.Document?.prototype ?? {}, "fullscreenEnabled startViewTransition"],
]) for (const name of names.split(" ")) delete owner[name];
"""


class Classroom:
    def __init__(self, stack: ExitStack, home: Path, options: tuple[str, ...]) -> None:
        self._home, self._options, self._port = home, options, free_port()
        self.network = stack.enter_context(network(self._port))
        self.url = self.network.url
        self._running = stack.enter_context(ExitStack())
        self.start()

    def start(self) -> None:
        self.server = self._running.enter_context(
            playing(self._home, *self._options, port=self._port)
        )

    def kill(self) -> None:
        self.server.process.kill()
        self._running.close()


@contextmanager
def classroom(home: Path, *options: str) -> Iterator[Classroom]:
    with ExitStack() as stack:
        yield Classroom(stack, home, options)
