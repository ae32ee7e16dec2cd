import numpy as np
import pytest
from pytest import approx

from goo.features.hoses.network import Contents
from goo.features.hoses.rules import HoseEvent
from goo.features.liquids.drops import Drops
from goo.game.actions import Cut, Erase
from goo.game.history.packed_state import pack_state, unpack_state
from goo.game.history.plain import Damaged
from goo.level.reader import LevelError, parse_level
from goo.variables import STEPPER_NAMES
from tests.game.rules_kit import game_of, run

RATE, DENSITY, SPEED = 0.3, 30, 8  # m²/s, kg/m² and m/s
TANKS = """terrain: [{polygon: [[-2, -1], [30, -1], [30, 0], [1.2, 0], [1.2, 1], [1, 1], [1, 0], [-1, 0], [-1, 1],
                      [-2, 1]]}]
"""
HOSE = """
balls:
  - {id: a, at: [0, 0.15], kind: hose, pinned: true}
  - {id: b, at: [0.3, 1.4], kind: hose, pinned: true}
  - {id: c, at: [1.5, 1.6], kind: %s, pinned: true}
strands: [[a, b], [b, c]]
"""


def pumped(kind="water", end="nozzle", **variables):
    return game_of(TANKS + f"liquids: [{{area: [-1, 0, 1, 0.7], kind: {kind}}}]" + HOSE % end, **variables)


def volume(game):
    return len(Drops.of(game.state)) + len(Contents.of(game.state))


def sprayed(events):
    return [event for event in events if event.what is HoseEvent.SPRAYED]


@pytest.mark.parametrize("stepper", STEPPER_NAMES)
def test_a_hose_lifts_liquid_over_a_wall_at_its_rate_and_loses_none(stepper):
    game = pumped("oil", stepper=stepper)
    start = volume(game)
    run(game, 0.7)
    jet = sprayed(run(game, 1))
    assert len(jet) * 0.01 == approx(RATE) and volume(game) == start
    assert complex(*np.subtract(jet[0].to, jet[0].at)) == approx(SPEED * (1.2 + 0.2j) / abs(1.2 + 0.2j), abs=1e-4)
    assert {drop["kind"] for drop in game.report()["drops"] if drop["at"][0] > 2} == {"oil"}


SPACE = "physics: {gravity: 0, drag: 0}\nwater: {area: [-1, -1, 0.2, 1], density: 0}\n"


def test_the_recoil_is_density_times_flow_times_speed():
    balls = "balls: [{id: a, at: [0, 0], kind: hose, pinned: true}, {id: b, at: [1, 0], kind: nozzle, mass: 15}]\n"
    game = game_of(SPACE + balls + "strands: [[a, b]]", springk=20_000, springkf=200)
    run(game, 1)
    squeezes = []
    for _ in range(60):
        game.tick()
        squeezes.append(1 - game.state.balls.position[1, 0])
    assert np.mean(squeezes) * 20_000 == approx(DENSITY * RATE * SPEED, rel=0.01)


@pytest.mark.parametrize("mount", ["", ", body: hull"])
def test_a_free_hose_and_what_it_has_sprayed_have_no_momentum_between_them(mount):
    hull = "bodies: [{id: hull, box: {at: [0.5, 0], size: [0.8, 0.1]}, mass: 20}]\n" if mount else ""
    balls = f"balls: [{{id: a, at: [0, 0], kind: hose, mass: 9{mount}}}, {{id: b, at: [1, 0], kind: nozzle{mount}}}]\n"
    game = game_of("physics: {gravity: 0, drag: 0}\n" + hull + balls + "strands: [[a, b]]")
    Contents.of(game.state).add(8, node=0, behind=0)
    run(game, 1.5)
    state, drops = game.state, Drops.of(game.state)
    hose = state.balls.mass @ state.balls.velocity + state.bodies.mass @ state.bodies.velocity
    jet = DENSITY * 0.01 * drops.velocity.sum(axis=0)
    assert len(drops) == 8 and jet[0] > 0.8 * 8 * 0.3 * SPEED and hose == approx(-jet, abs=1e-3 * jet[0])


def test_two_nozzles_at_different_distances_each_get_their_share_of_a_pool():
    game = game_of(
        SPACE + "balls: [{id: a, at: [0, 0], kind: hose, pinned: true}, {id: b, at: [1, 0], kind: hose, pinned: true},"
        "{id: near, at: [0.5, 1.5], kind: nozzle, pinned: true}, {id: far, at: [2, 0], kind: nozzle, pinned: true}]\n"
        "strands: [[a, b], [a, near], [b, far]]"
    )
    run(game, 1)
    assert sorted(event.at[0] > 2 for event in sprayed(run(game, 1))) == [False] * 30 + [True] * 30


@pytest.mark.parametrize("harm", [Cut(0, 1), Erase(1)])
def test_a_broken_hose_spills_what_it_held(harm):
    game = pumped()
    start = volume(game)
    run(game, 1)
    assert len(Contents.of(game.state)) > 10
    game.act([harm])
    run(game, 1.5)
    assert (len(Drops.of(game.state)), game.report()["in_hoses"]) == (start, 0)


def test_with_no_outlet_it_fills_and_stops():
    game = pumped(end="hose")
    run(game, 2)
    assert game.report()["in_hoses"] == approx(0.08 + 0.07 + 0.06) and not Contents.of(game.state).left.any()


def test_it_does_not_suck_through_a_thin_wall():
    game = game_of("""
terrain: [{polygon: [[-2, -1], [2, -1], [2, 0], [0.02, 0], [0.02, 2], [0, 2], [0, 0], [-1, 0], [-1, 2], [-2, 2]]}]
balls: [{id: a, at: [0.15, 0.2], kind: hose, pinned: true}, {id: b, at: [1, 0.2], kind: nozzle, pinned: true}]
strands: [[a, b]]
liquids: [{area: [-1, 0, 0, 1]}]
""")
    assert not sprayed(run(game, 1)) and not len(Contents.of(game.state))


def test_a_stored_state_plays_on_alike_and_its_indices_are_checked():
    game, twin = pumped(), pumped()
    run(game, 0.75)
    names = [kind.name for kind in game.kinds]
    twin.restore(unpack_state(pack_state(game.state, names), names, twin.state))
    assert run(game, 0.3) == run(twin, 0.3) and game.state.digest() == twin.state.digest()
    Contents.of(game.state).node[0] = 3
    with pytest.raises(Damaged):
        unpack_state(pack_state(game.state, names), names, twin.state)


def test_only_hose_goo_can_spray():
    with pytest.raises(LevelError, match="Only hose goo"):
        parse_level("kinds: {jet: {spray: 3}}\nballs: [{at: [0, 0], kind: jet}]")
