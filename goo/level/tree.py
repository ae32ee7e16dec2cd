"""YAML as a tree of raw text with positions. Nothing here guesses a type: the field types decide what a scalar is.

The tree is built from the parser's events, so no file can make it recurse or construct a Python object.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import yaml

from goo.errors import did_you_mean, quote
from goo.level import limits
from goo.level.problems import FieldError, Place, Report

TOO_DEEP = f"Lists and mappings are nested more than {limits.DEPTH} deep."

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CORE_TAGS = {"!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map"))}
_UNSPACED_ENTRY = re.compile(r"([A-Za-z]+)[:=] ?(.+)")
_CURLY_QUOTES = "“”‘’„«»"
_LONG_SECTIONS = {"balls": limits.BALLS, "strands": limits.STRANDS, "terrain": limits.PIECES}
_LETTERS_A_VALUE = 16  # long text counts as several values, or aliases of it would cost time without limit


@dataclass(slots=True, eq=False)
class Scalar(Place):
    text: str
    plain: bool = True  # not quoted
    comment: str = ""  # for an empty value, what stands there and YAML took for a comment: `color: #ff0000`

    @property
    def end(self) -> int:
        return self.column + len(self.text)


@dataclass(slots=True, eq=False)
class Items(Place):
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Entries(Place):
    entries: list[tuple[Scalar, "Node"]] = field(default_factory=list)

    def find(self, name: str) -> "Node | None":
        return next((value for key, value in self.entries if keyword(key.text) == name), None)


Node = Scalar | Items | Entries


def keyword(text: str) -> str:
    """Keys and keywords ignore case, and the width of letters."""
    return (text if text.isascii() else unicodedata.normalize("NFKC", text)).strip().lower()


def is_bare(key: Scalar, value: Node) -> bool:
    """Whether an entry has not even a colon, like the 5 in `{mass: 0,5}`."""
    return isinstance(value, Scalar) and not value.text and (value.line, value.column) == (key.line, key.end)


def summary(node: Node) -> str:
    """A few words for a node, never its whole value."""
    if isinstance(node, Scalar):
        return quote(node.text) if node.text else "nothing"
    return f"a list of {len(node.items)}" if isinstance(node, Items) else "a mapping"


def unexpected(node: Node) -> FieldError:
    return FieldError(node, f"Found {summary(node)} here.")


def text_of(node: Node) -> str:
    if not isinstance(node, Scalar):
        raise unexpected(node)
    return node.text.strip()


def word_of(node: Node) -> str:
    """A short value, without the curly quotes that a word processor makes of straight ones."""
    return text_of(node).strip(_CURLY_QUOTES)


def entries_of(node: Node) -> list[tuple[Scalar, Node]]:
    if isinstance(node, Entries):
        return node.entries
    if isinstance(node, Scalar) and re.match(r"[A-Za-z]+(:\S| *=)", node.text):
        raise FieldError(
            node, f"{quote(node.text)} reads as plain text.", "Write `key: value`, with a space after the colon."
        )
    raise unexpected(node)


def build_tree(lines: list[str], report: Report) -> Node | None:
    """The one document in some lines, or None if they hold nothing. Raises `yaml.MarkedYAMLError` for bad syntax."""
    return _Builder(lines, report).build(yaml.parse("\n".join(lines), _LOADER))


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not come yet."""

    start: Any
    values_before: int
    most_children: int = limits.VALUES
    children: list[Node] = field(default_factory=list)


def _most_items(level: _Open) -> int:
    """For the section that starts here. The longest lists are refused as they pass their limit, not after reading."""
    key = level.children[-1] if len(level.children) % 2 else None
    return _LONG_SECTIONS.get(keyword(key.text), limits.VALUES) if isinstance(key, Scalar) else limits.VALUES


class _Builder:
    def __init__(self, lines: list[str], report: Report) -> None:
        self._lines = lines
        self._report = report
        self._anchors: dict[str, tuple[Node, int]] = {}  # with the number of values in each

    def build(self, events: Iterable[Any]) -> Node | None:
        stack = [_Open(None, 0)]
        values = 0
        for event in events:
            sort = type(event)
            before = values
            node: Node
            if sort is yaml.ScalarEvent:
                node = self._scalar(event)
                values += 1 + len(event.value) // _LETTERS_A_VALUE
            elif sort is yaml.SequenceStartEvent or sort is yaml.MappingStartEvent:
                if len(stack) > limits.DEPTH:
                    raise self._report.fatal(event.start_mark, TOO_DEEP, "Check the brackets and the indentation.")
                stack.append(_Open(event, values, _most_items(stack[1]) if len(stack) == 2 else limits.VALUES))
                values += 1
                continue
            elif sort is yaml.SequenceEndEvent or sort is yaml.MappingEndEvent:
                closed = stack.pop()
                event, before = closed.start, closed.values_before
                mark = event.start_mark
                is_list = sort is yaml.SequenceEndEvent
                node = Items(mark.line, mark.column, closed.children) if is_list else self._entries(mark, closed)
            elif sort is yaml.AliasEvent:
                node, size = self._follow(event, stack)
                values += size
            else:
                continue
            if values > limits.VALUES:
                cause = f"The file holds more than {limits.VALUES:,} values, counting all that its aliases stand for."
                raise self._report.fatal(event.start_mark, cause, "Make the level smaller.")
            if sort is not yaml.AliasEvent:
                if event.tag is not None and event.tag not in _CORE_TAGS:
                    self._refuse_tag(event)
                if event.anchor is not None:
                    self._anchors[event.anchor] = (node, values - before)
            parent = stack[-1]
            parent.children.append(node)
            if len(parent.children) > parent.most_children:
                cause = f"This list has too many items. The limit is {parent.most_children:,}."
                raise self._report.fatal(parent.start.start_mark, cause, "Make the level smaller.")
        return self._only_document(stack[0].children)

    def _scalar(self, event: Any) -> Scalar:
        mark = event.start_mark
        node = Scalar(mark.line, mark.column, event.value, not event.style)
        if not node.text and node.plain and mark.line < len(self._lines):
            rest = self._lines[mark.line][mark.column : mark.column + limits.TILES_ACROSS].split(maxsplit=1)
            node.comment = rest[0] if rest and rest[0].startswith("#") else ""
        return node

    def _entries(self, mark: Place, closed: _Open) -> Entries:
        own: list[tuple[Scalar, Node]] = []
        merged: list[tuple[Scalar, Node]] = []
        for key, value in zip(closed.children[::2], closed.children[1::2], strict=True):
            if not isinstance(key, Scalar):
                self._report.add(key, "A list or mapping stands where a key should.", "Put `key:` before it.")
            elif key.text == "<<" and key.plain:
                merged += self._merged(value)
            elif not key.plain and isinstance(value, Scalar) and value.plain and value.text == "null":
                own.append((key, Scalar(value.line, value.column, "~")))  # JSON's null, which is never a name
            elif is_bare(key, value) and (found := _UNSPACED_ENTRY.fullmatch(key.text)):
                value = Scalar(key.line, key.column + found.start(2), found[2])
                own.append((Scalar(key.line, key.column, found[1]), value))
            else:
                own.append((key, value))
        if merged:
            taken = {keyword(key.text) for key, _ in own}
            for key, value in merged:
                if keyword(key.text) not in taken:
                    taken.add(keyword(key.text))
                    own.append((key, value))
        return Entries(mark.line, mark.column, own)

    def _merged(self, value: Node) -> list[tuple[Scalar, Node]]:
        entries = []
        for source in value.items if isinstance(value, Items) else [value]:
            if isinstance(source, Entries):
                entries += source.entries
            else:
                self._report.add(source, "`<<` merges mappings only.", "Give it an alias of one, such as `<<: *heavy`.")
        return entries

    def _follow(self, alias: Any, stack: list[_Open]) -> tuple[Node, int]:
        name = alias.anchor
        if any(around.start.anchor == name for around in stack[1:]):
            cause = f"The alias {quote('*' + name)} is inside its own anchor, so it would never end."
            raise self._report.fatal(alias.start_mark, cause, "Move it out.")
        if name not in self._anchors:
            mend = did_you_mean(name, list(self._anchors)[-1000:]) or "An anchor comes before its aliases."
            raise self._report.fatal(alias.start_mark, f"There is no anchor {quote('&' + name)} above.", mend)
        return self._anchors[name]

    def _refuse_tag(self, event: Any) -> None:
        tag = event.tag.replace("tag:yaml.org,2002:", "!!")
        mend = "Remove it: a level is plain data. Text that starts with ! needs quotes."
        self._report.add(event.start_mark, f"The tag {quote(tag)} is not allowed.", mend)

    def _only_document(self, documents: list[Node]) -> Node | None:
        filled = [node for node in documents if not isinstance(node, Scalar) or node.text]
        if len(filled) > 1:
            self._report.add(filled[1], "A second document starts here.", "A file holds one level: remove the `---`.")
        return filled[0] if filled else None
