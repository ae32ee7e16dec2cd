"""Falling, and single strands, against their formulas."""

import math

import numpy as np
import pytest
from pytest import approx

from goo.physics.steppers import STEPPERS, register
from goo.variables import STEPPER_NAMES, TICK, Variables
from tests.physics.scenes import Scene, floor


def hang(scene, mass=1.0, pulled=0.0, **strand):
    """Ball 1 under pinned ball 0, on a strand of rest length 1."""
    scene.join((scene.node(0, 0, pinned=True), scene.node(0, -1 - pulled, mass=mass)), rest=1.0, **strand)
    return scene


def stretch(scene):
    return scene.lengths()[0] - 1


def rising_zeros(values):
    before = np.flatnonzero((values[:-1] < 0) & (values[1:] >= 0))
    return (before + values[before] / (values[before] - values[before + 1])) * TICK


@pytest.mark.parametrize(("gravity", "seconds"), [(10, 1), (1.6, 2), (-25, 0.5)])
def test_free_fall(scene, gravity, seconds):
    s = scene(gravity=gravity)
    s.node(0, 0, mass=3)
    s.crate(5, 0)
    s.run(seconds)
    assert [s.balls.position[0, 1], s.bodies.position[0, 1]] == approx([-gravity * seconds**2 / 2] * 2, rel=0.01)
    assert s.balls.velocity[0, 1] == approx(-gravity * seconds)


@pytest.mark.parametrize(("drag", "substeps"), [(0.5, 8), (10, 8), (100, 8), (100, 1)])
def test_drag_gives_terminal_speed(scene, drag, substeps):
    s = scene(drag=drag, substeps=substeps)
    s.node(0, 0)
    s.run(max(1, 6 / drag))
    fallen = s.trace(2 * TICK, lambda: s.balls.position[0, 1])
    assert (fallen[0] - fallen[1]) / TICK == approx(10 / drag, rel=0.01)


def test_outside_force_acts_on_mass_and_burden(scene):
    s = scene()
    s.node(0, 0, mass=2, carried_mass=3, force=(10, 50))
    body = s.crate(5, 0, mass=6)
    s.bodies.force[body], s.bodies.torque[body] = (0, 72), 3
    s.run(1)
    assert s.balls.velocity[0] == approx([2, 0], abs=1e-9)
    assert (s.bodies.velocity[0, 1], s.bodies.spin[0]) == approx((2, 3))


@pytest.mark.parametrize(("stepper", "order"), [("euler", 1), ("verlet", 2)])
@pytest.mark.parametrize(("springk", "gravity"), [(100, 0), (37, 10)])
def test_order_of_accuracy(stepper, order, springk, gravity):
    def error(substeps):
        s = Scene(stepper=stepper, springk=springk, springkf=0, gravity=gravity, substeps=substeps)
        hang(s, pulled=0.1)
        sag, time = gravity / springk, np.arange(1, 121) * TICK
        return np.abs(s.trace(2, lambda: stretch(s)) - sag - (0.1 - sag) * np.cos(math.sqrt(springk) * time)).max()

    assert [error(4) / error(8), error(8) / error(16)] == approx([2**order] * 2, rel=0.06)


@pytest.mark.parametrize(("springk", "mass", "carried_mass"), [(100, 1, 0), (3000, 2, 3), (60_000, 1, 0)])
def test_static_stretch(scene, springk, mass, carried_mass):
    s = hang(scene(springk=springk), mass)
    s.balls.carried_mass[1] = carried_mass
    s.run(4)
    assert stretch(s) == approx((mass + carried_mass) * 10 / springk, rel=0.001)
    assert s.strands.force[0] == approx((mass + carried_mass) * 10, rel=0.001)


@pytest.mark.parametrize(("springk", "mass"), [(100, 1), (3000, 1), (500, 4)])
def test_undamped_period_and_swing(scene, springk, mass):
    s = hang(scene(springk=springk, springkf=0), mass)
    sag = mass * 10 / springk
    swing = s.trace(10, lambda: stretch(s) - sag)
    assert np.diff(rising_zeros(swing)).mean() == approx(2 * math.pi * math.sqrt(mass / springk), rel=0.01)
    assert np.abs(swing[-90:]).max() == approx(sag, rel=0.03)


@pytest.mark.parametrize(("springk", "springkf", "mass"), [(100, 0.5, 1), (400, 3, 2), (3000, 1, 1)])
def test_decay(scene, springk, springkf, mass):
    s = hang(scene(springk=springk, springkf=springkf, gravity=0), mass, pulled=0.1)
    rate = springkf / (2 * mass)
    frequency = math.sqrt(springk / mass - rate**2)
    # The envelope of a damped oscillation, from its displacement and velocity.
    envelope = s.trace(3, lambda: math.hypot(stretch(s), (rate * stretch(s) - s.balls.velocity[1, 1]) / frequency))
    assert envelope[-30:].mean() == approx((0.1 * np.exp(-rate * np.arange(151, 181) * TICK)).mean(), rel=0.03)


@pytest.mark.parametrize("springkf", [300, 1000])
def test_friction_too_strong_for_a_force_still_creeps_at_its_rate(springkf):
    s = hang(Scene(springk=1000, springkf=springkf, gravity=0), pulled=0.1)
    s.run(0.5)
    assert stretch(s) == approx(0.1 * math.exp(-1000 / springkf * 0.5), rel=0.02)


def test_stiffness_factor_scales_the_strand(scene):
    s = hang(scene(springk=1000), stiffness=0.25)
    s.run(4)
    assert stretch(s) == approx(10 / 250, rel=0.001)


@pytest.mark.parametrize("rigid", [False, True])
def test_rope_pulls_and_never_pushes(scene, rigid):
    s = hang(scene(), pulled=-0.5, rope=True, rigid=rigid)
    s.balls.velocity[1] = 0, 1
    s.run(0.3)
    assert s.balls.velocity[1, 1] == approx(1 - 3)
    assert s.strands.force[0] == 0
    s.run(6)
    assert s.strands.force[0] == approx(10, rel=0.01)


@pytest.mark.parametrize("stepper", ["euler", "verlet", "forward"])
@pytest.mark.parametrize(("springk", "mass"), [(0, 1), (1e9, 50)])
def test_rod_keeps_its_length_and_a_pendulum_its_period(stepper, springk, mass):
    s = Scene(stepper=stepper, springk=springk)
    s.join((s.node(0, 0, pinned=True), s.node(2 * math.sin(0.1), -2 * math.cos(0.1), mass=mass)), rigid=True)
    x, length = s.trace(9, lambda: (s.balls.position[1, 0], s.lengths()[0])).T
    assert length == approx(2, abs=1e-4)
    assert np.diff(rising_zeros(x)).mean() == approx(2 * math.pi * math.sqrt(2 / 10), rel=0.005)
    assert x[-180:].max() == approx(2 * math.sin(0.1), rel=0.01)


@pytest.mark.parametrize("rigid", [False, True])
@pytest.mark.parametrize("ticks", [1, 60])
def test_rest_length_changes_while_running(scene, rigid, ticks):
    s = hang(scene(), rigid=rigid)
    for rest in np.linspace(1, 1.4, ticks + 1)[1:]:
        s.strands.rest[0] = rest
        s.tick()
    s.run(1.5)
    assert s.lengths()[0] == approx(1.4 + (0 if rigid else 10 / 3000), abs=1e-4)


def test_ends_in_one_spot_part(scene):
    s = scene(gravity=0)
    s.join((s.node(0, 0), s.node(0, 0)), rest=1.0)
    s.run(2)
    assert s.lengths()[0] == approx(1)


def test_forward_gains_energy_at_the_rate_of_its_formula_and_friction_cures_it():
    s = hang(Scene(stepper="forward", springk=400, springkf=0, gravity=0), pulled=0.01)
    before = s.energy()
    s.run(2)
    assert s.energy() / before == approx((1 + 400 / 480**2) ** 960, rel=0.01)
    s.set(springkf=5)
    s.run(2)
    assert s.energy() < before / 100


def test_changing_stepper_gives_no_jolt():
    def sway(steppers):
        s = Scene(floor())
        s.truss(3, 5)
        s.run(1)
        s.balls.velocity[-3:, 0] = 1
        return np.array([s.set(stepper=name) or s.trace(0.1, lambda: s.balls.position) for name in steppers])

    assert np.abs(sway(["verlet", "euler", "forward"] * 3) - sway(["verlet"] * 9)).max() < 0.005


def test_energy_has_its_three_parts():
    s = hang(Scene(springk=200), mass=2, pulled=0.5)
    s.balls.velocity[1] = 3, 4
    s.crate(0, 5, mass=6, spin=2)
    s.node(0, 100, active=False)
    assert tuple(s.engine.energy(s.world, s.variables)) == approx((25 + 2, 25, -30 + 300))


def test_pinned_and_inactive_balls_stay(scene):
    s = scene(floor())
    s.marble(0, 1, pinned=True)
    s.marble(0, 0.5, active=False, velocity=(1, 2))
    s.marble(0, 0.7)
    s.run(2)
    assert s.balls.position[:2].tolist() == [[0, 1], [0, 0.5]]
    assert s.balls.velocity[1].tolist() == [1, 2]
    assert s.balls.position[2, 1] == approx(0.15, abs=0.002)


def test_a_new_stepper_takes_one_function():
    @register("midway")
    def midway(motion, h):
        motion.drift(h / 2)
        motion.kick(motion.accelerations(), h)
        motion.drift(h / 2)

    try:
        assert Variables().changed({"stepper": "Midway"}).stepper == "midway"
        s = Scene(floor(), stepper="midway")
        s.node(0, 10)
        s.run(1)
        assert s.balls.position[0, 1] == approx(5)
        s.run(2)
        assert s.balls.position[0, 1] == approx(0.15, abs=0.002)
    finally:
        STEPPER_NAMES.remove("midway")
        del STEPPERS["midway"]
