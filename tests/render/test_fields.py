import numpy as np
import pytest

from goo.graphics.distance_fields import OutlineField, TexelGrid, rectangles
from goo.level.shapes import Box, Circle, Tiles, outlines

GRID = TexelGrid.over((-3, -3, 3, 3), 16)


def depth_of(*shapes):
    return OutlineField([loop for shape in shapes for loop in outlines(shape)], GRID).depth(0.5)


def test_a_disc_has_the_distances_of_a_disc():
    exact = np.clip(2 - np.hypot(*GRID.centres()), -0.5, 0.5)
    assert depth_of(Circle((0, 0), 2)) == pytest.approx(exact, abs=0.003)


@pytest.mark.parametrize("overlap", [0, 0.6])
def test_solids_that_abut_or_overlap_have_no_seam(overlap):
    halves = depth_of(Box((-1 + overlap / 2, 0), (2 + overlap, 2)), Box((1, 0), (2, 2)))
    assert halves == pytest.approx(depth_of(Box((0, 0), (4, 2))), abs=1e-4)


def test_a_hole_is_outside():
    depth = depth_of(Tiles((-1.5, -1.5), (1, 1), ("###", "#.#", "###")))
    assert depth[48, 48] < -0.45 and depth[48, 64] > 0.45


def test_an_edge_far_longer_than_the_grid_is_cut_to_it():
    field = OutlineField(outlines(Box((0, -5e4), (1e5, 1e5))), GRID)
    assert len(field.starts) < 30
    assert field.depth(0.5) == pytest.approx(np.clip(-GRID.centres()[1], -0.5, 0.5) + np.zeros((1, 96)), abs=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_rectangles_cover_each_wanted_cell_once_and_no_other(seed):
    wanted = np.random.default_rng(seed).random((13, 17)) < 0.2 * (seed + 1)
    covered = np.zeros(wanted.shape, int)
    for left, bottom, right, top in rectangles(wanted).astype(int):
        covered[bottom:top, left:right] += 1
    assert (covered == wanted).all()
