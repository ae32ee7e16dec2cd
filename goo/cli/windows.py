"""The subcommands that open the window. Bad input is refused before the engine is compiled."""

from pathlib import Path

from goo.app.main import open_editor, open_lab, open_level, open_title
from goo.console.script import read_script
from goo.level.reader import load_level
from goo.variables import Value


def title() -> None:
    open_title()


def play(level: str, settings: list[tuple[str, Value]], script: Path | None, seed: int) -> None:
    loaded = load_level(level)
    if script:
        read_script(script)
    open_level(loaded, dict(settings), seed, script)


def edit(file: Path | None) -> None:
    open_editor(file)


def lab(level: str | None) -> None:
    open_lab(None if level is None else load_level(level))
