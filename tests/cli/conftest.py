import json
from dataclasses import dataclass

import pytest

from goo.cli import main
from tests.console.scenes import FALLING, SOLUTION, YARD


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def states(self):
        assert self.code == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """A working directory with two levels and a solution."""
    for name, text in {"yard.yaml": YARD, "yard.goo": SOLUTION, "fall.yaml": FALLING}.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def goo(folder, capsys):
    """Runs a command line in this process. `script` is written to a file and passed with --script."""

    def run(line, script=None):
        if script is not None:
            (folder / "script.goo").write_text(script)
            line += " --script script.goo"
        return Outcome(main(line.split()), *capsys.readouterr())

    return run
