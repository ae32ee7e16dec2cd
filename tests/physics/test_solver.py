"""The solver's forces against statics, and its islands: nothing depends on what stands somewhere else."""

import math

import numpy as np
import pytest
from pytest import approx

from goo.physics.bodies import add_hinge
from goo.physics.engine import Engine
from goo.physics.terrain import Solid
from tests.physics.scenes import RADIUS, box, contents, floor, turned


def chain(s, x, links=20, load=500, degrees=0):
    """Links of 0.3 m and 0.5 kg that hang from (x, 0). Returns the weight on the end."""
    step = 0.3 * np.array([math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))])
    above = -1
    for i in range(links):
        link = s.body(turned(box(x - 0.03, -0.3 * (i + 1), x + 0.03, -0.3 * i), degrees, (x, 0)), mass=0.5)
        add_hinge(s.world, link, (x, 0) + i * step, above)
        above = link
    weight = s.body(Solid(circle=(*(x, 0) + links * step, 0.12)), mass=load)
    add_hinge(s.world, weight, (x, 0) + links * step, above)
    return weight


def test_each_contact_of_a_stack_bears_all_that_is_above(scene):
    s = scene(floor())
    masses = [1, 200, 3, 40]
    for i, mass in enumerate(masses):
        s.crate(0, 0.5 + i, mass=mass)
    s.run(1)
    contacts = s.world.contacts
    borne = np.bincount(contacts.at[:, 1].round().astype(int), contacts.force[:, 0])
    assert borne == approx(10 * np.cumsum(masses[::-1])[::-1], rel=1e-3)


def test_a_plank_shares_its_load_by_the_law_of_the_lever(scene):
    s = scene(Solid(circle=(0, -0.2, 0.2)), Solid(circle=(3, -0.2, 0.2)))
    s.body(box(-0.5, 0, 3.5, 0.1), mass=4)
    s.marble(1, 0.1 + RADIUS, mass=30)
    s.run(1)
    contacts = s.world.contacts
    assert contacts.force[contacts.at[:, 0].argsort(), 0] == approx([20 + 200, 300, 20 + 100], rel=1e-3)


def test_friction_holds_a_crate_on_a_slope_with_just_the_force_that_is_needed(scene):
    s = scene(turned(floor(friction=0.8), 20))
    s.body(turned(box(0, 0, 1, 0.5), 20), mass=7)
    s.run(1)
    along, across = s.world.contacts.force.sum(axis=0)
    assert (along, abs(across)) == approx((70 * math.cos(math.radians(20)), 70 * math.sin(math.radians(20))), rel=1e-4)


@pytest.mark.parametrize(("gap", "stagger", "lean"), [(0, 0, 0.001), (0, 0.05, 0.001), (0.02, 0.03, 0.15)])
def test_a_column_of_fifty_crates_stands(scene, gap, stagger, lean):
    """With gaps, its top falls a metre onto it. A lean of 1 m would topple it."""
    s = scene(floor())
    shift = np.random.default_rng(50).uniform(-stagger, stagger, 50)
    for i in range(50):
        s.crate(shift[i], 0.5 + i * (1 + gap))
    s.run(20)
    assert s.bodies.position[-1] == approx([shift[-1], 49.5], abs=lean)
    assert np.abs(s.bodies.velocity).max() < 1e-4


def test_a_pyramid_stands_with_a_weight_on_top(scene):
    s = scene(floor())
    for row in range(20):
        for i in range(20 - row):
            s.crate(1.05 * (i + row / 2), 0.5 + row, mass=100 if row == 19 else 5)
    start = s.bodies.position.copy()
    s.run(5)
    assert np.abs(s.bodies.position - start).max() < 0.02
    assert np.abs(s.bodies.velocity).max() < 1e-3


@pytest.mark.parametrize(("load", "degrees"), [(500, 0), (500, 90), (5000, 60)])
def test_loaded_chains_keep_their_length_and_gain_no_energy(scene, load, degrees):
    s = scene()
    weights = [chain(s, 20 * i, load=load, degrees=degrees) for i in range(3)]
    start = s.energy()
    lengths, energy = np.hsplit(
        s.trace(3, lambda: [*np.hypot(*(s.bodies.position[weights] - [(0, 0), (20, 0), (40, 0)]).T), s.energy()]), [3]
    )
    assert lengths.max() < 6.005
    assert lengths[-1] == approx(6, abs=0.05)
    assert energy.max() < start + 0.002 * 3 * load * 10 * 6


def test_a_linkage_with_a_joint_to_spare_turns_through_its_dead_centres_unstrained(scene):
    s = scene(substeps=4)
    rod = s.body(box(-2.2, -1.3, 2.2, -1.1), mass=80)
    for x in -2, 2:
        wheel = s.body(Solid(circle=(x, 0, 1.5)), mass=150)
        add_hinge(s.world, wheel, (x, 0), speed=0.6, torque=1e5)
        add_hinge(s.world, rod, (x, -1.2), wheel)
    assert s.trace(22, lambda: np.abs(s.world.contacts.force).max())[30:].max() < 10 * (150 + 80)
    assert s.bodies.angle == approx([0, 13.2, 13.2], abs=0.002)


def busy_corner(s):
    """One of everything, about x = 0."""
    s.truss(3, 3, at=(-4, 0.4), rigid=np.arange(16) % 5 == 0)
    for i in range(12):
        s.marble(i % 3 * 0.32 + i * 0.01, 0.5 + i // 3 * 0.35, velocity=(1, -i))
    for i in range(3):
        s.crate(2.5 + i * 0.2, 0.6 + i * 1.2, spin=i)
    add_hinge(s.world, s.body(box(0, 4, 2, 4.2)), (0, 4.1))
    return len(s.balls), len(s.bodies)


FAR_THINGS = {
    "chains": lambda s: [chain(s, 300 + 9 * i, degrees=40) for i in range(3)],
    "a motor": lambda s: add_hinge(s.world, s.body(Solid(circle=(90, 5, 1))), (90, 5), speed=9, torque=100),
    "a heap": lambda s: [s.marble(60 + i % 20 * 0.31, 0.3 + i // 20 * 0.31 + i % 7 * 0.001) for i in range(400)],
    "a bullet": lambda s: s.marble(100, 9, velocity=(300, -300)),
    "rods": lambda s: s.truss(6, 6, at=(70, 1), rigid=True),
    "a stack": lambda s: [s.crate(80, 0.6 + 1.1 * i) for i in range(30)],
}


@pytest.mark.parametrize("far", FAR_THINGS)
def test_what_stands_far_off_changes_not_one_bit(scene, far):
    def outcome(add):
        s = scene(floor(), bounce=0.6)
        balls, bodies = busy_corner(s)
        add(s)
        s.run(3)
        return s.balls.position[:balls].tolist(), s.bodies.position[:bodies].tolist()

    assert outcome(FAR_THINGS[far]) == outcome(lambda s: None)


def test_what_an_engine_keeps_between_ticks_changes_not_one_bit(scene):
    """Manifolds are cached and arrays are used again. A game that is resumed starts with neither."""
    used, fresh = scene(floor(), bounce=0.3), scene(floor(), bounce=0.3)
    for s in used, fresh:
        busy_corner(s)
        for i in range(12):
            s.crate(6 + i % 3 * 1.01 + i * 0.02, 0.5 + i // 3 * 1.03, spin=i % 2)
    for tick in range(150):
        if tick == 90:
            for s in used, fresh:
                s.crate(7, 6, size=0.5)
                s.strands.keep(np.arange(16) > 2)
        fresh.engine = Engine(fresh.terrain)
        fresh.tick()
        used.tick()
        if tick % 7 == 0:
            used.energy()
    assert contents(used.world) == contents(fresh.world)


@pytest.mark.parametrize("seed", range(6))
def test_a_motor_elsewhere_lets_no_bounce_gain_energy(scene, seed):
    random = np.random.default_rng(seed)
    s = scene(box(-3, -1, 3, 0), box(-3, 0, -2, 9), box(2, 0, 3, 9), bounce=1, friction=0.9)
    s.body(turned(box(-0.7, 1.9, 0.7, 2.1), random.uniform(10, 80), (0, 2)), velocity=random.normal(0, 2, 2))
    add_hinge(s.world, s.body(Solid(circle=(20, 0, 0.5)), mass=1e-3), (20, 0), speed=0.2, torque=1e5)
    start = s.energy()
    assert s.trace(10, s.energy).max() < start * 1.002


@pytest.mark.parametrize("speed", [5, 14, 200])
@pytest.mark.parametrize("clearance", [0.01, 0.06])
def test_a_crate_that_clears_a_corner_flies_on_untouched(scene, speed, clearance):
    s = scene(box(0, -2, 2, 0), gravity=0)
    s.crate(-3.25, -2.75 + clearance, size=0.5, velocity=(speed, speed))
    s.run(1)
    assert (*s.bodies.velocity[0], s.bodies.angle[0]) == (speed, speed, 0)
