from goo.features.launchers.model import Launcher
from goo.features.liquids.model import Drain, Flood, Liquid, Tap
from goo.level.checks import faults
from goo.level.reader import parse_level
from goo.screens.editor import edits
from goo.screens.editor.gizmos import gizmo_of, moved
from goo.screens.editor.items import Ref
from goo.screens.editor.transform import Transform
from tests.editor.hands import FLOOR, TRIANGLE, editor_of, stroke


def test_waterworks_are_made_with_the_tools():
    editor = editor_of(FLOOR + TRIANGLE)
    assert stroke(editor, (2, 0), (4, 1), tool="Liquid").all(Liquid) == [Liquid((2, 0, 4, 1))]
    assert stroke(editor, (-4, 4), (-2.5, 4), tool="Tap").all(Tap) == [Tap((-4, 4), angle=0, speed=5)]
    assert stroke(editor, (6, 1), (6.5, 1), tool="Drain").all(Drain) == [Drain((6, 1), 0.5)]
    assert stroke(editor, (2, 2), (4, 3), tool="Flood").triggers == (Flood("flood", (2, 2, 4, 3)),)
    assert stroke(editor, (2, 2.5), (-4, 4), tool="Link").all(Tap)[0].when == "flood"
    level = stroke(editor, (0, 5), tool="Brew")
    assert level.liquid_kinds[0].like == "water" and not [*faults(level)]


def test_a_tap_is_aimed_by_its_handle_and_by_the_mirror():
    tap = Tap((1, 1), angle=30)
    assert gizmo_of(tap).handles(tap)[0].pulled((1, 4)) == Tap((1, 1), angle=90, speed=10)
    assert moved(tap, Transform((0, 0), mirrored=True)).angle % 360 == 150


def test_a_launcher_is_mirrored_like_a_tap():
    assert moved(Launcher((1, 1), angle=30), Transform((0, 0), mirrored=True)) == Launcher((-1, 1), angle=150)


def test_renaming_or_deleting_a_kind_reaches_what_is_made_of_it():
    level = parse_level(
        "liquid_kinds: [{name: tar}]\nliquids: [{area: [0, 0, 1, 1], kind: tar}]\nballs: [{at: [0, 2]}]"
    )
    assert edits.rename(level, Ref("liquid_kinds", 0), "pitch").all(Liquid)[0].kind == "pitch"
    assert not [*faults(edits.delete(level, [Ref("liquid_kinds", 0)]))]
