"""A cache for what is worked out from a level. Levels are immutable, and too slow to hash or compare every frame."""

import operator
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


def cache_last(function: Callable[..., T]) -> Callable[..., T]:
    """The function is called again only when one of its arguments is another object than last time."""
    last: tuple[tuple[Any, ...], T] | None = None

    def cached(*arguments: Any) -> T:
        nonlocal last
        if last is None or any(map(operator.is_not, arguments, last[0])):
            last = arguments, function(*arguments)
        return last[1]

    return cached
