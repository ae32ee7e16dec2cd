"""Drawing terrain. Pieces of one surface merge into one chunk; each planet and each breakable piece is its own."""

import math
from collections import defaultdict
from collections.abc import Mapping
from itertools import cycle
from typing import Any

import numpy as np

from goo.arrays import Bools
from goo.game.game import Game
from goo.geometry import Rectangle, grown
from goo.graphics import gl
from goo.graphics.brush import Painting, Strokes, placed, thinned
from goo.graphics.distance_fields import TexelGrid
from goo.graphics.view import View
from goo.level.shapes import bounding_box
from goo.render.landform import CELL, FINEST, NO_FLOOR, TURF_REACH, Floor, Land, Landform, floor_of, landform, run_on
from goo.render.motifs import variants
from goo.render.patterns import pattern, suit_view, tiling_picture
from goo.render.terrain_tiles import MOST_IN_VIEW, Clipmap, Mosaic, Tile, survey
from goo.render.theme import TerrainStyle, Theme

MOST_TEXELS = 600_000
LONGEST_SIDE = 4000
COARSEST = 20.0  # texels to the metre; what would be coarser is cut into tiles
MOST_LOADED = 12_000_000  # texels, beyond which chunks that are out of sight are unloaded
SLOW_TO_LOAD, MOST_PRELOADED = 40_000, 6  # chunks of more texels are loaded with the level, and not in mid-scroll
SIGHT = 2.0  # metres from which what grows on terrain may show
OUTSKIRTS = 4.0  # metres past the bounds that the field covers
AIR = 0.9  # the margin round terrain, since a field is clamped to its edge
LITTER_SPACING = 1.5  # metres
MOST_LITTER, MOST_TILE_LITTER = 60, 8
MOST_WATERS = 16  # that keep grass from growing


class TerrainLayer(gl.Owner):
    def __init__(self, game: Game, theme: Theme, surfaces: Mapping[int, TerrainStyle | None]) -> None:
        """`surfaces` are those that features give to some pieces, in place of the theme's."""
        usual = theme.surfaces
        members: dict[tuple[TerrainStyle, int | None], list[int]] = defaultdict(list)
        planets = cycle(surface for name, surface in usual.items() if name.endswith("planet"))
        for index, piece in enumerate(game.level.terrain):
            planet, name = index in game.environment.planets, "rubble" if piece.breakable else piece.surface
            surface = surfaces.get(index, next(planets) if planet and name == "rock" else usual[name])
            if surface and not piece.invisible:
                members[surface, index if planet or piece.breakable else None].append(index)
        chunks = {key: _Chunk(game, theme, key[0], pieces) for key, pieces in members.items()}
        # Planets and what breaks stand behind the rock, and other surfaces are laid over it.
        behind = [usual[name] for name in usual if name == "rubble" or name.endswith("planet")]
        behind += [style for style, _ in chunks if style.behind]
        order = sorted(chunks, key=lambda key: 0 if key[0] in behind else 1 if key[0] == usual["rock"] else 2)
        self._chunks = [self.own(chunks[key]) for key in order]
        self._scenery = [chunk for chunk in self._chunks if game.level.terrain[chunk.piece].solid == "false"]
        self._rock = chunks.get((usual["rock"], None))
        self._is_preloaded = False

    def _manage_memory(self) -> None:
        if not self._is_preloaded:
            self._is_preloaded = True
            for chunk in sorted(self._chunks, key=lambda chunk: -chunk.texels)[:MOST_PRELOADED]:
                if chunk.texels > SLOW_TO_LOAD:
                    chunk.load()
        if sum(chunk.texels for chunk in self._chunks if chunk.uniforms) > MOST_LOADED:
            for chunk in self._chunks:
                if not chunk.in_sight:
                    chunk.unload()

    def draw(self, view: View, standing: Bools) -> None:
        for chunk in self._chunks:
            if standing[chunk.piece] and chunk not in self._scenery:
                chunk.draw(view)
        self._manage_memory()

    def draw_distant(self, view: View, standing: Bools) -> None:
        """The back walls of caves, and terrain that is not solid."""
        if self._rock is not None:
            self._rock.draw_caves(view)
        for chunk in self._scenery:
            if standing[chunk.piece]:
                chunk.draw(view)

    def floor(self, view: View) -> Floor:
        return self._rock.floor if self._rock and self._rock.shows_in(view) else NO_FLOOR

    def rock_field(self) -> dict[str, Any]:
        """The uniforms with which a shader can tell where rock is."""
        if self._rock is not None and self._rock.in_sight:
            return self._rock.uniforms
        nothing = gl.shared("no rock", lambda: gl.Texture.of(np.zeros((1, 1, 4), np.uint8)))
        return {"field": nothing, "region": (0.0, 0.0, 1.0, 1.0), "ranges": (100.0, 1.0)}


class _Chunk(gl.Owner):
    """Terrain drawn from one distance field, which is made when first seen. That of a vast chunk is made in tiles."""

    def __init__(self, game: Game, theme: Theme, surface: TerrainStyle, pieces: list[int]) -> None:
        level, planets = game.level, game.environment.planets
        self.piece = pieces[0]
        self.uniforms: dict[str, Any] = {}  # empty until it is loaded
        self.floor = NO_FLOOR
        self._theme, self._surface, self._terrain = theme, surface, game.bedrock
        shapes = tuple(level.terrain[index].shape for index in pieces)
        globe = self._globe = planets[self.piece][0] if self.piece in planets else None
        bounds = None if globe or level.terrain[self.piece].breakable else level.bounds
        self._waters = tuple(area for area, _ in game.environment.pools[:MOST_WATERS])
        self._land = Land(shapes, bounds, surface, globe, self._waters)
        corners = np.concatenate([*run_on(shapes, bounds), np.empty((0, 2))])
        self._extent = grown(bounding_box(corners), AIR) if len(corners) else None
        whole = self._extent or (0, 0, 0, 0)
        self._whole = _overlap(whole, grown(bounds, OUTSKIRTS)) if bounds else whole
        density = _affordable(self._whole)
        self._grid = TexelGrid.over(self._whole, density) if density >= COARSEST else None
        self._clipmap: Clipmap | None = None
        self._view: View | None = None  # the last that was asked about...
        self.in_sight = False  # ...and the answer
        self._border, self._interior, self._caves = (self.own(gl.Quads(4)) for _ in range(3))
        self._litter, self._fields = self.own(Strokes()), self.own(gl.Owner())

    @property
    def texels(self) -> int:
        """How many it takes while it is loaded, roughly."""
        return self._grid.columns * self._grid.rows if self._grid else 2 * MOST_IN_VIEW

    def shows_in(self, view: View) -> bool:
        """If so, it is made ready to draw."""
        if view is not self._view:
            self._view, self.in_sight = view, bool(self._extent and view.shows(self._extent, SIGHT))
            if self.in_sight:
                self.load()
                if self._clipmap and (mosaic := self._clipmap.update(view)):
                    self._show(mosaic, self._clipmap.uniforms)
                suit_view(self._pattern, view, self._pattern.size[0] / self._period)
        return self.in_sight

    def draw_caves(self, view: View) -> None:
        if self.shows_in(view) and self._caves.count:
            view.use("ground", "CAVE", **self.uniforms, wall=self._theme.rgb("cave"))
            self._caves.draw()

    def draw(self, view: View) -> None:
        if not self.shows_in(view):
            return
        self._litter.paint(view)
        if self._interior.count:
            view.use("ground", "INTERIOR", **self.uniforms)
            gl.blend(False)
            self._interior.draw()
            gl.blend()
        view.use("ground", *["GRASS"] * bool(self._surface.blades), **self.uniforms)
        self._border.draw()

    def load(self) -> None:
        if self.uniforms or self._clipmap or not self._extent:
            return
        if tiling := self._surface.tiling:
            self._pattern = self._fields.own(tiling_picture(tiling[0], self._surface.color)).value
            self._period = tiling[1]
        else:
            self._pattern, self._period = pattern(self._surface.pattern, self._surface.color)
        if self._grid is None:
            self._clipmap = self._fields.own(Clipmap(survey(self._land, self._whole), self._litter_on_tile))
            return
        land, (left, bottom, right, top) = landform(self._land, self._grid), self._grid.region
        litter = self._scatter_litter(land, np.random.default_rng(self.piece), MOST_LITTER)
        floor = floor_of(land.hides, land.grid.coarser(CELL))
        textures = {
            "field": self._fields.own(gl.Texture.of(land.pixels)),
            "cave": self._fields.own(gl.Texture.of(land.cave_pixels)),
            "region": (left, bottom, 1 / (right - left), 1 / (top - bottom)),
        }
        self._show(Mosaic(land.reach, land.border, land.interior, land.caves, floor, litter), textures)

    def unload(self) -> None:
        self._fields.release()
        self.uniforms, self._clipmap = {}, None

    def _show(self, mosaic: Mosaic, textures: Mapping[str, object]) -> None:
        surface = self._surface
        self.floor = mosaic.floor
        self.uniforms = {
            **textures,
            "pattern": self._pattern,
            "squat": self._pattern.size[0] / self._pattern.size[1],
            "ranges": (2 * mosaic.reach, TURF_REACH),
            "growth": (surface.depth, surface.drips, surface.blades, 1 / self._period),
        } | {name: getattr(surface, name)[:3] for name in ("deep", "rim", "outline", "turf", "turf_shade")}
        self._border.upload(mosaic.border)
        self._interior.upload(mosaic.interior)
        self._caves.upload(mosaic.caves)
        self._litter.upload(np.concatenate([self._halo(), mosaic.litter]))

    def _halo(self) -> gl.Rows:
        painting = Painting()
        if self._globe is not None:
            air = thinned(self._surface.rim, 0.3)
            painting.disc(self._globe.at, self._globe.radius + 0.25, air, soft=1.3 / (self._globe.radius + 0.25))
        return painting.rows()

    def _litter_on_tile(self, land: Landform, tile: Tile) -> gl.Rows:
        if not len(land.rim):
            return Painting().rows()
        rng = np.random.default_rng([self.piece, tile.column % 2**32, tile.row % 2**32])
        return self._scatter_litter(land, rng, MOST_TILE_LITTER, rounding=rng.random())

    def _scatter_litter(self, land: Landform, rng: np.random.Generator, most: int, rounding: float = 0.0) -> gl.Rows:
        painting = Painting()
        x, y, angle, length = land.rim.T
        clear = ~self._terrain.contains(np.column_stack([x - 0.2 * np.sin(angle), y + 0.2 * np.cos(angle)]))
        for left, bottom, right, top in self._waters:
            clear &= (x < left) | (x > right) | (y < bottom - 1) | (y > top)
        tops, ceilings = (np.abs(angle) < 0.6) | (self._globe is not None), np.abs(angle) > 2.3
        for motifs, where in ((self._surface.litter, tops & clear), (self._surface.hanging, ceilings & clear)):
            choices = [strokes for name in motifs for strokes in variants(name, self._theme)]
            count = min(int(length[where].sum() / LITTER_SPACING + rounding), most) if choices else 0
            for piece in rng.permutation(np.flatnonzero(where))[:count]:
                lean = angle[piece] if self._globe else angle[piece] / 2 * tops[piece]
                strokes = choices[rng.integers(len(choices))]
                painting.add(placed(strokes, (x[piece], y[piece]), rng.uniform(0.4, 0.75), lean))
        return painting.rows()


def _overlap(first: Rectangle, second: Rectangle) -> Rectangle:
    return max(first[0], second[0]), max(first[1], second[1]), min(first[2], second[2]), min(first[3], second[3])


def _affordable(area: Rectangle) -> float:
    """The finest density at which a field of an area is quick to make."""
    width, height = max(area[2] - area[0], 1.0), max(area[3] - area[1], 1.0)
    return min(FINEST, math.sqrt(MOST_TEXELS / (width * height)), LONGEST_SIDE / max(width, height))
