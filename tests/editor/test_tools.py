import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goo.errors import GooError
from goo.features.deliveries.model import BodyGoal
from goo.features.fire.model import Fire
from goo.features.heights.model import HeightGoal
from goo.features.liquid_pipes.model import LiquidGoal
from goo.features.pipes.model import PipeGoal
from goo.features.saws.model import Saw
from goo.features.signs.model import Sign
from goo.features.spikes.model import Spikes
from goo.features.water.model import Water
from goo.features.wind.model import Wind
from goo.game.game import Game
from goo.level.checks import faults
from goo.level.reader import parse_level
from goo.level.shapes import Box, Circle, Polygon, Tiles, outlines, signed_area
from goo.level.solids import Body, Ground, Hinge
from goo.level.writer import level_text
from goo.screens.common.tools import Cursor
from goo.screens.editor import properties
from goo.screens.editor.items import Ref
from goo.screens.editor.review import sound_part
from goo.screens.editor.toolbox import SELECT, TOOLBOX
from tests.editor.hands import FLOOR, TRIANGLE, editor_of, stroke
from tests.level.samples import EVERYTHING

CRATE = "bodies: [{id: crate, box: {at: [4, 3], size: [2, 1]}}]\n"


@pytest.mark.parametrize(
    ("tool", "section", "made"),
    [
        ("Ground box", "terrain", Ground(Box((2.5, 4), (3, 4)))),
        ("Ground disc", "terrain", Ground(Circle((1, 2), 5))),
        ("Crate", "bodies", Body(Box((2.5, 4), (3, 4)), "crate", 60)),
        ("Wheel", "bodies", Body(Circle((1, 2), 5), "wheel", 390)),
        ("Pipe", "goals", PipeGoal((1, 2), 4, leads="up")),
        ("Liquid pipe", "goals", LiquidGoal((1, 2))),
        ("Height goal", "goals", HeightGoal(6)),
        ("Spikes", "spikes", Spikes((1, 2), (4, 6))),
        ("Saw", "saws", Saw((1, 2), 5)),
        ("Fire", "fires", Fire((1, 2), 5)),
        ("Wind", "winds", Wind((4, 0), (1, 2, 4, 6))),
        ("Water", "waters", Water((1, 2, 4, 6))),
        ("Sign", "signs", Sign((4, 6), "Hello!")),
    ],
)
def test_one_stroke_makes_one_thing_on_the_grid_and_selects_it(tool, section, made):
    editor = editor_of(FLOOR)
    before = editor.draft.level
    level = stroke(editor, (1.04, 1.95), (3, 3), (3.98, 6.1), tool=tool)
    assert getattr(level, section)[-1] == made == editor.draft.only.of(level)
    assert editor.spec is SELECT
    editor.undo()
    assert editor.draft.level == before and not editor.draft.can_undo


def test_goo_rests_on_the_ground_unless_it_is_put_freely():
    editor = editor_of(FLOOR)
    for y in (-0.1, 0.3, 1.02):
        stroke(editor, (1, y), tool="Goo")
    level = stroke(editor, (1.03, 0.3), free=True)
    assert [ball.at for ball in level.balls] == [(1, 0.15), (1, 0.15), (1, 1), (1.03, 0.3)]


def test_a_dragged_heap_reaches_about_to_the_pointer():
    level = stroke(editor_of(FLOOR), (0, 0), (2, 0), tool="Goo")
    balls = Game(level).state.balls
    assert (balls.position[:, 0] + balls.radius).max() == pytest.approx(2, abs=0.3)


def test_strands_make_their_balls_and_are_never_doubled():
    editor = editor_of(FLOOR + CRATE)
    for a, b in [
        ((0, 0), (1, 0)),
        ((1.05, 0.1), (0.5, 1)),
        ((0.5, 1), (1, 0.15)),
        ((0.5, 1), (3.5, 3)),
        ((7, 7), (7, 7)),
    ]:
        level = stroke(editor, a, b, tool="Strand")
    assert [strand.ends for strand in level.strands] == [("a", "b"), ("b", "c"), ("c", "d")]
    assert [ball.body for ball in level.balls] == [None, None, None, "crate"]


def test_spikes_point_out_of_the_ground_whichever_way_they_are_drawn():
    editor = editor_of(FLOOR)
    assert stroke(editor, (3, 0), (1, 0), tool="Spikes").spikes[-1] == Spikes((1, 0), (3, 0))
    assert stroke(editor, (1, -2), (3, -2), tool="Spikes").spikes[-1] == Spikes((3, -2), (1, -2))


def test_an_outline_by_clicks_with_one_taken_back():
    editor = editor_of("name: x")
    editor.choose_tool(TOOLBOX["Ground outline"])
    for corner in [(0, 0), (4, 0), (9, 9)]:
        stroke(editor, corner)
    editor.undo()
    stroke(editor, (4, 3))
    assert stroke(editor, (0.05, 0)).terrain == (Ground(Polygon(((0, 0), (4, 0), (4, 3)))),)


def test_a_freehand_loop_is_simplified_and_its_overshoot_is_dropped():
    path = [((2 + 0.1 * math.sin(t / 13)) * math.cos(t / 30), 2 * math.sin(t / 30)) for t in range(205)]
    level = stroke(editor_of(TRIANGLE), *path, tool="Body outline")
    assert len(level.bodies[0].shape.points) < 40
    assert signed_area(outlines(level.bodies[0].shape)[0]) == pytest.approx(4 * math.pi, rel=0.05)
    assert not list(faults(level))


def test_tiles_are_painted_rubbed_out_and_gone_with_the_last():
    editor = editor_of("name: x")
    stroke(editor, (0.2, 0.2), (1.2, 0.2), tool="Tiles")
    assert stroke(editor, (-0.2, 0.7)).terrain[0].shape == Tiles((-0.5, 0), (0.5, 0.5), ("#...", ".###"))
    assert stroke(editor, (1.2, 0.2), (0.2, 0.2)).terrain[0].shape == Tiles((-0.5, 0.5), (0.5, 0.5), ("#",))
    assert stroke(editor, (-0.2, 0.7)).terrain == ()


def test_hinges_and_a_body_goal():
    editor = editor_of("bodies: [{box: {at: [0, 0], size: [4, 1]}}, {circle: {at: [2, 0], radius: 1}}]")
    stroke(editor, (1.5, 0), tool="Hinge")
    stroke(editor, (0.05, 0.05), tool="Hinge")
    level = stroke(editor, (2.5, 0), (6, 2), tool="Body goal")
    assert [body.hinges for body in level.bodies] == [(Hinge((0, 0)),), (Hinge((1.5, 0), "body"),)]
    assert level.goals == (BodyGoal("body2", (6, 2)),)
    with pytest.raises(GooError, match="on a body"):
        stroke(editor, (9, 9), tool="Hinge")


def test_a_click_takes_the_smallest_thing_and_a_drag_round_takes_all_inside():
    editor = editor_of(FLOOR + TRIANGLE)
    for place, ref in [((0, 0.1), ("balls", 0)), ((0.5, 0.17), ("strands", 0)), ((-3.4, 0.3), ("balls", 3))]:
        stroke(editor, place)
        assert editor.draft.selection == {ref}
    stroke(editor, (5, -1), shift=True)
    assert editor.draft.selection == {("balls", 3), ("terrain", 0)}
    stroke(editor, (2, 2), (0.25, -0.1))
    assert editor.draft.selection == {("balls", 1), ("balls", 2), ("strands", 1)}
    assert not editor.draft.can_undo


def test_a_move_keeps_to_the_grid_by_its_steps_and_can_be_given_up():
    editor = editor_of(FLOOR + TRIANGLE)
    level = stroke(editor, (0.5, 0.15), (1, 1), (2.52, 0.18))
    assert [ball.at for ball in level.balls[:3]] == [(2, 0.15), (3, 0.15), (0.5, 1)]
    editor.press(Cursor((2.5, 0.15)))
    editor.point(Cursor((5, 5)))
    editor.back()
    editor.release(Cursor((5, 5)))
    assert editor.draft.level == level


def test_the_handles_of_a_polygon_move_add_and_remove_corners():
    editor = editor_of("terrain: [{polygon: [[0, 0], [4, 0], [0, 4]]}]")
    stroke(editor, (1, 1))
    stroke(editor, (2, 2), (4, 4))
    assert stroke(editor, (0, 0), (-1, 0)).terrain[0].shape.points == ((-1, 0), (4, 0), (4, 4), (0, 4))
    for corner in [(4, 0), (4, 4)]:
        editor.right_click(Cursor(corner))
    assert editor.draft.level.terrain[0].shape.points == ((-1, 0), (4, 4), (0, 4))


def test_a_turned_box_is_resized_in_its_own_frame():
    editor = editor_of(CRATE)
    stroke(editor, (4, 3))
    assert stroke(editor, editor.tool.knob(0.1), (1, 3.1)).bodies[0].shape == Box((4, 3), (2, 1), 90)
    assert stroke(editor, (4, 4), (4, 6)).bodies[0].shape == Box((4, 4), (4, 1), 90)


def test_the_bounds_have_handles_while_nothing_is_selected():
    assert stroke(editor_of(FLOOR), (8, 9), (10, 12)).bounds == (-8, -2, 10, 12)


PLACES = st.tuples(st.floats(-13, 13), st.floats(-4, 12))
COMMANDS = ["undo", "redo", "delete", "duplicate", "mirror", "select_all", "back"]
TYPED = ["", "0", "1", "2.5", "3, 4", "0, 0, 2, 2", "left", "plank", "vine", "x.png", "#123", "1e9", "no"]
DEEDS = st.one_of(
    st.tuples(
        st.sampled_from([*(spec.name for spec in TOOLBOX), *[None] * 20]), st.lists(PLACES, min_size=1, max_size=4)
    ),
    st.sampled_from(COMMANDS),
    st.tuples(st.integers(0, 30), st.sampled_from(TYPED)),
    st.builds(Ref, st.sampled_from(["balls", "bodies", "kinds", "goals", "terrain", "winds"]), st.integers(0, 2)),
)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(st.lists(DEEDS, min_size=8, max_size=20))
def test_whatever_is_done_the_draft_can_be_saved_shown_and_undone(deeds):
    editor = editor_of(EVERYTHING.read_text())
    draft, first = editor.draft, editor.draft.level
    for deed in deeds:
        try:
            match deed:
                case str():
                    getattr(editor, deed)()
                case Ref():
                    draft.select([deed] if deed.place < len(getattr(draft.level, deed.section)) else [])
                case (int() as nth, text):
                    shown = properties.of_selection(draft.level, sorted(draft.selection)) or properties.of_physics()
                    shown[nth % len(shown)].type(draft, text)
                case (tool, places):
                    stroke(editor, *places, tool=tool)
        except GooError:
            pass
        assert draft.level is draft.settled
        assert all(remark.about.of(draft.level) for remark in editor.remarks if remark.about)
    assert parse_level(level_text(draft.level), draft=True) == draft.level
    Game(sound_part(draft.level))
    while draft.can_undo:
        draft.undo()
    assert draft.level == first
