"""Liquid against the formulas of hydrostatics and flow."""

import math

import numpy as np
import pytest
from pytest import approx

from goo.physics.bodies import nearest_body
from goo.physics.steppers import STEPPERS as REGISTERED
from goo.physics.steppers import register
from goo.variables import STEPPER_NAMES
from tests.features.liquid_kit import (
    DROP,
    STEPPERS,
    WATER,
    G,
    cup_parts,
    cup_polygon,
    depth_of,
    places,
    slab,
    tank,
    velocities,
)
from tests.game.rules_kit import game_of, run


def cases(names, *rows):
    """Each under both steppers would double the time, so they take turns."""
    turns = [(*row, ("euler", "verlet")[index % 2]) for index, row in enumerate(rows)]
    return pytest.mark.parametrize(f"{names}, stepper", turns)


@cases(
    "width, area, kind",
    (2, (0, 0, 1, 2), "water"),
    (1.35, (0.2, 0.5, 1.17, 2.93), "water"),
    (5, (0, 0, 1.5, 1), "water"),
    (0.6, (0, 0, 0.6, 5), "water"),
    (1.5, (0, 0, 1, 1.5), "oil"),
    (1.5, (0, 0, 1, 1.5), "lava"),
    (1.5, (0, 0, 1, 1.5), "slime"),
)
def test_it_settles_to_its_volume_over_the_width(width, area, kind, stepper):
    game = tank(width, more=f"liquids: [{{area: {list(area)}, kind: {kind}}}]", stepper=stepper)
    run(game, 8)
    depth = (area[2] - area[0]) * (area[3] - area[1]) / width
    assert depth_of(places(game)) == approx(depth, rel=0.05)
    assert places(game).imag.max() + 0.05 == approx(depth, abs=max(0.05 * depth, 0.05))


def test_it_fills_a_v_of_polygon_terrain():
    ground = "terrain: [{polygon: [[-9, 9], [-9, -1], [9, -1], [9, 9], [0, 0]]}]"
    game = game_of(f"{ground}\nliquids: [{{area: [-0.75, 1, 0.75, 2.5]}}]")
    run(game, 6)
    assert places(game).imag.mean() == approx(2 / 3 * math.sqrt(1.5 * 1.5), rel=0.05)  # a triangle's centroid


@cases("left, right, gap, length", (1, 1, 0.4, 0.2), (0.8, 2, 0.5, 1))
def test_joined_vessels_level_out(left, right, gap, length, stepper):
    water, divider = f"liquids: [{{area: [0, 0, {left}, 4]}}]", slab(left, gap, left + length, 12)
    game = tank(left + length + right, more=water, terrain=divider, stepper=stepper)
    run(game, 12)
    at, level = places(game), (4 * left - gap * length) / (left + right)
    assert [depth_of(at[at.real < left]), depth_of(at[at.real > left + length])] == approx([level, level], rel=0.05)


@cases(
    "length, thickness, density, kind, liquid",
    (1.6, 0.4, 15, "water", WATER),
    (1.6, 0.4, 22, "water", WATER),
    (1.5, 0.6, 8, "oil", 20),
    (1.2, 0.3, 6, "water", WATER),
)
def test_a_plank_floats_at_archimedes_depth(length, thickness, density, kind, liquid, stepper):
    box = f"{{at: [1.25, {1.05 + thickness / 2}], size: [{length}, {thickness}]}}"
    game = tank(2.5, 1, f"bodies: [{{box: {box}, mass: {density * length * thickness}}}]", kind=kind, stepper=stepper)
    run(game, 8)
    draught = thickness * density / liquid
    underside = game.state.bodies.position[0, 1] - thickness / 2
    assert 1 + draught * length / 2.5 - underside == approx(draught, abs=0.015)


@STEPPERS
def test_a_boat_of_parts_displaces_its_weight(stepper):
    ground = f"terrain: [{slab(-2, -3, 3.5, -1)}, {slab(-2, -1, -0.6, 3)}, {slab(2.1, -1, 3.5, 3)}]"
    boat = f"bodies: [{{parts: [{cup_parts(1.5, 0.8, 0.02)}], mass: 12}}]"
    game = game_of(f"{ground}\n{boat}\nliquids: [{{area: [-0.6, -1, 2.1, -0.1]}}]", stepper=stepper)
    start = game.state.bodies.position[0, 1]
    run(game, 8)
    keel, surface = game.state.bodies.position[0, 1] - start - 0.02, -0.1 + 12 / WATER / 2.7
    assert surface - keel == approx(12 / WATER / 1.54, rel=0.05)


@cases(
    "shape, area, density, half",
    ("box: {size: 0.5, at: [0.8, 1.5]}", 0.25, 60, 0.25),
    ("box: {size: 0.5, at: [0.8, 1.5]}", 0.25, 40, 0.25),
    ("circle: {radius: 0.15, at: [0.8, 1.4]}", math.pi * 0.15**2, 45, 0.15),
    ("box: {size: [1, 0.3], at: [0.8, 1.4]}", 0.3, 90, 0.15),
)
def test_a_stone_sinks_to_the_floor(shape, area, density, half, stepper):
    game = tank(1.6, 1.2, f"bodies: [{{{shape}, mass: {area * density}}}]", stepper=stepper)
    run(game, 8)
    assert game.terrain.nearest(game.state.bodies.position, 1)[0][0] >= half - 0.01
    assert nearest_body(game.state, [(x, 0) for x in np.linspace(0, 1.6, 161)])[0].min() < 0.01
    assert abs(velocities(game)).mean() < 0.03


@STEPPERS
def test_goo_rises_from_deep_water_and_floats(stepper):
    game = tank(1, 4, "balls: [{at: [0.5, 0.15], kind: marble}]", stepper=stepper)
    run(game, 7)
    # Its density is 14 kg/m², so it floats about half under.
    assert game.state.balls.position[0, 1] == approx(4, abs=0.1)


@cases("holder", ("terrain",), ("bodies",))
def test_a_light_crate_is_not_sucked_to_the_floor(holder, stepper):
    cup, crate = f"{{parts: [{cup_parts(1.5, 2, 0.1)}]}}", "{box: {at: [0.75, 0.2], size: [0.7, 0.4]}, mass: 4.2}"
    things = {"terrain": [slab(-3, -1, 3, -0.1)], "bodies": [crate]}
    things[holder].append(cup)
    text = "".join(f"{section}: [{', '.join(items)}]\n" for section, items in things.items())
    game = game_of(text + "liquids: [{area: [0, 0, 1.5, 1.2]}]", stepper=stepper)
    run(game, 5)
    assert game.state.bodies.position[0, 1] == approx(1.2 - 0.14 / 1.5, abs=0.05)  # half under


@cases("depth, hole", (3, 0.4), (2.5, 0.5))
def test_a_jet_leaves_at_about_torricellis_speed(depth, hole, stepper):
    walls = [slab(-1, -1, 3.1, 0), slab(-1, 0, 0, 9), slab(3, 0, 3.1, 0.5), slab(3, 0.5 + hole, 3.1, 9)]
    game = game_of(f"terrain: [{', '.join(walls)}]\nliquids: [{{area: [0, 0, 3, {depth}]}}]", stepper=stepper)
    run(game, 0.6)
    shares = []
    for _ in range(30):
        game.tick()
        at = places(game)
        jet, surface = (at.real > 3.2) & (at.real < 3.5), np.count_nonzero(at.real < 3) * DROP / 3
        shares += [*abs(velocities(game)[jet]) / np.sqrt(2 * G * (surface - at.imag[jet]))]
    assert np.mean(shares) == approx(1, abs=0.15)


@STEPPERS
@pytest.mark.parametrize(("depth", "tips"), [(0.4, False), (0.6, True)])
def test_a_bucket_tips_a_seesaw_once_it_outweighs_the_other_end(depth, tips, stepper):
    """Half a square metre of water balances the 15 kg, and a bucket at each end cancels the other's weight."""
    beam = slab(-4.1, -0.2, 1.1, 0)
    sides = ", ".join(slab(x, 0, x + 0.1, 1.2) for x in (-4.1, -3, -0.1, 1))
    seesaw = f"{{parts: [{beam}, {sides}], mass: 30, hinge: [-1.5, -0.1]}}"
    game = game_of(
        f"terrain: [{slab(-6, -2, 3, -0.6)}]\nliquids: [{{area: [0, 0, 1, {depth}]}}]\n"
        f"bodies: [{seesaw}, {{box: {{at: [-3.5, 0.2], size: [0.9, 0.4]}}, mass: {WATER * 0.5}}}]",
        stepper=stepper,
    )
    run(game, 4)
    assert game.state.bodies.angle[0] == approx((-1 if tips else 1) * 0.4 / 2.6, abs=0.01)


@STEPPERS
def test_a_hanging_bucket_weighs_what_it_holds(stepper):
    hooks = ", ".join(
        f"{{id: h{n}, at: [{x}, 1.5], body: b}}, {{id: p{n}, at: [{x}, 3], pinned: true}}"
        for n, x in enumerate((-0.05, 1.05))
    )
    game = game_of(
        f"bodies: [{{id: b, {cup_polygon(1, 1.5, 0.1)}, mass: 8}}]\nballs: [{hooks}]\nstrands: [[h0, p0], [h1, p1]]\n"
        "liquids: [{area: [0, 0, 1, 1]}]",
        stepper=stepper,
        springk=20_000,
        springkf=60,
    )
    run(game, 6)
    assert game.state.strands.force.sum() == approx((8 + 2 + WATER) * G, rel=0.02)


def test_nothing_leaks_through_a_2_cm_wall():
    """From 20 m up it lands at 15 m/s."""
    water = "liquids: [{area: [0, 0, 1, 1]}, {area: [0, 20, 1, 21]}]"
    game = game_of(f"terrain: [{{{cup_polygon(1, 40, 0.02)}}}]\n{water}")
    run(game, 5)
    at = places(game)
    assert len(at) == 200 and ((at.real > 0) & (at.real < 1) & (at.imag > 0)).all()


def test_a_2_cm_wall_keeps_two_levels_apart():
    water = "liquids: [{area: [0, 0, 1, 2]}, {area: [1.02, 0, 2.02, 0.8]}]"
    game = tank(2.02, more=water, terrain=slab(1, 0, 1.02, 12))
    run(game, 4)
    at = places(game)
    assert np.count_nonzero(at.real < 1) == 200
    assert [depth_of(at[at.real < 1]), depth_of(at[at.real > 1])] == approx([2, 0.8], rel=0.05)


@cases(
    "motion, mass",
    ("velocity: [8, 0]", 50),
    ("velocity: [2, 6]", 2),
    ("velocity: [0, -12]", 20),
    ("spin: 400, velocity: [-5, 9]", 100),
    ("hinge: {speed: 500}", 10),
    ("velocity: [25, 25]", 500),
)
def test_nothing_leaks_from_a_moving_cup(motion, mass, stepper):
    """It has a lid, so whatever is outside has gone through a wall."""
    flask = f"{{parts: [{cup_parts(1, 1.2, 0.02)}, {slab(-0.02, 1.2, 1.02, 1.22)}], mass: {mass}, {motion}}}"
    game = game_of(
        f"terrain: [{slab(-99, -9, 99, -2)}, {slab(9, -2, 12, 99)}]\nbodies: [{flask}]\n"
        "liquids: [{area: [0, 0, 1, 0.8]}]",
        stepper=stepper,
    )
    run(game, 4)
    bodies = game.state.bodies
    inside = (places(game) - bodies.rows["position"][0]) * np.exp(-1j * bodies.angle[0])
    assert len(inside) == 80 and abs(inside.real).max() < 0.5 and abs(inside.imag).max() < 0.6


@STEPPERS
def test_at_rest_it_lies_still(stepper):
    game = tank(2, 1, "bodies: [{box: {at: [1, 1.2], size: [0.8, 0.3]}, mass: 3}]", stepper=stepper)
    run(game, 20)
    before = places(game).copy()
    run(game, 2)
    assert abs(velocities(game)).max() < 0.01 and abs(places(game) - before).max() < 0.01


@STEPPERS
def test_a_splash_gives_a_ball_the_momentum_that_it_loses(stepper):
    things = "balls: [{at: [-1, 0.5], kind: marble, mass: 10, velocity: [4, 0]}]\nliquids: [{area: [0, 0, 1, 1]}]"
    game = game_of(things, stepper=stepper, gravity=0, drag=0)
    run(game, 1)
    ball = game.state.balls.velocity[0, 0]
    assert ball < 3 and 10 * ball + WATER * DROP * velocities(game).real.sum() == approx(40, rel=0.01)


@pytest.fixture
def midway():
    @register("midway")
    def step(motion, h):
        motion.drift(h / 2)
        motion.kick(motion.accelerations(), h)
        motion.drift(h / 2)

    yield
    del REGISTERED["midway"]
    STEPPER_NAMES.remove("midway")


@pytest.mark.parametrize(
    "variables", [{"stepper": "forward"}, {"stepper": "midway"}, {"substeps": 1}, {"substeps": 20}]
)
def test_a_plank_floats_under_any_stepper_and_substeps(midway, variables):
    game = tank(2, 0.8, "bodies: [{box: {at: [1, 1.1], size: [1.2, 0.4]}, mass: 7.2}]", **variables)
    run(game, 6)
    assert game.state.bodies.position[0, 1] == approx(0.8 + 0.24 / 2, abs=0.02)
    assert abs(velocities(game)).mean() < 0.05


def test_the_viscosity_variable_thickens_a_liquid_and_slime_is_thick():
    def reach(kind, **variables):
        game = tank(12, more=f"liquids: [{{area: [0, 0, 1, 1], kind: {kind}}}]", **variables)
        run(game, 1)
        return places(game).real.max()

    assert reach("water") > 1.5 * reach("water", viscosity=100)
    assert reach("slime", viscosity=0) > 1.5 * reach("slime")
