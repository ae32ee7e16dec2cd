"""XML as mods really have it: any letter case, and numbers such as `3185.`, `001` or none at all."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException, ElementTree

from goo.characters import is_text
from goo.errors import GooError
from goo.files import failing_as
from goo.importing.notes import Notes
from goo.level.decoding import decode
from goo.level.problems import LevelError, Report
from goo.numerals import parse_number

LARGEST_FILE = 4 * 2**20
PIXELS = 100  # to the metre
FARTHEST = 200_000  # pixels
ENCRYPTED = "is one of the retail game's encrypted files. Only plain XML, as fan levels have it, can be imported"

# CDATA, which stays; a comment or a declaration, which goes; an ampersand, with the name that may follow it.
_UNTIDY = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|(<!--.*?(?:-->|\Z)|<\?.*?(?:\?>|\Z))|&(?:#?\w{1,32};)?", re.DOTALL)


class Tag:
    """An element, with its own and its attributes' names in lower case. No value that it gives is out of range."""

    def __init__(self, element: Element, notes: Notes) -> None:
        self._element, self._notes = element, notes
        self.name = _plain_name(element.tag)
        self._attributes = {_plain_name(name): value.strip() for name, value in element.attrib.items()}

    def __contains__(self, attribute: str) -> bool:
        return bool(self.text(attribute))

    def children(self, *names: str) -> list["Tag"]:
        tags = (Tag(child, self._notes) for child in self._element)
        return [tag for tag in tags if not names or tag.name in names]

    def all(self, *names: str) -> Iterator["Tag"]:
        """At any depth, itself included."""
        return (Tag(each, self._notes) for each in self._element.iter() if _plain_name(each.tag) in names)

    def first(self, name: str) -> "Tag":
        """An empty one if there is none."""
        return next(iter(self.children(name)), None) or blank(self._notes)

    @property
    def content(self) -> str:
        return "".join(self._element.itertext()).strip()

    def text(self, attribute: str) -> str:
        return self._attributes.get(attribute, "")

    def word(self, attribute: str) -> str:
        return self.text(attribute).lower()

    def words(self, attribute: str) -> list[str]:
        return [word.strip() for word in self.word(attribute).split(",") if word.strip()]

    def flag(self, attribute: str, default: bool = False) -> bool:
        word = self.word(attribute)
        return word in ("true", "1", "yes") or (default and word not in ("false", "0", "no"))

    def number(self, attribute: str, default: float = 0.0, low: float = -FARTHEST, high: float = FARTHEST) -> float:
        return self._within(attribute, self.text(attribute), default, low, high)

    def numbers(self, attribute: str, default: float = 0.0) -> list[float]:
        texts = re.split(r"\s*[,;]\s*|\s+", self.text(attribute))[:8] if attribute in self else []
        return [self._within(attribute, text, default, -FARTHEST, FARTHEST) for text in texts]

    def vector(self, attribute: str) -> complex:
        x, y, *_ = *self.numbers(attribute), 0.0, 0.0
        return complex(x, y)

    def metres(self, attribute: str, default: float = 0.0) -> float:
        """Of a size. `default` is in pixels."""
        return abs(self.number(attribute, default)) / PIXELS

    def place(self, attribute: str = "") -> complex:
        """In metres: that of an attribute such as `pos`, or else of `x` and `y`."""
        return (self.vector(attribute) if attribute in self else complex(self.number("x"), self.number("y"))) / PIXELS

    def _within(self, attribute: str, text: str, default: float, low: float, high: float) -> float:
        if (number := number_in(text)) is None:
            if text:
                self._notes.add("What is not a number has its usual value", f"{self.name} {attribute}")
            return default
        if not low <= number <= high:
            self._notes.add("Numbers out of range are brought within it", f"{self.name} {attribute}")
        return min(max(number, low), high)


def number_in(text: str) -> float | None:
    with suppress(GooError):
        return parse_number(text.replace(",", "."))
    return None


def blank(notes: Notes) -> Tag:
    return Tag(Element(""), notes)


def read_xml(file: Path, notes: Notes) -> Tag:
    """Entities are off: a file that declares any is refused."""
    with failing_as(f"Cannot read {file.name}"), file.open("rb") as stream:
        data = stream.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise GooError(f"{file.name} is larger than {LARGEST_FILE >> 20} MB.")
    try:
        text = "\n".join(decode(data, Report(file.name)))
    except LevelError:
        is_cipher = len(data) % 16 == 0 and b"<" not in data[:8]  # AES writes whole blocks
        raise GooError(
            f"{file.name} {ENCRYPTED if is_cipher else 'is not text in UTF-8, UTF-16 or Windows-1252'}."
        ) from None
    try:
        return Tag(ElementTree.fromstring(_UNTIDY.sub(_tidied, text)), notes)
    except DefusedXmlException:
        raise GooError(f"{file.name} declares XML entities, which are never read.") from None
    except ParseError as error:
        raise GooError(f"{file.name}:{error.position[0]}: This is not XML: {ErrorString(error.code)}.") from None


def prose(text: str, longest: int) -> str:
    """A stranger's words as one line that a level can hold.

    >>> prose(" Up,\\n  up and\\x07 away ", 12)
    'Up, up and…'
    """
    line = "".join(filter(is_text, " ".join(text.split()))).strip()
    return line if len(line) <= longest else line[: longest - 1].rstrip() + "…"


def _tidied(found: re.Match[str]) -> str:
    if found[2]:
        return "\n" * found[2].count("\n")  # so that a later error has the right line
    return found[1] or html.escape(html.unescape(found[0]))


def _plain_name(name: str) -> str:
    return name.rpartition("}")[2].lower()
