"""A command's usage line is its grammar: parsing, completion, help and the manual all come from it.

In `place DX DY [KIND] from ID [as NAME]`, words in capitals are slots to fill, the others stand for themselves,
`a|b` is a choice and brackets mark what may be left out.
"""

import itertools
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from goo.errors import GooError, quote
from goo.numerals import format_number, parse_number
from goo.variables import variable

Pattern = tuple[str, ...]

FARTHEST = 1e6
LONGEST_WAIT = 1e9
PATH_SLOTS = ("FILE", "LEVEL")


def patterns(usage: str) -> list[Pattern]:
    """Every way to write out a usage line, without the command's name.

    >>> patterns("wait until won|still [SECONDS]")
    [('until', 'won|still'), ('until', 'won|still', 'SECONDS')]
    """
    parts = re.findall(r"\[[^]]*]|\S+", usage)[1:]
    choices = [["", part[1:-1]] if part.startswith("[") else [part] for part in parts]
    return [tuple(" ".join(chosen).split()) for chosen in itertools.product(*choices)]


def begins(pattern: Pattern, words: Sequence[str]) -> bool:
    """Whether the words could be the start of the pattern, or all of it."""
    return len(words) <= len(pattern) and all(map(_suits, pattern, words))


def _suits(part: str, word: str) -> bool:
    if part == "KIND":
        return word.lower() not in ("from", "as")
    return part.isupper() or word.lower() in part.split("|")


def match(pattern: Pattern, words: Sequence[str]) -> dict[str, Any] | None:
    """The slots' values by their names in lower case, or None if the words have another shape."""
    if len(pattern) == 1 and pattern[0] in PATH_SLOTS and words:
        words = [" ".join(words)]  # a path with spaces needs no quotes
    if len(words) != len(pattern) or not begins(pattern, words):
        return None
    values: dict[str, Any] = {}
    for part, word in zip(pattern, words, strict=True):
        if part.isupper():
            values[part.lower()] = READERS.get(part, str)(word)
        elif "|" in part:
            values["choice"] = word.lower()
    if "value" in values:
        values["value"] = variable(values["variable"]).parse(values["value"])
    return values


def number_within(text: str, low: float, high: float, what: str, whole: bool = False) -> float:
    allowed = f"{what} is a {'whole ' if whole else ''}number from {format_number(low)} to {format_number(high)}"
    try:
        number = parse_number(text)
    except GooError as error:
        raise GooError(f"{error}. {allowed}.") from None
    if not low <= number <= high or (whole and not number.is_integer()):
        raise GooError(f"{allowed}, not {quote(text)}.")
    return number


def path_from(text: str) -> Path:
    """A path as typed, where ~ is the home folder."""
    if not text or "\0" in text:
        raise GooError(f"{quote(text)} is not the name of a file.")
    try:
        return Path(text).expanduser()
    except RuntimeError:  # no such user, so the tilde is part of the name
        return Path(text)


READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("X", "Y", "DX", "DY"), lambda text: number_within(text, -FARTHEST, FARTHEST, "A coordinate")),
    "SECONDS": lambda text: number_within(text, 0, LONGEST_WAIT, "SECONDS"),
    "TICKS": lambda text: int(number_within(text, 0, LONGEST_WAIT, "TICKS", whole=True)),
    "VARIABLE": lambda text: variable(text).name,
    "FILE": path_from,
}
