"""A scene of a story: a level that is only watched, for as long as its camera's tour lasts."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from goo.console.script import Statement, read_solution
from goo.errors import GooError, quote
from goo.level import limits
from goo.level.model import Level
from goo.level.pack import Pack
from goo.level.reader import load_level
from goo.numerals import format_number


@dataclass(frozen=True)
class StoryScene:
    level: Level
    script: list[Statement]  # held to the rules of a solution, since it may be a stranger's

    @property
    def seconds(self) -> float:
        return sum(stop.pause + stop.travel for stop in self.level.tour)


def script_name(scene: str) -> str:
    return str(PurePosixPath(scene).with_suffix(".goo"))


def load_scene(pack: Pack, name: str) -> StoryScene:
    if not pack.find(name):
        raise GooError(f"{pack.folder}: {quote(name)} is not in the pack's folder.")
    level, script = load_level(file := pack.folder / name), pack.find(script_name(name))
    scene = StoryScene(level, read_solution(script, level) if script else [])
    if not scene.seconds:
        raise GooError(f"{file}: A scene lasts as long as its `tour`, and this has none. Add a stop with a `pause`.")
    if scene.seconds > limits.SCENE_SECONDS + 1e-9:
        cause = f"This scene's `tour` lasts {format_number(scene.seconds)} s, and the limit is {limits.SCENE_SECONDS}."
        raise GooError(f"{file}: {cause} Shorten it, or make two scenes.")
    return scene
