"""Scenery and themes in the editor."""

import pytest

from goo.errors import GooError
from goo.screens.editor import theme_properties
from goo.screens.editor.items import Ref
from tests.editor.hands import FLOOR, editor_of, stroke

CART = """
bodies: [{id: cart, box: {at: [0, 1], size: 1}}, {box: {at: [4, 1], size: 1}}]
scenery: [{motif: lamp, at: [0, 1.5], body: cart}, {picture: a.png, at: [0, 5], size: [14, 8]}]
"""


def test_a_motif_is_placed_on_the_ground_and_mirrored():
    editor = editor_of(FLOOR)
    editor.context.choices["motif"] = "castle"
    (piece,) = stroke(editor, (2, 0.1), tool="Scenery").scenery
    assert (piece.motif, piece.at) == ("castle", (2, 0))
    editor.mirror()
    assert editor.draft.level.scenery == (piece.changed(mirror=True),)


def test_only_a_rider_is_moved_copied_and_deleted_with_a_body():
    editor = editor_of(FLOOR + CART)
    editor.draft.select([Ref("bodies", 0), Ref("bodies", 1)])
    editor.nudge("right")
    assert [piece.at for piece in editor.draft.level.scenery] == [(0.25, 1.5), (0, 5)]
    assert [piece.motif for piece in editor.copy().scenery] == ["lamp"]
    editor.delete()
    assert [piece.picture for piece in editor.draft.level.scenery] == ["a.png"]


def test_a_large_picture_is_picked_at_its_middle_and_stretched_by_its_handles():
    editor = editor_of(FLOOR + CART)
    assert editor.draft.figures.at((-4, 6), 0.1) is None
    stroke(editor, (0.1, 5))
    stroke(editor, (0, 9), (0, 7))
    assert stroke(editor, (7, 5), (3.5, 5)).scenery[1].size == (7, 2)


def test_the_theme_stores_only_what_is_changed():
    draft = editor_of(FLOOR + "theme: coast").draft
    shown = {each.steps: each for each in theme_properties.of_art(draft) if each.options(draft.level) is None}
    for each in shown.values():
        each.type(draft, each.text(draft.level))
    assert draft.level.theme == "coast"
    shown["weather",].type(draft, "[snow, {like: rain, count: 5}]")
    shown["surfaces", "rock", "color"].type(draft, "#123456")
    assert (draft.level.theme.weather[1].count, draft.level.theme.surfaces.rock.color) == (5, "#123456")
    with pytest.raises(GooError, match="Did you mean 'snow'"):
        shown["weather",].type(draft, "snwo")
    for steps in (("weather",), ("surfaces", "rock", "color")):
        shown[steps].type(draft, "")
    assert draft.level.theme == "coast"
