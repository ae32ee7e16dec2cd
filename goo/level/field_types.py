"""The types of single values. Each can read, write and describe itself, and give its JSON Schema."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, dataclass_transform

from goo.errors import GooError, did_you_mean, quote
from goo.level.problems import FieldError, Report, Unread
from goo.level.tree import Node, Scalar, keyword, summary, text_of, unexpected, word_of
from goo.numerals import format_number, parse_number

Plain = float | int | bool | str | list[Any] | dict[str, Any]
Schema = dict[str, Any]


class BlockList(list[Any]):
    """A list that is written an item to a line, however short."""


class BlockMap(dict[str, Any]):
    """A mapping that is written a key to a line, however short."""


class ReadContext:
    """What is gathered while one file is read."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.nodes: dict[int, Node] = {}  # by the id() of each record, where it was written
        self.unread = Unread()

    def attempt(self, field_type: "FieldType", node: Node, name: str) -> Any:
        """The value of the key `name`, or None once its problem is reported."""
        try:
            return field_type.read(node, self)
        except FieldError as error:
            if error.cause:
                self.report.add(error.place, error.cause, error.mend or f"`{name}` takes {field_type.describe()}.")
            return None


@dataclass_transform(frozen_default=True)
class FieldType(ABC):
    """Every subclass is a frozen dataclass."""

    blanks: ClassVar[tuple[str, ...]] = ("", "~", "null", "Null", "NULL")
    spans_commas: ClassVar[bool] = False  # inside braces, YAML cuts such a value short at a comma

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    @abstractmethod
    def read(self, node: Node, context: ReadContext) -> Any:
        """The value that a node stands for. Raises `FieldError`."""

    @abstractmethod
    def describe(self) -> str:
        """What it takes, in words that can follow "takes"."""

    @abstractmethod
    def schema(self) -> Schema: ...

    def write(self, value: Any) -> Plain:
        return value

    def is_nothing(self, node: Node) -> bool:
        """A key with nothing after it is as good as left out."""
        return isinstance(node, Scalar) and node.plain and node.text in self.blanks

    def is_file(self, value: object) -> bool:
        """Whether a value is the name of a file."""
        return False

    def show(self, value: Any) -> str:
        """A value as it is typed into a field."""
        return str(value)

    def parse(self, text: str) -> Any:
        """The value typed into a field, read as it would be in a file."""
        try:
            return self.read(Scalar(0, 0, text.strip()), ReadContext(Report("")))
        except FieldError as error:
            raise GooError(f"{error.cause} {error.mend.strip() or f'It takes {self.describe()}.'}") from None


def in_words(options: tuple[str, ...] | list[str], last: str = "or") -> str:
    return f"{', '.join(options[:-1])} {last} {options[-1]}" if len(options) > 1 else options[0]


class Number(FieldType):
    low: float
    high: float
    unit: str = ""
    whole: bool = False
    spans_commas = True

    def read(self, node: Node, context: ReadContext) -> float:
        try:
            number = parse_number(word_of(node))
        except GooError as error:
            raise FieldError(node, f"{error}.") from None
        if not self.low <= number <= self.high:
            raise FieldError(node, f"{format_number(number)} is too {'low' if number < self.low else 'high'}.")
        if self.whole and not number.is_integer():
            raise FieldError(node, f"{format_number(number)} is not a whole number.")
        return int(number) if self.whole else number

    def write(self, value: float) -> Plain:
        return int(value) if self.whole else float(value)

    def show(self, value: float) -> str:
        return f"{value + 0:.10g}"

    @property
    def span(self) -> str:
        return f"from {format_number(self.low)} to {format_number(self.high)} {self.unit}".rstrip()

    def describe(self) -> str:
        return self.show(self.low) if self.low == self.high else f"a {'whole ' if self.whole else ''}number {self.span}"

    def schema(self) -> Schema:
        return {"type": "integer" if self.whole else "number", "minimum": self.low, "maximum": self.high}


class Angle(Number):
    """A direction in degrees, which turns with the thing that has it."""


class Heading(Angle):
    """An angle from the right at which a thing points, so that a mirror swaps 0 and 180."""


class Handed(Number):
    """A sense of turning, whose sign a mirror flips."""


class Radius(Number):
    """A distance from the thing's first position."""


ANGLE = Angle(-3600, 3600, "degrees")
HEADING = Heading(-3600, 3600, "degrees")
TURNING = Handed(-36_000, 36_000, "degrees a second")
RADIUS = Radius(0.05, 1000, "m")


class Flag(FieldType):
    _WORDS: ClassVar = {
        **dict.fromkeys(("true", "yes", "on", "y", "1"), True),
        **dict.fromkeys(("false", "no", "off", "n", "0"), False),
    }

    def read(self, node: Node, context: ReadContext) -> bool:
        if (flag := self._WORDS.get(keyword(word_of(node)))) is None:
            raise unexpected(node)
        return flag

    def write(self, value: bool) -> Plain:
        return bool(value)

    def show(self, value: bool) -> str:
        return "true" if value else "false"

    def describe(self) -> str:
        return "true or false"

    def schema(self) -> Schema:
        return {"type": "boolean"}


class Choice(FieldType):
    options: tuple[str, ...]

    def read(self, node: Node, context: ReadContext) -> str:
        word = word_of(node)
        if keyword(word) not in self.options:
            raise FieldError(node, f"{quote(word)} is not one of the choices.{did_you_mean(word, self.options)}")
        return keyword(word)

    def describe(self) -> str:
        return in_words(self.options)

    def schema(self) -> Schema:
        return {"enum": list(self.options)}


class Direction(Choice):
    """One of the four ways along the axes, from the thing's first position."""

    options: tuple[str, ...] = ("up", "down", "left", "right")
    DEGREES: ClassVar = {"up": 90, "left": 180, "down": -90, "right": 0}


class FlagOr(Choice):
    """True, false, or a word for something between. Its values are all words."""

    def read(self, node: Node, context: ReadContext) -> str:
        try:
            return Flag().show(Flag().read(node, context))
        except FieldError:
            return super().read(node, context)

    def write(self, value: str) -> Plain:
        return {"true": True, "false": False}.get(value, value)

    def schema(self) -> Schema:
        return {"enum": [self.write(option) for option in self.options]}


class Text(FieldType):
    longest: int
    lines: bool = False  # whether it keeps its line breaks
    blanks = "", "~"
    spans_commas = True

    def read(self, node: Node, context: ReadContext) -> str:
        text = text_of(node).replace("\t", " ")
        if len(text) > self.longest:
            raise FieldError(node, f"This text has {len(text):,} characters.")
        if found := re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", text):
            raise FieldError(node, f"The character U+{ord(found.group()):04X} is not text.", "Delete it.")
        return text if self.lines else text.replace("\n", " ")

    def describe(self) -> str:
        return f"text of up to {self.longest:,} characters"

    def schema(self) -> Schema:
        return {"type": ["string", "number"], "maxLength": self.longest}


class Name(FieldType):
    """An id, or with `of` the id of a ball or body elsewhere in the level."""

    of: str = ""
    vital: bool = False  # though the key is optional, a record that states it is deleted with what it names
    LONGEST: ClassVar = 64

    def read(self, node: Node, context: ReadContext) -> str:
        name = word_of(node)
        if not name or len(name) > self.LONGEST or not name.isprintable():
            mend = f"A name has 1 to {self.LONGEST} printable characters."
            raise FieldError(node, f"{summary(node).capitalize() if not name else quote(name)} cannot be a name.", mend)
        return name

    def is_nothing(self, node: Node) -> bool:
        return isinstance(node, Scalar) and (not node.text or (node.plain and node.text == "~"))

    def describe(self) -> str:
        return f"the id of a {self.of}" if self.of else "a name"

    def schema(self) -> Schema:
        return {"type": ["string", "number"], "minLength": 1, "maxLength": self.LONGEST}


class KindName(Name):
    of: str = "kind"

    def read(self, node: Node, context: ReadContext) -> str:
        return keyword(super().read(node, context))

    def is_nothing(self, node: Node) -> bool:
        return FieldType.is_nothing(self, node)

    def describe(self) -> str:
        return "a kind of goo"

    def schema(self) -> Schema:
        return {"$ref": "#/definitions/kind-name"}


class Color(FieldType):
    _HEX = re.compile(r"#?((?:[0-9a-f]{3}){1,2})", re.IGNORECASE)

    def read(self, node: Node, context: ReadContext) -> str:
        if not isinstance(node, Scalar) or not (found := self._HEX.fullmatch(word_of(node) or node.comment)):
            raise unexpected(node)
        digits = found[1].lower()
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))

    def is_nothing(self, node: Node) -> bool:
        return super().is_nothing(node) and not (isinstance(node, Scalar) and len(node.comment) > 1)

    def describe(self) -> str:
        return 'a colour such as "#ff8800"'

    def schema(self) -> Schema:
        return {"type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$"}


class FileName(FieldType):
    """A file in the level's folder, or in its pack's. Only `named_files.find_file` turns one into a path."""

    noun: ClassVar[str]
    suffixes: ClassVar[tuple[str, ...]]
    built_in: ClassVar[tuple[str, ...]] = ()  # words that it takes in place of a file
    # A colon would name a drive or a stream on Windows, and these stems name its devices.
    _FORBIDDEN = re.compile(r"^[/~]|:|(^|/)\.\.[. ]*(/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)[./]", re.IGNORECASE)
    _LONGEST = 200

    @classmethod
    def leaves_folder(cls, name: str) -> bool:
        return bool(cls._FORBIDDEN.search(name.replace("\\", "/")))

    def is_file(self, value: object) -> bool:
        return isinstance(value, str) and value.lower().endswith(self.suffixes)

    def read(self, node: Node, context: ReadContext) -> Any:
        path = word_of(node).replace("\\", "/")
        if self.built_in and not self.is_file(path) and "." not in path:
            return Choice(self.built_in).read(node, context)
        if self.leaves_folder(path):
            mend = "Put the file beside the level or in its pack's folder, and give its name from there."
            raise FieldError(node, f"{quote(path)} leaves the level's folder.", mend)
        if not self.is_file(path) or not path.isprintable() or len(path) > self._LONGEST:
            raise FieldError(node, f"{quote(path)} is not the name of {self.noun}.")
        return path

    def describe(self) -> str:
        return in_words([*self.built_in, f"the name of {self.noun} in the level's folder"])

    def schema(self) -> Schema:
        any_case = ("".join(f"[{letter}{letter.upper()}]" for letter in suffix[1:]) for suffix in self.suffixes)
        file = {"type": "string", "pattern": rf"\.({'|'.join(any_case)})$", "maxLength": self._LONGEST}
        return {"anyOf": [{"enum": list(self.built_in)}, file]} if self.built_in else file


class PictureFile(FileName):
    noun = "a PNG or JPEG file"
    suffixes = (".png", ".jpg", ".jpeg")


class SoundFile(FileName):
    noun = "an Ogg, WAV or .score file"
    suffixes = (".ogg", ".wav", ".score")
