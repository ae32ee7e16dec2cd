"""Toasts and tooltips."""

from dataclasses import dataclass, field

from goo.graphics.canvas import LINE_HEIGHT, Canvas, Rect
from goo.ui import style
from goo.ui.widget import Spring, Widget, now

MOST_TOASTS = 4
MOST_LINES = 7
TOAST_SIZE = 17.0


@dataclass
class Toast:
    text: str
    error: bool
    topic: str
    life: float
    arrival: Spring = field(default_factory=Spring)


class Toasts:
    """Short messages at the foot of the window, each shown for as long as it takes to read."""

    def __init__(self) -> None:
        self.showing: list[Toast] = []

    def add(self, text: str, error: bool = False, topic: str = "") -> None:
        """A toast takes the place of an earlier one with its topic or its words."""
        toast = Toast(text, error, topic or text, min(2.0 + 2.0 * error + len(text) / 16, 14.0))
        for earlier in self.showing:
            if earlier.topic == toast.topic:
                toast.arrival = earlier.arrival
        self.showing = [*(each for each in self.showing if each.topic != toast.topic), toast][-MOST_TOASTS:]

    def withdraw(self, topic: str) -> None:
        """Remove the toast with a topic, because it is out of date."""
        self.showing = [toast for toast in self.showing if toast.topic != topic]

    def update(self, dt: float) -> None:
        for toast in self.showing:
            toast.life -= dt
            toast.arrival.follow(1.0, dt)
        self.showing = [toast for toast in self.showing if toast.life > 0]

    def draw(self, canvas: Canvas, bottom: float) -> None:
        for toast in reversed(self.showing):
            lines = canvas.wrap(toast.text, min(canvas.area.width - 120, 640), TOAST_SIZE)
            lines = (*lines[: MOST_LINES - 1], "…") if len(lines) > MOST_LINES else lines
            indent = 30.0 * toast.error
            width = max(canvas.measure(line, TOAST_SIZE) for line in lines) + 36 + indent
            height = len(lines) * TOAST_SIZE * LINE_HEIGHT + 18
            rect = Rect(canvas.area.centre[0] - width / 2, bottom - height, width, height)
            with canvas.faded(min(toast.life * 3, toast.arrival.value * 2), dy=(1 - toast.arrival.value) * 24):
                style.draw_paper(canvas, rect, radius=19)
                if toast.error:
                    canvas.icon("warning", rect.x + 28, rect.y + 20, 22, style.CORAL)
                canvas.paragraph("\n".join(lines), rect.inset(17, 9).moved(indent, 0), TOAST_SIZE, style.INK)
            bottom -= height + 8


def draw_tip(canvas: Canvas, widget: Widget) -> None:
    """A widget's tip and key, on the side of it where there is room."""
    lines = canvas.wrap(now(widget.tip), 320, style.SMALL)
    words = max(canvas.measure(line, style.SMALL) for line in lines)
    key = style.keycap_width(canvas, widget.tip_key, 13) + 8 if widget.tip_key else 0.0
    width, height = words + key + 24, len(lines) * style.SMALL * LINE_HEIGHT + 14
    x = min(max(widget.rect.centre[0] - width / 2, 6), canvas.area.width - width - 6)
    y = widget.rect.y - height - 12 if widget.rect.y > canvas.area.height / 2 else widget.rect.bottom + 12
    rect = Rect(x, y, width, height)
    canvas.panel(rect, style.PAPER, 12, rim=style.INK, rim_width=2)
    canvas.paragraph("\n".join(lines), rect.inset(11, 7), style.SMALL, style.INK)
    if widget.tip_key:
        style.draw_keycap(canvas, widget.tip_key, x + words + 21, rect.centre[1] - 1, 13)
