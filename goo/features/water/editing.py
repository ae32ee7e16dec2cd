from goo.features.water.model import Water
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.context import CORNER_TO_CORNER, place
from goo.screens.editor.gizmos import Gizmo


class WaterGizmo(Gizmo):
    subject = Water
    tools = (ToolSpec("Water", "waves", "", CORNER_TO_CORNER, place(lambda drag: Water(drag.area(3, 1.5)))),)
    pick_order, picked_nearby = 8, False
