import math

import numpy as np
import pytest

from goo.level.reader import parse_level
from goo.level.writer import level_text
from tests.game.rules_kit import game_of, run

STEPPERS = pytest.mark.parametrize("stepper", ["euler", "verlet", "forward"])
SYMPLECTIC = pytest.mark.parametrize("stepper", ["euler", "verlet"])  # forward Euler gains energy in any orbit
THINGS = "balls: [{at: [0, 0], mass: 3}]\nbodies: [{box: {at: [0, 50], size: 1}, mass: 40, spin: 90}]\n"


def in_field(field, things=THINGS, **variables):
    return game_of(f"{things}\nfields: [{field}]", drag=0, **variables)


def velocities(game):
    return [*game.state.balls.velocity[0], *game.state.bodies.velocity[0]]


@STEPPERS
@pytest.mark.parametrize(
    ("field", "expected"),
    [
        ("{push: [3, 4]}", [3, -6, 3, -6]),
        ("{push: [3, 4], moves: goo}", [3, -6, 0, -10]),
        ("{push: [3, 4], area: [-9, -9, 9, 9]}", [3, -6, 0, -10]),
        ("{push: [1, 0]}, {push: [2, 0], weightless: true}, {weightless: true}", [3, 0, 3, 0]),
    ],
)
def test_light_and_heavy_gain_the_same_speed(field, expected, stepper):
    game = in_field(field, stepper=stepper)
    run(game, 1)
    assert velocities(game) == pytest.approx(expected, abs=1e-6)


@STEPPERS
def test_damping_is_exponential_and_leads_to_a_terminal_speed(stepper):
    game = in_field("{damping: 2}", stepper=stepper)
    run(game, 1)
    falling = -10 / 2 * (1 - math.exp(-2))
    assert velocities(game) == pytest.approx([0, falling, 0, falling], rel=0.005)
    assert game.state.bodies.spin[0] == pytest.approx(math.pi / 2 * math.exp(-2), rel=0.01)


@STEPPERS
def test_no_damping_is_too_strong(stepper):
    game = in_field(
        "{damping: 1000}, {damping: 1000}", "balls: [{at: [0, 0], velocity: [9, 0]}]", stepper=stepper, substeps=1
    )
    run(game, 0.5)
    assert abs(game.state.balls.velocity[0, 0]) < 1e-3


@SYMPLECTIC
def test_a_pull_that_grows_with_distance_is_a_spring(stepper):
    game = in_field(
        "{at: [0, 0], radius: 4, pull: 0, rim: 16}",
        "balls: [{at: [2, 0], velocity: [0, 2]}]",
        gravity=0,
        stepper=stepper,
    )
    run(game, 3)
    # ω² is 16 / 4, and the orbit an ellipse.
    assert game.state.balls.position[0] == pytest.approx((2 * math.cos(6), math.sin(6)), abs=0.01)


@SYMPLECTIC
@pytest.mark.parametrize("start", ["at: [2, 0], velocity: [0, 2]", "at: [2, 0]", "at: [-6, 1], velocity: [3, 0]"])
def test_a_radial_field_pumps_no_energy(start, stepper):
    game = in_field("{at: [0, 0], radius: 3, pull: 20, rim: 5}", f"balls: [{{{start}}}]", gravity=0, stepper=stepper)
    energies = []
    for _ in range(600):
        game.tick()
        energies.append((game.energy.total, game.energy.kinetic))
    totals, kinetic = np.array(energies).T
    # The first and the last three seconds, since Euler's energy wobbles within each swing.
    assert totals[-180:].mean() == pytest.approx(totals[:180].mean(), abs=0.005 * kinetic.max())
    assert np.ptp(totals) < 0.02 * kinetic.max() and kinetic.max() > 20


@pytest.mark.parametrize(("counts", "way"), [("true", (-1, 0)), ("false", (0, 1))])
def test_a_balloon_rises_against_a_field_that_counts_as_gravity(counts, way):
    things = "balls: [{id: p, at: [0, 0], pinned: true}, {id: b, at: [-0.7, 0.7], kind: balloon}]\nstrands: [[p, b]]"
    game = in_field(f"{{push: [2, 0], damping: 3, gravity: {counts}}}", things, gravity=0)
    run(game, 4)
    at = game.state.balls.position[1]
    assert at / np.hypot(*at) == pytest.approx(way, abs=0.1)


@pytest.mark.parametrize(
    "field", ["{damping: 1}", "{push: [0, 0]}", "{at: [1, 2]}", "{area: [0, 0, 1, 1], weightless: true}"]
)
def test_the_shortest_fields_are_read_and_written_back(field):
    level = parse_level(f"{THINGS}fields: [{field}]")
    assert len(level.force_fields) == 1 and parse_level(level_text(level)) == level
