"""What Windows' shells and pipes leave to the program."""

import errno
import io
import sys
from pathlib import Path

import pytest

from goo.cli import main


def test_wildcards_are_expanded(goo):
    assert goo("check *.yaml").out == "fall.yaml: ok\nyard.yaml: ok\n"
    assert goo("verify y?rd.yaml --jobs 1").code == 0


def test_brackets_are_no_wildcard(goo):
    Path("yard.yaml").rename("[old] yard.yaml")
    assert goo("check [old]*.yaml").out == "[old] yard.yaml: ok\n"


def test_a_wildcard_that_matches_nothing_is_named(goo):
    outcome = goo("check none*.yaml")
    assert outcome.code == 2 and "none*.yaml" in outcome.err


@pytest.fixture
def on_windows(goo, monkeypatch):
    goo("check yard.yaml")  # so that all is imported under the true platform

    def pipe_to(stream):
        monkeypatch.delenv("PYTHONIOENCODING", raising=False)
        monkeypatch.setattr(sys, "platform", "win32")
        monkeypatch.setattr(sys, "stdout", stream)

    return pipe_to


def test_a_pipe_gets_every_script(on_windows):
    Path("yard.yaml").rename("塔.yaml")
    on_windows(pipe := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["check", "塔.yaml"]) == 0
    assert pipe.buffer.getvalue().decode().strip() == "塔.yaml: ok"


def test_a_closed_pipe_ends_it_quietly(on_windows, capsys):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    on_windows(Closed())
    assert (main(["check", "yard.yaml"]), capsys.readouterr().err) == (141, "")
