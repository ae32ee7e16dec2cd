"""What asking for a hint costs in the real window, half-way through each level's solution.

    xvfb-run -a -s "-screen 0 1920x1080x24" python benchmarks/hints.py [LEVEL...]

- `before` and `asking` are the worst frame's processor time on the game's own thread, without its draw calls: over
  two seconds of play, and then from the first press of the key until the hint has been on show for a while.
- `worker` is the processor time that the other process took, with its start. Windows does not report it.

The search is given all the time that it wants, so that a busy machine changes none of these.
"""

import argparse
import os
import time

from frame import SIZE, late_in_play, playing, time_draw_calls

from goo.graphics.context import opening_window
from goo.level.catalog import bundled
from goo.ui import keys

PATIENCE = 60.0  # seconds


def frame_cost(app, drawing: list[float], press: bool = False) -> float:
    drawing.clear()
    began = time.thread_time()
    if press:
        app.screen.shortcuts[keys.HINT]()
    app.update(1 / 60)
    app.draw()
    cost = time.thread_time() - began - sum(drawing)
    app.window.flip()
    return cost * 1000


def measure(app, drawing: list[float]) -> tuple[float, float, str]:
    from goo.screens.play.hints import Rung

    hints = app.screen.hints
    before = max([frame_cost(app, drawing) for _ in range(150)][30:])
    asking = [frame_cost(app, drawing, press=True) for _ in range(2)]
    hints.adviser.limit = PATIENCE
    while hints.rung is Rung.THINKING:
        asking.append(frame_cost(app, drawing))
        time.sleep(0.1)
    asking += [frame_cost(app, drawing) for _ in range(20)]
    advice = hints.advice
    return before, max(asking), "none" if not advice.steps else "undo" if advice.undos or advice.restarts else "move"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("levels", nargs="*")
    names = parser.parse_args().levels
    with opening_window():
        from goo.app.platform_window import open_window

        window = open_window(SIZE)
    drawing = time_draw_calls()
    print(f"{'level':24} before ms  asking ms  worker s  hint")
    for entry in bundled():
        if entry.solution and (not names or entry.name in names):
            session, _ = late_in_play(entry)
            session.seek(session.last_tick // 2)
            used = sum(os.times()[2:4])
            with playing(window, session) as app:
                before, asking, hint = measure(app, drawing)
                adviser = app.screen.hints.adviser
            while not adviser.ended:
                time.sleep(0.01)
            print(
                f"{entry.name:24} {before:9.1f} {asking:10.1f} {sum(os.times()[2:4]) - used:9.1f}  {hint}", flush=True
            )


if __name__ == "__main__":
    main()
