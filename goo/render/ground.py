"""Drawing terrain. Pieces of one surface melt into one mass; each planet and each breakable piece stands alone."""

import math
from collections import defaultdict
from typing import Any

import numpy as np

from goo.level.model import Circle, Level, Rectangle, Shape
from goo.physics.table import Bools
from goo.render import gl
from goo.render.brush import Daubs, Painting, placed, thinned
from goo.render.fields import Grid
from goo.render.landform import TURF_REACH, Landform, landform, run_on
from goo.render.motifs import variants
from goo.render.patterns import pattern
from goo.render.theme import Surface, Theme
from goo.render.view import View

MOST_TEXELS = 600_000
LONGEST_SIDE = 4000
FINEST, COARSEST = 22.0, 9.0  # texels to the metre
OUTSKIRTS = 4.0  # metres past the bounds that are worked out in full
LITTER_SPACING = 1.5  # metres
MOST_LITTER = 70


class Ground:
    def __init__(self, level: Level, theme: Theme) -> None:
        members: dict[tuple[str, int | None], list[int]] = defaultdict(list)
        for index, piece in enumerate(level.terrain):
            planet = piece.gravity != 0 and isinstance(piece.shape, Circle)
            sort = "rubble" if piece.breakable else "planet" if planet and piece.surface == "rock" else piece.surface
            members[sort, index if planet or piece.breakable else None].append(index)
        # Rock comes last, so that its turf laps over whatever is set into it.
        self._masses = [
            _Mass(level, theme, theme.surfaces[sort], pieces)
            for (sort, _), pieces in sorted(members.items(), key=lambda entry: entry[0][0] == "rock")
        ]
        self._rock = self._masses[-1] if ("rock", None) in members else None

    def draw(self, view: View, standing: Bools) -> None:
        for mass in self._masses:
            if standing[mass.piece]:
                mass.draw(view)

    def rock_field(self) -> dict[str, Any]:
        """The uniforms with which a shader can tell where rock is."""
        if self._rock is not None and self._rock.uniforms:
            return self._rock.uniforms
        nothing = gl.shared("no rock", lambda: gl.Texture.of(np.zeros((1, 1, 4), np.uint8)))
        return {"field": nothing, "region": (0.0, 0.0, 1.0, 1.0), "ranges": (100.0, 1.0)}

    def release(self) -> None:
        for mass in self._masses:
            mass.release()


class _Mass:
    """Terrain that is drawn from one field. That is made when first seen, and for the view alone if it is vast."""

    def __init__(self, level: Level, theme: Theme, surface: Surface, pieces: list[int]) -> None:
        self.piece = pieces[0]
        self.uniforms: dict[str, Any] = {}
        first = level.terrain[self.piece]
        self._theme, self._surface = theme, surface
        self._shapes: tuple[Shape, ...] = tuple(level.terrain[index].shape for index in pieces)
        self._globe = first.shape if first.gravity and isinstance(first.shape, Circle) else None
        self._bounds = None if self._globe or first.breakable else level.bounds
        corners = np.concatenate([*run_on(self._shapes, self._bounds), np.empty((0, 2))])
        self._extent = _grown((*corners.min(axis=0), *corners.max(axis=0)), 0.7) if len(corners) else (0, 0, 0, 0)
        self._whole = _overlap(self._extent, _grown(self._bounds, OUTSKIRTS)) if self._bounds else self._extent
        self._grid: Grid | None = None
        self._patches, self._litter = gl.Quads(4), Daubs()

    def draw(self, view: View) -> None:
        left, bottom, right, top = _overlap(_grown(view.visible, 2.0), self._extent)
        if left >= right or bottom >= top:
            return
        if (grid := self._grid_for(view)) != self._grid:
            self._load(landform(self._shapes, self._bounds, grid, self._surface, self._globe))
        self._litter.paint(view)
        view.use("ground", **self.uniforms)
        self._patches.draw()

    def _grid_for(self, view: View) -> Grid:
        if (density := _affordable(self._whole)) >= COARSEST:
            return Grid.over(self._whole, density)
        # Steps of powers of two, so that only a long pan or a deep zoom calls for a new field.
        step = 2.0 ** math.ceil(math.log2(max(view.size) / view.scale / 4))
        column, row = (round(along / step) for along in view.centre)
        window = _overlap(_grown((column * step, row * step, column * step, row * step), 2.6 * step), self._whole)
        return Grid.over(window, min(_affordable(window), FINEST))

    def _load(self, land: Landform) -> None:
        if self.uniforms:
            self.uniforms["field"].release()
        surface, (left, bottom, right, top) = self._surface, land.grid.region
        texture, metres = pattern(surface.pattern, surface.color)
        self._grid = land.grid
        self.uniforms = {
            "field": gl.Texture.of(land.pixels),
            "pattern": texture,
            "region": (left, bottom, 1 / (right - left), 1 / (top - bottom)),
            "ranges": (2 * land.reach, TURF_REACH),
            "growth": (surface.depth, surface.drips, surface.blades, 1 / metres),
        } | {name: getattr(surface, name)[:3] for name in ("deep", "rim", "outline", "turf", "turf_shade")}
        self._patches.upload(land.patches)
        self._litter.upload(self._strew(land))

    def _strew(self, land: Landform) -> gl.Rows:
        painting, chance = Painting(), np.random.default_rng(self.piece)
        if self._globe is not None:
            air = thinned(self._surface.rim, 0.3)
            painting.disc(self._globe.at, self._globe.radius + 0.25, air, soft=1.3 / (self._globe.radius + 0.25))
        choices = [daubs for name in self._surface.litter for daubs in variants(name, self._theme)]
        count = min(int(land.lawn[:, 3].sum() / LITTER_SPACING), MOST_LITTER, len(land.lawn)) if choices else 0
        for x, y, angle, _ in land.lawn[chance.permutation(len(land.lawn))[:count]]:
            size = chance.uniform(0.4, 0.75)
            painting.add(
                placed(choices[chance.integers(len(choices))], (x, y), size, angle if self._globe else angle / 2)
            )
        return painting.rows()

    def release(self) -> None:
        if self.uniforms:
            self.uniforms["field"].release()
        self._patches.release()
        self._litter.release()


def _grown(area: Rectangle, by: float) -> Rectangle:
    return area[0] - by, area[1] - by, area[2] + by, area[3] + by


def _overlap(first: Rectangle, second: Rectangle) -> Rectangle:
    return max(first[0], second[0]), max(first[1], second[1]), min(first[2], second[2]), min(first[3], second[3])


def _affordable(area: Rectangle) -> float:
    """The finest density at which a field of an area is quick to make."""
    width, height = max(area[2] - area[0], 1.0), max(area[3] - area[1], 1.0)
    return min(FINEST, math.sqrt(MOST_TEXELS / (width * height)), LONGEST_SIDE / max(width, height))
