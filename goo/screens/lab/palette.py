"""The tools down the left edge, the kinds of goo that they use, and the marks that show what they would do."""

import math
from functools import partial
from typing import TYPE_CHECKING

from goo.graphics.canvas import Canvas, Rect, fade, rgb
from goo.screens.common.dock import Dock
from goo.screens.common.hud_widgets import KindChip
from goo.screens.common.instruments.panel import touch_of
from goo.screens.common.instruments.picking import Touch
from goo.screens.common.view import Pane
from goo.screens.lab import toolbox
from goo.screens.lab.bench import Guide
from goo.ui import Button, Widget, style

if TYPE_CHECKING:
    from goo.screens.lab.screen import LabScreen

PITCH, EDGE = 44.0, 6.0
TIGHTEST = 36.0
HINT_SECONDS, HINT_SIZE = 6.0, 14.5
MARK = rgb("#ff9f1c")


class Palette(Dock):
    def __init__(self, screen: "LabScreen") -> None:
        super().__init__([self._button(screen, offer) for offer in toolbox.TOOLS])
        self._rows, self._pitch = len(self.children), PITCH

    @staticmethod
    def _button(screen: "LabScreen", offer: toolbox.Offer) -> Button:
        take = partial(screen.take, offer)
        button = screen.bind(offer.shortcut, take, selected=lambda: screen.offer is offer, flat=True)
        return button.having(tip=f"{offer.shortcut.label}. {offer.hint}")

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


def kind_chips(screen: "LabScreen") -> list[Widget]:
    """Every kind of the level that is goo, with no end to the supply."""
    kinds, bench = screen.game.kinds, screen.bench

    def chip(index: int) -> Widget:
        name = kinds[index].name
        return KindChip(kinds[index], None, lambda: bench.kind == name, partial(setattr, bench, "kind", name))

    return [chip(index) for index in range(len(kinds)) if not kinds[index].inert]


class Hint(Widget):
    """How to use the tool that has just been taken."""

    def __init__(self, screen: "LabScreen") -> None:
        super().__init__()
        self._screen, self._left = screen, 0.0
        self.visible = lambda: self._left > 0

    def show(self) -> None:
        self._left = HINT_SECONDS

    def update(self, dt: float) -> None:
        self._left -= dt

    def draw(self, canvas: Canvas) -> None:
        screen, room = self._screen, self._screen.room
        words = canvas.shorten(screen.offer.hint, room.width - 50, HINT_SIZE)
        width = canvas.measure(words, HINT_SIZE) + 26
        between_buttons = not screen.tool.uses_kind and width < room.width - 2 * screen.hud.speeds.rect.width - 36
        x, y = room.centre[0], room.bottom - (37 if between_buttons else screen.hud.foot + 22)
        if screen.tool.uses_kind:
            y = min(y, screen.hud.choosing.rect.y - 22)
        with canvas.faded(self._left * 2):
            canvas.panel(Rect.around(x, y, width, 28), fade(style.WHITE, 0.88), 14)
            canvas.text(words, x, y, HINT_SIZE, style.INK, align="centre")


class Guides(Widget):
    """What the tool would do: on every side, since it acts on all."""

    def __init__(self, screen: "LabScreen") -> None:
        super().__init__()
        self._screen = screen

    def draw(self, canvas: Canvas) -> None:
        screen, pointer = self._screen, self._screen.input.pointers.get(0)
        if pointer is None or (screen.surface.covers(pointer) and not screen.using_tool):
            return
        touch = touch_of(screen, pointer)
        guide = screen.tool.guide(touch)
        for pane in screen.view.panes:
            with canvas.clipped(pane.rect):
                _draw_guide(canvas, pane, guide, touch)
        if guide.label:
            canvas.text(guide.label, pointer.x + 18, pointer.y - 16, 15, bold=True, outline=style.INK)


def _draw_guide(canvas: Canvas, pane: Pane, guide: Guide, touch: Touch) -> None:
    balls, metre = pane.game.state.balls, pane.camera.scale / canvas.scale
    for ball in guide.balls:
        x, y = canvas.project(pane.camera, balls.position[ball]).tolist()
        canvas.ring(x, y, balls.radius[ball] * metre + 6, MARK, 3)
    if guide.strand:
        canvas.polyline(canvas.project(pane.camera, balls.position[list(guide.strand)]), fade(MARK, 0.75), 7)
    if len(guide.path) > 1:
        path = canvas.project(pane.camera, guide.path)
        canvas.polyline(path, style.INK, 5)
        canvas.polyline(path, style.AMBER, 2.6)
    x, y = canvas.project(pane.camera, touch.at).tolist()
    if guide.ghost:
        kind = pane.game.kinds[pane.game.kinds.index(guide.ghost)]
        canvas.icon(f"look-{kind.look}", x, y, 2.3 * kind.radius * metre, rgb(kind.color, 0.55))
    if pane.game is not touch.game:
        canvas.icon("pointer", x + 5, y + 8, 19, fade(style.INK, 0.5))
