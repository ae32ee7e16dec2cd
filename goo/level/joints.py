"""What sliders, pistons, springs and ropes have in common."""

import math
from collections.abc import Iterator
from typing import Any

from goo.geometry import Point
from goo.level.field_types import Name, Number
from goo.level.keys import FIRST, Flaw, Thing, key
from goo.level.sequences import POINT
from goo.level.shapes import centre
from goo.vectors import dot, normalized

MOST = 200  # of each sort
SHORTEST = 0.1  # metres
LEEWAY = 0.02  # metres by which a joint may start past its limit
SPEED, PAUSE = Number(0.01, 50, "m/s"), Number(0, 3600, "s")


class Joint(Thing):
    """It ties a body to another, or to the backdrop."""

    body: str = key(Name("body"), "The body that it holds.", order=FIRST)
    start: Point = key(POINT, "Where it is fixed to its base.", name="from")
    end: Point = key(POINT, "Where it is fixed to its body.", name="to")
    base: str | None = key(
        Name("body", vital=True), "The body that it is mounted on.", default=None, unset="the backdrop"
    )

    @property
    def span(self) -> float:
        return math.dist(self.start, self.end)

    def flaws(self) -> Iterator[Flaw]:
        if self.body == self.base:
            yield Flaw("base", "This joins a body to itself.", "Name another, or remove `base`.")


class Rail(Joint):
    """Its body slides along a line, and neither turns nor touches its base."""

    start: Point = key(POINT, "One end of the travel of the body's centre.", name="from")
    end: Point = key(POINT, "The other end.", name="to")

    @property
    def axis(self) -> complex:
        return normalized(complex(*self.end) - complex(*self.start))

    def along(self, point: Point) -> float:
        return dot(complex(*point) - complex(*self.start), self.axis)

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if self.span < SHORTEST:
            yield Flaw("to", f"This travel is shorter than {SHORTEST} m.", "Move one of its ends.")

    def flaws_in(self, level: Any) -> Iterator[Flaw]:
        if (row := level.body_rows.get(self.body)) is not None:
            along = self.along(centre(level.bodies[row].shape))
            if not -LEEWAY <= along <= self.span + LEEWAY:
                cause = "The body's centre starts beyond this end of its travel."
                yield Flaw("from" if along < 0 else "to", cause, "Move the end, or the body.")
