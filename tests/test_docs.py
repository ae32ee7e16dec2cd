"""The manual is current, its links lead somewhere and its examples run. Those with `>>>` run as doctests."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from goo import Game
from goo.cli import main
from goo.graphics.context import ensure_context
from scripts.generate_docs import ROOT, current_text, generated_files

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(language, page):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("file", generated_files(), ids=lambda file: file.name)
def test_what_is_generated_is_current(file):
    ensure_context()  # generating imports pyglet, and with no display `goo shot` could get no context after that
    assert file.read_text("utf-8") == current_text(file), "Run python scripts/generate_docs.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for file, anchor in re.findall(r"]\(([^)#:\s]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_console_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = Game("first-steps")
    for script in examples("goo", "docs/console.md"):
        game.act(script)
    assert game.state()["moves"] == 2
    assert Path("soft.json").exists()


@pytest.mark.parametrize("transcript", examples("console", "docs/command-line.md"), ids=lambda text: text.split()[2])
def test_the_command_line_examples_print_what_is_shown(transcript, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for exchange in transcript.split("$ goo ")[1:]:
        line, shown = exchange.split("\n", 1)
        assert main(shlex.split(line)) == 0
        printed = capsys.readouterr().out
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed
