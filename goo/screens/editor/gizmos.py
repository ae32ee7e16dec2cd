"""How the editor shows, picks and changes each sort of thing."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from goo import registry
from goo.arrays import Floats
from goo.geometry import Point, Rectangle, middle_of
from goo.level.extent import camera_setup, extent
from goo.level.field_types import Angle, Flag, Radius
from goo.level.keys import Thing
from goo.level.kinds import Kind
from goo.level.model import Ball, Level, Strand
from goo.level.sequences import Area, Position
from goo.level.shapes import Box, Circle, Compound, Polygon, outlines
from goo.level.solids import Body, Ground
from goo.level.views import CameraSetup, Stop
from goo.numerals import format_number
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.handles import Handle, handles_of
from goo.screens.editor.transform import Transform, transformed


class Marking(NamedTuple):
    """A dashed line that shows what the game shows faintly or not at all."""

    path: ArrayLike
    opacity: float = 1.0
    arrow: bool = False  # it is solid instead, with a head
    label: str = ""  # written at its middle


class Gizmo:
    """A feature's `editing` module subclasses this. What it leaves alone follows from the types of the thing's keys."""

    subject: ClassVar[type[Thing]]
    tools: ClassVar[Sequence[ToolSpec[Any]]] = ()
    group: ClassVar[str] = "World"  # their heading in the palette
    pick_order: ClassVar[float] = 3  # a click takes the lowest: what is small or in front
    picked_inside: ClassVar[bool] = True
    picked_at_middle: ClassVar[bool] = True  # if not by all of its inside
    picked_nearby: ClassVar[bool] = True  # by a click just outside it
    follows_level: ClassVar[bool] = False  # its outlines depend on more than itself
    tied: ClassVar[bool] = False  # it is moved and copied with its `body`

    def outlines(self, item: Any, place: int, level: Level) -> Sequence[Floats]:
        if areas := item.values_of(Area):
            return [corners_of(area) for area in areas]
        return outlines(Circle(item.values_of(Position)[0], next(iter(item.values_of(Radius)), 0.3)))

    def markings(self, item: Any, place: int, level: Level) -> Iterator[Marking]:
        return iter(())

    def handles(self, item: Any) -> list[Handle]:
        return handles_of(item)

    def transformed(self, item: Any, transform: Transform) -> Any:
        return transformed(item, transform)

    def towed(self, item: Any, bodies: Collection[str], transform: Transform) -> Any:
        """What becomes of a tied thing when some bodies are moved without it."""
        return item

    def turns(self, item: Any) -> bool:
        """Whether it has a knob to turn it by."""
        return bool(item.values_of(Angle)) or len(item.values_of(Position, required=True)) > 1

    def pivot(self, item: Any) -> Point | None:
        """What it turns about, if not the middle of its outlines."""
        return item.values_of(Position)[0] if item.values_of(Angle) else None

    def size_label(self, item: Any) -> str:
        """To show while it is being drawn or pulled."""
        return next((f"radius {format_number(radius)} m" for radius in item.values_of(Radius)), "")

    def showing(self, picture: str, pixels: tuple[int, int], at: Point) -> Thing | None:
        """A new thing, if its sort is what a picture becomes when nothing is selected to take it."""
        return None


class GoalGizmo(Gizmo):
    group, pick_order, follows_level = "Goals", 2, True


class _BallGizmo(Gizmo):
    subject, pick_order = Ball, 0

    def size_label(self, item: Ball) -> str:
        return f"{item.count} balls" if item.count > 1 else ""


class _StrandGizmo(Gizmo):
    subject, pick_order, picked_inside = Strand, 1, False

    def turns(self, item: Strand) -> bool:
        return True


class _BodyGizmo(Gizmo):
    subject: ClassVar[type[Thing]] = Body
    pick_order = 4

    def outlines(self, item: Body | Ground, place: int, level: Level) -> Sequence[Floats]:
        return outlines(item.shape)

    def markings(self, item: Body | Ground, place: int, level: Level) -> Iterator[Marking]:
        """What is invisible is labelled with the flags that say what it does."""
        if item.invisible:
            flags = [key.name for key in item.keys_of(Flag) if getattr(item, key.field)]
            flags += [f"solid: {item.solid}"] if item.solid != "true" else []
            for nth, loop in enumerate(self.outlines(item, place, level)):
                yield Marking([*loop, loop[0]], label="" if nth else ", ".join(flags))

    def turns(self, item: Body | Ground) -> bool:
        return isinstance(item.shape, Polygon | Box | Compound)

    def pivot(self, item: Body | Ground) -> Point | None:
        return item.shape.at if isinstance(item.shape, Box | Circle) else None

    def size_label(self, item: Body | Ground) -> str:
        if isinstance(item.shape, Box):
            return " × ".join(map(format_number, item.shape.size)) + " m"
        return "" if isinstance(item.shape, Polygon) else super().size_label(item.shape)


class _GroundGizmo(_BodyGizmo):
    subject, pick_order, picked_nearby = Ground, 7, False


class _CameraGizmo(Gizmo):
    subject, pick_order, picked_inside, picked_at_middle, follows_level = CameraSetup, 2.6, False, False, True

    def outlines(self, item: CameraSetup, place: int, level: Level) -> Sequence[Floats]:
        return [corners_of(area) for area in item.values_of(Area) or [extent(level)]]

    def markings(self, item: CameraSetup, place: int, level: Level) -> Iterator[Marking]:
        for area, words in ((item.view, "Opening view"), (item.limits, "Camera limits")):
            if area:
                yield from _captioned(area, words)


class _StopGizmo(Gizmo):
    subject, pick_order, picked_inside, picked_at_middle = Stop, 2.5, False, False

    def markings(self, item: Stop, place: int, level: Level) -> Iterator[Marking]:
        yield from _captioned(item.view, f"Stop {place + 1}")
        if onward := level.tour[place + 1].view if level.tour[place + 1 :] else camera_setup(level).view:
            yield Marking([middle_of(item.view), middle_of(onward)], arrow=True)


def _captioned(area: Rectangle, words: str) -> Iterator[Marking]:
    """An outline with words on its upper side, between two handles."""
    corners, middle = corners_of(area), (middle_of(area)[0], area[3])
    yield Marking([*corners[[3, 0, 1, 2]], middle])
    yield Marking([middle, corners[3]], label=words)


@cache
def gizmos() -> dict[type, Gizmo]:
    """By subject. Kinds have one only so that they can be treated as other things are."""
    built_in: list[type[Gizmo]] = [_BallGizmo, _StrandGizmo, _BodyGizmo, _GroundGizmo, _CameraGizmo, _StopGizmo]
    classes = [*built_in, *registry.subclasses("editing", Gizmo)]
    return {Kind: Gizmo(), **{each.subject: each() for each in classes}}


def gizmo_of(item: Thing) -> Gizmo:
    """That of its own class, or else of the class that it is a variant of."""
    return gizmos().get(type(item)) or gizmos()[type(item).__mro__[1]]


def moved(item: Any, transform: Transform) -> Any:
    return gizmo_of(item).transformed(item, transform)


def corners_of(area: Rectangle) -> Floats:
    left, bottom, right, top = area
    return np.array([(left, bottom), (right, bottom), (right, top), (left, top)], dtype=float)


def placed_rectangle(area: Rectangle, at: Point, degrees: float) -> Floats:
    """The corners of an area about the origin, turned and then put somewhere."""
    transform = Transform(at, degrees)
    return np.array([transform.point(corner) for corner in corners_of(area).tolist()])
