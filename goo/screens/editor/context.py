"""What the editor's tools work on: the draft, the grid, and what has been chosen for them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from goo.geometry import Point, tidy, tidy_point
from goo.level.catalog import kinds_of
from goo.level.kinds import Kind
from goo.physics.terrain import Terrain
from goo.screens.common.tools import Cursor, Drag, Guide, PlaceTool, Tool, ToolContext
from goo.screens.editor import edits
from goo.screens.editor.caching import cache_last
from goo.screens.editor.draft import Draft
from goo.screens.editor.gizmos import gizmo_of
from goo.screens.editor.review import sound_ground

GRIDS = (0.1, 0.25, 0.5, 1.0)
CORNER_TO_CORNER, FROM_CENTRE = "Drag from corner to corner.", "Drag from the centre to the rim."  # hints
_GROUND_SNAP = 0.2  # metres above the ground from which a thing snaps to it; twice that from below


class EditorContext(ToolContext):
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.grid = 0.25
        self.snapping = True
        self.kind_name = "common"
        self.choices: dict[str, str] = {}  # by the name of a tool's option
        self.selects_new = True  # what a tool makes becomes the selection
        self.grounds = cache_last(sound_ground)

    @property
    def kind(self) -> Kind:
        kinds = kinds_of(self.draft.level)
        return next((kind for kind in kinds if kind.name == self.kind_name), kinds[0])

    @property
    def ground(self) -> Terrain:
        return self.grounds(self.draft.settled.terrain)[1]

    def toggle_snapping(self) -> None:
        self.snapping = not self.snapping

    def snap(self, cursor: Cursor, origin: Point = (0.0, 0.0)) -> Point:
        """The cursor's offset from `origin`, in whole steps of the grid."""
        step = self.grid if self.snapping and not cursor.free else 0.01
        x, y = cursor.at[0] - origin[0], cursor.at[1] - origin[1]
        return tidy(round(x / step) * step), tidy(round(y / step) * step)

    def resting(self, cursor: Cursor, radius: float = 0.0) -> Point:
        """Where to put a thing of this radius: on the ground if that is near, or else on the grid."""
        at = self.snap(cursor)
        (distance,), (normal,) = self.ground.nearest(np.array([at]), radius + _GROUND_SNAP)
        if cursor.free or not -2 * _GROUND_SNAP <= distance <= radius + _GROUND_SNAP:
            return at
        return tidy_point(at + normal * (radius - distance))

    def guide_for(self, item: Any, dragging: bool) -> Guide:
        return Guide(label=gizmo_of(item).size_label(item)) if dragging else Guide(ghost=item)

    def preview(self, item: Any) -> None:
        level, ref = edits.add(self.draft.settled, item)
        self.draft.preview(level, [ref] if self.selects_new else [])

    def add(self, item: Any) -> None:
        self.preview(item)
        self.draft.commit()


class EditorTool(Tool[EditorContext, Cursor]):
    """During a drag it previews its change in the draft. The release commits that, as one step of undo."""

    @property
    def draft(self) -> Draft:
        return self.context.draft

    def on_release(self, start: Cursor, cursor: Cursor) -> None:
        self.draft.commit()


def place(make: Callable[[Drag[EditorContext]], object]) -> Callable[[EditorContext], PlaceTool[EditorContext]]:
    """The factory of a tool that makes one thing from one click or drag."""
    return partial(PlaceTool, make=make)
