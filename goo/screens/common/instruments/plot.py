"""Series against time, on true axes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from goo.arrays import Floats, Ints
from goo.graphics.canvas import Canvas, Color, Rect, fade, mix, rgb
from goo.screens.common.instruments.axes import Axis, reading, round_up
from goo.screens.common.instruments.logbook import Logbook
from goo.ui import Callback, Pressable, Size, Widget, style
from goo.ui.pointer import Pointer
from goo.variables import TICK, TICKS_PER_SECOND

SPANS = (1, 2, 5, 10, 20, 60)  # seconds
SIZE = 12.5
FIELD, RULING, FIGURES = rgb("#1d1830"), rgb("#393154"), mix(style.PAPER, style.INK, 0.25)
_LEFT, _TOP, _FOOT, _RIGHT = 50.0, 8.0, 20.0, 14.0


class Line(NamedTuple):
    log: Logbook
    column: int
    color: Color
    dashed: bool = False


class TimeWindow:
    """The stretch of time that the plots share, and the moment in it that is pointed at."""

    def __init__(self) -> None:
        self.span = 10
        self.pointed: int | None = None  # a tick

    def zoom(self, notches: float) -> None:
        self.span = SPANS[min(max(SPANS.index(self.span) + (-1 if notches > 0 else 1), 0), len(SPANS) - 1)]

    def value(self, log: Logbook, column: int) -> float:
        return float(log.latest[column] if self.pointed is None else log.rows(np.array([self.pointed]))[0, column])


class Plot(Widget):
    solid = True

    def __init__(self, window: TimeWindow, lines: Callable[[], Sequence[Line]], unit: Callable[[], str]) -> None:
        super().__init__()
        self.lines, self.unit, self._window = lines, unit, window
        self.empty_text, self.time_unit = "", "s"
        self.grows = True
        self.time_axis = self.value_axis = Axis(0, 1, 1)

    @property
    def field(self) -> Rect:
        x, y, width, height = self.rect
        return Rect(x + _LEFT, y + _TOP, width - _LEFT - _RIGHT, height - _TOP - _FOOT)

    @property
    def axis_unit(self) -> str:
        return self.value_axis.labelled(self.unit())[1]

    def on_scroll(self, pointer: Pointer, notches: float) -> bool:
        self._window.zoom(notches)
        return True

    def tick_at(self, x: float) -> int:
        share, axis = min(max((x - self.field.x) / self.field.width, 0.0), 1.0), self.time_axis
        return round((axis.low + share * (axis.high - axis.low)) * TICKS_PER_SECOND)

    def x_of(self, time: Floats | float) -> Floats:
        return self.field.x + self.field.width * _share(self.time_axis, time)

    def y_of(self, value: Floats | float) -> Floats:
        return self.field.bottom - self.field.height * _share(self.value_axis, value)

    def draw(self, canvas: Canvas) -> None:
        lines, field, span = self.lines(), self.field, self._window.span
        canvas.fill(field, FIELD)
        if not lines:
            canvas.text(self.empty_text, *field.centre, style.SMALL, FIGURES, align="centre")
            return
        last = max(span * TICKS_PER_SECOND, *(line.log.game.state.tick for line in lines))
        ticks = np.arange(last - span * TICKS_PER_SECOND, last + 1)
        series = np.array([line.log.rows(ticks)[:, line.column] for line in lines])
        known = series[np.isfinite(series)]
        self.time_axis = Axis(ticks[0] * TICK, last * TICK, round_up(span * 60 / field.width))
        low, high = (float(known.min()), float(known.max())) if len(known) else (0.0, 1.0)
        self.value_axis = Axis.round(low, high, max(field.height / 28, 1.5))
        self._draw_axes(canvas)
        for line, values in zip(lines, series, strict=True):
            points = np.column_stack([self.x_of(ticks.astype(float) * TICK), self.y_of(values)])
            self._draw_line(canvas, line, points, ticks)
        if (pointed := self._window.pointed) is not None:
            x = float(self.x_of(pointed * TICK))
            canvas.line((x, field.y), (x, field.bottom), fade(style.PAPER, 0.6), 1)

    def _draw_axes(self, canvas: Canvas) -> None:
        field, (labels, _) = self.field, self.value_axis.labelled(self.unit())
        for value in labels:
            y = float(self.y_of(value))
            canvas.fill(Rect(field.x - 4, y - 0.5, field.width + 4, 1), RULING if value else fade(FIGURES, 0.55))
        times = {float(self.x_of(time)): words for time, words in self.time_axis.labelled("s")[0].items()}
        for x in times:
            canvas.fill(Rect(x - 0.5, field.y, 1, field.height + 4), RULING)
        for value, words in labels.items():
            size = min(SIZE, SIZE * (_LEFT - 8) / canvas.measure(words, SIZE))
            canvas.text(words, field.x - 7, float(self.y_of(value)), size, FIGURES, align="right")
        for x, words in times.items():
            if x < field.right - 52:
                canvas.text(words, round(x), field.bottom + 12, SIZE, FIGURES, align="centre")
        time_unit = self.time_axis.labelled(self.time_unit)[1]
        canvas.text(f"time ({time_unit})", self.rect.right - 8, field.bottom + 12, SIZE, FIGURES, align="right")

    def _draw_line(self, canvas: Canvas, line: Line, points: Floats, ticks: Ints) -> None:
        starts, ends = points[:-1], points[1:]
        whole = np.isfinite(starts[:, 1] + ends[:, 1])
        if line.dashed:
            whole &= ticks[1:] // max(round(self._window.span * 0.5), 2) % 2 == 0
        if whole.any():
            canvas.lines(starts[whole], ends[whole], line.color, 1.6 if line.dashed else 2.0)


def _share(axis: Axis, value: Floats | float) -> Floats:
    return (np.asarray(value) - axis.low) / (axis.high - axis.low)


class Legend(Pressable):
    """A series' colour, name and present value. It is faint while the series is hidden."""

    def __init__(
        self,
        text: str,
        color: Color,
        value: Callable[[], tuple[float, str]],
        shown: Callable[[], bool] = lambda: True,
        action: Callback = lambda: None,
    ) -> None:
        super().__init__(action)
        self.text, self.color, self.value, self.selected = text, color, value, shown
        self.terse = False  # there is room for its name only

    def measure(self, canvas: Canvas, room: Size) -> Size:
        figure = 0 if self.terse else max(canvas.measure(f"0.000 {self.value()[1]}", SIZE + 1, bold=True) + 4, 58)
        return max(canvas.measure(self.text, SIZE), figure) + 14, 32.0

    def draw(self, canvas: Canvas) -> None:
        (x, y, _, height), strength = self.rect, 1.0 if self.selected() else 0.35 + 0.3 * self.hovered
        canvas.line((x + 3, y + 5), (x + 3, y + height - 5), fade(self.color, strength), 4)
        canvas.text(self.text, x + 11, y + (16 if self.terse else 8), SIZE, fade(FIGURES, strength))
        if not self.terse:
            canvas.text(reading(*self.value()), x + 11, y + 23, SIZE + 1, fade(self.color, strength), bold=True)
