"""Sliders, pistons, springs, ropes, limits on hinges and platforms, against formulas."""

import math

import numpy as np
import pytest

from goo.features.hinge_limits.rules import HingeLimitEvent
from goo.features.pistons.rules import PistonEvent
from goo.features.platforms.rules import PlatformEvent
from goo.features.ropes.rules import RopeEvent
from goo.features.sliders.rules import SliderEvent
from goo.features.springs.rules import SpringEvent
from goo.variables import TICK
from goo.vectors import cross
from tests.game.rules_kit import FLOOR, game_of, happenings, run

G = 10
BLOCK = "bodies: [{id: a, box: {at: [0, 0], size: 0.5}, mass: 4}]\n"
DECK = "{id: a, box: {at: [0, 0], size: [4, 0.3]}, friction: 0.8}"
every_stepper = pytest.mark.parametrize("stepper", ["euler", "verlet", "forward"])
sound_steppers = pytest.mark.parametrize("stepper", ["euler", "verlet"])


def rig(text, stepper="verlet", **variables):
    return game_of(text, **{"stepper": stepper, "drag": 0, **variables})


def trace(game, seconds, read):
    return np.array([(game.tick(), read(game.state.bodies))[1] for _ in range(round(seconds / TICK))])


def place(bodies):
    return complex(*bodies.position[0])


def period_of(values):
    """Between the first and the last rise through zero."""
    rises = np.flatnonzero((values[:-1] < 0) & (values[1:] >= 0))
    times = (rises + values[rises] / (values[rises] - values[rises + 1])) * TICK
    return (times[-1] - times[0]) / (len(times) - 1)


@every_stepper
@pytest.mark.parametrize("stiffness", [50, 400])
def test_a_spring_has_its_period_about_its_sag(stiffness, stepper):
    game = rig(BLOCK + f"springs: [{{body: a, from: [0, 3], to: [0, 0], stiffness: {stiffness}, damping: 0}}]", stepper)
    heights = trace(game, 5, place).imag + 4 * G / stiffness
    assert period_of(heights) == pytest.approx(math.tau * math.sqrt(4 / stiffness), rel=0.001)
    assert SpringEvent.REBOUNDED in happenings(
        run(rig(BLOCK + "springs: [{body: a, from: [0, 3], to: [0, 0], length: 2}]"), 1)
    )


@sound_steppers
def test_a_spring_between_bodies_swings_their_reduced_mass_and_decays_by_its_damping(stepper):
    game = rig(
        "bodies: [{id: a, circle: {at: [0, 0], radius: 0.2}, mass: 2},"
        " {id: b, circle: {at: [3, 0], radius: 0.2}, mass: 6}]\n"
        "springs: [{body: a, base: b, from: [3, 0], to: [0, 0], length: 2.5, stiffness: 60, damping: 0.9}]",
        stepper,
        gravity=0,
    )
    stretch = trace(game, 4, lambda bodies: np.diff(bodies.position[:, 0])[0] - 2.5)
    time, decay = np.arange(1, 241) * TICK, 0.9 / (2 * 1.5)
    rate = math.sqrt(60 / 1.5 - decay**2)
    expected = 0.5 * np.exp(-decay * time) * (np.cos(rate * time) + decay / rate * np.sin(rate * time))
    assert stretch == pytest.approx(expected, abs=0.005)
    assert game.state.bodies.mass @ game.state.bodies.velocity == pytest.approx((0, 0), abs=1e-9)


@sound_steppers
@pytest.mark.parametrize("substeps", [1, 8])
def test_no_spring_is_too_stiff(substeps, stepper):
    springs = ", ".join(
        f"{{body: a, from: [{x}, 2], to: [{x / 4}, 0.25], stiffness: 1e9, damping: 1e9}}" for x in (-1, 0, 1)
    )
    game = rig(BLOCK + f"springs: [{springs}]", stepper, substeps=substeps)
    assert np.abs(trace(game, 2, place)).max() < 0.02 and game.status == "playing"


@every_stepper
def test_a_rope_lets_a_body_fall_freely_until_it_is_taut(stepper):
    game = rig(BLOCK + "ropes: [{body: a, from: [0, 1], to: [0, 0], length: 3}]", stepper)
    assert trace(game, 0.6, place).imag == pytest.approx(-G / 2 * (np.arange(1, 37) * TICK) ** 2, abs=0.007)
    (jerk,) = (event for event in run(game, 1) if event.what is RopeEvent.TAUTENED)
    assert jerk.amount == pytest.approx(math.sqrt(2 * G * 2), abs=G * TICK * 9 / 8)  # as of mid-substep a tick before
    assert place(game.state.bodies) == pytest.approx(-2j, abs=0.002)
    assert game.state.contacts.force[:, 0].sum() == pytest.approx(4 * G, rel=0.001)


@sound_steppers
def test_a_rope_swings_as_a_pendulum_and_keeps_its_height(stepper):
    game = rig(BLOCK + "ropes: [{body: a, from: [-2, 2], to: [0, 0]}]", stepper)
    path, angle = trace(game, 12, place), math.pi / 4
    period = math.tau * math.sqrt(8**0.5 / G) * (1 + angle**2 / 16 + 11 * angle**4 / 3072)
    assert period_of(path.real + 2) == pytest.approx(period, rel=0.002)
    assert path[-240:].imag.max() == pytest.approx(0, abs=0.01)


@sound_steppers
def test_light_links_on_ropes_bear_a_heavy_load(stepper):
    bodies = [f"{{id: n{n}, box: {{at: [0, {-n}], size: 0.3}}, mass: {500 if n == 6 else 0.5}}}" for n in range(1, 7)]
    ropes = [f"{{body: n{n}, base: n{n - 1}, from: [0, {0.85 - n}], to: [0, {0.15 - n}]}}" for n in range(2, 7)]
    bodies[-1] = bodies[-1].replace("mass", "velocity: [2, 0], mass")
    game = rig(
        f"bodies: [{', '.join(bodies)}]\nropes: [{{body: n1, from: [0, 0], to: [0, -0.85]}}, {', '.join(ropes)}]",
        stepper,
    )
    assert trace(game, 4, lambda bodies: math.hypot(*bodies.position[-1])).max() < 6.02


@every_stepper
@pytest.mark.parametrize("resistance", [0, 9, 30])
def test_a_slider_runs_down_a_slope_to_its_end(resistance, stepper):
    game = rig(BLOCK + f"sliders: [{{body: a, from: [-4, 3], to: [4, -3], resistance: {resistance}}}]", stepper)
    acceleration, way = max(G * 0.6 - resistance / 4, 0), 0.8 - 0.6j
    assert trace(game, 1, place)[-1] == pytest.approx(way * acceleration / 2, abs=0.008)
    stops = [event.amount for event in run(game, 2) if event.what is SliderEvent.STOPPED]
    assert stops == pytest.approx([math.sqrt(2 * acceleration * 5)] * bool(acceleration), abs=0.11)
    assert place(game.state.bodies) == pytest.approx(5 * way * bool(acceleration), abs=0.002)


@sound_steppers
def test_a_slider_on_a_turning_arm_is_flung_out_as_a_cosh(stepper):
    game = rig(
        f"bodies: [{{id: b, box: {{at: [0.5, 0], size: 0.2}}}}, {DECK}]\nplatforms: [{{body: a, spin: 90}}]\n"
        "sliders: [{body: b, base: a, from: [0, 0], to: [9, 0]}]",
        stepper,
        gravity=0,
    )
    assert trace(game, 2, place)[-1] == pytest.approx(-0.5 * math.cosh(math.pi), rel=0.005)
    assert game.state.bodies.angle[0] == pytest.approx(math.pi, abs=0.005)


@every_stepper
@pytest.mark.parametrize(("force", "gain"), [(1000, 0), (44, 44 / 4 - G), (36, 36 / 4 - G)])
def test_a_piston_has_its_speed_if_it_has_the_force(force, gain, stepper):
    game = rig(BLOCK + f"pistons: [{{body: a, from: [0, -2], to: [0, 3], speed: 1.5, force: {force}}}]", stepper)
    speeds = np.diff(trace(game, 1, place).imag) / TICK
    assert np.diff(speeds) / TICK == pytest.approx(gain, abs=0.001)
    assert gain or speeds == pytest.approx(1.5)


@sound_steppers
def test_a_piston_stalls_against_a_spring_at_its_force(stepper):
    game = rig(
        BLOCK + "pistons: [{body: a, from: [0, 0], to: [3, 0], speed: 0.2, force: 100}]\n"
        "springs: [{body: a, from: [4, 0], to: [0, 0], stiffness: 250, damping: 40}]",
        stepper,
    )
    assert trace(game, 4, place)[-1] == pytest.approx(100 / 250, abs=0.002)


@every_stepper
def test_a_piston_shuttles_on_time_with_a_load_far_heavier_than_its_ram(stepper):
    game = rig(
        f"bodies: [{DECK}, {{box: {{at: [1.2, 0.65], size: 1}}, mass: 500, bounce: 0}}]\n"
        "pistons: [{body: a, from: [0, 0], to: [0, 1], speed: 0.5, pause: 1, force: 1e5}]",
        stepper,
    )
    time = np.arange(1, 421) * TICK
    assert trace(game, 7, place) == pytest.approx(
        1j * np.interp(time, [0, 2, 3, 5, 6, 7], [0, 1, 1, 0, 0, 0.5]), abs=0.02
    )
    assert abs(game.state.bodies.angle[0]) < 0.001


@pytest.mark.parametrize(
    ("machine", "started"),
    [
        ("pistons: [{body: a, from: [0, 0], to: [0, 1], speed: 2, mode: once, when: go}]", PistonEvent.STARTED),
        ("platforms: [{body: a, path: [[0, 0], [0, 1]], mode: once, when: go}]", PlatformEvent.LEFT),
    ],
)
def test_a_lift_goes_up_with_its_trigger_and_back_without(machine, started):
    game = rig(BLOCK + "triggers: [{id: go, every: 6}]\n" + machine)
    for height, starts in (0, 0), (1, 1), (0, 1):
        assert happenings(run(game, 2.9)).count(started) == starts
        assert place(game.state.bodies) == pytest.approx(height * 1j, abs=0.002)


@pytest.mark.parametrize(
    ("machine", "height"),
    [
        ("pistons: [{body: a, from: [0, 0], to: [0, 9], when: go}]", 2),
        (
            "platforms: [{body: a, path: [[0, 0], [0, 9]], when: go}]",
            2,
        ),  # what it loses in starting it gains in braking
    ],
)
def test_a_shuttle_holds_still_without_its_trigger(machine, height):
    game = rig(BLOCK + "triggers: [{id: go, every: 4}]\n" + machine)
    assert trace(game, 5.9, place)[[110, -40, -1]] == pytest.approx([0, height * 1j, height * 1j], abs=0.02)


@every_stepper
@pytest.mark.parametrize(("side", "limit"), [(1, -20), (-1, 35)])
def test_a_limit_holds_a_hinge_under_load(side, limit, stepper):
    game = rig(
        "bodies: [{id: a, box: {at: [0, 0], size: [4, 0.2]}, mass: 1, hinge: {limits: [-20, 35]}},"
        f" {{circle: {{at: [{1.8 * side}, 0], radius: 0.2}}, mass: 1000, hinge: {{to: a}}}}]",
        stepper,
    )
    assert HingeLimitEvent.STOPPED in happenings(run(game, 1))
    assert np.degrees(trace(game, 1, lambda bodies: bodies.angle[0])) == pytest.approx(limit, abs=0.15)
    (torque,) = game.state.contacts.force[game.state.contacts.key < 0, 0]
    assert torque == pytest.approx(1000 * G * 1.8 * math.cos(math.radians(limit)), rel=0.005)


@every_stepper
def test_a_limit_stalls_a_motor(stepper):
    game = rig("bodies: [{box: {at: [0, 0], size: [2, 0.2]}, hinge: {speed: 200, limits: [0, 400]}}]", stepper)
    assert np.degrees(trace(game, 3, lambda bodies: bodies.angle[0])[[59, -1]]) == pytest.approx([200, 400], abs=0.5)


@every_stepper
@pytest.mark.parametrize(
    "weld", ["[{at: [1, 0], to: a}, {at: [0.6, 0], to: a}]", "{at: [1, 0], to: a, limits: [0, 0]}"]
)
def test_two_hinges_weld_and_so_do_limits_of_zero(weld, stepper):
    game = rig(
        "bodies: [{id: a, box: {at: [0, 0], size: [2, 0.2]}, hinge: [-1, 0]},"
        f" {{box: {{at: [2, 0], size: [3, 0.2]}}, mass: 50, hinge: {weld}}}]",
        stepper,
    )
    angles = trace(game, 3, lambda bodies: bodies.angle.copy())
    assert np.abs(np.diff(angles)).max() < 0.005 and angles.min() < -3


@every_stepper
def test_a_platform_keeps_its_timetable_and_carries_bodies_and_goo(stepper):
    game = rig(
        f"bodies: [{DECK}, {{box: {{at: [1.2, 0.65], size: 1}}, mass: 900, friction: 0.8}}]\n"
        "balls: [{at: [-1, 0.3], kind: marble}, {at: [-1.5, 0], body: a}]\n"
        "platforms: [{body: a, path: [[0, 0], [4, 0], [4, 3]], speed: 2, acceleration: 2, pause: 1}]",
        stepper,
    )
    # A run of length L takes L/v + v/a.
    for seconds, where in (1, 1), (1, 3), (1, 4), (1, 4), (2.5, 4 + 3j), (1, 4 + 3j), (2.5, 4):
        assert trace(game, seconds, place)[-1] == pytest.approx(where, abs=0.003)
        assert complex(*game.state.bodies.position[1]) == pytest.approx(where + 1.2 + 0.65j, abs=0.01)
        assert game.state.balls.position @ (1, 1j) == pytest.approx([where - 1 + 0.3j, where - 1.5], abs=0.01)


def test_a_platform_rounds_a_smooth_loop_at_speed_through_terrain_and_pins():
    ring = [[round(2 * math.sin(turn), 4), round(2 - 2 * math.cos(turn), 4)] for turn in np.arange(24) * math.tau / 24]
    game = rig(
        f"terrain: [{FLOOR}]\nballs: [{{at: [2, 2], pinned: true}}]\n"
        f"platforms: [{{body: a, path: {ring}, mode: loop, speed: 3}}]\n" + BLOCK
    )
    path = trace(game, 8, place)
    assert np.abs(np.diff(path[100:])) / TICK == pytest.approx(3, rel=0.01)
    assert np.abs(path - 2j) == pytest.approx(2, abs=0.02)


def test_a_platform_carries_liquid():
    walls = ", ".join(f"box: {{at: [{x}, 0.7], size: [0.1, 1.4]}}" for x in (-0.7, 0.7))
    game = game_of(
        f"bodies: [{{id: a, parts: [box: {{at: [0, 0], size: [1.5, 0.1]}}, {walls}]}}]\n"
        "liquids: [{area: [-0.6, 0.05, 0.6, 0.6]}]\nplatforms: [{body: a, path: [[0, 0], [2, 2]], mode: once}]"
    )
    count = len(game.report()["drops"])
    run(game, 3.5)
    x, y = (np.array([drop["at"] for drop in game.report()["drops"]]) - 2).T
    assert len(x) == count > 0 and np.abs(x).max() < 0.65 and 0.05 < y.min() < y.max() < 1


@sound_steppers
def test_a_platform_bats_a_body_as_an_infinite_mass_would(stepper):
    game = rig(
        "bodies: [{circle: {at: [3, 0], radius: 0.3}, bounce: 0.5}, {id: a, box: {at: [0, 0], size: 1}}]\n"
        "platforms: [{body: a, path: [[0, 0], [20, 0]], speed: 2, acceleration: 100}]",
        stepper,
        gravity=0,
    )
    run(game, 2)
    assert game.state.bodies.velocity[:, 0] == pytest.approx([2 * (1 + 0.5), 2], rel=0.001)


@sound_steppers
def test_what_a_platform_crushes_is_not_flung_or_forced_through_the_ground(stepper):
    game = game_of(
        f"terrain: [{FLOOR}]\nbodies: [{DECK.replace('[0, 0]', '[0, 2]')}, {{box: {{at: [1, 0.4], size: 0.8}}}}]\n"
        "balls: [{at: [-1, 0.15], kind: marble}]\nplatforms: [{body: a, path: [[0, 2], [0, 0.15]]}]",
        stepper=stepper,
    )
    speeds = trace(game, 7, lambda bodies: max(abs(bodies.velocity).max(), abs(game.state.balls.velocity).max()))
    assert speeds.max() < 10 and game.state.balls.position[0, 1] > 0.14 and game.state.bodies.position[1, 1] > 0.39


def contraption(seed, x=0, name="n"):
    """A chain of bodies, each tied to the last by a joint of some sort, and thrown."""
    rng, level = np.random.default_rng(seed), {"bodies": [], "sliders": [], "springs": [], "ropes": []}
    for n, sort in enumerate(rng.permutation(["sliders", "springs", "ropes", "hinge"] * 2).tolist()):
        (across, up, width), base = rng.uniform(0.2, 0.5, 3).round(3).tolist(), f"{name}{n - 1}" if n else "~"
        at = x + 1.5 * n
        body = {"id": f"{name}{n}", "box": {"at": [at, 4], "size": [width, 0.4]}, "mass": 10 ** rng.uniform(0, 1.5)}
        level["bodies"].append(body)
        joint = {"body": body["id"], "base": base, "from": [at - 1.4, 4.1], "to": [at - 0.1, 4.1]}
        if sort == "hinge":
            body["hinge"] = {"at": [at - 0.7, 4], "to": base, "limits": [-100 * across, 100 * up]}
        else:
            own = {"sliders": {"from": [at - across, 4 - up], "to": [at + across, 4 + up]}, "springs": {"damping": 0}}
            level[sort].append(joint | own.get(sort, {"length": 1.3 + up}))
    return level


def text_of(*levels):
    return str({key: [each for level in levels for each in level[key]] for key in levels[0]}).replace("'", "")


@sound_steppers
@pytest.mark.parametrize("seed", range(4))
def test_no_passive_contraption_gains_energy(seed, stepper):
    game = rig(text_of(contraption(seed)), stepper)
    start, energies = game.energy.total, trace(game, 5, lambda _: game.energy.total)
    # What is constrained shows its velocity of mid-substep, which ripples. Each second's mean is free of most of that.
    seconds = energies.reshape(5, -1).mean(axis=1)
    assert energies.max() <= start and np.diff(seconds).max() < 0.002 * start


@sound_steppers
@pytest.mark.parametrize(
    "joints",
    [
        "ropes: [{body: a, base: b, from: [1.7, 0], to: [0.2, 0]}]",
        "sliders: [{body: a, base: b, from: [-9, 1], to: [9, 1]}]\n"
        "springs: [{body: a, base: b, from: [2, 0], to: [0, 0], damping: 0}]",
    ],
    ids=["rope", "slider"],
)
def test_a_whirling_pair_keeps_its_energy_and_angular_momentum(joints, stepper):
    game = rig(
        "bodies: [{id: a, box: {at: [0, 0], size: 0.6}, velocity: [0, -3], spin: 171.887, mass: 3},"
        " {id: b, box: {at: [2, 0], size: 0.8}, velocity: [0, 3], spin: 171.887}]\n" + joints,
        stepper,
        gravity=0,
    )

    def totals(bodies):
        moments = cross(bodies.rows["position"], bodies.rows["velocity"])
        return game.energy.total, bodies.mass @ moments + bodies.inertia @ bodies.spin

    start = totals(game.state.bodies)
    assert trace(game, 10, totals)[-120:].mean(axis=0) == pytest.approx(start, rel=0.002)


@every_stepper
def test_a_machine_does_not_depend_on_one_that_stands_elsewhere(stepper):
    far = text_of(contraption(2, 100, "f"), contraption(1))[:-1] + ", platforms: [{body: f7, spin: 90}]}"
    alone, together = rig(text_of(contraption(1)), stepper), rig(far, stepper)
    run(alone, 3), run(together, 3)
    assert (alone.state.bodies.position == together.state.bodies.position[8:]).all()
