"""The subcommands that open the window. Bad input is refused before the engine is compiled."""

from pathlib import Path
from typing import TYPE_CHECKING

from goo.app.main import run_window
from goo.cli.packing import checked_pack, names_a_pack
from goo.console.script import read_script
from goo.errors import GooError
from goo.level.reader import load_level
from goo.variables import Value

if TYPE_CHECKING:
    from goo.app.window import App


def title() -> None:
    run_window(lambda app: app.open_title())


def play(level: str, settings: list[tuple[str, Value]], script: Path | None, seed: int) -> None:
    if names_a_pack(level):
        if settings or script or seed:
            raise GooError(f"{level} is a pack, and --set, --script and --seed are for a single level.")
        _play_pack(Path(level))
        return
    loaded = load_level(level)
    if script:
        read_script(script)
    run_window(lambda app: app.play(loaded, script, dict(settings), seed))


def _play_pack(source: Path) -> None:
    def start(app: "App") -> None:
        app.open_title()
        app.open_file(source)

    with checked_pack(source):
        pass
    run_window(start)


def edit(file: Path | None) -> None:
    def check() -> None:
        from goo.screens.editor.document import opened

        opened(file)

    run_window(lambda app: app.open_editor(file), check)


def lab(level: str | None) -> None:
    loaded = None if level is None else load_level(level)
    run_window(lambda app: app.open_lab(loaded))
