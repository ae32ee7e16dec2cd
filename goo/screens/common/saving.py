"""The questions that are asked when a level is saved, in the editor and in the laboratory."""

from collections.abc import Callable
from pathlib import Path

from goo.errors import GooError
from goo.screens.common.text_dialog import TextDialog
from goo.screens.services import DialogHost
from goo.storage.level_file import LevelFile, file_named, is_file_name
from goo.ui import Callback


def name_dialog(title: str, note: str, name: str, folder: Path, save: Callable[[Path, str], object]) -> TextDialog:
    """Asks for a name or a path. `save` gets the file, and the level's name, which a typed path leaves as it was."""

    def answer(typed: str) -> None:
        path = file_named(typed, folder)
        if LevelFile(path.absolute()).needs_a_name:
            raise GooError("That is among the game's own levels. Choose another place.")
        save(path, name if is_file_name(typed) else typed.strip()[:200] or name)

    return TextDialog(title, note, "Save", name, answer)


def ask_to_replace(host: DialogHost, conflict: str, rename: Callback, overwrite: Callback) -> None:
    answers = ("Save under another name", rename), ("Replace it", overwrite), ("Cancel", None)
    host.ask("Replace the file?", f"{conflict} If you replace it, a backup is kept beside it.", *answers)


def ask_to_save_first(host: DialogHost, text: str, save: Callback, discard: Callback) -> None:
    host.ask("Save first?", text, ("Save", save), ("Don't save", discard), ("Cancel", None))
