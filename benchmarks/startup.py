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
# `python -m goo`, but it leaves as soon as the window has shown a frame.
UNTIL_FIRST_FRAME = """
import os, runpy, time
import goo.render
from goo.app import platform_window
from pyglet import gl

def open_window(*arguments, open_window=platform_window.open_window):
    window = open_window(*arguments)
    def flip(flip=window.flip):
        flip()
        gl.glFinish()
        print(time.process_time(), flush=True)
        os._exit(0)
    window.flip = flip
    return window

platform_window.open_window = open_window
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
        start(bytecode, bytecode)  # compiles the Python, as installing does
        first, *later = (start(home, bytecode) for _ in range(1 + RUNS))
    clock, processor = (statistics.median(times) for times in zip(*later, strict=True))
    print(f"first run:           {first[0]:.2f} s ({first[1]:.2f} s of processor)")
    print(f"median of {RUNS} more:    {clock:.2f} s ({processor:.2f} s of processor)")


if __name__ == "__main__":
    main()
