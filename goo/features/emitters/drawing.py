from functools import partial

import numpy as np

from goo.features.emitters.model import Emitter
from goo.game.game import Game
from goo.graphics.particles import Particles
from goo.level.weather import built_in_weather
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.theme import Theme
from goo.render.weather import MOST_COVER, scattered

SCREEN = 12.0  # the metres that weather's unit of length, the height of the screen, stands for


class EmitterLayer(FeatureLayer):
    subject = Emitter

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        emitters, rng = game.level.all(Emitter), np.random.default_rng(3)
        for depth, front in ((Depth.AIR, False), (Depth.FOREGROUND, True)):
            rows = []
            for each in (each for each in emitters if each.front == front):
                sort = built_in_weather()[each.weather]
                sort = sort.changed(count=each.count, color=each.color or sort.color)
                cover = 4 * MOST_COVER / len(emitters) / each.size**2
                rows.append(scattered(sort, rng, theme, each.area, SCREEN * each.size, cover))
            if rows:
                self.passes[depth] = partial(_draw, self.own(Particles(np.concatenate(rows))))


def _draw(particles: Particles, context: DrawContext) -> None:
    if not context.options.reduced_motion:
        particles.paint(context.view)
