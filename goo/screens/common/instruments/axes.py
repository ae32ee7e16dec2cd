"""Scales with round numbers on them."""

import math
from typing import NamedTuple

FINEST = 1e-4  # an axis spans at least this share of its values, or of 1, so that rounding noise looks flat
_PREFIXES = {0: "", 3: "k", 6: "M", 9: "G", 12: "T"}


def round_up(number: float) -> float:
    """To 1, 2 or 5 times a power of ten.

    >>> round_up(0.3), round_up(20), round_up(5100)
    (0.5, 20.0, 10000.0)
    """
    power = 10.0 ** math.floor(math.log10(number))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= number * (1 - 1e-9))


class Axis(NamedTuple):
    low: float
    high: float
    step: float

    @classmethod
    def round(cls, low: float, high: float, steps: float) -> "Axis":
        """An axis that holds two values, and begins and ends on a tick.

        >>> Axis.round(0.3, 47, 5)
        Axis(low=0.0, high=50.0, step=10.0)
        """
        lacking = max(FINEST * max(abs(low), abs(high), 1.0) - (high - low), 0.0)
        low, high = low - lacking / 2, high + lacking / 2
        step = round_up((high - low) / steps)
        return cls(min(math.floor(low / step) * step, low), max(math.ceil(high / step) * step, high), step)

    @property
    def ticks(self) -> list[float]:
        first, last = math.ceil(self.low / self.step - 1e-6), math.floor(self.high / self.step + 1e-6)
        return [index * self.step for index in range(first, last + 1)]

    def labelled(self, unit: str) -> tuple[dict[float, str], str]:
        """The words for each tick, and the unit that they are in.

        >>> Axis(0, 40_000, 20_000).labelled("J")
        ({0: '0', 20000: '20', 40000: '40'}, 'kJ')
        """
        power = _power(max(abs(self.low), abs(self.high)))
        decimals = max(power - math.floor(math.log10(self.step) + 1e-9), 0)
        return {tick: _signed(tick / 10**power, decimals) for tick in self.ticks}, _PREFIXES[power] + unit


def reading(value: float, unit: str) -> str:
    """Four digits, so that a figure keeps its width as it changes.

    >>> reading(-3.14159, "m"), reading(52_300, "J"), reading(math.nan, "N")
    ('−3.142 m', '52.30 kJ', '–')
    """
    if not math.isfinite(value):
        return "–"
    power = _power(abs(value))
    value /= 10**power
    return f"{_signed(value, max(4 - len(str(int(abs(value)))), 0))} {_PREFIXES[power]}{unit}"


def _power(size: float) -> int:
    return min(int(math.log10(size)) // 3 * 3, max(_PREFIXES)) if size >= 1e4 else 0


def _signed(value: float, decimals: int) -> str:
    return f"{value:z.{decimals}f}".replace("-", "−")
