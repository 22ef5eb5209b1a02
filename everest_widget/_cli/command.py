"""The command line's options."""

import argparse
import sys
from collections.abc import Callable, Sequence
from importlib import metadata
from pathlib import Path

from .._web.errors import CommandError
from .._words import LANGUAGES
from .hub import hub
from .installed import DISTRIBUTION
from .lab import DEFAULT_FOLDER, lab
from .play import play
from .site import site
from .teach import teach


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    known, rest = parser.parse_known_args(arguments)
    options = vars(known)
    command = options.pop("command")
    try:
        if command == "lab":
            lab(rest)
        elif rest:
            parser.error(f"{command} doesn't know {' '.join(rest)}")
        elif command == "site":
            site(**options)
        elif command == "class":
            teach(**options)
        elif command == "hub":
            hub(**options)
        else:
            play(**options)
    except CommandError as error:
        sys.exit(f"{DISTRIBUTION}: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=DISTRIBUTION, description="Open the dice game Everest, or hand it out to a class."
    )
    parser.add_argument("--version", action="version", version=metadata.version(DISTRIBUTION))
    commands = parser.add_subparsers(dest="command", required=True)

    # FOLDER is not declared, since argparse would take the 9999 of `--port 9999` for it.
    commands.add_parser(
        "lab",
        help="open the example notebooks in JupyterLab",
        usage="%(prog)s [FOLDER] [JUPYTER OPTIONS]",
        description=f"Copy the example notebooks to FOLDER (default: {DEFAULT_FOLDER}), never "
        "overwriting one, and open the first in JupyterLab. Other options go on to Jupyter.",
        allow_abbrev=False,
    )

    about = "run a class from this computer: lessons, pupils and progress"
    option = commands.add_parser("class", help=about, description=about).add_argument
    option("file", type=Path, metavar="FILE", help="the class, such as 3B.sqlite; made if missing")
    option("--port", type=_number(int, 0, 65535), help="default: 8866, or the running lesson's")
    option("--no-browser", dest="browser", action="store_false", help="don't open a browser")
    option(
        "--ip",
        type=_not_blank,
        help="this computer's address on the classroom network (default: choose on the screen)",
    )

    about = "run a school's classes as a service of JupyterHub, which starts it"
    option = commands.add_parser("hub", help=about, description=about).add_argument
    option("folder", type=Path, metavar="FOLDER", help="for the classes' files; made if missing")
    option("--language", choices=LANGUAGES, default="en", help="of a new class's pupils")

    about = "serve the game and practice as plain pages, with no code in sight"
    option = commands.add_parser("play", help=about, description=about).add_argument
    option("--port", type=_number(int, 0, 65535), default=8866, help="default: %(default)s")
    option("--no-browser", dest="browser", action="store_false", help="don't open a browser")
    option(
        "--ip",
        type=_not_blank,
        default="127.0.0.1",
        help="the address to listen on (default: %(default)s, this computer only)",
    )
    option("--token", type=_not_blank, help="let in only visitors whose link has this word")
    option(
        "--idle-minutes",
        type=_number(float, 0.01, 10_000),
        default=30,
        metavar="MINUTES",
        help="end a table after this long without a tap (default: %(default)s)",
    )
    option(
        "--max-tables",
        type=_number(int, 1, 1000),
        default=40,
        metavar="COUNT",
        help="how many pages may be open at once (default: %(default)s)",
    )

    about = "build a static site, where Python runs in each pupil's browser"
    option = commands.add_parser("site", help=about, description=about).add_argument
    option("folder", type=Path, metavar="FOLDER", help="a new or empty folder, or an earlier site")
    option(
        "--pyodide",
        type=Path,
        metavar="PYODIDE_FOLDER",
        help="bundle this unpacked Pyodide, so that the site makes no outside request",
    )
    return parser


def _number(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}, not {text}")
        return kind(text)

    return number


def _not_blank(text: str) -> str:
    """An unset shell variable must not open the server to everyone."""
    if not text.strip():
        raise argparse.ArgumentTypeError("must not be empty")
    return text
