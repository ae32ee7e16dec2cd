import re
from pathlib import Path

import pytest

from goo.game.game import Game
from goo.level.reader import parse_level

GUIDE = (Path(__file__).parents[2] / "docs" / "levels.md").read_text("utf-8")


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL), ids=lambda text: text[:12])
def test_an_example_in_the_guide_loads_and_runs(example):
    game = Game(parse_level(example))
    for _ in range(10):
        game.tick()
    assert game.status == "playing"
