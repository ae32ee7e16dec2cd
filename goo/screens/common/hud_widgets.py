"""The small things that the HUD is made of, and the docks round it."""

import numpy as np

from goo.graphics.canvas import Canvas, Rect, fade, mix, retained, rgb
from goo.level.kinds import Kind
from goo.numerals import format_number
from goo.render import stress
from goo.screens.common.view import LevelView
from goo.ui import Button, Callback, Live, Pressable, Row, Shortcut, Size, Spring, Widget, now, style

HEIGHT = 39.6  # that of a flat button
SHARES = np.linspace(-1.0, 1.0, 41)  # of the full scale, along the stress legend's bar
BAND = 0.55  # how bright the dark bands of a squeezed strand are
LEGEND_TEXT = 14.0


class Dock(Widget):
    """A panel along an edge of the window. It must cover the room that it takes, which its first child fills."""

    solid = True

    def take_room(self, room: Rect) -> Rect:
        """Set `rect` to a part of the room, and return the rest."""
        return room

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.children[0].arrange(canvas, self.rect)


class GlassRow(Row):
    """A row on glass. The HUD is laid out every frame, so the row is placed again only when a size in it changes."""

    solid = True
    PADDING = 5.0

    def __init__(self, *children: Widget) -> None:
        super().__init__(*children, gap=2)
        self._wanted: list[tuple[Widget, Size]] = []
        self._size, self._stale = (2 * self.PADDING - self.gap, 2 * self.PADDING), True

    def measure(self, canvas: Canvas, room: Size) -> Size:
        if (wanted := [(child, child.size(canvas, room)) for child in self.shown]) != self._wanted:
            width = sum(size[0] + self.gap for _, size in wanted) - self.gap
            height = max((size[1] for _, size in wanted), default=0.0)
            self._wanted, self._size, self._stale = wanted, (width + 2 * self.PADDING, height + 2 * self.PADDING), True
        return self._size

    def has_changed(self, canvas: Canvas, room: Size) -> bool:
        """Whether it must be arranged again, even in the same place."""
        self.measure(canvas, room)
        return self._stale

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        if self._stale or rect != self.rect:
            super().arrange(canvas, rect.inset(self.PADDING))
            self.rect, self._stale = rect, any(child.children for child in self.children)

    def draw(self, canvas: Canvas) -> None:
        style.draw_glass(canvas, self.rect, 26)
        super().draw(canvas)


class Gauge(Widget):
    """An icon and a figure, which turns green when `done`. One that is `lively` jumps when it changes."""

    def __init__(
        self, icon: Live[str], text: Live[str], tip: Live[str], done: Live[bool] = False, size: float = 17.0
    ) -> None:
        super().__init__()
        self.icon, self.text, self.tip, self.done, self.text_size = icon, text, tip, done, size
        self.lively = False
        self._jump, self._shown = Spring(), now(text)

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return canvas.measure(self._shown, self.text_size, bold=True) + self.text_size * 1.45 + 18, HEIGHT

    def update(self, dt: float) -> None:
        shown, self._shown = self._shown, now(self.text)
        if self.lively and shown != self._shown:
            self._jump.value = 1.0
        self._jump.follow(0.0, dt)

    def draw(self, canvas: Canvas) -> None:
        _draw_gauge(canvas, self.rect, now(self.icon), self._shown, self.text_size, now(self.done), self._jump.value)


@retained
def _draw_gauge(canvas: Canvas, rect: Rect, icon: str, text: str, size: float, done: bool, jump: float) -> None:
    x, y, color = rect.x + 9, rect.centre[1], style.LEAF if done else style.PAPER
    canvas.icon(icon, x + size * 0.55, y, size * (1.1 + 0.5 * jump), mix(color, style.PLUM, 0.2))
    canvas.text(text, x + size * 1.45, y - 5 * jump, size, color, bold=True)


class TrayButton(Button):
    """A shortcut's icon over its name."""

    def __init__(self, shortcut: Shortcut, action: Callback, selected: Live[bool] = False) -> None:
        super().__init__(shortcut.label, action, icon=shortcut.icon, selected=selected, size=13.0)
        self.tip, self.tip_key = shortcut.help, "".join(shortcut.key_names[:1])

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return 92.0, 62.0

    def draw(self, canvas: Canvas) -> None:
        rect, selected = self.rect, now(self.selected)
        if selected or self.swell.value:
            color = style.AMBER if selected else fade(style.WHITE, 0.16 * min(abs(self.swell.value), 1.0))
            canvas.panel(rect.inset(2), color, 18)
        ink = style.INK if selected else style.PAPER
        canvas.icon(now(self.icon), rect.centre[0], rect.y + 22, 23 + 2 * self.swell.value, ink)
        words = canvas.shorten(now(self.text), rect.width - 4, self.text_size)
        canvas.text(words, rect.centre[0], rect.bottom - 15, self.text_size, ink, align="centre")


class KindChip(Pressable):
    """A kind of goo in its own shape and colour, and how many there are to take."""

    def __init__(self, kind: Kind, count: Live[int] | None, chosen: Live[bool], action: Callback) -> None:
        super().__init__(action)
        self.kind, self.count, self.chosen, self.eyes = kind, count, chosen, kind.has_eyes
        self.name, self.width, self.height = kind.name, HEIGHT, HEIGHT
        self.tip = f"{kind.name.capitalize()}. {kind.about}".strip()

    def draw(self, canvas: Canvas) -> None:
        count = "" if self.count is None else str(now(self.count))
        face = self.kind.look, self.kind.color, self.eyes
        _draw_chip(canvas, self.rect, *face, count, now(self.chosen), self.swell.value)


@retained
def _draw_chip(
    canvas: Canvas, rect: Rect, look: str, color: str, eyes: bool, count: str, chosen: bool, swell: float
) -> None:
    x, y = rect.centre
    if chosen:
        style.draw_goo(canvas, Rect.around(x, y, 42, 42), style.AMBER)
    outline = style.INK if chosen else mix(rgb(color), style.PAPER, 0.75)
    canvas.icon(f"look-{look}", x, y, 27 + 3 * swell, rgb(color), outline=outline)
    if eyes:
        style.draw_eyes(canvas, x, y, 3.3, (x, y - 30))
    if count:
        canvas.text(count, x + rect.width * 0.3, y + 12, 13, style.PAPER, align="centre", bold=True, outline=style.INK)


class StressLegend(Widget):
    """For one pane of a view, since each pane has a scale of its own. It shows while the stress view is on."""

    def __init__(self, view: LevelView, pane: int = 0) -> None:
        super().__init__()
        self._view, self._pane = view, pane
        self.name, self.width, self.height = "Stress legend", 196.0, 70.0
        self.visible = lambda: view.stress and pane < len(view.panes)

    @property
    def text(self) -> str:
        """The force at either end of the bar, to two figures so that it can be read as the structure sways."""
        newtons = stress.full_scale(self._view.panes[self._pane].renderer.game.state.strands.force)
        return f"{format_number(float(f'{newtons:.2g}'))} N"

    def draw(self, canvas: Canvas) -> None:
        style.draw_glass(canvas, self.rect, 20)
        inner = self.rect.inset(16, 0)
        bar = inner.place(inner.width, 12)
        colours = stress.colours(SHARES)
        colours[(SHARES < stress.BANDED_BELOW) & (np.arange(len(SHARES)) % 4 >= 2)] *= BAND
        pitch = bar.width / len(SHARES)
        for index, (red, green, blue) in enumerate(colours.tolist()):
            canvas.fill(Rect(bar.x + index * pitch, bar.y, pitch + 0.5, bar.height), (red, green, blue, 1.0))
        above, below, faint, peak = bar.y - 13, bar.bottom + 13, fade(style.PAPER, 0.85), self.text
        canvas.text("Squeezed", bar.x, above, LEGEND_TEXT, style.PAPER, bold=True)
        canvas.text("Pulled", bar.right, above, LEGEND_TEXT, style.PAPER, align="right", bold=True)
        canvas.text(peak, bar.x, below, LEGEND_TEXT, faint)
        canvas.text("0", bar.centre[0], below, LEGEND_TEXT, faint, align="centre")
        canvas.text(peak, bar.right, below, LEGEND_TEXT, faint, align="right")
