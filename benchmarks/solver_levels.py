"""Random tower and bridge levels. Each has 20% to 60% more goo than a plain truss needs, and may not be winnable."""

import math
from random import Random

import yaml

from goo.level.model import Level
from goo.level.reader import parse_level

SIDE, RISE, RADIUS = 1.15, 1.0, 0.15
BALLS_A_METRE = 2 / SIDE


def tower(seed: int) -> Level:
    """On flat ground, pinned or not, to a line or to a pipe 4 to 10 m up and as much as 3 m aside."""
    chance = Random(f"tower {seed}")
    x, y, collect = chance.uniform(-3, 3), chance.uniform(4, 10), chance.randint(4, 10)
    goal = {"pipe": [x, y], "collect": collect} if chance.random() < 0.7 else {"height": y}
    goo = _supply(chance, math.hypot(x, y)) + goal.get("collect", 0)
    ground = [[-10, -2], [10, -2], [10, 0], [-10, 0]]
    return _level(f"tower-{seed}", [-10, -2, 10, y + 3], [ground], 0.0, chance.random() < 0.5, goo, goal, chance)


def bridge(seed: int) -> Level:
    """Over a gap of 3 to 8 m, with spikes in it or no floor, to a bank as much as 1.5 m higher or lower."""
    chance = Random(f"bridge {seed}")
    gap, bank, collect = chance.uniform(3, 8), chance.uniform(-1.5, 1.5), chance.randint(4, 10)
    x, y = gap + chance.uniform(0.5, 2.5), bank + chance.uniform(1, 2.5)
    banks = [[[-8, -6], [0, -6], [0, 0], [-8, 0]], [[gap, -6], [gap + 6, -6], [gap + 6, bank], [gap, bank]]]
    more = {}
    if chance.random() < 0.5:
        banks.append([[0, -6], [gap, -6], [gap, -4], [0, -4]])
        more["spikes"] = [{"from": [0, -4], "to": [gap, -4]}]
    goo, goal = _supply(chance, math.hypot(x, y)) + collect, {"pipe": [x, y], "collect": collect}
    return _level(f"bridge-{seed}", [-8, -6, gap + 6, 8], banks, -1.4, True, goo, goal, chance, **more)


def _supply(chance: Random, metres: float) -> int:
    return math.ceil(metres * BALLS_A_METRE * chance.uniform(1.2, 1.6))


def _level(name, bounds, polygons, middle, pinned, goo, goal, chance, **more) -> Level:
    feet = [
        {"id": foot, "at": [middle + nth * SIDE, RADIUS], "pinned": pinned} for nth, foot in enumerate("abc", start=-1)
    ]
    tops = [{"id": top, "at": [middle + (nth - 0.5) * SIDE, RADIUS + RISE]} for nth, top in enumerate("de")]
    level = {
        "name": name,
        "bounds": bounds,
        "physics": {"springk": round(chance.uniform(2500, 4500))},
        "terrain": [{"polygon": polygon} for polygon in polygons],
        "balls": [*feet, *tops, {"at": [middle - 3, RADIUS], "count": goo}],
        "strands": [list(pair) for pair in ("ab", "bc", "ad", "bd", "be", "ce", "de")],
        "goal": goal,
    }
    return parse_level(yaml.safe_dump(level | more))
