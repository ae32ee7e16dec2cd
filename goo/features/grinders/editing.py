from collections.abc import Sequence

from goo.arrays import Floats
from goo.features.grinders.model import Grinder
from goo.level.model import Level
from goo.level.shapes import Box, outlines
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.context import FROM_CENTRE, place
from goo.screens.editor.gizmos import Gizmo


class GrinderGizmo(Gizmo):
    subject = Grinder
    tools = (
        ToolSpec(
            "Grinder", "grinder", "", FROM_CENTRE, place(lambda drag: Grinder(drag.start, drag.radius(Grinder.radius)))
        ),
    )

    def outlines(self, item: Grinder, place: int, level: Level) -> Sequence[Floats]:
        return outlines(Box(item.at, (2 * item.radius, item.radius), item.angle))
