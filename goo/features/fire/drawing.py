import math
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from goo.features.fire.model import Fire, can_burn
from goo.features.fire.rules import Doused, FireEvent
from goo.game.events import Event
from goo.game.game import Game
from goo.geometry import Point
from goo.graphics.brush import CLEAR, WHITE, FixedStrokes, Painting, Strokes, glowing, placed, polar, shaded, thinned
from goo.graphics.gl import Rows
from goo.graphics.particles import Particles, particles, spray
from goo.level.model import Level
from goo.render.colours import DEADLY, EMBER, FLAME, IRON, SMOKE
from goo.render.effects import UP, Effects
from goo.render.feature_layer import Depth, DrawContext
from goo.render.hazards import HazardLayer
from goo.render.theme import Theme

GLOW = (0.55, 0.24, 0.04, 0.25)  # it lights a dark sky and warms a bright one
MOST_FLAMES = 60

_TONGUES = partial(particles, to=0, soft=0.12, tail=-0.3, dawn=0.08)
_FIREBALL = partial(particles, fade=thinned(EMBER, 0.8), gravity=-3, drag=7, to=0, soft=0.7)
_CHUNKS = partial(particles, gravity=10, to=0, shade=0.2)


class _Group(NamedTuple):
    """Fires that are drawn together."""

    trigger: str | None
    is_out: bool
    glows: Strokes
    hearths: Strokes
    flames: Particles


class FireLayer(HazardLayer):
    subject = Fire

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return can_burn(level)

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        self._groups: dict[Depth, list[_Group]] = defaultdict(list)
        self._regroup([])
        for depth, groups in self._groups.items():
            self.passes[depth] = partial(_draw, groups)

    def _regroup(self, doused: list[int]) -> None:
        """Done again whenever a fire is put out, which is seldom."""
        self.release()
        for made in self._groups.values():
            made.clear()
        self._doused, rng = doused, np.random.default_rng(0)
        groups: dict[tuple[Depth, str | None, bool], list[Fire]] = defaultdict(list)
        for row, fire in enumerate(self.level.all(Fire)):
            groups[self.depth_of(fire.at, fire.at, 2 * fire.radius), fire.when, row in doused].append(fire)
        for (depth, trigger, is_out), fires in groups.items():
            glows, hearths = Painting(), Painting()
            for fire in fires:
                glows.glow((fire.at[0], fire.at[1] + 0.2 * fire.radius), 2.8 * fire.radius, GLOW)
                _hearth(hearths, fire)
            flames = self.own(Particles(np.concatenate([rows for fire in fires for rows in _flames(rng, fire)])))
            parts = self.own(FixedStrokes(glows.rows())), self.own(FixedStrokes(hearths.rows())), flames
            self._groups[depth].append(_Group(trigger, is_out, *parts))

    def paint(self, context: DrawContext) -> None:
        """A flame on each burning ball, and a sputtering one wherever fire has got to along a fuse."""
        painting, frame = context.over, context.frame
        balls, strands = frame.state.balls, frame.state.strands
        if (doused := Doused.of(frame.state).fire.tolist()) != self._doused:
            self._regroup(doused)
        if not np.count_nonzero(balls.burn) and not np.count_nonzero(strands.burn):
            return
        strand, end = np.nonzero((strands.burn > 0) & (strands.burn < 1))
        near, far = frame.balls[strands.ends[strand, end]], frame.balls[strands.ends[strand, 1 - end]]
        fronts = near + (far - near) * strands.burn[strand, end][:, None]
        alight = (balls.burn > 0) & balls.in_play
        crowns = frame.balls[alight] + np.outer(balls.radius[alight], (0.3, 1.5))
        for index, (x, y) in enumerate(np.concatenate([crowns, fronts])[:MOST_FLAMES].tolist()):
            flicker = frame.time * 23 + index * 2.1
            tip = x + 0.07 * math.sin(flicker), y + 0.3 + 0.08 * math.sin(flicker * 1.7)
            painting.glow((x, y), 0.55, GLOW)
            painting.stroke((x, y), tip, 0.095, EMBER, to=0.0, bulge=0.02)
            painting.stroke((x, y), (tip[0], tip[1] - 0.12), 0.058, FLAME, to=0.0)
            angle = math.floor(flicker) * 2.4
            painting.stroke(polar(angle, 0.1 + 0.3 * (flicker % 1), (x, y)), polar(angle, 0.45, (x, y)), 0.018, FLAME)

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        match event.what:
            case FireEvent.IGNITED:
                return [effects.sparks(event.at, 10, 3.5)]
            case FireEvent.EXPLODED:
                return _blast(effects, event.at, event.amount)
            case FireEvent.CRUMBLED:
                return _rubble(effects, event.at, event.to)
        return []


def _draw(groups: list[_Group], context: DrawContext) -> None:
    for trigger, is_out, glows, hearths, flames in groups:
        if strength := 0.0 if is_out else context.frame.arrival(trigger, 0.2):
            glows.paint(context.view)
        hearths.paint(context.view)
        if strength:
            flames.paint(context.view, strength=strength)


def _hearth(painting: Painting, fire: Fire) -> None:
    coals = Painting()
    for x, y, size in ((-0.55, -0.78, 0.24), (0.55, -0.78, 0.22), (-0.2, -0.85, 0.28), (0.22, -0.84, 0.26)):
        coals.disc((x, y), size, IRON, shade=0.5)
    coals.stroke((0, -1.3), (0, -0.85), 0.45, IRON, to=0.95, bulge=0.1, square=True, shade=0.6)
    painting.add(placed(coals.rows(), fire.at, fire.radius))


def _flames(rng: np.random.Generator, fire: Fire) -> Iterator[Rows]:
    size = fire.radius
    for launch, count, colour, fade, radius, rise in (
        (partial(particles, to=size * 0.7, soft=0.9, dawn=0.4), 5, thinned(SMOKE, 0.22), CLEAR, 0.4, 5.0),
        (_TONGUES, 14, EMBER, DEADLY, 0.55, 1.7),
        (_TONGUES, 10, FLAME, EMBER, 0.4, 1.3),
        (_TONGUES, 6, WHITE, FLAME, 0.24, 0.7),
        (partial(_TONGUES, tail=0), 7, FLAME, EMBER, 0.05, 4.5),
    ):
        life, across = 0.3 + rise * 0.2, rng.uniform(-1, 1, count) * min(radius, 0.45)
        start = np.column_stack([across, np.full(count, -0.4)]) * size + fire.at
        velocity = np.column_stack([-across * 0.8, rng.uniform(0.7, 1.0, count) * rise]) * size / life
        flight: dict[str, Any] = {"velocity": velocity, "birth": np.arange(count) * life / count, "life": life}
        yield launch(count, start, colour, fade=fade, radius=radius * size, flutter=0.04 * rise * size, **flight)


def _blast(effects: Effects, at: Point, reach: float) -> list[Rows]:
    effects.quake(0.16)
    rng, size = effects.rng, min(reach, 4.0)
    velocity, lives = spray(rng, 22, 4.5 * size), rng.uniform(0.3, 0.65, 22)
    return [
        effects.puffs(at, 14, 3 * size, 0.34 * size, thinned(SMOKE, 0.85)),
        _FIREBALL(22, at, FLAME, velocity=velocity, life=lives, radius=0.27 * size),
        particles(1, at, glowing(FLAME, 1.0), fade=CLEAR, life=0.25, radius=0.5 * size, to=0.8 * size, soft=1.4),
        effects.ring(at, reach, WHITE),
        effects.sparks(at, 36, 7 * size),
    ]


def _rubble(effects: Effects, corner: Point, opposite: Point) -> list[Rows]:
    effects.quake(0.08)
    rng, stone = effects.rng, effects.theme.surfaces["rubble"].color
    count = int(np.clip(abs((corner[0] - opposite[0]) * (corner[1] - opposite[1])) * 14, 12, 90))
    places = np.array(corner) + rng.random((count, 2)) * np.subtract(opposite, corner)
    shades = [shaded(stone, brightness) for brightness in rng.uniform(0.7, 1.15, count)]
    velocity, lives = spray(rng, count, 4, UP, 4.5), rng.uniform(0.7, 1.4, count)
    sizes = rng.uniform(0.07, 0.2, count)
    return [
        effects.puffs(places[: count // 3], count // 3, 1.5, 0.6, thinned(stone, 0.6)),
        _CHUNKS(count, places, shades, velocity=velocity, life=lives, radius=sizes, tumble=rng.uniform(-9, 9, count)),
    ]
