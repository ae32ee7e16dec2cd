import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goo.features.heights.model import HeightGoal
from goo.features.pipes.model import PipeGoal
from goo.level.extent import extent
from goo.level.model import Ball, Level
from goo.level.shapes import Box, Circle, Polygon, Tiles, centre, outlines, self_contact, signed_area, tile_corners
from goo.level.solids import Ground

ELL = ((0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2))


@pytest.mark.parametrize("points", [ELL, ELL[::-1], (*ELL, ELL[0]), (ELL[0], *ELL)])
def test_a_polygon_comes_out_counter_clockwise_with_no_repeated_corner(points):
    (loop,) = outlines(Polygon(points))
    assert len(loop) == 6
    assert signed_area(loop) == 3
    assert centre(Polygon(points)) == pytest.approx((5 / 6, 5 / 6))


def test_a_box_turns_counter_clockwise_about_its_centre():
    (loop,) = outlines(Box((10, 0), (4, 2), 30))
    assert loop[2] == pytest.approx((10 + math.sqrt(3) - 0.5, 1 + math.sqrt(3) / 2))
    assert signed_area(loop) == pytest.approx(8)


@pytest.mark.parametrize("radius", [0.1, 1, 20])
def test_a_circle_is_within_two_millimetres(radius):
    (loop,) = outlines(Circle((1, 2), radius))
    assert 0 < radius - np.hypot(*((loop[0] + loop[1]) / 2 - (1, 2))) <= 0.002


def test_tiles_merge_into_loops_with_holes_clockwise():
    loops = outlines(Tiles((1, 1), (2, 1), ("###.", "#.#.", "###", "...#")))
    assert sorted((signed_area(loop), len(loop)) for loop in loops) == [(-2, 4), (2, 4), (18, 4)]
    assert min(loops, key=lambda loop: loop[:, 1].min()).min(axis=0).tolist() == [7, 1]


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.text("#.", min_size=1, max_size=7), min_size=1, max_size=7).map(tuple))
def test_the_loops_of_any_tiles_enclose_just_the_solid_ones(rows):
    loops = outlines(Tiles((0, 0), (1, 1), rows))
    assert sum(map(signed_area, loops)) == "".join(rows).count("#")
    assert sum(map(len, loops)) == tile_corners(rows)


def test_self_contact_is_found_anywhere_in_a_long_outline():
    turns = np.linspace(0, 2 * math.pi, 500, endpoint=False)
    loop = np.column_stack([np.cos(turns), np.sin(turns)])
    assert self_contact(loop) is None
    loop[[400, 401]] = loop[[401, 400]]
    assert self_contact(loop) == tuple(loop[399])


def test_corners_in_a_line_are_not_a_contact_but_a_pinch_is():
    assert self_contact(np.array([[0.0, 0], [1, 0], [2, 0], [3, 0], [3, 1]])) is None
    assert self_contact(np.array([[0.0, 0], [1, 1], [2, 2], [2, 0], [1, 1], [0, 2]])) is not None


def test_the_extent_is_the_bounds_or_else_the_content_with_a_margin():
    ground = (Ground(Box((0, -1), (20, 2))),)
    assert extent(Level(bounds=(0, 0, 1, 1), terrain=ground)) == (0, 0, 1, 1)
    assert extent(Level(terrain=ground, goals=(PipeGoal((12, 3)), HeightGoal(9)))) == (-12, -4, 14, 11)
    assert extent(Level(balls=(Ball((100, 100)),))) == (95, 96.5, 105, 103.5)
