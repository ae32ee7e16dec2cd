"""Series against time, on axes with round numbers on them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from goo.arrays import Floats
from goo.game.slow_motion import SlowMotion
from goo.graphics.canvas import Canvas, Color, Rect, fade, mix, rgb
from goo.screens.common.instruments.logbook import Logbook
from goo.ui import Pointer, Pressable, Size, Widget, style
from goo.variables import TICK, TICKS_PER_SECOND

FINEST = 1e-4  # an axis spans at least this share of its values, or of 1, so that rounding noise looks flat
_PREFIXES = {0: "", 3: "k", 6: "M", 9: "G", 12: "T"}
SPANS = (1, 2, 5, 10, 20, 60)  # seconds
SIZE = 12.5
FIELD, RULING, FIGURES = rgb("#1d1830"), rgb("#393154"), mix(style.PAPER, style.INK, 0.25)
_LEFT, _TOP, _FOOT, _RIGHT = 50.0, 8.0, 20.0, 14.0
FilmOf = Callable[[Logbook], SlowMotion | None]  # the blow-up that is on show in a log's pane
_TIME_UNITS = (("s", 1.0), ("ms", 1e3), ("µs", 1e6))


def round_up(number: float) -> float:
    """To 1, 2 or 5 times a power of ten.

    >>> round_up(0.3), round_up(20), round_up(5100)
    (0.5, 20.0, 10000.0)
    """
    power = 10.0 ** math.floor(math.log10(number))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= number * (1 - 1e-9))


class Axis(NamedTuple):
    low: float
    high: float
    step: float

    @classmethod
    def round(cls, low: float, high: float, steps: float) -> "Axis":
        """An axis that holds two values, and begins and ends on a tick.

        >>> Axis.round(0.3, 47, 5)
        Axis(low=0.0, high=50.0, step=10.0)
        """
        lacking = max(FINEST * max(abs(low), abs(high), 1.0) - (high - low), 0.0)
        low, high = low - lacking / 2, high + lacking / 2
        step = round_up((high - low) / steps)
        return cls(min(math.floor(low / step) * step, low), max(math.ceil(high / step) * step, high), step)

    def share_of(self, value: Floats | float) -> Floats:
        return (np.asarray(value) - self.low) / (self.high - self.low)

    def labelled(self, unit: str) -> tuple[dict[float, str], str]:
        """The words for each tick, and the unit that they are in.

        >>> Axis(0, 40_000, 20_000).labelled("J")
        ({0: '0', 20000: '20', 40000: '40'}, 'kJ')
        """
        power = _power(max(abs(self.low), abs(self.high)))
        decimals = max(power - math.floor(math.log10(self.step) + 1e-9), 0)
        first, last = math.ceil(self.low / self.step - 1e-6), math.floor(self.high / self.step + 1e-6)
        ticks = (index * self.step for index in range(first, last + 1))
        return {tick: _signed(tick / 10**power, decimals) for tick in ticks}, _PREFIXES[power] + unit


def reading(value: float, unit: str) -> str:
    """Four digits, so that a figure keeps its width as it changes.

    >>> reading(-3.14159, "m"), reading(52_300, "J"), reading(math.nan, "N")
    ('−3.142 m', '52.30 kJ', '–')
    """
    if not math.isfinite(value):
        return "–"
    power = _power(abs(value))
    value /= 10**power
    return f"{_signed(value, max(4 - len(str(int(abs(value)))), 0))} {_PREFIXES[power]}{unit}"


def _power(size: float) -> int:
    return min(int(math.log10(size)) // 3 * 3, max(_PREFIXES)) if size >= 1e4 else 0


def _signed(value: float, decimals: int) -> str:
    return f"{value:z.{decimals}f}".replace("-", "−")


class Line(NamedTuple):
    log: Logbook
    column: int
    color: Color
    dashed: bool = False


@dataclass
class TimeWindow:
    """The stretch of time that the plots share, and the moment in it that is pointed at."""

    span: int = 10
    pointed: int | None = None  # a tick

    def value(self, log: Logbook, column: int) -> float:
        return float(log.latest[column] if self.pointed is None else log.rows(np.array([self.pointed]))[0, column])


class Plot(Widget):
    solid = True

    def __init__(self, window: TimeWindow, lines: Callable[[], list[Line]], unit: Callable[[], str]) -> None:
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
        wanted = SPANS.index(self._window.span) + (-1 if notches > 0 else 1)
        self._window.span = SPANS[min(max(wanted, 0), len(SPANS) - 1)]
        return True

    def tick_at(self, x: float) -> int:
        share, axis = min(max((x - self.field.x) / self.field.width, 0.0), 1.0), self.time_axis
        return round((axis.low + share * (axis.high - axis.low)) * TICKS_PER_SECOND)

    def x_of(self, time: Floats | float) -> Floats:
        return self.field.x + self.field.width * self.time_axis.share_of(time)

    def y_of(self, value: Floats | float) -> Floats:
        return self.field.bottom - self.field.height * self.value_axis.share_of(value)

    def draw(self, canvas: Canvas) -> None:
        lines, field, span = self.lines(), self.field, self._window.span
        if not lines:
            canvas.fill(field, FIELD)
            canvas.text(self.empty_text, *field.centre, style.SMALL, FIGURES, align="centre")
            return
        last = max(span * TICKS_PER_SECOND, *(line.log.game.state.tick for line in lines))
        ticks = np.arange(last - span * TICKS_PER_SECOND, last + 1)
        series = np.array([line.log.rows(ticks)[:, line.column] for line in lines])
        self.time_axis = Axis(ticks[0] * TICK, last * TICK, round_up(span * 60 / field.width))
        self._draw_axes(canvas, series[np.isfinite(series)])
        for line, values in zip(lines, series, strict=True):
            points = np.column_stack([self.x_of(ticks.astype(float) * TICK), self.y_of(values)])
            drawn = np.isfinite(points[:-1, 1] + points[1:, 1])
            if line.dashed:
                drawn &= ticks[1:] // max(round(span * 0.5), 2) % 2 == 0
            canvas.lines(points[:-1][drawn], points[1:][drawn], line.color, 1.6 if line.dashed else 2.0)
        if (pointed := self._window.pointed) is not None:
            x = float(self.x_of(pointed * TICK))
            canvas.line((x, field.y), (x, field.bottom), fade(style.PAPER, 0.6), 1)

    def _draw_axes(self, canvas: Canvas, values: Floats) -> None:
        low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 1.0)
        self.value_axis = Axis.round(low, high, max(self.field.height / 28, 1.5))
        canvas.fill(self.field, FIELD)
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


class Legend(Pressable):
    """A series' colour, name and present value. It is faint while the series is hidden."""

    def __init__(self, text: str, color: Color, value: Callable[[], tuple[float, str]]) -> None:
        super().__init__(lambda: None)
        self.text, self.color, self.value = text, color, value
        self.selected: Callable[[], bool] = lambda: True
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


class EnergyPlot(Plot):
    """While a blow-up is shown it follows that, on a time axis of its own: one may be over in less than a tick."""

    def __init__(self, window: TimeWindow, lines: Callable[[], list[Line]], film_of: FilmOf) -> None:
        super().__init__(window, lines, lambda: "J")
        self._film_of = film_of

    def curves(self) -> list[tuple[Line, SlowMotion]]:
        return [(line, film) for line in self.lines() if (film := self._film_of(line.log))]

    def draw(self, canvas: Canvas) -> None:
        if not (curves := self.curves()):
            self.time_unit = "s"
            super().draw(canvas)
            return
        end = max(film.script.end for _, film in curves)
        self.time_unit, scale = next((unit for unit in _TIME_UNITS if end * unit[1] >= 1), _TIME_UNITS[-1])
        series = [np.array(film.energies)[:, line.column] for line, film in curves]
        self.time_axis = Axis(0, end * scale, round_up(end * scale * 60 / self.field.width))
        self._draw_axes(canvas, np.concatenate(series))
        for (line, film), values in zip(curves, series, strict=True):
            points = np.column_stack([self.x_of(np.array(film.times) * scale), self.y_of(values)])
            canvas.polyline(points, line.color, 2.0)
            canvas.disc(points[-1, 0], points[-1, 1], 3.5, line.color)
