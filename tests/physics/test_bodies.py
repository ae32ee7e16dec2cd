"""Rigid bodies, their hinges and anchors, and solid strands."""

import math

import numpy as np
import pytest
from pytest import approx

from goo.physics.bodies import add_hinge, bodies_block, nearest_body, to_local, to_world
from goo.physics.shapes import shapes_of
from goo.physics.terrain import Solid
from goo.variables import TICK
from goo.vectors import cross, dot
from tests.physics.scenes import RADIUS, Scene, box, floor, polygon, turned

CUP = [(-1, 0), (1, 0), (1, 1.5), (0.8, 1.5), (0.8, 0.2), (-0.8, 0.2), (-0.8, 1.5), (-1, 1.5)]
FRAME = Solid((box(-1, 0, 1, 2).outlines[0], box(-0.7, 0.3, 0.7, 1.7).outlines[0][::-1]))
STAR = [
    ((1 if i % 2 else 0.4) * math.cos(i * math.pi / 5), (1 if i % 2 else 0.4) * math.sin(i * math.pi / 5))
    for i in range(10)
]
GEM = [(math.cos(i * math.pi / 12), math.sin(i * math.pi / 12)) for i in range(24)]


def test_mass_properties():
    s = Scene()
    s.body(turned(box(1, 1, 4, 2), 30, about=(2.5, 1.5)), mass=6)
    s.body(Solid(circle=(7, 8, 2)), mass=3)
    s.body(FRAME, mass=4 - 1.4**2)
    assert s.bodies.position == approx(np.array([[2.5, 1.5], [7, 8], [0, 1]]))
    assert s.bodies.area == approx([3, 4 * math.pi, 4 - 1.4**2])
    assert s.bodies.inertia == approx([6 * 10 / 12, 6, (2**4 - 1.4**4) / 6])


@pytest.mark.parametrize("solid", [polygon(CUP), FRAME, polygon(STAR), polygon(GEM), turned(polygon(CUP), 33)])
def test_convex_parts_fill_the_outline(solid):
    s = Scene()
    s.body(solid)
    parts, vertices = shapes_of(s.world).colliders
    loops = [vertices[first:stop] for first, stop in zip(parts["first"], parts["stop"], strict=True)]
    assert sum(cross(loop["point"], np.roll(loop["point"], -1)).sum() for loop in loops) / 2 == approx(s.bodies.area[0])
    assert max(dot(loop["point"][:, None] - loop["point"], loop["normal"]).max() for loop in loops) < 1e-9


def test_questions_about_bodies():
    s = Scene()
    assert [values.tolist() for values in nearest_body(s.world, [(0, 0)])] == [[math.inf], [-1]]
    cup, disc, gone = s.body(polygon(CUP)), s.body(Solid(circle=(5, 0, 1))), s.crate(0, 1)
    s.bodies.active[gone] = False
    distance, body = nearest_body(s.world, [(0, 0.5), (0.95, 1), (5, 0.5), (5, 3)])
    assert (distance.tolist(), body.tolist()) == (approx([0.3, -0.05, -0.5, 2]), [cup, cup, disc, disc])
    starts, ends = [(0, 0.5), (0, 1), (3, 1.1), (5, 0)], [(0, 3), (2, 1), (7, 1.1), (5, 0.1)]
    assert bodies_block(s.world, starts, ends).tolist() == [False, True, False, True]
    assert bodies_block(s.world, starts, ends, clearance=0.2).tolist() == [False, True, True, True]
    s.bodies.angle[disc] = math.pi / 2
    assert to_world(s.bodies, np.array([disc]), [(1, 0)]) == approx(np.array([[5, 1]]))
    assert to_local(s.bodies, np.array([disc]), [(5, 1)]) == approx(np.array([[1, 0]]))


@pytest.mark.parametrize(
    ("count", "size", "gap", "stagger", "seconds"),
    [(10, 1, 0, 0, 30), (10, 1, 0.02, 0.03, 30), (12, 0.5, 0.005, 0.01, 15)],
)
def test_a_stack_of_crates_stands(scene, count, size, gap, stagger, seconds):
    s = scene(floor())
    shift = np.random.default_rng(count).uniform(-stagger, stagger, count)
    for i in range(count):
        s.crate(shift[i], size / 2 + i * (size + gap), size)
    x, y, angle = s.trace(seconds, lambda: (*s.bodies.position[-1], s.bodies.angle[-1]))[60:].T
    assert np.hypot(x - shift[-1], y - size * (count - 0.5)).max() < 0.03
    assert np.degrees(np.abs(angle).max()) < 0.5


@pytest.mark.parametrize("mass", [50, 500])
def test_a_light_crate_bears_a_heavy_one(scene, mass):
    s = scene(floor())
    s.crate(0, 0.5)
    s.crate(0.1, 1.7, mass=mass)
    s.run(5)
    assert s.bodies.position == approx(np.array([[0, 0.5], [0.1, 1.5]]), abs=0.02)
    assert np.abs(s.bodies.velocity).max() < 0.01


def test_taking_the_lowest_crate_drops_the_rest(scene):
    s = scene(floor())
    for i in range(3):
        s.crate(0, 0.5 + i)
    s.run(2)
    s.bodies.active[0] = False
    s.run(2)
    assert s.bodies.position[1:, 1] == approx([0.5, 1.5], abs=0.005)


@pytest.mark.parametrize(("speed", "friction"), [(4, 0.4), (-6, 0.7)])
def test_a_crate_slides_as_far_as_friction_lets_it(scene, speed, friction):
    s = scene(floor(), friction=friction)
    s.crate(0, 0.5, velocity=(speed, 0))
    s.run(1.5)
    assert s.bodies.position[0] == approx([speed * abs(speed) / (20 * friction), 0.5], rel=0.02)


def test_a_crate_does_not_creep_on_a_slope(scene):
    s = scene(turned(floor(friction=0.6), 25))
    s.body(turned(box(0, 0, 1, 1), 25))
    start = s.bodies.position.copy()
    s.run(10)
    assert np.abs(s.bodies.position - start).max() < 0.001


@pytest.mark.parametrize(
    "solid", [box(0, 0, 1, 1), polygon(CUP), Solid(circle=(0, 0.5, 0.5))], ids=["crate", "cup", "disc"]
)
def test_a_body_does_not_catch_on_seams(scene, solid):
    s = scene(*(box(i / 2, -1, i / 2 + 0.5, 0) for i in range(-4, 40)), friction=0)
    s.body(solid, velocity=(6, 0))
    s.run(3)
    assert (*s.bodies.velocity[0], s.bodies.angle[0]) == approx((6, 0, 0), abs=0.002)


def test_a_crate_does_not_catch_on_the_cuts_of_a_concave_body(scene):
    s = scene(floor(), friction=0)
    s.body(polygon([(-1, 0), (0, 0), (1, 0.5), (2, 0), (3, 0.5), (4, 0), (7, 0), (7, 1), (-1, 1)]), mass=50)
    s.crate(-0.5, 1.25, size=0.5, velocity=(3, 0))
    s.run(2)
    assert s.bodies.velocity[1] == approx([3, 0], abs=0.005)


def test_a_disc_rolls_down_at_two_thirds_of_a_slide(scene):
    s = scene(turned(floor(), -30))
    s.body(Solid(circle=(0.25, 0.25 * math.sqrt(3), 0.5)))
    s.run(2)
    assert np.linalg.norm(s.bodies.velocity[0]) == approx(2 / 3 * 5 * 2, rel=0.01)
    assert s.bodies.spin[0] == approx(-2 / 3 * 5 * 2 / 0.5, rel=0.01)


@pytest.mark.parametrize(("overhang", "falls"), [(0.45, False), (0.55, True)])
def test_a_crate_tips_off_a_ledge_with_its_centre(scene, overhang, falls):
    s = scene(box(-5, -9, 0, 0))
    s.crate(overhang - 0.5, 0.5)
    s.run(3)
    assert (s.bodies.position[0, 1] < 0.49) == falls


@pytest.mark.parametrize("solid", [box(-0.5, -0.5, 0.5, 0.5), polygon(STAR), polygon(GEM), polygon(CUP), FRAME])
@pytest.mark.parametrize("speed", [0, 60])
def test_a_body_dropped_on_thin_ground_comes_to_rest_on_it(scene, solid, speed):
    s = scene(box(-50, -0.01, 50, 0), drag=2)
    s.body(turned(solid, 40, about=(0, 0)), velocity=(0, -speed), spin=1)
    s.bodies.position[0, 1] = 3
    s.run(6)
    corners = to_world(s.bodies, s.world.corners.body, s.world.corners.at)
    assert corners[:, 1].min() == approx(0, abs=0.003)
    assert np.abs(s.bodies.velocity).max() < 0.01


def test_a_crate_bounces(scene):
    s = scene(floor(bounce=0.6))
    s.crate(0, 2.5)
    s.run(0.7)
    assert s.trace(0.6, lambda: s.bodies.position[0, 1]).max() - 0.5 == approx(0.36 * 2, rel=0.03)


def test_a_plank_balances_on_round_terrain_and_a_disc_on_a_disc(scene):
    s = scene(Solid(circle=(0, 0, 1)), box(4, -1, 6, 0))
    s.body(box(-2, 1.2, 2, 1.4))
    s.body(Solid(circle=(5, 0.5, 0.5)))
    s.body(Solid(circle=(5, 1.6, 0.3)))
    s.run(2)
    assert s.bodies.position[:, 1] == approx([1.1, 0.5, 1.3], abs=0.004)


@pytest.mark.parametrize("solid", [box(-0.5, -0.5, 0.5, 0.5), box(-0.5, -0.9, 0.5, 0.1), Solid(circle=(0, -0.2, 0.5))])
def test_a_body_that_starts_in_the_ground_is_eased_out(scene, solid):
    s = scene(floor(bounce=0.9))
    s.body(solid)
    height = s.trace(2, lambda: s.bodies.position[0, 1])
    assert height.max() < 0.501
    assert height[-1] == approx(0.5, abs=0.002)


def test_a_body_added_on_top_of_others_eases_them_out(scene):
    s = scene(gravity=0)
    s.marble(0.3, 0.1)
    s.crate(-0.8, 0)
    s.run(0.1)
    s.crate(0, 0)
    s.run(2)
    assert nearest_body(s.world, s.balls.position)[0][0] == approx(RADIUS, abs=0.003)
    assert s.bodies.position[1, 0] - s.bodies.position[0, 0] > 0.995
    assert s.energy() == 0


@pytest.mark.parametrize("speed", [4, 500])
def test_a_marble_off_centre_spins_a_plank(scene, speed):
    s = scene(gravity=0, bounce=1, friction=0)
    s.body(box(-1, -0.005, 1, 0.005), mass=3)
    s.marble(0.5, 1.3, velocity=(0, -speed))
    s.run(max(TICK, 1.3 / speed))
    impulse = 2 * speed / (1 + 1 / 3 + 0.5**2 / s.bodies.inertia[0])
    assert s.balls.velocity[0] == approx([0, impulse - speed], abs=0.01 * speed)
    assert s.bodies.spin[0] == approx(-impulse * 0.5 / s.bodies.inertia[0], rel=0.01)
    assert s.momentum() == approx([0, -speed], abs=1e-9)


@pytest.mark.parametrize("holder", [polygon(CUP), FRAME])
def test_a_hollow_body_holds_a_marble_and_a_crate(scene, holder):
    s = scene(floor())
    s.body(holder)
    s.marble(-0.4, 1.4)
    s.crate(0.3, 1.2, size=0.4, mass=1)
    s.run(2)
    bottom = 0.3 if holder is FRAME else 0.2
    assert (s.balls.position[0, 1], s.bodies.position[1, 1]) == approx((bottom + RADIUS, bottom + 0.2), abs=0.004)


def test_a_sliding_body_carries_a_tower(scene):
    s = scene(floor(friction=0))
    raft = s.body(box(-2, 0, 4, 0.5), mass=11)
    s.truss(3, 3, at=(0, 0.5 + RADIUS))
    s.bodies.force[raft] = 20, 0
    s.run(3)
    assert s.bodies.position[raft, 0] == approx(1 + 4.5, rel=0.01)
    assert s.balls.position[0] - s.bodies.position[raft] == approx([-1, 0.4], abs=0.02)
    assert s.balls.touched_body[:3].tolist() == [raft] * 3


@pytest.mark.parametrize("size", [0.5, 1.6])
def test_a_bridge_holds_a_crate_and_bends(scene, size):
    s = scene(drag=2)
    nodes = s.truss(7, 2, at=(0, 0))
    s.balls.pinned[[0, 6]] = True
    s.run(3)
    unloaded = s.balls.position[3, 1]
    s.crate(3, 1.2 + size, size, mass=20)
    s.run(5)
    assert s.bodies.position[0, 1] > s.balls.position[nodes[9:11], 1].mean() + size / 2
    assert s.balls.position[3, 1] < unloaded - 0.05
    slanting = s.balls.position[s.strands.ends[:, 1]] - s.balls.position[s.strands.ends[:, 0]]
    lift = -s.strands.force * slanting[:, 1] / s.lengths()
    borne = sum(lift[s.strands.ends[:, 0] == pin].sum() - lift[s.strands.ends[:, 1] == pin].sum() for pin in (0, 6))
    assert borne == approx(10 * (12 + 20), rel=0.01)


@pytest.mark.parametrize("height", [0.3, 8])
@pytest.mark.parametrize(
    "spike", [polygon([(-0.2, -2), (0.2, -2), (0, 0)]), box(-0.005, -2, 0.005, 0), Solid(circle=(0, -0.2, 0.2))]
)
def test_a_strand_rests_on_a_spike(scene, spike, height):
    s = scene(spike)
    s.join((s.node(-0.6, height), s.node(0.6, height)))
    s.run(3)
    assert s.balls.position[:, 1] == approx(0.04, abs=0.003)


def test_a_strand_pinned_at_a_cliffs_corner_is_left_in_peace(scene):
    s = scene(box(-5, -5, 0, 0), drag=3)
    s.join((s.node(0, 0, pinned=True), s.node(1, 0)), (s.node(0, 1, pinned=True), 1))
    s.run(3)
    assert s.strands.force == approx([-10, 10 * math.sqrt(2)], rel=0.03)


@pytest.mark.parametrize("degrees", [5, 90])
def test_a_hinged_plank_is_a_pendulum(scene, degrees):
    s = scene()
    add_hinge(s.world, s.body(turned(box(-0.05, -2, 0.05, 0), degrees), mass=4), (0, 0))
    x, y = s.trace(10, lambda: s.bodies.position[0]).T
    rising = np.flatnonzero((x[:-1] < 0) & (x[1:] >= 0))
    stretch = {5: 1.0005, 90: 1.1803}[degrees]  # the elliptic integral's correction for a wide swing
    assert np.diff(rising).mean() * TICK == approx(2 * math.pi * math.sqrt((1 + 4.01 / 12) / 10) * stretch, rel=0.01)
    assert np.hypot(x, y) == approx(1, abs=0.001)
    assert y[-160:].max() + 1 == approx(1 - math.cos(math.radians(degrees)), rel=0.02)


def test_a_chain_of_planks_holds_together(scene):
    s = scene(drag=0.4)
    for i in range(8):
        add_hinge(s.world, s.body(box(i - 0.1, -0.1, i + 1.1, 0.1), mass=30 if i == 7 else 2), (i, 0), i - 1)
    hinges = s.world.hinges

    def parting():
        return to_world(s.bodies, hinges.body[1:], hinges.at[1:]) - to_world(
            s.bodies, hinges.other[1:], hinges.other_at[1:]
        )

    assert np.abs(s.trace(6, parting)).max() < 0.03
    assert s.energy() < 0


@pytest.mark.parametrize(("left", "tips"), [(1.8, -1), (2.2, 1)])
def test_a_seesaw_weighs(scene, left, tips):
    s = scene()
    add_hinge(s.world, s.body(box(-3, -0.1, 3, 0.1)), (0, 0))
    s.marble(-1, 0.25, mass=left)
    s.marble(2, 0.25)
    s.run(0.5)
    assert s.bodies.spin[0] == approx(tips * 2 / (s.bodies.inertia[0] + left + 4) * 0.5, rel=0.05)


def test_a_motor_gives_its_torque_up_to_its_speed(scene):
    s = scene()
    wheel = s.body(Solid(circle=(0, 0, 1)), mass=4)
    add_hinge(s.world, wheel, (0, 0), speed=-3, torque=4)
    s.run(1)
    assert s.bodies.spin[wheel] == approx(-2, rel=0.01)
    s.run(2)
    assert (s.bodies.spin[wheel], *s.bodies.position[wheel]) == approx((-3, 0, 0), abs=0.001)


@pytest.mark.parametrize(("torque", "holds"), [(45, False), (55, True)])
def test_a_motor_holds_an_arm_that_it_is_strong_enough_for(scene, torque, holds):
    s = scene()
    add_hinge(s.world, s.body(box(0, -0.1, 2, 0.1)), (0, 0), torque=torque)
    s.run(2)
    assert (s.bodies.angle[0] > -0.005) == holds


def test_motors_drive_a_cart(scene):
    s = scene(floor())
    cart = s.body(box(-1, 0.3, 1, 0.8))
    for x in (-0.8, 0.8):
        add_hinge(s.world, s.body(Solid(circle=(x, 0.4, 0.4)), mass=1), (x, 0.4), cart, speed=-5, torque=5)
    s.run(3)
    assert (*s.bodies.velocity[cart], s.bodies.angle[cart]) == approx((2, 0, 0), abs=0.01)


def test_a_body_hangs_by_an_anchored_ball_whose_strand_runs_through_it(scene):
    s = scene(drag=3)
    crate = s.crate(0, -1, mass=9)
    s.join((s.node(0, 0.2, pinned=True), s.node(0, -0.9, anchor=crate, anchor_at=(0, 0.1))))
    s.bodies.spin[crate] = 8
    s.run(6)
    assert s.strands.force[0] == approx(100, rel=0.005)
    assert s.balls.position[1] == approx([0, -0.9 - 100 / 3000], abs=0.001)
    assert to_local(s.bodies, np.array([crate]), s.balls.position[1])[0] == approx([0, 0.1], abs=0.001)


def test_an_anchored_ball_rides_a_wheel_until_the_wheel_is_gone(scene):
    s = scene()
    wheel = s.body(Solid(circle=(0, 0, 1)))
    add_hinge(s.world, wheel, (0, 0), speed=2, torque=1e6)
    s.node(1.1, 0, anchor=wheel, anchor_at=(1.1, 0))
    s.run(3)
    assert s.bodies.angle[wheel] == approx(6, rel=0.005)
    assert to_local(s.bodies, np.array([wheel]), s.balls.position)[0] == approx([1.1, 0], abs=0.001)
    s.bodies.active[wheel], rising = False, s.balls.velocity[0, 1]
    s.run(1)
    assert s.balls.velocity[0, 1] == approx(rising - 10, abs=0.02)
