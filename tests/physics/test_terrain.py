"""Questions put to terrain, and the tree that answers them."""

import math

import numpy as np
import pytest
from pytest import approx

from goo.compiled import kernel
from goo.physics.collision.continuous import slide
from goo.physics.collision.queries import TerrainArrays
from goo.physics.collision.tree import boxes, overlaps
from goo.physics.terrain import Solid, Terrain
from goo.vectors import as_points
from tests.physics.scenes import box, polygon

STEP = Terrain([box(-5, -5, 0, 0), box(0, -5, 5, 0), box(2, -1, 2.01, 3), Solid(circle=(-3, 0, 1))])


@pytest.mark.parametrize("seed", range(4))
def test_the_tree_finds_what_trying_every_pair_finds(seed):
    random = np.random.default_rng(seed)

    def scattered(count):
        start = random.normal(0, 20, 2 * count).view(complex) + 1e5 * (random.random(count) < 0.05)
        return boxes(start, start + random.normal(0, 1, 2 * count).view(complex) * random.lognormal(0, 2, count), 0)

    def every_pair(asked, filed):
        apart = np.array([asked["low"][:, None] - filed["high"], filed["low"] - asked["high"][:, None]])
        return ((apart.real <= 0) & (apart.imag <= 0)).all(axis=0).nonzero()

    filed, asked = scattered(700), scattered(300)
    assert np.array_equal(overlaps(asked, filed), every_pair(asked, filed))
    assert np.array_equal(overlaps(filed, filed), every_pair(filed, filed))


def test_abutting_and_overlapping_solids_have_one_surface():
    terrain = Terrain(
        [box(0, 0, 1, 1), box(1, 0, 2, 1), box(1.5, 0, 3, 1), box(0.2, 0.2, 0.4, 0.4), box(0.5, 1, 0.7, 2)]
    )
    assert terrain.edges["length"].sum() == approx(10)
    assert terrain.edges["convex"].sum() == 6


@pytest.mark.parametrize(
    ("point", "distance", "normal"),
    [
        ((0, 0.3), 0.3, (0, 1)),
        ((0.01, -2), -2, (0, 1)),
        ((1, 0), 0, (0, 1)),
        ((5.3, 0.4), 0.5, (0.6, 0.8)),
        ((2.2, 2), 0.19, (1, 0)),
        ((-3, 1.5), 0.5, (0, 1)),
        ((-3, 0.1), -0.9, (0, 1)),
        ((0, 9), math.inf, (0, 0)),
    ],
)
def test_nearest(point, distance, normal):
    found, outward = STEP.nearest([point], within=1)
    assert (found[0], *outward[0]) == approx((distance, *normal))


def test_contains():
    frame = Terrain([Solid((box(0, 0, 3, 3).outlines[0], box(1, 1, 2, 2).outlines[0][::-1]))])
    assert frame.contains([(0.5, 1), (1, 0.5), (1.5, 1.5), (1, -1), (4, 1)]).tolist() == [
        True,
        True,
        False,
        False,
        False,
    ]
    assert STEP.contains([(0, -1), (-3, 0.9), (-3, 1.1)]).tolist() == [True, True, False]


@pytest.mark.parametrize(
    ("start", "end", "clearance", "blocked"),
    [
        ((1.5, 1), (2.5, 1), 0, True),
        ((4.5, 0.2), (5.2, -0.5), 0, True),
        ((1.5, 3.1), (2.5, 3.1), 0, False),
        ((1.5, 3.1), (2.5, 3.1), 0.15, True),
        ((1, -2), (1, -3), 0, True),
        ((-4, 0.95), (-2, 0.95), 0, True),
        ((0, 1), (0, 1), 0, False),
    ],
)
def test_blocks(start, end, clearance, blocked):
    assert STEP.blocks([start], [end], clearance).tolist() == [blocked]


@kernel
def slide_ball(terrain: TerrainArrays, start: complex, end: complex) -> complex:
    return slide(terrain, start, end, 0.15)


@pytest.mark.parametrize(
    ("start", "end", "reached"),
    [
        ((0, 1), (1, 2), (1, 2)),
        ((0, 1), (90, 2), (1.85, 2)),
        ((-1, 1), (1, -40), (1, 0.15)),
        ((0, 1), (9, -9), (1.85, 0.15)),
    ],
)
def test_slide(start, end, reached):
    assert slide_ball(STEP.arrays, complex(*start), complex(*end)) == approx(complex(*reached))


def test_a_disc_flicked_about_never_enters_rock():
    random = np.random.default_rng(0)
    terrain = Terrain([polygon([(-9, -9), (9, -9), (9, 4), (1, 3), (0, -3), (-0.5, 2), (-9, 0)]), box(3, 0, 3.01, 9)])
    path = [6j]
    for end in random.normal(0, 5, (400, 2)):
        path.append(slide_ball(terrain.arrays, path[-1], complex(*end)))
    assert terrain.nearest(as_points(np.array(path)), 1)[0].min() > 0.149


def test_no_terrain():
    empty = Terrain([])
    assert empty.nearest([(0, 0)], 5)[0].tolist() == [math.inf]
    assert not empty.contains([(0, 0)]).any()
    assert not empty.blocks([(0, 0)], [(1, 1)]).any()
    assert slide_ball(empty.arrays, 0j, 1 + 2j) == 1 + 2j
    assert len(STEP.nearest(np.empty((0, 2)), 1)[0]) == 0
