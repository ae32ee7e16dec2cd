"""Drawing what the players' hands are about: the ball that would be taken, what letting go would do, the whistle."""

import cmath
import math
from itertools import compress, count
from typing import NamedTuple

from goo.game.rules.building import Plan
from goo.geometry import Point, point
from goo.graphics.brush import BLACK, WHITE, Painting, ink, polar, thinned
from goo.physics.table import NONE
from goo.render.creatures import Ghost
from goo.render.frame import Frame
from goo.render.marks import ALARM, paint_ring

WELCOME = ink("#fff3b0")
AIMING = 3.0  # m/s: a faster hand is only passing, and words would flicker
DOT_SPACING, MOST_DOTS = 0.16, 60


class Hint(NamedTuple):
    text: str
    at: Point
    warns: bool = False  # it would attach, and come to harm


def paint_hands(painting: Painting, frame: Frame, time: float, pixel: float) -> tuple[list[Ghost], list[Hint]]:
    """Paints what lies under the goo. Returns the strands that would be made, and any reasons against them."""
    hands, balls = frame.state.hands, frame.state.balls
    ghosts: list[Ghost] = []
    hints: list[Hint] = []
    line = max(0.028, 1.6 * pixel)
    for player in compress(count(), hands.present.tolist()):
        if hands.whistling[player]:
            _whistle(painting, point(hands.at[player]), time, line)
        ball, hover = int(hands.ball[player]), int(hands.hover[player])
        if ball == NONE and hover != NONE:
            reach = balls.radius[hover] * 1.5 + 0.13 + 0.02 * math.sin(time * 7)
            painting.glow(frame.place_of(hover), reach * 1.9, thinned(WELCOME, 0.8))
            paint_ring(painting, frame.place_of(hover), reach, WHITE, line)
        elif ball != NONE and (plan := frame.game.preview(player)) is not None:
            ghosts += _preview(painting, frame, plan, ball, line)
            if plan.warning:
                reach = balls.radius[ball] + 0.55 + 0.1 * math.sin(time * 9)
                painting.glow(frame.place_of(ball), reach, thinned(ALARM, 0.9))
            words = plan.refusal if plan.near else plan.warning
            if words is not None and math.hypot(*hands.velocity[player]) < AIMING:
                hints.append(Hint(words, frame.place_of(ball), plan.warning is not None))
    return ghosts, hints


def idle_pointer(frame: Frame) -> Point | None:
    """Where the first player points, unless there is a ball in that hand."""
    hands = frame.state.hands
    return point(hands.at[0]) if hands.present.item(0) and hands.ball.item(0) == NONE else None


def _preview(painting: Painting, frame: Frame, plan: Plan, ball: int, line: float) -> list[Ghost]:
    at, kind = frame.place_of(ball), int(frame.state.balls.kind[ball])
    doomed = plan.warning is not None
    ringed, colour = ((*plan.nodes, ball), ALARM) if doomed else (plan.nodes, WELCOME)
    for node in ringed:
        paint_ring(painting, frame.place_of(node), frame.state.balls.radius[node] + 0.17, colour, line)
    if plan.becomes_strand:
        return [Ghost(plan.nodes[0], plan.nodes[1], kind, doomed)]
    reach = frame.game.kinds[kind].reach
    too_far = [math.dist(frame.place_of(node), at) > reach for node in plan.near]
    for node, beyond in zip(plan.near, too_far, strict=True):
        start, colour = frame.place_of(node), WELCOME if any(too_far) and not beyond else ALARM
        angle = cmath.phase(complex(*at) - complex(*start))
        # The dots stop where a strand would, so the gap is how much nearer the ball must come.
        dots = min(int(min(math.dist(start, at), reach) / DOT_SPACING), MOST_DOTS)
        for dot in range(2, dots + 1):
            painting.disc(polar(angle, dot * DOT_SPACING, start), line * 1.75, thinned(BLACK, 0.6))
            painting.disc(polar(angle, dot * DOT_SPACING, start), line * 1.25, colour)
        if not beyond:
            paint_ring(painting, start, frame.state.balls.radius[node] + 0.17, colour, line)
    return [Ghost(node, ball, kind, doomed) for node in plan.nodes]


def _whistle(painting: Painting, at: Point, time: float, line: float) -> None:
    for wave in range(3):
        share = (time * 1.1 + wave / 3) % 1
        paint_ring(painting, at, 0.2 + 1.1 * share, thinned(WHITE, 1 - share), line)
        x, y = polar(0.7 + wave * 0.85, 0.45 + share, at)
        colour = thinned(WELCOME, min(1.0, 3 - 3 * share))
        for shade, extra in ((thinned(BLACK, colour[3] * 0.7), 0.025), (colour, 0.0)):
            painting.stroke((x - 0.03, y - 0.01), (x + 0.01, y + 0.01), 0.065 + extra, shade)
            painting.path([(x + 0.06, y), (x + 0.06, y + 0.28), (x + 0.18, y + 0.2)], 0.02 + extra, shade)
