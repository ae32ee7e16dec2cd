import math
from collections.abc import Collection, Iterator, Sequence
from textwrap import shorten

from goo.arrays import Floats
from goo.errors import GooError
from goo.features.faces.model import MOST_MOODS, Face, Line, MoodSwitch
from goo.geometry import Point
from goo.level.model import Level
from goo.level.references import SECTION_OF, names_in
from goo.level.shapes import Circle, outlines
from goo.screens.common.tools import Cursor, Drag, ToolSpec
from goo.screens.common.tools.gestures import SMALLEST
from goo.screens.editor import edits
from goo.screens.editor.context import FROM_CENTRE, EditorContext, EditorTool, place
from goo.screens.editor.gizmos import Gizmo, Marking, corners_of
from goo.screens.editor.handles import Handle
from goo.screens.editor.items import Ref
from goo.screens.editor.transform import Transform

ON_A_BALL = 0.45  # the radius of the ring that stands for a face which a ball wears


def _ring(face: Face, level: Level) -> Circle:
    if wearer := next((ball for ball in level.balls if face.ball and ball.id == face.ball), None):
        return Circle(wearer.at, face.size or ON_A_BALL)
    return Circle(face.at or (0.0, 0.0), face.size or 1.0)


def _face(drag: Drag[EditorContext]) -> Face:
    return Face(drag.start, size=None if drag.is_click else min(drag.radius(1.0), 200.0))


def _line(drag: Drag[EditorContext]) -> Line:
    return Line("Hello!", at=drag.end)


class MoodTool(EditorTool):
    """The new mood waits for the first trigger that the face does not yet heed. The panel can change both."""

    def on_press(self, cursor: Cursor) -> bool:
        return True

    def on_release(self, start: Cursor, cursor: Cursor) -> None:
        level = self.draft.settled
        rings = ((row, face, _ring(face, level)) for row, face in enumerate(level.all(Face)))
        if not (under := [(row, face) for row, face, ring in rings if math.dist(ring.at, cursor.at) <= ring.radius]):
            raise GooError("Click a face.")
        if not (triggers := names_in(level, SECTION_OF["trigger"])):
            raise GooError("A mood comes on with a trigger, so add one first.")
        row, face = under[-1]
        if len(face.moods) == MOST_MOODS:
            raise GooError(f"A face has at most {MOST_MOODS} moods.")
        trigger = min(triggers, key=[each.when for each in face.moods].count)
        ref, moody = Ref(Face.section, row), face.changed(moods=(*face.moods, MoodSwitch(trigger, "startled")))
        self.draft.change(edits.put(level, {ref: moody}), [ref])
        self.finished = True


class FaceGizmo(Gizmo):
    subject = Face
    tools = (
        ToolSpec("Face", "face", "", FROM_CENTRE, place(_face)),
        ToolSpec("Mood", "mood", "", "Click the face that a trigger should move.", MoodTool),
    )
    pick_order, follows_level, tied = 3.5, True, True

    def outlines(self, item: Face, place: int, level: Level) -> Sequence[Floats]:
        return outlines(_ring(item, level))

    def handles(self, item: Face) -> list[Handle]:
        """One for its size, and one to remove each mood by."""
        if item.ball or not item.at:
            return []
        (x, y), size = item.at, item.size or 1.0

        def resized(to: Point) -> Face:
            return item.changed(size=min(max(round(math.dist((x, y), to), 2), SMALLEST), 200.0))

        def handle(index: int) -> Handle:
            at = x + 0.3 * (index - (len(item.moods) - 1) / 2), y - size - 0.25
            others = item.moods[:index] + item.moods[index + 1 :]
            return Handle(at, lambda to: item, "pin", lambda: item.changed(moods=others))

        return [Handle((x + size, y), resized), *map(handle, range(len(item.moods)))]

    def towed(self, item: Face, bodies: Collection[str], transform: Transform) -> Face:
        return self.transformed(item, transform) if item.body in bodies else item

    def turns(self, item: Face) -> bool:
        return not item.ball

    def pivot(self, item: Face) -> Point | None:
        return item.at


class LineGizmo(Gizmo):
    subject = Line
    tools = (ToolSpec("Speech", "speech", "", "Click where the words come from.", place(_line)),)
    follows_level = True

    def outlines(self, item: Line, place: int, level: Level) -> Sequence[Floats]:
        """The lines of one speaker are stacked above it, in order."""
        faces = (face for face in level.all(Face) if item.face and face.id == item.face)
        ring = _ring(next(faces, Face(item.at, ball=item.ball)), level)
        earlier = sum(each.speaker == item.speaker for each in level.all(Line)[:place])
        foot = 0.4 * earlier + (ring.radius if item.face or item.ball else 0.0)
        return [corners_of((-0.5, foot, 0.5, foot + 0.35)) + ring.at]

    def markings(self, item: Line, place: int, level: Level) -> Iterator[Marking]:
        """The editor shows no bubbles, so each line has a label in its place."""
        (box,) = self.outlines(item, place, level)
        yield Marking(
            [box[0] + (0, 0.17), box[0] + (1, 0.17)], 0.0, label=f"“{shorten(item.text, 22, placeholder='…')}”"
        )

    def handles(self, item: Line) -> list[Handle]:
        return []
