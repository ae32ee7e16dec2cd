"""The pictures of a level's kinds of goo, in the cells of one texture, for `ball.glsl` and `strand.glsl`."""

from collections.abc import Sequence

import numpy as np

from goo.graphics import gl
from goo.graphics.leases import lease
from goo.level.kinds import Kind
from goo.level.model import Level
from goo.render.looks import CELL
from goo.render.picture_files import StoredPicture, find_picture

TEXELS, COLUMNS = 256, 8  # of a cell, and cells in a row

_Cell = tuple[StoredPicture, float | None]  # with its size on a ball; a strand's fills the cell's width


class GooPictures(gl.Owner):
    def __init__(self, level: Level, kinds: Sequence[Kind]) -> None:
        cells: list[_Cell] = []
        self.balls: dict[int, int] = {}  # the cell of each kind that has one
        self.strands: dict[int, int] = {}
        for index, kind in enumerate(kinds):
            wanted = (self.balls, kind.picture, kind.picture_size), (self.strands, kind.strand_picture, None)
            for table, name, size in wanted:
                if picture := find_picture(level, name):
                    table[index] = len(cells)
                    cells.append((picture, size))
        self.defines = ("PICTURES",) if cells else ()
        self.uniforms: dict[str, object] = {}
        if cells:
            texture = self.own(lease("goo", tuple(cells), lambda: _sheet(cells), spare=1)).value
            self.uniforms = {"pictures": texture, "cells": (COLUMNS, texture.size[1] // TEXELS)}


def _sheet(cells: Sequence[_Cell]) -> gl.Texture:
    pixels = np.zeros((-(-len(cells) // COLUMNS) * TEXELS, COLUMNS * TEXELS, 4), np.uint8)
    for index, (picture, size) in enumerate(cells):
        width, height = TEXELS, TEXELS // 2
        if size is not None:
            scale = TEXELS * size / CELL / max(picture.size)
            width, height = (max(round(side * scale), 1) for side in picture.size)
        x, y = index % COLUMNS * TEXELS + (TEXELS - width) // 2, index // COLUMNS * TEXELS + (TEXELS - height) // 2
        pixels[y : y + height, x : x + width] = picture.pixels((width, height))
    texture = gl.Texture.of(pixels)
    texture.make_mipmaps()
    return texture
