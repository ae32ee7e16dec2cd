"""The shape of the imports. Those under TYPE_CHECKING and inside functions count like any other."""

import graphlib
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[1]
CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["importlinter"]["contracts"]
# For each contract of pyproject.toml: a new module, and an import in it that breaks the contract.
BREACHES = {
    "Imports point one way": ("screens/common/breach.py", "goo.app.window"),
    "No screen imports another": ("screens/menus/breach.py", "goo.screens.play.results"),
    "No two packages import each other": ("game/rules/breach.py", "goo.game.session"),
    "The game and its console run with no display": ("console/breach.py", "pyglet"),
    "The engine reads no files": ("physics/breach.py", "yaml"),
    "The game never imports the engines that it is measured against": ("cli/breach.py", "pymunk"),
}


def refuse_circles(package):
    """Raises CycleError, which lists the modules. Unlike the contracts, it sees circles through an __init__.py."""
    graph = grimp.build_graph(package, cache_dir=None)
    graphlib.TopologicalSorter(
        {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    ).prepare()


def test_no_modules_import_each_other_in_a_circle():
    refuse_circles("goo")


@pytest.mark.parametrize("hiding", ["if True:", "from typing import TYPE_CHECKING\nif TYPE_CHECKING:", "def later():"])
def test_a_circle_is_found_however_it_is_hidden(tmp_path, monkeypatch, hiding):
    (package := tmp_path / "circular").mkdir()
    (package / "__init__.py").write_text("from circular.part import PART\n")
    (package / "part.py").write_text(f"PART = 1\n{hiding}\n    import circular\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(graphlib.CycleError):
        refuse_circles("circular")


@pytest.mark.parametrize("contract", [contract["name"] for contract in CONTRACTS])
def test_each_contract_can_be_broken(tmp_path, contract):
    shutil.copytree(ROOT / "goo", tmp_path / "goo", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    file, imported = BREACHES[contract]
    (tmp_path / "goo" / file).write_text(
        f"from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import {imported}\n"
    )
    lint = [sys.executable, "-c", "from importlinter.cli import lint_imports_command as main; main()", "--no-cache"]
    environment = os.environ | {"COLUMNS": "200", "PYTHONUTF8": "1"}
    result = subprocess.run(lint, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8", timeout=120)
    assert result.returncode == 1
    assert f"{contract} BROKEN" in result.stdout
