"""What the window shows until the engine is ready: goo building a bridge, as far as the compiling has got.

There is no engine yet, so the wobble is only sines.
"""

import math
import time
from contextlib import closing
from typing import Any

from goo.app.window import canvas_scale
from goo.compiled import prepare
from goo.geometry import Point
from goo.graphics.canvas import Canvas, Color, Rect, fade, mix, rgb
from goo.storage import Settings
from goo.ui import style

HEADLINE = "Warming up the goo"
NOTICE = "The engine is being compiled for this computer. This happens only once."
NODES = 17  # of the bridge, zigzagging between its deck and its top
STEP, RISE, RADIUS = 35.0, 58.0, 16.0
CATCH_UP_SECONDS = 0.6  # kernels are finished in jumps, and the bridge follows smoothly

ZENITH, MIDDLE, HORIZON = rgb("#3f9fde"), rgb("#a0dbe8"), rgb("#fdf0c8")
FAR, NEAR, GRASS, ROCK = rgb("#a5c6e6"), rgb("#7fc48c"), rgb("#8fcf4e"), rgb("#8a6558")
HILLS = (FAR, -250, 50), (FAR, 30, 28), (FAR, 290, 62), (NEAR, -160, 150), (NEAR, 200, 128)  # colour, across, down
CLOUDS = (0.1, 0.34, 34), (0.36, 0.12, 20), (0.88, 0.24, 40), (0.94, 0.66, 20)  # across, down, size
WAITING = rgb("#f2557f"), rgb("#f2b632"), rgb("#58c4f0")
BUILT = style.PLUM, rgb("#3fae49"), style.PLUM, WAITING[2], style.PLUM, WAITING[1], WAITING[0]


class _Closed(Exception):
    """The window was closed during the compiling."""


def load_engine(window: Any, settings: Settings) -> bool:
    """Returns false if the window was closed meanwhile."""
    with closing(LoadingScreen(window, settings)) as screen:
        screen.show()
        try:
            prepare(screen.follow)
        except _Closed:
            return False
    return True


class LoadingScreen:
    def __init__(self, window: Any, settings: Settings) -> None:
        self._window, self._settings = window, settings
        self._canvas = Canvas()
        self._share: float | None = None  # none while the engine is only being loaded, which takes a moment
        self._last_frame = time.monotonic()
        window.push_handlers(self.on_key_press)

    def close(self) -> None:
        self._window.remove_handlers(self.on_key_press)
        self._canvas.release()

    def on_key_press(self, *_: int) -> bool:
        return True  # or pyglet would close the window on Esc

    def follow(self, share: float) -> None:
        self._window.dispatch_events()
        if self._window.has_exit:
            raise _Closed
        before, self._last_frame = self._last_frame, time.monotonic()
        shown = share if share == 1 else self._share or 0.0  # the last frame stands while the engine loads
        self._share = share + (shown - share) * math.exp((before - self._last_frame) / CATCH_UP_SECONDS)
        self.show()

    def show(self) -> None:
        window, canvas = self._window, self._canvas
        window.switch_to()
        width, height = (max(side, 1) for side in window.get_framebuffer_size())
        canvas.begin((width, height), canvas_scale((width, height), window.scale, self._settings.text_size))
        if self._share is None:
            draw_waiting(canvas)
        else:
            draw_compiling(canvas, self._share, 0.0 if self._settings.reduced_motion else self._last_frame)
        canvas.flush()
        window.flip()


def draw_waiting(canvas: Canvas) -> None:
    """Shown for a moment while a cached engine loads. It is dark, since the first screen fades in from dark."""
    canvas.fill(canvas.area, style.INK)
    x, y = canvas.area.centre
    for place, color in enumerate(WAITING, -1):
        _draw_ball(canvas, (x + 62 * place, y), 25, color, (x, y + 60))


def draw_compiling(canvas: Canvas, share: float, seconds: float) -> None:
    middle, deck = canvas.area.width / 2, canvas.area.height * 0.62
    left, right = middle - STEP * (NODES - 1) / 2, middle + STEP * (NODES - 1) / 2
    _draw_sky(canvas, deck + 70, seconds)
    _draw_land(canvas, left + 24, right - 24, deck + RADIUS - 2)
    tip = _draw_bridge(canvas, (left, deck), 2 + share * (NODES - 2), seconds)
    for place, color in enumerate(WAITING):
        hop = 16 * max(math.sin(5 * seconds - 1.1 * place), 0.0) ** 2
        _draw_ball(canvas, (left - 48 - 38 * place, deck - hop), RADIUS, color, tip)
    top = deck - RISE - 0.2 * canvas.area.height
    canvas.text(HEADLINE, middle, top - 24, 58, style.PAPER, align="centre", bold=True, outline=style.INK)
    canvas.text(NOTICE, middle, top + 36, 20, style.INK, align="centre")
    canvas.text(f"{share:.0%}", middle, deck + 96, 36, style.PAPER, align="centre", bold=True, outline=style.INK)


def _draw_sky(canvas: Canvas, horizon: float, seconds: float) -> None:
    _, _, width, height = canvas.area
    canvas.fill(Rect(0, 0, width, horizon / 2), ZENITH, MIDDLE)
    canvas.fill(Rect(0, horizon / 2, width, horizon / 2), MIDDLE, HORIZON)
    canvas.fill(Rect(0, horizon, width, height - horizon), HORIZON)
    for across, down, size in CLOUDS:
        x, y = across * width + 24 * math.sin(0.2 * seconds + size), down * horizon
        canvas.disc(x - 0.7 * size, y - 0.5 * size, 0.75 * size, style.WHITE)
        canvas.disc(x + 0.4 * size, y - 0.7 * size, size, style.WHITE)
        canvas.panel(Rect.around(x, y, 4.4 * size, 1.1 * size), style.WHITE, size)


def _draw_land(canvas: Canvas, left: float, right: float, ground: float) -> None:
    """Two cliffs, with hills behind the gap between them."""
    _, _, width, height = canvas.area
    with canvas.clipped(Rect(left - 20, ground, right - left + 40, height - ground)):
        for color, across, down in HILLS:
            canvas.disc(width / 2 + across, ground + down + 300, 300, color, bottom=mix(color, MIDDLE, 0.8))
    for start, end in (-60, left), (right, width + 60):
        rock = Rect(start + 10, ground + 10, end - start - 20, height)
        canvas.panel(rock, ROCK, 26, bottom=style.INK, rim=style.INK, rim_width=3, wobble=3.0, phase=start)
        for stone in range(1, 9):
            x = rock.x + 40 + (rock.width - 80) * (0.618 * stone % 1)
            place = Rect.around(x, ground + 34 + 31 * stone, 26 + stone % 3 * 9, 15 + stone % 2 * 6)
            canvas.panel(place, fade(style.INK, 0.2), 12, wobble=1.2, phase=stone)
        style.draw_goo(canvas, Rect(start, ground, end - start, 36), GRASS, phase=start, wobble=1.6)


def _draw_bridge(canvas: Canvas, start: Point, built: float, seconds: float) -> Point:
    """Draw `built` nodes, the last part of the way to its place, and outline the rest. Returns the last's place."""
    plan = []
    for node in range(NODES):
        sag = math.sin(math.pi * node / (NODES - 1)) * (7 + 5 * math.sin(2.6 * seconds - 0.35 * node))
        plan.append((start[0] + STEP * node, start[1] - RISE * (node % 2) + sag))
    *nodes, (x, y) = plan[: math.ceil(built)]
    out = built - len(nodes)
    nodes.append((nodes[-1][0] + (x - nodes[-1][0]) * out, nodes[-1][1] + (y - nodes[-1][1]) * out))
    for truss, color, width in (plan, fade(style.PLUM, 0.2), 3), (nodes, style.INK, 8), (nodes, style.PLUM, 4.5):
        canvas.lines(truss[:-1] + truss[:-2], truss[1:] + truss[2:], color, width)
    for node, place in enumerate(nodes):
        _draw_ball(canvas, place, RADIUS, BUILT[node % len(BUILT)], plan[-1] if place is nodes[-1] else nodes[-1])
    return nodes[-1]


def _draw_ball(canvas: Canvas, place: Point, radius: float, color: Color, looking_at: Point) -> None:
    x, y = place
    style.draw_goo(canvas, Rect.around(x, y, 2 * radius, 2 * radius), color, phase=x / 40, wobble=0.4)
    style.draw_eyes(canvas, x, y - radius * 0.15, radius * 0.34, looking_at)
