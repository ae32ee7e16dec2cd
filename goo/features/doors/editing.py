import math
from collections.abc import Sequence

from goo.arrays import Floats
from goo.features.doors.model import SHORTEST, Door
from goo.geometry import tidy
from goo.level.model import Level
from goo.level.shapes import outlines
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place
from goo.screens.editor.gizmos import Gizmo


def _drawn(drag: Drag[EditorContext]) -> Door:
    start, end = drag.context.resting(drag.first), drag.context.resting(drag.last)
    return Door(start, (start[0], tidy(start[1] + 2)) if math.dist(start, end) < SHORTEST else end)


class DoorGizmo(Gizmo):
    subject, group = Door, "Triggers"
    tools = (ToolSpec("Door", "door", "", "Drag across the doorway.", place(_drawn)),)

    def outlines(self, item: Door, place: int, level: Level) -> Sequence[Floats]:
        return outlines(item.box)
