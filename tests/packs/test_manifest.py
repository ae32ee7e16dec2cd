"""A pack's manifest: reading, writing, its schema and its located errors."""

import json

import jsonschema
import pytest
import yaml

from goo.level.manifest import Chapter, Manifest, Page, Stop, manifest_text, parse_manifest, schema_text
from goo.level.problems import LevelError

HEAD = "id: walks\nname: Walks\nchapters:\n  - name: Hills\n    levels:\n"


def test_what_is_written_reads_back_and_fits_the_schema():
    stops = Stop("1-up.yaml", "up", (), (0, 0)), Stop("b/down.yml", "fall", ("up",), (99.5, 3), "s/down.goo")
    story = Page("Well: here\nwe are, # all."), Page("No", "art/a b.png"), Page(picture="c.png")
    chapters = Chapter.of(name="Hills", levels=stops, map="map.png", opening=story, closing=story[:1], theme="coast")
    manifest = Manifest.of(
        id="walks", name="Прогулки", chapters=(chapters,), author="Me", version="1.10", theme="moons"
    )
    text = manifest_text(manifest)
    assert parse_manifest(text) == manifest
    jsonschema.validate(yaml.safe_load(text), json.loads(schema_text()))


def test_a_level_takes_its_id_from_its_file():
    manifest = parse_manifest(HEAD + "      - 01 Over the Top.yaml\n      - hills\\2-down.yaml\n")
    assert [(stop.id, stop.file) for stop in manifest.stops] == [
        ("over-the-top", "01 Over the Top.yaml"),
        ("down", "hills/2-down.yaml"),
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "1:1: This is not a pack's manifest"),
        ("name: Walks", "1:1: A pack needs `id`"),
        ("format: 2\nscenes: []", "1:9: This pack is in format 2"),
        (HEAD.replace("walks", "../walks") + "      - a.yaml", "1:5: '../walks' cannot be an id"),
        (HEAD + "      - ../a.yaml", "6:9: '../a.yaml' leads out"),
        (HEAD + "      - /a.yaml", "6:9: '/a.yaml' leads out"),
        (HEAD + "      - a.py", "6:9: 'a.py' is not the right sort"),
        (HEAD + "      - {file: a.yaml, solution: 'C:\\a.goo'}", "6:34: 'C:/a.goo' leads out"),
        (HEAD + "      - {file: a.yaml, afer: b}", "6:24: 'afer' is not a key .* Did you mean 'after'"),
        (HEAD + "      - {file: a.yaml, after: b}\n      - b.yaml", "6:31: No earlier level has the id 'b'"),
        (HEAD + "      - a.yaml\n      - A.yaml", "7:9: 'A.yaml' is listed twice"),
        (HEAD + "      - a.yaml\n      - b/a.yaml", "7:9: Another level has the id 'a'"),
        (HEAD + "      - {file: a.yaml, at: [0, 0]}\n      - b.yaml", "7:9: This level has no place"),
        (HEAD + "      - {file: a.yaml, at: [0, 101]}", "6:32: 101 is too high"),
        (HEAD + "      []", "6:7: This chapter has no levels"),
        (HEAD + "      - a.yaml\n    opening: [{}]", "7:15: This page is empty"),
    ],
)
def test_problems_have_their_places(text, problem):
    with pytest.raises(LevelError, match=f"goopack.yaml:{problem}"):
        parse_manifest(text)
