"""The real program, started with kernels still to compile."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from goo.app.loading_screen import draw_compiling
from goo.compiled.cache import CacheEntry, find_cache
from goo.compiled.kernels import Kernel
from goo.game.history.replay import write_replay
from goo.game.session import Session
from goo.graphics import gl
from goo.level.reader import load_level
from tests.window.driver import close_by_its_button

ROOT = Path(__file__).resolve().parents[2]
# The command, but it tells of each new kind of frame: who drew it, the window, and whether numba is imported.
TELLING = """
import sys
from goo.app import platform_window
from goo.cli import main

def open_window(open_window=platform_window.open_window):
    window, told = open_window(), set()
    def flip(flip=window.flip):
        flip()
        drawer = type(sys._getframe(1).f_locals["self"]).__name__
        if (news := f"{drawer} {'numba' in sys.modules} {window._window}") not in told:
            told.add(news)
            print(news, flush=True)
    window.flip = flip
    return window

platform_window.open_window = open_window
sys.exit(main())
"""


@pytest.fixture
def start(window, tmp_path):
    """Starts the game with a cache of its own, in a process group of its own."""
    with contextlib.ExitStack() as stack:

        def start(line):
            process = subprocess.Popen(
                [sys.executable, "-c", TELLING, *line.split()],
                cwd=tmp_path,
                env=os.environ | {"PYTHONPATH": str(ROOT), "NUMBA_CACHE_DIR": str(tmp_path)},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                start_new_session=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


def sees_progress(process):
    """Returns the window."""
    assert process.stdout.readline().startswith("LoadingScreen False")
    drawer, has_numba, target = process.stdout.readline().split()
    assert (drawer, has_numba) == ("LoadingScreen", "True")
    return int(target)


def ends_alone(process, code):
    assert (process.communicate(timeout=60), process.returncode) == (("", ""), code)
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


@pytest.mark.parametrize("line", ["", "play first-steps", "lab", "edit new.yaml", "replay a.gooreplay"])
def test_the_window_opens_before_numba_is_imported_and_closing_it_leaves_no_worker(start, window, tmp_path, line):
    write_replay(Session(load_level("first-steps")).replay(), tmp_path / "a.gooreplay")
    process = start(line)
    close_by_its_button(window, sees_progress(process))
    ends_alone(process, 0)


def test_ctrl_c_leaves_no_worker(start):
    sees_progress(process := start(""))
    process.send_signal(signal.SIGINT)
    ends_alone(process, 130)


def test_a_level_that_cannot_be_edited_is_refused_with_no_compiling(start, tmp_path):
    (tmp_path / "broken.yaml").write_text("balls: {a: [")
    process = start("edit broken.yaml")
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out) == (2, "") and "broken.yaml:1" in err
    assert not (tmp_path / "kernels").exists()


def test_the_game_follows_when_all_is_compiled(start, window, tmp_path):
    modules = [module for name, module in sys.modules.items() if name.startswith("goo.")]
    found = {each.__wrapped__ for module in modules for each in vars(module).values() if isinstance(each, Kernel)}
    kernels = sorted(found, key=lambda kernel: len(kernel.__code__.co_names))
    cache = find_cache(kernels)
    for kernel in kernels[1:]:  # all but the simplest
        shutil.copytree(CacheEntry(cache, kernel).folder, CacheEntry(tmp_path / "kernels", kernel).folder)
    process = start("play first-steps")
    target = sees_progress(process)
    assert process.stdout.readline().startswith("App")
    close_by_its_button(window, target)
    ends_alone(process, 0)


def test_the_bridge_grows_with_the_progress(canvas):
    def reach(share):
        """How far to the right the dark of goo goes, above the ground."""
        with gl.drawing_into(target):
            canvas.begin((1280, 720))
            draw_compiling(canvas, share, 0.0)
            canvas.flush()
            band = gl.read_pixels((0, 0, 1280, 720))[360:452, :, :3]
        return np.flatnonzero((band.max(axis=2) < 100).any(axis=0)).max()

    target = gl.Texture((1280, 720))
    start, half, end = map(reach, (0.0, 0.5, 1.0))
    target.release()
    assert end - start > 400
    assert half == pytest.approx((start + end) / 2, abs=8)
