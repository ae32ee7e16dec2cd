"""The small things that the HUD is made of. All are for use on glass."""

from goo.graphics.canvas import Canvas, Color, Rect, fade, mix, rgb
from goo.level.kinds import Kind
from goo.ui import Button, Callback, Live, Panel, Pressable, Row, Size, Spring, Widget, now, style
from goo.ui.keys import Shortcut

HEIGHT = 39.6  # that of a flat button


class GlassRow(Panel):
    """One row on glass. The HUD is laid out every frame, so the row is placed again only when a size in it changes."""

    def __init__(self, *children: Widget) -> None:
        self.row = Row(*children, gap=2)
        super().__init__(self.row, glass=True, padding=5)
        self._sizes: list[tuple[Widget, Size]] = []
        self._arranged: object = None

    def measure(self, canvas: Canvas, room: Size) -> Size:
        self._sizes = [(child, child.size(canvas, room)) for child in self.row.shown]
        width = sum(size[0] + self.row.gap for _, size in self._sizes) - self.row.gap
        height = max((size[1] for _, size in self._sizes), default=0.0)
        return width + 2 * self.padding, height + 2 * self.padding

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        if self._arranged != (rect, self._sizes) or any(child.children for child in self.row.children):
            self._arranged = rect, self._sizes
            super().arrange(canvas, rect)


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
        x, y, size = self.rect.x + 9, self.rect.centre[1], self.text_size
        color = style.LEAF if now(self.done) else style.PAPER
        icon_size = size * (1.1 + 0.5 * self._jump.value)
        canvas.icon(now(self.icon), x + size * 0.55, y, icon_size, mix(color, style.PLUM, 0.2))
        canvas.text(self._shown, x + size * 1.45, y - 5 * self._jump.value, size, color, bold=True)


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
        self.kind, self.count, self.chosen = kind, count, chosen
        self.name = kind.name
        self.tip = f"{kind.name.capitalize()}. {kind.about}".strip()
        self._color: Color = rgb(kind.color)

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return HEIGHT, HEIGHT

    def draw(self, canvas: Canvas) -> None:
        (x, y), size = self.rect.centre, 27 + 3 * self.swell.value
        if now(self.chosen):
            style.draw_goo(canvas, Rect.around(x, y, 42, 42), style.AMBER)
        outline = style.INK if now(self.chosen) else mix(self._color, style.PAPER, 0.75)
        canvas.icon(f"look-{self.kind.look}", x, y, size, self._color, outline=outline)
        if not self.kind.inert:
            style.draw_eyes(canvas, x, y, 3.3, (x, y - 30))
        if self.count is not None:
            count, corner = str(now(self.count)), (x + self.rect.width * 0.3, y + 12)
            canvas.text(count, *corner, 13, style.PAPER, align="centre", bold=True, outline=style.INK)
