"""A level that cannot be read says where, why and what to do, for all of its problems at once."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goo.errors import GooError
from goo.level import limits
from goo.level.reader import LevelError, load_level, parse_level
from tests.level.samples import EVERYTHING

BALL = "balls: [{at: [0, 1]}]\n"
PAIR = "balls: [{id: a, at: [0, 0]}, {id: b, at: [1, 0]}]\n"
DISC = "circle: {at: [0, 0], radius: 1}"


def problems(text):
    with pytest.raises(LevelError) as caught:
        parse_level(text, "my.yaml")
    return caught.value.problems


# ‸ marks the place that the one problem must name.
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("‸", "empty"),
        ("‸# only a comment\n", "empty"),
        ("‸[1, 2]", "not a level"),
        ("‸name: Nothing", "needs `balls` or `bodies`"),
        ("‸bals: [{id: a, at: [0, 0]}]\nstrands: [[a, b]]", "Did you mean 'balls'?"),
        ("balls: [{at: [0, 0], ‸pined: true}]", "Did you mean 'pinned'?"),
        ("balls: [{at: [0, 0], ‸pinned}]", "has no value"),
        ("balls: [{at: [0, 0], ‸qqq: 1}]", "It may have id, at"),
        (f"name: a\n{BALL}‸Name: b", "given twice, first on line 1"),
        (f"{BALL}physics:\n  ‸sprink: 1", "Did you mean 'springk'?"),
        (f"{BALL}physics:\n  springk: ‸3,000", "ambiguous: write 3000 or 3.0"),
        (f"{BALL}physics: {{springk: ‸3,000}}", "ambiguous"),
        (f"{BALL}physics:\n  stepper: ‸eular", "Did you mean 'euler'?"),
        (f"{BALL}physics:\n  substeps: ‸0", "from 1 to 256"),
        (f"{BALL}physics:\n  ‸springk:500", "space after the colon"),
        (f"{BALL}tuning: {{stepper: ‸[1, 2]}}", "no value for `stepper`"),
        (f"{BALL}tuning: {{stepper: ‸[forward, Forward]}}", "nothing to choose"),
        (f"{BALL}tuning: {{drag: ‸[1, 1]}}", "nothing to turn"),
        ("balls: [{at: [‸.nan, 0]}]", "not a finite number"),
        ("balls: [{at: [0, ‸-.inf]}]", "not a finite number"),
        ("balls: [{at: [0, ‸1e300]}]", "too high"),
        ("balls: [{at: ‸[1,5,2,5]}]", "decimal commas"),
        ("balls: [{at: ‸[1, 2, 3]}]", "[x, y]"),
        ("balls: [{at: [0, 0], count: ‸2.5}]", "not a whole number"),
        ("balls: [{at: [0, 0], mass: ‸0}]", "too low"),
        ("balls: [{at: [0, 0], pinned: ‸maybe}]", "true or false"),
        ("balls: [‸{id: a}, {id: b, at: [0, 0]}]\nstrands: [[a, b]]", "needs `at`"),
        ("balls: [{at: [0, 0], kind: ‸ballon}]", "Did you mean 'balloon'?"),
        ("balls: [{at: [0, 0], body: ‸cart}]", "No body has the id 'cart'"),
        ("balls: [{id: a, at: [0, 0], count: ‸3}]", "heap cannot have an `id`"),
        ("balls: [{id: a, at: [0, 0]}, {id: ‸a, at: [1, 0]}]", "used twice"),
        (f"balls: [{{at: [0, 0], pinned: true, body: ‸b}}]\nbodies: [{{id: b, {DISC}}}]", "both pinned and fixed"),
        (f"{PAIR}strands: [‸[a, c]]", "No ball has the id 'c'"),
        (f"{PAIR}strands: [‸[a, B]]", "Did you mean 'b'?"),
        (f"{PAIR}strands: [‸[a, a]]", "to itself"),
        (f"{PAIR}strands: [[a, b], ‸[b, a]]", "joined twice"),
        (f"{PAIR}strands: [‸[a, b, a]]", "two balls"),
        (f"{PAIR}strands: [{{ends: [a, b], kind: ‸rope}}]", "no kind 'rope'"),
        (f"{PAIR}strands: [{{ends: [a, b], length: ‸0}}]", "too low"),
        ("balls: [{id: a, at: [1, 1]}, {id: b, at: [1, 1]}]\nstrands: [‸[a, b]]", "no length"),
        ("bodies: [{polygon: ‸[[0, 0], [1, 1]]}]", "has 2 corners"),
        ("bodies: [{polygon: ‸[[0, 0], [1, 1], [2, 2], [3, 3]]}]", "encloses nothing"),
        ("bodies: [{polygon: ‸[[1, 1], [1, 1], [1, 1]]}]", "encloses nothing"),
        ("bodies: [{polygon: ‸[[0, 0], [1, 1], [1, 0], [0, 1]]}]", "crosses"),
        ("bodies: [‸{mass: 3}]", "needs a shape"),
        (f"bodies: [‸{{{DISC}, box: {{at: [0, 0], size: 1}}}}]", "has one shape"),
        (f"bodies: [{{id: a, {DISC}, hinge: ‸{{to: a}}}}]", "hinged to itself"),
        (f"bodies: [{{{DISC}, hinge: ‸{{to: axle}}}}]", "No body has the id 'axle'"),
        (f"bodies: [{{{DISC}, picture: ‸../up.png}}]", "leaves the level's folder"),
        (f"bodies: [{{{DISC}, picture: ‸'art\\..\\..\\up.png'}}]", "leaves the level's folder"),
        (f"bodies: [{{{DISC}, picture: ‸/root.png}}]", "leaves the level's folder"),
        (f"bodies: [{{{DISC}, picture: ‸'C:drive.png'}}]", "leaves the level's folder"),
        (f"bodies: [{{{DISC}, picture: ‸crate.gif}}]", "PNG"),
        (f"{BALL}terrain: [{{box: {{at: [0, 0], size: 1}}, gravity: ‸3}}]", "Only a circle"),
        (f"{BALL}terrain: [{{tiles: {{at: [0, 0], rows: [‸'#x']}}}}]", "'x' is not a tile"),
        (f"{BALL}terrain: [{{tiles: {{at: [0, 0], rows: ‸[...]}}}}]", "No tile is solid"),
        (f"{BALL}bounds: ‸[5, 0, -5, 9]", "left is not less"),
        (f"{BALL}spikes: [{{from: [0, 0], to: ‸[0, 0]}}]", "no length"),
        (f"{BALL}theme: ‸meadows", "Did you mean 'meadow'?"),
        (f"{BALL}goal: ‸{{collect: 3}}", "needs `pipe`"),
        (f"{BALL}goal: ‸{{hight: 3}}", "Did you mean 'height'?"),
        (f"{BALL}goal: ‸{{pipe: [0, 0], height: 3}}", "both `pipe` and `height`"),
        (f"{BALL}goal: {{pipe: [0, 0], kinds: ‸[vines]}}", "Did you mean 'vine'?"),
        (f"{BALL}goal: {{body: ‸crate, to: [0, 0]}}", "No body"),
        (f"{BALL}kinds: {{odd: {{like: ‸stele}}}}", "Did you mean 'steel'?"),
        (f"{BALL}kinds: {{odd: ‸{{needs: 3}}}}", "needs 3 strands and makes at most 2"),
        (f"{BALL}kinds: {{odd: {{reach: ‸0.5}}}}", "beyond its `reach`"),
        (f"{BALL}kinds: {{odd: {{}}, ‸Odd: {{}}}}", "defined twice"),
        (f"{BALL}kinds: {{odd: {{color: ‸red}}}}", "#ff8800"),
        ("balls: [{at: [0, 0], kind: odd}]\nkinds: {odd: ‸3}", "keys of a kind"),
        ("format: ‸2\nwormholes: 3", "Update Goo"),
        (f"{BALL}name: ‸!!python/name:len ''", "'!!python/name:len' is not allowed"),
        (f"{BALL}---\n‸{BALL}", "second document"),
        ("balls: &loop [‸*loop]", "inside its own anchor"),
        ("bounds: &box [0, 0, 1, 1]\nballs: ‸*bax", "Did you mean 'box'?"),
        ("balls:\n‸\t- at: [0, 0]\n\t- at: [1, 0]", "1 more below it are indented with tabs"),
        ("balls:\n  - id: a\n  ‸\tat: [0, 0]", "tabs"),
        ("balls:\n  - at: ‸[0, 0\n  - at: [1, 0]", "never closed"),
        (f'name: ‸"Up\n{BALL}', "never closed"),
        ("balls:\n  - at: [0, 0]\n   ‸id: a", "line up"),
        (f"{BALL}‸terrain\ngoal: {{height: 1}}", "no colon"),
        (f"{BALL}name: ‸\x07", "U+0007"),
        (f'{BALL}name: ‸"\\e[2J"', "U+001B"),
    ],
)
def test_a_mistake_gets_one_problem_with_its_place_and_mend(text, words):
    before = text[: text.index("‸")].split("\n")
    (problem,) = problems(text.replace("‸", ""))
    assert words in f"{problem.cause} {problem.mend}"
    assert str(problem).startswith(f"my.yaml:{len(before)}:{len(before[-1]) + 1}: ")
    assert problem.cause and problem.mend


def test_all_problems_come_at_once_and_in_order():
    text = "nmae: x\nballs:\n- {id: a, at: [0, zero]}\n- {id: b, at: [0, 0], kind: goop}\nstrands:\n- [a, b]\n- [b, c]"
    assert [problem.line for problem in problems(text)] == [1, 3, 4, 7]


def test_bad_syntax_in_one_section_does_not_hide_the_problems_of_others():
    text = "theme: mars\nterrain:\n\t- box: 1\nballs:\n  - at: [0, 0\ngoal: {height: tall}"
    assert [problem.line for problem in problems(text)] == [1, 3, 5, 6]


def test_a_flood_of_problems_is_cut_short():
    with pytest.raises(LevelError, match="There may be more") as caught:
        parse_level("balls:\n" + "- {at: x}\n" * 500)
    assert len(caught.value.problems) == limits.PROBLEMS


def test_one_problem_behind_countless_aliases_is_reported_once():
    assert len(problems(f"{PAIR}strands: [&s [a, c]{', *s' * 100_000}]")) == 1


def test_an_error_can_cross_to_another_process():
    error = LevelError(problems("name: x"))
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def laughs():
    lines = ["a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1]"]
    return "\n".join(lines + [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)])


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: "#" * (limits.FILE_BYTES + 1), "larger than 16 MB"),
        (lambda: "balls: " + "[" * 100_000, "more than 32 deep"),
        (laughs, "its aliases"),
        (lambda: f"name: &long {'x' * 10**6}\nballs: [{'*long, ' * 100}]", "its aliases"),
        (lambda: "balls: [&a {at: [0, 0]}" + ", *a" * limits.BALLS + "]", "100,000"),
        (lambda: "balls: [{at: [0, 0], count: 60000}, {at: [0, 0], count: 60000}]", "more than 100,000 balls"),
        (lambda: "balls: [&a {at: [0, 0]}" + ", *a" * 3000 + "]", "so close together"),
        (lambda: "balls: [{at: [0, 0], count: 50000, radius: 0.01}]", "so close together"),
        (lambda: f"bodies: [{{polygon: {[[x, x * x] for x in range(300)]}}}]", "300 corners"),
        (lambda: BALL + "terrain: [&a {box: {at: [0, 0], size: 100000}}, *a, *a]", "metres of outline"),
        (lambda: BALL + f"terrain: {{tiles: {{at: [0, 0], rows: {['#.' * 200, '.#' * 200] * 200}}}}}", "corners"),
        (lambda: BALL + f"terrain: {{tiles: {{at: [0, 0], rows: {['#' * 2000] + ['#'] * 2000}}}}}", "2,000 by 2,001"),
        (lambda: BALL + f"name: {'x' * 10**6}", "1,000,000 characters"),
        (lambda: BALL + f"{'k' * 1000}: [{'1, ' * 10_000}]", "not a key"),
    ],
)
def test_past_a_limit_the_message_is_short(make, words):
    (problem,) = problems(make())
    assert words in str(problem)
    assert len(str(problem)) < 400


def test_a_file_that_is_not_there_or_not_a_file(tmp_path):
    (tmp_path / "bridge.yaml").write_text(BALL)
    with pytest.raises(GooError, match=r"Did you mean 'bridge.yaml'\?"):
        load_level(str(tmp_path / "brige.yaml"))
    with pytest.raises(GooError, match="It is a folder"):
        load_level(tmp_path)
    for name in ("", "x" * 5000, "a\0b"):
        with pytest.raises(GooError, match="There is no level or file"):
            load_level(name)


SCRAPS = [*"[]{}:,-#&*!|>'\"\t\n ?%~", "<<", "---", ": ", "- ", "\n  ", "&a ", "*a", "1e999", "\\U0011ffff", "null", ""]


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(SCRAPS)), min_size=1, max_size=4))
def test_a_damaged_file_is_read_or_refused_and_nothing_else(edits):
    text = EVERYTHING.read_text()
    for share, cut, scrap in edits:
        start = int(share * len(text))
        text = text[:start] + scrap + text[start + cut :]
    try:
        level = parse_level(text)
    except LevelError as error:
        assert error.problems
        assert all(1 <= problem.line <= text.count("\n") + 2 and problem.mend for problem in error.problems)
    else:
        assert level.balls or level.bodies


def test_a_list_is_refused_as_it_passes_its_limit_and_the_rest_is_not_read():
    with pytest.raises(LevelError, match=r":1:8: This list has too many items. The limit is 100,000"):
        parse_level("balls: [" + "0, " * 100_002 + "*unread]")
