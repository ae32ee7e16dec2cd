import cmath
import math
from collections import defaultdict

from goo.features.spikes.model import HEIGHT, Spikes
from goo.game.game import Game
from goo.graphics.brush import BLACK, Painting, placed, shaded
from goo.graphics.gl import Rows
from goo.render.colours import DEADLY, IRON
from goo.render.feature_layer import Depth
from goo.render.hazards import HazardLayer
from goo.render.theme import Theme

MOST_SPIKES = 400  # in one row; a longer one has wider spikes


class SpikeLayer(HazardLayer):
    subject = Spikes

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        paintings: dict[Depth, Painting] = defaultdict(Painting)
        for row in game.level.all(Spikes):
            paintings[self.depth_of(row.start, row.end, 1.2 * HEIGHT)].add(_spikes(row))
        for depth, painting in paintings.items():
            self.fix(depth, painting.rows())


def _spikes(row: Spikes) -> Rows:
    painting, length = Painting(), math.dist(row.start, row.end)
    count = min(max(round(length / 0.24), 1), MOST_SPIKES)
    half = length / count / 2
    for index in range(count):
        x, height = (2 * index + 1) * half, HEIGHT * (1.2 if index % 2 == 0 else 0.98)
        tip = x + 0.025 * math.sin(index * 2.7), height
        painting.stroke((x, -0.02), (tip[0], height + 0.07), half + 0.028, BLACK, to=0.0, square=True)
        painting.stroke((x, 0.0), tip, half, IRON, to=0.0, fade=shaded(DEADLY, 1.8), square=True, shade=0.6)
    painting.stroke((0, 0.0), (length, 0.0), 0.06, IRON, shade=0.5)
    return placed(painting.rows(), row.start, angle=cmath.phase(complex(*row.end) - complex(*row.start)))
