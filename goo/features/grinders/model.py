import cmath
import math

from goo.geometry import Point
from goo.level.field_types import ANGLE, RADIUS, Number
from goo.level.keys import Listing, Thing, key, when
from goo.level.sequences import POINT


class Grinder(Thing):
    noun = "a grinder"
    section = "grinders"
    listing = Listing("They burst goo that contains other goo. All else passes through.")

    at: Point = key(POINT, "The middle of its two rollers.")
    radius: float = key(RADIUS, "How far its teeth reach to each side.", default=1.0)
    angle: float = key(ANGLE, "How far it is turned from lying level.", default=0.0)
    spares: float = key(Number(0, 10, "m"), "The radius of the largest goo that it leaves alone.", default=0.0)
    when: str | None = when("The trigger that makes it turn. It is harmless while it stands still.")

    @property
    def axles(self) -> tuple[complex, complex]:
        """The centres of its rollers, each of which has half its radius."""
        aside = cmath.rect(self.radius / 2, math.radians(self.angle))
        return complex(*self.at) - aside, complex(*self.at) + aside
