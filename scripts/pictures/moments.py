"""Pictures by the renderer alone: moments in the stored solutions, and the example levels of the manual."""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from goo.console.script import read_solution
from goo.console.shell import Shell
from goo.features.fire.rules import FireEvent
from goo.features.pipes.rules import PipeEvent
from goo.game.events import EventType
from goo.game.game import Game
from goo.game.session import Session
from goo.graphics.camera import Camera
from goo.level.catalog import solution_for
from goo.level.extent import extent
from goo.level.reader import load_level, parse_level
from goo.render.frame import DrawOptions
from goo.render.picture import capture, picture
from goo.render.renderer import Renderer
from goo.variables import TICK

GUIDE = Path(__file__).resolve().parents[2] / "docs" / "levels.md"
LONGEST = 600  # seconds


class Scene(NamedTuple):
    level: str
    when: EventType
    nth: int = 1
    later: float = 0.0  # seconds after that; with none it is the tick before, which shows a move's preview
    view: tuple[float, float, float] | None = None  # its centre and height, if not the whole level
    stress: bool = False
    size: tuple[int, int] = (1280, 720)


SCENES = {
    "hero.png": Scene("high-hopes", PipeEvent.OPENED, later=0.6, view=(-2.3, 1.0, 11.6)),
    "morning-meadow.jpg": Scene("nest-egg", EventType.ATTACHED, later=52.5),
    "gusty-coast.jpg": Scene("escape-claws", EventType.ATTACHED, later=100.0),
    "rust-foundry.jpg": Scene("bath-night", FireEvent.IGNITED, later=0.5),
    "far-moons.jpg": Scene("wormhole", EventType.ATTACHED, later=60.0),
    "deep-drains.jpg": Scene("toad-in-the-hole", EventType.ATTACHED, 6, later=3.0, view=(1.0, 4.5, 17.0)),
    "clockwork-peaks.jpg": Scene("wishful-ticking", EventType.ATTACHED, later=47.0),
    "stress.jpg": Scene("tipping-point", PipeEvent.OPENED, later=0.5, stress=True),
}


def take(scene: Scene):
    level = load_level(scene.level)
    session = Session(level)
    game, renderer, times = session.game, Renderer(session.game), []
    shell = Shell(session, lambda line, is_error: None, headless=True)
    shell.start(read_solution(solution_for(level.path), level))
    while len(times) < scene.nth or game.time < times[scene.nth - 1] + scene.later:
        if game.time > LONGEST:
            sys.exit(f"The solution of {scene.level} has {scene.when.name} only {len(times)} times.")
        before = game.snapshot()
        events = session.tick(shell.resume())
        times += [game.time for event in events if event.what is scene.when]
        if len(times) >= scene.nth and not scene.later:
            game.restore(before)
            break
        renderer.notice(events)
        renderer.update(TICK)

    camera = Camera(extent(level), (0, 0, *scene.size))
    if scene.view is not None:
        camera.look_at(scene.view[:2], scene.size[1] / scene.view[2], at_once=True)
    pixels = capture(renderer, camera, DrawOptions(stress=scene.stress))
    renderer.release()
    return pixels


def campaign():
    return ((name, take(scene)) for name, scene in SCENES.items())


def example_levels():
    return [parse_level(text) for text in re.findall(r"```yaml\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)[:2]]


def examples():
    return ((f"levels-{nth}.jpg", picture(Game(level), (896, 504))) for nth, level in enumerate(example_levels(), 1))
