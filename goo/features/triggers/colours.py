"""A trigger and what it opens wear the same colour, so that a player can tell which goes with which."""

from itertools import cycle

from goo.features.triggers.model import Plate, Trigger, Zone
from goo.graphics.brush import Ink, ink
from goo.level.model import Level

COLOURS = tuple(map(ink, ("#ffc030", "#3fd0ff", "#c58bff", "#7be86a", "#ff9ad0", "#f4f1e6")))  # no red: that kills


def colours_of(level: Level, trigger: str | None) -> list[Ink]:
    """Those of the plates and zones on which a trigger depends, or else white."""
    triggers = {each.id: each for each in level.all(Trigger)}
    sensors = dict(zip((name for name, each in triggers.items() if isinstance(each, Plate | Zone)), cycle(COLOURS)))
    reached = [trigger] if trigger else []
    for name in reached:
        reached += [each for each in triggers[name].inputs if each not in reached]
    return [sensors[name] for name in reached if name in sensors] or [COLOURS[-1]]
