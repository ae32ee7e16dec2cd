from collections.abc import Sequence

from goo.arrays import Floats
from goo.errors import GooError
from goo.features.shredders.model import DestroyGoal
from goo.level.model import Level
from goo.level.shapes import Circle, centre, outlines
from goo.screens.common.tools import Cursor, Guide, ToolSpec
from goo.screens.editor import edits
from goo.screens.editor.context import EditorTool
from goo.screens.editor.gizmos import GoalGizmo
from goo.screens.editor.items import Ref


class TargetTool(EditorTool):
    """Adds a body to the level's demolition goal, which it makes if there is none."""

    def _body_at(self, cursor: Cursor) -> Ref | None:
        return self.draft.figures.at(cursor.at, cursor.reach, ["bodies"])

    def guide(self, cursor: Cursor) -> Guide:
        return Guide(targets=[*filter(None, [self._body_at(cursor)])])

    def on_release(self, start: Cursor, cursor: Cursor) -> None:
        if not (body := self._body_at(cursor)):
            raise GooError("Click on a body that must be destroyed.")
        level, name = edits.named(self.draft.settled, body)
        ref = next(
            (Ref("goals", place) for place, goal in enumerate(level.goals) if isinstance(goal, DestroyGoal)), None
        )
        if ref:
            goal = ref.of(level)
            level = edits.put(level, {ref: goal.changed(destroy=tuple(dict.fromkeys((*goal.destroy, name))))})
        else:
            level, ref = edits.add(level, DestroyGoal((name,)))
        self.draft.change(level, [ref])
        self.finished = True


class DemolitionGizmo(GoalGizmo):
    subject = DestroyGoal
    tools = (ToolSpec("Demolition goal", "crosshair", "", "Click on each body that must be destroyed.", TargetTool),)

    def outlines(self, item: DestroyGoal, place: int, level: Level) -> Sequence[Floats]:
        return [outlines(Circle(centre(body.shape), 0.2))[0] for body in level.bodies if body.id in item.destroy]
