"""What goes to and fro by the clock alone. The rules and the picture both ask here, so they agree."""

import math

from goo.compiled import routine


@routine
def swell(time: float, period: float) -> float:
    """From 0 to 1 and smoothly back, once a period. With no period, it stays at 1."""
    return (1 - math.cos(2 * math.pi * time / period)) / 2 if period else 1.0
