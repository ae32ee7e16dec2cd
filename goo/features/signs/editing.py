import math
from collections.abc import Sequence

from goo.arrays import Floats
from goo.features.signs.model import Sign
from goo.level.model import Level
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place
from goo.screens.editor.gizmos import Gizmo, corners_of


def _drawn(drag: Drag[EditorContext]) -> Sign:
    return Sign(drag.context.resting(drag.last), "Hello!")


class SignGizmo(Gizmo):
    subject = Sign
    tools = (ToolSpec("Sign", "signpost", "", "Click where it stands.", place(_drawn)),)
    pick_order = 5

    def outlines(self, item: Sign, place: int, level: Level) -> Sequence[Floats]:
        across = min(0.14 * len(item.text), max(0.38 * math.sqrt(len(item.text)), 2.1))  # as the board is set
        half, lines = across / 2 + 0.25, math.ceil(0.14 * len(item.text) / max(across, 0.1) - 1e-6)
        return [corners_of((-half, 0.0, half, 1.05 + 0.36 * max(lines, 1))) + item.at]
