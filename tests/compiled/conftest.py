"""A program with one tiny kernel and a cache of its own, so that no test compiles the engine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SOURCES = {
    "parts.py": """
from goo.compiled import routine
FACTOR = 2
@routine
def scaled(x): return FACTOR * x
""",
    "tiny.py": """
from goo.compiled import Array, kernel
from parts import scaled
@kernel
def pick(values: Array[float], index: int) -> float: return scaled(values[index])
""",
}
OPENING = "import numpy as np, tiny; from goo.compiled import prepare; values = np.array([1.0, 21.0])\n"
USUAL = """
shares = []
prepare(shares.append)
print("compiled" if shares else "loaded", tiny.pick(values, 1))
"""


class Program:
    def __init__(self, folder):
        self.folder = folder
        self.source, self.cache, self.temporary = folder / "source", folder / "cache", folder / "temporary"
        self.source.mkdir()
        self.temporary.mkdir()
        for name, text in SOURCES.items():
            (self.source / name).write_text(text)

    def start(self, code=USUAL, stderr=subprocess.PIPE, **variables):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")} | {
            "PYTHONPATH": os.pathsep.join([str(ROOT), str(self.source)]),
            "NUMBA_CACHE_DIR": str(self.cache),
            "TMPDIR": str(self.temporary),
        }
        command = [sys.executable, "-c", OPENING + code]
        return subprocess.Popen(
            command, cwd=self.folder, env=environment | variables, stdout=subprocess.PIPE, stderr=stderr, text=True
        )

    def run(self, code=USUAL, **variables):
        """What it prints. It must say nothing on standard error."""
        process = self.start(code, **variables)
        out, err = process.communicate(timeout=300)
        assert (process.returncode, err) == (0, "")
        return out.strip()

    def edit(self, name, old, new):
        (self.source / name).write_text((self.source / name).read_text().replace(old, new))

    def code_files(self):
        return {file: file.stat().st_mtime_ns for file in self.folder.rglob("*.nbc")}


@pytest.fixture
def program(tmp_path):
    return Program(tmp_path)


@pytest.fixture(scope="session")
def first_run(tmp_path_factory):
    program = Program(tmp_path_factory.mktemp("first"))
    program.run()
    return program


@pytest.fixture
def has_run(program, first_run):
    """Its cache is as one run leaves it."""
    shutil.copytree(first_run.cache, program.cache)
