"""All the YAML that we ship needs none of our reader's repairs, and means the same to other parsers."""

import json
import re
from pathlib import Path

import pytest
import yaml

from goo.level.catalog import bundled
from goo.level.reader import load_level, parse_level
from goo.resources import ASSETS
from tests.level.other_parsers import portable_data

ROOT = Path(__file__).parents[2]
EXAMPLES = {
    f"{page.stem}-{nth}": example
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    for nth, example in enumerate(re.findall(r"```ya?ml\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
}
LEVELS = {entry.name: entry.file.read_text("utf-8") for entry in bundled()}
LEVELS |= {name: example for name, example in EXAMPLES.items() if name.startswith("levels-")}


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_means_the_same_to_other_parsers(name):
    assert parse_level(json.dumps(portable_data(LEVELS[name]))) == parse_level(LEVELS[name])


@pytest.mark.parametrize("file", sorted(ASSETS.rglob("*.yaml")), ids=lambda file: f"{file.parent.name}/{file.name}")
def test_an_asset_means_the_same_to_other_parsers(file):
    text = file.read_text("utf-8")
    data = portable_data(text)
    if file.parent.name == "icons":  # which the game reads with no guessing of types
        assert data == yaml.load(text, yaml.CBaseLoader)


@pytest.mark.parametrize("name", sorted(EXAMPLES.keys() - LEVELS.keys()))
def test_another_example_in_the_manual_means_the_same_to_other_parsers(name):
    assert portable_data(EXAMPLES[name])


@pytest.mark.filterwarnings("ignore::ruamel.yaml.error.MantissaNoDotYAML1_1Warning")
@pytest.mark.parametrize(
    "text", ["a: b: c", "id: off", "id: n", "a: 1e3", "a: 010", "a: [\n  1,\n]", 'a: "b\nc"', "a: {<<: {b: 1}}"]
)
def test_what_parsers_disagree_on_is_caught(text):
    with pytest.raises((AssertionError, yaml.YAMLError)):
        portable_data(text)


def test_say_cheese_has_the_idea_that_saved_games_know_it_by():
    idea = "Make the Man in the Moon wink: a moon that is blown up pulls no more, and lets go of his supper."
    assert load_level("say-cheese").idea == idea
