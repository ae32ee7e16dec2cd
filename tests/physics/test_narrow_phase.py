"""Normals, gaps and points of contact, against plane geometry."""

import math

import numpy as np
import pytest
from pytest import approx

from goo.physics.contact_pipeline import ContactPipeline
from goo.physics.settings import StepSettings
from goo.physics.solver.constraints import Pair, key_of
from goo.physics.solver_state import SolverState
from goo.physics.terrain import Solid
from tests.physics.scenes import RADIUS, Scene, box, floor, polygon

H = 1 / 480


def contacts(s, pair):
    """The live contacts of one sort, with every possible pair tried, as (normal, gap, point) from left to right."""
    state, pipeline, settings = SolverState(), ContactPipeline(s.terrain), StepSettings.of(s.variables)
    state.load(s.world, settings)
    pipeline.begin(state)
    features, edges = pipeline.features, s.terrain.arrays.edges
    parts, vertices = features.colliders
    balls, every, moving = range(len(s.balls)), range(len(parts)), range(len(edges), len(parts))
    keys = {
        Pair.BALLS: [(a, b, 0) for a in balls for b in balls if a < b],
        Pair.BALL_PART: [(a, b, 0) for a in balls for b in every],
        Pair.STRAND_CORNER: [(a, b, 0) for a in range(len(s.strands)) for b in vertices["convex"].nonzero()[0]],
        Pair.PARTS: [(a, b, n) for a in moving for b in range(a) for n in range(2 - parts["radius"][[a, b]].any())],
    }[pair]
    keys, positions = np.array([key_of(pair, *key) for key in keys]), state.movers["position"].copy()
    pipeline._reserve(len(keys))
    pipeline._take_up(keys, s.world.contacts.rows, H)
    pipeline.substep(np.zeros(len(state.movers) + len(s.world.bodies), complex), 0.0, H)
    found = pipeline.constraints[pipeline.constraints["live"]]
    arm = -RADIUS * found["normal"] if pair == Pair.BALLS else -1j * found["lever_a"] * found["normal"]
    rows = zip(found["normal"], found["gap"], positions[found["a"]] + arm, strict=True)
    return sorted(rows, key=lambda row: row[2].real)


def near(*rows, within=1e-9):
    return [approx(row, abs=within) for row in rows]


def test_two_balls_meet_along_their_line_of_centres():
    s = Scene()
    s.marble(0.06 * 3, 0.06 * 4 - 0.01)
    s.marble(0, -0.01)
    s.marble(0, -0.32)
    assert contacts(s, Pair.BALLS) == near((0.6 + 0.8j, 0, 0.09 + 0.11j))


def test_fast_balls_get_the_normal_of_the_moment_that_they_will_meet():
    s = Scene()
    s.marble(-1, RADIUS, velocity=(500, 0))
    s.marble(0, 0)
    ((normal, gap, _),) = contacts(s, Pair.BALLS)
    assert normal == approx(np.exp(1j * math.radians(150)))
    assert gap == approx((1 - 2 * RADIUS * math.cos(math.radians(30))) * math.cos(math.radians(30)))


@pytest.mark.parametrize(
    ("at", "normal", "gap"),
    [((0.5, 0.14), 1j, -0.01), ((1.09, 0.12), 0.6 + 0.8j, 0), ((1.151, -0.5), 1, 0.001), ((0.5, 0.16), None, None)],
)
@pytest.mark.parametrize("moves", [False, True])
def test_a_ball_on_a_face_or_a_corner(at, normal, gap, moves):
    block = box(-1, -1, 1, 0)
    s = Scene() if moves else Scene(block)
    if moves:
        s.body(block)
    s.marble(*at)
    found = contacts(s, Pair.BALL_PART)
    assert bool(found) == (normal is not None)
    assert all(each == approx((normal, gap, complex(*at) - RADIUS * normal)) for each in found)


def test_a_seam_in_the_floor_has_no_corner():
    s = Scene(box(-1, -1, 0, 0), box(0, -1, 1, 0))
    for x in -0.03, -0.004, 0, 0.02:
        s.node(x, RADIUS - 0.001, velocity=(5, 0))
    found = contacts(s, Pair.BALL_PART)
    assert len(found) >= 4
    assert all(each[:2] == approx((1j, -0.001)) for each in found)


def test_a_ball_inside_a_body_is_shown_the_nearest_way_out():
    s = Scene()
    s.crate(0, 0)
    s.marble(0.4, 0.1)
    assert [each[:2] for each in contacts(s, Pair.BALL_PART)] == near((1, -0.1 - RADIUS))


def test_a_crate_on_a_crate_touches_at_both_ends_of_what_they_share():
    s = Scene()
    s.crate(0, 0)
    s.crate(0.3, 0.99)
    assert contacts(s, Pair.PARTS) == near((1j, -0.01, -0.2 + 0.495j), (1j, -0.01, 0.5 + 0.495j), within=1e-4)


@pytest.mark.parametrize("degrees", [10, 45, -30])
def test_a_tilted_crate_touches_with_its_lowest_corner_and_the_gap_is_exact(degrees):
    s = Scene(floor())
    crate = s.crate(0, 0)
    corners = np.array([-1 - 1j, 1 - 1j]) / 2 * np.exp(1j * math.radians(degrees))
    lowest = corners[corners.imag.argmin()]
    s.bodies.angle[crate], s.bodies.position[crate, 1] = math.radians(degrees), -lowest.imag - 0.0123
    ((normal, gap, point),) = contacts(s, Pair.PARTS)
    assert (normal, gap) == approx((1j, -0.0123), abs=1e-8)
    assert point.real == approx(lowest.real, abs=1e-4)


@pytest.mark.parametrize(("clearance", "meets"), [(0.01, False), (-0.01, True)])
@pytest.mark.parametrize("speed", [20, 300])
def test_a_crate_that_will_pass_a_corner_has_no_contact(clearance, meets, speed):
    """It flies along a diagonal, and its lower right corner passes the block's upper left one."""
    s = Scene(box(0, -2, 2, 0))
    back = speed * H / 2
    s.crate(-0.5 - back, 0.5 - back + clearance, velocity=(speed, speed))
    assert bool(contacts(s, Pair.PARTS)) == meets


def test_round_things_against_polygons_either_way_round():
    s = Scene(Solid(circle=(5, -1, 1)), box(-1, -1, 1, 0))
    s.body(Solid(circle=(0, 0.49, 0.5)))
    s.crate(5.2, 0.48)
    assert contacts(s, Pair.PARTS) == near((1j, -0.01, -0.01j), (1j, -0.02, 5))


def test_a_strand_meets_a_spike_but_not_a_corner_that_points_away():
    s = Scene(polygon([(-0.2, -2), (0.2, -2), (0, 0)]), box(3, -1, 4, 0))
    s.join((s.node(-0.3, 0.03), s.node(0.9, 0.03)), (s.node(3.5, 0.5), s.node(3.5, 1.5)))
    assert contacts(s, Pair.STRAND_CORNER) == near((1j, -0.01, 0))
