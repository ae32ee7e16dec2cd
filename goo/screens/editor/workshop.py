"""Editing with no window: the tool in hand, and the commands that act on the selection."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from goo.errors import GooError, quote
from goo.geometry import Point, Rectangle
from goo.level.model import Body, Ground, Level, Polygon
from goo.render.body_pictures import READABLE
from goo.render.png import is_readable
from goo.screens.editor import copying, edits, reshaping
from goo.screens.editor.bench import Bench, Touch
from goo.screens.editor.draft import Draft
from goo.screens.editor.items import WAYS, Motion, everything
from goo.screens.editor.landing import EVERYWHERE, Landing
from goo.screens.editor.making import as_body
from goo.screens.editor.review import Remark, Review
from goo.screens.editor.selecting import TURN_STEP, Selecting
from goo.screens.editor.toolbox import SELECT, Offer
from goo.storage import pictures


class Workshop:
    def __init__(self, level: Level) -> None:
        self.draft = Draft(level)
        self.bench = Bench(self.draft)
        self.offer = SELECT
        self.tool = SELECT.make(self.bench)
        self.pressed = False
        self._review = Review(self.draft, self.bench.grounds)

    @property
    def remarks(self) -> list[Remark]:
        return self._review.remarks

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

    def duplicate(self, view: Rectangle = EVERYWHERE) -> None:
        self.take(SELECT)
        level = self.draft.level
        clip = copying.gathered(level, self.draft.selection)
        landing = Landing(level, replace(clip, kinds=level.kinds, bounds=level.bounds), view, self.bench.grid)
        self.draft.change(*copying.insert(level, clip, landing.beside()))

    def copy(self) -> Level:
        self.interrupt()
        if not self.draft.selection:
            raise GooError("Select something to copy.")
        clip = copying.clipped(self.draft.level, self.draft.selection)
        return replace(clip, borrowed=pictures.files_of(self.draft.located(clip)))

    def cut_out(self) -> None:
        """Take away what `copy` took."""
        self.take(self.offer)
        self.draft.change(copying.cut(self.draft.level, self.draft.selection), [])

    def paste(self, clip: Level, view: Rectangle = EVERYWHERE, at: Point | None = None) -> list[str]:
        """Returns a sentence for each kind and picture that had to change its name."""
        self.take(SELECT)
        level = self.draft.level
        landing = Landing(level, clip, view, self.bench.grid)
        art = self.draft.borrow(pictures.files_of(clip))
        clip, kinds = copying.sharing_kinds(level, pictures.renamed(clip, art))
        pasted, made = copying.insert(level, clip, landing.in_place() if at is None else landing.at(at))
        if not made:
            raise GooError("This level has that kind already.")
        self.draft.change(pasted, made)
        changed = [*(("kind", *pair) for pair in kinds.items()), *(("picture", *pair) for pair in art.items())]
        return [f"The {noun} {quote(old)} is {quote(new)} here, where its name is taken." for noun, old, new in changed]

    def set_picture(self, file: Path | None) -> None:
        """For the selected bodies."""
        self.interrupt()
        draft, name = self.draft, None
        if not (bodies := [ref for ref in draft.selection if ref.section == "bodies"]):
            raise GooError("Select a body, to give it a picture.")
        if file is not None:
            if not is_readable(file):
                raise GooError(f"{quote(file.name)} is not {READABLE}.")
            file = file.resolve()
            folder = draft.path and draft.path.parent.resolve()
            name = file.relative_to(folder).as_posix() if folder and file.is_relative_to(folder) else file.name
            name = draft.borrow({name: file}).get(name, name)
        draft.change(edits.put(draft.level, {ref: replace(ref.of(draft.level), picture=name) for ref in bodies}))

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
