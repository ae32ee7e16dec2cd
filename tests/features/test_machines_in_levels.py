"""Machines in files, in the editor and in history."""

import numpy as np
import pytest

from goo.audio.cues import backgrounds
from goo.features.pistons.model import Piston
from goo.features.platforms.model import Platform
from goo.features.ropes.model import Rope
from goo.features.sliders.model import Slider
from goo.features.springs.model import Spring
from goo.game.as_level import as_level
from goo.game.game import Game
from goo.game.history.packed_state import pack_state, unpack_state
from goo.game.rules.structure import remove_bodies
from goo.game.session import Session
from goo.level.reader import LevelError, load_level, parse_level
from goo.level.writer import level_text
from goo.screens.editor import copying, edits
from goo.screens.editor.gizmos import gizmo_of
from goo.screens.editor.items import Ref
from goo.screens.editor.transform import Transform
from tests.editor.hands import editor_of, stroke
from tests.game.rules_kit import game_of, run
from tests.history.plays import assert_resimulates, wait

PAIR = "bodies: [{id: a, box: {at: [0, 0], size: 1}}, {id: b, box: {at: [4, 0], size: 1}}]\n"
scenes = pytest.mark.parametrize("scene", ["give-and-take", "moving-parts"])


@scenes
def test_a_stored_state_goes_on_as_the_game_did_and_so_does_a_replay(scene):
    session = Session(load_level(scene).changed(liquids=()))
    game, kinds = session.game, [kind.name for kind in session.game.kinds]
    wait(session, 130)
    stored = pack_state(game.state, kinds)
    wait(session, 130)
    twin = Game(game.level)
    twin.restore(unpack_state(stored, kinds, twin.state))
    run(twin, 130 / 60)
    assert twin.state.digest() == game.state.digest()
    assert_resimulates(session)


@scenes
def test_a_game_saved_as_a_level_has_its_machines_as_they_stood(scene):
    game = Game(load_level(scene).changed(liquids=()))
    run(game, 1.5)
    twin = Game(parse_level(level_text(as_level(game, "later"))))
    for limit in "low", "high", "rest":
        slack = [getattr(each.state.joints, limit) - each.state.joints.travel for each in (game, twin)]
        stated = getattr(game.state.joints, limit) != 0
        assert slack[1][stated] == pytest.approx(slack[0][stated], abs=0.003)
    run(game, 0.2), run(twin, 0.2)
    assert twin.state.bodies.position == pytest.approx(game.state.bodies.position, abs=0.25)


@pytest.mark.parametrize("section", ["sliders", "pistons", "springs", "ropes"])
def test_a_joint_lets_go_when_its_base_is_destroyed(section):
    game = game_of(PAIR + f"{section}: [{{body: a, base: b, from: [0, 1], to: [0, 0]}}]", drag=0)
    remove_bodies(game, np.array([1]))
    run(game, 1)
    assert game.state.bodies.position[0] == pytest.approx((0, -5), abs=0.02)
    assert not getattr(as_level(game, "later"), section)


@pytest.mark.parametrize(
    ("machine", "loop"),
    [
        ("sliders: [{body: a, from: [0, 0], to: [0, -2]}]", "bearings"),
        ("pistons: [{body: a, from: [0, 0], to: [0, 1], mode: once}]", "hydraulics"),
        ("platforms: [{body: a, path: [[0, 0], [0, 1]], mode: once}]", "winch"),
    ],
)
def test_a_machine_is_heard_while_it_moves(machine, loop):
    game = game_of(PAIR + "balls: [{at: [9, 0], kind: bomb}]\n" + machine)
    run(game, 0.5)
    assert backgrounds(game)[loop] > 0.5
    run(game, 2)
    assert backgrounds(game)[loop] < 0.01


def test_what_a_machine_holds_is_not_lost_outside_the_bounds():
    machines = "ropes: [{body: a, from: [0, 2], to: [0, 0]}]\nplatforms: [{body: b}]"
    game = game_of(f"bounds: [-9, 5, 9, 15]\n{PAIR}{machines}")
    run(game, 0.1)
    assert game.state.bodies.active.all()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sliders: [{body: c, from: [0, 0], to: [1, 0]}]", "No body has the id 'c'"),
        ("sliders: [{body: a, from: [0, 0], to: [0, 0]}]", "shorter than"),
        ("pistons: [{body: a, from: [1, 0], to: [2, 0]}]", "starts beyond this end"),
        ("springs: [{body: a, base: a, from: [1, 0], to: [2, 0]}]", "to itself"),
        ("ropes: [{body: a, from: [0, 3], to: [0, 0], length: 2}]", "3 m apart"),
        ("platforms: [{body: a, path: [[1, 1]]}]", "goes nowhere"),
        ("platforms: [{body: a}, {body: a, spin: 9}]", "already moves"),
        ("bodies: [{box: {at: [0, 0], size: 1}, hinge: {limits: [10, 20]}}]", "leave out 0"),
    ],
)
def test_a_machine_that_cannot_work_is_refused_with_its_cause(text, message):
    with pytest.raises(LevelError, match=message):
        parse_level(text if text.startswith("bodies") else PAIR + text)


@pytest.mark.parametrize(
    ("tool", "made"),
    [
        ("Slider", Slider("a", (0, 0), (3.75, 0))),
        ("Piston", Piston("a", (0, 0), (3.75, 0))),
        ("Platform", Platform("a", ((0, 0), (3.75, 0)))),
        ("Spring", Spring("a", (4, 0.25), (0.25, 0.25), "b")),
        ("Rope", Rope("a", (4, 0.25), (0.25, 0.25), "b")),
    ],
)
def test_a_machine_is_drawn_from_its_body_and_goes_with_it(tool, made):
    level = stroke(editor_of(PAIR), (0.25, 0.25), (4, 0.25), tool=tool)
    assert getattr(level, made.section) == (made,)
    first, both = [Ref("bodies", 0)], [Ref("bodies", 0), Ref("bodies", 1)]
    (towed,) = getattr(edits.move(level, first, Transform((0, 1))), made.section)
    places = [{handle.at for handle in gizmo_of(each).handles(each)} for each in (made, towed)]
    assert places[1] == {(x, y if (x, y) == (4, 0.25) else y + 1) for x, y in places[0]}
    pasted, _ = copying.insert(level, copying.clipped(level, both), Transform((0, 5)))
    assert [each.body for each in getattr(parse_level(level_text(pasted)), made.section)] == ["a", "a2"]
    assert not getattr(edits.delete(level, first), made.section)


def test_limits_are_pulled_and_mirrored():
    level = parse_level("bodies: [{box: {at: [0, 0], size: 4}, hinge: {limits: [-20, 90]}}]")
    (body,) = level.bodies
    (handle,) = (each for each in gizmo_of(body).handles(body) if each.at == (-0.7, 0))
    assert [handle.pulled(to).hinges[0].limits for to in [(-1, 1), (1, 2), (1, -1)]] == [
        (-20, 45),
        (-20, 0),
        (-20, 225),
    ]
    assert edits.move(level, [Ref("bodies", 0)], Transform(mirrored=True)).bodies[0].hinges[0].limits == (-90, 20)
