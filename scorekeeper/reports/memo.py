"""Answers that took a replay or a search, kept in the cache folder."""

import json
from typing import Generic, TypeVar

from scorekeeper.store.cache import Cache

T = TypeVar("T")


class Memo(Generic[T]):
    """Values that JSON can hold. Each key names the version of what its value was worked out from."""

    def __init__(self, cache: Cache, name: str) -> None:
        self._cache, self._name = cache, name
        self._known: dict[str, T] = json.loads(bytes(cache.load(name) or b"{}"))
        self._used: dict[str, T] = {}
        self._changed = False

    def __contains__(self, key: str) -> bool:
        return key in self._known

    def __getitem__(self, key: str) -> T:
        self._used[key] = self._known[key]
        return self._known[key]

    def __setitem__(self, key: str, value: T) -> None:
        self._known[key] = self._used[key] = value
        self._changed = True

    def save(self, unused_too: bool = False) -> None:
        if self._changed:
            self._cache.store(self._name, json.dumps(self._known if unused_too else self._used).encode())
