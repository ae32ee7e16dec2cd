import math
from collections.abc import Iterator
from itertools import pairwise

from goo.geometry import Point
from goo.level.field_types import TURNING, Choice, Name, Number
from goo.level.joints import MOST, PAUSE, SHORTEST, SPEED
from goo.level.keys import Flaw, Listing, Thing, key, when
from goo.level.model import Level
from goo.level.shapes import Waypoints

MOST_PLACES = 100


class Platform(Thing):
    noun = "a platform"
    section = "platforms"
    listing = Listing("Bodies that move as they are told, whatever pushes them.", most=MOST)

    body: str = key(Name("body"), "The body that it moves.")
    path: tuple[Point, ...] = key(
        Waypoints(MOST_PLACES),
        "The corners of the track that carries it.",
        default=(),
        unset="it stays",
    )
    start: float | None = key(
        Number(0, 1e7, "m"),
        "How far along the path it starts.",
        default=None,
        unset="where the body's centre is on it, or else 0",
    )
    speed: float = key(SPEED, "Its top speed.", default=1.0)
    acceleration: float = key(Number(0.01, 1000, "m/s²"), "How briskly it starts and stops.", default=2.0)
    mode: str = key(
        Choice(("shuttle", "loop", "once")), "It goes to and fro, round and round, or to the end.", default="shuttle"
    )
    pause: float = key(PAUSE, "How long it waits at each end and sharp corner.", default=0.5)
    spin: float = key(TURNING, "How fast it turns, counter-clockwise.", default=0.0)
    when: str | None = when("The trigger that runs it. Without that it stops, or with `once` goes back.")

    def flaws(self) -> Iterator[Flaw]:
        if self.path and sum(math.dist(*run) for run in pairwise(self.path)) < SHORTEST:
            yield Flaw("path", "This path goes nowhere.", "Give it two places or more, such as the body's and another.")

    def flaws_in(self, level: Level) -> Iterator[Flaw]:
        if next(each for each in level.all(Platform) if each.body == self.body) is not self:
            yield Flaw("body", "Another platform already moves this body.", "Remove one of them.")
