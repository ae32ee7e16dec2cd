import math

import numpy as np
import pytest

from goo.features.doors.rules import TRAVEL_TICKS, DoorEvent
from goo.features.saws.model import Saw
from goo.features.saws.rules import position
from goo.features.triggers.rules import TriggerEvent
from goo.game.actions import Drop, Grab, Move
from goo.game.as_level import as_level
from goo.game.events import EventType
from goo.game.history.packed_state import pack_state, unpack_state
from goo.game.state import Mode
from goo.level.problems import LevelError
from goo.level.reader import parse_level
from goo.level.writer import level_text
from tests.game.rules_kit import FLOOR, at, game_of, happenings, mode, run, yard

STEPPERS = ["euler", "verlet", "forward"]
LATER = "triggers: [{id: t, after: 1}]\n"
DOOR = "doors: [{from: [4, 0], to: [4, 2], when: t}]\n"


def on_floor(more, balls="{at: [-15, 0.15]}", **variables):
    return game_of(f"terrain: [{FLOOR}]\nballs: [{balls}]\n{more}", **variables)


def switch_times(triggers, seconds):
    """When the trigger `t` changes, from off."""
    game, times, was = on_floor(f"triggers: [{triggers}]"), [], False
    for _ in range(round(seconds * 60)):
        if game.is_on("t") != was:
            times, was = [*times, game.time], not was
        game.tick()
    return times


PULSE = "{id: a, after: 1}, {id: b, after: 2}, {id: c, not: b}"  # a and c are both on from 1 s to 2 s


@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        ("all: [a, c]", [1, 2]),
        ("any: [b, a]", [1]),
        ("not: a", [0, 1]),
        ("all: [a, c], latch: true", [1]),
        ("all: [a, c], delay: 0.5", [1.5, 2]),
        ("all: [a, c], delay: 1.5", []),
        ("all: [a, c], delay: 1.5, latch: true", [2.5]),
        ("all: [a, c], linger: 0.5", [1, 2.5]),
        ("every: 2", [1, 2, 3]),
    ],
)
def test_logic_and_timing_whatever_the_order_in_the_file(trigger, times):
    assert switch_times(f"{{id: t, {trigger}}}, {PULSE}", 3.5) == pytest.approx(times)


def test_a_loop_of_triggers_remembers_until_it_is_reset():
    latch = "{id: t, all: [held, c]}, {id: held, any: [t, set]}, {id: set, all: [a, early]}"
    assert switch_times(f"{latch}, {{id: early, not: soon}}, {{id: soon, after: 1.2}}, {PULSE}", 3) == pytest.approx(
        [1, 2]
    )


@pytest.mark.parametrize("stepper", STEPPERS)
@pytest.mark.parametrize(("load", "trips"), [(80, True), (85, False)])
def test_a_plate_weighs_all_that_is_stacked_on_it(load, trips, stepper):
    stack = "bodies: [{box: {at: [0, 0.5], size: 1}, mass: 5}, {box: {at: [0, 1.25], size: 0.5}, mass: 2}]"
    plate = f"triggers: [{{id: t, plate: [0, 0], load: {load}}}]\n{stack}"
    game = on_floor(plate, "{at: [0, 1.65]}, {at: [1.5, 0.15]}", stepper=stepper)
    events = run(game, 2)
    assert game.is_on("t") == trips  # 8 kg at 10 m/s², and not the ball beside it
    assert happenings(events).count(TriggerEvent.SWITCHED_ON) == trips


def test_a_blow_does_not_trip_a_plate_and_lifting_the_load_frees_it():
    plates = "triggers: [{id: t, plate: [0, 0]}, {id: heavy, plate: [0, 0], load: 25, latch: true}]"
    game = on_floor(plates, "{id: x, at: [0, 3], velocity: [0, -8]}")
    run(game, 3)
    assert game.is_on("t") and not game.is_on("heavy")
    game.act([Grab(*at(game, "x"))])
    assert TriggerEvent.SWITCHED_OFF in happenings(run(game, 1))


@pytest.mark.parametrize(
    ("asks", "on"),
    [
        ("count: 4", True),
        ("count: 5", False),
        ("count: 3, nodes: true", True),
        ("count: 4, nodes: true", False),
        ("kinds: drip", True),
        ("kinds: vine", False),
        ("body: crate", True),
        ("body: far", False),
    ],
)
def test_a_zone_counts_what_it_asks_for_and_no_sleeper(asks, on):
    bodies = "bodies: [{id: crate, box: {at: [-4, 0.5], size: 1}}, {id: far, box: {at: [9, 0.5], size: 1}}]"
    zone = f"triggers: [{{id: t, zone: [-5, 0, 5, 2], {asks}}}]\n{bodies}"
    game = yard("{at: [2, 0.15], kind: drip}, {at: [4, 0.15], kind: vine, asleep: true}", zone)
    game.tick()
    assert game.is_on("t") == on


def test_goo_in_a_hand_triggers_nothing():
    game = on_floor("triggers: [{id: t, zone: [-1, 0, 1, 2]}]", "{at: [3, 0.15]}")
    game.tick([Grab(3, 0.15), Move(0, 1)])
    run(game, 0.2)
    assert not game.is_on("t")
    game.tick([Drop()])
    assert game.is_on("t")


def test_a_met_goal_makes_the_next_appear():
    goals = "goal: [{id: first, height: 1}, {height: 0.5, when: t}, {pipe: [0, 1.6], when: t}]"
    game = yard("{at: [-1, 0.15]}", f"triggers: [{{id: t, goal: first, delay: 1}}]\n{goals}")
    run(game, 1.9)
    assert game.state.goals.met.tolist() == [True, False, False] and game.state.goals.node[2] == -1
    run(game, 0.5)
    assert game.state.goals.node[2] == 2 and not game.state.goals.met[1]
    run(game, 5)
    assert game.won


@pytest.mark.parametrize("stepper", STEPPERS)
def test_a_motor_holds_still_until_its_trigger(stepper):
    arm = "bodies: [{box: {at: [1, 3], size: [2, 0.2]}, hinge: {at: [0, 3], speed: 90, when: t}}]"
    game = on_floor(LATER + arm, stepper=stepper)
    run(game, 0.9)
    assert game.state.bodies.angle[0] == pytest.approx(0, abs=0.01)
    assert as_level(game, "x").bodies[0].hinges[0].speed == 90
    run(game, 1.1)
    assert game.state.bodies.angle[0] == pytest.approx(math.pi / 2, abs=0.02)


def test_only_its_trigger_wakes_a_sleeper_and_the_game_is_not_lost_meanwhile():
    game = yard("{id: x, at: [1.2, 0.15], when: t}", "triggers: [{id: t, after: 3}]\ngoal: {height: 1.9}")
    assert EventType.LOST not in happenings(run(game, 2.9))
    assert mode(game, "x") == Mode.ASLEEP and as_level(game, "x").balls[3].when == "t"
    assert EventType.WOKE in happenings(run(game, 0.2))


@pytest.mark.parametrize("hazard", ["saws", "fires"])
def test_a_hazard_is_harmless_until_its_trigger(hazard):
    game = on_floor(f"{LATER}{hazard}: [{{at: [0, 0.3], when: t}}]", "{at: [0, 0.15]}")
    assert EventType.POPPED not in happenings(run(game, 0.95))
    assert EventType.POPPED in happenings(run(game, 0.1))


def test_a_saw_glides_by_a_clock_that_runs_only_while_it_is_on():
    game = on_floor(LATER + "saws: [{at: [0, 3], to: [6, 3], period: 4, when: t}]", "{at: [3.775, 3], pinned: true}")
    while EventType.POPPED not in happenings(game.tick()):
        assert game.time < 3
    # Halfway, where its rim meets the ball, a quarter of its period after it was started.
    assert game.time == pytest.approx(2, abs=0.02)
    assert position(game.level.all(Saw)[0], game.time_on("t")) == pytest.approx((3, 3), abs=0.1)


def test_wind_belts_and_fields_wait_too():
    game = game_of(
        LATER + "terrain: [{box: {at: [0, -0.5], size: [9, 1]}, belt: 1, when: t}]\n"
        "bodies: [{box: {at: [0, 0.5], size: 1}}]\nballs: [{at: [20, 0]}, {at: [40, 0]}]\n"
        "wind: {force: [2, 0], area: [10, -99, 30, 9], when: t}\n"
        "fields: [{push: [3, 0], area: [35, -99, 50, 9], when: t}]",
        drag=0,
    )

    def speeds():
        return [game.state.bodies.velocity[0, 0], *game.state.balls.velocity[:, 0]]

    run(game, 1)
    assert speeds() == pytest.approx([0, 0, 0], abs=1e-6)
    run(game, 1)
    assert speeds() == pytest.approx([1, 2, 3], abs=0.01)


def test_the_camera_is_sent_once():
    game = on_floor("triggers: [{id: t, every: 1, view: [1, 2, 3, 4]}]")
    assert [(event.at, event.to) for event in run(game, 3) if event.what is EventType.REVEALED] == [((1, 2), (3, 4))]


def test_a_shut_door_stops_even_a_hand_and_an_open_one_does_not():
    game = on_floor(LATER + DOOR, "{id: x, at: [2, 0.15]}")
    game.tick([Grab(2, 0.15), Move(2, 1), Move(6, 1)])
    assert at(game, "x")[0] == pytest.approx(4 - 0.15 - 0.15, abs=0.01)
    assert DoorEvent.OPENING in happenings(run(game, 1.5))
    assert at(game, "x")[0] == 6 and game.report()["doors"] == [{"open": True}]


@pytest.mark.parametrize(
    ("balls", "more", "shuts"),
    [
        ("{at: [3.69, 0.15]}", "", True),
        ("{at: [3.8, 0.15]}", "", False),
        ("{id: p, at: [3, 1], pinned: true}, {id: q, at: [5, 1], pinned: true}", "strands: [[p, q]]", False),
        ("{at: [0, 0.15]}", "bodies: [{box: {at: [4.5, 0.5], size: 1}}]", False),
        ("{at: [0, 0.15]}", "bodies: [{box: {at: [4.65, 0.5], size: 1}}]", True),
    ],
)
def test_a_door_does_not_shut_on_what_is_in_its_way(balls, more, shuts):
    game = on_floor("triggers: [{id: a, after: 0.2}, {id: t, not: a}]\n" + DOOR + more, balls)
    assert (DoorEvent.SHUT in happenings(run(game, 1.5))) == shuts


@pytest.mark.parametrize("stepper", STEPPERS)
def test_a_flapping_trapdoor_never_traps_what_pours_through_it(stepper):
    balls = ", ".join(f"{{at: [{nth % 3 * 0.4 - 0.4}, {4 + nth * nth * 0.12}]}}" for nth in range(18))
    game = on_floor(
        "triggers: [{id: t, every: 1.4}]\ndoors: [{from: [-2, 3], to: [2, 3], when: t}]", balls, stepper=stepper
    )
    shut = 0
    for _ in range(10 * TRAVEL_TICKS):
        shut += DoorEvent.SHUT in happenings(game.tick())
        assert game.terrain.nearest(game.state.balls.position, 1.0)[0].min() > 0.12
    assert shut and (game.state.balls.position[:, 1] < 3).all()


def test_all_of_it_is_in_the_state():
    text = "triggers: [{id: p, plate: [0, 0], latch: true, delay: 0.3}, {id: t, all: p, linger: 1}]\n" + DOOR
    game = on_floor(text + "saws: [{at: [9, 3], to: [9, 0], period: 2, when: t}]", "{at: [0, 1]}, {at: [9, 0.15]}")
    kinds, states, digests = [kind.name for kind in game.kinds], [], []
    for _ in range(12):
        states.append(pack_state(game.state, kinds))
        run(game, 0.2)
        digests.append(game.state.digest())
    assert game.report()["triggers"] == [{"id": "p", "on": True}, {"id": "t", "on": True}]
    assert game.state.balls.mode[1] == Mode.GONE
    for nth in np.random.default_rng(0).permutation(12):
        game.restore(unpack_state(states[nth], kinds, game.state))
        run(game, 0.2)
        assert game.state.digest() == digests[nth]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "triggers: [{id: step, after: 1}]\nfires: [{at: [0, 0], when: stpe}]",
            r":3:\d+: No trigger has the id 'stpe'.*'step'",
        ),
        ("bodies: [{circle: {at: [0, 0], radius: 1}, hinge: {speed: 1, when: t}}]", "No trigger has the id 't'"),
        ("triggers: [{id: t, goal: g}]", "No goal has the id 'g'"),
        ("triggers: [{id: t, after: 1}, {id: t, after: 2}]", "used twice"),
        ("triggers: [{id: t, not: t}]", "waits for itself"),
        ("triggers: [{id: t}]", "not a trigger"),
        ("triggers: [{id: t, plait: [0, 0]}]", "'plate'"),
        ("triggers: [{after: 1}]", "needs `id`"),
        ("triggers: [{id: t, after: 1, every: 2}]", "both"),
        (LATER + "terrain: [{circle: {at: [0, 0], radius: 1}, when: t}]", "no belt"),
        (LATER + "bodies: [{circle: {at: [0, 0], radius: 1}, hinge: {when: t}}]", "no motor"),
        ("doors: [{from: [0, 0], to: [0, 0]}]", "shorter than"),
    ],
)
def test_a_slip_gets_one_located_message(text, message):
    with pytest.raises(LevelError, match=message) as raised:
        parse_level("balls: [{at: [0, 9]}]\n" + text)
    assert len(raised.value.problems) == 1


def test_a_trigger_is_written_with_its_id_first():
    text = level_text(parse_level("balls: [{at: [0, 9]}]\ntriggers: [{latch: true, after: 2, id: t}]"))
    assert "{id: t, after: 2, latch: true}" in text
