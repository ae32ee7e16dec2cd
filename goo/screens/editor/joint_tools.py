"""Placing and showing the things that tie a body to something."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np

from goo.arrays import Floats
from goo.errors import GooError
from goo.geometry import Point, tidy_point
from goo.level.joints import SHORTEST, Joint, Rail
from goo.level.model import Level
from goo.level.shapes import centre
from goo.numerals import format_number
from goo.screens.common.tools import Cursor, Guide
from goo.screens.editor import edits
from goo.screens.editor.context import EditorContext, EditorTool
from goo.screens.editor.gizmos import Gizmo, placed_rectangle
from goo.screens.editor.items import Ref
from goo.screens.editor.transform import Transform

GROUP = "Machines"
CLICK = 0.0, 2.0  # how far a click is taken to have dragged


class _FromBody(EditorTool):
    def __init__(self, context: EditorContext, make: Callable[..., Any]) -> None:
        super().__init__(context)
        self._make = make

    def _body_at(self, cursor: Cursor) -> Ref | None:
        return self.draft.figures.at(cursor.at, cursor.reach, ["bodies"])

    def guide(self, cursor: Cursor) -> Guide:
        return Guide(targets=[*filter(None, [self._body_at(cursor)])])

    def on_press(self, cursor: Cursor) -> bool:
        if not (body := self._body_at(cursor)):
            raise GooError("Start on the body that it is to hold.")
        self._body = body
        self.on_drag(cursor, cursor)
        return True

    def on_drag(self, start: Cursor, cursor: Cursor) -> None:
        level, ref = edits.add(*self._made(*edits.named(self.draft.settled, self._body), start, cursor))
        self.draft.preview(level, [ref])
        self.finished = True

    def _made(self, level: Level, body: str, start: Cursor, cursor: Cursor) -> tuple[Level, Any]:
        raise NotImplementedError


class TravelTool(_FromBody):
    """Drags a body's centre along the way that it is to go. `make` takes the body and the two ends."""

    def _made(self, level: Level, body: str, start: Cursor, cursor: Cursor) -> tuple[Level, Any]:
        middle, way = tidy_point(centre(self._body.of(level).shape)), self.context.snap(cursor, start.at)
        return level, self._make(
            body, middle, tidy_point(np.add(middle, way if math.hypot(*way) > SHORTEST else CLICK))
        )


class TetherTool(_FromBody):
    """Drags from a body to another, or to the backdrop."""

    def _made(self, level: Level, body: str, start: Cursor, cursor: Cursor) -> tuple[Level, Any]:
        middle = tidy_point(centre(self._body.of(level).shape))
        near, far = middle if start.is_near(middle) else self.context.snap(start), self.context.snap(cursor)
        if start.is_near(cursor.at) or math.dist(near, far) < SHORTEST:
            return level, self._make(body, tidy_point(np.add(near, CLICK)), near)
        others = [ref for ref in self.draft.figures.around(cursor.at, "bodies") if ref != self._body]
        level, base = edits.named(level, others[0]) if others else (level, None)
        return level, self._make(body, far, near, base)


def band(start: Point, end: Point, half: float = 0.12) -> Floats:
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return placed_rectangle((-half, -half, math.dist(start, end) + half, half), start, angle)


class JointGizmo(Gizmo):
    group, tied = GROUP, True

    def outlines(self, item: Joint, place: int, level: Level) -> Sequence[Floats]:
        return [band(item.start, item.end)]

    def size_label(self, item: Joint) -> str:
        return f"{format_number(round(item.span, 2))} m"

    def towed(self, item: Joint, bodies: Collection[str], transform: Transform) -> Joint:
        """A rail goes with its body, and each end of anything else with its own."""
        if isinstance(item, Rail):
            return self.transformed(item, transform) if item.body in bodies else item
        start = transform.point(item.start) if item.base in bodies else item.start
        return item.changed(start=start, end=transform.point(item.end) if item.body in bodies else item.end)
