from functools import partial

from goo.features.pistons.model import Piston
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.joint_tools import JointGizmo, TravelTool


class PistonGizmo(JointGizmo):
    subject = Piston
    tools = (
        ToolSpec(
            "Piston",
            "piston",
            "",
            "Drag from a body along the way that it is pushed.",
            partial(TravelTool, make=Piston),
        ),
    )
