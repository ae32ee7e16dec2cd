"""When the game's own kernels are loaded: before the first tick, and never for a command that does not need them."""

import subprocess
import sys
from pathlib import Path

import pytest

from goo.cli import main, verifying
from goo.compiled import kernels
from goo.game import game

ROOT = Path(__file__).resolve().parents[2]


def python(code):
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


def test_the_window_declares_every_kernel_before_it_loads_them_and_a_game_leaves_none_for_later():
    code = """
import pkgutil, goo.app.main
from goo.compiled.kernels import UNLOADED
early = len(UNLOADED)
for module in pkgutil.walk_packages(goo.__path__, "goo."): __import__(module.name)
late = [kernel.__module__ for kernel in UNLOADED[early:]]
goo.Game("first-steps")
print(early > 0, late, UNLOADED)
"""
    assert python(code) == "True [] []"


def test_help_list_and_check_do_without_numba():
    code = """
import sys
from goo.cli import main
from goo.level.catalog import bundled
lines = ["--help"], ["list"], ["check", *(entry.name for entry in bundled())]
print([main(line) for line in lines], "numba" in sys.modules)
"""
    assert python(code) == "[0, 0, 0] False"


def test_list_imports_no_feature():
    code = "import sys; from goo.cli import main; print(main(['list']), 'goo.features' in sys.modules)"
    assert python(code) == "0 False"


@pytest.mark.parametrize(
    "line",
    [
        "play nowhere",
        "play first-steps --script missing.goo",
        "lab nowhere",
        "replay missing.gooreplay",
        "replay text.gooreplay",
        "replay text.gooreplay --json",
        "run first-steps --script missing.goo",
        "run first-steps --record missing/play",
        "run first-steps --csv --json",
        "shot first-steps missing/shot.png",
        "verify nowhere",
    ],
)
def test_bad_input_is_refused_before_anything_is_compiled(line, tmp_path, monkeypatch, capsys):
    for module, name in (game, "prepare"), (kernels, "prepare"), (verifying, "precompile"):
        monkeypatch.setattr(module, name, lambda: pytest.fail("It went to compile"))
    monkeypatch.setattr("goo.app.main.opening_window", lambda: pytest.fail("It opened the window"))
    monkeypatch.chdir(tmp_path)
    Path("text.gooreplay").write_text("not a replay")
    assert main(line.split()) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_verify_fills_the_cache_before_it_starts_workers(monkeypatch):
    calls = []
    monkeypatch.setattr(verifying, "precompile", lambda: calls.append("compile"))
    monkeypatch.setattr(verifying, "_run_plays", lambda *_: calls.append("play") or ())
    main(["verify", "first-steps"])
    assert calls == ["compile", "play"]
