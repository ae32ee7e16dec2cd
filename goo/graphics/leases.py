"""OpenGL objects that are costly to make, and are kept for a while after their last user has gone."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from goo.graphics import gl

T = TypeVar("T")


@dataclass
class Lease(Generic[T]):
    value: T
    release: Callable[[], None]


class _Pool:
    """Reference counts, and a least-recently-used cache of what nobody holds."""

    def __init__(self) -> None:
        self.made: dict[Hashable, Any] = {}
        self.users: Counter[Hashable] = Counter()

    def give_back(self, key: Hashable, spare: int) -> None:
        self.users[key] -= 1
        self.made[key] = self.made.pop(key)
        for idle in [each for each in self.made if not self.users[each]][:-spare]:
            self.made.pop(idle).release()
            del self.users[idle]


def lease(sort: str, key: Hashable, make: Callable[[], T], spare: int) -> Lease[T]:
    """What `make` gives must have `release`. Of each sort, so many `spare` ones are kept that nobody holds."""
    pool = gl.shared(("pool", sort), _Pool)
    if key not in pool.made:
        pool.made[key] = make()
    pool.users[key] += 1
    return Lease(pool.made[key], lambda: pool.give_back(key, spare))
