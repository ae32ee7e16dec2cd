"""What moves by the clock alone. The rules and the picture both ask here, so they agree."""

import math

from goo.compiled import routine
from goo.geometry import Point
from goo.level.model import Saw, Wind


@routine
def swell(time: float, period: float) -> float:
    """From 0 to 1 and smoothly back, once a period."""
    return (1 - math.cos(2 * math.pi * time / period)) / 2


def saw_position(saw: Saw, time: float) -> Point:
    if saw.to is None:
        return saw.at
    share = swell(time, saw.period)
    return saw.at[0] + share * (saw.to[0] - saw.at[0]), saw.at[1] + share * (saw.to[1] - saw.at[1])


def wind_strength(wind: Wind, time: float) -> float:
    return swell(time, wind.period) if wind.period else 1.0
