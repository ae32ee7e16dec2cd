"""Terrain that is drawn in tiles, and what else keeps a large level cheap."""

import numpy as np
import pytest

from goo.level.model import Level
from goo.level.reader import parse_level
from goo.level.shapes import Box, Polygon

HILL = "terrain:\n  - polygon: [[-9, -30], [9, -30], [9, 1], [3, -1], [0.3, 0.4], [-4, -2], [-9, 0]]\n"
FAR = "  - box: {at: [%d, %d], size: [2, 2]}\n"
BALL = "theme: lab\nballs: [{at: [0, 50]}]\n"


def test_tiles_agree_with_one_field_of_the_whole(studio):
    from goo.graphics.distance_fields import TexelGrid
    from goo.render.landform import FINEST, Land, landform
    from goo.render.terrain_tiles import TILE, Tile, baked, survey
    from goo.render.theme import theme_for

    shapes = Polygon(((-9, -9), (9, -9), (9, 1), (3, -1), (0.3, 0.4), (-4, -2), (-9, 0))), Box((0, 3), (3, 0.5), 20)
    land, side = Land(shapes, None, theme_for(Level()).surfaces["rock"]), 2 * TILE / FINEST
    whole = landform(land, TexelGrid(-side, -side, 4 * TILE, 4 * TILE, FINEST)).pixels.astype(int)
    coarse = survey(land, (-side, -side, side, side))
    tiled = np.vstack(
        [np.hstack([baked(coarse, Tile(FINEST, x, y)).pixels for x in range(-2, 2)]) for y in range(-2, 2)]
    )
    errors, drawn = np.abs(tiled - whole), whole[..., 0] > 0
    assert errors[..., 0].max() <= 1, "the edge"
    assert errors[drawn][:, 2].max() <= 4, "the light"
    assert errors[drawn][:, 3].mean() < 4, "the darkness, which comes from a coarser field"


@pytest.mark.parametrize("far", [(200, 0), (0, 200), (3000, 3000)])
def test_an_edge_is_in_the_same_place_however_large_the_level(studio, far):
    small, large = (studio(BALL + HILL + more, at=(0, 0), span=4).shot() for more in ("", FAR % far))
    blank = studio(BALL, at=(0, 0), span=4).shot()
    assert 0.3 < small.differs(blank).mean() < 0.7
    skylines = [shot.differs(blank).argmax(axis=0) for shot in (small, large)]
    assert np.abs(skylines[0] - skylines[1]).max() <= 1, "to a pixel, in every column"


def test_a_cave_that_spans_several_tiles_has_its_back_wall(studio):
    rock = "terrain:\n  - tiles: {at: [-6, -5], size: 2, rows: ['######', '######', '##..##', '######', '######']}\n"
    meadow = "bounds: [-9, -9, 210, 60]\nballs: [{at: [0, 50]}]\n"
    shot, blank = (studio(meadow + more, at=(0, 0), span=4).shot() for more in (rock + FAR % (200, 0), ""))
    assert shot.changed_near(blank, 0, 0, 0.8) > 0.9


def test_scrolling_far_and_back_shows_the_same_with_no_more_memory(studio):
    from goo.graphics import gl

    level = parse_level(
        "terrain: [{polygon: [[-20, -9], [200, -9], [200, 3], [90, -2], [-20, 0]]}]\nballs: [{at: [0, 50]}]"
    )
    scene = studio(level, at=(0, 0), span=8)
    first, objects = scene.shot(), gl.tally["objects"]
    for x in (*range(10, 200, 17), 0):
        scene.camera.look_at((x, 0), at_once=True)
        last = scene.shot()
    assert not last.differs(first, by=0).any()
    assert gl.tally["objects"] == objects


def test_culling_keeps_what_is_in_view_and_what_turns_into_it(studio):
    from goo.graphics.brush import WHITE, FixedStrokes, Painting
    from goo.graphics.view import View

    studio(BALL)  # for its context
    painting = Painting()
    for x in range(200):
        painting.disc((x, 0), 0.1, WHITE)
    with painting.moving((120, 0), spin=1):
        painting.disc((150, 0), 0.1, WHITE)
    strokes = FixedStrokes(painting.rows())
    for x, turning in ((20, 0), (90, 1)):
        strokes.paint(View((x, 0), 10, (100, 100)))
        assert strokes.count == 13 + turning, "ten metres, and a margin of 1.5 m each side"
    strokes.release()
