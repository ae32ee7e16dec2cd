from collections.abc import Iterator

from goo.errors import GooError
from goo.features.deliveries.model import BodyGoal
from goo.level.model import Level
from goo.level.shapes import centre
from goo.screens.common.tools import Cursor, Guide, ToolSpec
from goo.screens.editor import edits
from goo.screens.editor.context import EditorTool
from goo.screens.editor.gizmos import GoalGizmo, Marking
from goo.screens.editor.items import Ref


class BodyGoalTool(EditorTool):
    """Drags from a body to the place where it must be brought."""

    def _body_at(self, cursor: Cursor) -> Ref | None:
        return self.draft.figures.at(cursor.at, cursor.reach, ["bodies"])

    def guide(self, cursor: Cursor) -> Guide:
        body = self._body_at(self.start or cursor)
        return Guide(targets=[body] if body else [])

    def on_press(self, cursor: Cursor) -> bool:
        if not self._body_at(cursor):
            raise GooError("Start on the body that is to be brought somewhere, and drag to the place.")
        return True

    def on_drag(self, start: Cursor, cursor: Cursor) -> None:
        if body := self._body_at(start):
            level, name = edits.named(self.draft.settled, body)
            level, ref = edits.add(level, BodyGoal(name, self.context.snap(cursor)))
            self.draft.preview(level, [ref])
            self.finished = True


class DeliveryGizmo(GoalGizmo):
    subject = BodyGoal
    tools = (
        ToolSpec("Body goal", "flag", "", "Drag from a body to the place where it must be brought.", BodyGoalTool),
    )

    def markings(self, item: BodyGoal, place: int, level: Level) -> Iterator[Marking]:
        for body in (body for body in level.bodies if body.id == item.body):
            yield Marking([centre(body.shape), item.to], 0.7)
