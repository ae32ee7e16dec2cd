"""Which part of a level is on the screen. Pixels are the framebuffer's, with y up."""

import math
from dataclasses import dataclass

from goo.geometry import Point, Rectangle

CLOSEST = 2.5  # metres of height in view
FARTHEST = 0.75  # as a share of the scale that fits the level
PLAYABLE = 21.0  # with more metres of height in view than this, goo is too small to build with
SLACK = 0.12  # the share of the view that may be panned past the bounds, to get things out from under the HUD
EASING = 12.0  # 1/s
LINGER, TRAVEL = 0.6, 2.2  # seconds at the goal, and on the way from it


@dataclass(frozen=True)
class _Framing:
    centre: Point
    span: float  # metres of height in view

    def toward(self, other: "_Framing", share: float) -> "_Framing":
        # With centre and span moving in step, the point about which one zooms stays still all the way.
        (x, y), (to_x, to_y) = self.centre, other.centre
        return _Framing((x + (to_x - x) * share, y + (to_y - y) * share), self.span + (other.span - self.span) * share)


class Camera:
    """Eases toward where it was last sent. A confined camera stays near its bounds; an editor's need not."""

    def __init__(self, bounds: Rectangle, viewport: tuple[int, int, int, int], confined: bool = True) -> None:
        self.bounds = bounds
        self.confined = confined
        self._viewport = _at_least_a_pixel(viewport)
        self._now = self._goal = self._fitted()
        self._intro: tuple[_Framing, float] | None = None  # where the opening fly-by began, and its age

    @property
    def viewport(self) -> tuple[int, int, int, int]:
        """x, y, width and height. When it changes, a fitted view stays fitted and any other keeps its height."""
        return self._viewport

    @viewport.setter
    def viewport(self, viewport: tuple[int, int, int, int]) -> None:
        if viewport == self._viewport:
            return
        was_fitted = self._goal == self._fitted()
        self._viewport = _at_least_a_pixel(viewport)
        self._goal = self._fitted() if was_fitted else self._confine(self._goal)
        if not self.travelling:
            self._now = self._goal

    @property
    def centre(self) -> Point:
        return self._now.centre

    @property
    def scale(self) -> float:
        """Pixels to the metre."""
        return self._viewport[3] / self._now.span

    @property
    def visible(self) -> Rectangle:
        x, y, width, height = self._viewport
        return (*self.to_world(x, y), *self.to_world(x + width, y + height))

    @property
    def travelling(self) -> bool:
        return self._intro is not None

    def to_world(self, x: float, y: float) -> Point:
        (left, bottom, width, height), centre, scale = self._viewport, self.centre, self.scale
        return centre[0] + (x - left - width / 2) / scale, centre[1] + (y - bottom - height / 2) / scale

    def to_screen(self, x: float, y: float) -> Point:
        (left, bottom, width, height), centre, scale = self._viewport, self.centre, self.scale
        return left + width / 2 + (x - centre[0]) * scale, bottom + height / 2 + (y - centre[1]) * scale

    def fit(self, bounds: Rectangle | None = None, at_once: bool = False) -> None:
        """Show the whole of the bounds, which may be new ones."""
        self.bounds = bounds or self.bounds
        self._send(self._fitted(), at_once)

    def look_at(self, centre: Point, scale: float | None = None, at_once: bool = False) -> None:
        self._send(self._confine(_Framing(centre, self._viewport[3] / scale if scale else self._goal.span)), at_once)

    def zoom_at(self, x: float, y: float, factor: float) -> None:
        """Magnify by a factor, keeping what is at a pixel there."""
        self._interrupt()
        span = self._allowed_span(self._goal.span / factor)
        self._send(self._confine(self._now.toward(_Framing(self.to_world(x, y), 0.0), 1 - span / self._now.span)))

    def pan(self, dx: float, dy: float) -> None:
        """Drag the world by so many pixels, at once."""
        self._interrupt()
        shift_x, shift_y = dx / self.scale, dy / self.scale
        self._now, self._goal = (
            self._confine(_Framing((framing.centre[0] - shift_x, framing.centre[1] - shift_y), framing.span))
            for framing in (self._now, self._goal)
        )

    def introduce(self, start: Point, goal: Point | None, travel: bool = True) -> None:
        """Travel from a goal to a view of the start, which takes in all of the bounds unless they are very large."""
        home = self._fitted()
        is_for_climbing = self.bounds[3] - self.bounds[1] > self.bounds[2] - self.bounds[0]
        if (goal is not None or is_for_climbing) and home.span > PLAYABLE * 1.15:
            home = self._confine(_Framing(start, PLAYABLE), slack=0.0)
        self._send(home, at_once=True)
        if travel and goal is not None:
            self._now = self._confine(_Framing(goal, min(home.span * 0.55, 9.0)), slack=0.0)
            self._intro = (self._now, 0.0)

    def reveal(self, area: Rectangle) -> None:
        """Travel to a view that takes in an area."""
        left, bottom, right, top = area
        span = max(top - bottom, (right - left) * self._viewport[3] / self._viewport[2])
        self._send(self._confine(_Framing(((left + right) / 2, (bottom + top) / 2), span)))
        self._intro = (self._now, LINGER)

    def finish_travel(self) -> None:
        """Hurry to where the opening travel would end."""
        self._intro = None

    def update(self, dt: float) -> None:
        if self._intro is None:
            self._now = self._now.toward(self._goal, 1 - math.exp(-EASING * dt))
            gap = math.dist(self._now.centre, self._goal.centre) + abs(self._now.span - self._goal.span)
            if gap * self.scale < 0.05:
                self._now = self._goal
            return
        origin, age = self._intro[0], self._intro[1] + min(dt, 0.1)  # the first frame's dt includes loading
        share = min(max((age - LINGER) / TRAVEL, 0.0), 1.0)
        self._now = origin.toward(self._goal, share**3 * (10 - 15 * share + 6 * share**2))
        self._intro = (origin, age) if share < 1 else None

    def _send(self, framing: _Framing, at_once: bool = False) -> None:
        self._goal, self._intro = framing, None
        if at_once:
            self._now = framing

    def _interrupt(self) -> None:
        if self.travelling:
            self._send(self._now)

    def _fitted(self) -> _Framing:
        left, bottom, right, top = self.bounds
        span = max(top - bottom, (right - left) * self._viewport[3] / self._viewport[2], CLOSEST)
        spare = span - (top - bottom)
        return _Framing(((left + right) / 2, (bottom + top) / 2 + spare / 4), span)  # more sky than underground

    def _allowed_span(self, span: float) -> float:
        widest = self._fitted().span / FARTHEST
        return min(max(span, CLOSEST), widest if self.confined else max(4 * widest, 200.0))

    def _confine(self, framing: _Framing, slack: float = SLACK) -> _Framing:
        span = self._allowed_span(framing.span)
        if not self.confined:
            return _Framing(framing.centre, span)
        left, bottom, right, top = self.bounds
        width = span * self._viewport[2] / self._viewport[3]
        x, y = framing.centre
        return _Framing((_keep_near(x, left, right, width, slack), _keep_near(y, bottom, top, span, slack)), span)


def _keep_near(centre: float, low: float, high: float, view: float, slack: float) -> float:
    play = abs(high - low - view) / 2 + slack * view
    return min(max(centre, (low + high) / 2 - play), (low + high) / 2 + play)


def _at_least_a_pixel(viewport: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    x, y, width, height = viewport
    return int(x), int(y), max(int(width), 1), max(int(height), 1)
