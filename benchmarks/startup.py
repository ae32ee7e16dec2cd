"""How long it is from the command to the title's first frame: python benchmarks/startup.py

It needs a display; with none, put `xvfb-run -a` before the command.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 5
# `python -m goo`, but it leaves as soon as the title has shown a frame.
UNTIL_FIRST_FRAME = """
import os, runpy, time
import pyglet

def run(*_):
    (frame,) = [item.func for item in pyglet.clock.get_default()._schedule_interval_items if item.interval]
    frame(0.0)
    pyglet.gl.glFinish()
    print(time.process_time(), flush=True)
    os._exit(0)

import goo.graphics
pyglet.app.run = run
runpy.run_module("goo", run_name="__main__")
"""


def start(home: str, bytecode: str) -> tuple[float, float]:
    """Seconds by the clock, and of the processor on all threads."""
    # Mesa keeps compiled shaders. With a cache of its own, the first run is like a player's first.
    environment = os.environ | {"GOO_HOME": home, "MESA_SHADER_CACHE_DIR": home, "PYTHONPYCACHEPREFIX": bytecode}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", UNTIL_FIRST_FRAME], env=environment, stdout=subprocess.PIPE) as game:
        line = game.stdout.readline() if game.stdout else b""
        elapsed = time.perf_counter() - began
    if not line:
        sys.exit("The title did not come up.")
    return elapsed, float(line)


def main() -> None:
    with tempfile.TemporaryDirectory() as bytecode, tempfile.TemporaryDirectory() as home:
        start(bytecode, bytecode)  # compiles the Python, as installing does, and the engine
        first, *later = (start(home, bytecode) for _ in range(1 + RUNS))
    clock, processor = (statistics.median(times) for times in zip(*later, strict=True))
    print(f"first run:           {first[0]:.2f} s ({first[1]:.2f} s of processor)")
    print(f"median of {RUNS} more:    {clock:.2f} s ({processor:.2f} s of processor)")


if __name__ == "__main__":
    main()
