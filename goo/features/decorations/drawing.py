import math

from goo.features.decorations.model import Decoration
from goo.game.game import Game
from goo.graphics.brush import Painting, placed, tinted
from goo.render.feature_layer import Depth, FeatureLayer
from goo.render.motifs import variants
from goo.render.theme import Theme

HAZE = 0.14  # says that they are not solid


class DecorationLayer(FeatureLayer):
    subject = Decoration

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        painting = Painting()
        for decoration in game.level.all(Decoration):
            choices = variants(decoration.kind, theme)
            strokes = choices[round(decoration.at[0] * 7 + decoration.at[1] * 3) % len(choices)]
            painting.add(placed(strokes, decoration.at, decoration.size, math.radians(decoration.angle)))
        self.fix(Depth.SCENERY, tinted(painting.rows(), theme.palette["mist"], HAZE))
