"""The package as others get it: built, installed far from the checkout, and played."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.install

ROOT = Path(__file__).resolve().parent.parent


def call(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=900, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree, less what git ignores, as the one commit of a new repository."""
    copy = tmp_path_factory.mktemp("repository")
    for name in call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    call("git", "init", cwd=copy)
    call("git", "add", ".", cwd=copy)
    call("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "All", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built by way of the source archive, which is thereby tested too."""
    out = tmp_path_factory.mktemp("dist")
    call(sys.executable, "-m", "build", "--outdir", out, repository, cwd=out)
    return next(out.glob("*.whl"))


def test_the_wheel_holds_exactly_the_code_levels_and_assets_of_the_tree(repository, wheel):
    tracked = call("git", "ls-files", "-z", "goo", "levels", "assets", cwd=repository).strip("\0").split("\0")
    expected = {name if name.startswith("goo/") else f"goo/{name}" for name in tracked}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_goo_plays_its_bundled_levels(source, repository, wheel, tmp_path):
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    call(sys.executable, "-m", "venv", programs.parent, cwd=tmp_path)
    requirement = wheel if source == "wheel" else f"git+{repository.as_uri()}"
    call(programs / "python", "-m", "pip", "install", requirement, cwd=tmp_path)
    goo = programs / "goo"

    levels = json.loads(call(goo, "list", "--json", cwd=tmp_path))
    files = repository.glob("levels/*/*.yaml")
    assert len(levels) == sum(file.name != "map.yaml" and file.parent.name != "story" for file in files)
    assert all(Path(level["file"]).is_relative_to(tmp_path.resolve()) for level in levels)
    call(goo, "check", *(level["name"] for level in levels), cwd=tmp_path)

    first = levels[0]
    state = json.loads(call(goo, "run", first["name"], "--script", first["solution"], "--json", cwd=tmp_path))
    assert state["won"]
    call(goo, "verify", first["name"], cwd=tmp_path)
    call(goo, "shot", first["name"], "shot.png", "--size", "320x180", cwd=tmp_path)
    assert (tmp_path / "shot.png").read_bytes().startswith(b"\x89PNG")

    # Only the runtime dependencies are installed here, and every module must do with them.
    import_all = "import goo, pkgutil; [__import__(m.name) for m in pkgutil.walk_packages(goo.__path__, 'goo.')]"
    call(programs / "python", "-c", import_all, cwd=tmp_path)
