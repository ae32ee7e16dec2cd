"""The endless tower: an open field, with the goo that the player has saved and what their medals have earned."""

import functools
from collections import Counter
from collections.abc import Mapping

from goo.game.rewards import Tally, earned
from goo.level.model import Ball, Level
from goo.level.reader import load_level, parse_level

ENDLESS_TOWER = "endless-tower"
MOST_SURPLUS = 1000  # more would only slow the game: a tower of common goo crushes its own base long before
HEAP = 30  # balls
NO_MEDALS = Tally()


def endless_level(surplus: int, held: Tally = NO_MEDALS) -> Level:
    """The bundled level, with the surplus in heaps on either side of its foundation, and the rewards."""
    level, goo = load_level(ENDLESS_TOWER), Counter(common=surplus)
    for reward in earned(held):
        goo.update(reward.goo)
        if reward.sights:
            level = _with_sights(level, _parsed(reward.sights))
    return level.changed(balls=level.balls + heaps_of(goo))


def heaps_of(goo: Mapping[str, int]) -> tuple[Ball, ...]:
    """A saved tower is recognised by these, so their places never change."""
    common = min(goo.get("common", 0), MOST_SURPLUS)
    heaps = [
        Ball(((-1) ** nth * (7.0 + 3.5 * (nth // 2 % 6)), 0.15 + 2.0 * (nth // 12)), count=min(HEAP, common - first))
        for nth, first in enumerate(range(0, common, HEAP))
    ]
    for nth, kind in enumerate(sorted(goo.keys() - {"common"})):
        heaps.append(Ball((-3.8 - 2.6 * nth, 1.6), kind=kind, count=goo[kind]))
    return tuple(heaps)


def goo_in(balls: tuple[Ball, ...]) -> Counter[str]:
    goo: Counter[str] = Counter()
    for ball in balls:
        goo[ball.kind] += ball.count
    return goo


@functools.cache
def _parsed(sights: str) -> Level:
    return parse_level(sights, draft=True)


def _with_sights(level: Level, sights: Level) -> Level:
    more = {section: added for section in Level.sections() if (added := getattr(sights, section))}
    return level.changed(**{section: getattr(level, section) + added for section, added in more.items()})
