"""A level as short, tidy YAML that reads back as the same level, and means the same to any YAML parser."""

import json
import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from goo.level.document import LEVEL
from goo.level.field_types import BlockList, BlockMap, Plain
from goo.level.model import Level

_WIDTH = 120
_SAFE_TEXT = re.compile(r"[^\W\d_][\w .'!/()-]*(?<! )")
_SAFE_ALONE = re.compile(r"[^\W\d_][\w .,;'!?/()-]*(?<! )")  # outside brackets, commas do no harm
_GUESSED = {"true", "false", "yes", "no", "y", "n", "on", "off", "null"}  # YAML 1.1 would not keep these as text
_HEADING = ("format", "name", "author", "idea", "teaser", "theme", "music", "ambience", "bounds")


def level_text(level: Level, inherited: Mapping[str, Any] | None = None) -> str:
    """`inherited` is what its pack gives it, which it need not state."""
    return yaml_text(LEVEL.write(level, inherited), _HEADING)


def yaml_text(entries: dict[str, Any], heading: Collection[str]) -> str:
    """A blank line stands before each key that is not of the heading."""
    lines: list[str] = []
    for key, value in entries.items():
        lines += ([] if key in heading else [""]) + _entry(key, value, 0)
    return "\n".join(lines) + "\n"


def _entry(key: str, value: Plain, indent: int) -> list[str]:
    head = f"{' ' * indent}{_scalar(key)}:"
    if not isinstance(value, list | dict):
        return [f"{head} {_scalar(value, _SAFE_ALONE)}"]
    if (flow := flow_text(value)) and len(head) + 1 + len(flow) <= _WIDTH:
        return [f"{head} {flow}"]
    return [head, *_block(value, indent + 2)]


def _block(value: list[Any] | dict[str, Any], indent: int) -> list[str]:
    margin = " " * indent
    if isinstance(value, dict):
        return [line for key, inner in value.items() for line in _entry(key, inner, indent)]
    if not isinstance(value, BlockList):
        return _wrapped([flow_text(item) or "" for item in value], margin)
    lines = []
    for item in value:
        flow = flow_text(item)
        if flow and (not isinstance(item, dict) or (_is_flat(item) and indent + 2 + len(flow) <= _WIDTH)):
            lines.append(f"{margin}- {flow}")
        else:
            first, *rest = _block(item, indent + 2)
            lines += [f"{margin}- {first.lstrip()}", *rest]
    return lines


def _is_flat(item: dict[str, Any]) -> bool:
    """An item with a shape reads better a key to a line."""
    return item.keys().isdisjoint(("polygon", "box", "circle"))


def _wrapped(items: list[str], margin: str) -> list[str]:
    """A long list in brackets, filling its lines."""
    lines = [f"{margin}[{items[0]}"]
    for item in items[1:]:
        if len(lines[-1]) + len(item) + 3 > _WIDTH:
            lines[-1] += ","
            lines.append(f"{margin} {item}")
        else:
            lines[-1] += f", {item}"
    lines[-1] += "]"
    return lines


def flow_text(value: Plain) -> str | None:
    """A value on one line; None for one that should have several."""
    if not isinstance(value, list | dict):
        return _scalar(value)
    if isinstance(value, BlockMap | BlockList):
        return None
    parts = [flow_text(inner) for inner in (value.values() if isinstance(value, dict) else value)]
    if None in parts:
        return None
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {part}" for key, part in zip(value, parts, strict=True)) + "}"
    return "[" + ", ".join(map(str, parts)) + "]"


def _scalar(value: float | bool | str, safe: re.Pattern[str] = _SAFE_TEXT) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str):
        composed = unicodedata.is_normalized("NFC", value)  # our reader composes accents, unless they are escaped
        if composed and safe.fullmatch(value) and value.lower() not in _GUESSED:
            return value
        return "".join(
            letter if letter.isprintable() and (composed or letter.isascii()) else f"\\U{ord(letter):08x}"
            for letter in json.dumps(value, ensure_ascii=False)
        )
    if value == int(value):
        return str(int(value))
    # YAML 1.1 takes 1e-05 for text, but not 1.0e-05.
    return re.sub(r"^(-?\d)e", r"\1.0e", repr(value))
