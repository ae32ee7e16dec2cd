import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import ClassVar

import numpy as np

from goo.arrays import Floats
from goo.features.pipes.model import PipeGoal
from goo.geometry import Point, tidy_point
from goo.level.field_types import Direction
from goo.level.model import Goal, Level
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place
from goo.screens.editor.gizmos import GoalGizmo, placed_rectangle
from goo.screens.editor.handles import Handle
from goo.screens.editor.transform import WAYS, way_toward

HINT = "Click where its mouth is, or drag the way it runs."


def way_of(drag: Drag[EditorContext]) -> str:
    return "up" if drag.is_click else way_toward(tidy_point(np.subtract(drag.end, drag.start)))


def _drawn(drag: Drag[EditorContext]) -> PipeGoal:
    return PipeGoal(drag.start, collect=4, leads=way_of(drag))


class PipeGizmo(GoalGizmo):
    subject: ClassVar[type[Goal]] = PipeGoal
    tools = (ToolSpec("Pipe", "pipe", "i", HINT, place(_drawn)),)

    def outlines(self, item: PipeGoal, place: int, level: Level) -> Sequence[Floats]:
        """A rectangle for each run up to the last bend."""
        runs = [(start, end[0] - start[0], end[1] - start[1]) for start, end in pairwise((item.pipe, *item.bends))]
        if not runs:
            return [placed_rectangle((-0.15, -0.55, 2.5, 0.55), item.pipe, Direction.DEGREES[item.leads])]
        return [
            placed_rectangle(
                (0.35 if nth else -0.15, -0.35, math.hypot(x, y) + 0.35, 0.35), start, math.degrees(math.atan2(y, x))
            )
            for nth, (start, x, y) in enumerate(runs)
        ]

    def handles(self, item: PipeGoal) -> list[Handle]:
        """Bends are pulled as a polygon's corners are. The way that it leads is set at the last."""
        corners, (across, up) = (item.pipe, *item.bends), WAYS[item.leads]
        x, y = corners[-1]

        def spliced(start: int, stop: int, *new: Point) -> PipeGoal:
            return item.changed(bends=(*item.bends[:start], *new, *item.bends[stop:]))

        def led(to: Point) -> PipeGoal:
            return item.changed(leads=way_toward((to[0] - x, to[1] - y)))

        last = len(item.bends)
        made = [
            Handle((x + 1.2 * across, y + 1.2 * up), led, "pin"),
            Handle((x + 2.2 * across, y + 2.2 * up), partial(spliced, last, last), "sprout"),
        ]
        for nth, (start, end) in enumerate(pairwise(corners)):
            made.append(Handle(end, partial(spliced, nth, nth + 1), removed=partial(spliced, nth, nth + 1)))
            made.append(Handle(tidy_point(np.add(start, end) / 2), partial(spliced, nth, nth), "sprout"))
        return made
