import math

import numpy as np
import pytest

from goo.game.as_level import as_level
from goo.level.reader import LevelError, parse_level
from goo.level.shapes import Box, Compound, Part, outlines, signed_area
from goo.level.winding import inside
from goo.level.writer import level_text
from goo.screens.editor.handles import handles_of
from goo.screens.editor.items import Ref
from tests.editor.hands import editor_of
from tests.game.rules_kit import FLOOR, game_of, run


def boxes(*each):
    listed = ", ".join(f"{{box: {{at: [{x}, {y}], size: [{width}, {height}]}}}}" for x, y, width, height in each)
    return f"parts: [{listed}]"


@pytest.mark.parametrize(
    ("given", "disjoint"),
    [
        ([(0, 0, 1, 1), (4, 1, 2, 1)], None),
        ([(0, 0, 4, 1), (1.5, 1, 1, 3)], [(0, 0, 4, 1), (1.5, 1.5, 1, 2)]),
        ([(0, 0, 2, 2), (0, 0, 1, 1), (0, 0, 2, 2)], [(0, 0, 2, 2)]),
        ([(0, 1, 3, 1), (0, -1, 3, 1), (-1, 0, 1, 1), (1, 0, 1, 1)], None),
    ],
    ids=["apart", "overlapping", "nested", "ring"],
)
def test_centre_and_inertia_follow_the_parallel_axis_theorem(given, disjoint):
    bodies = game_of(f"bodies: [{{{boxes(*given)}, mass: 6}}]").state.bodies
    x, y, width, height = np.array(disjoint or given, float).T
    masses = 6 * width * height / (width @ height)
    centre = masses @ x / 6, masses @ y / 6
    inertia = masses @ ((width**2 + height**2) / 12 + (x - centre[0]) ** 2 + (y - centre[1]) ** 2)
    assert (bodies.area[0], *bodies.position[0], bodies.inertia[0]) == pytest.approx((width @ height, *centre, inertia))


def test_the_union_covers_what_the_parts_cover():
    rng = np.random.default_rng(1)
    for trial in range(60):
        # On a grid, sides coincide and corners touch; off it, they cross at any angle.
        numbers = (
            rng.integers(1, 5, (6, 5)) * (0.5, 0.5, 0.5, 0.5, 45)
            if trial % 2
            else rng.uniform(0.1, 2, (6, 5)) * (1, 1, 1, 1, 90)
        )
        parts = [Box((x, y), (width, height), angle) for x, y, width, height, angle in numbers.tolist()]
        merged, points = outlines(Compound(tuple(map(Part, parts)))), rng.uniform(-1, 3.5, (3000, 2))
        wrong = inside(points, merged) != inside(points, [outlines(part)[0] for part in parts])
        assert wrong.mean() < 0.002, parts


def test_a_crack_left_by_rounding_is_closed():
    (loop,) = outlines(parse_level(f"bodies: [{{{boxes((0, 0, 1, 1), (1.001, 0, 1, 1))}}}]").bodies[0].shape)
    assert len(loop) == 4 and signed_area(loop) == pytest.approx(2, abs=0.002)


@pytest.mark.parametrize("stepper", ["euler", "verlet", "forward"])
def test_parts_that_stand_apart_bear_as_one_and_goo_falls_between_them(stepper):
    legs = boxes((-1, 1, 0.4, 1), (1, 1, 0.4, 1))
    game = game_of(
        f"terrain: [{FLOOR}]\nbodies: [{{{legs}}}]\nballs: [{{at: [0, 2], kind: marble}}]", stepper=stepper, bounce=0
    )
    run(game, 3)
    assert (*game.state.bodies.position[0], game.state.bodies.angle[0]) == pytest.approx((0, 0.5, 0), abs=0.005)
    assert game.state.balls.position[0, 1] < 0.3


def test_a_cup_carries_its_liquid():
    cup = boxes((0, 0.1, 2, 0.2), (-0.9, 1, 0.2, 2), (0.9, 1, 0.2, 2))
    game = game_of(
        f"terrain: [{{box: {{at: [0, -1], size: [40, 2]}}, belt: 1}}]\nbodies: [{{{cup}, mass: 40}}]\n"
        "liquids: [{area: [-0.8, 0.2, 0.8, 0.8]}]"
    )
    count = len(game.report()["drops"])
    run(game, 2)
    x, y = np.array([drop["at"] for drop in game.report()["drops"]]).T
    middle = game.state.bodies.position[0, 0]
    assert middle > 1.5 and len(x) == count > 0 and np.abs(x - middle).max() < 0.8 and y.min() > 0.2


@pytest.mark.parametrize("section", ["terrain", "bodies"])
def test_a_tag_on_one_part_acts_there_alone(section):
    parts = "[{box: {at: [-1, 0.5], size: [2, 1]}, deadly: true}, {box: {at: [1, 0.5], size: [2, 1]}}]"
    terrain, bodies = (f"{{parts: {parts}}}" * (section == each) for each in ("terrain", "bodies"))
    balls = "{at: [-1, 4], kind: vine}, {at: [1, 4], kind: vine}"
    game = game_of(f"terrain: [{FLOOR}, {terrain}]\nbodies: [{bodies}]\nballs: [{balls}]")
    run(game, 1)
    assert game.state.balls.active.tolist() == [False, True]
    assert [part.deadly for part in getattr(as_level(game, "later"), section)[-1].shape.parts] == [True, False]


def test_it_is_written_back_and_saved_as_it_lies():
    parts = "circle: {at: [0, 0], radius: 0.5}, box: {at: [1, 0], size: [2, 0.2]}, polygon: [[2, -1], [3, 0], [2, 1]]"
    game = game_of(f"bodies: [{{parts: [{parts}], spin: 40}}]")
    assert parse_level(level_text(game.level)) == game.level
    run(game, 1)
    (loop,) = outlines(as_level(game, "later").bodies[0].shape)
    bodies, corners = game.state.bodies, game.state.corners.rows["at"]
    expected = complex(*bodies.position[0]) + corners * np.exp(1j * bodies.angle[0])
    # A circle's polygon does not turn with it.
    assert np.abs(loop @ (1, 1j) - expected[:, None]).min(axis=0).max() < 0.5 * math.pi / 36 + 0.002


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ("[]", "has no parts"),
        ("[{polygon: [[0, 0], [1, 1], [1, 0], [0, 1]]}]", "crosses or touches itself"),
        ("[{tiles: {at: [0, 0], rows: '#'}}]", "not a key of a part"),
        (str([{"box": {"at": [0, 0], "size": [9, 0.1], "angle": 5 * n}} for n in range(36)]), "cross more"),
    ],
    ids=["none", "crossed", "tiles", "tangled"],
)
def test_bad_parts_are_refused_with_their_cause(parts, message):
    with pytest.raises(LevelError, match=message):
        parse_level(f"bodies: [{{parts: {parts}}}]")


def test_the_editor_groups_reshapes_and_ungroups():
    editor = editor_of(
        "bodies: [{box: {at: [0, 0], size: 1}, mass: 2, spiky: true},"
        " {id: b, box: {at: [2, 0], size: [2, 1]}, mass: 4, hinge: true}]\n"
        "balls: [{at: [2, 0], body: b}]"
    )
    before = editor.draft.level.bodies
    editor.draft.select([Ref("bodies", 0), Ref("bodies", 1)])
    editor.group()
    (whole,) = editor.draft.level.bodies
    assert (whole.id, whole.mass, whole.hinges, len(whole.shape.parts)) == ("b", 6, before[1].hinges, 2)
    assert [whole.spiky, *(part.spiky for part in whole.shape.parts)] == [False, True, False]
    pin = next(handle for handle in handles_of(whole) if handle.at == (0, 0))
    assert pin.pulled((0, 3)).shape.parts[0].shape == Box((0, 3), (1, 1)) and len(pin.removed().shape.parts) == 1
    editor.ungroup()
    assert [(each.shape, each.mass, each.hinges, each.spiky) for each in editor.draft.level.bodies] == [
        (each.shape, each.mass, each.hinges, each.spiky) for each in before
    ]
