"""Turns frames of any length into whole ticks, so that the frame rate never changes what happens."""

import math

from goo.variables import TICKS_PER_SECOND

# A longer frame is a stall or a minimised window. The game loses that time instead of racing to catch up.
LONGEST_FRAME = 0.1
MOST_TICKS = 32
_ROUNDING = 1e-6


class Clock:
    """
    >>> clock = Clock()
    >>> [clock.due(1 / 120) for _ in range(4)], clock.due(1 / 30), clock.due(5.0)
    ([0, 1, 0, 1], 2, 6)
    """

    def __init__(self) -> None:
        self.blend = 0.0  # how far the picture is from the previous tick to the latest

    def due(self, dt: float, timescale: float = 1.0) -> int:
        """How many ticks to run for a frame that took `dt` seconds."""
        owed = self.blend + min(max(dt, 0.0), LONGEST_FRAME) * timescale * TICKS_PER_SECOND
        ticks = math.floor(owed + _ROUNDING)
        self.blend = max(owed - ticks, 0.0)
        return min(ticks, MOST_TICKS)
