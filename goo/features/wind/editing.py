from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from goo.arrays import Floats
from goo.features.wind.model import Wind
from goo.geometry import tidy_point
from goo.level.extent import extent
from goo.level.model import Level
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place
from goo.screens.editor.gizmos import Gizmo, Marking, corners_of
from goo.screens.editor.handles import Handle
from goo.vectors import as_points, normalized

METRES_A_NEWTON = 0.25  # of its arrow


def _drawn(drag: Drag[EditorContext]) -> Wind:
    return Wind((-4.0 if drag.end[0] < drag.start[0] else 4.0, 0.0), drag.area(4, 3))


class WindGizmo(Gizmo):
    subject = Wind
    tools = (ToolSpec("Wind", "gust", "", "Drag across where it blows, the way it blows.", place(_drawn)),)
    pick_order, picked_inside, follows_level = 9, False, True

    def outlines(self, item: Wind, place: int, level: Level) -> Sequence[Floats]:
        """A wind that blows everywhere is shown by a badge at the top of the level."""
        if item.area:
            return [corners_of(item.area)]
        left, _, _, top = extent(level)
        return [corners_of((left + 0.3 + 1.5 * place, top - 1.5, left + 1.5 + 1.5 * place, top - 0.3))]

    def markings(self, item: Wind, place: int, level: Level) -> Iterator[Marking]:
        (corners,) = self.outlines(item, place, level)
        yield Marking([*corners, corners[0]], 0.8)
        middle, force = corners.mean(axis=0), np.array(item.force) * METRES_A_NEWTON
        if not item.area:
            force = as_points(0.4 * normalized(complex(*force)))[0]
        yield Marking([middle - (0 if item.area else force), middle + force], arrow=True)

    def handles(self, item: Wind) -> list[Handle]:
        if not item.area:
            return []
        middle = corners_of(item.area).mean(axis=0)
        tip = tidy_point(middle + np.multiply(item.force, METRES_A_NEWTON))
        arrow = Handle(tip, lambda to: replace(item, force=tidy_point((to - middle) / METRES_A_NEWTON)), "pin")
        return [arrow, *super().handles(item)]
