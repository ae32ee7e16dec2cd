from goo.geometry import Point
from goo.level.field_types import RADIUS, Number
from goo.level.keys import Listing, Thing, key, when
from goo.level.sequences import POINT


class Saw(Thing):
    noun = "a saw"
    section = "saws"
    listing = Listing("They destroy goo, and cut all strands but rods.")

    at: Point = key(POINT, "Its centre.")
    radius: float = key(RADIUS, "Its radius.", default=0.7)
    to: Point | None = key(POINT, "It glides here and back.", default=None, unset="it stays")
    period: float = key(Number(0.1, 3600, "s"), "The time there and back.", default=6.0)
    when: str | None = when("The trigger that runs it. Otherwise it stands still, and is harmless.")
