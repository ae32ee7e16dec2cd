import math
from collections.abc import Sequence

from goo.arrays import Floats
from goo.features.decorations.model import ORNAMENTS, Decoration
from goo.geometry import Rectangle
from goo.level.model import Level
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place
from goo.screens.editor.gizmos import Gizmo, placed_rectangle

# Roughly what each decoration covers, about its foot.
_FOOTPRINTS: dict[str, Rectangle] = {
    "tree": (-1.5, 0, 1.6, 3.6),
    "lamp": (-0.2, 0, 0.8, 2.5),
    "post": (-0.2, 0, 0.2, 1.3),
    "fence": (-1.0, 0, 1.0, 1.0),
    "bush": (-0.75, 0, 0.75, 0.8),
    "gear": (-0.8, -0.8, 0.8, 0.8),
}
_SMALL = (-0.45, 0, 0.45, 0.7)
_HINT = "Click to plant one, or drag for its size."


def _drawn(drag: Drag[EditorContext]) -> Decoration:
    size = 1.0 if drag.is_click else min(max(round(math.dist(drag.first.at, drag.last.at), 1), 0.3), 10.0)
    return Decoration(drag.context.choices.get("ornament", ORNAMENTS[0]), drag.context.resting(drag.first), size)


class DecorationGizmo(Gizmo):
    subject = Decoration
    tools = (ToolSpec("Decoration", "tree", "d", _HINT, place(_drawn), "ornament", ORNAMENTS, repeats=True),)
    pick_order = 6

    def outlines(self, item: Decoration, place: int, level: Level) -> Sequence[Floats]:
        left, bottom, right, top = (side * item.size for side in _FOOTPRINTS.get(item.kind, _SMALL))
        return [placed_rectangle((left, bottom, right, top), item.at, item.angle)]
