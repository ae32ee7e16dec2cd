"""From a file's bytes to plain text, however an editor saved it."""

import math
import re
import unicodedata

from charset_normalizer import from_bytes

from goo.level import limits
from goo.level.problems import START, Place, Report

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_ASCII = re.compile("[\t\n\r -~]+")
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x0c]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_FENCE = re.compile(r"^```[a-zA-Z]*[ \t]*$", re.MULTILINE)  # comes along when an example is copied from Markdown
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def decode(source: str | bytes, report: Report) -> list[str]:
    """The lines of a file, with no line ends, trailing blanks or invisible characters."""
    if len(source) > limits.FILE_BYTES:
        raise report.fatal(START, f"The file is larger than {limits.FILE_BYTES >> 20} MB.", "Make the level smaller.")
    text = source if isinstance(source, str) else _text_of(source, report)
    text = _LINE_END.sub("\n", text.rstrip("\x00\x1a"))
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    if found := _UNPRINTABLE.search(text):
        start = found.start()
        raise report.fatal(
            Place(text.count("\n", 0, start), start - text.rfind("\n", 0, start) - 1),
            f"The character U+{ord(found.group()):04X} is not text.",
            "A level is a plain text file: delete the character, or check that this is the right file.",
        )
    return [line.rstrip(" \t") for line in _FENCE.sub("", text).split("\n")]


def _text_of(data: bytes, report: Report) -> str:
    # The library ranks for prose, and its `best()` takes "# 25°" in UTF-8 for Chinese. So it is asked for every
    # encoding that fits, and since keys and commands are ASCII, the right one is that which gives the most of it.
    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, language_threshold=math.inf, preemptive_behaviour=False
    )
    texts = (data.decode(encoding) for match in matches for encoding in match.could_be_from_charset)
    text = max(texts, key=_ascii_share, default=None)
    if text is None or (text.strip("\ufeff") and not _ASCII.search(text)):
        raise report.fatal(START, "The file is not UTF-8, UTF-16 or Windows-1252 text.", "Save it again as UTF-8.")
    return text


def _ascii_share(text: str) -> float:
    """Zero for UTF-16 that was read a byte at a time, which has a zero beside its first letter."""
    return 0.0 if not text or "\0" in text[:2] else sum(map(len, _ASCII.findall(text))) / len(text)
