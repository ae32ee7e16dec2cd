"""Numbers as people type them, in level files, at the console and on the command line."""

import math
import re

from goo.errors import GooError, quote

_DASHES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{HYPHEN}\N{NON-BREAKING HYPHEN}", "-"))
_NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:[eE][+-]?[0-9]+)?")
_THOUSANDS_OR_DECIMAL = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")
_GROUPED = re.compile(r"[+-]?[0-9]{1,3}(?:[,.'_\s][0-9]{3})+(?:[.,][0-9]+)?")
_NOT_FINITE = re.compile(r"[+-]?\.?(?:nan|inf|infinity)", re.IGNORECASE)


def parse_number(text: str) -> float:
    """Read a finite number, allowing a decimal comma and a typographic minus.

    >>> parse_number("0,5"), parse_number("1e3"), parse_number("010")
    (0.5, 1000.0, 10.0)
    """
    plain = text.strip().translate(_DASHES)
    if _THOUSANDS_OR_DECIMAL.fullmatch(plain):
        whole, decimal = plain.replace(",", ""), float(plain.replace(",", "."))
        raise GooError(f"{quote(text)} is ambiguous: write {whole} or {decimal}")
    if _NUMBER.fullmatch(plain):
        number = float(plain.replace(",", "."))
        if not math.isfinite(number):
            raise GooError(f"{quote(text)} is too large a number")
        return number
    if _NOT_FINITE.fullmatch(plain):
        raise GooError(f"{quote(text)} is not a finite number")
    if _GROUPED.fullmatch(plain):
        raise GooError(f"{quote(text)} has separators between its digits: leave them out")
    raise GooError(f"{quote(text)} is not a number")


def format_number(number: float) -> str:
    """A number for people to read: six significant digits and no needless zeros.

    >>> format_number(3000.0), format_number(1e9), format_number(0.1 + 0.2)
    ('3000', '1e9', '0.3')
    """
    return re.sub(r"e\+?(-?)0*", r"e\1", f"{number + 0.0:.6g}")
