"""Commands and properties: whatever refers to a thing follows it."""

import pytest

from goo.errors import GooError
from goo.features.heights.model import HeightGoal
from goo.features.pipes.model import PipeGoal
from goo.features.spikes.model import Spikes
from goo.level.checks import faults
from goo.level.model import Strand
from goo.level.shapes import Tiles, outlines, signed_area
from goo.screens.common.tools import Cursor
from goo.screens.editor import properties
from goo.screens.editor.items import Ref
from goo.screens.editor.review import sound_part
from tests.editor.hands import FLOOR, TRIANGLE, editor_of, stroke
from tests.level.samples import EVERYTHING


@pytest.fixture
def editor():
    return editor_of(EVERYTHING.read_text())


def type_in(editor, refs, name, text):
    draft = editor.draft
    shown = properties.of_selection(draft.level, refs) if refs else properties.of_physics()
    next(each for each in shown if f"{each.heading} {each.key.name}".strip() == name).type(draft, text)
    return draft.level


def test_deleting_takes_along_what_cannot_stand_alone(editor):
    editor.draft.select([Ref("balls", 2), Ref("bodies", 0), Ref("bodies", 2), Ref("kinds", 1)])
    editor.delete()
    level = editor.draft.level
    assert level.strands == (Strand(("left", "right")),)
    assert level.bodies[0].hinges == () and level.balls[2].body is None
    assert [type(goal) for goal in level.goals] == [PipeGoal, HeightGoal]
    assert level.balls[3].kind == "vine", "the built-in kind is back"
    assert not list(faults(level))


def test_copies_refer_to_each_other(editor):
    editor.draft.select([Ref("bodies", 0), Ref("bodies", 1), Ref("balls", 0), Ref("balls", 1)])
    editor.duplicate()
    level = editor.draft.level
    assert [(body.id, body.hinges[0].to) for body in level.bodies[4:]] == [("plank2", None), ("wheel2", "plank2")]
    assert [(ball.id, ball.body) for ball in level.balls[6:]] == [("a", None), ("b", None), ("c", "plank2")]
    assert level.strands[3:] == (Strand(("a", "b")),)
    assert len(editor.draft.selection) == 6 and not list(faults(level))


def test_mirroring_turns_everything_round(editor):
    before = editor.draft.level
    editor.select_all()
    editor.mirror()
    level = editor.draft.level
    assert level.spikes == (Spikes((-7.5, 0), (-6, 0)),)
    assert (level.winds[0].force, level.goals[0].leads, level.bodies[1].hinges[0].speed) == ((-2, 0), "right", -30)
    assert level.terrain[3].shape == Tiles((-10, 0), (0.5, 0.5), ("##..", "####"))
    editor.mirror()
    assert editor.draft.level == before


def test_a_run_of_nudges_is_one_step(editor):
    before = editor.draft.level
    editor.draft.select([Ref("bodies", 0)])
    for way in ("up", "up", "left"):
        editor.nudge(way)
    after = editor.draft.level
    assert after.bodies[0].hinges[0].at == (-5.25, 2) and after.balls[3].at == (-4.25, 2.25)
    editor.undo()
    assert editor.draft.level == before
    editor.redo()
    assert editor.draft.level == after and editor.draft.selection == {("bodies", 0)}


def test_a_box_becomes_an_outline_is_rounded_and_comes_loose():
    editor = editor_of(FLOOR)
    editor.select_all()
    editor.free_corners()
    editor.round_corners()
    editor.toggle_dynamic()
    (body,) = editor.draft.level.bodies
    assert signed_area(outlines(body.shape)[0]) == 16 * 2 - 4 * 0.5**2 / 2
    assert not editor.draft.level.terrain


def test_a_new_name_is_followed(editor):
    assert type_in(editor, [Ref("balls", 0)], "id", "west").strands[0].ends == ("west", "right")
    level = type_in(editor, [Ref("bodies", 0)], "id", "beam")
    assert (level.bodies[1].hinges[0].to, level.balls[3].body) == ("beam", "beam")
    assert type_in(editor, [Ref("kinds", 0)], "name", "Gold").balls[2].kind == "gold"


def test_typing_reaches_inside_things_and_across_several(editor):
    assert type_in(editor, [Ref("bodies", 1)], "Hinge 1 speed", "−4,5").bodies[1].hinges[0].speed == -4.5
    assert type_in(editor, [Ref("terrain", 1)], "size", "2 1").terrain[1].shape.size == (2, 1)
    assert type_in(editor, [Ref("signs", 0)], "text", "One | two").signs[0].text == "One\ntwo"
    level = type_in(editor, [Ref("balls", 0), Ref("balls", 5)], "mass", "7")
    assert level.balls[0].mass == level.balls[5].mass == 7
    assert type_in(editor, [], "The player may turn drag", "0, 2").tuning["drag"] == (0, 2)


def test_a_body_that_is_typed_to_a_place_takes_its_hinge_and_its_rider(editor):
    level = type_in(editor, [Ref("bodies", 0)], "at", "-5, 4")
    assert (level.bodies[0].shape.at, level.bodies[0].hinges[0].at, level.balls[3].at) == ((-5, 4), (-5, 4), (-4, 4.25))


def test_an_emptied_field_leaves_its_key_out(editor):
    assert type_in(editor, [Ref("terrain", 0)], "friction", "").terrain[0].friction is None
    assert "springk" not in type_in(editor, [], "springk", " ").physics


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
def test_a_bad_value_changes_nothing(editor, ref, name, text, words):
    with pytest.raises(GooError, match=words):
        type_in(editor, [ref], name, text)
    assert not editor.draft.can_undo


def test_nothing_is_moved_past_what_a_file_can_hold():
    editor = editor_of("balls: [{at: [100000, 0]}]")
    editor.select_all()
    with pytest.raises(GooError, match="too high"):
        editor.nudge("right")
    assert editor.draft.level.balls[0].at == (100000, 0)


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
    (remark,) = editor_of(text).remarks
    assert words in remark.text
    assert (remark.about, remark.is_fault) == (about, is_fault)


def test_a_sound_level_gets_no_remark():
    assert editor_of(FLOOR + TRIANGLE + "goal: {pipe: [0, 4], collect: 4}").remarks == []


def test_the_sound_part_of_a_level_lacks_its_faults_and_what_hangs_on_them():
    level = editor_of(TRIANGLE.replace("id: c,", "id: c, kind: mud,")).draft.level
    assert (len(sound_part(level).balls), len(sound_part(level).strands)) == (3, 1)


def test_a_warning_goes_in_the_middle_of_a_drag_and_a_new_one_waits_for_its_end():
    editor = editor_of(FLOOR + "balls: [{at: [0, -1]}]")
    assert "inside the terrain" in editor.remarks[0].text
    editor.press(Cursor((0, -1)))
    editor.point(Cursor((0, 2)))
    assert editor.remarks == []
    editor.back()
    assert len(editor.remarks) == 1
    stroke(editor, (0, -1), (0, 2))
    editor.press(Cursor((0, 2)))
    editor.point(Cursor((0, -1)))
    assert editor.remarks == []
    editor.release(Cursor((0, -1)))
    assert len(editor.remarks) == 1


def test_a_warning_goes_when_the_terrain_is_dragged_off_its_goo():
    editor = editor_of(FLOOR + "balls: [{at: [0, -1]}]")
    assert editor.remarks
    editor.press(Cursor((4, -1)))
    editor.point(Cursor((4, -3)))
    assert editor.remarks == []
