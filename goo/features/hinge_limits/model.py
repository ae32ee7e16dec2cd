from collections.abc import Iterator

from goo.level.keys import Component, key
from goo.level.model import Level
from goo.level.sequences import Swing
from goo.level.solids import Hinge


class HingeLimit(Component):
    hosts = (Hinge,)

    limits: tuple[float, float] | None = key(
        Swing(), "How far it may turn from where it starts, counter-clockwise.", default=None, unset="it turns freely"
    )


def limited_hinges(level: Level) -> Iterator[tuple[int, Hinge, tuple[float, float]]]:
    """Each with the row of its body, and its limits."""
    for row, body in enumerate(level.bodies):
        for hinge in body.hinges:
            if (own := hinge.get(HingeLimit)) and own.limits:
                yield row, hinge, own.limits
