"""The subcommands that open the window. Bad input is refused before the engine is compiled."""

from pathlib import Path

from goo.app.main import run_window
from goo.console.script import read_script
from goo.level.reader import load_level
from goo.variables import Value


def title() -> None:
    run_window(lambda app: app.open_title())


def play(level: str, settings: list[tuple[str, Value]], script: Path | None, seed: int) -> None:
    loaded = load_level(level)
    if script:
        read_script(script)
    run_window(lambda app: app.play(loaded, script, dict(settings), seed))


def edit(file: Path | None) -> None:
    def check() -> None:
        from goo.screens.editor.document import opened

        opened(file)

    run_window(lambda app: app.open_editor(file), check)


def lab(level: str | None) -> None:
    loaded = None if level is None else load_level(level)
    run_window(lambda app: app.open_lab(loaded))
