from collections.abc import Sequence

from goo.arrays import Floats
from goo.features.heights.model import HeightGoal
from goo.geometry import tidy
from goo.level.extent import extent
from goo.level.model import Level
from goo.numerals import format_number
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.context import place
from goo.screens.editor.gizmos import GoalGizmo, corners_of
from goo.screens.editor.transform import Transform


class HeightGizmo(GoalGizmo):
    subject = HeightGoal
    tools = (
        ToolSpec(
            "Height goal", "height", "", "Click at the height to reach.", place(lambda drag: HeightGoal(drag.end[1]))
        ),
    )

    def outlines(self, item: HeightGoal, place: int, level: Level) -> Sequence[Floats]:
        left, _, right, _ = extent(level)
        return [corners_of((left, item.height - 0.06, right, item.height + 0.06))]

    def transformed(self, item: HeightGoal, transform: Transform) -> HeightGoal:
        return item.changed(height=tidy(item.height + transform.shift[1]))

    def size_label(self, item: HeightGoal) -> str:
        return f"{format_number(item.height)} m"
