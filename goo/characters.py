"""What Unicode says of a line of text: where its letters end, where it may be broken, and which way it reads."""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"

_SPELLING = re.compile("[\u061c\u200c-\u200f\u3000\U000e0020-\U000e007f]")
_NEVER_JOINED = re.compile("[\x00-\u02ff\u2010-\u2027\u2190-\u22ff]*")  # Latin, punctuation, arrows and sums


def is_text(character: str) -> bool:
    """Unlike `isprintable`, it takes the joiners, marks and wide space that Persian, Japanese and emoji need."""
    return character.isprintable() or bool(_SPELLING.match(character))


def graphemes(text: str) -> list[str]:
    """What a reader takes for letters: each with its accents, or a whole emoji.

    >>> [len(each) for each in graphemes("a👍🏽שָׁ")]
    [1, 2, 3]
    """
    if _NEVER_JOINED.fullmatch(text):
        return list(text)
    from uniseg.graphemecluster import grapheme_clusters  # its tables are slow to load

    return list(grapheme_clusters(text))


@lru_cache(maxsize=256)
def grapheme_boundaries(text: str) -> tuple[int, ...]:
    return tuple(accumulate(map(len, graphemes(text)), initial=0))


@lru_cache(maxsize=256)
def line_breaks(text: str) -> tuple[int, ...]:
    """The places at which a new line may start."""
    from uniseg.linebreak import line_break_boundaries

    return tuple(line_break_boundaries(text))


def is_right_to_left(text: str) -> bool:
    """By a mark at its start, or else by most of its letters: a Hebrew sentence may well begin with "Goo".

    >>> is_right_to_left("Goo הוא משחק"), is_right_to_left("שלום.yaml is missing")
    (True, False)
    """
    if text.isascii() or text[0] in (LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK):
        return text.startswith(RIGHT_TO_LEFT_MARK)
    directions = list(map(unicodedata.bidirectional, text))
    return directions.count("R") + directions.count("AL") > directions.count("L")
