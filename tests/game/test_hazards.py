"""Hazards at any speed, the preview's warning of them, blasts, and the edge of the world."""

import math

import numpy as np
import pytest
from pytest import approx

from goo.features.fire.rules import BLAST_SPEED, FireEvent
from goo.features.pipes.rules import PipeEvent
from goo.game.events import EventType
from goo.game.state import Mode
from tests.game.rules_kit import FLOOR, at, carry, game_of, happenings, mode, run, yard

HAZARDS = {
    "spikes": "spikes: [{from: [-0.5, -0.2], to: [0.5, -0.2]}]",
    "saw": "saws: [{at: [0, 0], radius: 0.5}]",
    "fire": "fires: [{at: [0, 0], radius: 0.5}]",
}


@pytest.mark.parametrize("hazard", HAZARDS)
@pytest.mark.parametrize("speed", [25, 47, 333])
@pytest.mark.parametrize(("x", "dies"), [(0.1, True), (0.56, True), (0.59, False)])
def test_no_speed_gets_goo_through_a_hazard_and_a_near_miss_is_a_miss(hazard, speed, x, dies):
    game = game_of(f"{HAZARDS[hazard]}\nballs: [{{id: a, at: [{x}, 3.3], velocity: [0, -{speed}]}}]", gravity=0, drag=0)
    run(game, 0.3)
    assert (mode(game, "a") == Mode.GONE) == dies


@pytest.mark.parametrize("height", [1.1, 2.2, 3.1])
def test_goo_that_bounces_out_of_spikes_within_one_tick_has_still_met_them(height):
    ball = f"{{at: [0, {height}], velocity: [0, -240]}}"
    game = game_of(f"terrain: [{FLOOR}]\nspikes: [{{from: [-3, 0], to: [3, 0]}}]\nballs: [{ball}]", bounce=1)
    assert EventType.POPPED in happenings(run(game, 0.1))


def test_a_fast_strand_is_cut_by_a_small_saw_and_a_fast_fuse_is_lit():
    game = game_of(
        """
        saws: [{at: [0, 0], radius: 0.15}]
        fires: [{at: [9, 0], radius: 0.2}]
        balls:
          - {id: a, at: [-0.7, 2.5], velocity: [0, -60]}
          - {id: b, at: [0.7, 2.5], velocity: [0, -60]}
          - {at: [9, 2.5], velocity: [0, -60], kind: fuse}
        strands: [[a, b]]""",
        gravity=0,
        drag=0,
    )
    assert {EventType.SNAPPED, FireEvent.IGNITED} == set(happenings(run(game, 0.2)))


@pytest.mark.parametrize(
    ("hazard", "kind", "warning"),
    [
        ("saws: [{at: [1.7, 1.2], radius: 0.5}]", "common", "saw"),
        ("saws: [{at: [0.6, 1.5], radius: 0.4}]", "common", "saw"),  # the strand alone
        ("saws: [{at: [6, 1.2], to: [1.3, 1.2], radius: 0.3}]", "common", "saw"),  # when it gets there
        ("saws: [{at: [1.82, 1.15], radius: 0.5}]", "common", "saw"),  # its rim alone
        ("saws: [{at: [2.2, 1.2], radius: 0.5}]", "common", None),
        ("spikes: [{from: [1.1, 1], to: [3, 1]}]", "common", "spikes"),
        ("spikes: [{from: [1.1, 1], to: [3, 1]}]", "shell", None),
        ("fires: [{at: [1.3, 1.2]}]", "common", "fire"),
        ("fires: [{at: [1.3, 1.2]}]", "fuse", None),
    ],
)
def test_the_preview_warns_of_what_would_harm_a_move(hazard, kind, warning):
    game = yard(f"{{id: n, at: [-4, 0.15], kind: {kind}}}", hazard)
    carry(game, "n", 1.2, 1.15)
    plan = game.preview()
    assert plan.nodes
    assert warning in plan.warning if warning else plan.warning is None


@pytest.mark.parametrize(("centre", "mass"), [(0, 1), (2.3, 2), (-6, 9)])
def test_a_blast_strikes_a_plank_where_it_is_nearest(centre, mass):
    length = 2 * abs(centre) + 1
    game = game_of(
        f"""
        fires: [{{at: [0, -0.4]}}]
        balls: [{{at: [0, 0], kind: bomb, pinned: true}}]
        bodies: [{{box: {{at: [{centre}, 0.4], size: [{length}, 0.2]}}, mass: {mass}}}]""",
        gravity=0,
        drag=0,
    )
    while FireEvent.EXPLODED not in happenings(game.tick()):
        assert game.time < 3
    bodies, reach = game.state.bodies, game.kinds[game.kinds.index("bomb")].blast
    impulse = BLAST_SPEED * (1 - 0.3 / reach) / math.sqrt(mass) / (1 / mass + centre**2 / bodies.inertia[0])
    assert (*bodies.velocity[0], bodies.spin[0]) == approx((0, impulse / mass, -centre * impulse / bodies.inertia[0]))


def test_what_is_fixed_outside_the_bounds_stays_and_works_with_all_that_hangs_from_it():
    game = game_of(f"""
        bounds: [-4, -1, 4, 6]
        terrain: [{FLOOR}]
        bodies:
          - {{id: wheel, circle: {{at: [-9, 3], radius: 0.5}}, hinge: {{speed: 30}}}}
          - {{id: arm, box: {{at: [-9, 2], size: [0.2, 1.4]}}, hinge: {{at: [-9, 2.6], to: wheel}}}}
          - {{id: lost, box: {{at: [-12, 0.5], size: 1}}}}
        balls:
          - {{id: rider, at: [-9, 3.5], body: wheel}}
          - {{id: pin, at: [9, 4], pinned: true}}
          - {{id: bob, at: [9, 3]}}
          - {{id: near, at: [3.9, 4], pinned: true}}
          - {{id: far, at: [5.5, 4]}}
          - {{id: stray, at: [12, 0.15]}}
        strands: [[pin, bob], [near, far]]""")
    run(game, 2)
    report = game.report()
    assert [ball["id"] for ball in report["balls"]] == ["rider", "pin", "bob", "near", "far"]
    assert [body["id"] for body in report["bodies"]] == ["wheel", "arm"]
    assert report["bodies"][0]["angle"] == approx(60, abs=0.1)


def test_what_swings_out_of_bounds_from_a_pin_inside_is_lost():
    game = game_of(
        "bounds: [-9, 0, 9, 6]\nballs: [{id: p, at: [0, 1], pinned: true}, {id: n, at: [3, 1]}]\nstrands: [[p, n]]"
    )
    assert EventType.FELL in happenings(run(game, 2))
    assert np.array_equal(at(game, "p"), [0, 1])


@pytest.mark.parametrize(
    ("between", "mouth", "opens"),
    [
        ("", 1.85, True),
        ("terrain", 1.85, False),
        ("body", 1.85, False),
        ("terrain", 1.4, True),  # on the underside of the rock
        ("terrain", 1.43, True),  # and sunk a little into it
    ],
)
def test_a_pipe_draws_nothing_through_something_solid(between, mouth, opens):
    slab = "box: {at: [0, 1.5], size: [8, 0.2]}"
    body = f"bodies: [{{{slab}, hinge: [{{at: [-3, 1.5]}}, {{at: [3, 1.5]}}]}}]\n" * (between == "body")
    goal = f"goal: {{pipe: [0, {mouth}], collect: 3}}"
    game = yard("{at: [-1.5, 0.15], count: 3}", body + goal, terrain=f"{{{slab}}}" * (between == "terrain"))
    assert (PipeEvent.OPENED in happenings(run(game, 8))) == opens == game.won
