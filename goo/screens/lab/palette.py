"""How the laboratory shows its tools: the palette down the left edge, the hint and the guide."""

import math
from collections.abc import Callable

from goo.geometry import Point
from goo.graphics.canvas import Canvas, Rect, fade, rgb
from goo.screens.common.hud import Hud
from goo.screens.common.hud_widgets import Dock
from goo.screens.common.tools import Guide
from goo.screens.common.tools.tool import Palette
from goo.screens.common.view import LevelView
from goo.screens.lab.toolbox import Spec
from goo.ui import Pointer, Widget, style

PITCH, TIGHTEST = 44.0, 36.0  # the usual and the least spacing of buttons
EDGE = 6.0
HINT_SECONDS, HINT_SIZE = 6.0, 14.5
MARK = rgb("#ff9f1c")


class PaletteDock(Dock):
    """It spreads a palette's buttons down the edge, in a second column if the window is short."""

    def __init__(self, palette: Palette) -> None:
        super().__init__([button.having(tip=f"{spec.name}. {spec.hint}") for spec, button in palette.buttons.items()])
        self._rows, self._pitch = len(self.children), PITCH

    def take_room(self, room: Rect) -> Rect:
        height = room.height - 2 * EDGE
        columns = math.ceil(len(self.children) * TIGHTEST / height)
        self._rows = math.ceil(len(self.children) / columns)
        self._pitch = min(height / self._rows, PITCH + 4)
        self.rect = room._replace(width=columns * PITCH + 2 * EDGE)
        return Rect(self.rect.right, room.y, room.width - self.rect.width, room.height)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        size = min(self._pitch - 2, 40)
        for index, button in enumerate(self.children):
            column, row = divmod(index, self._rows)
            x, y = EDGE + (column + 0.5) * PITCH, EDGE + (row + 0.5) * self._pitch
            button.arrange(canvas, Rect.around(self.rect.x + x, self.rect.y + y, size, size))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.rect.inset(-0.5), style.INK)
        super().draw(canvas)


class ToolHint(Widget):
    """How to use the tool that has just been chosen."""

    def __init__(self, hud: Hud, spec: Spec) -> None:
        super().__init__()
        self._hud, self._spec, self._left = hud, spec, 0.0
        self.visible = lambda: self._left > 0

    def show(self, spec: Spec) -> None:
        self._spec, self._left = spec, HINT_SECONDS

    def update(self, dt: float) -> None:
        self._left -= dt

    def draw(self, canvas: Canvas) -> None:
        hud, room = self._hud, self._hud.rect
        words = canvas.shorten(self._spec.hint, room.width - 50, HINT_SIZE)
        width = canvas.measure(words, HINT_SIZE) + 26
        between_buttons = not self._spec.option and width < room.width - 2 * hud.speeds.rect.width - 36
        x, y = room.centre[0], room.bottom - (37 if between_buttons else hud.foot + 22)
        if self._spec.option:
            y = min(y, hud.choosing.rect.y - 22)
        with canvas.faded(self._left * 2):
            canvas.panel(Rect.around(x, y, width, 28), fade(style.WHITE, 0.88), 14)
            canvas.text(words, x, y, HINT_SIZE, style.INK, align="centre")


class GuideOverlay(Widget):
    """The tool's guide, on both sides of a split view, since the tool acts on both."""

    def __init__(self, view: LevelView, current: Callable[[], tuple[Guide, Pointer] | None]) -> None:
        super().__init__()
        self._view, self._current = view, current

    def draw(self, canvas: Canvas) -> None:
        if not (current := self._current()):
            return
        guide, pointer = current
        at, pointed = self._view.to_world(pointer), self._view.pane_at(pointer).game
        for pane in self._view.panes:
            with canvas.clipped(pane.rect):
                _draw_guide(canvas, pane, guide, at, echo=pane.game is not pointed)
        if guide.label:
            canvas.text(guide.label, pointer.x + 18, pointer.y - 16, 15, bold=True, outline=style.INK)


def _draw_guide(canvas: Canvas, pane: LevelView, guide: Guide, at: Point, echo: bool) -> None:
    """With `echo`, the pointer is over the other pane, and a faint copy of it is drawn in this one."""
    balls, metre = pane.game.state.balls, pane.camera.scale / canvas.scale
    for rows in guide.targets:
        points = canvas.project(pane.camera, balls.position[list(rows)])
        if len(rows) == 2:
            canvas.polyline(points, fade(MARK, 0.75), 7)
        else:
            canvas.ring(points[0, 0], points[0, 1], balls.radius[rows[0]] * metre + 6, MARK, 3)
    if len(guide.path) > 1:
        path = canvas.project(pane.camera, guide.path)
        canvas.polyline(path, style.INK, 5)
        canvas.polyline(path, style.AMBER, 2.6)
    x, y = canvas.project(pane.camera, at).tolist()
    if guide.ghost:
        kind = pane.game.kinds[pane.game.kinds.index(guide.ghost)]
        canvas.icon(f"look-{kind.look}", x, y, 2.3 * kind.radius * metre, rgb(kind.color, 0.55))
    if echo:
        canvas.icon("pointer", x + 5, y + 8, 19, fade(style.INK, 0.5))
