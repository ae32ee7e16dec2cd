import math

import numpy as np
import pytest

from goo.features.jellies.rules import JellyEvent
from goo.vectors import as_vectors, cross
from tests.game.rules_kit import FLOOR, STEPPERS, at, game_of, happenings, run

AREA = math.pi * 0.75**2
TANK = f"terrain: [{FLOOR}, {{box: {{at: [-1.6, 2], size: [0.2, 4]}}}}, {{box: {{at: [1.6, 2], size: [0.2, 4]}}}}]\n"


def jellies(game):
    return game.report()["jellies"]


@pytest.mark.parametrize("stepper", STEPPERS)
def test_it_keeps_its_area_when_dropped_and_loaded(stepper):
    load = "bodies: [{box: {at: [0, 4], size: [2.9, 0.6]}, mass: 20}]\n"
    game = game_of(f"{TANK}{load}balls: [{{at: [0, 2], kind: jelly}}]", stepper=stepper)
    run(game, 4)
    ((jelly),) = jellies(game)
    width, height = np.ptp(jelly["skin"], axis=0)
    assert jelly["area"] == pytest.approx(AREA, rel=0.02) and width > 1.2 * height


@pytest.mark.parametrize("stepper", STEPPERS)
def test_its_own_forces_keep_its_momentum(stepper):
    game = game_of("balls: [{id: x, at: [0, 0], kind: jelly}]", stepper=stepper, gravity=0, drag=0)
    game.state.balls.velocity[1] = 20, 0  # one bead of twenty
    run(game, 2)
    assert at(game, "x") == pytest.approx([2, 0], abs=1e-6)


@pytest.mark.parametrize("stepper", STEPPERS)
def test_a_saw_makes_two_with_the_area_and_mass_of_one(stepper):
    text = f"terrain: [{FLOOR}]\nsaws: [{{at: [0.1, 2], radius: 0.4}}]\nballs: [{{at: [0, 3.5], kind: jelly}}]"
    game = game_of(text, stepper=stepper)
    assert happenings(run(game, 3)).count(JellyEvent.CUT) == 1
    assert sum(jelly["area"] for jelly in jellies(game)) == pytest.approx(AREA, rel=0.02)
    assert game.state.balls.mass[game.state.balls.active].sum() == pytest.approx(8)
    assert sorted(ball["at"][0] > 0.1 for ball in game.report()["balls"]) == [False, True]


def test_a_saw_cuts_only_while_it_runs():
    saw = "saws: [{at: [0, 0], radius: 0.2, when: later}]\ntriggers: [{id: later, after: 2}]"
    game = game_of(f"{saw}\nballs: [{{at: [0.1, 0], kind: jelly}}]", gravity=0)
    assert JellyEvent.CUT not in happenings(run(game, 1.9))
    assert JellyEvent.CUT in happenings(run(game, 1))


def test_it_rests_on_a_strand():
    nodes = "{id: a, at: [-0.7, 0], pinned: true}, {id: b, at: [0.7, 0], pinned: true}"
    game = game_of(f"balls: [{nodes}, {{id: x, at: [0, 0.6], kind: jelly, radius: 0.4, mass: 2}}]\nstrands: [[a, b]]")
    run(game, 2)
    assert 0.25 < at(game, "x")[1] < 0.45


@pytest.mark.parametrize(("water", "within"), [("water", 0.04), ("liquids", 0.1)])
def test_half_as_dense_as_water_it_floats_half_under_and_lets_none_in(water, within):
    balls = f"balls: [{{id: x, at: [0, 1.5], kind: jelly, mass: {15 * AREA}}}]"
    game = game_of(f"{TANK}{water}: [{{area: [-1.5, 0, 1.5, 1.2]}}]\n{balls}")
    run(game, 4)
    drops = as_vectors([drop["at"] for drop in game.report()["drops"]])
    assert at(game, "x")[1] == pytest.approx((len(drops) / 100 + AREA / 2) / 3 if len(drops) else 1.2, abs=within)
    skin = as_vectors(jellies(game)[0]["skin"])[:, None]
    assert not (cross(np.roll(skin, -1, axis=0) - skin, drops - skin) > 0).all(axis=0).any()


@pytest.mark.parametrize("keys", ["radius: 0.1, mass: 50", "radius: 3, mass: 0.01", "radius: 2.5, mass: 100"])
@pytest.mark.parametrize("substeps", [2, 8])
def test_it_is_stable_at_any_size(keys, substeps):
    text = f"terrain: [{FLOOR}]\nwater: [{{area: [-20, 0, 20, 1]}}]\nballs: [{{at: [0, 4], kind: jelly, {keys}}}]"
    game = game_of(text, substeps=substeps)
    before = jellies(game)[0]["area"]
    run(game, 4)
    assert game.status == "playing" and jellies(game)[0]["area"] == pytest.approx(before, rel=0.1)


def test_one_that_is_put_against_a_thin_wall_stays_on_its_own_side():
    wall = "{box: {at: [0, 2], size: [0.05, 4]}}"
    game = game_of(f"terrain: [{FLOOR}, {wall}]\nballs: [{{at: [0.3, 0.4], kind: jelly}}]")
    run(game, 2)
    assert np.min(jellies(game)[0]["skin"]) > 0 and jellies(game)[0]["area"] == pytest.approx(AREA, rel=0.02)
