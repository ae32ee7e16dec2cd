"""The energy plot, which follows a blow-up for as long as one is being shown."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from goo.game.slow_motion import SlowMotion
from goo.graphics.canvas import Canvas, Color
from goo.screens.common.instruments.axes import Axis, round_up
from goo.screens.common.instruments.plot import FIELD, Line, Plot, TimeWindow

_TIME_UNITS = (("s", 1.0), ("ms", 1e3), ("µs", 1e6))


class Curve(NamedTuple):
    film: SlowMotion
    column: int
    color: Color


class EnergyPlot(Plot):
    """A blow-up may be over in less than a tick, so it gets a time axis of its own, from the last sane state."""

    def __init__(
        self, window: TimeWindow, lines: Callable[[], Sequence[Line]], curves: Callable[[], Sequence[Curve]]
    ) -> None:
        super().__init__(window, lines, lambda: "J")
        self.curves = curves

    def draw(self, canvas: Canvas) -> None:
        if curves := self.curves():
            self._draw_runaway(canvas, curves)
        else:
            self.time_unit = "s"
            super().draw(canvas)

    def _draw_runaway(self, canvas: Canvas, curves: Sequence[Curve]) -> None:
        field, end = self.field, max(curve.film.script.end for curve in curves)
        self.time_unit, scale = next((unit for unit in _TIME_UNITS if end * unit[1] >= 1), _TIME_UNITS[-1])
        series = [np.array(curve.film.energies)[:, curve.column] for curve in curves]
        self.time_axis = Axis(0, end * scale, round_up(end * scale * 60 / field.width))
        every = np.concatenate(series)
        self.value_axis = Axis.round(float(every.min()), float(every.max()), max(field.height / 28, 1.5))
        canvas.fill(field, FIELD)
        self._draw_axes(canvas)
        for curve, values in zip(curves, series, strict=True):
            points = np.column_stack([self.x_of(np.array(curve.film.times) * scale), self.y_of(values)])
            if len(points) > 1:
                canvas.lines(points[:-1], points[1:], curve.color, 2.0)
            canvas.disc(points[-1, 0], points[-1, 1], 3.5, curve.color)
