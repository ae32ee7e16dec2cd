from collections.abc import Collection, Sequence

from goo.arrays import Floats
from goo.features.faces.model import Face, Line
from goo.geometry import Point
from goo.level.model import Level
from goo.level.shapes import Circle, outlines
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place
from goo.screens.editor.gizmos import Gizmo, corners_of
from goo.screens.editor.transform import Transform


def _place_of(item: Face | Line, level: Level) -> Point:
    if isinstance(item, Line) and item.face:
        item = next((face for face in level.all(Face) if face.id == item.face), item)
    return item.at or next((ball.at for ball in level.balls if item.ball and ball.id == item.ball), (0.0, 0.0))


def _face(drag: Drag[EditorContext]) -> Face:
    return Face(drag.last.at)


def _line(drag: Drag[EditorContext]) -> Line:
    return Line("Hello!", at=drag.last.at)


class FaceGizmo(Gizmo):
    subject = Face
    tools = (ToolSpec("Face", "face", "", "Click where it goes.", place(_face)),)
    pick_order, follows_level, tied = 3.5, True, True

    def outlines(self, item: Face, place: int, level: Level) -> Sequence[Floats]:
        return outlines(Circle(_place_of(item, level), item.size or (0.3 if item.ball else 1.0)))

    def towed(self, item: Face, bodies: Collection[str], transform: Transform) -> Face:
        return self.transformed(item, transform) if item.body in bodies else item

    def turns(self, item: Face) -> bool:
        return item.at is not None

    def pivot(self, item: Face) -> Point | None:
        return item.at


class LineGizmo(Gizmo):
    subject = Line
    tools = (ToolSpec("Speech", "speech", "", "Click where the words come from.", place(_line)),)
    follows_level = True

    def outlines(self, item: Line, place: int, level: Level) -> Sequence[Floats]:
        """The lines of one speaker are stacked above it, in order."""
        earlier = sum(
            (each.face, each.ball, each.at) == (item.face, item.ball, item.at) for each in level.all(Line)[:place]
        )
        foot = 0.4 * earlier + (0.0 if item.at else 0.5)
        return [corners_of((-0.5, foot, 0.5, foot + 0.35)) + _place_of(item, level)]
