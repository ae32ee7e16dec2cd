"""The tool that selects, moves, turns and reshapes."""

import cmath
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from goo.geometry import Point, middle_of, rectangle, tidy_point
from goo.level.model import Level
from goo.screens.common.tools import Cursor, Guide
from goo.screens.editor import edits
from goo.screens.editor.caching import cache_last
from goo.screens.editor.context import EditorContext, EditorTool
from goo.screens.editor.gizmos import corners_of, gizmo_of
from goo.screens.editor.handles import Handle, area_handles
from goo.screens.editor.items import Ref
from goo.screens.editor.transform import Transform

TURN_STEP = 15.0
_KNOB_REACHES = 3.5  # the rotation knob's height above the selection, in multiples of the cursor's reach


class SelectTool(EditorTool):
    def __init__(self, context: EditorContext) -> None:
        super().__init__(context)
        self._gesture: Callable[[Cursor, Cursor], Guide] = self._move
        self._drag_guide: Guide | None = None  # None until the press has moved far enough to be a drag
        self._clicked: frozenset[Ref] | None = None  # the selection if this press turns out to be a click
        self._handles = cache_last(self._make_handles)

    def handles(self) -> list[Handle]:
        """The handles of the one selected thing, or of the bounds if nothing is selected. Each returns a level."""
        return self._handles(self.draft.level, self.draft.selection)

    def _make_handles(self, level: Level, selection: frozenset[Ref]) -> list[Handle]:
        if ref := self.draft.only:
            own = gizmo_of(ref.of(level)).handles(ref.of(level))
            return [handle.inside(lambda item: edits.put(level, {ref: item})) for handle in own]
        own = area_handles(level.bounds) if level.bounds and not selection else []
        return [handle.inside(lambda area: replace(level, bounds=area)) for handle in own]

    def knob(self, reach: float) -> Point | None:
        """Where the knob that rotates the selection is, if it has one."""
        draft = self.draft
        box = draft.figures.box(draft.selection)
        if box is None or ((item := draft.only and draft.only.of(draft.level)) and not gizmo_of(item).turns(item)):
            return None
        return (box[0] + box[2]) / 2, box[3] + _KNOB_REACHES * reach

    def handle_at(self, cursor: Cursor) -> Handle | None:
        near = [handle for handle in self.handles() if cursor.is_near(handle.at)]
        box = self.draft.figures.box(self.draft.selection) if near else None
        if box and max(box[2] - box[0], box[3] - box[1]) < 3 * cursor.reach:
            return None  # at this zoom the handles would cover the thing, and it could not be moved
        return min(near, key=lambda handle: (handle.role == "sprout", math.dist(handle.at, cursor.at)), default=None)

    def pivot(self) -> Point:
        draft = self.draft
        if (item := draft.only and draft.only.of(draft.level)) and (pivot := gizmo_of(item).pivot(item)):
            return pivot
        return tidy_point(middle_of(draft.figures.box(draft.selection) or (0, 0, 0, 0)))

    def guide(self, cursor: Cursor) -> Guide:
        if self.pressed:
            return self._drag_guide or Guide()
        if handle := self.handle_at(cursor):
            return Guide(dots=[handle.at])
        ref = self.draft.figures.at(cursor.at, cursor.reach / 2)
        return Guide(targets=[ref] if ref else [])

    def on_press(self, cursor: Cursor) -> bool:
        draft = self.draft
        self._drag_guide = self._clicked = None
        knob = self.knob(cursor.reach)
        if not cursor.shift and (handle := self.handle_at(cursor)):
            self._gesture = partial(self._pull, handle)
        elif knob and cursor.is_near(knob):
            self._gesture = partial(self._turn, self.pivot())
        elif ref := draft.figures.at(cursor.at, cursor.reach / 2):
            self._clicked = draft.selection ^ {ref} if cursor.shift else frozenset({ref})
            if ref not in draft.selection:
                draft.select(self._clicked)
            self._gesture = self._move
        else:
            draft.select(draft.selection if cursor.shift else ())
            self._gesture = partial(self._box_select, draft.selection)
        return True

    def on_drag(self, start: Cursor, cursor: Cursor) -> None:
        if self._drag_guide or math.dist(cursor.at, start.at) > cursor.reach / 2:
            self._drag_guide = self._gesture(start, cursor)

    def on_release(self, start: Cursor, cursor: Cursor) -> None:
        if self._drag_guide:
            self.draft.commit()
        elif self._clicked is not None:
            self.draft.select(self._clicked)

    def on_right_click(self, cursor: Cursor) -> bool:
        handle = self.handle_at(cursor)
        if handle and handle.removed:
            self.draft.change(handle.removed())
        return bool(handle)

    # The gestures. Each previews its change, and returns its guide.

    def _pull(self, handle: Handle, start: Cursor, cursor: Cursor) -> Guide:
        self.draft.preview(handle.pulled(self.context.snap(cursor)))
        item = self.draft.only and self.draft.only.of(self.draft.level)
        return Guide(label=gizmo_of(item).size_label(item) if item else "")

    def _move(self, start: Cursor, cursor: Cursor) -> Guide:
        dx, dy = self.context.snap(cursor, start.at)
        if cursor.shift and not start.shift:
            dx, dy = (dx, 0.0) if abs(dx) > abs(dy) else (0.0, dy)
        self._preview(Transform((dx, dy)))
        return Guide(label=f"{dx:+g}, {dy:+g}")

    def _turn(self, pivot: Point, start: Cursor, cursor: Cursor) -> Guide:
        before, after = (cmath.phase(complex(*at) - complex(*pivot)) for at in (start.at, cursor.at))
        step = TURN_STEP if self.context.snapping and not cursor.free else 1.0
        degrees = round(((math.degrees(after - before) + 180) % 360 - 180) / step) * step
        self._preview(Transform(degrees=degrees, pivot=pivot))
        return Guide([pivot, cursor.at], label=f"{degrees:g}°")

    def _box_select(self, kept: frozenset[Ref], start: Cursor, cursor: Cursor) -> Guide:
        area = rectangle(start.at, cursor.at)
        self.draft.preview(self.draft.level, kept | self.draft.figures.within(area))
        corners = [(x, y) for x, y in corners_of(area).tolist()]
        return Guide([*corners, corners[0]])

    def _preview(self, transform: Transform) -> None:
        draft = self.draft
        still = not (any(transform.shift) or transform.degrees)
        draft.preview(draft.settled if still else edits.move(draft.settled, draft.selection, transform))
