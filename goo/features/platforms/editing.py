from collections.abc import Collection, Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from goo.arrays import Floats
from goo.features.platforms.model import MOST_PLACES, Platform
from goo.geometry import Point, tidy_point
from goo.level.model import Level
from goo.level.shapes import Circle, centre, outlines
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.gizmos import Gizmo
from goo.screens.editor.handles import Handle
from goo.screens.editor.joint_tools import GROUP, TravelTool, band
from goo.screens.editor.transform import Transform
from goo.vectors import as_point, normalized


def _drawn(body: str, start: Point, end: Point) -> Platform:
    return Platform(body, (start, end))


class PlatformGizmo(Gizmo):
    subject, group, tied, follows_level = Platform, GROUP, True, True
    tools = (
        ToolSpec("Platform", "platform", "", "Drag from a body along its path.", partial(TravelTool, make=_drawn)),
    )

    def outlines(self, item: Platform, place: int, level: Level) -> Sequence[Floats]:
        if len(item.path) > 1:
            return [
                band(*run) for run in pairwise((*item.path, *item.path[: item.mode == "loop" and len(item.path) > 2]))
            ]
        row = level.body_rows.get(item.body)
        return outlines(Circle((0.0, 0.0) if row is None else centre(level.bodies[row].shape), 0.2))

    def handles(self, item: Platform) -> list[Handle]:
        """Places are pulled as a polygon's corners are. One more sprouts beyond the last."""
        path = item.path

        def spliced(start: int, stop: int, *new: Point) -> Platform:
            places = (*path[:start], *new, *path[stop:])
            return item.changed(path=places) if 2 <= len(places) <= MOST_PLACES else item

        made = [
            Handle(at, partial(spliced, nth, nth + 1), removed=partial(spliced, nth, nth + 1))
            for nth, at in enumerate(path)
        ]
        for nth, run in enumerate(pairwise(path), 1):
            made.append(Handle(tidy_point(np.add(*run) / 2), partial(spliced, nth, nth), "sprout"))
        if len(path) > 1:
            beyond = complex(*path[-1]) + 0.7 * normalized(complex(*path[-1]) - complex(*path[-2]))
            made.append(Handle(tidy_point(as_point(beyond)), partial(spliced, len(path), len(path)), "sprout"))
        return made

    def towed(self, item: Platform, bodies: Collection[str], transform: Transform) -> Platform:
        return self.transformed(item, transform) if item.body in bodies else item
