"""The master's mark as the screens show it: its badge, and its words."""

import math

from goo.geometry import Point
from goo.graphics.canvas import Canvas, Rect, fade, mix, retained, rgb
from goo.level.model import MEDALS, Marks
from goo.screens.common.goal_displays import aim_of
from goo.ui import Live, Widget, now, style

TITLE = "Master's mark"
VIOLET, GOLD = rgb("#9a5cf0"), rgb("#ffd866")
RAYS = 3  # squares, turned to make a star of twelve points


def masters_aim(marks: Marks) -> str:
    """
    >>> masters_aim(Marks(moves=9, time=30))
    '9 moves or fewer and 30 s or less, in one run'
    """
    *aims, last = (aim for name in MEDALS if (aim := aim_of(marks, name)))
    return f"{', '.join(aims)} and {last}, in one run" if aims else last


@retained
def draw_badge(canvas: Canvas, at: Point, radius: float, earned: bool, turn: float = 0.0) -> None:
    """A crown on an enamel boss, in a gold star. Until it is earned it is all of dull metal."""
    dull = mix(style.INK, style.PLUM, 0.8)
    metal, enamel = (GOLD, VIOLET) if earned else (mix(dull, style.PAPER, 0.2), dull)
    square, corner = Rect.around(*at, 1.72 * radius, 1.72 * radius), 0.14 * radius
    angles = [turn + math.pi / 4 + ray * math.pi / 2 / RAYS for ray in range(RAYS)]
    for angle in angles:
        canvas.panel(square.inset(-max(0.06 * radius, 1.3)), style.INK, 1.5 * corner, angle=angle)
    for ray, angle in enumerate(angles):
        canvas.panel(square, mix(metal, style.shades(metal)[0], 1 - ray / (RAYS - 1)), corner, angle=angle)
    canvas.disc(*at, 0.8 * radius, style.shades(metal)[1])
    canvas.disc(*at, 0.73 * radius, enamel, bottom=mix(enamel, style.INK, 0.65))
    gloss = Rect.around(at[0], at[1] - 0.4 * radius, 0.8 * radius, 0.5 * radius)
    canvas.panel(gloss, fade(style.WHITE, 0.3 * earned), radius, bottom=fade(style.WHITE, 0.0))
    canvas.icon("crown", *at, 0.98 * radius, metal if earned else fade(style.PAPER, 0.45))


class Badge(Widget):
    def __init__(self, earned: Live[bool], radius: float = 11.0) -> None:
        super().__init__()
        self.name, self.earned, self._radius = TITLE, earned, radius
        self.width = self.height = 2.7 * radius

    def draw(self, canvas: Canvas) -> None:
        draw_badge(canvas, self.rect.centre, self._radius, now(self.earned))
