import numpy as np
import pytest

from goo.features.surfaces.rules import SurfaceEvent
from goo.game.events import EventType
from goo.game.rules.building import OBSTRUCTED
from goo.game.state import Mode
from goo.level.lint import slips
from goo.level.reader import parse_level
from goo.level.writer import level_text
from tests.game.rules_kit import FLOOR, SIDES, TRIANGLE, at, carry, game_of, happenings, mode, run, yard

STEPPERS = ["euler", "verlet", "forward"]
BOTH = pytest.mark.parametrize("section", ["terrain", "bodies"])


def with_shape(section, shape, keys, rest, **variables):
    """As a body, it is held by two hinges."""
    held = ", hinge: [{at: [-30, 9]}, {at: [30, 9]}]" * (section == "bodies")
    tagged = f"{{{shape}, {keys}{held}}}"
    solids = f"terrain: [{FLOOR}, {tagged}]" if section == "terrain" else f"terrain: [{FLOOR}]\nbodies: [{tagged}]"
    return game_of(f"{solids}\n{rest}", **variables)


SHELF = "box: {at: [0, 2], size: [6, 0.05]}"


@BOTH
@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ("deadly: true", ["marble"]),
        ("deadly: true, bounce: 1", ["marble"]),
        ("deadly: true, solid: false", ["marble"]),
        ("spiky: true", ["shell", "marble"]),
        ("detaches: true", ["common", "shell", "marble"]),
    ],
)
def test_what_kills_whom_even_at_speed(section, keys, left):
    kinds = enumerate(("common", "shell", "marble"))
    balls = ", ".join(f"{{at: [{x - 1}, 3.3], kind: {kind}, velocity: [0, -45]}}" for x, kind in kinds)
    game = with_shape(section, SHELF, keys, f"balls: [{balls}]")
    run(game, 0.3)
    assert [ball["kind"] for ball in game.report()["balls"]] == left


def test_goo_fears_deadly_ground_and_the_player_is_warned():
    game = yard(
        "{id: x, at: [7, 0.15]}, {id: y, at: [-3, 0.15]}",
        terrain="{box: {at: [2.5, -0.5], size: [2, 1]}, deadly: true}, "
        "{circle: {at: [1.5, 1.15], radius: 0.25}, deadly: true}",
    )
    carry(game, "y", 1.09, 1.15)  # a centimetre from the circle
    assert "deadly" in game.preview().warning
    assert EventType.POPPED not in happenings(run(game, 5))
    assert 3.6 < at(game, "x")[0] < 5


def test_deadly_terrain_that_is_blown_up_stops_killing_until_that_is_undone():
    game = with_shape("terrain", SHELF, "deadly: true, breakable: true", "balls: [{at: [0, 3]}]")
    start = game.snapshot()
    game.state.pieces.standing[1] = False
    assert EventType.POPPED not in happenings(run(game, 1))
    game.restore(start)
    assert EventType.POPPED in happenings(run(game, 1))


@BOTH
@pytest.mark.parametrize("stepper", STEPPERS)
def test_a_node_comes_off_where_it_touches(section, stepper):
    patch = "box: {at: [0.6, 0], size: [0.4, 0.2]}"
    game = with_shape(
        section, patch, "detaches: true, solid: false", f"balls: [{TRIANGLE}]\nstrands: [{SIDES}]", stepper=stepper
    )
    assert happenings(game.tick()).count(SurfaceEvent.DETACHED) == 1
    assert [strand["ends"] for strand in game.report()["strands"]] == [["a", "c"]] and mode(game, "b") == Mode.LOOSE


@BOTH
@pytest.mark.parametrize("goal", ["", "goal: {pipe: [2, 3.5]}"])
def test_no_walker_passes_a_turnback_though_it_hurries(section, goal):
    line = "balls: [{id: p, at: [-2, 3], pinned: true}, {id: q, at: [2, 3], pinned: true}, {id: x, at: [-1.5, 3]}]"
    gate = "box: {at: [0, 3], size: [0.2, 1]}"
    game = with_shape(section, gate, "turnback: true, solid: false", f"{line}\nstrands: [[p, q]]\n{goal}", gravity=0)
    xs = []
    for _ in range(400):
        game.tick()
        xs.append(at(game, "x")[0])
    assert -0.3 < max(xs) < -0.1
    assert goal or min(xs[np.argmax(xs[:200]) :]) < -1.9


@BOTH
def test_goo_on_foot_does_not_pass_one_either(section):
    rest = f"balls: [{TRIANGLE}, {{id: x, at: [6, 0.15]}}]\nstrands: [{SIDES}]"
    game = with_shape(section, "box: {at: [3, 0.5], size: [0.2, 1]}", "turnback: true, solid: false", rest)
    run(game, 8)
    assert 3.1 < at(game, "x")[0] < 4.5


@BOTH
@pytest.mark.parametrize("stepper", STEPPERS)
@pytest.mark.parametrize(("solid", "ball", "crate"), [("true", 2, 2), ("goo", 2, 0), ("false", 0, 0)])
def test_what_each_solidity_stops(section, solid, ball, crate, stepper):
    box = "{box: {at: [1, 3], size: 0.5}}"
    shelf = f"{{box: {{at: [0, 1], size: [6, 2]}}, solid: {solid}"  # it stands on the floor, which must stay whole
    if section == "terrain":
        solids = f"terrain: [{FLOOR}, {shelf}}}]\nbodies: [{box}]"
    else:
        solids = f"terrain: [{FLOOR}]\nbodies: [{box}, {shelf}, hinge: [{{at: [-2, 1]}}, {{at: [2, 1]}}]}}]"
    game = game_of(f"{solids}\nballs: [{{at: [-1, 3]}}]", stepper=stepper, bounce=0)
    run(game, 1.5)
    assert game.state.balls.position[0] == pytest.approx((-1, ball + 0.15), abs=0.01)
    assert game.state.bodies.position[0] == pytest.approx((1, crate + 0.25), abs=0.01)


def test_goo_in_terrain_that_is_not_solid_is_no_slip_and_the_key_is_written_plainly():
    level = parse_level("terrain: [{circle: {at: [0, 0], radius: 2}, solid: no}]\nballs: [{at: [0, 0]}]")
    assert not [*slips(level)] and "solid: false" in level_text(level)


WALL = "{box: {at: [1, 1], size: [0.2, 2]}}"


@pytest.mark.parametrize(
    ("more", "wall", "refusal"),
    [
        ("", WALL, OBSTRUCTED),
        ("porous: true", WALL, None),
        ("porous: true\ndoors: [{from: [1, 0], to: [1, 2], thickness: 0.2}]", "", OBSTRUCTED),
    ],
)
def test_a_porous_level_lets_strands_through_terrain_but_not_doors(more, wall, refusal):
    game = yard("{id: x, at: [3, 0.15]}", more, wall)
    carry(game, "x", 1.27, 0.9)
    assert game.preview().refusal == refusal


@pytest.mark.parametrize(("porous", "height"), [("false", 2), ("true", 0.15)])
def test_a_strand_falls_through_porous_terrain(porous, height):
    text = f"porous: {porous}\nterrain: [{FLOOR}, {{box: {{at: [0, 1], size: [0.6, 2]}}}}]\nstrands: [[p, q]]\n"
    game = game_of(text + "balls: [{id: p, at: [-0.7, 2.1]}, {id: q, at: [0.7, 2.1]}]")
    run(game, 2)
    assert at(game, "p")[1] == pytest.approx(height, abs=0.05)


def test_a_fence_stops_goo_on_foot_and_not_on_a_strand():
    line = "{id: p, at: [0, 3], pinned: true}, {id: q, at: [4, 9], pinned: true}, {id: y, at: [3.8, 8.9]}"
    rest = f"balls: [{line}, {{id: x, at: [5, 0.15]}}]\nstrands: [[p, q]]"
    game = with_shape("terrain", "box: {at: [3, 5], size: [0.2, 10]}", "fence: true, solid: false", rest)
    xs = []
    for _ in range(360):
        game.tick()
        xs.append((at(game, "x")[0], at(game, "y")[0]))
    on_foot, on_strand = np.min(xs, axis=0)
    assert 3.1 < on_foot < 4.5 and on_strand < 2.5
