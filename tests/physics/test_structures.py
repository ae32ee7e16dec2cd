"""Trusses: how they sag, stand, lean and topple."""

import numpy as np
import pytest
from pytest import approx

from goo.vectors import as_vectors, cross
from tests.physics.scenes import RADIUS, ROW, Scene, box, floor
from tests.physics.statics import equilibrium


def tower(s, rows, columns=2):
    return s.truss(columns, rows)[-1]


@pytest.mark.parametrize(("length", "springk", "sag"), [(10, 20_000, -2.3575), (6, 3000, -1.6548)])
def test_the_static_solver_gives_the_known_answers(length, springk, sag):
    s = Scene(springk=springk)
    tip = s.cantilever(length)
    assert equilibrium(s)[tip, 1] == approx(sag, abs=1e-4)


@pytest.mark.parametrize(("length", "springk"), [(10, 20_000), (6, 3000), (4, 800), (8, 55_000), (10, 120_000)])
def test_cantilever(scene, length, springk):
    s = scene(springk=springk, drag=5)
    tip = s.cantilever(length)
    expected = equilibrium(s)[tip, 1]
    s.run(6)
    assert s.balls.position[tip, 1] == approx(expected, rel=0.005)


def test_iterations_trade_cost_for_accuracy():
    def error(iterations):
        s = Scene(springk=3e6, drag=20, iterations=iterations)
        tip = s.cantilever(10)
        expected = equilibrium(s)[tip, 1]
        s.run(1.5)
        return abs(s.balls.position[tip, 1] / expected - 1)

    assert error(1) > error(4) > 0.02 > error(12)


def test_a_cantilever_of_rods_hardly_sags(scene):
    s = scene(springk=10, drag=5)
    tip = s.cantilever(6, rigid=True)
    s.run(2)
    assert -0.02 < s.balls.position[tip, 1] < 0
    assert s.strain() < 0.001


@pytest.mark.parametrize(
    ("stepper", "springk", "rigid"),
    [("euler", 3000, False), ("euler", 3000, True), ("verlet", 3000, False), ("verlet", 1e9, False)],
)
@pytest.mark.parametrize("longer", [0, 4])
def test_over_constrained_box_does_not_turn(stepper, springk, rigid, longer):
    s = Scene(stepper=stepper, springk=springk, gravity=0)
    s.balls.add(4, position=[(0, 0), (1.3, 0), (1.3, 1), (0, 1)], velocity=(0.5, -0.2), mass=[1, 2, 1, 1])
    s.join((0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3), rigid=rigid)
    s.strands.rest[longer] *= 1.3
    s.run(3)
    settled = np.diff(as_vectors(s.balls.position))
    s.run(5)
    assert np.abs(np.angle(np.diff(as_vectors(s.balls.position)) / settled, deg=True)).max() < 0.01
    assert s.momentum() == approx([2.5, -1])


def test_a_spinning_truss_keeps_its_angular_momentum(scene):
    s = scene(gravity=0)
    s.truss(3, 3)
    s.balls.velocity[:] = s.balls.position[:, ::-1] * (-2, 2)

    def turning():
        return cross(as_vectors(s.balls.position), as_vectors(s.balls.velocity)).sum()

    before = turning()
    s.run(3)
    assert turning() == approx(before)


def test_a_tower_at_rest_does_not_sink_or_creep(scene):
    s = scene(floor(), drag=0.4)
    top = tower(s, 7, columns=3)
    s.run(30)
    settled = s.balls.position[top].copy()
    s.run(90)
    assert np.linalg.norm(s.balls.position[top] - settled) < 1e-4
    assert s.balls.position[:3, 1] == approx(RADIUS, abs=0.002)
    assert np.abs(s.balls.velocity).max() < 1e-4


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize(("centre", "topples"), [(0.92, False), (1.05, True)])
def test_a_weight_on_one_side_levers_a_tower_over(scene, side, centre, topples):
    """The base runs from x = 0 to 1, and the weight is chosen to put the centre of mass at `centre`."""
    s = scene(floor(), springk=30_000, drag=1)
    s.truss(2, 4)
    arm = s.node(2, RADIUS + 2 * ROW, mass=(8 * centre - s.balls.position[:, 0].sum()) / (2 - centre))
    s.join((arm, 5), (arm, 7))
    s.balls.position[:, 0] *= side
    s.run(5)
    assert (s.balls.position[arm, 1] < 0.2) == topples
    assert topples or s.balls.position[0, 1] == approx(RADIUS, abs=0.002)


def test_taking_the_base_from_under_a_settled_tower_drops_it(scene):
    s = scene(floor(), drag=1)
    top = tower(s, 4, columns=3)
    s.run(5)
    before = s.balls.position[top, 1]
    s.strands.keep(s.strands.ends.min(axis=1) >= 3)
    s.balls.active[:3] = False
    s.run(2)
    assert s.balls.position[top, 1] == approx(before - ROW, abs=0.05)


@pytest.mark.parametrize(("springk", "loadstiffen"), [(3000, 1), (1000, 20), (40_000, 100)])
def test_loadstiffen_firms_a_base(scene, springk, loadstiffen):
    def squeeze(amount):
        s = scene(floor(), springk=springk, loadstiffen=amount, drag=4)
        tower(s, 8, columns=4)
        s.run(5)
        assert np.abs(s.balls.velocity).max() < 0.02
        return (1 - s.lengths() / s.strands.rest)[s.strands.ends[:, 0] < 4].max()

    assert squeeze(loadstiffen) < 0.9 * squeeze(0)


@pytest.mark.parametrize(("springk", "loadstiffen"), [(3000, 1), (1000, 20)])
def test_loadstiffen_follows_its_law(scene, springk, loadstiffen):
    s = scene(springk=springk, loadstiffen=loadstiffen, drag=5)
    s.join((s.node(0, 0, pinned=True), s.node(0, 1, mass=10)))
    s.run(4)
    squeeze = 1 - s.lengths()[0]
    assert springk * squeeze * (1 + 10 * loadstiffen * squeeze) == approx(100, rel=0.001)


def test_loadstiffen_leaves_a_hanging_chain_alone(scene):
    s = scene(loadstiffen=50, drag=5)
    s.balls.add(6, position=[(0, -i) for i in range(6)], pinned=np.arange(6) == 0)
    s.join([(i, i + 1) for i in range(5)])
    s.run(4)
    assert s.lengths() - 1 == approx(np.arange(5, 0, -1) * 10 / 3000, rel=0.002)


@pytest.mark.parametrize("speed", [8, 15])
def test_a_truss_dropped_hard_does_not_turn_inside_out(scene, speed):
    s = scene(floor())
    s.truss(3, 3, at=(0, 1))
    s.balls.velocity[:] = 1, -speed
    a, b, c = np.array([(0, 1, 3), (1, 4, 3), (1, 2, 4), (2, 5, 4), (3, 7, 6), (3, 4, 7), (4, 8, 7), (4, 5, 8)]).T
    s.run(3)
    at = as_vectors(s.balls.position)
    assert cross(at[b] - at[a], at[c] - at[a]) == approx(ROW, rel=0.05)


@pytest.mark.parametrize("springk", [2e5, 1e9])
def test_a_standing_tower_made_very_stiff_is_not_flung(springk):
    s = Scene(floor(), drag=2)
    top = tower(s, 9, columns=3)
    unloaded = s.balls.position[top, 1]
    s.run(4)
    s.set(springk=springk, drag=0.4)
    assert s.trace(3, lambda: s.balls.position[top, 1]).max() < unloaded + 0.05
    s.set(drag=5)
    s.run(2)
    assert s.strain() < 0.001


def test_a_tower_set_halfway_into_the_ground_rises_gently(scene):
    s = scene(box(-5, -1, 5, 0), drag=0.4)
    s.truss(3, 4, at=(0, 0))
    base = s.trace(2, lambda: s.balls.position[:3, 1])
    assert base.max() < RADIUS + 0.02
    assert base[-1] == approx(RADIUS, abs=0.002)
