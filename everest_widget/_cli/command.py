"""The command line's options."""

import argparse
import sys
from collections.abc import Sequence
from importlib import metadata

from .errors import CommandError
from .installed import DISTRIBUTION
from .lab import DEFAULT_FOLDER, lab


def main(arguments: Sequence[str] | None = None) -> None:
    _, rest = _parser().parse_known_args(arguments)
    try:
        lab(rest)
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
    return parser
