"""A chapter as a map: its levels at their places on its art, joined by a pipe that grows as they are won."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from goo.arrays import Floats
from goo.geometry import Point
from goo.graphics.canvas import Canvas, Rect, fade, mix, rgb
from goo.screens.menus.backdrop import Backdrop, covering
from goo.screens.menus.boards import Board
from goo.screens.menus.cards import ASPECT, LevelCard, draw_ball
from goo.ui import Button, Size, Spring, style

WIDEST_PIN, NARROWEST_PIN = 128.0, 44.0
WIDEST_LABEL = 200.0
LABEL = 34.0  # the height under a pin that its name takes
BEND = 28.0
STEEL = rgb("#b4b9d0")
GROWTH_BEGINS, GROWTH_TAKES = 0.5, 1.3  # seconds
GULP_SPEED, GULPS_APART = 70.0, 420.0  # in the canvas's units


class Pin(LevelCard):
    """A level as a small picture, with its name beneath. It is dim until the pipe has come to it."""

    label_width = WIDEST_LABEL
    reached: Callable[[], bool] = staticmethod(lambda: True)

    def draw(self, canvas: Canvas) -> None:
        swell, reached = self.swell.value, self.reached()
        body, radius = self.rect.inset(-abs(swell) * 8, -swell * 5), self.rect.height * 0.34
        canvas.panel(body.moved(0, 5), fade(style.INK, 0.35), radius, blur=9)
        if self.focused:
            style.draw_focus(canvas, body, radius)
        canvas.panel(body, style.INK, radius)
        if reached and not self.won:
            canvas.panel(body.inset(2), style.AMBER, radius - 2)
        self._draw_picture(canvas, window := body.inset(5), radius - 5)
        if not (reached or self.won):
            canvas.panel(window, fade(style.INK, 0.35 * (1 - min(abs(swell), 1.0))), radius - 5)
        self._draw_marks(canvas, window, size := min(13.0, self.rect.width / 6))
        attended = self.hovered or self.focused
        if self.rect.width > 70 or attended:
            name = canvas.shorten(self.text, 240 if attended else self.label_width - 20, size + 2, bold=True)
            y = body.bottom + (20 if self.won else 16)
            tag = Rect.around(body.centre[0], y, canvas.measure(name, size + 2, bold=True) + 18, size + 10)
            canvas.panel(tag, style.GLASS, tag.height)
            canvas.text(name, *tag.centre, size + 2, style.PAPER, align="centre", bold=True)


@dataclass(frozen=True)
class Link:
    """A length of pipe between two pins, or with None from or to the edge of the window."""

    start: Pin | None
    end: Pin | None
    built: Callable[[], bool]
    grows: bool = False  # if it is built, that is shown happening


def fit_art(size: Size, shares: Floats, area: Rect, room: Rect, framed_in: Rect | None) -> Rect:
    """Where art goes so that some places on it, as shares from its top left, lie within `room`.

    It covers `area` if it can. Failing that it is shrunk, or with `framed_in` put whole into that rectangle.
    """
    full = covering(area, size)
    low, high = shares.min(axis=0), shares.max(axis=0)
    shrink = min(1.0, *(np.array(room[2:]) / np.maximum((high - low) * full[2:], 1e-6)))
    sides = np.array(full[2:]) * shrink
    earliest, latest = room[:2] - low * sides, (room.right, room.bottom) - high * sides
    corner = np.clip(area.centre - sides / 2, earliest, latest)
    covers = (corner <= np.add(area[:2], 0.5)).all() and (corner + sides >= (area.right - 0.5, area.bottom - 0.5)).all()
    if framed_in and not covers:
        scale = min(framed_in.width / size[0], framed_in.height / size[1])
        return framed_in.place(size[0] * scale, size[1] * scale)
    return Rect(*corner.tolist(), *sides.tolist())


def course(start: Rect, end: Rect) -> Floats:
    """A pipe's way between two pins, as points: out of the top of the lower and into the side of the higher."""
    if start.y < end.y:
        return course(end, start)[::-1]
    (x, y), (end_x, end_y) = start.centre, end.centre
    if y - end_y > start.height and abs(end_x - x) > end.width * 0.75:
        x += math.copysign(start.width * 0.16, end_x - x)  # so that one pipe in and one out run side by side
        corners = [(x, y), (x, end_y), (end_x, end_y)]
    elif abs(end_x - x) > y - end_y:
        corners = [(x, y), ((x + end_x) / 2, y), ((x + end_x) / 2, end_y), (end_x, end_y)]
    else:
        corners = [(x, y), (x, (y + end_y) / 2), (end_x, (y + end_y) / 2), (end_x, end_y)]
    return _rounded(np.array(corners))


def _rounded(corners: Floats) -> Floats:
    """A path with each corner cut by a quadratic Bézier curve."""
    points, t = [corners[:1]], np.linspace(0, 1, 7)[:, None]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        legs = np.array([before, after]) - corner
        lengths = np.hypot(*legs.T)
        first, last = legs / np.maximum(lengths, 1e-9)[:, None] * min(BEND, *lengths / 2)
        points.append(corner + (1 - t) ** 2 * first + t**2 * last)
    return np.vstack([*points, corners[-1:]])


class Landscape(Board):
    button_size = 30.0

    def __init__(
        self,
        pins: Sequence[Pin],
        watched: Callable[[], Point],
        places: Sequence[Point],
        links: Sequence[Link],
        backdrop: Backdrop,
        onward: Button,
    ) -> None:
        """`places` are as the manifest gives them. `onward` leads to the next page."""
        super().__init__(pins, watched)
        self._onward = onward
        self.children.append(onward)
        self._shares = np.array(places) / (100, -100) + (0, 1)
        self._pins, self._links, self._backdrop = pins, links, backdrop
        self._area = Rect(0, 0, 1, 1)
        for pin in pins:
            pin.reached = partial(self._has_come_to, pin)
        self._fitted: dict[tuple[Rect, Rect], list[Rect]] = {}

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self._area = canvas.area
        super().arrange(canvas, rect)
        self._onward.arrange(canvas, rect.place(*self._onward.size(canvas, rect[2:]), across=1, down=1))

    def _places(self, rect: Rect) -> list[Rect]:
        if (rect, self._area) not in self._fitted:
            self._fitted = {(rect, self._area): self._fit(rect)}
        return self._fitted[rect, self._area]

    def _fit(self, rect: Rect) -> list[Rect]:
        width = min(WIDEST_PIN, rect.width / 8)
        room = Rect(rect.x, rect.y + 6, rect.width, rect.height - LABEL - 6).inset(width / 2 + 6, width / ASPECT / 2)
        frame = rect.inset(12) if self._backdrop.picture else None
        self.art = art = fit_art(self._backdrop.size, self._shares, self._area, room, frame)
        centres = np.clip(art[:2] + self._shares * art[2:], room[:2], (room.right, room.bottom))
        width = max(min(width, art.width / 6), NARROWEST_PIN)
        gaps = [np.abs(first - second) for first, second in itertools.combinations(centres, 2)]
        for across, down in gaps:  # as large as lets no two overlap
            width = min(width, max(across / 1.3, (down - LABEL) * ASPECT, NARROWEST_PIN))
        for pin in self._pins:
            pin.label_width = min([WIDEST_LABEL, *(across for across, down in gaps if down < LABEL)])
        return [Rect.around(x, y, width, width / ASPECT) for x, y in centres.tolist()]

    def draw(self, canvas: Canvas) -> None:
        with canvas.faded(self._arrival.value * 2):  # with no sliding, since the art stays put
            for child in self.shown:
                child.draw(canvas)
            if pin := self.next_pin:
                self._draw_guide(canvas, pin.rect)

    @property
    def next_pin(self) -> Pin | None:
        """The first level that the pipe has come to, and that is still to win."""
        return next((pin for pin in self._pins if pin.reached() and not pin.won), None)

    def _draw_guide(self, canvas: Canvas, pin: Rect) -> None:
        """A ball that hops on a pin, under a flag."""
        radius = 5 + pin.width * 0.07
        x, y = pin.centre[0], pin.y - radius * (0.8 + 0.9 * abs(math.sin(self._age * 3.4)))
        canvas.icon("flag", x + radius * 1.35, y - radius * 0.9, radius * 2.3, style.AMBER, outline=style.INK)
        draw_ball(canvas, (x, y), radius, self._watched())

    def grown(self, link: Link) -> float:
        """The share of it that is there."""
        if not link.built() or not link.grows or Spring.calm:
            return float(link.built())
        return min(max((self._age - GROWTH_BEGINS) / GROWTH_TAKES, 0.0), 1.0)

    def _has_come_to(self, pin: Pin) -> bool:
        return all(self.grown(link) == 1 for link in self._links if link.end is pin)

    def draw_ground(self, canvas: Canvas) -> None:
        bore = 5 + self.cards[0].rect.width * 0.08
        for link in sorted(self._links, key=self.grown):
            ends = [pin.rect for pin in (link.start, link.end) if pin]
            start = ends[0] if link.start else ends[0]._replace(x=-ends[0].width)
            end = ends[-1] if link.end else start._replace(x=canvas.area.right)
            self._draw_pipe(canvas, course(start, end), bore, self.grown(link))

    def _draw_pipe(self, canvas: Canvas, points: Floats, bore: float, share: float) -> None:
        distances = np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])
        length = distances[-1] * share

        def at(along: Floats) -> Floats:
            return np.column_stack([np.interp(along, distances, axis) for axis in points.T])

        if len(planned := at(np.arange(distances[-1], length, -15.0))):
            canvas.discs(planned, 4.4, fade(style.INK, 0.55))
            canvas.discs(planned, 2.8, style.PAPER)
        if not length:
            return
        laid = at(np.append(distances[distances < length], length))
        canvas.polyline(laid, style.INK, bore + 5)
        canvas.polyline(laid, mix(STEEL, style.PLUM, 0.55), bore)
        canvas.polyline(laid - bore * 0.1, STEEL, bore * 0.62)
        canvas.polyline(laid - bore * 0.2, mix(STEEL, style.WHITE, 0.7), bore * 0.16)
        joints = np.arange(distances[-1] / 2 % 110, length, 110)
        if len(joints):
            ahead = at(joints + 0.5) - at(joints - 0.5)
            side = ahead[:, ::-1] * (bore * 0.55, -bore * 0.55)
            canvas.lines(at(joints) - side, at(joints) + side, style.INK, 10)
            canvas.lines(at(joints) - side, at(joints) + side, STEEL, 5.5)
        gulps = (
            [length]
            if share < 1
            else np.arange((self._age * GULP_SPEED + points[0, 0]) % GULPS_APART, length, GULPS_APART)
        )
        for x, y in at(np.array(gulps)).tolist():
            draw_ball(canvas, (x, y), bore * 0.8, self._watched())
