import math

import numpy as np
import pytest

from goo.game.actions import Grab, Move, Release, Whistle
from goo.game.as_level import as_level
from goo.game.game import Game
from goo.game.state import Mode
from tests.game.rules_kit import FLOOR, STEPPERS, assert_all_is_in_the_state, at, game_of, mode, put, run

PLANK = "kinds: {plank: {like: block, aspect: 6, radius: 0.2}}\n"
TANK = f"terrain: [{FLOOR}, {{box: {{at: [-1.6, 2], size: [0.2, 4]}}}}, {{box: {{at: [1.6, 2], size: [0.2, 4]}}}}]\n"


def on_floor(balls, more="", **variables):
    return game_of(f"terrain: [{FLOOR}]\nballs: [{balls}]\n{more}", **variables)


@pytest.mark.parametrize("stepper", STEPPERS)
def test_a_roller_goes_downhill_as_a_solid_disc_does(stepper):
    slope = 0.2
    place = 0.65j * np.exp(-1j * slope)
    ground = f"terrain: [{{polygon: [[-9, {9 * math.tan(slope)}], [-9, -9], [9, -9], [9, {-9 * math.tan(slope)}]]}}]\n"
    game = game_of(f"{ground}balls: [{{at: [{place.real}, {place.imag}], kind: roller}}]", stepper=stepper, drag=0)
    run(game, 2)
    speed = math.hypot(*game.report()["balls"][0]["velocity"])
    assert speed == pytest.approx(2 / 3 * 10 * math.sin(slope) * 2, rel=0.02)


@pytest.mark.parametrize("kind", ["roller", "jelly"])
def test_it_cannot_be_lifted_and_rolls_to_a_whistle(kind):
    game = on_floor(f"{{id: x, at: [0, 0.75], kind: {kind}}}")
    game.act([Grab(0, 0.75), Move(3, 1), Whistle(True)])
    run(game, 5)
    assert mode(game, "x") == Mode.LOOSE and at(game, "x")[0] == pytest.approx(3, abs=0.3)


@pytest.mark.parametrize("stepper", STEPPERS)
def test_blocks_that_are_set_down_make_a_tower_which_stands(stepper):
    game = on_floor(
        ", ".join(f"{{id: b{nth}, at: [{nth + 2}, 0.3], kind: block}}" for nth in range(5)), stepper=stepper
    )
    for nth in range(5):
        put(game, f"b{nth}", 0, 0.2 + 0.6 * nth)  # a little too low, so it is moved up to where there is room
        run(game, 0.3)
    run(game, 2)
    assert np.array([at(game, f"b{nth}") for nth in range(5)]) == pytest.approx(
        np.array([[0, 0.3 + 0.6 * nth] for nth in range(5)]), abs=0.02
    )
    assert game.state.moves == 5 and game.report()["bodies"] == []


def test_a_long_box_has_its_size_and_is_taken_by_its_end():
    game = on_floor("{id: x, at: [0, 0.2], kind: plank}, {id: y, at: [1, 1], kind: marble}", PLANK)
    run(game, 1)
    assert at(game, "y") == pytest.approx([1, 0.4 + 0.15], abs=0.02)
    assert game.takes_grab(-1.1 + 0.2j) and not game.takes_grab(-1.4 + 0.2j)
    game.act([Grab(-1.1, 0.2), Move(-4, 1), Release()])
    run(game, 1)
    assert at(game, "x") == pytest.approx([-4, 0.2], abs=0.02)


@pytest.mark.parametrize(
    "hazard",
    [
        "terrain: [{box: {at: [0, -1], size: [9, 2]}, deadly: true}]",
        "bodies: [{circle: {at: [0, -1], radius: 1}, spiky: true, hinge: true}]",
        f"terrain: [{FLOOR}]\nspikes: [{{from: [-2, 0], to: [2, 0]}}]",
        f"{TANK}liquids: [{{area: [-1.5, 0, 1.5, 0.3], kind: lava}}]",
    ],
)
def test_hazards_burst_a_roller_and_spare_a_block(hazard):
    for kind, left in ("hollow", 0), ("block", 1):
        game = game_of(
            f"kinds: {{hollow: {{like: roller, contains: 0}}}}\n{hazard}\nballs: [{{at: [0, 1.2], kind: {kind}}}]"
        )
        run(game, 0.8)
        assert len(game.report()["balls"]) == left == (game.state.bodies.active & (game.state.bodies.ball >= 0)).sum()


@pytest.mark.parametrize("kind", ["roller", "block", "jelly"])
@pytest.mark.parametrize(
    "support",
    [
        "terrain: [{box: {at: [0, -0.1], size: [9, 0.2]}, solid: goo}]",
        "bodies: [{box: {at: [0, -0.1], size: [9, 0.2]}, solid: goo, hinge: [{at: [-4, 0]}, {at: [4, 0]}]}]",
        "terrain: [{box: {at: [0, -0.1], size: [9, 0.2]}, shreds: true}]",
        "fields: [{push: [0, 10], moves: goo}]",
    ],
)
def test_what_tells_goo_from_bodies_takes_it_for_goo(kind, support):
    game = game_of(f"{support}\nballs: [{{id: x, at: [0, 0.8], kind: {kind}}}]")
    run(game, 1)
    assert mode(game, "x") == Mode.LOOSE and at(game, "x")[1] > 0.25


@pytest.mark.parametrize(("kind", "weight"), [("roller", 80), ("block", 30), ("jelly", 80)])
def test_triggers_weigh_it_count_it_once_and_wake_it(kind, weight):
    plate = "{id: %s, plate: [0, 0], width: 3, load: %g}"
    plates = plate % ("p", 0.9 * weight) + ", " + plate % ("q", 2 * weight)
    zones = "{id: one, zone: [-2, -1, 2, 3]}, {id: two, zone: [-2, -1, 2, 3], count: 2}, {id: t, after: 0.5}"
    game = on_floor(f"{{id: x, at: [0, 0.75], kind: {kind}, when: t}}", f"triggers: [{plates}, {zones}]")
    run(game, 0.4)
    assert mode(game, "x") == Mode.ASLEEP and not game.is_on("one")
    run(game, 2)
    assert [game.is_on(name) for name in ("p", "q", "one", "two")] == [True, False, True, False]


@pytest.mark.parametrize(("water", "within"), [("water", 0.02), ("liquids", 0.08)])
def test_a_box_floats_at_archimedes_depth(water, within):
    balls = "balls: [{id: x, at: [0, 1.25], kind: plank, mass: 14.4}]"  # half as dense as water
    game = game_of(f"{PLANK}{TANK}{water}: [{{area: [-1.5, 0, 1.5, 1]}}]\n{balls}")
    run(game, 4)
    assert at(game, "x")[1] == pytest.approx(1 + (water == "liquids") * 14.4 / 30 / 3, abs=within)


def test_all_of_it_is_in_the_state_and_in_a_saved_scene():
    balls = "{at: [0, 3], kind: roller}, {at: [3, 1], kind: plank}, {at: [-4, 3.2], kind: jelly}"
    game = on_floor(balls, PLANK + "grinders: [{at: [0, 1]}]\nsaws: [{at: [-4, 1.3], radius: 0.4}]")
    assert_all_is_in_the_state(game)
    kinds = sorted(["plank", *["common"] * 8, "jelly", "jelly"])
    for each in game, Game(as_level(game, "saved")):
        assert sorted(ball["kind"] for ball in each.report()["balls"]) == kinds
