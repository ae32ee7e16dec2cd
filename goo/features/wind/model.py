from goo.geometry import Point, Rectangle
from goo.level.field_types import Number
from goo.level.keys import Listing, Thing, key, when
from goo.level.sequences import Area, Vector


class Wind(Thing):
    noun = "a wind"
    section = "winds"
    listing = Listing("It pushes goo and bodies.", "wind", single=True)
    framed = False
    carries = True

    force: Point = key(Vector(("x", "y"), Number(-10_000, 10_000, "N")), "Its push on a ball of common size.")
    area: Rectangle | None = key(Area(), "Where it blows.", default=None, unset="everywhere")
    period: float = key(
        Number(0, 3600, "s"), "Above 0, it swells from nothing to full force and back in this time.", default=0.0
    )
    when: str | None = when("The trigger that makes it blow.")
