"""Cut, copy, paste and duplicate."""

from dataclasses import replace

import pytest

from goo.errors import GooError
from goo.game.game import Game
from goo.level.catalog import kinds_of
from goo.level.checks import faults
from goo.level.model import Level
from goo.level.named_files import find_file
from goo.screens.editor.copying import Pasteboard
from goo.screens.editor.items import Ref, everything
from tests.editor.hands import FLOOR, TRIANGLE, editor_of, paint
from tests.level.samples import EVERYTHING

VIEW = (-8, -2, 8, 9)
CART = """
bodies:
  - {id: cart, box: {at: [0, 1], size: [2, 0.5]}, hinge: [-1, 1]}
  - {id: wheel, circle: {at: [1, 1], radius: 0.4}, hinge: {to: cart, speed: 90}}
balls: [{id: rider, at: [0, 1.4], body: cart}, {id: flag, at: [0, 2.4]}]
strands: [[rider, flag]]
goal: {body: cart, to: [1, 2]}
"""


@pytest.fixture
def copied(tmp_path):
    """Takes things as far as the clipboard's text, and back through another pasteboard."""

    def copy(editor, *refs):
        editor.draft.select(refs or everything(editor.draft.level))
        return Pasteboard(tmp_path / "note").clip_of(Pasteboard(tmp_path / "note").text_of(editor.copy()))

    return copy


def test_everything_arrives_in_an_empty_level_as_it_was(copied):
    source, target = editor_of(EVERYTHING.read_text()), editor_of("name: Other")
    assert target.paste(copied(source)) == []
    before, after = source.draft.level, target.draft.level
    assert all(ref.of(after) == ref.of(before) for ref in everything(before))
    assert (after.name, after.physics, target.draft.selection) == ("Other", {}, everything(before))
    used = {ball.kind for ball in before.balls}
    assert [kind for kind in kinds_of(after) if kind.name in used] == [k for k in kinds_of(before) if k.name in used]
    target.undo()
    assert target.draft.level == Level("Other")


def test_names_that_are_taken_change_and_all_that_refers_to_them_follows(copied):
    target = editor_of(CART)
    target.paste(copied(editor_of(CART.replace("flag", "a"))), VIEW, at=(4, 5))
    level = target.draft.level
    assert [(body.id, body.hinges[0].to) for body in level.bodies[2:]] == [("cart2", None), ("wheel2", "cart2")]
    assert [(ball.id, ball.body) for ball in level.balls[2:]] == [("b", "cart2"), ("a", None)]
    assert (level.strands[1].ends, level.goals[1].body) == (("b", "a"), "cart2")
    assert level.bodies[3].hinges[0].at == level.bodies[3].shape.at != level.bodies[1].shape.at
    assert not list(faults(level))


@pytest.mark.parametrize(
    ("ref", "bodies", "balls", "strands"),
    [
        (Ref("bodies", 1), [("wheel", 0)], [], 0),
        (Ref("strands", 0), [], [("rider", None), ("flag", None)], 1),
        (Ref("goals", 0), [("cart", 1)], [("rider", "cart")], 0),
    ],
)
def test_a_clip_stands_alone(copied, ref, bodies, balls, strands):
    clip = copied(editor_of(CART), ref)
    assert [(body.id, len(body.hinges)) for body in clip.bodies] == bodies
    assert ([(ball.id, ball.body) for ball in clip.balls], len(clip.strands)) == (balls, strands)
    Game(clip)


def test_a_cut_and_a_paste_put_a_body_and_its_rider_back(copied):
    editor = editor_of(CART)
    before = editor.draft.level
    clip = copied(editor, Ref("bodies", 0), Ref("bodies", 1))
    editor.cut_out()
    assert [ball.id for ball in editor.draft.level.balls] == ["flag"]
    editor.paste(clip, VIEW)
    assert (editor.draft.level.bodies, set(editor.draft.level.balls)) == (before.bodies, set(before.balls))


@pytest.mark.parametrize(
    ("name", "theirs", "arrives_as", "own"),
    [
        ("lead", "", "lead", 1),
        ("lead", "lead: {mass: 9}", "lead", 1),
        ("lead", "lead: {mass: 2}", "lead2", 2),
        ("common", "", "common2", 1),
    ],
)
def test_goo_keeps_its_kind_and_the_levels_own_goo_keeps_its(copied, name, theirs, arrives_as, own):
    source = f"kinds: {{{name}: {{mass: 9}}, unused: {{}}}}\nballs: [{{at: [0, 1], kind: {name}}}]\n"
    clip = copied(editor_of(source + f"goal: {{pipe: [0, 3], kinds: {name}}}"))
    target = editor_of(f"kinds: {{{theirs}}}\nballs: {{at: [5, 5]}}")
    before = kinds_of(target.draft.level)
    for _ in range(2):
        assert len(target.paste(clip)) == (arrives_as != name)
    level = target.draft.level
    assert {ball.kind for ball in level.balls[1:]} == {goal.kinds[0] for goal in level.goals} == {arrives_as}
    assert next(kind.mass for kind in level.kinds if kind.name == arrives_as) == 9
    assert len(level.kinds) == own and set(before) <= set(kinds_of(level))


def test_a_kind_alone_can_be_copied(copied):
    clip, target = copied(editor_of("kinds: {lead: {mass: 9}}"), Ref("kinds", 0)), editor_of(FLOOR)
    target.paste(clip, VIEW, at=(0, 0))
    assert target.draft.only.of(target.draft.level).mass == 9
    with pytest.raises(GooError, match="already"):
        target.paste(clip)


def test_a_picture_comes_along_beside_another_of_its_name(copied, tmp_path):
    text = "bodies: [{box: {at: [0, 1], size: 1}, picture: crate.png}]"
    red, blue = paint(tmp_path / "a" / "crate.png", (255, 0, 0)), paint(tmp_path / "b" / "crate.png", (0, 0, 255))
    clip, target = copied(editor_of(text, red.with_name("a.yaml"))), editor_of(text, blue.with_name("b.yaml"))
    for _ in range(2):
        assert "'crate-2.png'" in target.paste(clip)[0]
    level = target.draft.located(target.draft.level)
    assert [find_file(level, body.picture) for body in level.bodies] == [blue, red, red]
    assert target.remarks == [] and list(blue.parent.iterdir()) == [blue], "nothing is written before it is saved"


def test_text_from_elsewhere_is_pasted_but_brings_no_file(copied, tmp_path):
    text = "bodies: [{box: {at: [0, 1], size: 1}, picture: crate.png}]"
    copied(editor_of(text, paint(tmp_path / "crate.png", 0).with_name("a.yaml")))
    clip = Pasteboard(tmp_path / "note").clip_of(text.replace("size: 1", "size: 2"))
    assert (len(clip.bodies), clip.borrowed) == (1, {})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" ", "nothing to paste"),
        ("Dear Sir", "no part of a level"),
        ("name: Up", "no things"),
        ("bodies: {box: {at: [0, 0], size: 1}, picture: /etc/a.png}", "leaves the level's folder"),
    ],
)
def test_other_text_is_refused(tmp_path, text, words):
    with pytest.raises(GooError, match=words):
        Pasteboard(tmp_path / "note").clip_of(text)


def test_a_paste_past_a_limit_changes_nothing():
    editor = editor_of("goal: [" + "{height: 3}, " * 32 + "]")
    with pytest.raises(GooError, match="limited to 32"):
        editor.paste(replace(editor.draft.level, goals=editor.draft.level.goals[:1]))
    assert not editor.draft.can_undo


def in_view(editor, view):
    left, bottom, right, top = editor.draft.figures.box(editor.draft.selection)
    return view[0] <= left and view[1] <= bottom and right <= view[2] and top <= view[3]


@pytest.mark.parametrize("view", [VIEW, (-3, -1, 1.3, 3), (-0.5, -0.5, 1.6, 5), (40, 40, 50, 46)], ids=str)
def test_duplicates_land_in_view_and_never_on_each_other(view):
    editor = editor_of(TRIANGLE)
    editor.draft.select(Ref("balls", place) for place in range(3))
    for _ in range(5):
        editor.duplicate(view)
        assert in_view(editor, view) and len(editor.draft.selection) == 6
    corners = [ball.at for ball in editor.draft.level.balls[4::3]]
    assert len({(0, 0.15), *corners}) == 6


def test_a_duplicate_of_what_is_wider_than_the_view_stays_by_its_original():
    editor = editor_of(FLOOR)
    editor.select_all()
    editor.duplicate((-3, -3, 3, 2))
    assert editor.draft.level.terrain[1].shape.at == (0.5, -0.5)


def test_a_duplicate_keeps_within_the_bounds_if_it_can():
    editor = editor_of(FLOOR + "balls: [{at: [7.5, 1]}]")
    editor.draft.select([Ref("balls", 0)])
    editor.duplicate((-20, -20, 20, 20))
    assert editor.draft.level.balls[1].at == (6.5, 1)


@pytest.mark.parametrize(("at", "lands"), [((3.1, 4.9), (3, 5)), ((7.9, 4), (7.5, 4)), (None, (0, 3.5))])
def test_a_paste_lands_on_the_grid_at_the_pointer_or_else_in_the_middle(copied, at, lands):
    editor = editor_of(FLOOR)
    editor.paste(copied(editor_of("bodies: [{box: {at: [50, 50], size: 1}}]")), VIEW, at)
    assert editor.draft.level.bodies[0].shape.at == lands


def test_each_sort_of_thing_can_be_duplicated_and_pasted(copied):
    text = EVERYTHING.read_text().replace("area: [-3, 3, 3, 6], ", "")
    for ref in everything(editor_of(text).draft.level):
        editor = editor_of(text)
        count = len(getattr(editor.draft.level, ref.section))
        editor.paste(copied(editor, ref), VIEW, at=(0, 5))
        editor.duplicate(VIEW)
        assert len(getattr(editor.draft.level, ref.section)) == count + 2
        assert not list(faults(editor.draft.level))
