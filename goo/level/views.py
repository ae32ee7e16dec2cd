"""What a level says about its camera. None of it changes play."""

from goo.geometry import Rectangle
from goo.level.field_types import Number
from goo.level.keys import Thing, key
from goo.level.sequences import Area

MOST_STOPS = 32
_SECONDS = Number(0, 60, "s")


class CameraSetup(Thing):
    noun = "the camera"
    section = "camera"
    framed = False
    cosmetic = True

    view: Rectangle | None = key(
        Area(), "What it takes in as play begins.", default=None, unset="the whole level, or a large one's start"
    )
    limits: Rectangle | None = key(
        Area(), "It shows nothing outside these. What leaves them is not lost.", default=None, unset="near the `bounds`"
    )
    widest: float | None = key(
        Number(4, 10_000, "m"),
        "The most height that the player can zoom out to, in a 16:9 window.",
        default=None,
        unset="28 if there is a goal",
    )


class Stop(Thing):
    noun = "a tour stop"
    section = "tour"
    framed = False
    cosmetic = True

    view: Rectangle = key(Area(), "What the camera takes in. It may be wider than the camera's `widest`.")
    pause: float = key(_SECONDS, "How long it stays.", default=1.0)
    travel: float = key(_SECONDS, "How long it takes to the next stop, or to the opening view. 0 cuts.", default=2.0)
