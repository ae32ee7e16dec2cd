"""Fitting text to a width, in the lettering's units. `measure` gives the width of a line."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from goo.characters import LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK, grapheme_boundaries, is_right_to_left, line_breaks
from goo.graphics.lettering import EM, covers

Measure = Callable[[str], float]

NARROWEST = EM / 8  # no letter is narrower
USUAL = 0.4 * EM
ELLIPSIS = 0.7 * EM


def wrap(text: str, width: float, measure: Measure) -> tuple[str, ...]:
    """Lines, cut at the text's line ends, between words, and inside words that are too long."""
    return tuple(line for paragraph in text.split("\n") for line in _wrap_paragraph(paragraph, width, measure))


def shorten(text: str, width: float, measure: Measure) -> str:
    """The text, or as much as fits with an ellipsis."""
    text, whole = text[: int(4 * max(width, 0) / NARROWEST)], text  # which leaves room for three accents on each
    if _fitting(text, 0, width, measure) == len(whole):
        return whole
    return _with_direction_of(whole, text[: _fitting(text, 0, width - ELLIPSIS, measure)].rstrip() + "…")


def _wrap_paragraph(text: str, width: float, measure: Measure) -> list[str]:
    lines, start, letters = [], 0, grapheme_boundaries(text)
    while start < len(text):
        end = max(_fitting(text, start, width, measure), letters[bisect_right(letters, start)])
        if end < len(text):
            end = _last_break(text, start, end)
        lines.append(_with_direction_of(text, text[start:end]))
        start = len(text) - len(text[end:].lstrip(" "))
    return lines or [""]


def _last_break(text: str, start: int, end: int) -> int:
    """Where to end a line that has room up to `end`."""
    if covers(text):  # at spaces only, which keeps paths and units whole
        space = text.rfind(" ", start + 1, end + 1)
        return space if space > 0 else end
    breaks = line_breaks(text)
    spaces = len(text[end:]) - len(text[end:].lstrip(" "))
    before = bisect_right(breaks, end + spaces)
    line = text[start : breaks[before - 1]].rstrip(" ") if before else ""
    return start + len(line) if line else end


def _fitting(text: str, start: int, width: float, measure: Measure) -> int:
    """The end of the last whole letter that fits, of those from `start` on."""
    letters = grapheme_boundaries(text)
    low = first = bisect_left(letters, start)
    high = min(len(letters) - 1, first + int(width / NARROWEST))
    guess = first + int(width / USUAL)
    while low < high:  # an interpolation search, since shaping a line to measure it is slow
        guess = min(max(guess, low + 1), high)
        if (taken := measure(text[start : letters[guess]])) <= width + 1e-6:
            low = guess
        else:
            high = guess - 1
        guess = first + int((guess - first) * width / max(taken, 1.0))
    return letters[low]


def _with_direction_of(whole: str, part: str) -> str:
    """A part of a paragraph keeps the paragraph's direction, whatever its own letters are."""
    if (backward := is_right_to_left(whole)) == is_right_to_left(part):
        return part
    return (RIGHT_TO_LEFT_MARK if backward else LEFT_TO_RIGHT_MARK) + part
