from collections.abc import Iterator

from goo.geometry import Point
from goo.level.keys import Flaw, Listing, Thing, key
from goo.level.sequences import POINT

HEIGHT = 0.35  # metres


class Spikes(Thing):
    noun = "a row of spikes"
    section = "spikes"
    listing = Listing("They destroy the goo that touches them.")

    start: Point = key(POINT, "One end of the line that they stand on.", name="from")
    end: Point = key(
        POINT, "The other end. They point to the left of the way there: up, from left to right.", name="to"
    )

    def flaws(self) -> Iterator[Flaw]:
        if self.start == self.end:
            yield Flaw("to", "This row of spikes has no length.", "Move one of its ends.")
