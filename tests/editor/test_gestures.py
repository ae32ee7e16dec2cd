"""The gestures that the editor and the laboratory share, on a context that only records what it is given."""

import pytest

from goo.errors import GooError
from goo.level.shapes import Box, Circle, Polygon
from goo.screens.common.tools import Cursor, Guide, OutlineTool, PlaceTool, ToolContext
from goo.screens.editor import toolbox as editor
from goo.screens.lab import toolbox as lab


class Recorder(ToolContext):
    def __init__(self):
        self.added = []

    def guide_for(self, item, dragging):
        return Guide(ghost=item)

    def add(self, item):
        self.added.append(item)


def drag(tool, *places):
    tool.press(Cursor(places[0]))
    for place in places[1:]:
        tool.drag(Cursor(place))
    tool.release(Cursor(places[-1]))


def test_a_drag_gives_the_size_and_a_click_the_default():
    tool = PlaceTool(Recorder(), lambda drag: (drag.box(2, 1), drag.circle(0.5)))
    drag(tool, (4, 6), (1, 2))
    drag(tool, (1, 2), (1.05, 2))
    assert tool.context.added == [
        (Box((2.5, 4), (3, 4)), Circle((4, 6), 5)),
        (Box((1, 2), (2, 1)), Circle((1, 2), 0.5)),
    ]


def test_a_cancelled_drag_makes_nothing():
    tool = PlaceTool(Recorder(), lambda drag: drag.end)
    tool.press(Cursor((0, 0)))
    assert tool.cancel() and not tool.cancel()
    tool.release(Cursor((1, 1)))
    assert tool.context.added == []


def test_a_refused_item_still_ends_the_drag():
    def refuse(item):
        raise GooError("No room.")

    tool = PlaceTool(Recorder(), lambda drag: drag.end)
    tool.context.add = refuse
    with pytest.raises(GooError):
        drag(tool, (0, 0))
    assert not tool.pressed


def test_an_outline_starts_again_after_a_cancel_and_closes_at_its_first_corner():
    tool = OutlineTool(Recorder(), lambda context, polygon: polygon)
    drag(tool, (9, 9))
    assert tool.cancel()
    for corner in (0, 0), (2, 0), (0, 2):
        drag(tool, corner)
    assert tool.guide(Cursor((0.05, 0))).label == "Finish"
    drag(tool, (0.05, 0))
    assert tool.context.added == [Polygon(((0, 0), (2, 0), (0, 2)))]


@pytest.mark.parametrize("toolbox", [editor.TOOLBOX, lab.TOOLBOX])
def test_no_key_is_declared_twice(toolbox):
    chords = [chord for each in (*(spec.shortcut for spec in toolbox), *toolbox.commands) for chord in each.chords]
    assert len(chords) == len(set(chords))
