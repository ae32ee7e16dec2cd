from collections.abc import Iterator

from goo.features.saws.model import Saw
from goo.level.model import Level
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.context import FROM_CENTRE, place
from goo.screens.editor.gizmos import Gizmo, Marking


class SawGizmo(Gizmo):
    subject = Saw
    tools = (ToolSpec("Saw", "saw", "", FROM_CENTRE, place(lambda drag: Saw(drag.start, drag.radius(Saw.radius)))),)
    pick_order = 3.1

    def markings(self, item: Saw, place: int, level: Level) -> Iterator[Marking]:
        if item.to:
            yield Marking([item.at, item.to])
