"""Conveyor belts: friction strives for the surface's speed, which is clockwise round the solid."""

import math

import numpy as np
import pytest
from pytest import approx

from goo.physics.terrain import Solid
from tests.physics.scenes import RADIUS, box, floor

G = 10


def put_crate(s, y):
    s.crate(0, y * 0.25, size=0.5)
    return s.bodies


def put_marble(s, y):
    s.marble(0, y * RADIUS)
    return s.balls


@pytest.mark.parametrize("put", [put_crate, put_marble])
@pytest.mark.parametrize(("speed", "friction"), [(2, 0.4), (-3, 0.6), (0.5, 0.1)])
@pytest.mark.parametrize("side", [1, -1], ids=["top", "underside"])
def test_a_load_gains_mu_g_until_it_has_the_speed_of_the_belt(scene, put, speed, friction, side):
    """Gravity is reversed to press it to the underside, which runs the other way."""
    s = scene(box(-50, min(-side, 0), 50, max(-side, 0), friction=friction, surface_speed=speed), gravity=G * side)
    load = put(s, side)
    speeds = s.trace(1, lambda: load.velocity[0, 0])
    expected = np.minimum(friction * G * np.arange(1, 61) / 60, abs(speed)) * math.copysign(1, speed * side)
    assert speeds == approx(expected, abs=0.005 * abs(speed) + friction * G / 960)  # verlet shows mid-substep speeds
    assert speeds[-1] == approx(speed * side, rel=1e-4)
    assert load.position[0, 0] == approx(speed * side * (1 - abs(speed) / (2 * friction * G)), rel=0.005)


def test_a_disc_on_a_belt_rolls_at_a_third_of_its_speed(scene):
    s = scene(floor(surface_speed=3))
    s.body(Solid(circle=(0, 0.5, 0.5)))
    s.run(1)
    assert (s.bodies.velocity[0, 0], s.bodies.spin[0] * 0.5) == approx((1, 2), rel=1e-3)


@pytest.mark.parametrize("falling", [4, 100], ids=["solved", "swept"])
@pytest.mark.parametrize("belt", [500, 1], ids=["slips", "grips"])
def test_a_bounce_gives_as_much_of_the_speed_as_coulomb_allows(scene, falling, belt):
    s = scene(floor(friction=0.5, bounce=0.5, surface_speed=belt), gravity=0)
    s.marble(0, 0.5, velocity=(0, -falling))
    s.run(0.2)
    assert s.balls.velocity[0] == approx([min(0.5 * 1.5 * falling, belt), 0.5 * falling], rel=1e-3)


def test_a_round_belt_turns_a_wheel_the_other_way(scene):
    s = scene(Solid(circle=(0, -1, 1), surface_speed=2), box(0.5, 0, 1, 1, friction=0), box(-1, 0, -0.5, 1, friction=0))
    s.body(Solid(circle=(0, 0.5, 0.5)))
    s.run(2)
    assert s.bodies.spin[0] == approx(2 / 0.5, rel=1e-3)


def test_a_belt_without_friction_carries_nothing(scene):
    s = scene(floor(friction=0, surface_speed=5))
    s.crate(0, 0.5)
    s.marble(3, RADIUS)
    s.run(1)
    assert (s.bodies.velocity[0, 0], s.balls.velocity[0, 0]) == approx((0, 0), abs=1e-9)
