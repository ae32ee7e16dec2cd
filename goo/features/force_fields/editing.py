from collections.abc import Iterator, Sequence

import numpy as np

from goo.arrays import Floats
from goo.features.force_fields.model import Field, LinearField, RadialField
from goo.geometry import tidy_point
from goo.level.extent import extent
from goo.level.model import Level
from goo.level.shapes import Circle, outlines
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import FROM_CENTRE, EditorContext, place
from goo.screens.editor.gizmos import Gizmo, Marking, corners_of
from goo.screens.editor.handles import Handle

ARROW = 0.1  # metres for each m/s²


def _linear(drag: Drag[EditorContext]) -> LinearField:
    return LinearField((0.0, -14.0 if drag.end[1] < drag.start[1] else 14.0), drag.area(2, 4), damping=1.0)


def _radial(drag: Drag[EditorContext]) -> RadialField:
    return RadialField(drag.start, drag.radius(RadialField.radius), 15.0, damping=0.5)


class FieldGizmo(Gizmo):
    subject, pick_order, picked_inside, follows_level = Field, 9, False, True
    tools = (
        ToolSpec("Force field", "field", "", "Drag across where it acts, up or down.", place(_linear)),
        ToolSpec("Radial field", "well", "", FROM_CENTRE, place(_radial)),
    )

    def outlines(self, item: LinearField | RadialField, place: int, level: Level) -> Sequence[Floats]:
        """One that acts everywhere is shown by a badge at the left of the level."""
        if isinstance(item, RadialField):
            return outlines(Circle(item.at, item.radius))
        left, _, _, top = extent(level)
        return [corners_of(item.area or (left + 0.3 + 1.5 * place, top - 3.0, left + 1.5 + 1.5 * place, top - 1.8))]

    def markings(self, item: LinearField | RadialField, place: int, level: Level) -> Iterator[Marking]:
        (loop,) = self.outlines(item, place, level)
        everywhere = isinstance(item, LinearField) and not item.area
        yield Marking([*loop, loop[0]], 0.8, label="field" * everywhere)
        if isinstance(item, LinearField) and item.area and any(item.push):
            yield Marking([loop.mean(axis=0), loop.mean(axis=0) + np.multiply(item.push, ARROW)], arrow=True)

    def handles(self, item: Field) -> list[Handle]:
        if not (isinstance(item, LinearField) and item.area):
            return super().handles(item)
        middle = corners_of(item.area).mean(axis=0)
        tip = tidy_point(middle + np.multiply(item.push, ARROW))
        arrow = Handle(tip, lambda to: item.changed(push=tidy_point((to - middle) / ARROW)), "pin")
        return [arrow, *super().handles(item)]
