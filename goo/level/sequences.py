"""Field types made of several values in a row: points, rectangles, rows of tiles and lists of names."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from goo.errors import quote
from goo.geometry import Rectangle
from goo.level import limits
from goo.level.field_types import BlockList, FieldType, Name, Number, Plain, ReadContext, Schema
from goo.level.problems import FieldError
from goo.level.tree import Entries, Items, Node, Scalar, is_bare, keyword, unexpected

COORDINATE = Number(-limits.COORDINATE, limits.COORDINATE, "m")

_LONGEST_ROW = 200  # characters, of a few numbers


def _as_typed(parts: list[Scalar]) -> str:
    """The text that YAML cut up at its commas."""
    gaps = ("," if (left.line, left.end + 1) == (right.line, right.column) else ", " for left, right in pairwise(parts))
    return parts[0].text + "".join(gap + part.text for gap, part in zip(gaps, parts[1:], strict=True))


def rejoined(entries: list[tuple[Scalar, Node]], types: Mapping[str, FieldType]) -> Iterator[tuple[Scalar, Node]]:
    """Put back together what YAML makes of `{mass: 0,5}`, `{at: (1, 2)}` and `{text: Well, well}`."""
    index = 0
    while index < len(entries):
        key, value = entries[index]
        index += 1
        field_type = types.get(keyword(key.text))
        if field_type and field_type.spans_commas and isinstance(value, Scalar) and value.plain:
            parts = [value]
            while index < len(entries) and is_bare(*entries[index]) and keyword(entries[index][0].text) not in types:
                parts.append(entries[index][0])
                index += 1
            if len(parts) > 1:
                value = Scalar(value.line, value.column, _as_typed(parts))
        yield key, value


def typed_text(node: Node) -> str:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        parts = [item for item in node.items if isinstance(item, Scalar)]
        if parts and len(parts) == len(node.items):
            return _as_typed(parts)
    raise unexpected(node)


def cells_of(node: Node, names: tuple[str, ...]) -> list[Node]:
    """One node for each name, from `[1, 2]`, or from `(1, 2)`, `[1,5, 2,5]`, `1; 2` or `{x: 1, y: 2}`."""
    if isinstance(node, Items) and len(node.items) == len(names):
        first, last = node.items[0], node.items[-1]
        if not (isinstance(first, Scalar) and isinstance(last, Scalar) and (" " in first.text + last.text)):
            return node.items
    if isinstance(node, Entries):
        entries = [(keyword(key.text), cell) for key, cell in rejoined(node.entries, dict.fromkeys(names, COORDINATE))]
        if sorted(name for name, _ in entries) != sorted(names):
            raise unexpected(node)
        return [dict(entries)[name] for name in names]
    text = typed_text(node)[:_LONGEST_ROW].strip()
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1].strip()
    # The comma is a decimal one when something else parts the numbers.
    words = re.split(r"\s*;\s*" if ";" in text else r"\s*,\s+|\s+,?" if " " in text else ",", text)
    if len(words) == len(names):
        return [Scalar(node.line, node.column, word) for word in words]
    if len(words) > len(names) and " " not in text:
        mend = f"Write [{', '.join(names)}], with a point for decimals."
        raise FieldError(node, f"{quote(text)} has {len(words)} numbers, or decimal commas.", mend)
    raise unexpected(node)


class Numbers(FieldType):
    """A fixed count of numbers."""

    names: tuple[str, ...]
    each: Number
    spans_commas = True

    def read(self, node: Node, context: ReadContext) -> tuple[float, ...]:
        return tuple([self.each.read(cell, context) for cell in cells_of(node, self.names)])

    def write(self, value: tuple[float, ...]) -> Plain:
        return [float(number) for number in value]

    def show(self, value: tuple[float, ...]) -> str:
        return ", ".join(map(self.each.show, value))

    def describe(self) -> str:
        listed = f"[{', '.join(self.names)}]"
        return listed if self.each is COORDINATE else f"{listed}, each {self.each.span}"

    def schema(self) -> Schema:
        return {"type": "array", "items": self.each.schema(), "minItems": len(self.names), "maxItems": len(self.names)}


class Position(Numbers):
    """A place in the level."""


class Vector(Numbers):
    """It turns with the thing that has it, but does not move with it."""


POINT = Position(("x", "y"), COORDINATE)
VELOCITY = Vector(("x", "y"), Number(-10_000, 10_000, "m/s"))


class Size(Numbers):
    """A width and a height, or one number for both."""

    names: tuple[str, ...] = ("width", "height")
    each: Number = Number(0.001, 2 * limits.COORDINATE, "m")
    terse: bool = False  # written as one number where it can be

    def read(self, node: Node, context: ReadContext) -> tuple[float, ...]:
        if _is_one_number(node):
            return (self.each.read(node, context),) * 2
        return super().read(node, context)

    def write(self, value: tuple[float, ...]) -> Plain:
        return float(value[0]) if self.terse and value[0] == value[1] else super().write(value)

    def describe(self) -> str:
        return f"[width, height] or one number for both, {self.each.span}"

    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), self.each.schema()]}


class Area(Numbers):
    names: tuple[str, ...] = ("left", "bottom", "right", "top")
    each: Number = COORDINATE

    def read(self, node: Node, context: ReadContext) -> Rectangle:
        left, bottom, right, top = super().read(node, context)
        if left >= right or bottom >= top:
            sides = "left is not less than its right" if left >= right else "bottom is not less than its top"
            raise FieldError(node, f"This rectangle's {sides}.")
        return left, bottom, right, top


class Swing(Numbers):
    """Angles to either side of where a thing starts."""

    names: tuple[str, ...] = ("least", "most")
    each: Number = Number(-3600, 3600, "degrees")

    def read(self, node: Node, context: ReadContext) -> tuple[float, ...]:
        least, most = super().read(node, context)
        if not least <= 0 <= most:
            raise FieldError(node, "These angles leave out 0, where it starts.", "Write them as in [-30, 45].")
        return least, most


class TileRows(FieldType):
    """A map of tiles: a list of texts, or one text of several lines."""

    def read(self, node: Node, context: ReadContext) -> tuple[str, ...]:
        if isinstance(node, Scalar):
            rows = [(node, row) for row in (node.text.split() if node.plain else node.text.rstrip().split("\n"))]
        elif isinstance(node, Items) and all(isinstance(item, Scalar) for item in node.items):
            rows = [(item, item.text or item.comment) for item in node.items if isinstance(item, Scalar)]
        else:
            raise unexpected(node)
        for place, row in rows:
            if stray := re.search(r"[^#. ]", row):
                raise FieldError(place, f"{quote(stray.group())} is not a tile.", "Write # for solid and . for empty.")
        width = max((len(row) for _, row in rows), default=0)
        if max(width, len(rows)) > limits.TILES_ACROSS or width * len(rows) > limits.TILES:
            mend = f"A map has at most {limits.TILES:,} tiles, and {limits.TILES_ACROSS:,} on a side."
            raise FieldError(node, f"This map is {width:,} by {len(rows):,} tiles.", mend)
        if not any("#" in row for _, row in rows):
            raise FieldError(node, "No tile is solid.", 'Write # for a solid tile, in quotes: "##..##".')
        return tuple(row.replace(" ", ".") for _, row in rows)

    def write(self, value: tuple[str, ...]) -> Plain:
        return BlockList(value)

    def describe(self) -> str:
        return "rows of # and ., top row first"

    def schema(self) -> Schema:
        row = {"type": "string", "pattern": r"^[#.\s]*$"}
        return {"anyOf": [{"type": "array", "items": row, "minItems": 1}, row]}


class Names(FieldType):
    each: Name
    least: int
    most: int

    def read(self, node: Node, context: ReadContext) -> tuple[str, ...]:
        items = node.items if isinstance(node, Items) else None
        if isinstance(node, Scalar):
            items = [Scalar(node.line, node.column, word) for word in node.text.strip("()").split(",", self.most)]
        if items is None or not self.least <= len(items) <= self.most:
            raise unexpected(node)
        return tuple([self.each.read(item, context) for item in items])

    def write(self, value: tuple[str, ...]) -> Plain:
        return list(value)

    def show(self, value: tuple[str, ...]) -> str:
        return ", ".join(value)

    def describe(self) -> str:
        return f"[a, b], the ids of two {self.each.of}s" if self.least == 2 else f"a list of {self.each.of}s"

    def schema(self) -> Schema:
        listed = {"type": "array", "items": self.each.schema(), "minItems": self.least, "maxItems": self.most}
        return listed if self.least > 1 else {"anyOf": [listed, self.each.schema()]}


class Width(Size):
    """A size whose height may be left to the proportions of a picture. It is 0 then."""

    def read(self, node: Node, context: ReadContext) -> tuple[float, ...]:
        width, height = super().read(node, context)
        return width, 0.0 if _is_one_number(node) else height

    def write(self, value: tuple[float, ...]) -> Plain:
        return super().write(value) if value[1] else float(value[0])

    def show(self, value: tuple[float, ...]) -> str:
        return super().show(value if value[1] else value[:1])

    def describe(self) -> str:
        return f"[width, height], or the width alone to keep its proportions, {self.each.span}"


def _is_one_number(node: Node) -> bool:
    return isinstance(node, Scalar) and not re.search(r"[ ;(]", node.text.strip())


class Several(FieldType):
    """A short list. One item may stand alone, and `none` is no items."""

    each: FieldType
    most: int

    def read(self, node: Node, context: ReadContext) -> tuple[Any, ...]:
        items: list[Node] = [*node.items] if isinstance(node, Items) else [node]
        if isinstance(node, Scalar):
            words = [] if keyword(node.text) == "none" else node.text.split(",", self.most)
            items = [Scalar(node.line, node.column, word.strip()) for word in words]
        if len(items) > self.most:
            raise FieldError(node, f"This list has more than {self.most} items.", "Shorten it.")
        return tuple([self.each.read(item, context) for item in items])

    def write(self, value: tuple[Any, ...]) -> Plain:
        return [self.each.write(item) for item in value] or "none"

    def describe(self) -> str:
        return f"none, or a list of up to {self.most}, each {self.each.describe()}"

    def schema(self) -> Schema:
        listed = {"type": "array", "items": self.each.schema(), "maxItems": self.most}
        return {"anyOf": [listed, self.each.schema(), {"const": "none"}]}
