import pytest

from goo.features.shredders.rules import ShredderEvent
from goo.level.extent import start_and_goal
from tests.editor.hands import editor_of, stroke
from tests.game.rules_kit import game_of, happenings, run


@pytest.mark.parametrize("stepper", ["euler", "verlet", "forward"])
@pytest.mark.parametrize("solid", ["true", "false"])
@pytest.mark.parametrize("shape", ["box: {at: [X, 1], size: 0.3}", "circle: {at: [X, 1], radius: 0.1}"])
def test_a_body_that_touches_is_shredded_however_fast_and_one_that_passes_is_not(shape, solid, stepper):
    throws = ((-1, 0), (0, 13), (1, 47), (2.25, 47))
    bodies = ", ".join(f"{{{shape.replace('X', str(x))}, velocity: [0, {-speed}], bounce: 1}}" for x, speed in throws)
    game = game_of(
        f"terrain: [{{box: {{at: [0, 0], size: [4, 0.1]}}, shreds: true, solid: {solid}}}]\nbodies: [{bodies}]",
        stepper=stepper,
    )
    assert happenings(run(game, 0.5)).count(ShredderEvent.SHREDDED) == 3
    assert game.state.bodies.active.tolist() == [False, False, False, True]


def test_a_turning_shredder_clears_its_circle_and_meets_the_goal():
    game = game_of(
        "bodies: [{id: blade, box: {at: [5, 5], size: [4, 0.2]}, shreds: true},"
        " {id: a, box: {at: [5, 6.5], size: 0.4}},"
        " {id: b, box: {at: [5, 2], size: 0.4}}, {id: c, box: {at: [6, 5], size: 0.4}}]\n"
        "platforms: [{body: blade, spin: 90}, {body: c}]\ngoal: {destroy: [a]}",
        gravity=0,
    )
    assert start_and_goal(game.level)[1] == (5, 6.5)
    run(game, 0.75)
    assert game.status == "playing"
    run(game, 1)
    assert game.won and game.state.bodies.active.tolist() == [True, False, True, True]


def test_the_goal_waits_for_all_its_bodies_however_they_go():
    game = game_of(
        "bounds: [-5, 0, 5, 9]\ngoal: {destroy: [a, b]}\n"
        "bodies: [{id: a, box: {at: [0, 0], size: 1}}, {id: b, box: {at: [2, 8], size: 1}}]"
    )
    run(game, 1)
    assert not game.won and not game.state.bodies.active[0]
    run(game, 1)
    assert game.won


def test_the_editor_gathers_targets_in_one_goal():
    editor = editor_of("bodies: [{id: a, box: {at: [0, 0], size: 1}}, {id: b, box: {at: [3, 0], size: 1}}]")
    for x in 0, 3, 0:
        level = stroke(editor, (x, 0.3), tool="Demolition goal")
    assert [goal.destroy for goal in level.goals] == [("a", "b")]
