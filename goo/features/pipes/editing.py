from collections.abc import Sequence

import numpy as np

from goo.arrays import Floats
from goo.features.pipes.model import PipeGoal
from goo.geometry import tidy_point
from goo.level.field_types import Direction
from goo.level.model import Level
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place
from goo.screens.editor.gizmos import GoalGizmo, placed_rectangle
from goo.screens.editor.transform import way_toward


def _drawn(drag: Drag[EditorContext]) -> PipeGoal:
    leads = "up" if drag.is_click else way_toward(tidy_point(np.subtract(drag.end, drag.start)))
    return PipeGoal(drag.start, collect=4, leads=leads)


class PipeGizmo(GoalGizmo):
    subject = PipeGoal
    tools = (ToolSpec("Pipe", "pipe", "i", "Click where its mouth is, or drag the way it runs.", place(_drawn)),)

    def outlines(self, item: PipeGoal, place: int, level: Level) -> Sequence[Floats]:
        return [placed_rectangle((-0.15, -0.55, 2.5, 0.55), item.pipe, Direction.DEGREES[item.leads])]
