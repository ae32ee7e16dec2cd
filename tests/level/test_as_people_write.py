"""Level files as people and their editors really write them."""

import codecs
import json

import pytest

from goo.level import document
from goo.level.catalog import title_of
from goo.level.model import Ball, Strand
from goo.level.reader import LevelError, load_level, parse_level
from goo.level.shapes import Circle, Polygon, Tiles
from goo.level.solids import Hinge
from tests.level.samples import EVERYTHING

BALL = "balls: [{at: [0, 1]}]\n"
LEVEL = "name: Café – up\nphysics:\n  springk: 500\nballs:\n  - id: a\n    at: [0, 1]\n"


@pytest.mark.parametrize(
    ("written", "number"),
    [("1e3", 1000), ("-.5", -0.5), ("08", 8), ('"2.5"', 2.5), ("−3", -3), ("010", 10), ("+4.", 4), ("!!float 2", 2)],
)
def test_numbers_are_read_from_their_text(written, number):
    assert parse_level(f"balls: [{{at: [{written}, 0]}}]").balls[0].at == (number, 0)


@pytest.mark.parametrize("text", ["no", "1:30", "2024-13-45", "010", "1e3", "null", "True"])
def test_names_and_ids_stay_text(text):
    level = parse_level(f"name: {text}\nballs:\n  - id: {text}\n    at: [0, 0]")
    assert (level.name, level.balls[0].id) == (text, text)


def test_keys_and_keywords_ignore_case_and_ids_keep_it():
    level = parse_level("Name: Up\nTHEME: Coast\nPhysics: {Stepper: EULER}\nBalls: [{ID: A, At: [0, 1], kind: Common}]")
    assert (level.name, level.theme, level.physics) == ("Up", "coast", {"stepper": "euler"})
    assert level.balls == (Ball((0, 1), "A"),)


@pytest.mark.parametrize("block", ["physics:\n  springkf: 0,5\n  drag: 1", "physics: {springkf: 0,5, drag: 1}"])
def test_a_decimal_comma(block):
    assert parse_level(BALL + block).physics == {"springkf": 0.5, "drag": 1}


@pytest.mark.parametrize(
    "ball",
    [
        "at: [1,5, 2,5]",
        "at: [1,5; 2,5]",
        "at: [1,5, 2.5]",
        "at: [1.5,2.5]",
        "at: [1.5 2.5]",
        "at: (1.5, 2.5)",
        "at: (1.5,2.5)",
        "at: 1.5, 2.5",
        "at: {x: 1.5, y: 2.5}",
        "at: {Y:2.5, x:1.5}",
        "at: {x: 1,5, y: 2,5}",
        "at:\n      - 1,5\n      - 2,5",
        "at:\t[1.5,\t2.5]",
        "{at: (1.5, 2.5), count: 1}",
        "{at:[1.5, 2.5], count:1}",
        "{at: [1.5, 2.5,],}",
    ],
)
def test_points(ball):
    assert parse_level(f"balls:\n  - {ball}").balls == (Ball((1.5, 2.5)),)


@pytest.mark.parametrize("corners", ["[(0, 0), (2, 0), (0, 1.5)]", "(0,0) (2,0) (0,1.5)", "[[0, 0], [2, 0], [0, 1,5]]"])
def test_polygons(corners):
    assert parse_level(f"bodies:\n  - polygon: {corners}").bodies[0].shape == Polygon(((0, 0), (2, 0), (0, 1.5)))


@pytest.mark.parametrize(
    "kind", ["\n    color: #ff0000", "\n    color: #F00  # red", " {color: #ff0000, mass: 1}", " {color: ff0000}"]
)
def test_colours(kind):
    assert parse_level(f"{BALL}kinds:\n  red:{kind}").kinds[0].color == "#ff0000"


@pytest.mark.parametrize(
    "rows", ['["#.#", ".##"]', "|\n        #.#\n        .##", "\n        - #.#\n        - .##", '["# #", " ##"]']
)
def test_rows_of_tiles(rows):
    level = parse_level(f"{BALL}terrain:\n  - tiles:\n      at: [0, 0]\n      rows: {rows}")
    assert level.terrain[0].shape == Tiles((0, 0), (1, 1), ("#.#", ".##"))


@pytest.mark.parametrize("name", ["Level 1: Up", "Up:", "It's 100%: go", "@home", '"Up" and away'])
def test_a_name_that_yaml_would_trip_over(name):
    assert parse_level(f"name: {name}  # a comment\n{BALL}").name == name


@pytest.mark.parametrize("text", ["Well, well, well", "Hint: go up", "Hint: up, then left"])
@pytest.mark.parametrize("sign", ["{{at: [0, 0], text: {}}}", "{{text: {}, at: [0, 0]}}", "at: [0, 0]\n    text: {}"])
def test_the_words_of_a_sign(sign, text):
    assert parse_level(f"{BALL}signs:\n  - {sign.format(text)}").signs[0].text == text


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + LEVEL.encode(),
        "\ufeff" + LEVEL,
        LEVEL.replace("\n", "\r\n").encode(),
        LEVEL.replace("\n", "\r").encode(),
        LEVEL.encode("utf-16"),
        LEVEL.encode("utf-16-le"),
        LEVEL.encode("utf-16-be"),
        LEVEL.encode("utf-32"),
        LEVEL.encode("cp1252"),
        LEVEL.replace("\n", " \t\n\t\n"),
        LEVEL.replace("  ", "\xa0\xa0"),
        LEVEL.replace("- id", "-\tid"),
        f"---\n{LEVEL}...\n",
        f"%YAML 1.2\n---\n{LEVEL}---\n",
        LEVEL + "    mass:\nterrain:\ngoal: ~\nbounds: null\n",
        LEVEL.rstrip() + "\x1a",
        f"```yaml\n{LEVEL}```\n",
        LEVEL.replace("é", "e\u0301").replace("physics", "ｐｈｙｓｉｃｓ"),
    ],
)
def test_however_it_was_saved(saved):
    level = parse_level(saved)
    assert (level.name, level.physics, level.balls) == ("Café – up", {"springk": 500}, (Ball((0, 1), "a"),))
    assert not level.goals and level.bounds is None


def test_json_is_yaml():
    assert parse_level('{\n\t"balls":[{"at":[0,1],"pinned":true,"mass":null}]\n}').balls == (Ball((0, 1), pinned=True),)


def test_anchors_aliases_and_merges():
    level = parse_level("""
balls:
  - &heavy {at: &origin [0, 0], mass: 9, kind: steel}
  - &fixed {at: [1, 0], pinned: yes, mass: 2}
  - {<<: *heavy, At: [2, 0]}
  - {<<: [*fixed, *heavy], at: *origin}
""")
    assert level.balls[2:] == (Ball((2, 0), mass=9, kind="steel"), Ball((0, 0), mass=2, kind="steel", pinned=True))


@pytest.mark.parametrize("strand", ["[1, 2]", "{ends: [1, 2]}", "(1, 2)", '["1", "2"]'])
def test_strands(strand):
    level = parse_level(f"balls: [{{id: 1, at: [0, 0]}}, {{id: 2, at: [1, 0]}}]\nstrands:\n  - {strand}")
    assert level.strands == (Strand(("1", "2")),)


@pytest.mark.parametrize(
    ("written", "hinges"),
    [
        ("true", (Hinge((1, 2)),)),
        ("no", ()),
        ("[3, 4]", (Hinge((3, 4)),)),
        ("{speed: 30}", (Hinge((1, 2), speed=30),)),
        ("[{}, {at: [0, 0]}]", (Hinge((1, 2)), Hinge((0, 0)))),
    ],
)
def test_hinges(written, hinges):
    (body,) = parse_level(f"bodies:\n  - circle: {{at: [1, 2], radius: 1}}\n    hinge: {written}").bodies
    assert (body.shape, body.hinges) == (Circle((1, 2), 1), hinges)


def test_a_kind_starts_from_the_one_it_is_like():
    level = parse_level(BALL + "kinds: {Lead: {like: steel, mass: 9}, slug: {like: lead}, vine: {reach: 2}, plain: }")
    lead, slug, vine, plain = level.kinds
    assert (lead.name, lead.mass, lead.rigid) == ("lead", 9, True)
    assert (slug.mass, slug.rigid) == (9, True)
    assert (vine.reach, vine.pluckable) == (2, True)
    assert (plain.mass, plain.pluckable) == (1, False)


@pytest.mark.parametrize(
    "style",
    [{}, {"indent": 2}, {"indent": "\t"}, {"separators": (",", ":")}, {"sort_keys": True}, {"ensure_ascii": False}],
    ids=str,
)
def test_json_as_python_writes_it(style, tmp_path):
    words = 'Bob\'s 😀, "𝄞" é \\ud83d\\ude00 \\😀'
    data = document.LEVEL.write(load_level(EVERYTHING)) | {
        "name": words,
        "signs": [{"at": [0, 1e-7], "text": "🎈\n🎈"}] * 400,
    }
    file = tmp_path / "level.yaml"
    file.write_text(json.dumps(data, **style), "utf-8")
    assert document.LEVEL.write(load_level(file)) == data
    file.write_text(json.dumps({"name": words}, **style), "utf-8")
    assert title_of(file) == words


def test_a_null_in_json_leaves_its_key_out():
    ball = {"at": [0, 1], "id": None, "body": None, "mass": None}
    assert parse_level(json.dumps({"name": None, "idea": None, "balls": [ball]})) == parse_level(BALL)


def test_a_surrogate_pair_is_an_escape_only_in_double_quotes():
    pair = r"\ud83d\ude00"
    signs = [pair, f"'\"{pair}\"'", f'"a\n    {pair}"']
    level = parse_level(f'{BALL}name: "{pair}"\nsigns:\n' + "".join(f"- at: [0, 0]\n  text: {t}\n" for t in signs))
    assert [level.name, *(sign.text for sign in level.signs)] == ["😀", pair, f'"{pair}"', "a 😀"]


@pytest.mark.parametrize(
    ("rest", "culprit", "words"), [('"mass": 1', '"mass"', "not a key"), (r'"idea": "\ud83c!"', "d83c", "half of a")]
)
def test_a_problem_after_an_emoji_is_located(rest, culprit, words):
    text = r'{"name": "\ud83d\ude00\ud83d\ude00", ' + rest + ', "balls": [{"at": [0, 0]}]}'
    with pytest.raises(LevelError, match=f":1:{text.index(culprit) + 1}: .*{words}"):
        parse_level(text)


@pytest.mark.parametrize("text", ['// Mine\n{"name": "Up"}', '{"name": "Up",  // for now\n "theme": "lab"}'])
def test_a_comment_in_json_is_named(text):
    with pytest.raises(LevelError, match=f":1:{text.index('//') + 1}: // does not start a comment"):
        parse_level(text)
