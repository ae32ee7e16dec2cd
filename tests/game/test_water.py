"""Pools against Archimedes, and against the conservation of energy."""

import math

import numpy as np
import pytest
from pytest import approx

from tests.game.rules_kit import game_of, run

BOTH = pytest.mark.parametrize("stepper", ["euler", "verlet"])


def totals(game, seconds):
    def total():
        return game.energy.total

    return np.array([total(), *((game.tick(), total())[1] for _ in range(round(seconds * 60)))])


@BOTH
@pytest.mark.parametrize(("width", "height", "mass"), [(8, 1, 5), (4, 0.3, 5), (6, 0.5, 0.7), (1, 0.4, 9)])
def test_a_light_raft_settles_at_archimedes_depth_and_never_gains_energy(stepper, width, height, mass):
    raft = f"{{box: {{at: [0, {height / 2 + 0.1}], size: [{width}, {height}]}}, mass: {mass}}}"
    game = game_of(f"water: {{area: [-50, -5, 50, 0]}}\nbodies: [{raft}]", stepper=stepper)
    total = totals(game, 30)
    assert total.max() < total[0] * 1.001
    assert game.state.bodies.position[0, 1] == approx(height / 2 - mass / 30 / width, abs=0.002)


@pytest.mark.parametrize("seed", range(6))
def test_nothing_in_or_across_overlapping_pools_gains_energy(seed):
    random = np.random.default_rng(seed)
    x, y, angle = np.arange(-5, 6, 2) + random.uniform(-0.4, 0.4, 6), random.uniform(-1, 1, 6), random.uniform(0, 90, 6)
    shapes = [f"box: {{at: [{x[i]}, {y[i]}], size: [1, 0.3], angle: {angle[i]}}}" for i in range(4)]
    shapes.append(f"circle: {{at: [{x[4]}, {y[4]}], radius: 0.4}}")
    game = game_of(
        f"""
        water: [{{area: [-5, -3, 1, 0.3]}}, {{area: [-1, -3, 5, -0.2], density: 45}}]
        terrain: [{{box: {{at: [0, -4], size: [60, 2]}}}}]
        bodies: [{", ".join(f"{{{shape}, mass: {random.choice([1, 5, 20])}}}" for shape in shapes)}]
        balls: [{{at: [{x[5]}, {y[5]}], kind: marble}}]""",
        drag=0,
    )
    total = totals(game, 8)
    assert (total - np.minimum.accumulate(total)).max() < 0.002 * np.ptp(total)


@pytest.mark.parametrize(
    ("area", "wet"),
    [([0.5, -9, 9, 9], 0.5), ([-9, 0.25, 9, 9], 0.5), ([-9, -9, 9, -0.1], 0.8), ([-0.25, -0.25, 0.25, 0.25], 0.25)],
)
def test_lift_is_on_the_part_that_is_in_the_pool(area, wet):
    game = game_of(f"water: {{area: {area}}}\nbodies: [{{box: {{at: [0, 0], size: [2, 1]}}, mass: {30 * wet}}}]")
    game.tick()
    assert game.state.bodies.velocity[0, 1] == approx(0, abs=0.02 * 10 / 60)


@BOTH
def test_a_boom_hinged_on_the_shore_floats(stepper):
    game = game_of(
        "water: {area: [2.2, -5, 9, 0]}\nbodies: [{box: {at: [2, 0.1], size: [4, 0.4]}, mass: 8, hinge: [0, 0.1]}]",
        stepper=stepper,
    )
    run(game, 15)
    # The moments about the hinge: 80 N at 2 m, and 300 N/m² on a draught of 0.1 - x·angle from x = 2.2 to 4.
    angle = (300 * 0.1 * (4**2 - 2.2**2) / 2 - 160) / (300 * (4**3 - 2.2**3) / 3)
    assert game.state.bodies.angle[0] == approx(angle, abs=0.001)


def test_a_wheel_across_the_side_of_a_pool_does_not_turn_by_itself():
    turn = np.arange(24) * math.tau / 24
    outline = np.column_stack([np.cos(turn), np.sin(turn) - 2]).round(6).tolist()
    game = game_of(f"water: {{area: [0, -9, 9, 0]}}\nbodies: [{{polygon: {outline}, hinge: [0, -2]}}]")
    run(game, 5)
    assert abs(game.state.bodies.angle[0]) < math.tau / 24


@pytest.mark.parametrize(("second", "sinks"), [(30, True), (50, False)])
def test_where_pools_overlap_the_denser_counts_once(second, sinks):
    game = game_of(f"""
        water: [{{area: [-5, -9, 1, 0]}}, {{area: [-1, -9, 5, 0], density: {second}}}]
        bodies: [{{box: {{at: [0, -1], size: [1, 0.5]}}, mass: 20}}]""")
    run(game, 3)
    assert (game.state.bodies.position[0, 1] < -1) == sinks


def test_water_of_no_density_lifts_nothing_and_still_drags():
    game = game_of("water: {area: [-5, -99, 5, 0], density: 0}\nballs: [{at: [0, -1]}]", drag=0)
    run(game, 4)
    assert game.state.balls.velocity[0, 1] == approx(-10 / 3, rel=1e-3)


def test_a_light_crate_in_the_corner_of_a_tank_is_not_held_there():
    game = game_of("""
        terrain: [{box: {at: [0, -3.5], size: [9, 1]}}, {box: {at: [-0.5, 0], size: [1, 6]}}]
        water: {area: [0, -3, 4, 0]}
        bodies: [{box: {at: [0.5, -2.5], size: 1}, mass: 20}]""")
    run(game, 6)
    assert game.state.bodies.position[0, 1] > -0.3


@BOTH
def test_an_eccentric_orbit_keeps_its_energy(stepper):
    game = game_of(
        """
        physics: {gravity: 0, drag: 0}
        terrain: [{circle: {at: [0, 0], radius: 1}, gravity: 40}]
        balls: [{at: [6, 0], kind: marble, mass: 1, velocity: [0, 1.7]}]""",
        stepper=stepper,
    )
    assert totals(game, 30) == approx(1.7**2 / 2 - 40 / 6, rel=0.01 if stepper == "euler" else 1e-4)
