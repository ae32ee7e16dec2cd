from collections.abc import Sequence

from goo.arrays import Floats
from goo.features.skies.model import Sky
from goo.geometry import tidy
from goo.level.extent import extent
from goo.level.model import Level
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.context import place
from goo.screens.editor.gizmos import Gizmo, corners_of
from goo.screens.editor.transform import Transform


class SkyGizmo(Gizmo):
    subject = Sky
    tools = (
        ToolSpec("Sky", "theme-moons", "", "Click where it has its colour.", place(lambda drag: Sky(drag.end[1]))),
    )

    def outlines(self, item: Sky, place: int, level: Level) -> Sequence[Floats]:
        left, _, right, _ = extent(level)
        return [corners_of((left, item.height - 0.06, right, item.height + 0.06))]

    def transformed(self, item: Sky, transform: Transform) -> Sky:
        return item.changed(height=tidy(item.height + transform.shift[1]))
