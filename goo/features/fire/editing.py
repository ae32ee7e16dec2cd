from goo.features.fire.model import Fire
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.context import FROM_CENTRE, place
from goo.screens.editor.gizmos import Gizmo


class FireGizmo(Gizmo):
    subject = Fire
    tools = (
        ToolSpec("Fire", "flame", "", FROM_CENTRE, place(lambda drag: Fire(drag.start, drag.radius(Fire.radius)))),
    )
