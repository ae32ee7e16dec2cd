"""The test command's care for the display, and the rule that CI skips no window test."""

import os
import shutil
import subprocess
import sys

import pytest

from scripts import launch


@pytest.fixture
def bare_linux(monkeypatch, tmp_path):
    """A machine with apt and every library but Mesa's, no X tools and few fonts. Gives the commands run on it."""
    commands = []
    for font in ("DejaVuSans.ttf", "NotoColorEmoji.ttf"):
        (tmp_path / font).touch()
    monkeypatch.setattr(launch, "FONT_FOLDER", tmp_path)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(shutil, "which", lambda program: program == "apt-get")
    monkeypatch.setattr("ctypes.util.find_library", lambda library: "mesa" not in library)
    monkeypatch.setattr(subprocess, "call", lambda command, env: commands.append(command) or 0)
    return commands


MISSING = ["xvfb", "xdotool", "x11-xkb-utils", "libglx-mesa0", "libegl-mesa0", "fonts-wqy-microhei", "libgl1-mesa-dri"]


def test_root_installs_what_is_missing(bare_linux, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    assert launch.provide_display() is None
    update, install = bare_linux
    assert (update[1], install[1], install[-len(MISSING) :]) == ("update", "install", MISSING)


def test_others_are_told_what_is_missing(bare_linux, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    assert launch.provide_display().endswith(" ".join(MISSING))
    assert bare_linux == []


@pytest.mark.parametrize(("ci", "summary"), [("", "2 skipped"), ("true", "1 failed, 1 skipped")])
def test_window_tests_never_skip_in_ci(tmp_path, ci, summary):
    for layer in ("window", "game"):
        (tmp_path / "tests" / layer).mkdir(parents=True)
        (tmp_path / "tests" / layer / f"test_{layer}.py").write_text("import pytest\ndef test(): pytest.skip()")
    shutil.copy(launch.ROOT / "tests" / "conftest.py", tmp_path / "tests")
    command = [sys.executable, "-m", "pytest", "-q", "--rootdir", "."]
    done = subprocess.run(command, cwd=tmp_path, env={**os.environ, "CI": ci}, capture_output=True, text=True)
    assert done.stdout.splitlines()[-1].startswith(summary)
