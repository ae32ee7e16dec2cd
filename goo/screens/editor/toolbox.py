"""The editor's tools and commands, declared once for the palette, the keys, the help and the manual."""

from functools import partial

from goo.level.solids import Ground
from goo.level.views import Stop
from goo.screens.common.tools import OutlineTool, Toolbox, ToolSpec
from goo.screens.editor import tools
from goo.screens.editor.context import CORNER_TO_CORNER, FROM_CENTRE, EditorContext, place
from goo.screens.editor.gizmos import gizmos
from goo.screens.editor.select_tool import SelectTool
from goo.ui import Shortcut

Spec = ToolSpec[EditorContext]


_OUTLINE = "Click each corner and then the first one again, or draw it freehand."
_SELECTING = "Click or drag round things to select them. Drag them, or their handles."
_JOINING = "Drag from ball to ball. Where there is no ball, one is made."
_OPENING = "Drag round what the player sees as play begins."
_STOP = "Drag round what the tour shows next."
_LIMITS = "Drag round all that the player may scroll to."

SELECT = Spec("Select", "pointer", "v", _SELECTING, SelectTool)
_TOOLS: dict[str, tuple[Spec, ...]] = {
    "": (SELECT, Spec("Bounds", "bounds", "", "Drag round all that the player should see.", tools.BoundsTool)),
    "Terrain": (
        Spec("Ground outline", "ground", "p", _OUTLINE, partial(OutlineTool, make=lambda _, shape: Ground(shape))),
        Spec("Ground box", "slab", "b", CORNER_TO_CORNER, place(lambda drag: Ground(drag.box(3, 1)))),
        Spec("Ground disc", "boulder", "c", FROM_CENTRE, place(lambda drag: Ground(drag.circle(1)))),
        Spec("Tiles", "tiles", "t", "Drag to paint tiles. Start on a tile to rub them out.", tools.TileTool),
    ),
    "Goo": (
        Spec("Goo", "balls", "g", "Click for one ball, or drag for a heap.", place(tools.goo), "kind", repeats=True),
        Spec("Strand", "strand", "s", _JOINING, tools.StrandTool, "kind"),
    ),
    "Goals": (),
    "Bodies": (
        Spec("Body outline", "polygon", "shift+p", _OUTLINE, partial(OutlineTool, make=tools.as_body)),
        Spec("Crate", "crate", "shift+b", CORNER_TO_CORNER, place(lambda d: tools.as_body(d.context, d.box(1, 1)))),
        Spec("Wheel", "wheel", "shift+c", FROM_CENTRE, place(lambda d: tools.as_body(d.context, d.circle(0.5)))),
        Spec("Hinge", "hinge", "j", "Click on a body. Where two overlap, they are hinged together.", tools.HingeTool),
    ),
    "Machines": (),
}
for _gizmo in gizmos().values():
    if _gizmo.tools:
        _TOOLS[_gizmo.group] = (*_TOOLS.get(_gizmo.group, ()), *_gizmo.tools)
_TOOLS["Camera"] = (
    Spec("Opening view", "opening-view", "", _OPENING, partial(tools.CameraTool, field="view")),
    Spec("Tour stop", "tour-stop", "", _STOP, place(lambda drag: Stop(drag.area(16, 9)))),
    Spec("Camera limits", "camera-limits", "", _LIMITS, partial(tools.CameraTool, field="limits")),
)

LEAVE = Shortcut("Leave the editor", (), "home")
NEW = Shortcut("New level", ("ctrl+n",), "file")
OPEN = Shortcut("Open", ("ctrl+o",), "folder")
SAVE = Shortcut("Save", ("ctrl+s",), "save")
SAVE_AS = Shortcut("Save as", ("ctrl+shift+s",), "save-as")
PACK = Shortcut("Make a pack", (), "pack")
PLAY = Shortcut("Play, and come back", ("f5",), "play", "start")
PREVIEW = Shortcut("Preview the camera", ("f6",), "film")
SOLVE = Shortcut("Can it be won?", ("f7",), "hint")
SNAP = Shortcut("Snap to the grid", ("x",), "grid")
SELECT_ALL = Shortcut("Select all", ("ctrl+a",), "select-all")
CUT = Shortcut("Cut", ("ctrl+x",), "cut")
COPY = Shortcut("Copy", ("ctrl+c",), "copy")
PASTE = Shortcut("Paste", ("ctrl+v",), "paste")
DUPLICATE = Shortcut("Duplicate", ("ctrl+d",), "duplicate")
PICTURE = Shortcut("Choose a picture", (), "picture")
TURN_LEFT = Shortcut("Turn left", ("r",), "turn-left", repeats=True)
TURN_RIGHT = Shortcut("Turn right", ("shift+r",), "turn-right", repeats=True)
MIRROR = Shortcut("Mirror", ("m",), "mirror")
GROUP = Shortcut("Group as one shape", ("ctrl+g",), "group")
UNGROUP = Shortcut("Ungroup", ("ctrl+shift+g",), "ungroup")
DELETE = Shortcut("Delete", ("delete", "backspace"), "trash")

_COMMANDS = (
    *(PLAY, SOLVE, PREVIEW, SAVE, SAVE_AS, OPEN, NEW, SNAP, SELECT_ALL),
    *(CUT, COPY, PASTE, DUPLICATE, TURN_LEFT, TURN_RIGHT, MIRROR, GROUP, UNGROUP, DELETE),
)
_GESTURES = (
    ("Look around, and zoom", "Drag with the right or middle button; turn the wheel"),
    ("Add to the selection", "Shift and click"),
    ("Nudge the selection", "Arrow keys; with Shift, by 1 cm"),
    ("Ignore the grid and the ground", "Hold Ctrl"),
    ("Add a corner", "Drag the small handle in the middle of an edge"),
    ("Remove a corner, a part or a joint", "Right-click it"),
    ("Add a picture, music or a theme", "Drop its file on the window. A picture goes to what is selected"),
    ("Keep a tool after using it", "Hold Shift"),
    ("Give up, or go back to selecting", "Esc"),
)
TOOLBOX = Toolbox(_TOOLS, _COMMANDS, _GESTURES)
