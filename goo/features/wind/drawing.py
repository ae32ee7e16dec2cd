import math
from functools import partial

import numpy as np

from goo.features.wind.model import Wind
from goo.game.game import Game
from goo.game.rules.oscillation import swell
from goo.geometry import Rectangle
from goo.graphics.brush import CLEAR, thinned
from goo.graphics.gl import Rows
from goo.graphics.particles import Particles, particles, spray
from goo.level.extent import extent
from goo.render.effects import UP
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme

PATCH = (52.0, 30.0)  # metres
_STREAKS = partial(particles, fade=CLEAR, radius=0.026, dawn=0.4)
_LEAVES = partial(particles, radius=0.055, to=0, tail=0.015, flutter=0.1, dawn=0.2)


class WindLayer(FeatureLayer):
    subject = Wind

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        rng, whole = np.random.default_rng(0), extent(game.level)
        # In a large level, a wind that blows everywhere is drawn on a patch that repeats about the view.
        is_large = whole[2] - whole[0] > PATCH[0] or whole[3] - whole[1] > PATCH[1]
        self._wrap, whole = (PATCH, (0.0, 0.0, *PATCH)) if is_large else ((0.0, 0.0), whole)
        blowing = (wind for wind in game.level.all(Wind) if any(wind.force))
        self._winds = [(wind, self.own(Particles(_streaks(rng, wind, whole, theme)))) for wind in blowing]
        self.passes[Depth.AIR] = self._draw

    def _draw(self, context: DrawContext) -> None:
        time = context.frame.time
        for wind, streaks in self._winds:
            if risen := context.frame.arrival(wind.when) * context.view.shows(wind.area or context.view.visible, 1):
                strength, wrap = risen * math.sqrt(swell(time, wind.period)), (0.0, 0.0) if wind.area else self._wrap
                streaks.paint(context.view, time=time, strength=strength, wrap=wrap)


def _streaks(rng: np.random.Generator, wind: Wind, whole: Rectangle, theme: Theme) -> Rows:
    """Streaks and leaves that cross the wind's area, and keep inside it."""
    left, bottom, right, top = wind.area or whole
    force = math.hypot(*wind.force)
    velocity = np.array(wind.force) / force * min(3.0 + force * 0.5, 9.0)
    room = np.array([right - left, top - bottom])
    life = float(min(0.9, *(0.6 * room / np.maximum(np.abs(velocity), 1e-6))))
    most = 90 if wind.area or max(room) < PATCH[0] else 400
    count, travel = int(np.clip(room.prod() * 0.6, 10, most)), velocity * life
    starts = (left, bottom) + np.maximum(-travel, 0) + rng.random((count, 2)) * (room - np.abs(travel))
    births, leaves, chalk = rng.uniform(0, life, count), count // 4, theme.palette["chalk"]
    gusts = _STREAKS(count, starts, thinned(chalk, 0.9), velocity=velocity, birth=births, life=life, tail=life * 0.22)
    blown = velocity + spray(rng, leaves, 0.6, UP)
    litter = _LEAVES(
        leaves, starts[:leaves], theme.palette["leaf_light"], velocity=blown, birth=births[-leaves:], life=life
    )
    return np.concatenate([gusts, litter])
