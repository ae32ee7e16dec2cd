"""Pictures of the game's screens. A shoot sets the window up, and yields a name whenever it is to be photographed."""

import tempfile
import time
from dataclasses import replace
from pathlib import Path

from pyglet.window.key import ENTER

from benchmarks.tower import mast
from goo.app.window import App
from goo.audio import Sound
from goo.console.script import read_script
from goo.game.endless import ENDLESS_TOWER
from goo.game.measures import analysis_of
from goo.game.session import Session
from goo.game.twin_session import RIGHT
from goo.graphics import gl
from goo.level.catalog import campaign, solution_for
from goo.level.model import MASTER, MEDALS
from goo.level.reader import load_level
from goo.screens.common.story import Story
from goo.screens.editor.items import Ref
from goo.screens.editor.screen import EditorScreen
from goo.storage import LevelRecord, Profile, Progress
from goo.ui import keys
from goo.variables import TICK
from scripts.pictures.moments import example_levels


def in_window(window, shoot):
    def pictures():
        with tempfile.TemporaryDirectory() as folder:
            profile = Profile(Path(folder))
            app = App(window, profile, Sound(profile.settings))
            for name in shoot(app):
                app.draw()
                yield name, gl.read_pixels((0, 0, *app.size))
            app.close()

    return pictures


def run(app: App, seconds: float) -> None:
    for _ in range(round(seconds / TICK)):
        app.update(TICK)


def play_solution(app: App, name: str, suffix: str = ".goo"):
    """As if it were typed, for a win that earns its medals."""
    app.play(Session(level := load_level(name)))
    script = solution_for(level.path).with_suffix(suffix)
    app.screen.shell.start([replace(statement, where="") for statement in read_script(script)])
    return app.screen


def title(app: App):
    app.open_title()
    run(app, 3)
    yield "title.jpg"


def chapter_map(app: App):
    for stop in campaign().manifest.stops[:3]:
        app.profile.progress.levels[stop.id] = LevelRecord(True, frozenset({"moves", "time"}), 9, 8, 25.0)
    story = Story(app.services, campaign())
    story.pass_over(story.opening(campaign().manifest.chapters[0]))
    app.open_map()
    run(app, 0.1)
    while app.screen.previews.busy:
        time.sleep(0.02)
        run(app, 1 / 60)
    run(app, 1)
    yield "map.jpg"


def tower(app: App):
    all_four = LevelRecord(True, frozenset({*MEDALS, MASTER}), surplus=4)
    levels = {stop.id: all_four for stop in campaign().manifest.stops[:22]}
    app.profile.progress.absorb(Progress(levels, height=28.4, earlier_heights=(12.1, 18.4, 23.2)))
    app.play(load_level(ENDLESS_TOWER))
    run(app, 5)
    mast(app.screen.session, enough=26)
    camera = app.screen.view.camera
    camera.look_at((0.0, 23.5), camera.scale, at_once=True)
    run(app, 0.1)
    yield "tower.jpg"


def scene(app: App):
    app.open_title()
    app.screen.surface.key("enter")
    run(app, 16)
    yield "scene.jpg"


def playing(app: App):
    screen = play_solution(app, "mind-the-gap", ".master.goo")
    screen.time.timeline_wanted = True
    while screen.game.state.moves < 9 or not (plan := screen.game.preview()) or plan.refusal:
        app.update(TICK)
    yield "playing.jpg"
    screen.time.timeline_wanted = False
    while not screen.surface.dialog:
        run(app, 0.1)
    run(app, 2)
    yield "playing-result.jpg"


def console(app: App):
    screen = play_solution(app, "tipping-point")
    while screen.game.state.moves < 10:
        run(app, 0.1)
    screen.shell.stop()
    app.window.dispatch_event("on_console_key")
    for line in "help springkf", "sprnigk 900", "springk 900":
        app.window.dispatch_event("on_text", line)
        app.window.dispatch_event("on_key_press", ENTER, 0)
        app.window.dispatch_events()
    run(app, 2)
    yield "console.jpg"


def editor(app: App):
    app.show(screen := EditorScreen(app.services, example_levels()[1]))
    screen.draft.select([Ref("bodies", 0)])
    run(app, 1)
    yield "editor.jpg"


def laboratory(app: App):
    app.open_lab()
    lab = app.screen
    lab.open_scene(load_level("spring"))
    lab.toggle_split()
    lab.session.set("substeps", 3)
    lab.session.set_on([RIGHT], "stepper", "forward")
    run(app, 8.5)
    yield "laboratory.jpg"

    lab.open_scene(load_level("euler-tower"))
    lab.instruments.toggle_plots()
    run(app, 2.1)
    yield "laboratory-blow-up.jpg"
    lab.instruments.toggle_plots()
    run(app, 4.9)
    yield "laboratory-side-by-side.jpg"

    lab.open_scene(load_level("resonance"))
    lab.session.set("shakefreq", round(analysis_of(lab.game)().frequencies[0], 3))
    run(app, 9.3)
    yield "laboratory-resonance.jpg"

    lab.open_scene(load_level("marbles"))
    run(app, 7)
    lab.show_scenes()
    while lab.previews.busy:
        time.sleep(0.02)
        run(app, 1 / 60)
    run(app, 1)
    yield "laboratory-scenes.jpg"

    play_solution(app, "mind-the-gap")
    app.screen.shortcuts[keys.PLOTS]()
    app.screen.docks[0].overlays = {"Forces", "Contacts", "Centre of mass"}
    while app.screen.game.state.moves < 8:
        run(app, 0.1)
    run(app, 0.3)
    yield "laboratory-overlays.jpg"


SHOOTS = title, scene, chapter_map, tower, playing, console, editor, laboratory
