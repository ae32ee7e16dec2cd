from goo.features.emitters.model import Emitter
from goo.level.weather import SORTS
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place
from goo.screens.editor.gizmos import Gizmo


def _drawn(drag: Drag[EditorContext]) -> Emitter:
    return Emitter(drag.context.choices.get("weather", SORTS[0]), drag.area(2, 1))


class EmitterGizmo(Gizmo):
    subject = Emitter
    tools = (
        ToolSpec("Emitter", "sparks", "", "Drag round where its particles start.", place(_drawn), "weather", SORTS),
    )
    pick_order = 7.5
