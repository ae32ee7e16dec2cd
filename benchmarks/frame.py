"""What a frame costs in the real window at 1280x720, on each bundled level, with its console shut and open.

    xvfb-run -a -s "-screen 0 1920x1080x24" python benchmarks/frame.py [LEVEL...] [--frames 60] [--rounds 3] [--scroll]

A level is measured near the end of its solution, when there is most to simulate and draw, with the camera moving.
`dam-break` has 2,000 drops, and is measured as its wave breaks.
Each round goes through all the levels, and each figure is the best of the rounds: a shared machine has slow minutes.

- `work` is the median CPU time, on the game's own thread, of one tick and of preparing and submitting one frame.
  It leaves out the time inside draw calls, where a software renderer does the work of a graphics card.
- `fps` is by the wall clock, with as many ticks a frame as keep the game in real time.
- `cpu` is all the processor time that such a frame takes. Unlike `fps`, other programs hardly change it.

With `--scroll`, the camera goes from each level's start to its farthest goal instead, as fast as the keys move it. The
figures are the processor time of a frame: the median, the 99th percentile and the worst.
"""

import argparse
import gc
import math
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from goo.console import headless
from goo.console.script import read_solution
from goo.features.liquids.drops import Drops
from goo.game.session import Session
from goo.geometry import Point
from goo.graphics.context import opening_window
from goo.level.catalog import Entry, bundled
from goo.level.extent import start_and_goal
from goo.level.model import Level
from goo.level.reader import load_level
from goo.variables import TICK, TICKS_PER_SECOND

SIZE = (1280, 720)
BEFORE_THE_WIN = 12 * TICKS_PER_SECOND
WARM_UP = 25  # frames, in which shaders compile and the console slides down


def late_in_play(entry: Entry) -> tuple[Session, int]:
    """A session of a level, and the tick at which to measure it."""
    level = load_level(entry.file)
    session = Session(level)
    for _ in headless.play(session, read_solution(entry.solution, level) if entry.solution else [], seconds=1):
        if session.game.won:
            break
    end = session.game.state.tick
    return session, max(end - BEFORE_THE_WIN, end * 2 // 3)


def time_draw_calls() -> list[float]:
    """A list to which each draw call from now on adds its time."""
    import pyglet.gl as gl

    times, draw = [], gl.glDrawArraysInstanced

    def timed(*arguments: int) -> None:
        started = time.thread_time()
        draw(*arguments)
        times.append(time.thread_time() - started)

    gl.glDrawArraysInstanced = timed
    return times


def measure(app, frames: int, drawing: list[float]) -> tuple[float, float, float, int]:
    from goo.graphics import gl

    camera = app.screen.view.camera

    def frame(number: int, dt: float) -> float:
        drawing.clear()
        camera.pan(3 * math.cos(number / 5), 0)
        started = time.thread_time()
        app.update(dt)
        app.draw()
        work = time.thread_time() - started - sum(drawing)
        app.window.flip()
        return work

    for number in range(WARM_UP):
        frame(number, TICK)
    draws = gl.tally["draws"]
    work = statistics.median(frame(number, TICK) for number in range(frames))
    draws = (gl.tally["draws"] - draws) // frames

    stamps, used = [time.perf_counter() - TICK, time.perf_counter()], time.process_time()
    for number in range(frames):
        frame(number, min(stamps[-1] - stamps[-2], 1 / 30))
        stamps.append(time.perf_counter())
    return work * 1000, frames / (stamps[-1] - stamps[1]), (time.process_time() - used) / frames * 1000, draws


def measure_scrolling(app) -> list[float]:
    """At 30 frames a second, with 20 m of height in view at most."""
    from goo.screens.common.view import PAN_SPEED

    camera, (start, goal), times = app.screen.view.camera, ends_of(app.screen.game.level), []
    steps = max(math.ceil(math.dist(start, goal) / (PAN_SPEED * 20 / 30)), 60)
    for step in range(-WARM_UP, steps):
        share = max(step / steps, 0.0)
        camera.look_at(tuple(a + (b - a) * share for a, b in zip(start, goal, strict=True)), SIZE[1] / 20, at_once=True)
        used = time.process_time()
        app.update(1 / 30)
        app.draw()
        app.window.flip()
        times.append((time.process_time() - used) * 1000)
    times = sorted(times[WARM_UP:])
    return [statistics.median(times), times[len(times) * 99 // 100], times[-1]]


def ends_of(level: Level) -> tuple[Point, Point]:
    start = start_and_goal(level)[0]
    goals = (goal.place_in(level, start[0]) for goal in level.goals)
    return start, max(goals, key=partial(math.dist, start), default=start)


@contextmanager
def playing(window, session: Session) -> Iterator:
    from goo.app.window import App
    from goo.audio import Sound
    from goo.storage import Profile

    with tempfile.TemporaryDirectory() as os.environ["GOO_HOME"]:
        profile = Profile()
        app = App(window, profile, Sound(profile.settings, open_device=lambda: None))
        app.play(session)
        app.screen.view.introduce(travel=False)
        gc.freeze()  # as the game does once it has loaded
        yield app
        app.close()


def measure_level(window, session: Session, tick: int, frames: int, drawing: list[float]) -> list[tuple]:
    """With the console shut, and then open."""
    figures = []
    with playing(window, session) as app:
        for _ in ("shut", "open"):
            session.seek(tick)
            figures.append(measure(app, frames, drawing))
            window.dispatch_event("on_console_key")
            window.dispatch_events()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", nargs="*", metavar="LEVEL")
    parser.add_argument("--frames", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--scroll", action="store_true")
    arguments = parser.parse_args()
    with opening_window():
        from goo.app.platform_window import open_window

        window = open_window(SIZE)
    from pyglet.gl import gl_info

    window.set_vsync(False)
    drawing = time_draw_calls()
    print(f"{gl_info.get_renderer()}, {os.cpu_count()} cores")
    if arguments.scroll:
        print(f"{'level':24}{'median':>8}{'99%':>8}{'worst':>8}")
        for name in arguments.levels or ["first-steps", "the-long-way"]:
            with playing(window, Session(load_level(name))) as app:
                print(f"{name[-23:]:24}" + "".join(f"{each:8.0f}" for each in measure_scrolling(app)))
        return
    columns = f"{'work ms':>9}{'fps':>6}{'cpu ms':>8}{'draws':>7}"
    print(f"{'':36}{'console shut':>30}{'console open':>30}\n{'level':24}{'balls':>6}{'drops':>6}{columns}{columns}")
    plays = {entry.name: late_in_play(entry) for entry in bundled() if entry.name in (arguments.levels or [entry.name])}
    rounds = [
        {name: measure_level(window, *play, arguments.frames, drawing) for name, play in plays.items()}
        for _ in range(arguments.rounds)
    ]
    for name, (session, _) in plays.items():
        line = f"{name:24}{len(session.game.state.balls):6}{len(Drops.of(session.game.state)):6}"
        for console in zip(*(figures[name] for figures in rounds), strict=True):
            work, fps, cpu, draws = zip(*console, strict=True)
            line += f"{min(work):9.1f}{max(fps):6.0f}{min(cpu):8.0f}{max(draws):7}"
        print(line)


if __name__ == "__main__":
    main()
