"""The kinds of practice."""

from typing import Literal, get_args

Kind = Literal["sums", "make", "ways", "best"]
KINDS: tuple[Kind, ...] = get_args(Kind)
