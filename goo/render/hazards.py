"""Drawing spikes, saws, fire, wind and water. All that kills wears the same hot red."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from goo.game.rules.mechanisms import saw_position, wind_strength
from goo.geometry import Rectangle
from goo.graphics import gl
from goo.graphics.brush import BLACK, CLEAR, WHITE, Painting, Strokes, ink, placed, polar, shaded, thinned
from goo.graphics.gl import Rows
from goo.graphics.particles import Particles, particles, spray
from goo.graphics.view import View
from goo.level.model import SPIKE_HEIGHT, Fire, Level, Saw, Spikes, Wind
from goo.render.effects import EMBER, FLAME, SMOKE, UP
from goo.render.frame import Frame
from goo.render.landform import FAR, TOUCHING
from goo.render.theme import Theme

DEADLY, STEEL, IRON = ink("#ff3b30"), ink("#d5dae4"), ink("#35303f")
GLOW = (0.55, 0.24, 0.04, 0.25)  # it lights a dark sky and warms a bright one
MOST_SPIKES = 400  # in one row; a longer one has wider spikes
MOST_FLAMES = 60


Deadly = Spikes | Saw | Fire


class Killers:
    """Some spikes, saws and fires that are drawn at one depth."""

    def __init__(self, hazards: Sequence[Deadly], rng: np.random.Generator) -> None:
        fixed, flames = Painting(), []
        self._blades: list[tuple[Saw, Rows]] = []
        for hazard in hazards:
            match hazard:
                case Spikes():
                    fixed.add(_spikes(hazard))
                case Saw():
                    _rail(fixed, hazard)
                    self._blades.append((hazard, _blade(hazard.radius)))
                case Fire():
                    _hearth(fixed, hazard)
                    flames.append(_flames(rng, hazard))
        self._fixed, self._flames = Strokes(fixed.rows()), Particles(np.concatenate(flames) if flames else None)

    def draw(self, view: View) -> None:
        self._fixed.paint(view)
        self._flames.paint(view, time=view.uniforms["time"])

    def paint_saws(self, painting: Painting, frame: Frame) -> None:
        for saw, blade in self._blades:
            painting.add(placed(blade, saw_position(saw, frame.time), angle=-frame.time * 5.0))

    def release(self) -> None:
        self._fixed.release()
        self._flames.release()


class Hazards:
    def __init__(self, level: Level, theme: Theme, extent: Rectangle) -> None:
        self._theme = theme
        rng, pools = np.random.default_rng(0), [_flooded(water.area, level.bounds) for water in level.waters]
        # Water would wash out their red, so those that reach into any are drawn over it.
        deadly: tuple[Deadly, ...] = (*level.spikes, *level.saws, *level.fires)
        wet = _reach_into(deadly, pools)
        self.dry = Killers([each for each, soaked in zip(deadly, wet, strict=True) if not soaked], rng)
        self.wet = Killers([each for each, soaked in zip(deadly, wet, strict=True) if soaked], rng)
        self._winds = [(wind, Particles(_streaks(rng, wind, extent, theme))) for wind in level.winds if any(wind.force)]
        self._waters = gl.Quads(4)
        self._waters.upload(pools)

    def draw_wind(self, view: View, frame: Frame) -> None:
        for wind, streaks in self._winds:
            streaks.paint(view, time=frame.time, strength=math.sqrt(wind_strength(wind, frame.time)))

    def draw_water(self, view: View, rock_field: dict[str, Any]) -> None:
        if self._waters.count:
            view.use("water", shallows=self._theme.rgb("shallows"), depths=self._theme.rgb("depths"), **rock_field)
            self._waters.draw()

    def release(self) -> None:
        self.dry.release()
        self.wet.release()
        for quads in (self._waters, *(streaks for _, streaks in self._winds)):
            quads.release()


def _reach_into(hazards: Sequence[Deadly], pools: Sequence[Rectangle]) -> list[bool]:
    """By the box round each: a saw's holds all of its rail, and a fire's its flames."""
    lows, highs = np.array(pools).reshape(-1, 2, 2).transpose(1, 0, 2)

    def is_wet(hazard: Deadly) -> bool:
        match hazard:
            case Spikes():
                ends, reach = (hazard.start, hazard.end), 1.2 * SPIKE_HEIGHT
            case Saw():
                ends, reach = (hazard.at, hazard.to or hazard.at), hazard.radius
            case Fire():
                ends, reach = (hazard.at, hazard.at), 2 * hazard.radius
        return bool(((np.minimum(*ends) - reach < highs) & (np.maximum(*ends) + reach > lows)).all(axis=1).any())

    return [bool(pools) and is_wet(hazard) for hazard in hazards]


def paint_burning(painting: Painting, frame: Frame) -> None:
    """A flame on each burning ball, and a sputtering one wherever fire has got to along a fuse."""
    balls, strands = frame.state.balls, frame.state.strands
    if not frame.game.level.fires:
        return
    strand, end = np.nonzero((strands.burn > 0) & (strands.burn < 1))
    near, far = frame.balls[strands.ends[strand, end]], frame.balls[strands.ends[strand, 1 - end]]
    fronts = near + (far - near) * strands.burn[strand, end][:, None]
    alight = (balls.burn > 0) & balls.active
    crowns = frame.balls[alight] + np.outer(balls.radius[alight], (0.3, 1.5))
    for index, (x, y) in enumerate(np.concatenate([crowns, fronts])[:MOST_FLAMES].tolist()):
        flicker = frame.time * 23 + index * 2.1
        tip = x + 0.07 * math.sin(flicker), y + 0.3 + 0.08 * math.sin(flicker * 1.7)
        painting.glow((x, y), 0.55, GLOW)
        painting.stroke((x, y), tip, 0.095, EMBER, to=0.0, bulge=0.02)
        painting.stroke((x, y), (tip[0], tip[1] - 0.12), 0.058, FLAME, to=0.0)
        angle = math.floor(flicker) * 2.4
        painting.stroke(polar(angle, 0.1 + 0.3 * (flicker % 1), (x, y)), polar(angle, 0.45, (x, y)), 0.018, FLAME)


def _spikes(row: Spikes) -> Rows:
    painting, length = Painting(), math.dist(row.start, row.end)
    count = min(max(round(length / 0.24), 1), MOST_SPIKES)
    half = length / count / 2
    for index in range(count):
        x, height = (2 * index + 1) * half, SPIKE_HEIGHT * (1.2 if index % 2 == 0 else 0.98)
        tip = x + 0.025 * math.sin(index * 2.7), height
        painting.stroke((x, -0.02), (tip[0], height + 0.07), half + 0.028, BLACK, to=0.0, square=True)
        painting.stroke((x, 0.0), tip, half, IRON, to=0.0, fade=shaded(DEADLY, 1.8), square=True, shade=0.6)
    painting.stroke((0, 0.0), (length, 0.0), 0.06, IRON, shade=0.5)
    return placed(painting.rows(), row.start, angle=math.atan2(row.end[1] - row.start[1], row.end[0] - row.start[0]))


def _rail(painting: Painting, saw: Saw) -> None:
    if saw.to is not None:
        painting.stroke(saw.at, saw.to, 0.09, thinned(IRON, 0.75), hollow=0.045)
        for end in (saw.at, saw.to):
            painting.disc(end, 0.14, IRON, shade=0.5)


def _blade(radius: float) -> Rows:
    painting, teeth = Painting(), min(round(9 + radius * 9), 36)
    size = math.tau * radius / teeth
    for colour, extra in ((BLACK, 0.035), (DEADLY, 0.0)):
        for tooth in range(teeth):
            angle = tooth * math.tau / teeth
            root, tip = (
                polar(angle, radius - size * 0.85),
                polar(angle - size * 0.55 / radius, radius + 0.03 + 1.6 * extra),
            )
            painting.stroke(root, tip, size * 0.5 + extra, colour, to=0.0, square=True)
    plate = radius - size * 0.5
    painting.disc((0, 0), plate, shaded(STEEL, 0.72), shade=0.2)
    for angle, width in ((0.0, 0.24), (0.5, 0.07), (math.pi, 0.24), (math.pi + 0.5, 0.07)):
        painting.stroke(
            (0, 0), polar(angle, plate * 0.95), 0.0, thinned(WHITE, 0.5), to=plate * width, square=True, soft=0.25
        )
    painting.disc((0, 0), plate, shaded(DEADLY, 0.7), hollow=plate * 0.08)
    painting.disc((0, 0), radius * 0.45, shaded(STEEL, 0.5), shade=0.3)
    for slot in range(6):
        angle = slot * math.tau / 6
        painting.stroke(
            polar(angle, plate * 0.64), polar(angle - 0.3, plate * 0.9), radius * 0.04, IRON, to=radius * 0.01
        )
        painting.disc(polar(angle, radius * 0.33), radius * 0.045, STEEL, shade=0.6)
    painting.disc((0, 0), radius * 0.2, IRON, shade=0.5)
    painting.disc((0, 0), radius * 0.1, DEADLY, gloss=0.6)
    return painting.rows()


def _hearth(painting: Painting, fire: Fire) -> None:
    coals = Painting()
    coals.glow((0, 0.2), 2.8, GLOW)
    for x, y, size in ((-0.55, -0.78, 0.24), (0.55, -0.78, 0.22), (-0.2, -0.85, 0.28), (0.22, -0.84, 0.26)):
        coals.disc((x, y), size, IRON, shade=0.5)
    coals.stroke((0, -1.3), (0, -0.85), 0.45, IRON, to=0.95, bulge=0.1, square=True, shade=0.6)
    painting.add(placed(coals.rows(), fire.at, fire.radius))


def _flames(rng: np.random.Generator, fire: Fire) -> Rows:
    size, tongues = fire.radius, []
    for count, colour, fade, radius, rise in (
        (5, thinned(SMOKE, 0.22), CLEAR, 0.4, 5.0),
        (14, EMBER, DEADLY, 0.55, 1.7),
        (10, FLAME, EMBER, 0.4, 1.3),
        (6, WHITE, FLAME, 0.24, 0.7),
        (7, FLAME, EMBER, 0.05, 4.5),
    ):
        life, across = 0.3 + rise * 0.2, rng.uniform(-1, 1, count) * min(radius, 0.45)
        start = np.column_stack([across, np.full(count, -0.4)]) * size + fire.at
        velocity = np.column_stack([-across * 0.8, rng.uniform(0.7, 1.0, count) * rise]) * size / life
        births, smoky = np.arange(count) * life / count, fade is CLEAR
        tongues.append(
            particles(
                count,
                start,
                colour,
                velocity=velocity,
                fade=fade,
                birth=births,
                life=life,
                radius=radius * size,
                to=size * 0.7 * smoky,
                soft=0.9 if smoky else 0.12,
                tail=-0.3 * (radius > 0.1 and not smoky),
                flutter=0.04 * rise * size,
                dawn=0.4 if smoky else 0.08,
            )
        )
    return np.concatenate(tongues)


def _streaks(rng: np.random.Generator, wind: Wind, extent: Rectangle, theme: Theme) -> Rows:
    """Streaks and leaves that cross the wind's area, and keep inside it."""
    left, bottom, right, top = wind.area or extent
    strength = math.hypot(*wind.force)
    velocity = np.array(wind.force) / strength * min(3.0 + strength * 0.5, 9.0)
    room = np.array([right - left, top - bottom])
    life = float(min(0.9, *(0.6 * room / np.maximum(np.abs(velocity), 1e-6))))
    count, travel = int(np.clip(room.prod() * 0.6, 10, 90)), velocity * life
    starts = (left, bottom) + np.maximum(-travel, 0) + rng.random((count, 2)) * (room - np.abs(travel))
    births, leaves, chalk = rng.uniform(0, life, count), count // 4, theme.palette["chalk"]
    gusts = particles(
        count,
        starts,
        thinned(chalk, 0.9),
        velocity=velocity,
        fade=CLEAR,
        birth=births,
        life=life,
        radius=0.026,
        tail=life * 0.22,
        dawn=0.4,
    )
    blown = velocity + spray(rng, leaves, 0.6, UP)
    litter = particles(
        leaves,
        starts[:leaves],
        theme.palette["leaf_light"],
        velocity=blown,
        birth=births[-leaves:],
        life=life,
        radius=0.055,
        to=0,
        tail=0.015,
        flutter=0.1,
        dawn=0.2,
    )
    return np.concatenate([gusts, litter])


def _flooded(area: Rectangle, bounds: Rectangle | None) -> Rectangle:
    """Water that reaches the sides or the foot of the level runs on past them, as terrain does."""
    left, bottom, right, top = area
    if bounds is None:
        return area
    return (
        left - FAR * (left <= bounds[0] + TOUCHING),
        bottom - FAR * (bottom <= bounds[1] + TOUCHING),
        right + FAR * (right >= bounds[2] - TOUCHING),
        top,
    )
