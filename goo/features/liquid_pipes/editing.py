from goo.features.liquid_pipes.model import LiquidGoal
from goo.features.pipes.editing import HINT, PipeGizmo, way_of
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place


def _drawn(drag: Drag[EditorContext]) -> LiquidGoal:
    return LiquidGoal(drag.start, leads=way_of(drag))


class LiquidPipeGizmo(PipeGizmo):
    subject = LiquidGoal
    tools = (ToolSpec("Liquid pipe", "funnel", "", HINT, place(_drawn)),)
