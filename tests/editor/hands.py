"""Using the editor's tools with no window."""

from dataclasses import replace

import numpy as np

from goo.level.reader import parse_level
from goo.render.png import png_bytes
from goo.screens.common.tools import Cursor
from goo.screens.editor.editor import Editor
from goo.screens.editor.toolbox import TOOLBOX

FLOOR = "bounds: [-8, -2, 8, 9]\nterrain: [{box: {at: [0, -1], size: [16, 2]}}]\n"
TRIANGLE = """
balls: [{id: a, at: [0, 0.15]}, {id: b, at: [1, 0.15]}, {id: c, at: [0.5, 1]}, {at: [-3, 0.15], count: 10}]
strands: [[a, b], [b, c], [a, c]]
"""


def editor_of(text, path=None):
    return Editor(replace(parse_level(text, draft=True), path=path))


def paint(file, color):
    """Write a picture of one colour. Returns the file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(png_bytes(np.full((4, 4, 3), color, np.uint8)))
    return file


def stroke(editor, *places, tool=None, **held):
    """Press at the first place, go through the others, and let go. Returns the level."""
    if tool:
        editor.choose_tool(TOOLBOX[tool])
    cursors = [Cursor(place, **held) for place in places]
    editor.point(cursors[0])
    editor.press(cursors[0])
    for cursor in cursors[1:]:
        editor.point(cursor)
    editor.release(cursors[-1])
    return editor.draft.level
