import pytest

from goo.errors import GooError
from goo.features.faces.model import MoodSwitch
from goo.level.checks import faults
from goo.screens.editor.gizmos import gizmo_of
from tests.editor.hands import editor_of, stroke

STAGE = "balls: [{id: a, at: [5, 5]}]\ntriggers: [{id: one, after: 1}, {id: two, after: 2}]\n"


def test_a_face_is_drawn_resized_and_given_moods_that_can_be_removed():
    editor = editor_of(STAGE)
    stroke(editor, (0, 0), (2, 0), tool="Face")
    for _ in range(2):
        level = stroke(editor, (1, 1), tool="Mood")
    (face,) = level.faces
    assert (face.size, face.moods) == (2, (MoodSwitch("one", "startled"), MoodSwitch("two", "startled")))
    size, first, _ = gizmo_of(face).handles(face)
    assert size.pulled((0, 3)).size == 3 and first.removed().moods == face.moods[1:]
    with pytest.raises(GooError, match="Click a face"):
        stroke(editor, (9, 9), tool="Mood")


def test_what_was_put_at_a_place_can_be_handed_to_a_speaker():
    level = editor_of(
        STAGE + "faces: [{id: f, at: [0, 0], ball: a}]\nspeech: [{at: [0, 0], face: f, text: Hi}]"
    ).draft.level
    assert not list(faults(level))
    for item in (*level.faces, *level.speech):
        assert gizmo_of(item).handles(item) == []
        assert gizmo_of(item).outlines(item, 0, level)[0].mean(axis=0) == pytest.approx((5, 5), abs=0.7)
