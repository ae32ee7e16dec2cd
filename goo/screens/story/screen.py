"""Pages of story, one after another. Words lie over the screen beneath, and a scene fills the window, letterboxed."""

from collections.abc import Sequence
from itertools import takewhile

from goo.errors import GooError
from goo.game.game import Game
from goo.graphics.canvas import Canvas, Rect, fade, rgb
from goo.level.manifest import Page
from goo.level.pack import Pack
from goo.packs.scenes import load_scene
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.screens.story.pages import PagesDialog
from goo.screens.story.performance import Performance
from goo.ui import Button, Callback, Label, Row, Shortcut, style

SKIP = Shortcut("Skip", ("escape", "enter"), "next", "start")
PAUSE = Shortcut("Pause", ("space", "p"), "pause")
ASPECT = 2.2
BAR = 62.0  # the least height above and below a scene
FADE = 0.45  # seconds
DARK = rgb("#120c1c")


class StoryScreen(Screen):
    navigable = False
    toast_margin = BAR + 14

    def __init__(self, services: Services, pack: Pack, pages: Sequence[tuple[str, Page]], then: Callback) -> None:
        super().__init__(services)
        self._pack, self._pages, self._then = pack, list(pages), then
        self._title, self._paused = "", False
        self.performance: Performance | None = None
        self.overlay = not pages[0][1].scene
        pause = self.bind(PAUSE, self._toggle_pause, selected=lambda: self._paused)
        self.shortcuts[SKIP] = self._finish
        buttons = Row(pause, Button("Skip", self._finish, icon=SKIP.icon, size=17).having(tip="Skip", tip_key="Esc"))
        chapter = Label(lambda: self.canvas.shorten(self._title, 300, 19, bold=True), 19, style.AMBER, bold=True)
        heading = Row(chapter, Label(self._scene_name, 19, style.PAPER), gap=14)
        for widget, across, down, margin in ((heading, 0.5, 0, 18), (buttons, 1, 1, 8)):
            self.add(widget.having(visible=lambda: self.performance is not None), across, down, margin)
        self.resources.callback(self._end_scene)

    @property
    def game(self) -> Game | None:
        return self.performance.game if self.performance else None

    @property
    def _frame(self) -> Rect:
        area = self.canvas.area
        width = min(area.width, (area.height - 2 * BAR) * ASPECT)
        return area.place(width, width / ASPECT)

    def _scene_name(self) -> str:
        return self.canvas.shorten(self.game.level.name, self.canvas.area.width - 360, 19) if self.game else ""

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def enter(self) -> None:
        """The music of the screen beneath goes on, until a scene brings its own."""
        self._go_on()

    def update(self, dt: float) -> None:
        if self.performance and not self._paused:
            self.performance.update(dt)
            if self.performance.left <= 0:
                self._go_on()

    def _go_on(self) -> None:
        while self._pages and (name := self._pages[0][1].scene):
            self._title = self._pages.pop(0)[0]
            try:
                performance = Performance(self.services, load_scene(self._pack, name), self._frame)
            except GooError as error:  # as when its author has broken it since the pack was opened
                self.toasts.add(str(error).splitlines()[0], error=True)
                continue
            self._end_scene()
            self.performance, self.overlay = performance, False
            self.sound.music(performance.game.level)
            return
        if words := list(takewhile(lambda titled: not titled[1].scene, self._pages)):
            self._end_scene()
            del self._pages[: len(words)]
            self.open(PagesDialog(self._pack, words, self._go_on, self._finish, last=not self._pages))
        else:
            self._finish()

    def _end_scene(self) -> None:
        if self.performance:
            self.performance.close()
        self.performance = None

    def _finish(self) -> None:
        self.navigator.back()
        self._then()

    def draw(self, canvas: Canvas) -> None:
        area, frame, performance = canvas.area, self._frame, self.performance
        if not performance:
            if not self.overlay:
                canvas.fill(area, DARK)
            return
        canvas.fill(Rect(0, 0, area.width, frame.y + 1), DARK)
        canvas.fill(Rect(0, frame.bottom - 1, area.width, frame.y + 1), DARK)
        if frame.x > 0:
            for x in (0, frame.right - 1):
                canvas.fill(Rect(x, 0, frame.x + 1, area.height), DARK)
        performance.draw(canvas, frame)
        if (light := min(performance.time, performance.left) / FADE) < 1:
            canvas.fill(frame.inset(-1), fade(DARK, 1 - max(light, 0.0)))
        share = performance.time / performance.scene.seconds
        canvas.fill(Rect(frame.x, frame.bottom + 1, frame.width * min(share, 1.0), 2), fade(style.AMBER, 0.55))
