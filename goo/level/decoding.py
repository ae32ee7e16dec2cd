"""From a file's bytes to plain text, however an editor saved it."""

import codecs
import re
import unicodedata

from goo.level import limits
from goo.level.problems import Report, Spot

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x0c]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_FENCE = re.compile(r"^```[a-zA-Z]*[ \t]*$", re.MULTILINE)  # comes along when an example is copied from Markdown
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def decode(source: str | bytes, report: Report) -> list[str]:
    """The lines of a file, with no line ends, trailing blanks or invisible characters."""
    if len(source) > limits.FILE_BYTES:
        raise report.fatal(Spot(), f"The file is larger than {limits.FILE_BYTES >> 20} MB.", "Make the level smaller.")
    text = source if isinstance(source, str) else _text_of(source, report)
    text = _LINE_END.sub("\n", text.rstrip("\x00\x1a"))
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    if found := _UNPRINTABLE.search(text):
        start = found.start()
        raise report.fatal(
            Spot(text.count("\n", 0, start), start - text.rfind("\n", 0, start) - 1),
            f"The character U+{ord(found.group()):04X} is not text.",
            "A level is a plain text file: delete the character, or check that this is the right file.",
        )
    return [line.rstrip(" \t") for line in _FENCE.sub("", text).split("\n")]


def _text_of(data: bytes, report: Report) -> str:
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            cause = f"The file starts as {encoding.upper()} text and does not go on so."
            raise report.fatal(Spot(), cause, "Save it again as UTF-8.") from None
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero byte beside the first letter.
    if len(data) >= 2 and (data[0] == 0) != (data[1] == 0):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return None
