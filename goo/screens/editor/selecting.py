"""The tool that selects, moves, turns and reshapes."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from goo.geometry import Point
from goo.level import model
from goo.level.model import Level
from goo.numerals import format_number
from goo.screens.editor import edits
from goo.screens.editor.bench import Bench, Guide, Tool, Touch
from goo.screens.editor.figures import corners_of
from goo.screens.editor.items import Motion, Ref, rectangle, tidy_point
from goo.screens.editor.reshaping import Handle, area_handles, handles

TURN_STEP = 15.0
_KNOB_REACHES = 3.5  # how far the turning knob stands above the selection


def measures(item: Any) -> str:
    """The size of a thing, to show while it is being drawn or pulled."""
    match getattr(item, "shape", item):
        case model.Box(size=(width, height)):
            return f"{format_number(width)} × {format_number(height)} m"
        case model.Circle(radius=radius) | model.Saw(radius=radius) | model.Fire(radius=radius):
            return f"radius {format_number(radius)} m"
        case model.Ball(count=count):
            return f"{count} balls" if count > 1 else ""
        case model.HeightGoal(height=height):
            return f"{format_number(height)} m"
    return ""


class Selecting(Tool):
    stays = True

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._start = Touch((0.0, 0.0))
        self._gesture: Callable[[Touch], None] = lambda touch: None
        self._dragged = False
        self._clicked: frozenset[Ref] | None = None  # the selection if this press turns out to be a click
        self._handles: tuple[Level | None, frozenset[Ref], list[Handle]] = (None, frozenset(), [])

    def handles(self) -> list[Handle]:
        """Those of the one selected thing, or with nothing selected those of the bounds. Each gives a whole level."""
        level, selection, ref = self.draft.level, self.draft.selection, self.draft.only
        if self._handles[0] is not level or self._handles[1] != selection:
            made = []
            if ref:
                made = [handle.inside(lambda item: edits.put(level, {ref: item})) for handle in handles(ref.of(level))]
            elif level.bounds and not selection:
                made = [
                    handle.inside(lambda area: replace(level, bounds=area)) for handle in area_handles(level.bounds)
                ]
            self._handles = level, selection, made
        return self._handles[2]

    def knob(self, reach: float) -> Point | None:
        """Where to take hold of the selection to turn it."""
        draft = self.draft
        box = draft.figures.box(draft.selection)
        if box is None or (draft.only and not _turns(draft.only.of(draft.level))):
            return None
        return (box[0] + box[2]) / 2, box[3] + _KNOB_REACHES * reach

    def handle_at(self, touch: Touch) -> Handle | None:
        near = [handle for handle in self.handles() if touch.is_near(handle.at)]
        box = self.draft.figures.box(self.draft.selection) if near else None
        if box and max(box[2] - box[0], box[3] - box[1]) < 3 * touch.reach:
            return None  # it is all handles at this zoom, and could not be moved
        return min(near, key=lambda handle: (handle.role == "sprout", math.dist(handle.at, touch.at)), default=None)

    def pivot(self) -> Point:
        draft = self.draft
        shape = getattr(draft.only.of(draft.level), "shape", draft.only.of(draft.level)) if draft.only else None
        if isinstance(shape, model.Box | model.Circle | model.Decoration):
            return shape.at
        left, bottom, right, top = draft.figures.box(draft.selection) or (0, 0, 0, 0)
        return tidy_point(((left + right) / 2, (bottom + top) / 2))

    def hover(self, touch: Touch) -> None:
        handle = self.handle_at(touch)
        self.guide = (
            Guide(dots=[handle.at]) if handle else Guide(target=self.draft.figures.at(touch.at, touch.reach / 2))
        )

    def press(self, touch: Touch) -> None:
        draft = self.draft
        self._start, self._dragged, self._clicked, self.guide = touch, False, None, Guide()
        knob = self.knob(touch.reach)
        if not touch.shift and (handle := self.handle_at(touch)):
            self._gesture = lambda to: self._pull(handle, to)
        elif knob and touch.is_near(knob):
            pivot = self.pivot()
            self._gesture = lambda to: self._turn(pivot, to)
        elif ref := draft.figures.at(touch.at, touch.reach / 2):
            self._clicked = draft.selection ^ {ref} if touch.shift else frozenset({ref})
            if ref not in draft.selection:
                draft.select(self._clicked)
            self._gesture = self._move
        else:
            kept = draft.selection if touch.shift else frozenset()
            draft.select(kept)
            self._gesture = lambda to: self._gather(kept, to)

    def drag(self, touch: Touch) -> None:
        self._dragged |= math.dist(touch.at, self._start.at) > touch.reach / 2
        if self._dragged:
            self._gesture(touch)

    def release(self, touch: Touch) -> None:
        self.guide = Guide()
        if self._dragged:
            self.draft.change(self.draft.level)
        elif self._clicked is not None:
            self.draft.select(self._clicked)

    def other_click(self, touch: Touch) -> bool:
        handle = self.handle_at(touch)
        if handle and handle.removed:
            self.draft.change(handle.removed())
        return bool(handle)

    def _pull(self, handle: Handle, touch: Touch) -> None:
        self.draft.preview(handle.pulled(self.bench.snapped(touch)))
        self.guide = Guide(label=measures(self.draft.only.of(self.draft.level)) if self.draft.only else "")

    def _move(self, touch: Touch) -> None:
        dx, dy = self.bench.snapped(touch, self._start.at)
        if touch.shift and not self._start.shift:
            dx, dy = (dx, 0.0) if abs(dx) > abs(dy) else (0.0, dy)
        self._show(Motion((dx, dy)), f"{dx:+g}, {dy:+g}")

    def _turn(self, pivot: Point, touch: Touch) -> None:
        before, after = (math.atan2(y - pivot[1], x - pivot[0]) for x, y in (self._start.at, touch.at))
        step = TURN_STEP if self.bench.snapping and not touch.free else 1.0
        degrees = round(((math.degrees(after - before) + 180) % 360 - 180) / step) * step
        self._show(Motion(degrees=degrees, pivot=pivot), f"{degrees:g}°")
        self.guide.path = [pivot, touch.at]

    def _show(self, motion: Motion, label: str) -> None:
        draft = self.draft
        still = not (any(motion.shift) or motion.degrees)
        draft.preview(draft.settled if still else edits.move(draft.settled, draft.selection, motion))
        self.guide = Guide(label=label)

    def _gather(self, kept: frozenset[Ref], touch: Touch) -> None:
        area = rectangle(self._start.at, touch.at)
        self.draft.preview(self.draft.level, kept | self.draft.figures.within(area))
        corners = [(x, y) for x, y in corners_of(area).tolist()]
        self.guide = Guide(path=[*corners, corners[0]])


def _turns(item: Any) -> bool:
    shapes = model.Polygon | model.Box | model.Spikes | model.Decoration | model.Strand
    return isinstance(getattr(item, "shape", item), shapes)
