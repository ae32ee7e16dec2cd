"""The laboratory's tools and commands, declared once for the palette, the keys and the manual."""

from functools import partial

from goo import registry
from goo.screens.common.tools import OutlineTool, PlaceTool, Toolbox, ToolSpec
from goo.screens.lab import tools
from goo.screens.lab.tools import FeatureTools, LabContext
from goo.ui import Shortcut, keys

Spec = ToolSpec[LabContext]

FEATURE_TOOLS = registry.subclasses("laboratory", FeatureTools)
_CRATE = partial(PlaceTool, make=tools.crate)
_SHAPE = partial(OutlineTool, make=lambda context, polygon: polygon, tolerance=1 / 3)
_BARE_NODE = "Click for a bare node, which neither walks nor attaches."
_JOINING = "Drag from ball to ball. Where there is no ball, one is made."
_RESIZING = "Drag a strand up or right to lengthen it, down or left to shorten."
_TOOLS = (
    Spec("Hand", "hand", "1", "Drag any ball or body. Let go on the move to throw it.", tools.HandTool),
    Spec("Goo", "balls", "2", "Press for a new ball. Let go by a structure, and it attaches.", tools.GooTool, "kind"),
    Spec("Particle", "particle", "3", _BARE_NODE, tools.ParticleTool, "kind"),
    Spec("Strand", "strand", "4", _JOINING, tools.JoinTool, "kind"),
    Spec("Pin", "pin", "5", "Click a ball to pin or free it, or the air for a pinned particle.", tools.PinTool),
    Spec("Cut", "cut", "6", "Swipe across strands. Click a ball or a body to remove it.", tools.CutTool),
    Spec("Length", "length", "7", _RESIZING, tools.LengthTool),
    Spec("Marbles", "look-glass", "8", "Click to drop one, or hold to pour.", tools.MarbleTool),
    Spec("Crate", "crate", "9", "Click to drop one, or drag from corner to corner.", _CRATE),
    Spec("Shape", "polygon", "0", "Draw it freehand, or click each corner and then the first.", _SHAPE),
    *(spec for feature in FEATURE_TOOLS for spec in feature.tools),
)

SCENES = Shortcut("Scenes", ("l",), "lab")
SAVE = Shortcut("Save as a level", ("ctrl+s",), "save")
SPLIT = Shortcut("Side by side", ("b",), "split")
MATCH = Shortcut("Put the right side where the left is", ("m",), "match")
VARIABLES = Shortcut("Variables", ("d",), "sliders")
_COMMANDS = (SCENES, VARIABLES, keys.PLOTS, SPLIT, MATCH, keys.KIND, keys.PAUSE, keys.STEP, SAVE, keys.EDIT)
TOOLBOX = Toolbox({"": _TOOLS}, _COMMANDS)
