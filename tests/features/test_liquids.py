"""Filling, taps, drains, kinds and their reactions, and liquid in history."""

import json
import math

import numpy as np
import pytest
from pytest import approx

from goo.errors import GooError
from goo.features.fire.rules import FireEvent, alight
from goo.features.liquids import drops as drops_module
from goo.features.liquids.drops import MOST_DROPS, Drops, LiquidEvent, Stones
from goo.features.liquids.outlets import Drains, Taps
from goo.game.actions import Grab, Move, Release
from goo.game.history.replay import read_replay, write_replay
from goo.game.history.seeker import Seeker
from goo.game.session import Session
from goo.level.reader import parse_level
from goo.level.writer import level_text
from goo.storage import Profile
from tests.features.liquid_kit import DROP, cup_parts, depth_of, drops, places, slab, tank, velocities
from tests.game.rules_kit import game_of, happenings, run
from tests.history.plays import assert_resimulates, digest, wait
from tests.history.test_replay import refusal, with_segment

BUSY = f"""
bounds: [-2, -2, 5, 6]
terrain: [{cup_parts(3, 3, 0.5)}]
liquid_kinds: [{{name: tar, like: oil, viscosity: 0.3}}]
liquids: [{{area: [0, 0, 1.5, 0.6]}}, {{area: [2.2, 0, 3, 0.5], kind: lava}}]
taps: [{{at: [2.5, 1.5], kind: tar, rate: 0.2, amount: 0.5, when: deep}}]
drains: [{{at: [0.2, 0.2], radius: 0.15}}]
triggers: [{{id: deep, liquid: [0, 0, 3, 1], amount: 0.3, kind: water}}]
bodies: [{{box: {{at: [0.8, 1], size: [0.6, 0.3]}}, mass: 2}}]
balls: [{{id: a, at: [0, 3.2], pinned: true}}, {{id: b, at: [1, 3.2], pinned: true}}, {{at: [-0.3, 3.15]}}]
strands: [[a, b]]
"""


def test_an_area_is_filled_where_it_is_free():
    things = "bodies: [{box: {at: [0.5, 0.25], size: 0.5}}]\nballs: [{at: [2.5, 0.5], radius: 0.3}]"
    game = tank(3, 1, things, terrain=slab(1, 0, 2, 0.5))
    assert len(drops(game)) * DROP == approx(3 - 0.25 - 0.5 - math.pi * 0.3**2, rel=0.05)
    assert not game.terrain.contains(drops(game).position).any()


def test_where_areas_overlap_the_earlier_has_the_space():
    game = game_of("liquids: [{area: [0, 0, 1, 1], kind: oil}, {area: [0.5, 0, 1.5, 1]}]")
    assert (len(places(game, "oil")), len(places(game, "water"))) == (100, 50)


def test_the_report_lists_every_drop():
    game = game_of("liquids: [{area: [0, 0, 0.1, 0.1], kind: slime}]", drag=0)
    run(game, 1)
    (drop,) = json.loads(json.dumps(game.report()))["drops"]
    assert drop == {"kind": "slime", "at": approx([0.05, 0.05 - 5], abs=0.02), "velocity": approx([0, -10])}
    assert game_of("balls: [{at: [0, 0]}]").report()["drops"] == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("liquids: [{area: [0, 0, 1, 1], kind: watr}]", "Did you mean .water"),
        ("liquids: [{area: [0, 0, 20, 20]}, {area: [30, 0, 50, 10]}]", "come to 600 m².*at most 500"),
        ("taps: [{at: [0, 0], rate: 0}]", "0.001"),
        ("taps: [{at: [0, 0], when: never}]", "No trigger"),
    ],
)
def test_a_faulty_level_is_told_why(text, message):
    with pytest.raises(GooError, match=message):
        parse_level(text)


def test_a_level_is_written_as_it_was_read():
    assert parse_level(level_text(parse_level(BUSY))) == parse_level(BUSY)


@pytest.mark.parametrize(("rate", "speed"), [(0.05, 1), (0.5, 3), (2, 4), (0.3, 0.5), (1, 25)])
def test_a_tap_pours_at_its_rate_and_speed(rate, speed):
    game = game_of(f"taps: [{{at: [0, 0], rate: {rate}, speed: {speed}, angle: 30}}]", gravity=0, drag=0)
    run(game, 2)
    assert len(drops(game)) == approx(2 * rate / DROP, abs=1, rel=0.02)
    assert velocities(game).mean() == approx(speed * complex(math.sqrt(3) / 2, 0.5), rel=0.05)


def test_a_tap_waits_for_its_trigger_and_runs_dry():
    game = tank(2, more="taps: [{at: [1, 1], amount: 0.4, when: go}]\ntriggers: [{id: go, after: 1}]")
    run(game, 0.9)
    assert not len(drops(game))
    run(game, 2)
    assert len(drops(game)) == 40 and not Taps.of(game.state).running[0]


def test_at_the_limit_a_tap_waits_for_room(monkeypatch):
    monkeypatch.setattr(drops_module, "MOST_DROPS", 60)
    things = "taps: [{at: [0.5, 1], amount: 1}]\ndrains: [{at: [0.5, 0], when: go}]\ntriggers: [{id: go, after: 2}]"
    game = tank(1, more=things)
    run(game, 1.9)
    assert len(drops(game)) == 60 and not Taps.of(game.state).running[0]
    run(game, 3)
    assert len(drops(game)) + Drains.of(game.state).swallowed[0] == 100


def test_a_drain_lowers_the_surface_to_itself_and_leaves_goo_alone():
    game = tank(1.5, 1.5, "drains: [{at: [0, 0.8], radius: 0.3}]\nballs: [{at: [0.3, 1.7], kind: marble}]")
    events = run(game, 8)
    assert depth_of(places(game)) == approx(0.5, abs=0.1) and game.state.balls.active[0]
    assert sum(event.amount for event in events if event.what is LiquidEvent.DRAINED) == 225 - len(drops(game))


def test_what_leaves_the_bounds_is_lost():
    game = game_of("bounds: [-2, -2, 2, 2]\nliquids: [{area: [0, 0, 1, 1]}]")
    run(game, 2)
    assert not len(drops(game))


def test_a_level_of_liquid_sets_off_a_trigger():
    triggers = "[{id: full, liquid: [0, 0, 1, 1]}, {id: oily, liquid: [0, 0, 1, 1], amount: 0.1, kind: oil}]"
    game = tank(1, more=f"taps: [{{at: [0.5, 1], rate: 0.25, speed: 1}}]\ntriggers: {triggers}")
    run(game, 1.8)
    assert not game.is_on("full")
    run(game, 0.5)  # half a square metre takes 2 s
    assert game.is_on("full") and not game.is_on("oily")


def test_a_door_is_a_sluice_and_nothing_falls_through_the_floor():
    more = "liquids: [{area: [0, 0, 0.9, 2]}]\ndoors: [{from: [1, 0], to: [1, 3], when: go}]"
    game = tank(3, more=more + "\ntriggers: [{id: go, every: 4}]")
    run(game, 1.9)
    assert places(game).real.max() < 1
    run(game, 4)
    assert np.count_nonzero(places(game).real > 1) > 80 and places(game).imag.min() > 0


def test_liquid_runs_through_a_net():
    net = "{box: {at: [0.5, 1], size: [1, 0.2]}, solid: goo}"
    game = tank(1, more="liquids: [{area: [0, 1.2, 1, 1.7]}]", terrain=net)
    run(game, 3)
    assert len(drops(game)) == 50 and depth_of(places(game)) == approx(0.5, rel=0.05)


def test_oil_rises_through_water():
    game = tank(1.5, more="liquids: [{area: [0, 0, 1.5, 0.4], kind: oil}, {area: [0, 0.4, 1.5, 1.2]}]")
    run(game, 10)
    assert np.mean(places(game, "oil").imag > 0.75) > 0.85


def test_a_level_can_define_a_kind():
    kinds = "liquid_kinds: [{name: brine, density: 60}]\nbodies: [{box: {at: [1, 1], size: [1, 0.4]}, mass: 12}]"
    game = tank(2, 0.8, kinds, kind="brine")
    run(game, 5)
    assert game.state.bodies.position[0, 1] == approx(0.8 + 0.2 / 2, abs=0.03)  # half under


def test_water_joins_a_pool_and_oil_floats_on_it():
    liquids = "liquids: [{area: [0, 1.2, 1, 1.5]}, {area: [1, 1.2, 2, 1.5], kind: oil}]"
    game = tank(2, more=f"water: [{{area: [0, 0, 2, 1]}}]\n{liquids}")
    events = run(game, 4)
    assert LiquidEvent.JOINED in happenings(events) and not len(places(game, "water"))
    # 0.15 m of it, two thirds under
    assert len(places(game, "oil")) == 30 and places(game).imag.mean() == approx(1 - 0.1 + 0.075, abs=0.03)


@pytest.mark.parametrize(("kind", "burns"), [("water", False), ("slime", True)])
def test_water_puts_out_a_fire_for_good(kind, burns):
    game = game_of(
        f"bounds: [-2, -1, 2, 2]\nfires: [{{at: [0, 0]}}]\nliquids: [{{area: [0, 1, 0.3, 1.3], kind: {kind}}}]"
    )
    start = game.snapshot()
    run(game, 2)
    assert not len(drops(game)) and alight(game)[0] == burns
    game.restore(start)
    assert alight(game)[0]


@pytest.mark.parametrize(("depth", "survives"), [(0, False), (1, True)])
def test_a_fuse_goes_out_where_it_enters_water(depth, survives):
    fuse = ", ".join(f"{{id: f{n}, at: [0.5, {2.5 - n}], kind: fuse, pinned: true}}" for n in range(3))
    more = f"balls: [{fuse}]\nstrands: [[f0, f1], [f1, f2]]\nfires: [{{at: [0.5, 2.7], radius: 0.2}}]"
    game = tank(1, depth, more)
    run(game, 5)
    assert game.state.balls.active.tolist() == [False, False, survives]


def test_fire_runs_across_oil_and_burns_it_and_the_goo_in_it():
    more = "liquids: [{area: [0, 0, 3, 0.3], kind: oil}]\nfires: [{at: [0, 0.3]}]"
    game = tank(3, more=more + "\nballs: [{at: [2.7, 0.15], pinned: true}]")
    assert LiquidEvent.CAUGHT in happenings(run(game, 0.5)) and game.state.balls.active[0]
    run(game, 9)
    assert len(drops(game)) < 5 and not game.state.balls.active[0]


def test_the_flames_on_oil_reach_what_hangs_just_over_it():
    balls = "balls: [{at: [1, 0.65], pinned: true}, {at: [1, 1.2], pinned: true}]"
    game = tank(1.5, 0.3, f"fires: [{{at: [0, 0.3], radius: 0.2}}]\n{balls}", kind="oil")
    run(game, 2)
    assert game.state.balls.active.tolist() == [False, True]


def test_lava_kills_goo_spares_marbles_and_lights_bombs():
    game = tank(
        4, 0.3, "balls: [{at: [0.5, 0.6]}, {at: [1, 0.6], kind: marble}, {at: [3.5, 0.6], kind: bomb}]", kind="lava"
    )
    events = run(game, 3)
    assert game.state.balls.active.tolist() == [False, True, False] and FireEvent.EXPLODED in happenings(events)


@pytest.mark.parametrize("water", ["liquids: [{area: [0, 0, 1, 2]}]", "water: [{area: [0, 0, 1, 2]}]"])
def test_lava_turns_to_stone_in_water_and_goo_can_stand_on_it(water):
    more = f"{water}\ntaps: [{{at: [0.5, 2.5], kind: lava, rate: 0.15, speed: 1.5, amount: 0.3}}]"
    game = tank(1, more=more + "\nballs: [{at: [0.5, 9], kind: marble, mass: 20, pinned: true}]")
    start = game.snapshot()
    assert {LiquidEvent.HISSED, LiquidEvent.HARDENED} <= {*happenings(run(game, 7))}
    assert len(Stones.of(game.state)) == 30 and not len(places(game, "lava"))
    assert sum(drop["kind"] == "stone" for drop in game.report()["drops"]) == 30
    game.state.balls.pinned[0], game.state.balls.position[0] = False, (0.5, 2.3)
    run(game, 2)
    assert game.state.balls.position[0, 1] > 0.25
    game.restore(start)
    assert not game.terrain.contains([(0.5, 0.05)]).any()


def test_wind_blows_a_stream_aside():
    game = game_of("taps: [{at: [0, 0], rate: 0.1}]\nwind: [{force: [20, 0]}]")
    run(game, 1)
    assert places(game).real.max() > 0.5


@pytest.fixture(scope="module")
def played():
    """A session with a move in it, and its digest on every tick."""
    session, digests = Session(parse_level(BUSY)), {}
    for tick in range(200):
        x, y = session.game.state.balls.position[2]
        session.tick([Grab(x, y), Move(0.5, 4), Release()] if tick == 100 else [])
        digests[tick + 1] = digest(session)
    assert session.game.state.moves == 1 and len(Stones.of(session.game.state)) and len(places(session.game, "tar"))
    return session, digests


def test_a_replay_and_a_saved_game_give_the_same_state(played, tmp_path):
    session, digests = played
    assert_resimulates(session)
    write_replay(session.replay(), tmp_path / "wet.gooreplay")
    assert digest(Session.resumed(read_replay(tmp_path / "wet.gooreplay"))) == digests[200]
    profile = Profile(tmp_path)
    profile.save_game(session)
    profile.close()
    assert digest(Profile(tmp_path).resume()) == digests[200]


def test_rewinding_and_undo_give_the_same_states(played):
    session, digests = Session.resumed(played[0].replay()), played[1]
    for tick in 170, 13, 131:
        session.seek(tick)
        assert digest(session) == digests[tick]
    wait(session, 40)
    assert digest(session) == digests[171]
    assert session.undo()
    assert Drops.of(session.game.state).memory.tobytes() == drops_at(100)


def drops_at(tick):
    game = game_of(BUSY)
    run(game, tick / 60)
    return drops(game).memory.tobytes()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda state: Drops.of(state).kind.fill(32), "not there"),
        (lambda state: Drops.of(state).kind.fill(-1), "not there"),
        (lambda state: Drops.of(state).position.fill(math.nan), "not finite"),
        (lambda state: Drops.of(state).velocity.fill(1e200), "too large"),
        (lambda state: Drops.of(state).burn.fill(-1), "too small"),
        (lambda state: Drops.of(state).add(MOST_DROPS), "may have only 50000"),
        (lambda state: Stones.of(state).position.fill(math.inf), "not finite"),
        (lambda state: Taps.of(state).add(1), "does not fit"),
        (lambda state: Drains.of(state).resize(0), "does not fit"),
    ],
)
def test_damaged_liquid_is_refused(played, tmp_path, damage, message):
    session = played[0]
    state = session.game.snapshot()
    damage(state)
    damaged = with_segment(session.replay(), -1, state=Seeker(game_of(BUSY), ()).pack(state))
    write_replay(damaged, tmp_path / "bad.gooreplay")
    assert message in refusal(tmp_path / "bad.gooreplay")


@pytest.mark.parametrize("spread", [0, 1e-3, 1e4, 1e29])
def test_drops_that_are_stored_anywhere_do_no_harm(spread):
    game, chance = game_of(BUSY.replace("bounds: [-2, -2, 5, 6]", "")), np.random.default_rng(1)
    table = drops(game)
    table.position = 1 + chance.normal(0, spread, table.position.shape)
    table.velocity = chance.normal(0, spread, table.velocity.shape)
    run(game, 0.3)
    assert np.isfinite(drops(game).position).all() and abs(velocities(game)).max() < 31
