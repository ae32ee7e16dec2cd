import pytest

from goo.errors import GooError
from goo.features.triggers.model import AllOf, GoalMet, Opposite, Plate
from goo.level.checks import faults
from goo.level.reader import parse_level
from goo.screens.editor import copying, edits, properties
from goo.screens.editor.gizmos import gizmo_of, moved
from goo.screens.editor.items import Ref
from goo.screens.editor.transform import Transform
from tests.editor.hands import FLOOR, TRIANGLE, editor_of, stroke

STAGED = f"""{FLOOR}{TRIANGLE}
triggers: [{{id: p, plate: [3, 0]}}, {{id: off, not: p}}, {{id: both, all: [p, won]}}, {{id: won, goal: g}}]
doors: [{{from: [5, 0], to: [5, 2], when: off}}]
bodies: [{{circle: {{at: [-5, 4], radius: 1}}, hinge: {{speed: 9, when: p}}}}]
goal: {{id: g, pipe: [0, 4]}}
"""
PLATE, DOOR = Ref("triggers", 0), Ref("doors", 0)


def test_a_stage_is_made_with_the_tools():
    editor = editor_of(FLOOR + TRIANGLE + "goal: {pipe: [0, 4]}\nfires: [{at: [-5, 3]}]")
    assert stroke(editor, (2, 0.1), (4, 0.1), tool="Plate").triggers == (Plate("plate", (3, 0), 2),)
    stroke(editor, (6, 0), (6, 2), tool="Door")
    assert stroke(editor, (3, 0), (6, 1), tool="Link").doors[0].when == "plate"
    level = stroke(editor, (0, 4), (-5, 3), tool="Link")
    assert level.triggers[1] == GoalMet("met", "goal") and level.fires[0].when == "met"
    stroke(editor, (3, 0), tool="Logic")
    left, bottom, right, top = editor.draft.figures.box([Ref("triggers", 2)])
    level = stroke(editor, (0, 4), ((left + right) / 2, (bottom + top) / 2), tool="Link")
    assert level.triggers[2] == AllOf("all", ("plate", "met")) and not [*faults(level)]
    with pytest.raises(GooError, match="not something that a trigger can switch"):
        stroke(editor, (3, 0), (0.5, 0.15), tool="Link")


def test_renaming_and_deleting_reach_all_that_waits():
    level = parse_level(STAGED)
    renamed = edits.rename(level, PLATE, "q")
    assert renamed.triggers[1] == Opposite("off", "q") and renamed.bodies[0].hinges[0].when == "q"
    deleted = edits.delete(level, [PLATE])
    assert deleted.triggers == (AllOf("both", ("won",)), GoalMet("won", "g"))
    assert deleted.doors[0].when is None and deleted.bodies[0].hinges[0].when is None
    assert not edits.delete(deleted, [Ref("goals", 0)]).triggers


def test_a_copy_is_wired_to_its_own_triggers_and_a_clip_stands_alone():
    level = parse_level(STAGED)
    pasted, _ = copying.insert(level, copying.clipped(level, [PLATE, Ref("triggers", 1), DOOR]), Transform((1, 0)))
    assert pasted.triggers[4:] == (Plate("p2", (4, 0)), Opposite("off2", "p2")) and pasted.doors[1].when == "off2"
    assert copying.clipped(level, [DOOR]).doors[0].when is None


def test_the_panel_offers_the_triggers_and_the_overlay_links_them():
    editor = editor_of(STAGED)
    level = editor.draft.level
    (when,) = (each for each in properties.of_selection(level, [DOOR]) if each.key.name == "when")
    assert when.options(level) == ["none", "p", "off", "both", "won"]
    links = {(link.source, link.target) for link in editor.draft.figures.links()}
    assert len(links) == 6 and {(PLATE, Ref("bodies", 0)), (Ref("goals", 0), Ref("triggers", 3))} < links


def test_a_pipe_is_bent_by_its_handles_and_its_bends_move_with_it():
    (pipe,) = parse_level(STAGED).goals
    (sprout,) = (handle for handle in gizmo_of(pipe).handles(pipe) if handle.role == "sprout")
    bent = sprout.pulled((2, 4))
    assert bent.bends == ((2, 4),) and moved(bent, Transform((0, 1), mirrored=True)).bends == ((-2, 5),)
    assert [handle.removed() for handle in gizmo_of(bent).handles(bent) if handle.removed] == [pipe]


def test_fields_are_drawn_and_invisible_shapes_are_shown():
    editor = editor_of(FLOOR + TRIANGLE + "bodies: [{box: {at: [4, 4], size: 1}, invisible: true, deadly: true}]")
    stroke(editor, (-6, 1), (-4, 5), tool="Force field")
    level = stroke(editor, (3, 5), (5, 5), tool="Radial field")
    assert (level.force_fields[0].area, level.force_fields[1].radius) == ((-6, 1, -4, 5), 2)
    (marking,) = gizmo_of(level.bodies[0]).markings(level.bodies[0], 0, level)
    assert marking.label == "invisible, deadly"
