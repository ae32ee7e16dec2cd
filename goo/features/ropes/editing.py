from functools import partial

from goo.features.ropes.model import Rope
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.joint_tools import JointGizmo, TetherTool


class RopeGizmo(JointGizmo):
    subject = Rope
    tools = (
        ToolSpec(
            "Rope", "tether", "", "Drag from a body to another, or to the backdrop.", partial(TetherTool, make=Rope)
        ),
    )
