"""A steel frame with a rubber belt round it, whose chevrons run at the surface's own speed."""

import numpy as np

from goo.arrays import Floats
from goo.features.conveyors.model import Conveyor
from goo.game.game import Game
from goo.graphics.brush import BLACK, Painting, ink, placed
from goo.level.shapes import bounding_box, outlines
from goo.level.solids import Ground
from goo.render.colours import IRON, WAITING
from goo.render.feature_layer import DrawContext, FeatureLayer
from goo.render.theme import TerrainStyle, Theme
from goo.vectors import as_point, as_vectors

FRAME = TerrainStyle("steel", ink("#8b93a6"), ink("#4b5168"), ink("#c9cfdc"), BLACK, IRON, IRON, darkens=0.5)
HALF_WIDTH = 0.075  # metres, of the belt, which lies just inside the outline
SPACING = 0.42  # between chevrons
MOST_CHEVRONS = 400  # on one belt; a longer one spaces them wider


class Belt:
    def __init__(self, loop: Floats, speed: float) -> None:
        corners = as_vectors(loop[::-1])  # clockwise, so that the solid is on the right
        ways = np.exp(1j * np.angle(np.roll(corners, -1) - corners))
        # A mitre at each corner, kept short at a sharp one.
        mitres = (ways + np.roll(ways, 1)) / np.maximum(1 + (ways / np.roll(ways, 1)).real, 0.5)
        middle = corners - 1j * HALF_WIDTH * mitres
        self._path = np.append(middle, middle[0])
        self._distances = np.append(0, np.abs(np.diff(self._path)).cumsum())
        self._speed, self.area = speed, bounding_box(loop)
        self._count = int(np.clip(self._distances[-1] / SPACING, 3, MOST_CHEVRONS))
        band, chevron = Painting(), Painting()
        points = [as_point(each) for each in self._path.tolist()]
        band.path(points, HALF_WIDTH + 0.015, BLACK)
        band.path(points, HALF_WIDTH - 0.01, IRON)
        tip = float(np.copysign(0.045, speed))
        chevron.path([(-tip, 0.04), (tip, 0.0), (-tip, -0.04)], 0.02, WAITING)
        self._band, self._chevron = band.rows(), chevron.rows()

    def paint(self, painting: Painting, time: float) -> None:
        painting.add(self._band)
        length = self._distances[-1]
        along = (np.arange(self._count) * length / self._count + self._speed * time) % length
        places = np.interp(along, self._distances, self._path)
        angles = np.angle(np.interp(along + 0.03, self._distances, self._path, period=length) - places)
        for at, angle in zip(places.tolist(), angles.tolist(), strict=True):
            painting.add(placed(self._chevron, as_point(at), angle=angle))


class ConveyorLayer(FeatureLayer):
    subject = Conveyor

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        pieces = [each for each in game.level.hosts_of(Conveyor, Ground) if not each[1].invisible]
        self._belts = [
            (piece, own.when, Belt(loop, own.belt)) for piece, ground, own in pieces for loop in outlines(ground.shape)
        ]
        self.surfaces = {piece: FRAME for piece, _, _ in pieces}

    def paint(self, context: DrawContext) -> None:
        for piece, trigger, belt in self._belts:
            if context.frame.state.pieces.standing[piece] and context.view.shows(belt.area, 0.5):
                belt.paint(context.under, context.frame.time_on(trigger))
