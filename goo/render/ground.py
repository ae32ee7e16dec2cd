"""Drawing terrain. Pieces of one surface merge into one chunk; each planet and each breakable piece is its own."""

import math
from collections import defaultdict
from collections.abc import Mapping
from itertools import cycle
from typing import Any

import numpy as np

from goo.arrays import Bools
from goo.game.game import Game
from goo.geometry import Rectangle
from goo.graphics import gl
from goo.graphics.brush import Painting, Strokes, placed, thinned
from goo.graphics.distance_fields import TexelGrid
from goo.graphics.view import View
from goo.level.shapes import Shape
from goo.render.landform import NO_FLOOR, TURF_REACH, Floor, Landform, landform, run_on
from goo.render.motifs import variants
from goo.render.patterns import pattern, suit_view, tiling_picture
from goo.render.theme import TerrainStyle, Theme

MOST_TEXELS = 600_000
LONGEST_SIDE = 4000
FINEST, COARSEST = 22.0, 9.0  # texels to the metre
OUTSKIRTS = 4.0  # metres past the bounds that the field covers
AIR, AIR_TEXELS = 0.9, 6  # the least margin round terrain, since a field is clamped to its edge
LITTER_SPACING = 1.5  # metres
MOST_LITTER = 60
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

    def draw(self, view: View, standing: Bools) -> None:
        for chunk in self._chunks:
            if standing[chunk.piece] and chunk not in self._scenery:
                chunk.draw(view)

    def draw_distant(self, view: View, standing: Bools) -> None:
        """The back walls of caves, and terrain that is not solid."""
        if self._rock is not None:
            self._rock.draw_caves(view)
        for chunk in self._scenery:
            if standing[chunk.piece]:
                chunk.draw(view)

    def floor(self, view: View) -> Floor:
        land = self._rock and self._rock.land_in(view)
        return land.floor if land else NO_FLOOR

    def rock_field(self) -> dict[str, Any]:
        """The uniforms with which a shader can tell where rock is."""
        if self._rock is not None and self._rock.uniforms:
            return self._rock.uniforms
        nothing = gl.shared("no rock", lambda: gl.Texture.of(np.zeros((1, 1, 4), np.uint8)))
        return {"field": nothing, "region": (0.0, 0.0, 1.0, 1.0), "ranges": (100.0, 1.0)}


class _Chunk(gl.Owner):
    """Terrain drawn from one distance field, made when first seen. For a vast chunk it covers only the view."""

    def __init__(self, game: Game, theme: Theme, surface: TerrainStyle, pieces: list[int]) -> None:
        level, planets = game.level, game.environment.planets
        self.piece = pieces[0]
        self.uniforms: dict[str, Any] = {}
        first = level.terrain[self.piece]
        self._theme, self._surface, self._terrain = theme, surface, game.bedrock
        self._shapes: tuple[Shape, ...] = tuple(level.terrain[index].shape for index in pieces)
        self._globe = planets[self.piece][0] if self.piece in planets else None
        self._bounds = None if self._globe or first.breakable else level.bounds
        corners = np.concatenate([*run_on(self._shapes, self._bounds), np.empty((0, 2))])
        self._extent = _grown((*corners.min(axis=0), *corners.max(axis=0)), AIR) if len(corners) else (0, 0, 0, 0)
        self._whole = _overlap(self._extent, _grown(self._bounds, OUTSKIRTS)) if self._bounds else self._extent
        self._in_sight_from = _grown(self._extent, 2.0) if len(corners) else (math.inf, math.inf, -math.inf, -math.inf)
        self._waters = tuple(area for area, _ in game.environment.pools[:MOST_WATERS])
        density = _affordable(self._whole)
        self._whole_grid = TexelGrid.over(self._whole, density) if density >= COARSEST else None
        self._land: Landform | None = None
        self._view: View | None = None  # the last that was asked about...
        self._seen: Landform | None = None  # ...and the answer
        self._border, self._interior, self._caves = (self.own(gl.Quads(4)) for _ in range(3))
        self._litter, self._fields = self.own(Strokes()), self.own(gl.Owner())

    def land_in(self, view: View) -> Landform | None:
        """None if it is out of sight."""
        if view is not self._view:
            self._view, self._seen = view, self._load_for(view)
        return self._seen

    def _load_for(self, view: View) -> Landform | None:
        (left, bottom, right, top), (west, south, east, north) = view.visible, self._in_sight_from
        if left >= east or right <= west or bottom >= north or top <= south:
            return None
        grid = self._whole_grid or self._grid_for(view)
        if self._land is None or (grid is not self._whole_grid and grid != self._land.grid):
            self._load(landform(self._shapes, self._bounds, grid, self._surface, self._globe, self._waters))
        suit_view(self.uniforms["pattern"], view, self.uniforms["pattern"].size[0] * self.uniforms["growth"][3])
        return self._land

    def draw_caves(self, view: View) -> None:
        if self.land_in(view) and self._caves.count:
            view.use("ground", "CAVE", **self.uniforms, wall=self._theme.rgb("cave"))
            self._caves.draw()

    def draw(self, view: View) -> None:
        if not self.land_in(view):
            return
        self._litter.paint(view)
        if self._interior.count:
            view.use("ground", "INTERIOR", **self.uniforms)
            gl.blend(False)
            self._interior.draw()
            gl.blend()
        view.use("ground", *["GRASS"] * bool(self._surface.blades), **self.uniforms)
        self._border.draw()

    def _grid_for(self, view: View) -> TexelGrid:
        # Steps of powers of two, so that only a long pan or a deep zoom calls for a new field.
        step = 2.0 ** math.ceil(math.log2(max(view.size) / view.scale / 4))
        column, row = (round(along / step) for along in view.centre)
        window = _overlap(_grown((column * step, row * step, column * step, row * step), 2.6 * step), self._whole)
        density = _affordable(window)
        return TexelGrid.over(_grown(window, max(AIR_TEXELS / density - AIR, 0.0)), density)

    def _load(self, land: Landform) -> None:
        self._fields.release()
        surface, (left, bottom, right, top) = self._surface, land.grid.region
        if surface.tiling:
            texture, metres = (
                self._fields.own(tiling_picture(surface.tiling[0], surface.color)).value,
                surface.tiling[1],
            )
        else:
            texture, metres = pattern(surface.pattern, surface.color)
        self._land = land
        self.uniforms = {
            "field": self._fields.own(gl.Texture.of(land.pixels)),
            "cave": self._fields.own(gl.Texture.of(land.cave_pixels)),
            "pattern": texture,
            "squat": texture.size[0] / texture.size[1],
            "region": (left, bottom, 1 / (right - left), 1 / (top - bottom)),
            "ranges": (2 * land.reach, TURF_REACH),
            "growth": (surface.depth, surface.drips, surface.blades, 1 / metres),
        } | {name: getattr(surface, name)[:3] for name in ("deep", "rim", "outline", "turf", "turf_shade")}
        for quads, patches in ((self._border, land.border), (self._interior, land.interior), (self._caves, land.caves)):
            quads.upload(patches)
        self._litter.upload(self._scatter_litter(land))

    def _scatter_litter(self, land: Landform) -> gl.Rows:
        painting, rng = Painting(), np.random.default_rng(self.piece)
        if self._globe is not None:
            air = thinned(self._surface.rim, 0.3)
            painting.disc(self._globe.at, self._globe.radius + 0.25, air, soft=1.3 / (self._globe.radius + 0.25))
        x, y, angle, length = land.rim.T
        clear = ~self._terrain.contains(np.column_stack([x - 0.2 * np.sin(angle), y + 0.2 * np.cos(angle)]))
        for left, bottom, right, top in self._waters:
            clear &= (x < left) | (x > right) | (y < bottom - 1) | (y > top)
        tops, ceilings = (np.abs(angle) < 0.6) | (self._globe is not None), np.abs(angle) > 2.3
        for motifs, where in ((self._surface.litter, tops & clear), (self._surface.hanging, ceilings & clear)):
            choices = [strokes for name in motifs for strokes in variants(name, self._theme)]
            count = min(int(length[where].sum() / LITTER_SPACING), MOST_LITTER) if choices else 0
            for piece in rng.permutation(np.flatnonzero(where))[:count]:
                lean = angle[piece] if self._globe else angle[piece] / 2 * tops[piece]
                strokes = choices[rng.integers(len(choices))]
                painting.add(placed(strokes, (x[piece], y[piece]), rng.uniform(0.4, 0.75), lean))
        return painting.rows()


def _grown(area: Rectangle, by: float) -> Rectangle:
    return area[0] - by, area[1] - by, area[2] + by, area[3] + by


def _overlap(first: Rectangle, second: Rectangle) -> Rectangle:
    return max(first[0], second[0]), max(first[1], second[1]), min(first[2], second[2]), min(first[3], second[3])


def _affordable(area: Rectangle) -> float:
    """The finest density at which a field of an area is quick to make."""
    width, height = max(area[2] - area[0], 1.0), max(area[3] - area[1], 1.0)
    return min(FINEST, math.sqrt(MOST_TEXELS / (width * height)), LONGEST_SIDE / max(width, height))
