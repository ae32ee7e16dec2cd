from functools import partial

from goo.features.springs.model import Spring
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.joint_tools import JointGizmo, TetherTool


class SpringGizmo(JointGizmo):
    subject = Spring
    tools = (
        ToolSpec(
            "Spring", "coil", "", "Drag from a body to another, or to the backdrop.", partial(TetherTool, make=Spring)
        ),
    )
