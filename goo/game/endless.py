"""The endless tower: an open field, and all the goo that the player has saved."""

from dataclasses import replace

from goo.level.model import Ball, Level
from goo.level.reader import load_level

ENDLESS_TOWER = "endless-tower"
MOST_SURPLUS = 1000  # more would only slow the game: a tower of common goo crushes its own base long before
HEAP = 30  # balls


def endless_level(surplus: int) -> Level:
    """The bundled level, with the surplus in heaps on either side of its foundation."""
    level = load_level(ENDLESS_TOWER)
    surplus = min(surplus, MOST_SURPLUS)
    counts = [min(HEAP, surplus - first) for first in range(0, surplus, HEAP)]
    places = [((-1) ** nth * (7.0 + 3.5 * (nth // 2 % 6)), 0.15 + 2.0 * (nth // 12)) for nth in range(len(counts))]
    heaps = tuple(Ball(at, count=count) for at, count in zip(places, counts, strict=True))
    return replace(level, balls=level.balls + heaps)
