"""What the colours of the stress view mean."""

import numpy as np

from goo.graphics.canvas import Canvas, Rect, fade
from goo.numerals import format_number
from goo.render import stress
from goo.screens.common.view import LevelView
from goo.ui import Size, Widget, style

SIZE = (196.0, 70.0)
SHARES = np.linspace(-1.0, 1.0, 41)  # of the full scale, along the bar
BAND = 0.55  # how bright the dark bands of a squeezed strand are
TEXT_SIZE = 14.0


class StressLegend(Widget):
    """For one pane of a view, since each pane has a scale of its own. It shows while the stress view is on."""

    def __init__(self, view: LevelView, pane: int = 0) -> None:
        super().__init__()
        self._view, self._pane = view, pane
        self.name = "Stress legend"
        self.visible = lambda: view.stress and pane < len(view.panes)

    @property
    def text(self) -> str:
        """The force at either end of the bar, to two figures so that it can be read as the structure sways."""
        newtons = stress.full_scale(self._view.panes[self._pane].renderer.game.state.strands.force)
        return f"{format_number(float(f'{newtons:.2g}'))} N"

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return SIZE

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
        canvas.text("Squeezed", bar.x, above, TEXT_SIZE, style.PAPER, bold=True)
        canvas.text("Pulled", bar.right, above, TEXT_SIZE, style.PAPER, align="right", bold=True)
        canvas.text(peak, bar.x, below, TEXT_SIZE, faint)
        canvas.text("0", bar.centre[0], below, TEXT_SIZE, faint, align="centre")
        canvas.text(peak, bar.right, below, TEXT_SIZE, faint, align="right")
