"""The kinds of goo, and what the world does to them."""

import numpy as np
import pytest

from goo.features.fire.rules import FireEvent
from goo.features.water.rules import WaterEvent
from goo.game.actions import Grab
from goo.game.events import EventType
from goo.game.game import Game
from goo.game.rules.naming import ball_ids
from goo.game.state import Mode
from tests.game.rules_kit import FLOOR, at, game_of, happenings, joined_to, mode, put, run, yard

HOOK = "{id: p, at: [0, 0], pinned: true}, {id: q, at: [1, 0], pinned: true}"


def hook(balls, more="", strands="", **variables):
    return game_of(f"balls: [{HOOK}, {balls}]\nstrands: [[p, q], {strands}]\n{more}", **variables)


@pytest.mark.parametrize(("kind", "strands"), [("common", 2), ("vine", 3), ("drip", 1), ("balloon", 1), ("steel", 4)])
def test_each_kind_makes_its_number_of_strands(kind, strands):
    nodes = "{id: r, at: [1.6, 1.4], pinned: true}, {id: s, at: [-0.2, 1.9], pinned: true}"
    game = hook(f"{nodes}, {{id: n, at: [8, 0], kind: {kind}}}", strands="[r, q], [s, p], [r, s]")
    put(game, "n", 0.5, 1.25)
    assert len(joined_to(game, "n")) == strands


def test_a_drip_is_slack():
    game = hook("{id: n, at: [0, 1], kind: drip}", strands="[p, n]", drag=0)
    run(game, 0.4)
    assert at(game, "n")[1] == pytest.approx(1 - 5 * 0.4**2, rel=0.02)


def test_a_balloon_lifts_only_once_attached_and_nothing_attaches_to_it():
    game = hook(
        "{id: n, at: [0, 1.3], kind: balloon}, {id: loose, at: [5, 0], kind: balloon}, {id: d, at: [7, 0], kind: drip}",
        strands="[p, n]",
        drag=2,
    )
    run(game, 3)
    kind = game.kinds[game.kinds.index("balloon")]
    assert game.state.strands.force[1] == pytest.approx(kind.lift - 10 * kind.mass, rel=0.01)
    assert at(game, "loose")[1] < -5
    put(game, "d", 0, 2.4)
    assert mode(game, "d") == Mode.LOOSE


def test_steel_rods_keep_their_length_under_a_load_that_would_snap_goo():
    game = hook("{id: n, at: [0, -1], kind: steel, mass: 300}", strands="[p, n]")
    run(game, 1)
    assert at(game, "n")[1] == pytest.approx(-1, abs=0.002)


def test_a_muscle_pulses_by_its_share_and_period():
    game = hook("{id: n, at: [0, -1], kind: muscle}", strands="[p, n]")
    kind = game.kinds[game.kinds.index("muscle")]
    for quarter, swing in enumerate([1, 0, -1, 0]):
        run(game, kind.period / 4)
        assert at(game, "n")[1] == pytest.approx(-1 - swing * kind.pulse, abs=0.02), quarter


def test_sticky_goo_grips_terrain_and_lets_go_with_its_last_strand():
    game = game_of("""
        terrain: [{box: {at: [0, 1], size: [9, 2]}}]
        balls: [{id: s, at: [0, -0.15], kind: sticky}, {id: v, at: [0, -1.15], kind: vine}]
        strands: [[s, v]]""")
    assert EventType.STUCK in happenings(run(game, 1))
    assert at(game, "v")[1] == pytest.approx(-1.15, abs=0.02)
    game.act([Grab(*at(game, "v"))])
    run(game, 0.5)
    assert at(game, "s")[1] < -1


def test_sticky_goo_rides_a_body():
    game = game_of("""
        physics: {gravity: 0}
        bodies: [{circle: {at: [0, 0], radius: 1}, mass: 50, hinge: {speed: 90}}]
        balls: [{id: s, at: [1.15, 0], kind: sticky}, {id: n, at: [2.15, 0]}]
        strands: [[s, n]]""")
    run(game, 1)
    assert at(game, "s") == pytest.approx([0, 1.15], abs=0.08)


def test_a_level_can_define_a_kind_of_its_own():
    game = hook("{id: n, at: [8, 0], kind: lasso}", "kinds: {lasso: {like: drip, reach: 3}}")
    put(game, "n", 3.9, 0)
    assert joined_to(game, "n") == {"q"}


def test_spikes_spare_only_shell_goo_and_marbles():
    kinds = ["common", "balloon", "shell", "marble"]
    balls = ", ".join(f"{{id: {kind}, at: [{nth}, 1], kind: {kind}}}" for nth, kind in enumerate(kinds))
    game = game_of(f"terrain: [{FLOOR}]\nballs: [{balls}]\nspikes: [{{from: [-1, 0], to: [5, 0]}}]")
    assert happenings(run(game, 1)).count(EventType.POPPED) == 2
    assert [ball["id"] for ball in game.report()["balls"]] == ["shell", "marble"]


def test_a_gliding_saw_cuts_a_strand_when_it_gets_there():
    game = hook("{id: n, at: [0, -3]}", "saws: [{at: [-4.5, -1.5], to: [3.5, -1.5], radius: 0.5, period: 4}]", "[p, n]")
    run(game, 0.95)
    assert joined_to(game, "n") == {"p"}
    run(game, 0.1)
    assert joined_to(game, "n") == set()


def test_what_falls_out_of_bounds_is_lost_but_what_is_thrown_up_comes_back():
    balls = "balls: [{at: [30, 0]}, {at: [0, 2], velocity: [0, 8]}]"
    for bounds, left in ("bounds: [-40, -2, 40, 2]", 1), ("", 2):
        game = game_of(f"terrain: [{FLOOR}]\n{balls}\n{bounds}")
        run(game, 2.5)
        assert len(game.report()["balls"]) == left


@pytest.mark.parametrize(("period", "mean"), [(0, 1), (1, 0.5)])
def test_wind_pushes_within_its_area(period, mean):
    wind = f"wind: [{{force: [3, 0], area: [-5, -1, 5, 1], period: {period}}}]"
    game = game_of("balls: [{at: [0, 0]}, {at: [0, 2]}]\n" + wind, gravity=0, drag=0)
    run(game, 1)
    assert game.state.balls.velocity[:, 0] == pytest.approx([3 * mean, 0], rel=1e-6)


def test_a_marble_orbits_a_planet_in_keplers_time():
    # GM = 10 · 2² = 40, so at 4 m the circular speed is √10 and the period is 8π/√10.
    game = game_of(
        f"""
        physics: {{gravity: 0, drag: 0}}
        terrain: [{{circle: {{at: [0, 0], radius: 2}}, gravity: 10}}]
        balls: [{{id: m, at: [4, 0], kind: marble, velocity: [0, {10**0.5}]}}]"""
    )
    run(game, 8 * np.pi / 10**0.5)
    assert at(game, "m") == pytest.approx([4, 0], abs=0.08)


def test_goo_walks_round_a_planet_to_a_structure():
    game = game_of("""
        physics: {gravity: 0}
        terrain: [{circle: {at: [0, 0], radius: 2}, gravity: 10}]
        balls: [{id: a, at: [-0.5, 2.09]}, {id: b, at: [0.5, 2.09]}, {id: n, at: [1, -1.9]}]
        strands: [[a, b]]""")
    run(game, 6)
    assert mode(game, "n") == Mode.WALKING


def test_things_float_at_archimedes_depth_and_a_tilted_raft_rights_itself():
    game = game_of(f"""
        water: [{{area: [-20, -9, 20, 0], density: 20}}]
        bodies:
          - {{box: {{at: [0, 0], size: [4, 1], angle: 20}}, mass: 20}}
          - {{circle: {{at: [6, 1], radius: 1}}, mass: {10 * np.pi}}}
        balls: [{{id: half, at: [9, 1], mass: {10 * np.pi * 0.15**2}}}, {{id: heavy, at: [12, 1], kind: steel}}]""")
    assert WaterEvent.SPLASHED in happenings(run(game, 22))
    raft, log = game.report()["bodies"]
    assert (raft["at"][1], raft["angle"]) == pytest.approx((0.25, -20), abs=0.02)
    assert (log["at"][1], at(game, "half")[1]) == pytest.approx((0, 0), abs=0.01)
    assert at(game, "heavy")[1] < -9


DEMOLITION = f"""
    terrain:
      - {FLOOR}
      - {{box: {{at: [5, 1], size: [1, 2]}}, breakable: true}}
      - {{box: {{at: [9, 1], size: [1, 2]}}, breakable: true}}
    bodies: [{{id: keg, box: {{at: [5, 2.3], size: [0.6, 0.6]}}, breakable: true}}]
    fires: [{{at: [0, 0.2]}}]
    balls:
      - {{id: f0, at: [0.3, 0.15], kind: fuse}}
      - {{id: f1, at: [1.5, 0.15], kind: fuse}}
      - {{id: f2, at: [2.7, 0.15], kind: fuse}}
      - {{id: bomb, at: [3.9, 0.22], kind: bomb}}
      - {{id: plain, at: [1.5, 1.2], pinned: true}}
    strands: [[f0, f1], [f1, f2], [f2, bomb], [f1, plain]]"""


def test_fire_runs_along_a_fuse_to_a_bomb_which_breaks_what_is_near_and_breakable():
    game = game_of(DEMOLITION)
    events = run(game, 5)
    assert [ball_ids(game)[event.ball] for event in events if event.what == FireEvent.IGNITED] == [
        "f0",
        "f1",
        "f2",
        "bomb",
    ]
    assert (happenings(events).count(FireEvent.EXPLODED), happenings(events).count(FireEvent.CRUMBLED)) == (1, 2)
    assert game.state.pieces.standing.tolist() == [True, False, True]
    assert not game.terrain.contains(np.array([[5.0, 1.0]]))[0]
    assert ([ball["id"] for ball in game.report()["balls"]], game.report()["bodies"]) == (["plain"], [])


def test_a_snapshot_brings_back_a_broken_wall_and_the_same_future():
    game = game_of(DEMOLITION)
    run(game, 1)
    burning = game.snapshot()
    run(game, 4)
    end = game.state.digest()
    for twin in game, Game(game.level):
        twin.restore(burning)
        assert twin.terrain.contains(np.array([[5.0, 1.0]]))[0]
        run(twin, 4)
        assert twin.state.digest() == end


def test_ice_is_slippery_and_rubber_bouncy():
    game = yard(
        "{id: slider, at: [4.5, 3.15], kind: marble, velocity: [2, 0]}, {id: bouncer, at: [-6, 4.15], kind: marble}",
        terrain="{box: {at: [9, 2.5], size: [10, 1]}, surface: ice}, "
        "{box: {at: [-6, 1.5], size: [2, 1]}, surface: rubber}",
        drag=0,
    )
    run(game, 0.632 * 1.9)
    assert game.state.balls.velocity[3, 0] == pytest.approx(2 - 0.02 * 10 * game.time, rel=0.02)
    assert at(game, "bouncer")[1] - 2.15 == pytest.approx(2 * 0.9**2, rel=0.03)


def test_a_heap_on_the_side_of_a_planet_stands_on_it():
    planet = "terrain: [{circle: {at: [0, 0], radius: 2}, gravity: 10}]\nballs: [{at: %s, count: 20}]"
    on_top, beside = (game_of(planet % foot).state.balls.position for foot in ([0, 2.15], [-2.15, 0]))
    assert beside == pytest.approx(on_top[:, ::-1] * (-1, 1))


def test_fire_spares_fireproof_goo():
    balls = "[{id: soot, at: [0, 0]}, {id: salamander, at: [0.5, 0], kind: hardy}]"
    game = game_of(
        f"kinds: {{hardy: {{fireproof: true}}}}\nfires: [{{at: [0, 0], radius: 1}}]\nballs: {balls}", gravity=0
    )
    run(game, 0.1)
    assert [ball["id"] for ball in game.report()["balls"]] == ["salamander"]


@pytest.mark.parametrize(("kind", "status"), [("vine", "playing"), ("shell", "lost")])
def test_a_node_that_plucking_would_free_still_counts_for_the_pipe(kind, status):
    base = f"{{id: a, at: [0, 0], kind: {kind}}}, {{id: b, at: [1, 0], kind: {kind}}}, {{id: c, at: [0, 1]}}"
    game = game_of(f"balls: [{base}]\nstrands: [[a, b], [a, c], [b, c]]\ngoal: {{pipe: [0, 5], collect: 3}}", gravity=0)
    run(game, 0.5)
    assert game.status == status
