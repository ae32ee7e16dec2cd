"""Drawing balls and strands, straight from the state's arrays. The shaders bring them to life."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from goo.game.events import Event, EventType
from goo.game.game import Game
from goo.game.state import GooBalls, Mode
from goo.geometry import Point
from goo.graphics import gl
from goo.graphics.brush import ink
from goo.graphics.gl import Rows
from goo.graphics.view import View
from goo.level.kinds import LOOKS, Kind
from goo.physics.table import NONE, Bools, Floats, Ints
from goo.render.frame import Frame
from goo.render.looks import ACCENTS, EYE_SIZES, atlas
from goo.render.stress import BANDED_BELOW, colours, full_scale, strengths
from goo.render.theme import Theme
from goo.variables import TICK

PLUMPNESS = 1.27  # goo is drawn larger than it is, or its eyes would be lost in a view of a whole level
NODE_PLUMPNESS = 1.17
INFLATED = 2.0  # a balloon on its rope
LONG_AGO = 9.0  # seconds: the age at the start of what the level began with
CROWD = 2500  # with more balls or strands than this, those out of view are left out, and so are halos
FACELESS = 32.0  # and with fewer pixels than this to the metre, they are plain beads and lines

GHOSTS = np.array([ink("#fff3b0")[:3], ink("#ff4030")[:3]])  # a strand that would be safe, and one that would not

# Columns of a ball's row, which are the attributes of ball.glsl.
_AT, _RADIUS, _COLOUR, _OWN, _VELOCITY, _MODE, _AGE = slice(0, 2), 2, slice(4, 7), 11, slice(12, 14), 14, 15
_BLOW, _SINCE_BLOW, _TILT, _HIGHLIGHT, _BURN = slice(16, 18), 18, 19, 20, 21
_WIDTH = 22
# And of a strand's, for strand.glsl. It starts with both its balls' places, and then each one's colour and radius.
_FROM_ENDS = np.array([end + at for part in ((0, 1), (4, 5, 6, _RADIUS)) for end in (0, _WIDTH) for at in part])
_PAINT, _WAIST, _STRIPES, _REST, _LOAD, _STRAND_AGE, _BURNT = (
    slice(12, 15),
    16,
    slice(20, 23),
    23,
    24,
    25,
    slice(26, 28),
)


class Portrait(NamedTuple):
    """A ball that is only a picture: on a pipe's badge, or on its way in."""

    kind: int
    at: Point
    size: float = 1.0
    velocity: Point = (0.0, 0.0)


class Ghost(NamedTuple):
    """A strand that would be made."""

    first: int
    second: int
    kind: int
    doomed: bool = False


class _Cast(NamedTuple):
    """What stays the same of all the balls until one is added, or changes what it is doing."""

    made_from: bytes
    rows: Rows
    size: Floats
    began: Floats  # the time at which each entered its mode
    loose: Bools
    inert: Ints
    order: Ints  # of drawing


def _ball_row(kind: Kind) -> list[float]:
    look, accent = LOOKS.index(kind.look), ACCENTS[kind.look][:3]
    return [0, 0, 0.19, look, *ink(kind.color)[:3], EYE_SIZES[kind.look], *accent, 0.5, 0, 0, 0, 9, 0, 0, 9, 0, 0, 0]


def _strand_row(kind: Kind) -> list[float]:
    """Its waist, flare, belly and whether it sags; then the depth, frequency and slant of its stripes."""
    colour: tuple[float, ...] = ink(kind.color)[:3]
    style: tuple[float, ...] = (0.037, 1, 0, 0, 0, 0, 0)
    if kind.rigid:
        style = (0.058, 0, 0, 0, 0, 0, 0)
    elif kind.rope and kind.lift:
        style, colour = (0.014, 0, 0, 1, 0, 0, 0), tuple(0.25 + 0.5 * part for part in colour)
    elif kind.rope:
        style = (0.026, 0.9, 0, 1, 0, 0, 0)
    elif kind.pulse:
        style = (0.03, 1, 0.065, 0, 0.35, 8, 0)
    elif kind.flammable:
        style = (0.042, 0.8, 0, 0, 0.5, 7, 0.3)
    elif kind.look == "leafy":
        style = (0.037, 1, 0, 0, 0.3, 3.5, 0.3)
    return [*[0.0] * 12, *colour, 1, *style, 1, 0, 9, 0, 0]


class GooLayer:
    def __init__(self, game: Game, theme: Theme) -> None:
        self._kinds = game.kinds
        self._ball_rows = np.array([_ball_row(kind) for kind in game.kinds], np.float32)
        self._strand_rows = np.array([_strand_row(kind) for kind in game.kinds], np.float32)
        # By kind and mode. What is inert lies in heaps, where any plumpness would show as overlap.
        self._sizes = np.where(game.kinds.inert[:, None], 1.0, np.full(len(Mode), PLUMPNESS))
        self._sizes[~game.kinds.inert, Mode.ATTACHED] = np.where(game.kinds.lift > 0, INFLATED, NODE_PLUMPNESS)[
            ~game.kinds.inert
        ]
        self._aura = (*theme.rgb("aura"), theme.halo)
        self._planets = np.array([complex(*shape.at) for _, shape, _ in game.planets])
        self._planet_radii = np.array([shape.radius for _, shape, _ in game.planets])
        self._blows = np.zeros((0, 3), np.float32)  # for each ball: the normal times the strength, and the time
        self._cast: _Cast | None = None
        self._balls, self._strands = gl.Quads(4, 4, 4, 4, 4, 2), gl.Quads(4, 4, 4, 4, 4, 3, 3, 2)

    def notice(self, event: Event, game: Game) -> None:
        if event.what is EventType.LANDED and event.ball < len(game.state.balls):
            self._grow(len(game.state.balls))
            normal = game.state.balls.normal[event.ball]
            way = normal if normal.any() else np.array([0.0, 1.0])
            self._blows[event.ball] = (*way * min(0.14 + 0.06 * event.amount, 0.5), game.time - TICK)

    def reset(self) -> None:
        self._blows[:] = 0

    def _grow(self, count: int) -> None:
        if count != len(self._blows):
            self._blows = np.concatenate([self._blows, np.zeros((count, 3), np.float32)])[:count]

    def draw(
        self, view: View, frame: Frame, stress: bool, ghosts: Sequence[Ghost], portraits: Sequence[Portrait]
    ) -> None:
        cast = self._cast_of(frame.state.balls)
        balls = self._every_ball(frame, cast)
        strands = self._every_strand(frame, balls, stress)
        shown = balls[cast.order]
        if ghosts:
            strands = np.concatenate([strands, self._ghosts(ghosts, balls, view)])
        if portraits:
            shown = np.concatenate([shown, self._portraits(portraits)])
        crowded = max(len(shown), len(strands)) > CROWD
        self._strands.upload(_in_view(strands, view, strands[:, _REST] * 2) if crowded else strands)
        self._balls.upload(_in_view(shown, view, shown[:, _RADIUS] * 2) if crowded else shown)

        hands = frame.state.hands
        pointer = tuple(hands.at[hands.present.argmax()].tolist()) if hands.present.any() else (1e6, 1e6)
        passes: list[tuple[str, ...]] = [("HALO",), ()] if self._aura[3] and not crowded else [()]
        for variant in [("TINY",)] if crowded and view.scale < FACELESS else passes:
            if self._strands.count:
                view.use("strand", *variant, aura=self._aura)
                self._strands.draw()
            view.use("ball", *variant, aura=self._aura, atlas=atlas(), pointer=pointer)
            self._balls.draw()

    def _cast_of(self, balls: GooBalls) -> _Cast:
        made_from = b"".join(values.tobytes() for values in (balls.kind, balls.mode, balls.radius, balls.since))
        if self._cast is None or self._cast.made_from != made_from:
            self._grow(len(balls))
            inert, own = self._kinds.inert[balls.kind], (np.arange(len(balls)) * 0.618034 + 0.3) % 1
            rows, attached, held = self._ball_rows[balls.kind], balls.mode == Mode.ATTACHED, balls.mode == Mode.HELD
            rows[:, _OWN], rows[:, _MODE] = own, balls.mode
            size = self._sizes[balls.kind, balls.mode] * np.where(inert, 1.0, 0.93 + 0.14 * (own * 7 % 1))
            began = np.where(balls.since == 0, -LONG_AGO, (balls.since - 1) * TICK)
            # Nodes lie under the goo that crawls over them, and the ball in hand is over all.
            layers = attached, ~(attached | held | (balls.mode == Mode.GONE)), held
            order = np.concatenate([np.flatnonzero(layer) for layer in layers])
            self._cast = _Cast(made_from, rows, size, began, ~attached, np.flatnonzero(inert), order)
        return self._cast

    def _every_ball(self, frame: Frame, cast: _Cast) -> Rows:
        balls, hover, rows = frame.state.balls, frame.state.hands.hover, cast.rows.copy()
        rows[:, _AGE] = age = np.maximum(frame.time - cast.began, 0)
        size = np.minimum(cast.size, 3 * age + (PLUMPNESS + 0.1))  # a balloon takes a moment to fill
        rows[:, _RADIUS] = radius = balls.radius * size
        # Loose goo stands on the ground, and does not sink into it by its plumpness.
        rows[:, _AT] = frame.balls + balls.normal * ((radius - balls.radius) * cast.loose)[:, None]
        rows[:, _BURN], rows[:, _VELOCITY] = balls.burn, balls.velocity
        rows[:, _BLOW], rows[:, _SINCE_BLOW] = self._blows[:, :2], np.abs(frame.time - self._blows[:, 2])
        if len(self._planets):
            rows[:, _TILT] = self._uprights(frame.balls)
        if len(rolling := cast.inert):
            rows[rolling, _TILT] = -frame.balls[rolling, 0] / balls.radius[rolling]
        rows[hover[hover != NONE], _HIGHLIGHT] = 1
        return rows

    def _uprights(self, positions: Floats) -> Floats:
        """Goo that is near a planet keeps its feet toward it."""
        outward = positions.view(complex) - self._planets
        pulls = outward * self._planet_radii**3 / (np.abs(outward) ** 4 + 1e-9)
        return np.angle(pulls.sum(axis=1) + 0.03j) - math.pi / 2

    def _joining(self, ends: Ints, kinds: Ints, balls: Rows) -> Rows:
        rows, nodes = self._strand_rows.take(kinds, axis=0), balls.take(ends, axis=0).reshape(len(ends), 2 * _WIDTH)
        rows[:, : len(_FROM_ENDS)] = nodes.take(_FROM_ENDS, axis=1)
        return rows

    def _every_strand(self, frame: Frame, balls: Rows, stress: bool) -> Rows:
        strands = frame.state.strands
        rows = self._joining(strands.ends, strands.kind, balls)
        rows[:, _REST], rows[:, _LOAD], rows[:, _BURNT] = strands.rest, strands.load, strands.burn
        rows[:, _STRAND_AGE] = np.maximum(frame.tick + 1 - strands.born, 0) * TICK + LONG_AGO * (strands.born == 0)
        if stress and len(strands):
            share = strands.force / full_scale(strands.force)
            rows[:, _PAINT] = colours(share)
            rows[:, _WAIST : _WAIST + 3] = np.outer(0.04 + 0.035 * strengths(share), (1, 0, 0))
            rows[:, _STRIPES] = np.outer(share < BANDED_BELOW, (0.5, 5, 0))
            rows[:, _LOAD] = 0
        return rows

    def _ghosts(self, ghosts: Sequence[Ghost], balls: Rows, view: View) -> Rows:
        table = np.array(ghosts)
        rows = self._joining(table[:, :2], table[:, 2], balls)
        rows[:, _REST] = np.hypot(*(rows[:, 0:2] - rows[:, 2:4]).T)
        rows[:, 4:7] = rows[:, 8:11] = rows[:, _PAINT] = 0.15 * rows[:, _PAINT] + 0.9 * GHOSTS[table[:, 3]]
        rows[:, _PAINT.stop] = 0.88 + 0.08 * math.sin(7 * view.uniforms["time"])
        return rows

    def _portraits(self, portraits: Sequence[Portrait]) -> Rows:
        rows = self._ball_rows[[portrait.kind for portrait in portraits]]
        rows[:, _AT], rows[:, _VELOCITY] = (
            [portrait.at for portrait in portraits],
            [portrait.velocity for portrait in portraits],
        )
        rows[:, _RADIUS] *= [portrait.size for portrait in portraits]
        return rows

    def release(self) -> None:
        self._balls.release()
        self._strands.release()


def _in_view(rows: Rows, view: View, margin: Rows) -> Rows:
    left, bottom, right, top = view.visible
    x, y = rows[:, 0], rows[:, 1]
    return rows[(x > left - margin) & (x < right + margin) & (y > bottom - margin) & (y < top + margin)]
