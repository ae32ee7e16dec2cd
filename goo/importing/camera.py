"""The limits of their scene, and the stops of their camera."""

from collections.abc import Sequence
from itertools import pairwise

from goo.geometry import Rectangle
from goo.importing.markup import Tag
from goo.importing.values import Keys, around, corners, enclosing, holds
from goo.level.views import MOST_STOPS

SCREEN = {"widescreen": 10.67 + 6j, "normal": 8 + 6j}  # metres in view at a zoom of 1
SMALLEST = 2.0  # metres of a scene whose limits mean anything


def limits_of(scene: Tag, content: Sequence[complex], goals: Sequence[complex]) -> Rectangle:
    """Those that it states, widened to any goal outside them, or else those of its content."""
    usual = enclosing([*content, *goals], margin=3.0)
    names = ("minx", "miny", "maxx", "maxy")
    stated = [scene.number(name, 100 * side) / 100 for name, side in zip(names, usual, strict=True)]
    left, bottom, right, top = area = enclosing(corners(stated))
    if min(right - left, top - bottom) < SMALLEST or not any(holds(area, point) for point in content):
        return usual
    return enclosing(
        [*corners(area), *(goal + side for goal in goals if not holds(area, goal) for side in (-1 - 1j, 1 + 1j))]
    )


def camera_sections(level: Tag, limits: Rectangle) -> Keys:
    """The last stop is the opening view. Each of theirs has the time to reach it, and each of ours that to leave it."""
    cameras = [camera for camera in level.children("camera") if camera.children("poi") or "endpos" in camera]
    camera = max(
        cameras, key=lambda each: (bool(each.children("poi")), each.word("aspect") == "widescreen"), default=None
    )
    setup: Keys = {"limits": [round(side, 2) for side in limits]}
    if not camera:
        return {"camera": setup}
    screen, stops = SCREEN.get(camera.word("aspect"), SCREEN["normal"]), camera.children("poi")[-MOST_STOPS:]

    def view(tag: Tag, place: str = "pos", zoom: str = "zoom") -> list[float]:
        return around(tag.place(place), screen / 2 / max(tag.number(zoom, 1, 0, 10) or 1, 0.02))

    tour = [
        {
            "view": view(stop),
            "pause": stop.number("pause", 0, 0, 60),
            "travel": following.number("traveltime", 2, 0, 60),
        }
        for stop, following in pairwise(stops)
    ]
    return {"camera": setup | {"view": view(stops[-1]) if stops else view(camera, "endpos", "endzoom")}, "tour": tour}
