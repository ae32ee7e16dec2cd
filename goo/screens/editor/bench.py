"""What every tool works with: the draft, the grid, and the pointer's place in the world."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from goo.geometry import Point
from goo.level.catalog import kinds_of
from goo.level.kinds import Kind
from goo.physics.terrain import Terrain
from goo.screens.editor.draft import Draft
from goo.screens.editor.items import Ref, tidy, tidy_point
from goo.screens.editor.review import Grounds

GRIDS = (0.1, 0.25, 0.5, 1.0)
_SETTLES_FROM = 0.2  # metres above the ground, or twice that below it


@dataclass(frozen=True)
class Touch:
    at: Point
    reach: float = 0.1  # metres that a fingertip covers at this zoom
    shift: bool = False
    free: bool = False  # the grid is ignored

    def is_near(self, point: Point) -> bool:
        return math.dist(self.at, point) <= self.reach


@dataclass
class Guide:
    """What a tool wants drawn while it works."""

    path: list[Point] = field(default_factory=list)
    dots: list[Point] = field(default_factory=list)
    ghost: Any = None  # the thing that a click would make
    target: Ref | None = None  # the thing that a click would take
    label: str = ""  # beside the pointer


class Bench:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.grid = 0.25
        self.snapping = True
        self.kind_name = "common"
        self.ornament = "tree"
        self.grounds = Grounds()

    @property
    def kind(self) -> Kind:
        kinds = kinds_of(self.draft.level)
        return next((kind for kind in kinds if kind.name == self.kind_name), kinds[0])

    @property
    def ground(self) -> Terrain:
        return self.grounds.of(self.draft.settled)[1]

    def snapped(self, touch: Touch, origin: Point = (0.0, 0.0)) -> Point:
        """The way from `origin` to a touch, in whole steps of the grid."""
        step = self.grid if self.snapping and not touch.free else 0.01
        return tidy(round((touch.at[0] - origin[0]) / step) * step), tidy(
            round((touch.at[1] - origin[1]) / step) * step
        )

    def resting(self, touch: Touch, radius: float = 0.0) -> Point:
        """Where a thing is put: on the grid, or near the ground exactly on it."""
        at = self.snapped(touch)
        (distance,), (normal,) = self.ground.nearest(np.array([at]), radius + _SETTLES_FROM)
        if touch.free or not -2 * _SETTLES_FROM <= distance <= radius + _SETTLES_FROM:
            return at
        return tidy_point(at + normal * (radius - distance))


class Tool:
    """A way of using the pointer. It previews in the draft during a drag, and makes one step of it on release."""

    stays = False  # after making something. Other tools give way to the selecting one

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.draft = bench.draft
        self.guide = Guide()
        self.finished = False

    def hover(self, touch: Touch) -> None: ...

    def press(self, touch: Touch) -> None: ...

    def drag(self, touch: Touch) -> None: ...

    def release(self, touch: Touch) -> None: ...

    def other_click(self, touch: Touch) -> bool:
        """A click of the right button. Returns whether it meant something to the tool."""
        return False

    def on_key(self, chord: str) -> bool:
        return False
