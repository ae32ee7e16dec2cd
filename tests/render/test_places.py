"""The looks of triggers, doors, surfaces, bent pipes and ruins."""

import numpy as np
import pytest

from goo.level.reader import load_level

YARD = "theme: lab\nbounds: [-4, -1, 4, 5]\nballs: [{at: [-3.5, 4.5], pinned: true}]\n"
BOX = "box: {at: [0, 2], size: 2}"


def is_hot_red(pixels):
    return (pixels[:, 0] > 200) & (pixels[:, 1:].max(axis=1) < 120)


@pytest.mark.parametrize("section", ["terrain", "bodies"])
@pytest.mark.parametrize(
    "keys", ["deadly: true", "spiky: true", "deadly: true, solid: false", "detaches: true", "turnback: true"]
)
def test_only_what_kills_wears_red(studio, section, keys):
    shot = studio(f"{YARD}{section}: [{{{BOX}, {keys}}}]").shot()
    assert is_hot_red(shot.around(0, 3, 0.5)).any() == keys.startswith(("deadly", "spiky"))


@pytest.mark.parametrize(
    "thing",
    [
        f"terrain: [{{{BOX}, invisible: true, deadly: true, belt: 1}}]",
        f"bodies: [{{{BOX}, invisible: true, solid: goo, hinge: true}}]",
        "fields: [{at: [0, 2], pull: 3, invisible: true}]",
        "drains: [{at: [0, 2], invisible: true}]",
        "triggers: [{id: t, zone: [0, 0, 2, 2], invisible: true}]",
    ],
)
def test_the_invisible_is_not_drawn(studio, thing):
    assert not studio(YARD + thing).shot().differs(studio(YARD).shot()).any()


@pytest.mark.parametrize(
    ("thing", "place", "at_first"),
    [
        ("doors: [{from: [0, 0], to: [0, 4], when: t}]", (0.08, 2), True),
        ("signs: [{at: [0, 0], text: Hello, when: t}]", (0, 0.5), False),
        ("fires: [{at: [0, 1], radius: 1, when: t}]", (0, 1.3), False),
        ("goal: {pipe: [-2, 1], bends: [[2, 1]], when: t}", (2, 3), False),
        ("goal: {height: 2, when: t}", (0, 2), False),
    ],
)
def test_a_trigger_shows_or_hides_it(studio, thing, place, at_first):
    level, bare = studio(f"{YARD}triggers: [{{id: t, after: 0.2}}]\n{thing}"), studio(YARD).shot()
    before = level.shot().changed_near(bare, *place, 0.04)
    level.tick(count=100)
    after = level.shot().changed_near(bare, *place, 0.04)
    assert (before > 0.3, after > 0.3) == (at_first, not at_first)


def test_rubble_and_scorch_marks_last_and_go_again_on_undo(studio):
    scene = studio(load_level("after-the-bang"))
    start, before = scene.game.snapshot(), scene.shot(reduced_motion=True)
    scene.tick(count=360)
    scene.renderer.reset()
    after = scene.shot(reduced_motion=True)
    assert after.around(-0.2, -0.15, 0.15).mean() < 0.6 * before.around(-0.2, -0.15, 0.15).mean()
    rubble = after.around(0.8, 0.15, 0.3)
    assert np.mean(rubble[:, 0] > rubble[:, 1] + 10) > 0.15, "brown stone, where there would be green grass and hills"
    scene.game.restore(start)
    assert scene.shot(reduced_motion=True).changed_near(before, 0, -0.3, 0.25) == 0


def test_the_editor_is_shown_what_has_yet_to_appear(studio):
    waiting = studio(YARD + "triggers: [{id: t, after: 9}]\ngoal: {pipe: [0, 1], when: t}")
    assert waiting.shot(waiting=True).changed_near(waiting.shot(), 0, 3) > 0.9
