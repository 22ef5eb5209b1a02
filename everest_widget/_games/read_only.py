"""The mappings that games give out."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class ReadOnly(Mapping[K, V]):
    """Like `MappingProxyType`, but it prints as a plain dict and can be copied."""

    def __init__(self, pairs: Iterable[tuple[K, V]] = ()) -> None:
        self._items = dict(pairs)

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return repr(self._items)
