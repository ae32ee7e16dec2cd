"""Widgets that only show something."""

from goo.graphics.canvas import LINE_HEIGHT, Align, Canvas, Color, Rect
from goo.ui import style
from goo.ui.widget import Live, Size, Widget, now


class Label(Widget):
    """Text, wrapped to its room. It is dark by default; give an `outline` to text that lies over a picture."""

    def __init__(
        self,
        text: Live[str],
        size: float = style.BODY,
        color: Live[Color] = style.INK,
        *,
        align: Align = "left",
        bold: bool = False,
        outline: Color | None = None,
    ) -> None:
        super().__init__()
        self.text, self.text_size, self.color = text, size, color
        self.align, self.bold, self.outline = align, bold, outline

    def measure(self, canvas: Canvas, room: Size) -> Size:
        lines = canvas.wrap(now(self.text), room[0], self.text_size, bold=self.bold)
        width = max(canvas.measure(line, self.text_size, bold=self.bold) for line in lines)
        return width, len(lines) * self.text_size * LINE_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        text, color = now(self.text), now(self.color)
        canvas.paragraph(text, self.rect, self.text_size, color, align=self.align, bold=self.bold, outline=self.outline)


class Icon(Widget):
    def __init__(self, icon: Live[str], size: float = 24.0, color: Live[Color] = style.INK) -> None:
        super().__init__()
        self.icon, self.icon_size, self.color = icon, size, color

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return self.icon_size, self.icon_size

    def draw(self, canvas: Canvas) -> None:
        canvas.icon(now(self.icon), *self.rect.centre, self.icon_size, now(self.color))


class ProgressBar(Widget):
    """A bar that fills from 0 to 1."""

    def __init__(self, share: Live[float]) -> None:
        super().__init__()
        self.share = share

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return 240.0, 18.0

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.rect
        canvas.panel(self.rect, style.SAND, height)
        filled = height + (width - height) * min(max(now(self.share), 0.0), 1.0)
        style.draw_goo(canvas, Rect(x, y, filled, height), style.LEAF, wobble=0.3)
