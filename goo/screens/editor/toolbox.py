"""The editor's tools and commands, declared once for the palette, the keys, the help and the manual."""

from collections.abc import Callable
from functools import partial

from goo.level import model
from goo.screens.common.tools import Drag, OutlineTool, PlaceTool, Toolbox, ToolSpec
from goo.screens.editor import tools
from goo.screens.editor.context import EditorContext
from goo.screens.editor.select_tool import SelectTool
from goo.ui.keys import Shortcut

Spec = ToolSpec[EditorContext]


def place(make: Callable[[Drag[EditorContext]], object]) -> Callable[[EditorContext], PlaceTool[EditorContext]]:
    return partial(PlaceTool, make=make)


_OUTLINE = "Click each corner and then the first one again, or draw it freehand."
_CORNER_TO_CORNER = "Drag from corner to corner."
_FROM_CENTRE = "Drag from the centre to the rim."
_SELECTING = "Click or drag round things to select them. Drag them, or their handles."
_JOINING = "Drag from ball to ball. Where there is no ball, one is made."

SELECT = Spec("Select", "pointer", "v", _SELECTING, SelectTool)
_TOOLS = {
    "": (SELECT, Spec("Bounds", "bounds", "", "Drag round all that the player should see.", tools.BoundsTool)),
    "Terrain": (
        Spec("Ground outline", "ground", "p", _OUTLINE, partial(OutlineTool, make=tools.as_ground)),
        Spec("Ground box", "slab", "b", _CORNER_TO_CORNER, place(lambda drag: model.Ground(drag.box(3, 1)))),
        Spec("Ground disc", "boulder", "c", _FROM_CENTRE, place(lambda drag: model.Ground(drag.circle(1)))),
        Spec("Tiles", "tiles", "t", "Drag to paint tiles. Start on a tile to rub them out.", tools.TileTool),
    ),
    "Goo": (
        Spec("Goo", "balls", "g", "Click for one ball, or drag for a heap.", place(tools.goo), "kind", repeats=True),
        Spec("Strand", "strand", "s", _JOINING, tools.StrandTool, "kind"),
    ),
    "Goals": (
        Spec("Pipe", "pipe", "i", "Click where its mouth is, or drag the way it runs.", place(tools.pipe)),
        Spec("Height goal", "height", "", "Click at the height to reach.", place(lambda d: model.HeightGoal(d.end[1]))),
        Spec("Body goal", "flag", "", "Drag from a body to the place where it must be brought.", tools.BodyGoalTool),
    ),
    "Bodies": (
        Spec("Body outline", "polygon", "shift+p", _OUTLINE, partial(OutlineTool, make=tools.as_body)),
        Spec("Crate", "crate", "shift+b", _CORNER_TO_CORNER, place(lambda d: tools.as_body(d.context, d.box(1, 1)))),
        Spec("Wheel", "wheel", "shift+c", _FROM_CENTRE, place(lambda d: tools.as_body(d.context, d.circle(0.5)))),
        Spec("Hinge", "hinge", "j", "Click on a body. Where two overlap, they are hinged together.", tools.HingeTool),
    ),
    "World": (
        Spec("Spikes", "spikes", "", "Drag along the ground.", place(tools.spikes)),
        Spec("Saw", "saw", "", _FROM_CENTRE, place(lambda d: model.Saw(d.start, d.radius(model.Saw.radius)))),
        Spec("Fire", "flame", "", _FROM_CENTRE, place(lambda d: model.Fire(d.start, d.radius(model.Fire.radius)))),
        Spec("Wind", "gust", "", "Drag across where it blows, the way it blows.", place(tools.wind)),
        Spec("Water", "waves", "", _CORNER_TO_CORNER, place(lambda drag: model.Water(drag.area(3, 1.5)))),
        Spec(
            "Sign",
            "signpost",
            "",
            "Click where it stands.",
            place(lambda d: model.Sign(d.context.resting(d.last), "Hello!")),
        ),
        Spec(
            "Decoration",
            "tree",
            "d",
            "Click to plant one, or drag for its size.",
            place(tools.decoration),
            "ornament",
            repeats=True,
        ),
    ),
}

LEAVE = Shortcut("Leave the editor", (), "home")
NEW = Shortcut("New level", ("ctrl+n",), "file")
OPEN = Shortcut("Open", ("ctrl+o",), "folder")
SAVE = Shortcut("Save", ("ctrl+s",), "save")
SAVE_AS = Shortcut("Save as", ("ctrl+shift+s",), "save-as")
PLAY = Shortcut("Play, and come back", ("f5",), "play", "start")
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
DELETE = Shortcut("Delete", ("delete", "backspace"), "trash")

_COMMANDS = (
    *(PLAY, SAVE, SAVE_AS, OPEN, NEW, SNAP, SELECT_ALL),
    *(CUT, COPY, PASTE, DUPLICATE, TURN_LEFT, TURN_RIGHT, MIRROR, DELETE),
)
_GESTURES = (
    ("Look around, and zoom", "Drag with the right or middle button; turn the wheel"),
    ("Add to the selection", "Shift and click"),
    ("Nudge the selection", "Arrow keys; with Shift, by 1 cm"),
    ("Ignore the grid and the ground", "Hold Ctrl"),
    ("Add a corner", "Drag the small handle in the middle of an edge"),
    ("Remove a corner or a hinge", "Right-click it"),
    ("Give a body a picture", "Select it, and drop a PNG file on the window"),
    ("Keep a tool after using it", "Hold Shift"),
    ("Give up, or go back to selecting", "Esc"),
)
TOOLBOX = Toolbox(_TOOLS, _COMMANDS, _GESTURES)
