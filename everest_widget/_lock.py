"""The one lock that every change to a game or a table is made under."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# JupyterLab can deliver a click on another thread while a cell runs. Games and widgets call each
# other, so they share one lock: two could deadlock.
LOCK = threading.RLock()


def atomic(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def locked(*args: P.args, **kwargs: P.kwargs) -> T:
        with LOCK:
            return function(*args, **kwargs)

    return locked
