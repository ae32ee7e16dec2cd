"""Goo drawn flat on the canvas, for the map."""

import numpy as np
from numpy.typing import ArrayLike

from goo.geometry import Point
from goo.graphics.canvas import Canvas, Color, Rect, fade, mix
from goo.screens.common.medals import MEDAL_ICONS
from goo.ui import style


def along(start: Point, end: Point, shares: ArrayLike, sag: float = 0.0) -> np.ndarray:
    """Points on a strand that hangs by so much in the middle."""
    share = np.asarray(shares, float).reshape(-1, 1)
    return np.add(start, share * np.subtract(end, start)) + 4 * share * (1 - share) * (0.0, sag)


def draw_strand(canvas: Canvas, start: Point, end: Point, width: float, sag: float = 0.0) -> None:
    """Thick at the ends and pinched in the middle."""
    shares = np.linspace(0, 1, 25)
    points = along(start, end, shares, sag)
    widths = width * (0.3 + 0.7 * np.abs(shares[1:] + shares[:-1] - 1) ** 2.2)
    canvas.polyline(points, style.INK, widths)
    highlight = points[2:-2] - widths[2:-1, None] * (0.0, 0.2)
    canvas.polyline(highlight, mix(style.PLUM, style.WHITE, 0.12), widths[2:-2] * 0.2)


def draw_planned_strand(canvas: Canvas, start: Point, end: Point, sag: float = 0.0) -> None:
    count = max(int(np.hypot(*np.subtract(end, start)) / 15), 2)
    dots = along(start, end, (np.arange(count) + 0.5) / count, sag)
    canvas.discs(dots, 4.4, fade(style.INK, 0.55))
    canvas.discs(dots, 2.8, style.PAPER)


def draw_ball(canvas: Canvas, at: Point, radius: float, toward: Point | None, color: Color = style.PLUM) -> None:
    """Awake and looking at a point, or else with no face."""
    style.draw_goo(canvas, Rect.around(*at, 2 * radius, 2 * radius), color, wobble=0.0)
    if toward:
        style.draw_eyes(canvas, at[0], at[1] - radius * 0.1, radius * 0.36, toward)


def draw_medal(canvas: Canvas, name: str, at: Point, radius: float, earned: bool) -> None:
    if earned:
        draw_ball(canvas, at, radius, None, style.AMBER)
    else:
        canvas.disc(*at, radius, mix(style.INK, style.PLUM, 0.8))
    canvas.icon(MEDAL_ICONS[name], *at, radius * 1.2, style.INK if earned else fade(style.PAPER, 0.45))
