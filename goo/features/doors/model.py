import math
from collections.abc import Iterator

from goo.geometry import Point
from goo.level.field_types import Number
from goo.level.keys import Flaw, Listing, Thing, key, when
from goo.level.sequences import POINT
from goo.level.shapes import Box

SHORTEST = 0.3  # metres


class Door(Thing):
    noun = "a door"
    section = "doors"
    listing = Listing("While shut, they are as solid as terrain.", most=100)

    start: Point = key(POINT, "One end.", name="from")
    end: Point = key(POINT, "The other end.", name="to")
    thickness: float = key(Number(0.1, 2, "m"), "Its thickness.", default=0.3)
    when: str | None = when("The trigger that holds it open.", unset="it stays shut")

    @property
    def box(self) -> Box:
        (x, y), (to_x, to_y) = self.start, self.end
        size = math.dist(self.start, self.end), self.thickness
        return Box(((x + to_x) / 2, (y + to_y) / 2), size, math.degrees(math.atan2(to_y - y, to_x - x)))

    def flaws(self) -> Iterator[Flaw]:
        if math.dist(self.start, self.end) < SHORTEST:
            yield Flaw("to", f"This door is shorter than {SHORTEST} m.", "Move one of its ends.")
