"""A card in the middle of the screen that takes all input until it is closed."""

import math

from goo.graphics.canvas import Canvas, Rect, fade
from goo.ui import style
from goo.ui.buttons import Button
from goo.ui.layout import Panel, Spacer
from goo.ui.widget import Callback, Live, Spring, Widget, now

BANNER = 54.0
# Where drips hang from the banner, as a share of its width, and how large each is.
DRIPS = ((0.2, 26.0), (0.33, 17.0), (0.74, 31.0))


class Dialog(Widget):
    """Esc closes it and then calls `on_cancel`, unless it is not `cancellable`."""

    solid = True

    def __init__(
        self, title: Live[str], *children: Widget, width: float = 440.0, on_cancel: Callback | None = None
    ) -> None:
        self.panel = Panel(Spacer(22), *children, padding=24, gap=13).having(width=width)
        super().__init__([self.panel])
        self.title, self.on_cancel, self.cancellable = title, on_cancel, True
        self.color = style.PLUM
        self.closed = False
        self.expected: Widget | None = None  # what Enter presses, if not the first thing in it
        self.keys: dict[str, Callback] = {}  # chords that close it and act
        self.watched = (0.0, 0.0)  # where its eyes look
        self._arrival = Spring()
        self._age = 0.0

    def close(self) -> None:
        self.closed = True

    def cancel(self) -> None:
        if self.cancellable:
            self.close()
            if self.on_cancel:
                self.on_cancel()

    def button(
        self, text: Live[str], action: Callback | None = None, *, icon: str = "", primary: bool = False
    ) -> Button:
        """A button that closes the dialog and then acts."""

        def close_and_act() -> None:
            self.close()
            if action:
                action()

        return Button(text, close_and_act, icon=icon, primary=primary)

    def add(self, *children: Widget) -> None:
        self.panel.column.children += children

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        room = Rect(rect.x + 12, rect.y + BANNER * 0.85, rect.width - 24, rect.height - BANNER * 0.85 - 10)
        self.panel.arrange(canvas, room.place(*self.panel.size(canvas, room[2:]), down=0.45))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._arrival.follow(1.0, dt)
        self._age += 0.0 if Spring.calm else dt

    def draw(self, canvas: Canvas) -> None:
        arrived = self._arrival.value
        canvas.fill(self.rect, fade(style.INK, 0.42 * min(arrived, 1.0)))
        with canvas.faded(arrived * 2, dy=(arrived - 1) * 50):
            super().draw(canvas)
            self._draw_banner(canvas)

    def _draw_banner(self, canvas: Canvas) -> None:
        card, size = self.panel.rect, 27.0
        title = canvas.shorten(now(self.title), card.width - 100, size, bold=True)
        banner = Rect.around(card.centre[0], card.y, max(canvas.measure(title, size, bold=True) + 72, 200), BANNER)
        style.draw_goo(canvas, banner, self.color, self._age * 0.25, 1.1)
        shade, rim = style.shades(self.color)
        for index, (across, drip) in enumerate(DRIPS):
            x, y = banner.x + banner.width * across, banner.bottom - 3.5 + drip * 0.38
            y += math.sin(self._age * 1.3 + index * 2) * 0.8
            with canvas.clipped(Rect(x - drip, banner.bottom - 2, 2 * drip, 2 * drip)):
                canvas.icon("drip", x, y, drip, rim, outline=rim)
            canvas.icon("drip", x, y, drip, shade)
        canvas.text(title, *banner.centre, size, style.ink_on(self.color), align="centre", bold=True)
        style.draw_eyes(canvas, banner.right - 42, banner.y - 1, 10.5, self.watched)
