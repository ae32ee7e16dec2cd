"""The one table of keys, as the reader, the writer and the schema use it."""

import dataclasses
import json
from dataclasses import replace

import jsonschema
import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from goo import registry
from goo.errors import GooError
from goo.features.deliveries.model import BodyGoal
from goo.features.heights.model import HeightGoal
from goo.features.pipes.model import PipeGoal
from goo.features.saws.model import Saw
from goo.features.signs.model import Sign
from goo.features.spikes.model import Spikes
from goo.features.water.model import Water
from goo.features.wind.model import Wind
from goo.level.catalog import bundled
from goo.level.document import LEVEL
from goo.level.keys import Declared
from goo.level.kinds import Kind
from goo.level.model import Ball, Level, Medals, Strand
from goo.level.reader import load_level, parse_level
from goo.level.shapes import Box, Circle, Polygon, Tiles
from goo.level.solids import Body, Ground, Hinge
from goo.level.tree import keyword
from goo.level.writer import level_text
from goo.resources import ASSETS
from tests.level.other_parsers import portable_data
from tests.level.samples import EVERYTHING

FILES = [EVERYTHING, *(entry.file for entry in bundled() if entry.file.stat().st_size < 50_000)]


@pytest.fixture(scope="module")
def validator():
    schema = json.loads((ASSETS / "level.schema.json").read_text("utf-8"))
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_the_sample_of_format_1_opens_whole():
    level = load_level(EVERYTHING)
    assert (level.name, level.theme, level.bounds) == ("Everything", "foundry", (-12, -3, 12, 11))
    assert level.physics == {"stepper": "euler", "springk": 2500, "substeps": 10}
    assert level.tuning == {"springk": (500, 9000)}
    assert [(kind.name, kind.mass, kind.strands) for kind in level.kinds[:2]] == [("lead", 9, 4), ("vine", 1, 3)]
    assert level.terrain[1] == Ground(Box((-9, 3), (3, 0.5), 10), surface="ice", breakable=True)
    assert level.terrain[3].shape == Tiles((8, 0), (0.5, 0.5), ("..##", "####"))
    assert [body.hinges for body in level.bodies[:2]] == [
        (Hinge((-5, 1.5)),),
        (Hinge((-6.4, 1.55), "plank", 30, 50),),
    ]
    assert level.balls[5] == Ball((1, 5), kind="marble", velocity=(1, 2), mass=2, radius=0.25)
    assert level.strands[2] == Strand(("right", "top"), 1.2, "muscle")
    assert level.spikes == (Spikes((6, 0), (7.5, 0)),)
    assert level.saws == (Saw((4, 6), 0.6, (6, 6), 4),)
    assert level.winds == (Wind((2, 0), (-3, 3, 3, 6), 5),)
    assert level.waters == (Water((10, 0, 12, 1.5), 25),)
    assert level.signs == (Sign((-1.8, 0), "Mind the saw,\nand the fire."),)
    assert level.goals == (
        PipeGoal((0, 6), 3, ("vine",), "left"),
        HeightGoal(5),
        BodyGoal("crate", (6, 3), 0.8),
    )
    assert level.medals == Medals(5, 12, 40)


@pytest.mark.parametrize(
    "record",
    [
        Level,
        Ground,
        Box,
        Circle,
        Tiles,
        Body,
        Hinge,
        Ball,
        Strand,
        Medals,
        Kind,
        *registry.subclasses("model", Declared),
    ],
)
def test_every_field_of_the_model_has_a_key(record):
    fields = {field.name for field in dataclasses.fields(record) if field.compare} - {"extras"}
    assert {key.field for key in record.keys().values()} - {key.field for key in record.added_keys()} == fields


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_writing_keeps_the_meaning_and_fits_the_schema(file, validator):
    level = load_level(file)
    text = level_text(level)
    assert parse_level(text) == level
    assert portable_data(text) == LEVEL.write(level), "any YAML reader sees the same"
    validator.validate(LEVEL.write(level))


def test_the_schema_takes_the_sample_as_written(validator):
    validator.validate(yaml.safe_load(EVERYTHING.read_text()))


@pytest.mark.parametrize(
    "text",
    [
        "name: x",
        "balls: [{at: [0]}]",
        "balls: [{at: [0, 0], pined: true}]",
        "bodies: [{mass: 1}]",
        "balls: [{at: [0, 0]}]\nphysics: {substeps: 0}",
        "balls: [{at: [0, 0]}]\ngoal: {collect: 1}",
    ],
)
def test_the_schema_refuses_what_the_reader_refuses(text, validator):
    assert not validator.is_valid(yaml.safe_load(text))
    with pytest.raises(GooError):
        parse_level(text)


def test_what_is_written_is_short_and_tidy():
    text = """\
format: 1
name: Up, up

physics:
  springk: 500

kinds:
  lead: {like: steel, mass: 9}

terrain:
  - box: {at: [0, -1], size: [16, 2]}
    surface: ice
  - tiles:
      at: [0, 0]
      rows:
        - "#."
        - "##"

bodies:
  - circle: {at: [3, 2], radius: 1}
    hinge: true

balls:
  - {id: a, at: [-0.6, 0.15]}
  - {id: "no", at: [0.6, 1.0e-05], kind: lead}

strands:
  - [a, "no"]

goal: {pipe: [0, 4.5], collect: 4}
"""
    assert level_text(parse_level(text)) == text


def test_a_long_outline_is_wrapped_and_numpy_numbers_are_written():
    turns = np.linspace(0, 6, 80)
    level = Level(bodies=(Body(Polygon(tuple(zip(np.cos(turns), np.sin(turns), strict=True)))),))
    assert max(map(len, level_text(level).splitlines())) <= 120
    assert parse_level(level_text(level)) == level


TRICKY = st.text(st.sampled_from([*"ab1 :#,-'\"\\[]{}&*!|>%@~?.é😀\xa0\u2028", "\ufeff"]), min_size=1, max_size=8)
WORDS = (
    (TRICKY | st.sampled_from(["null", "~", "yes", "n", "y", "1e3", "<<", "=", "e\u0301"])).map(str.strip).filter(bool)
)
NAMES = WORDS.filter(str.isprintable)
NUMBERS = st.floats(-1e5, 1e5)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(WORDS, NAMES, NUMBERS, NUMBERS)
def test_any_text_and_number_survives(words, name, x, y):
    level = Level(
        name=words,
        kinds=(Kind(keyword(name), about=words),),
        balls=(Ball((x, y), name, kind=keyword(name)),),
    ).adding(Sign((y, x), f"{words}\n{words}"), Sign((0, 0), ""))
    assert parse_level(level_text(level)) == level
    assert portable_data(level_text(level)) == LEVEL.write(level)


def test_a_kind_that_replaces_a_built_in_one_survives():
    level = parse_level("balls: [{at: [0, 0]}]")
    level = replace(level, kinds=(Kind("common", mass=3), Kind("steel"), Kind("other")))
    assert parse_level(level_text(level)) == level


def test_a_form_reads_back_what_it_shows():
    at = Ball.keys()["at"].type
    assert at.parse(at.show((1.25, -3.0))) == (1.25, -3)
    with pytest.raises(GooError, match=r"\[x, y\]"):
        at.parse("1")
