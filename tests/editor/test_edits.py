"""Commands and properties: whatever refers to a thing follows it."""

import pytest

from goo.errors import GooError
from goo.level import model
from goo.level.checks import faults
from goo.level.shapes import outlines, signed_area
from goo.screens.editor import properties
from goo.screens.editor.bench import Touch
from goo.screens.editor.items import Ref
from goo.screens.editor.review import sound_part
from tests.editor.hands import FLOOR, TRIANGLE, stroke, workshop_of
from tests.level.samples import EVERYTHING


@pytest.fixture
def workshop():
    return workshop_of(EVERYTHING.read_text())


def type_in(workshop, refs, name, text):
    draft = workshop.draft
    shown = properties.of_selection(draft.level, refs) if refs else properties.of_physics()
    next(each for each in shown if f"{each.heading} {each.key.name}".strip() == name).type(draft, text)
    return draft.level


def test_deleting_takes_along_what_cannot_stand_alone(workshop):
    workshop.draft.select([Ref("balls", 2), Ref("bodies", 0), Ref("bodies", 2), Ref("kinds", 1)])
    workshop.delete()
    level = workshop.draft.level
    assert level.strands == (model.Strand(("left", "right")),)
    assert level.bodies[0].hinges == () and level.balls[2].body is None
    assert [type(goal) for goal in level.goals] == [model.PipeGoal, model.HeightGoal]
    assert level.balls[3].kind == "vine", "the built-in kind is back"
    assert not list(faults(level))


def test_copies_refer_to_each_other(workshop):
    workshop.draft.select([Ref("bodies", 0), Ref("bodies", 1), Ref("balls", 0), Ref("balls", 1)])
    workshop.duplicate()
    level = workshop.draft.level
    assert [(body.id, body.hinges[0].to) for body in level.bodies[4:]] == [("plank2", None), ("wheel2", "plank2")]
    assert [(ball.id, ball.body) for ball in level.balls[6:]] == [("a", None), ("b", None), ("c", "plank2")]
    assert level.strands[3:] == (model.Strand(("a", "b")),)
    assert len(workshop.draft.selection) == 6 and not list(faults(level))


def test_mirroring_turns_everything_round(workshop):
    before = workshop.draft.level
    workshop.select_all()
    workshop.mirror()
    level = workshop.draft.level
    assert level.spikes == (model.Spikes((-7.5, 0), (-6, 0)),)
    assert (level.winds[0].force, level.goals[0].leads, level.bodies[1].hinges[0].speed) == ((-2, 0), "right", -30)
    assert level.terrain[3].shape == model.Tiles((-10, 0), (0.5, 0.5), ("##..", "####"))
    workshop.mirror()
    assert workshop.draft.level == before


def test_a_run_of_nudges_is_one_step(workshop):
    before = workshop.draft.level
    workshop.draft.select([Ref("bodies", 0)])
    for way in ("up", "up", "left"):
        workshop.nudge(way)
    after = workshop.draft.level
    assert after.bodies[0].hinges[0].at == (-5.25, 2) and after.balls[3].at == (-4.25, 2.25)
    workshop.undo()
    assert workshop.draft.level == before
    workshop.redo()
    assert workshop.draft.level == after and workshop.draft.selection == {("bodies", 0)}


def test_a_box_becomes_an_outline_is_rounded_and_comes_loose():
    workshop = workshop_of(FLOOR)
    workshop.select_all()
    workshop.free_corners()
    workshop.round_corners()
    workshop.swap_fixedness()
    (body,) = workshop.draft.level.bodies
    assert signed_area(outlines(body.shape)[0]) == 16 * 2 - 4 * 0.5**2 / 2
    assert not workshop.draft.level.terrain


def test_a_new_name_is_followed(workshop):
    assert type_in(workshop, [Ref("balls", 0)], "id", "west").strands[0].ends == ("west", "right")
    level = type_in(workshop, [Ref("bodies", 0)], "id", "beam")
    assert (level.bodies[1].hinges[0].to, level.balls[3].body) == ("beam", "beam")
    assert type_in(workshop, [Ref("kinds", 0)], "name", "Gold").balls[2].kind == "gold"


def test_typing_reaches_inside_things_and_across_several(workshop):
    assert type_in(workshop, [Ref("bodies", 1)], "Hinge 1 speed", "−4,5").bodies[1].hinges[0].speed == -4.5
    assert type_in(workshop, [Ref("terrain", 1)], "size", "2 1").terrain[1].shape.size == (2, 1)
    assert type_in(workshop, [Ref("signs", 0)], "text", "One | two").signs[0].text == "One\ntwo"
    level = type_in(workshop, [Ref("balls", 0), Ref("balls", 5)], "mass", "7")
    assert level.balls[0].mass == level.balls[5].mass == 7
    assert type_in(workshop, [], "The player may turn drag", "0, 2").tuning["drag"] == (0, 2)


def test_a_body_that_is_typed_to_a_place_takes_its_hinge_and_its_rider(workshop):
    level = type_in(workshop, [Ref("bodies", 0)], "at", "-5, 4")
    assert (level.bodies[0].shape.at, level.bodies[0].hinges[0].at, level.balls[3].at) == ((-5, 4), (-5, 4), (-4, 4.25))


def test_an_emptied_field_leaves_its_key_out(workshop):
    assert type_in(workshop, [Ref("terrain", 0)], "friction", "").terrain[0].friction is None
    assert "springk" not in type_in(workshop, [], "springk", " ").physics


@pytest.mark.parametrize(
    ("ref", "name", "text", "words"),
    [
        (Ref("balls", 0), "id", "right", "is taken"),
        (Ref("balls", 0), "id", "", "needs a name"),
        (Ref("balls", 0), "at", "", r"\[x, y\]"),
        (Ref("bodies", 0), "mass", "-1", "too low"),
        (Ref("bodies", 0), "picture", "../x.png", "leaves the level's folder"),
        (Ref("goals", 0), "kinds", "vine, steal", "Did you mean 'steel'"),
    ],
)
def test_a_bad_value_changes_nothing(workshop, ref, name, text, words):
    with pytest.raises(GooError, match=words):
        type_in(workshop, [ref], name, text)
    assert not workshop.draft.can_undo


def test_nothing_is_moved_past_what_a_file_can_hold():
    workshop = workshop_of("balls: [{at: [100000, 0]}]")
    workshop.select_all()
    with pytest.raises(GooError, match="too high"):
        workshop.nudge("right")
    assert workshop.draft.level.balls[0].at == (100000, 0)


@pytest.mark.parametrize(
    ("text", "words", "about", "is_fault"),
    [
        (FLOOR, "no goo yet", None, True),
        (TRIANGLE + "terrain: {polygon: [[5, 0], [6, 1], [6, 0], [5, 1]]}", "crosses", ("terrain", 0), True),
        (FLOOR + "balls: [{at: [0, -1]}]", "inside the terrain", ("balls", 0), False),
        (FLOOR + "balls: [{at: [9, 1]}]", "outside the bounds", ("balls", 0), False),
        (FLOOR + TRIANGLE + "goal: {pipe: [0, 4], collect: 11}", "wants 11", ("goals", 0), False),
        (FLOOR + TRIANGLE + "goal: {pipe: [0, -1]}", "mouth is inside", ("goals", 0), False),
        (FLOOR + TRIANGLE + "goal: {height: 10}", "above the bounds", ("goals", 0), False),
        (FLOOR + "balls: [{at: [0, 1]}]\ngoal: {height: 3}", "only to a structure", ("goals", 0), False),
        (TRIANGLE + "terrain: {circle: {at: [0.5, 0.15], radius: 0.1}}", "through terrain", ("strands", 0), False),
        ("bodies: {box: {at: [0, 0], size: 1}, picture: a.png}", "not in the level's folder", ("bodies", 0), False),
    ],
)
def test_a_problem_is_remarked_on(text, words, about, is_fault):
    (remark,) = workshop_of(text).remarks
    assert words in remark.text
    assert (remark.about, remark.is_fault) == (about, is_fault)


def test_a_sound_level_gets_no_remark():
    assert workshop_of(FLOOR + TRIANGLE + "goal: {pipe: [0, 4], collect: 4}").remarks == []


def test_the_sound_part_of_a_level_lacks_its_faults_and_what_hangs_on_them():
    level = workshop_of(TRIANGLE.replace("id: c,", "id: c, kind: mud,")).draft.level
    assert (len(sound_part(level).balls), len(sound_part(level).strands)) == (3, 1)


def test_a_warning_goes_in_the_middle_of_a_drag_and_a_new_one_waits_for_its_end():
    workshop = workshop_of(FLOOR + "balls: [{at: [0, -1]}]")
    assert "inside the terrain" in workshop.remarks[0].text
    workshop.press(Touch((0, -1)))
    workshop.point(Touch((0, 2)))
    assert workshop.remarks == []
    workshop.back()
    assert len(workshop.remarks) == 1
    stroke(workshop, (0, -1), (0, 2))
    workshop.press(Touch((0, 2)))
    workshop.point(Touch((0, -1)))
    assert workshop.remarks == []
    workshop.release(Touch((0, -1)))
    assert len(workshop.remarks) == 1


def test_a_warning_goes_when_the_terrain_is_dragged_off_its_goo():
    workshop = workshop_of(FLOOR + "balls: [{at: [0, -1]}]")
    assert workshop.remarks
    workshop.press(Touch((4, -1)))
    workshop.point(Touch((4, -3)))
    assert workshop.remarks == []
