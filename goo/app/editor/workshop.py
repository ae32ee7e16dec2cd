"""Editing with no window: the tool in hand, and the commands that act on the selection."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from goo.app.editor import edits, reshaping
from goo.app.editor.bench import Bench, Touch
from goo.app.editor.draft import Draft
from goo.app.editor.items import WAYS, Motion, everything
from goo.app.editor.making import as_body
from goo.app.editor.review import Remark, remarks
from goo.app.editor.selecting import TURN_STEP, Selecting
from goo.app.editor.toolbox import SELECT, Offer
from goo.errors import GooError
from goo.level.model import Body, Ground, Level, Polygon


class Workshop:
    def __init__(self, level: Level) -> None:
        self.draft = Draft(level)
        self.bench = Bench(self.draft)
        self.offer = SELECT
        self.tool = SELECT.make(self.bench)
        self.pressed = False
        self._reviewed: tuple[Level | None, Path | None, list[Remark]] = (None, None, [])

    @property
    def remarks(self) -> list[Remark]:
        level, path = self.draft.settled, self.draft.path
        if self._reviewed[0] is not level or self._reviewed[1] != path:
            self._reviewed = level, path, remarks(replace(level, path=path), self.bench.ground)
        return self._reviewed[2]

    def take(self, offer: Offer) -> None:
        """Take up a tool, giving up whatever was half done."""
        self.draft.cancel()
        self.offer, self.tool, self.pressed = offer, offer.make(self.bench), False

    def interrupt(self) -> None:
        if self.pressed:
            self.take(self.offer)

    def point(self, touch: Touch) -> None:
        self._use(self.tool.drag if self.pressed else self.tool.hover, touch)

    def press(self, touch: Touch) -> None:
        self.pressed = True
        self._use(self.tool.press, touch)

    def release(self, touch: Touch) -> None:
        if self.pressed:
            self.pressed = False
            self._use(self.tool.release, touch)
            self._after_use(keep=touch.shift)

    def other_click(self, touch: Touch) -> None:
        if self.pressed or not self.tool.other_click(touch):
            self.back()

    def on_key(self, chord: str) -> bool:
        used = not self.pressed and self.tool.on_key(chord)
        self._after_use()
        return used

    def back(self) -> bool:
        """Give up a drag, or else the tool, or else the selection. False if there was none of them."""
        if self.pressed or self.offer is not SELECT:
            self.take(self.offer if self.pressed else SELECT)
        elif self.draft.selection:
            self.draft.select([])
        else:
            return False
        return True

    def _use(self, deed: Callable[[Touch], None], touch: Touch) -> None:
        try:
            deed(touch)
        except GooError:
            self.take(self.offer)
            raise

    def _after_use(self, keep: bool = False) -> None:
        if self.tool.finished and not self.tool.stays:
            self.take(self.offer if keep else SELECT)

    # Commands.

    def undo(self) -> None:
        if not self.on_key("backspace"):  # an outline that is being drawn loses a corner instead
            self.take(self.offer)
            self.draft.undo()

    def redo(self) -> None:
        self.take(self.offer)
        self.draft.redo()

    def select_all(self) -> None:
        self.take(SELECT)
        self.draft.select(everything(self.draft.level))

    def delete(self) -> None:
        if not self.on_key("backspace"):
            self.take(self.offer)
            self.draft.change(edits.delete(self.draft.level, self.draft.selection), [])

    def duplicate(self) -> None:
        self.take(SELECT)
        left, _, right, _ = self.draft.figures.box(self.draft.selection) or (0, 0, 0, 0)
        shift = (round(right - left + 0.75), 0.0) if right - left < 4 else (0.5, 0.5)
        self.draft.change(*edits.duplicate(self.draft.level, self.draft.selection, Motion(shift)))

    def nudge(self, way: str, fine: bool = False) -> None:
        step = 0.01 if fine else self.bench.grid
        self._move(Motion((WAYS[way][0] * step, WAYS[way][1] * step)), "nudge")

    def turn(self, direction: int) -> None:
        self._move(Motion(degrees=direction * TURN_STEP, pivot=Selecting(self.bench).pivot()), "turn")

    def mirror(self) -> None:
        self._move(Motion(mirrored=True, pivot=Selecting(self.bench).pivot()))

    def _move(self, motion: Motion, topic: str = "") -> None:
        self.interrupt()
        self.draft.change(edits.move(self.draft.level, self.draft.selection, motion), topic=topic)

    def change_selected(self, changed: Callable[[Any], Any]) -> None:
        self.interrupt()
        level = self.draft.level
        self.draft.change(edits.put(level, {ref: changed(ref.of(level)) for ref in self.draft.selection}))

    def free_corners(self) -> None:
        self.change_selected(lambda item: replace(item, shape=reshaping.as_polygon(item.shape)))

    def round_corners(self) -> None:
        self.change_selected(
            lambda item: replace(item, shape=reshaping.rounded(item.shape)) if isinstance(item.shape, Polygon) else item
        )

    def swap_fixedness(self) -> None:
        """Make the selected terrain a body, or the selected body terrain."""
        self.interrupt()
        if ref := self.draft.only:
            old = ref.of(self.draft.level)
            new: Body | Ground = as_body(self.bench, old.shape) if isinstance(old, Ground) else Ground(old.shape)
            new = replace(new, friction=old.friction, bounce=old.bounce, breakable=old.breakable)
            level, made = edits.add(edits.delete(self.draft.level, [ref]), new)
            self.draft.change(level, [made])
