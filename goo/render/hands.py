"""Drawing what the players' hands are about: the ball that would be taken, what letting go would do, the whistle."""

import math
from typing import NamedTuple

import numpy as np

from goo.game.building import Plan
from goo.level.model import Point
from goo.physics.table import NONE
from goo.render.brush import BLACK, WHITE, Ink, Painting, ink, polar, thinned
from goo.render.creatures import Ghost
from goo.render.view import Moment

REFUSED, WELCOME, PIN = ink("#ff5a4d"), ink("#fff3b0"), ink("#aab2c2")
MOST_PINS = 400


class Hint(NamedTuple):
    text: str
    at: Point


def paint_hands(painting: Painting, moment: Moment, time: float, pixel: float) -> tuple[list[Ghost], list[Hint]]:
    """Paints what lies under the goo. Returns the strands that would be made, and the reasons why none would."""
    hands, balls = moment.state.hands, moment.state.balls
    ghosts: list[Ghost] = []
    hints: list[Hint] = []
    line = max(0.028, 1.6 * pixel)
    for player in np.flatnonzero(hands.present).tolist():
        if hands.whistling[player]:
            _whistle(painting, (hands.at[player, 0], hands.at[player, 1]), time, line)
        ball, hover = int(hands.ball[player]), int(hands.hover[player])
        if ball == NONE and hover != NONE:
            reach = balls.radius[hover] * 1.5 + 0.13 + 0.02 * math.sin(time * 7)
            painting.glow(_at(moment, hover), reach * 1.9, thinned(WELCOME, 0.8))
            _ring(painting, _at(moment, hover), reach, WHITE, line)
        elif ball != NONE and (plan := moment.game.preview(player)) is not None:
            ghosts += _preview(painting, moment, plan, ball, line)
            if plan.refusal is not None and plan.near:
                hints.append(Hint(plan.refusal, _at(moment, ball)))
    return ghosts, hints


def paint_pins(painting: Painting, moment: Moment) -> None:
    """A bolted plate behind each ball that is fixed in place, and a splash where sticky goo has taken hold."""
    balls = moment.state.balls
    for ball in np.flatnonzero((balls.pinned | (balls.anchor != NONE)) & balls.active)[:MOST_PINS].tolist():
        at, radius = _at(moment, ball), float(balls.radius[ball])
        if balls.gripping[ball]:
            colour = ink(moment.game.kinds[balls.kind[ball]].color)
            for splash in range(5):
                end = polar(ball + splash * 1.3, radius * (1.75 + 0.3 * math.sin(splash * 4)), at)
                painting.stroke(at, end, radius * 0.7, colour, to=radius * 0.3, bulge=-0.15 * radius, shade=0.3)
            continue
        painting.disc(at, radius * 1.95, BLACK)
        painting.disc(at, radius * 1.78, PIN, shade=0.4)
        for bolt in range(4):
            painting.disc(polar((bolt + 0.5) * math.pi / 2, radius * 1.48, at), radius * 0.17, BLACK)


def paint_first_break(painting: Painting, moment: Moment, stress: bool, pixel: float) -> None:
    """Marks where a collapse began: for a few seconds, and for as long as the stress view is on."""
    state = moment.state
    age = moment.time - state.first_break_tick / 60
    opacity = 1.0 if stress else min(1.0, 5.0 - age)
    if state.first_break_tick == NONE or opacity <= 0:
        return
    at, size = (state.first_break_x, state.first_break_y), max(0.26, 11 * pixel)
    _ring(painting, at, size * (1.25 + 1.5 * math.exp(-5 * max(age, 0))), thinned(REFUSED, opacity), size * 0.13)
    _cross(painting, at, size * 0.62, opacity)


def _at(moment: Moment, ball: int) -> Point:
    x, y = moment.balls[ball].tolist()
    return x, y


def _ring(painting: Painting, at: Point, radius: float, colour: Ink, line: float) -> None:
    """With a dark edge, so that it shows against any sky."""
    painting.disc(at, radius + line * 0.6, thinned(BLACK, 0.45 * colour[3]), hollow=line * 2.5)
    painting.disc(at, radius, colour, hollow=line * 1.3)


def _cross(painting: Painting, at: Point, size: float, opacity: float = 1.0) -> None:
    for colour, width in ((WHITE, 0.42), (REFUSED, 0.25)):
        for angle in (math.pi / 4, -math.pi / 4):
            painting.stroke(polar(angle, size, at), polar(angle, -size, at), size * width, thinned(colour, opacity))


def _preview(painting: Painting, moment: Moment, plan: Plan, ball: int, line: float) -> list[Ghost]:
    at, kind = _at(moment, ball), int(moment.state.balls.kind[ball])
    for node in plan.nodes:
        _ring(painting, _at(moment, node), moment.state.balls.radius[node] + 0.17, WELCOME, line)
    if plan.becomes_strand:
        return [Ghost(plan.nodes[0], plan.nodes[1], kind)]
    reach = moment.game.kinds[kind].reach
    for node in plan.near:
        start = _at(moment, node)
        far, angle = math.dist(start, at), math.atan2(at[1] - start[1], at[0] - start[0])
        # The dots stop where the strand would, so the gap is how much nearer the ball must come.
        for dot in range(2, int(min(far, reach) / 0.14) + 1):
            painting.disc(polar(angle, dot * 0.14, start), line * 1.9, thinned(WHITE, 0.8))
            painting.disc(polar(angle, dot * 0.14, start), line * 1.25, REFUSED)
        if far <= reach:
            _ring(painting, start, moment.state.balls.radius[node] + 0.17, REFUSED, line)
    return [Ghost(node, ball, kind) for node in plan.nodes]


def _whistle(painting: Painting, at: Point, time: float, line: float) -> None:
    for wave in range(3):
        share = (time * 1.1 + wave / 3) % 1
        _ring(painting, at, 0.2 + 1.1 * share, thinned(WHITE, 1 - share), line)
        x, y = polar(0.7 + wave * 0.85, 0.45 + share, at)
        colour = thinned(WELCOME, min(1.0, 3 - 3 * share))
        for shade, extra in ((thinned(BLACK, colour[3] * 0.7), 0.025), (colour, 0.0)):
            painting.stroke((x - 0.03, y - 0.01), (x + 0.01, y + 0.01), 0.065 + extra, shade)
            painting.path([(x + 0.06, y), (x + 0.06, y + 0.28), (x + 0.18, y + 0.2)], 0.02 + extra, shade)
