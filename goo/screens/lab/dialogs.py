"""The laboratory's dialogs: the shelf of scenes, the menu, and saving the scene as a level."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from goo.errors import GooError
from goo.game.as_level import as_level
from goo.graphics.canvas import Canvas, fade
from goo.level.checks import faults
from goo.level.model import Level
from goo.level.reader import LevelError, load_level, parse_level
from goo.level.writer import level_text
from goo.screens.common.previews import LevelPreview, Previews
from goo.screens.common.text_dialog import TextDialog
from goo.screens.lab import toolbox
from goo.screens.lab.scenes import scenes
from goo.storage.level_file import ChangedOnDisk, LevelFile, file_named, is_file_name
from goo.ui import Button, Callback, Dialog, Grid, Label, Pressable, Scroll, Size, keys, style
from goo.ui.pointer import Pointer

if TYPE_CHECKING:
    from goo.screens.lab.screen import LabScreen

PICTURE = 0.625  # its height over its width


class SceneCard(Pressable):
    def __init__(self, title: str, preview: Callable[[], LevelPreview], action: Callback) -> None:
        super().__init__(action)
        self.text, self._preview = title, preview
        preview()  # asking for it is what has it made
        self.tip = lambda: level.idea if (level := preview().level) else ""

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return room[0], room[0] * PICTURE + 28

    def draw(self, canvas: Canvas) -> None:
        frame = self.rect._replace(height=self.rect.width * PICTURE).inset(-2.5 * self.swell.value)
        if self.focused:
            style.draw_focus(canvas, frame, 14)
        canvas.panel(frame, style.SAND, 14)
        if texture := self._preview().texture:
            canvas.picture(texture, frame, 14)
        canvas.panel(frame, fade(style.INK, 0), 14, rim=style.INK, rim_width=2.5)
        words = canvas.shorten(self.text, self.rect.width, 16, bold=True)
        canvas.text(words, self.rect.centre[0], self.rect.bottom - 12, 16, style.INK, align="centre", bold=True)


class Shelf(Dialog):
    def __init__(self, screen: "LabScreen", previews: Previews) -> None:
        def choose(file: Path) -> None:
            self.close()
            screen.after_asking(lambda: screen.open_scene(load_level(file)))

        cards = [
            SceneCard(entry.title, partial(previews.__getitem__, entry.file), partial(choose, entry.file))
            for entry in scenes()
        ]
        super().__init__("Scenes", Scroll(Grid(*cards, columns=4, gap=12)), width=900)
        self.keys = dict.fromkeys(toolbox.SCENES.chords, self.close)
        self._previews = previews

    def update(self, dt: float) -> None:
        self._previews.update()
        super().update(dt)

    def on_press(self, pointer: Pointer) -> bool:
        if not self.panel.rect.contains(pointer.x, pointer.y):
            self.cancel()
        return False


def menu(screen: "LabScreen") -> Dialog:
    navigator, dialog = screen.navigator, Dialog("Laboratory", width=500)
    choices = Grid(
        dialog.button("Scenes", screen.show_scenes, icon=toolbox.SCENES.icon),
        dialog.button("Save as a level", screen.save_scene, icon=toolbox.SAVE.icon),
        dialog.button("Edit as a level", screen.edit, icon=keys.EDIT.icon),
        Button("Settings", navigator.open_settings, icon="settings"),
        Button("Help", navigator.open_help, icon=keys.HELP.icon),
        dialog.button("Leave", partial(navigator.after_asking, navigator.open_title), icon="home"),
        columns=2,
        gap=12,
    )
    idea = Label(screen.game.level.idea, 16, style.PLUM, align="centre").having(visible=bool(screen.game.level.idea))
    dialog.add(Scroll(idea, dialog.button("Go on", icon="play", primary=True), choices, gap=12))
    return dialog


def ask_to_save(screen: "LabScreen", then: Callback) -> None:
    """The scene stands still meanwhile. `then` follows if it is saved."""
    folder, suggested = screen.profile.levels_folder, screen.game.level.name
    level = as_level(screen.game, suggested)
    if fault := next(faults(level), None):
        raise GooError(f"This scene cannot be a level. {fault.cause}")

    def take(typed: str) -> None:
        path = file_named(typed, folder)
        if LevelFile(path.absolute()).needs_a_name:
            raise GooError("That is among the game's own levels. Choose another place.")
        write(level if is_file_name(typed) else replace(level, name=typed.strip()[:200] or suggested), path)

    def write(named: Level, path: Path, overwrite: bool = False) -> None:
        try:
            parse_level(level_text(named))
            file = LevelFile(level.path)
            backup = file.save(named, path, overwrite, solution=False)  # it starts otherwise than the level did
        except LevelError as error:
            raise GooError(f"This scene cannot be a level. {error.problems[0].cause}") from None
        except ChangedOnDisk:
            screen.ask(
                "Replace the file?",
                f"{path.name} exists. If you replace it, a backup is kept beside it.",
                ("Save under another name", partial(ask_to_save, screen, then)),
                ("Replace it", partial(write, named, path, True)),
                ("Cancel", None),
            )
            return
        where = f"{path.name}. It is on the map, under My levels" if path.parent == folder else path.absolute()
        kept = [f"The old file is kept as {backup.name}."] if backup else []
        screen.toasts.add(" ".join([f"Saved {where}.", *kept, *file.notes]))
        then()

    note = "It will start as it stands now. Give it a name, or type a path."
    screen.open(TextDialog("Save as a level", note, "Save", suggested, take))
