"""Plain data from a file that cannot be trusted: bounded decompression, and JSON values of the expected types."""

import json
import math
import zlib
from collections.abc import Mapping
from typing import Any, TypeVar

from goo.errors import GooError

T = TypeVar("T")

LARGEST_WHOLE = 2**53
_NOUNS = {int: "a whole number", float: "a finite number", str: "text", bool: "true or false", list: "a list"}


class Damaged(GooError):
    """Stored data is not what it should be. The message is a clause, for whoever knows the file to complete."""


class TooNew(GooError):
    """A later release wrote this."""


def expect(kind: type[T], value: Any, what: str) -> T:
    """The value, if it is of that type. A whole number serves as a float, and a bool is no number."""
    if type(value) is int and abs(value) <= LARGEST_WHOLE and kind in (int, float):
        return float(value) if kind is float else value  # type: ignore[return-value]
    if type(value) is kind and kind is not int and (not isinstance(value, float) or math.isfinite(value)):
        return value
    raise Damaged(f"{what} is not {_NOUNS.get(kind, 'a mapping')}")


def expect_list(kind: type[T], value: Any, what: str, length: int | None = None) -> list[T]:
    items = expect(list, value, what)
    if length is not None and len(items) != length:
        raise Damaged(f"{what} does not have {length} parts")
    return [expect(kind, item, f"a part of {what}") for item in items]


def to_json(value: object) -> bytes:
    def plain(other: Any) -> Any:
        return dict(other) if isinstance(other, Mapping) else other.item()  # a numpy scalar

    return json.dumps(value, separators=(",", ":"), default=plain).encode()


def from_json(text: bytes, what: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Damaged(f"{what} cannot be read") from None


def inflate(packed: bytes, limit: int, what: str) -> bytes:
    """Undo zlib, without ever making more than `limit` bytes."""
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(packed, limit)
    except zlib.error:
        raise Damaged(f"{what} cannot be unpacked") from None
    if not inflater.eof:
        raise Damaged(f"{what} is too large" if len(content) == limit else f"{what} is incomplete")
    return content
