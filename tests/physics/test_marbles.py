"""Balls against terrain and against each other."""

import math

import numpy as np
import pytest
from pytest import approx

from goo.physics.terrain import Solid
from tests.physics.scenes import RADIUS, bowl, box, floor, polygon, turned


def heading(degrees):
    return np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])


@pytest.mark.parametrize(
    ("bounce", "height", "gravity"), [(0.75, 2, 10), (0.5, 5, 10), (0.9, 0.3, 10), (0.75, 12, 10), (0.8, 3, 60)]
)
def test_bounce_height_and_coming_to_rest(scene, bounce, height, gravity):
    s = scene(floor(bounce=bounce), gravity=gravity)
    s.marble(0, RADIUS + height)
    fall = math.sqrt(2 * height / gravity)
    s.run(fall * 1.1)
    assert s.trace(fall * 1.1, lambda: s.balls.position[0, 1]).max() - RADIUS == approx(bounce**2 * height, rel=0.02)
    s.run(fall * (1 + bounce) / (1 - bounce) - 2 * fall + 0.2)
    assert np.abs(s.trace(0.5, lambda: (s.balls.position[0, 1] - RADIUS, s.balls.velocity[0, 1]))).max() < 0.0013


def test_a_perfect_bounce_keeps_its_height(scene):
    s = scene(floor(), bounce=1)
    s.marble(0, RADIUS + 1)
    assert s.trace(15, lambda: s.balls.position[0, 1])[-60:].max() - RADIUS == approx(1, rel=0.03)


@pytest.mark.parametrize("on_ice", [False, True])
@pytest.mark.parametrize(
    ("masses", "speeds", "bounce"),
    [
        ((1, 1), (3, -3), 1),
        ((1, 3), (4, -1), 0.75),
        ((20, 1), (2, 0), 0.5),
        ((1, 2), (500, -100), 0.3),
        ((2, 1), (0.3, 0), 0.9),
        ((1, 5), (5, 0), 0),
    ],
)
def test_head_on(scene, masses, speeds, bounce, on_ice):
    s = scene(box(-2000, -1, 2000, 0, friction=0), bounce=bounce, gravity=10 * on_ice)
    for x, mass, speed in zip((0, 0.53), masses, speeds, strict=True):
        s.marble(x, RADIUS + (not on_ice), mass=mass, velocity=(speed, 0))
    s.run(1)
    common = np.dot(masses, speeds) / sum(masses)
    assert s.balls.velocity[:, 0] == approx(common - bounce * (np.array(speeds) - common), rel=0.01, abs=0.005)
    assert s.momentum()[0] == approx(np.dot(masses, speeds))


@pytest.mark.parametrize("speed", [2, 40, 500])
def test_a_glancing_blow_parts_equal_marbles_at_a_right_angle(scene, speed):
    s = scene(gravity=0, bounce=1, friction=0)
    s.marble(-1.37, RADIUS, velocity=(speed, 0))
    s.marble(0, 0)
    s.run(1)
    assert s.balls.velocity[1] == approx(speed * math.cos(math.radians(30)) * heading(-30), rel=0.01)
    assert s.balls.velocity[0] == approx(speed * 0.5 * heading(60), rel=0.01)


@pytest.mark.parametrize("speed", [3, 8, 500])
def test_a_near_miss_is_a_miss(scene, speed):
    s = scene(polygon([(3, -2), (4, -2), (3.5, -0.155)]), Solid(circle=(5, 1.155, 1)), gravity=0)
    s.marble(0, 0, velocity=(speed, 0))
    s.marble(1.5, 0.305)
    s.run(2.5)
    assert s.balls.velocity.ravel() == approx([speed, 0, 0, 0], abs=1e-9)


def test_nodes_pass_through_balls(scene):
    s = scene(gravity=0)
    s.node(0, 0, velocity=(2, 0))
    s.marble(1, 0)
    s.marble(1, 5)
    s.run(1)
    assert s.balls.position[:2, 0] == approx([2, 1])


@pytest.mark.parametrize(
    ("speed", "friction", "stated"), [(5, 0.5, True), (2, 0.9, False), (14, 1.5, True), (1, 0.1, True)]
)
def test_sliding_distance(scene, speed, friction, stated):
    s = scene(floor(friction=friction)) if stated else scene(floor(), friction=friction)
    s.node(0, RADIUS, velocity=(speed, 0))
    s.node(0, RADIUS, velocity=(-speed, 0))
    s.run(speed / (10 * friction) + 0.3)
    assert s.balls.position[0, 0] == approx(speed**2 / (20 * friction), rel=0.012)
    assert s.balls.position[1, 0] == approx(-s.balls.position[0, 0])


@pytest.mark.parametrize(("degrees", "friction"), [(20, 0.4), (-41, 0.9), (60, 2)])
def test_a_marble_does_not_creep_on_a_slope(scene, degrees, friction):
    s = scene(turned(floor(friction=friction), degrees))
    start = RADIUS * heading(degrees + 90)
    s.marble(*start)
    s.run(10)
    assert np.linalg.norm(s.balls.position[0] - start) < 1e-5


def test_a_marble_slides_on_a_slope_too_steep(scene):
    s = scene(turned(floor(friction=0.3), 30))
    s.marble(*RADIUS * heading(120))
    s.run(2)
    assert s.balls.velocity[0] == approx(2 * 10 * (0.5 - 0.3 * math.sqrt(3) / 2) * heading(210), rel=0.01)


@pytest.mark.parametrize(("radius", "bounce", "substeps"), [(0.15, 0, 8), (0.02, 1, 8), (0.15, 0.6, 1)])
def test_nothing_gets_out_of_a_room_with_thin_walls(scene, radius, bounce, substeps):
    walls = [box(-2.01, -2.01, 2.01, -2), box(-2.01, 2, 2.01, 2.01), box(-2.01, -2, -2, 2), box(2, -2, 2.01, 2)]
    s = scene(*walls, bounce=bounce, friction=0, substeps=substeps)
    for degrees in range(0, 360, 3):
        s.node(0, 0, radius=radius, velocity=500 * heading(degrees))
    assert np.abs(s.trace(0.5, lambda: s.balls.position)).max() < 2 - radius + 0.003


def test_the_end_of_a_thin_wall_stops_a_shot(scene):
    s = scene(box(0, -0.005, 5, 0.005), gravity=0, bounce=0, friction=10)
    for degrees in range(-80, 81, 10):
        s.node(*-3 * heading(degrees), velocity=500 * heading(degrees))
    s.run(0.1)
    assert np.linalg.norm(s.balls.position, axis=1) == approx(RADIUS, abs=0.01)


@pytest.mark.parametrize("force", [10, 1e4, 1e7])
def test_a_push_does_not_get_through_a_thin_wall(scene, force):
    s = scene(box(0, -5, 0.01, 5), gravity=0)
    s.marble(-0.2, 0)
    s.marble(-0.6, 0, mass=1000, force=(force, 0))
    assert s.trace(2, lambda: s.balls.position[:, 0]).max() < -RADIUS + 0.003


@pytest.mark.parametrize("degrees", [0, 17, 90])
@pytest.mark.parametrize(("speed", "overlap"), [(4, 0), (-25, 0), (7, 0.3)])
def test_no_catching_on_seams(scene, degrees, speed, overlap):
    tiles = [turned(box(i * 0.3 - overlap, -1, (i + 1) * 0.3, 0), degrees) for i in range(-45, 45)]
    s = scene(*tiles, friction=0, gravity=0, bounce=0.5)
    s.marble(*RADIUS * heading(degrees + 90), velocity=speed * heading(degrees), force=10 * heading(degrees - 90))
    s.run(12 / abs(speed))
    assert s.balls.velocity[0] == approx(speed * heading(degrees), abs=1e-6)


def test_no_sticking_to_a_wall(scene):
    s = scene(*(box(0, -i - 1, 1, -i) for i in range(40)), friction=0, bounce=0)
    s.marble(-0.2, -0.5, velocity=(3, 0))
    s.run(2.5)
    assert s.balls.velocity[0] == approx([0, -25], abs=0.02)


def test_each_surface_has_its_own_friction(scene):
    s = scene(box(-1, -1, 20, 0, friction=0.5), box(-1, -0.2, 3, 0, friction=0))
    s.marble(0, RADIUS, velocity=(4, 0))
    s.run(2)
    assert s.balls.position[0, 0] == approx(3 + 16 / 10, rel=0.02)


def test_a_marble_leaves_a_smooth_dome_at_two_thirds_of_its_height(scene):
    s = scene(Solid(circle=(0, 0, 3 - RADIUS)), friction=0)
    s.marble(*3 * heading(88))
    s.run(3)
    # It leaves with v² = 2gR/3, of which the share 2/3 is level.
    assert s.balls.velocity[0, 0] == approx(math.sqrt(20) * 2 / 3, rel=0.02)


@pytest.mark.parametrize(
    "cup",
    [bowl(1.5), polygon([(-1, -1), (1, -1), (1, 3), (0.7, 3), (0, -0.5), (-0.7, 3), (-1, 3)])],
    ids=["round", "sharp"],
)
def test_a_cup_holds_a_marble(scene, cup):
    s = scene(cup)
    s.marble(0.3, 5)
    s.run(4)
    assert s.terrain.nearest(s.balls.position, 1)[0][0] == approx(RADIUS, abs=0.002)
    assert abs(s.balls.position[0, 0]) < 0.5
    assert np.abs(s.balls.velocity).max() < 1e-3


@pytest.mark.parametrize("friction", [0.9, 0.2])
def test_a_heap_comes_to_rest(scene, friction):
    s = scene(bowl(2.5), drag=0.4, friction=friction)
    random = np.random.default_rng(1)
    for i in range(100):
        s.marble(i % 8 * 0.35 - 1.2 + random.uniform(-0.02, 0.02), 1 + i // 8 * 0.35)
    s.run(8)
    assert np.ptp(s.trace(2, lambda: s.balls.position), axis=0).max() < 0.001
    assert np.abs(s.balls.velocity).max() < 0.002
    apart = np.linalg.norm(s.balls.position[:, None] - s.balls.position, axis=2) + np.eye(100)
    assert apart.min() > 2 * RADIUS - 0.01


@pytest.mark.parametrize("depth", [0, 0.1, 0.9])
def test_a_ball_that_starts_in_the_ground_is_eased_out(scene, depth):
    s = scene(floor(), bounce=0.9)
    s.marble(0, -depth)
    height = s.trace(1.5, lambda: s.balls.position[0, 1])
    assert height.max() < RADIUS + 1e-6
    assert height[-1] == approx(RADIUS, abs=0.002)


def test_balls_that_start_in_one_spot_are_eased_apart(scene):
    s = scene(gravity=0, bounce=0.9)
    for _ in range(7):
        s.marble(0, 0)
    s.run(2)
    apart = np.linalg.norm(s.balls.position[:, None] - s.balls.position, axis=2) + np.eye(7)
    assert apart.min() > 2 * RADIUS - 0.01
    assert not s.balls.velocity.any()


def test_a_crowd_in_one_spot_spreads_out(scene):
    s = scene(gravity=0)
    s.balls.add(120, collides=True)
    s.run(9)
    apart = np.linalg.norm(s.balls.position[:, None] - s.balls.position, axis=2) + np.eye(120)
    assert apart.min() > 2 * RADIUS - 0.02
    assert not s.balls.velocity.any()


@pytest.mark.parametrize("speed", [3, 30])
def test_a_ball_is_told_what_it_touched(scene, speed):
    s = scene(floor(), gravity=0)
    crate = s.crate(5, 2, mass=1e6)
    s.marble(0, RADIUS + speed / 100, velocity=(0, -speed))
    s.marble(4.5 - RADIUS - speed / 100, 2, velocity=(speed, 0))
    s.marble(0, 9)
    s.tick()
    assert s.balls.normal == approx(np.array([[0, 1], [-1, 0], [0, 0]]), abs=1e-4)
    assert s.balls.touched_body.tolist() == [-1, crate, -1]
    assert s.balls.impact == approx([speed, speed, 0])
    s.run(0.2)
    assert not s.balls.normal.any()
