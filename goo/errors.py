"""The one exception for bad input, and helpers for wording it."""

import difflib
from collections.abc import Iterable

from goo.characters import is_text

LONGEST_QUOTE = 40


class GooError(Exception):
    """Something that a player or level author got wrong. The message is complete: show it, never a traceback."""


def quote(text: str) -> str:
    """A stranger's text, made short and printable enough for a message."""
    shown = "".join(letter if is_text(letter) else "?" for letter in text[:LONGEST_QUOTE])
    return f"'{shown}...'" if len(text) > LONGEST_QUOTE else f"'{shown}'"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the closest known word; empty when none is close."""
    by_lowercase = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word[:LONGEST_QUOTE].lower(), by_lowercase, n=1)
    return f" Did you mean {quote(by_lowercase[close[0]])}?" if close else ""
