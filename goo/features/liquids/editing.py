import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from goo.arrays import Floats
from goo.features.liquids.model import BUILT_IN, Drain, Flood, Liquid, LiquidKind, Tap
from goo.features.triggers.editing import TriggerGizmo
from goo.geometry import Point, tidy_point
from goo.level.extent import extent
from goo.level.model import Level
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor import edits
from goo.screens.editor.context import CORNER_TO_CORNER, FROM_CENTRE, EditorContext, place
from goo.screens.editor.gizmos import Gizmo, Marking, corners_of
from goo.screens.editor.handles import Handle
from goo.vectors import as_point, rotation

GROUP = "Liquid"
SECONDS_OF_ARROW = 0.3  # a tap's arrow is as long as its stream goes in this time
BADGE = 2.4, 0.8  # metres: the box that stands for a kind


def _chosen(drag: Drag[EditorContext]) -> str:
    return drag.context.choices.get("liquid", BUILT_IN[0])


def _fresh(drag: Drag[EditorContext], section: str, stem: str) -> str:
    return next(edits.fresh_names(drag.context.draft.settled, section, stem))


def _aimed(tap: Tap, tip: Point) -> Tap:
    arrow = complex(*tip) - complex(*tap.at)
    speed = min(max(round(abs(arrow) / SECONDS_OF_ARROW, 1), 0.5), 25.0)
    return replace(tap, angle=round(math.degrees(math.atan2(arrow.imag, arrow.real)), 1) + 0.0, speed=speed)


def _tip(tap: Tap) -> Point:
    return tidy_point(as_point(complex(*tap.at) + rotation(math.radians(tap.angle)) * tap.speed * SECONDS_OF_ARROW))


def _liquid(drag: Drag[EditorContext]) -> Liquid:
    return Liquid(drag.area(2, 1), _chosen(drag))


def _tap(drag: Drag[EditorContext]) -> Tap:
    tap = Tap(drag.start, _chosen(drag))
    return tap if drag.is_click else _aimed(tap, drag.end)


def _drain(drag: Drag[EditorContext]) -> Drain:
    return Drain(drag.start, drag.radius(Drain.radius))


def _flood(drag: Drag[EditorContext]) -> Flood:
    return Flood(_fresh(drag, Flood.section, "flood"), drag.area(2, 1))


def _kind(drag: Drag[EditorContext]) -> LiquidKind:
    return LiquidKind(_fresh(drag, LiquidKind.section, "brew"), like=_chosen(drag))


class LiquidGizmo(Gizmo):
    subject, group, pick_order, picked_nearby = Liquid, GROUP, 6, False
    tools = (ToolSpec("Liquid", "puddle", "", CORNER_TO_CORNER, place(_liquid), "liquid", choices=BUILT_IN),)

    def markings(self, item: Liquid, place: int, level: Level) -> Iterator[Marking]:
        yield Marking([*corners_of(item.area), item.area[:2]], 0.5)

    def size_label(self, item: Liquid) -> str:
        return f"{item.size:.1f} m²"


class TapGizmo(Gizmo):
    subject, group = Tap, GROUP
    tools = (ToolSpec("Tap", "tap", "", "Click, or drag the way it pours.", place(_tap), "liquid", choices=BUILT_IN),)

    def markings(self, item: Tap, place: int, level: Level) -> Iterator[Marking]:
        yield Marking([item.at, _tip(item)], arrow=True)

    def handles(self, item: Tap) -> list[Handle]:
        return [Handle(_tip(item), lambda to: _aimed(item, to), "pin"), *super().handles(item)]

    def size_label(self, item: Tap) -> str:
        return f"{item.speed:g} m/s"


class DrainGizmo(Gizmo):
    subject, group = Drain, GROUP
    tools = (ToolSpec("Drain", "drain", "", FROM_CENTRE, place(_drain)),)


class FloodGizmo(Gizmo):
    subject, group, pick_order, picked_inside = Flood, TriggerGizmo.group, TriggerGizmo.pick_order, False
    tools = (ToolSpec("Flood", "flood", "", CORNER_TO_CORNER, place(_flood)),)

    def outlines(self, item: Flood, place: int, level: Level) -> Sequence[Floats]:
        return TriggerGizmo().outlines(item, place, level)

    def markings(self, item: Flood, place: int, level: Level) -> Iterator[Marking]:
        return TriggerGizmo().markings(item, place, level)


class LiquidKindGizmo(Gizmo):
    """A kind has no place, so it is shown by a badge at the bottom left of the level."""

    subject, group, picked_inside, follows_level = LiquidKind, GROUP, False, True
    tools = (ToolSpec("Brew", "flask", "", "Click to define a kind.", place(_kind), "liquid", choices=BUILT_IN),)

    def outlines(self, item: LiquidKind, place: int, level: Level) -> Sequence[Floats]:
        (left, bottom, _, _), (width, height) = extent(level), BADGE
        x, y = left + 0.3, bottom + 0.3 + place * (height + 0.3)
        return [corners_of((x, y, x + width, y + height))]

    def markings(self, item: LiquidKind, place: int, level: Level) -> Iterator[Marking]:
        (corners,) = self.outlines(item, place, level)
        yield Marking([*corners, corners[0]], 0.8, label=item.name)
