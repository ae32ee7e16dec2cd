"""Cuts a line into commands and words. A backslash is an ordinary letter, so Windows paths need no escaping."""

import re
from dataclasses import dataclass

from goo.errors import GooError, quote

_CLOSING_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}

# A quote opens only at the start of a word, so that O'Brien is one plain word.
_QUOTED = "|".join(f"{opening}[^{closing}]*{closing}?" for opening, closing in _CLOSING_QUOTES.items())
_WORD = re.compile(rf"{_QUOTED}|#.*|;|[^\s;#]+", re.DOTALL)
_ASSIGNMENT = re.compile(r"=|[^=]+")


@dataclass(frozen=True)
class Word:
    text: str
    start: int
    end: int
    unclosed: bool = False  # it opens a quote that the line never closes


def scan(line: str) -> list[list[Word]]:
    """The words of each command, empty commands too. It takes any half-typed line."""
    commands: list[list[Word]] = [[]]
    for found in _WORD.finditer(without_comment(line)):
        text, words = found[0], commands[-1]
        if text == ";":
            commands.append([])
        elif closing := _CLOSING_QUOTES.get(text[0]):
            closed = len(text) > 1 and text.endswith(closing)
            words.append(Word(text[1:-1] if closed else text[1:], *found.span(), unclosed=not closed))
        elif not words or text.startswith("=") or (len(words) == 1 and words[0].text.lower() == "set"):
            words += [Word(part[0], *part.span()) for part in _ASSIGNMENT.finditer(line, *found.span())]
        else:
            words.append(Word(text, *found.span()))
    return commands


def split(line: str) -> list[list[str]]:
    r"""The commands of a whole line, as lists of words.

    >>> split(r'springk=500; load "C:\My levels\a.yaml"  # softer')
    [['springk', '=', '500'], ['load', 'C:\\My levels\\a.yaml']]
    """
    commands = [words for words in scan(line) if words]
    if commands and (last := commands[-1][-1]).unclosed:
        raise GooError(f"The quote before {quote(last.text)} is never closed.")
    return [[word.text for word in words] for words in commands]


def without_comment(line: str) -> str:
    for found in _WORD.finditer(line):
        if found[0].startswith("#"):
            return line[: found.start()].rstrip()
    return line


def quoted_if_needed(text: str) -> str:
    """The text as one word."""
    return in_quotes(text) if re.search(r"[\s;#]", text) or text[:1] in _CLOSING_QUOTES else text


def in_quotes(text: str) -> str:
    return f"'{text}'" if '"' in text else f'"{text}"'
