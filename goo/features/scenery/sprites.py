"""What scenery is drawn from: pictures, and motifs baked into pictures, all in one atlas."""

import functools
import itertools
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from goo.arrays import Floats
from goo.compiled import Array
from goo.features.scenery.kernels import Rib
from goo.geometry import Rectangle
from goo.graphics import gl
from goo.graphics.atlas import Atlas, Region
from goo.graphics.baking import bake_strokes, baking
from goo.graphics.brush import SPIN, SWAY, bounds_of, placed
from goo.graphics.gl import Rows
from goo.render.motifs import variants
from goo.render.picture_files import LONGEST_SIDE, StoredPicture
from goo.render.theme import Theme

TEXELS_PER_METRE = 100.0  # the least that a motif is baked with, and a picture shrunk to
MOST_TEXELS = 32 * 2**20  # in all; past that, everything is made coarser
LARGEST_MOTIF = 1400  # texels a side
SLICE = 96  # texels: a wider sprite is cut into slices that hug its paint, since software pays for clear pixels too
STILL = 0.03  # radians: a part that sways less is baked with the rest
MISTY_SHARE = 0.3  # of its height, over which the foot of a motif fades
MARGIN = 4  # clear texels, which smooth the edge of a picture that is drawn aslant


class PictureSource(NamedTuple):
    """Its own frame is a unit square about its middle."""

    picture: StoredPicture
    aslant: bool

    @property
    def area(self) -> Rectangle:
        return -0.5, -0.5, 0.5, 0.5


class MotifSource(NamedTuple):
    name: str
    variant: int
    misty: bool
    theme: Theme

    @property
    def strokes(self) -> Rows:
        return variants(self.name, self.theme)[self.variant - 1]

    @property
    def area(self) -> Rectangle:
        return _area_of(self)


Source = PictureSource | MotifSource


class Sprite(NamedTuple):
    """A whole picture, or a part of a motif that moves as one."""

    pixels: gl.Pixels  # the bottom row first
    area: Rectangle
    motion: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)  # as a stroke's: a pivot, spin and sway


class Part(NamedTuple):
    """A sprite, once it is in the atlas."""

    page: int
    ribs: range
    density: complex  # texels to the unit, across and up
    motion: tuple[float, ...]


def density_for(source: Source, metres: float) -> float:
    """Texels to the unit of its frame, when that is so long. In powers of two, so that resizing seldom bakes anew."""
    left, bottom, right, top = source.area
    finest = LARGEST_MOTIF / max(right - left, top - bottom)
    if isinstance(source, PictureSource):
        finest, metres = max(source.picture.size), 2 * metres  # it was drawn so fine for a closer look
    return min(2.0 ** math.ceil(math.log2(max(metres * TEXELS_PER_METRE, 16))), finest, LONGEST_SIDE)


class Sheet(gl.Owner):
    def __init__(self, densities: Mapping[Source, float]) -> None:
        texels = sum(_texels(source) * density**2 for source, density in densities.items())
        coarser = min(1.0, math.sqrt(MOST_TEXELS / max(texels, 1)))
        made = [(source, each) for source, density in densities.items() for each in _sprites(source, density * coarser)]
        atlas = self.own(Atlas([sprite.pixels for _, sprite in made]))
        self.pages = atlas.pages
        self.parts: dict[Source, list[Part]] = {source: [] for source in densities}
        ribs: list[Any] = [Rib.array(0)]
        count = 0
        for (source, sprite), region in zip(made, atlas.regions, strict=True):
            ribs.append(own := _ribs(sprite, region))
            (height, width, _), (left, bottom, right, top) = sprite.pixels.shape, sprite.area
            density = complex(width / (right - left), height / (top - bottom))
            self.parts[source].append(Part(region.page, range(count, count + len(own) - 1), density, sprite.motion))
            count += len(own)
        self.ribs: Array[Rib] = np.concatenate(ribs)


@functools.lru_cache(maxsize=1024)
def _area_of(source: MotifSource) -> Rectangle:
    return bounds_of(source.strokes)


def _texels(source: Source) -> float:
    """At a density of one."""
    if isinstance(source, PictureSource):
        return min(source.picture.size) / max(source.picture.size)
    areas = (bounds_of(strokes) for _, strokes in _runs(source.strokes))
    return sum((right - left) * (top - bottom) for left, bottom, right, top in areas)


def _sprites(source: Source, density: float) -> list[Sprite]:
    if isinstance(source, MotifSource):
        baked = [_baked(strokes, density, motion) for motion, strokes in _runs(source.strokes)]
        return [_misted(each, source.area) if source.misty and not any(each.motion) else each for each in baked]
    width, height = (max(round(side * density / max(source.picture.size)), 1) for side in source.picture.size)
    pixels, margin = source.picture.pixels((width, height)), MARGIN * source.aslant
    x, y = 0.5 + margin / width, 0.5 + margin / height
    return [Sprite(np.pad(pixels, ((margin, margin), (margin, margin), (0, 0))), (-x, -y, x, y))]


def _runs(strokes: Rows) -> list[tuple[tuple[float, ...], Rows]]:
    """The strokes in a row that move as one, with their motion."""
    moves = (strokes[:, SPIN] != 0) | (np.abs(strokes[:, SWAY]) > STILL)
    motions = [tuple(row) for row in (strokes[:, SPIN - 2 :] * moves[:, None] + 0.0).tolist()]
    groups = itertools.groupby(range(len(strokes)), motions.__getitem__)
    return [(motion, strokes[list(members)]) for motion, members in groups]


def _baked(strokes: Rows, density: float, motion: tuple[float, ...]) -> Sprite:
    left, bottom, right, top = np.add(bounds_of(strokes), np.array([-1, -1, 1, 1]) * MARGIN / density).tolist()
    width, height = math.ceil((right - left) * density), math.ceil((top - bottom) * density)
    texture, still = gl.Texture((width, height)), placed(strokes, (-left, -bottom))
    still[:, SPIN:] = 0
    with baking(texture, width / density) as view:
        bake_strokes(view, still)
        pixels = gl.read_pixels((0, 0, width, height))[::-1]
    texture.release()
    return Sprite(pixels, (left, bottom, left + width / density, bottom + height / density), motion)


def _misted(sprite: Sprite, whole: Rectangle) -> Sprite:
    heights = np.linspace(sprite.area[1], sprite.area[3], len(sprite.pixels))
    up = np.clip((heights - whole[1]) / (whole[3] - whole[1]) / MISTY_SHARE, 0, 1)[:, None, None]
    return sprite._replace(pixels=(sprite.pixels * (up * up * (3 - 2 * up)).astype(np.float32)).astype(np.uint8))


def _ribs(sprite: Sprite, region: Region) -> Array[Rib]:
    """Each spans the paint on both its sides, so that the quads share whole edges and leave no cracks."""
    painted = sprite.pixels.view(np.uint32)[:, :, 0] != 0
    height, width = painted.shape
    edges = np.linspace(0, width, max(width // SLICE, 1) + 1).round().astype(int)
    spans = []
    for index in range(len(edges)):
        rows = np.flatnonzero(painted[:, edges[max(index - 1, 0)] : edges[min(index + 1, len(edges) - 1)]].any(axis=1))
        spans.append((rows[0] - MARGIN, rows[-1] + 1 + MARGIN) if len(rows) else (height / 2, height / 2))
    across, (low, high) = edges / width, np.clip(np.transpose(spans) / height, 0, 1)

    def within(area: Rectangle, up: Floats) -> Any:
        return area[0] + across * (area[2] - area[0]) + 1j * (area[1] + up * (area[3] - area[1]))

    places = {"low": within(sprite.area, low), "high": within(sprite.area, high)}
    return Rib.array(len(edges), **places, low_texel=within(region.window, low), high_texel=within(region.window, high))
