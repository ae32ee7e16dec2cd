import math
from collections.abc import Iterator, Sequence

from goo.arrays import Floats
from goo.features.launchers.model import Launcher
from goo.features.launchers.rules import RADIUS
from goo.geometry import Point, tidy_point
from goo.graphics.brush import polar
from goo.level.model import Level
from goo.level.shapes import Circle, outlines
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place
from goo.screens.editor.gizmos import Gizmo, Marking
from goo.screens.editor.handles import Handle

METRES_A_SPEED = 0.15  # of its arrow, for each m/s
STAND = 0.78  # from its pivot down to its foot


def _pointed(launcher: Launcher, to: Point) -> Launcher:
    """With the tip of its arrow at a place."""
    across, up = to[0] - launcher.at[0], to[1] - launcher.at[1]
    speed = min(max(round(math.hypot(across, up) / METRES_A_SPEED, 1), 1.0), 50.0)
    return launcher.changed(angle=float(round(math.degrees(math.atan2(up, across)))), speed=speed)


def _tip(launcher: Launcher) -> Point:
    return tidy_point(polar(math.radians(launcher.angle), launcher.speed * METRES_A_SPEED, launcher.at))


def _drawn(drag: Drag[EditorContext]) -> Launcher:
    launcher = Launcher(drag.context.resting(drag.first, STAND), kind=drag.context.kind.name)
    return launcher if drag.is_click else _pointed(launcher, drag.end)


class LauncherGizmo(Gizmo):
    subject = Launcher
    tools = (ToolSpec("Launcher", "launcher", "", "Click, or drag the way it fires.", place(_drawn)),)

    def outlines(self, item: Launcher, place: int, level: Level) -> Sequence[Floats]:
        return outlines(Circle(item.at, RADIUS))

    def markings(self, item: Launcher, place: int, level: Level) -> Iterator[Marking]:
        yield Marking([item.at, _tip(item)], 0.8, arrow=True)

    def handles(self, item: Launcher) -> list[Handle]:
        return [Handle(_tip(item), lambda to: _pointed(item, to), "pin")]

    def size_label(self, item: Launcher) -> str:
        return f"{item.speed:g} m/s at {item.angle:g}°"
