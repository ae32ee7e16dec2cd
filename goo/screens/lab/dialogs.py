"""The laboratory's dialogs: choosing a scene, the menu, and saving the scene as a level."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from goo.errors import GooError
from goo.game.as_level import as_level
from goo.game.game import Game
from goo.graphics.canvas import Canvas, fade
from goo.level.checks import faults
from goo.level.reader import LevelError, parse_level
from goo.level.writer import level_text
from goo.screens.common.previews import LevelPreview, Previews
from goo.screens.common.saving import ask_to_replace, name_dialog
from goo.screens.lab import toolbox
from goo.screens.lab.scenes import scenes
from goo.screens.services import DialogHost, Navigator, Services
from goo.storage.level_file import ChangedOnDisk, LevelFile
from goo.ui import Button, Callback, Dialog, Grid, Label, Pressable, Scroll, Size, keys, style
from goo.ui.keys import Shortcut
from goo.ui.pointer import Pointer

ASPECT = 0.625  # a thumbnail's height over its width


class SceneCard(Pressable):
    def __init__(self, title: str, preview: Callable[[], LevelPreview], action: Callback) -> None:
        super().__init__(action)
        self.text, self._preview = title, preview
        preview()  # the first request starts making it
        self.tip = lambda: level.idea if (level := preview().level) else ""

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return room[0], room[0] * ASPECT + 28

    def draw(self, canvas: Canvas) -> None:
        frame = self.rect._replace(height=self.rect.width * ASPECT).inset(-2.5 * self.swell.value)
        if self.focused:
            style.draw_focus(canvas, frame, 14)
        canvas.panel(frame, style.SAND, 14)
        if texture := self._preview().texture:
            canvas.picture(texture, frame, 14)
        canvas.panel(frame, fade(style.INK, 0), 14, rim=style.INK, rim_width=2.5)
        words = canvas.shorten(self.text, self.rect.width, 16, bold=True)
        canvas.text(words, self.rect.centre[0], self.rect.bottom - 12, 16, style.INK, align="centre", bold=True)


class SceneChooser(Dialog):
    def __init__(self, previews: Previews, open_scene: Callable[[Path], object]) -> None:
        def choose(file: Path) -> None:
            self.close()
            open_scene(file)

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


def menu(idea: str, commands: Mapping[Shortcut, Callback], navigator: Navigator) -> Dialog:
    dialog = Dialog("Laboratory", width=500)
    choices = Grid(
        dialog.button("Scenes", commands[toolbox.SCENES], icon=toolbox.SCENES.icon),
        dialog.button("Save as a level", commands[toolbox.SAVE], icon=toolbox.SAVE.icon),
        dialog.button("Edit as a level", commands[keys.EDIT], icon=keys.EDIT.icon),
        Button("Settings", navigator.open_settings, icon="settings"),
        Button("Help", navigator.open_help, icon=keys.HELP.icon),
        dialog.button("Leave", partial(navigator.after_asking, navigator.open_title), icon="home"),
        columns=2,
        gap=12,
    )
    about = Label(idea, 16, style.PLUM, align="centre").having(visible=bool(idea))
    dialog.add(Scroll(about, dialog.button("Go on", icon="play", primary=True), choices, gap=12))
    return dialog


def ask_to_save(game: Game, host: DialogHost, services: Services, then: Callback) -> None:
    """Save the game's present state as a level. `then` is called if it is saved."""
    folder, level = services.profile.levels_folder, as_level(game, game.level.name)
    if fault := next(faults(level), None):
        raise GooError(f"This scene cannot be a level. {fault.cause}")

    def write(path: Path, name: str, overwrite: bool = False) -> None:
        named = replace(level, name=name)
        try:
            parse_level(level_text(named))
            file = LevelFile(level.path)
            backup = file.save(named, path, overwrite, solution=False)  # the old solution is for another start
        except LevelError as error:
            raise GooError(f"This scene cannot be a level. {error.problems[0].cause}") from None
        except ChangedOnDisk:
            rename = partial(ask_to_save, game, host, services, then)
            ask_to_replace(host, f"{path.name} exists.", rename, partial(write, path, name, True))
            return
        where = f"{path.name}. It is on the map, under My levels" if path.parent == folder else path.absolute()
        kept = [f"The old file is kept as {backup.name}."] if backup else []
        services.toasts.add(" ".join([f"Saved {where}.", *kept, *file.notes]))
        then()

    note = "It will start as it stands now. Give it a name, or type a path."
    host.open(name_dialog("Save as a level", note, level.name, folder, write))
