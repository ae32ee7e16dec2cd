"""The picture of a suggested move: a ring round the ball to take, a trail, and a ghost of it with its strands."""

import math
from collections.abc import Callable

import numpy as np

from goo.graphics.canvas import Canvas, fade, mix, rgb
from goo.physics.table import NONE
from goo.screens.common.view import LevelView
from goo.solver.ghost import Ghost, ball_for
from goo.ui import Spring, Widget, style
from goo.vectors import as_point, as_points, as_vectors

DASH, TRAIL_PITCH = 13.0, 17.0  # in the canvas's units
TRAIL_BOW = 0.22  # of its length
SMALLEST_RADIUS = 9.0
MARGIN = 70.0  # from the edge of the view, within which the camera goes to a new ghost


class GhostMove(Widget):
    def __init__(self, view: LevelView, ghost: Callable[[], Ghost | None]) -> None:
        super().__init__()
        self._view, self._current = view, ghost
        self._ghost: Ghost | None = None
        self.ball = NONE  # the one to take
        self._age = 0.0
        self._arrival = Spring()

    def update(self, dt: float) -> None:
        if (ghost := self._current()) is not self._ghost:
            self._ghost, self.ball, self._arrival.value = ghost, NONE, 0.0
            self._bring_into_view()
        if ghost:
            self.ball = NONE if (ball := ball_for(ghost, self._view.game, self.ball)) is None else ball
            self._age += 0.0 if Spring.calm else dt
            self._arrival.follow(1.0, dt)

    def _bring_into_view(self) -> None:
        view = self._view
        if self._ghost and (at := self._ghost.place(view.game)) is not None and not view.held_still:
            (left, bottom, right, top), margin = view.camera.visible, MARGIN * view.metres_per_unit
            if not (left + margin < at.real < right - margin and bottom + margin < at.imag < top - margin):
                view.go_to(as_point(at))

    def draw(self, canvas: Canvas) -> None:
        game, camera, ghost = self._view.game, self._view.camera, self._current()
        if ghost is None or (place := ghost.place(game)) is None:
            return
        balls = game.state.balls
        kind, at = game.kinds[balls.kind[ghost.ball]], complex(*canvas.project(camera, as_point(place)))
        radius = max(kind.radius / self._view.metres_per_unit, SMALLEST_RADIUS)
        with canvas.faded(min(self._arrival.value, 1.0)):
            for node in as_vectors(canvas.project(camera, balls.position[list(ghost.nodes)])) if ghost.joins else ():
                self._strand(canvas, at, complex(node), radius)
            looks_at = at - 40j
            if NONE < self.ball < len(balls):
                looks_at = complex(*canvas.project(camera, balls.position[self.ball]))
                if self.ball not in game.state.hands.ball:
                    self._trail(canvas, looks_at, at, radius)
                    self._ring(canvas, looks_at, radius + 7 + 1.5 * math.sin(self._age * 5))
            size = radius * (0.7 if ghost.becomes_strand else 1.15)
            canvas.disc(at.real, at.imag, size + 9, fade(style.WHITE, 0.45 + 0.15 * math.sin(self._age * 5)), blur=9)
            canvas.disc(at.real, at.imag, size + 3.5, fade(style.INK, 0.8))
            canvas.disc(at.real, at.imag, size + 1.5, style.WHITE)
            canvas.disc(at.real, at.imag, size - 1, mix(rgb(kind.color), style.WHITE, 0.55))
            if kind.has_eyes:
                style.draw_eyes(canvas, at.real, at.imag - 1, size * 0.34, as_point(looks_at))

    def _strand(self, canvas: Canvas, start: complex, end: complex, radius: float) -> None:
        along = (end - start) / (length := max(abs(end - start), 1))
        begins = np.arange(radius, length - 8, DASH)
        starts, ends = as_points(start + along * begins), as_points(start + along * (begins + DASH * 0.45))
        canvas.lines(starts, ends, fade(style.INK, 0.8), 8)
        canvas.lines(starts, ends, style.WHITE, 4.5)

    def _trail(self, canvas: Canvas, start: complex, end: complex, radius: float) -> None:
        """Dots that run along a parabola, which bows upward."""
        length, clear = abs(end - start), radius + 12
        shares = np.arange(clear + self._age * 30 % TRAIL_PITCH, length - clear, TRAIL_PITCH) / max(length, 1)
        bow = (end - start) * 1j * TRAIL_BOW * (end - start).real / -max(length, 1)
        dots = as_points(start + (end - start) * shares + 4 * bow * shares * (1 - shares))
        canvas.discs(dots, 4.4, style.INK)
        canvas.discs(dots, 2.8, style.AMBER)

    def _ring(self, canvas: Canvas, at: complex, radius: float) -> None:
        canvas.ring(at.real, at.imag, radius, style.INK, 7.5)
        canvas.ring(at.real, at.imag, radius, style.AMBER, 4)
