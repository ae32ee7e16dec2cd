"""Which part of a level is on the screen. Pixels are the framebuffer's, with y up."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from goo.geometry import Point, Rectangle, middle_of

CLOSEST = 2.5  # metres of height in view
FARTHEST = 0.75  # as a share of the scale that fits the level
PLAYABLE = 21.0  # with more metres of height in view than this, goo is too small to build with
LARGE = 1.15 * PLAYABLE  # a level that needs more does not open whole
CRAMPED = 6.0  # walls never force the camera closer than this
WIDESCREEN = 16 / 9
SLACK = 0.12  # the share of the view that may be panned past the bounds, to get things out from under the HUD
EASING = 12.0  # 1/s
CUT = 3.0  # heights of the view beyond which easing would be a blur, so the camera cuts
LINGER, TRAVEL = 0.6, 2.2  # seconds at the goal, and on the way from it


@dataclass(frozen=True)
class _Framing:
    centre: Point
    span: float  # metres of height in view

    def toward(self, other: "_Framing", share: float) -> "_Framing":
        # With centre and span moving in step, the point about which one zooms stays still all the way.
        (x, y), (to_x, to_y) = self.centre, other.centre
        return _Framing((x + (to_x - x) * share, y + (to_y - y) * share), self.span + (other.span - self.span) * share)


class _Leg(NamedTuple):
    """A part of a journey: it waits at `start`, and then travels to the next leg's, or to the camera's goal."""

    start: _Framing
    pause: float
    travel: float


class Camera:
    """Eases toward where it was last sent. A confined camera stays near its bounds; an editor's need not."""

    def __init__(self, bounds: Rectangle, viewport: tuple[int, int, int, int], confined: bool = True) -> None:
        self.bounds = bounds
        self.confined = confined
        self.walled = False  # confined, it shows nothing at all outside its bounds
        self.widest = math.inf  # confined, the most metres of height in a 16:9 view
        self._viewport = _at_least_a_pixel(viewport)
        self._now = self._goal = self._whole()
        self._legs: tuple[_Leg, ...] = ()  # what is left of a journey
        self._age = 0.0  # of the first of them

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

    def sees(self, place: Point) -> bool:
        left, bottom, right, top = self.visible
        return left < place[0] < right and bottom < place[1] < top

    @property
    def travelling(self) -> bool:
        return bool(self._legs)

    @property
    def at_rest(self) -> bool:
        return not self._legs and self._now == self._goal

    def to_world(self, x: float, y: float) -> Point:
        (left, bottom, width, height), centre, scale = self._viewport, self.centre, self.scale
        return centre[0] + (x - left - width / 2) / scale, centre[1] + (y - bottom - height / 2) / scale

    def to_screen(self, x: float, y: float) -> Point:
        (left, bottom, width, height), centre, scale = self._viewport, self.centre, self.scale
        return left + width / 2 + (x - centre[0]) * scale, bottom + height / 2 + (y - centre[1]) * scale

    def fit(self, bounds: Rectangle | None = None, at_once: bool = False) -> None:
        """Show the whole of the bounds, which may be new ones, or as much as it may."""
        self.bounds = bounds or self.bounds
        self._send(self._fitted(), at_once)

    def look_at(self, centre: Point, scale: float | None = None, at_once: bool = False) -> None:
        self._send(self._confine(_Framing(centre, self._viewport[3] / scale if scale else self._goal.span)), at_once)

    def go_to(self, centre: Point) -> None:
        """Centre a place as nearly as the bounds allow, without zooming."""
        self._send(self._confine(_Framing(centre, self._goal.span), slack=0.0))
        self.finish_travel()

    def frame(self, area: Rectangle) -> None:
        """Take in an area, at once."""
        self._send(self._confine(self._taking_in(area)), at_once=True)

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
        home = self._whole()
        is_for_climbing = self.bounds[3] - self.bounds[1] > self.bounds[2] - self.bounds[0]
        is_too_large = (goal is not None or is_for_climbing) and home.span > LARGE
        if is_too_large or home.span > self._allowed_span(home.span):
            home = self._confine(_Framing(start, min(PLAYABLE, home.span)), slack=0.0)
        self._send(home, at_once=True)
        if travel and goal is not None:
            self.arrive_from(goal)

    def arrive_from(self, place: Point) -> None:
        """Begin close to a place, and travel to where it was last sent."""
        close = self._confine(_Framing(place, min(self._goal.span * 0.55, 9.0)), slack=0.0)
        self._set_off([_Leg(close, LINGER, TRAVEL)])

    def tour(self, stops: Sequence[tuple[Rectangle, float, float]]) -> None:
        """Visit some areas, each with its pause and its time to travel on, and end where it was last sent."""
        widest, self.widest = self.widest, math.inf
        self._set_off([_Leg(self._confine(self._taking_in(area)), pause, travel) for area, pause, travel in stops])
        self.widest = widest

    def reveal(self, area: Rectangle) -> None:
        """Travel to a view that takes in an area."""
        self._send(self._confine(self._taking_in(area)))
        self._set_off([_Leg(self._now, 0.0, TRAVEL)])

    def finish_travel(self, at_once: bool = False) -> None:
        """Hurry to where a journey would end."""
        self._send(self._goal, at_once or math.dist(self._now.centre, self._goal.centre) > CUT * self._goal.span)

    def update(self, dt: float) -> None:
        if self._legs:
            self._travel(min(dt, 0.1))  # the first frame's dt includes loading
            return
        self._now = self._now.toward(self._goal, 1 - math.exp(-EASING * dt))
        gap = math.dist(self._now.centre, self._goal.centre) + abs(self._now.span - self._goal.span)
        if gap * self.scale < 0.05:
            self._now = self._goal

    def _set_off(self, legs: Sequence[_Leg]) -> None:
        self._legs, self._age, self._now = tuple(legs), 0.0, legs[0].start

    def _travel(self, dt: float) -> None:
        self._age += dt
        while self._legs and self._age >= (length := self._legs[0].pause + self._legs[0].travel):
            self._legs, self._age = self._legs[1:], self._age - length
        if not self._legs:
            self._now = self._goal
            return
        (start, pause, travel), end = self._legs[0], self._legs[1].start if self._legs[1:] else self._goal
        share = (self._age - pause) / travel if self._age > pause else 0.0
        self._now = start.toward(end, share**3 * (10 - 15 * share + 6 * share**2))  # smootherstep

    def _interrupt(self) -> None:
        """Give up a journey, where it has got to."""
        if self.travelling:
            self._send(self._now)

    def _send(self, framing: _Framing, at_once: bool = False) -> None:
        self._goal, self._legs = framing, ()
        if at_once:
            self._now = framing

    @property
    def _aspect(self) -> float:
        return self._viewport[2] / self._viewport[3]

    def _taking_in(self, area: Rectangle) -> _Framing:
        left, bottom, right, top = area
        return _Framing(middle_of(area), max(top - bottom, (right - left) * self._viewport[3] / self._viewport[2]))

    def _whole(self) -> _Framing:
        tight = self._taking_in(self.bounds)
        (x, y), span = tight.centre, max(tight.span, CLOSEST)
        return _Framing((x, y + (span - self.bounds[3] + self.bounds[1]) / 4), span)  # more sky than underground

    def _fitted(self) -> _Framing:
        whole = self._whole()
        if whole.span <= self._allowed_span(whole.span):
            return self._confine(whole) if self.walled else whole
        return self._confine(replace(self._goal, span=whole.span), slack=0.0)

    def _allowed_span(self, span: float) -> float:
        most = self._whole().span / FARTHEST
        if not self.confined:
            return min(max(span, CLOSEST), max(4 * most, 200.0))
        if self.walled:
            left, bottom, right, top = self.bounds
            most = max(min(top - bottom, (right - left) / self._aspect), CRAMPED)
        # A narrower window may show as much width as a 16:9 one.
        return min(max(span, CLOSEST), most, self.widest * max(WIDESCREEN / self._aspect, 1.0))

    def _confine(self, framing: _Framing, slack: float = SLACK) -> _Framing:
        span = self._allowed_span(framing.span)
        if not self.confined:
            return _Framing(framing.centre, span)
        (left, bottom, right, top), (x, y), slack = self.bounds, framing.centre, 0.0 if self.walled else slack
        x, y = _keep_near(x, left, right, span * self._aspect, slack), _keep_near(y, bottom, top, span, slack)
        return _Framing((x, y), span)


def _keep_near(centre: float, low: float, high: float, view: float, slack: float) -> float:
    play = abs(high - low - view) / 2 + slack * view
    return min(max(centre, (low + high) / 2 - play), (low + high) / 2 + play)


def _at_least_a_pixel(viewport: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    x, y, width, height = viewport
    return int(x), int(y), max(int(width), 1), max(int(height), 1)
