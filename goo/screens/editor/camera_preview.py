"""Seeing a draft as a player will: its tour, its opening view, and how far one can scroll and zoom."""

from goo.geometry import Point
from goo.graphics.canvas import Canvas, Rect
from goo.level.model import Level
from goo.screens.common.hud_widgets import Gauge, GlassRow
from goo.screens.common.notices import small_button
from goo.screens.editor.draft import Draft
from goo.screens.editor.overlay import DraftView
from goo.ui import Anchor, Pointer, Widget


class CameraPreview(Widget):
    """While it shows it covers the editor, and the editor's camera obeys the level."""

    solid = True

    def __init__(self, view: DraftView, draft: Draft) -> None:
        self._view, self._draft = view, draft
        self._before: tuple[Point, float] | None = None  # the editor's own centre and scale
        self._level: Level | None = None
        bar = GlassRow(Gauge("film", self._words, ""), small_button("Again", self.start, "retry"))
        bar.children.append(small_button("Done", self.stop, "check", primary=True))
        super().__init__([Anchor(bar, 0.5, 0, 12)])
        self.visible = lambda: self.showing

    @property
    def showing(self) -> bool:
        return self._before is not None

    def _words(self) -> str:
        return "The tour" if self._view.camera.travelling else "As play begins. Drag and zoom to try the limits"

    def start(self) -> None:
        view, camera = self._view, self._view.camera
        self._before, self._level = self._before or (camera.centre, camera.scale), self._draft.level
        camera.confined, view.is_for_editing = True, False
        view.catch_up()
        view.director.calm = False  # it was asked for, so reduced motion does not leave the tour out
        view.director.introduce()

    def stop(self) -> None:
        if before := self._before:
            self._view.director.skip_tour()
            self._view.camera.confined, self._view.is_for_editing, self._before = False, True, None
            self._view.camera.look_at(*before, at_once=True)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        self.children[0].arrange(canvas, rect)

    def update(self, dt: float) -> None:
        if self._draft.level is not self._level:  # a key has edited it, which the author should see
            self.stop()
        super().update(dt)

    def on_press(self, pointer: Pointer) -> bool:
        self._view.director.skip_tour()
        return True

    def on_drag(self, pointer: Pointer) -> None:
        self._view.drag(pointer)

    def on_scroll(self, pointer: Pointer, notches: float) -> bool:
        self._view.scroll(pointer, notches)
        return True
