from functools import partial

from goo.features.sliders.model import Slider
from goo.screens.common.tools import ToolSpec
from goo.screens.editor.joint_tools import JointGizmo, TravelTool


class SliderGizmo(JointGizmo):
    subject = Slider
    tools = (
        ToolSpec(
            "Slider", "rail", "", "Drag from a body along the way that it may slide.", partial(TravelTool, make=Slider)
        ),
    )
