from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from goo.compiled import Array
from goo.features.scenery.kernels import Placement, Quad, Shot, lay_out
from goo.features.scenery.model import Facing, Picture, Piece
from goo.features.scenery.placing import placement, shown_by
from goo.features.scenery.sprites import Sheet, Source, density_for
from goo.game.game import Game
from goo.geometry import middle_of
from goo.graphics import gl
from goo.graphics.atlas import DEEPEST_MIPMAP
from goo.graphics.leases import lease
from goo.level.extent import extent
from goo.level.model import Level
from goo.level.shapes import Box, bounding_box, outlines
from goo.level.solids import Ground
from goo.physics.table import NONE
from goo.render.feature_layer import Depth, DrawContext, FeatureLayer
from goo.render.picture_files import find_picture
from goo.render.theme import Theme

MOST_QUADS = 12_000  # in view in one layer
DEPTHS = {"back": Depth.SCENERY, "terrain": Depth.FACING, "bodies": Depth.RIDERS, "front": Depth.FOREGROUND}

_Gate = tuple[str | None, int, int]  # what a piece comes and goes with: a trigger, a body and a piece of terrain


class SceneryLayer(FeatureLayer):
    subject = Piece

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return level.holds(Piece) or level.holds(Facing)

    def __init__(self, game: Game, theme: Theme) -> None:
        super().__init__(game, theme)
        level, bounds = game.level, extent(game.level)
        pieces = [*self._face_terrain(), *((piece, NONE) for piece in level.all(Piece))]
        pieces.sort(key=lambda pair: -pair[0].depth)
        found = [(piece, ground, shown) for piece, ground in pieces if (shown := shown_by(piece, level, theme))]
        densities: dict[Source, float] = {}
        for _, _, (source, scale) in found:
            densities[source] = max(densities.get(source, 0.0), density_for(source, max(scale)))
        self._sheet = self.own(lease("scenery", frozenset(densities.items()), lambda: Sheet(densities), spare=2)).value
        self._gates: dict[_Gate, int] = {(None, NONE, NONE): 0}
        layers: dict[Depth, list[dict[str, Any]]] = {}
        for piece, ground, shown in found:
            shared = placement(piece, shown, level, theme, bounds)
            shared["gate"] = self._gates.setdefault((piece.when, shared["body"], ground), len(self._gates))
            depth = Depth.DISTANCE if piece.drawn_in == "back" and piece.depth > 0 else DEPTHS[piece.drawn_in]
            for page, ribs, density, (x, y, spin, sway) in self._sheet.parts[shown.source]:
                texels = max(density.real / shown.scale[0], density.imag / shown.scale[1])
                sprite = {"first_rib": ribs.start, "last_rib": ribs.stop, "page": page, "texels": texels}
                motion = {"part_pivot": complex(x, y), "part_spin": spin, "part_sway": sway}
                layers.setdefault(depth, []).append(shared | sprite | motion)
        for depth, rows in layers.items():
            columns = {name: [row[name] for row in rows] for name in rows[0]}
            self.passes[depth] = partial(self._draw, Placement.array(len(rows), **columns))
        self._opacities = np.ones(len(self._gates))
        self._laid, self._pages = Quad.array(MOST_QUADS), np.zeros(MOST_QUADS, int)  # working space
        self._quads = self.own(gl.Quads(*[4] * 6))

    def _face_terrain(self) -> Iterator[tuple[Piece, int]]:
        """Restyle terrain. Yields the pictures that stand in for some of it, each with its index."""
        for index, ground, facing in self.level.hosts_of(Facing, Ground):
            style = usual = self.theme.surfaces["rubble" if ground.breakable else ground.surface]
            if facing.bare:
                style = replace(style, depth=0.0, drips=0.0, blades=0.0, rough=0.0, litter=(), hanging=(), caves=False)
            if texture := find_picture(self.level, facing.texture):
                style = replace(style, tiling=(texture, facing.texture_size), color=self.theme.tint, darkens=0.3)
            if facing.picture and not ground.invisible and find_picture(self.level, facing.picture):
                self.surfaces[index] = None
                yield _stretched_over(ground, facing.picture), index
            elif style != usual:
                self.surfaces[index] = style

    def paint(self, context: DrawContext) -> None:
        frame, state = context.frame, context.frame.state
        for (trigger, body, ground), gate in self._gates.items():
            there = (body == NONE or state.bodies.active[body]) and (ground == NONE or state.pieces.standing[ground])
            self._opacities[gate] = frame.arrival(trigger) if there else 0.0

    def _draw(self, placements: Array[Placement], context: DrawContext) -> None:
        view, frame, options = context.view, context.frame, context.options
        half, time = complex(*view.size) / view.scale / 2, 0.0 if options.reduced_motion else context.clock
        shot = Shot(complex(*view.centre), half, 1 / view.scale, float(DEEPEST_MIPMAP), time, not options.as_placed)
        poses = frame.bodies.ravel(), frame.angles
        count = lay_out(placements, self._sheet.ribs, shot, *poses, self._opacities, self._laid, self._pages)
        pages = self._pages[:count]
        turns = (np.flatnonzero(np.diff(pages)) + 1).tolist() if len(self._sheet.pages) > 1 else []
        for start, stop in pairwise([0, *turns, count] if count else []):
            view.use("sprite", atlas=self._sheet.pages[pages[start]])
            self._quads.draw(self._laid[start:stop].tobytes())


def _stretched_over(ground: Ground, picture: str) -> Picture:
    layer = "back" if ground.solid == "false" else "terrain"
    if isinstance(box := ground.shape, Box):
        return Picture(box.at, box.angle, layer=layer, picture=picture, size=box.size)
    left, bottom, right, top = area = bounding_box(np.concatenate(outlines(ground.shape)))
    return Picture(middle_of(area), layer=layer, picture=picture, size=(right - left, top - bottom))
