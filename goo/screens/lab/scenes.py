"""The ready scenes in `levels/laboratory`: how each opens, choosing one, and saving a scene as a level."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from goo.errors import GooError
from goo.game.as_level import as_level
from goo.game.game import Game
from goo.graphics.canvas import Canvas, fade
from goo.level.catalog import Entry, bundled
from goo.level.checks import faults
from goo.level.model import Level
from goo.level.reader import LevelError, load_level, parse_level
from goo.level.writer import level_text
from goo.markdown import table
from goo.screens.common.dialogs import ask_to_replace, name_dialog
from goo.screens.common.previews import LevelPreview, Previews
from goo.screens.lab import toolbox
from goo.screens.screen import Screen
from goo.storage.level_file import ChangedOnDisk, LevelFile
from goo.ui import Callback, Dialog, Grid, Pointer, Pressable, Scroll, Size, style

CHAPTER = "Laboratory"
ASPECT = 0.625  # a thumbnail's height over its width


@dataclass(frozen=True)
class Setup:
    watch: str | None = None  # as for `goo run --watch`; with something to watch, the plots open
    overlays: tuple[str, ...] = ()
    energies: tuple[str, ...] = ()  # those that are plotted, if not all
    split: bool = False
    stress: bool = False
    tool: str = "Hand"
    middle: tuple[float, float] | None = None  # the left and right of what each half of a split view shows


SETUPS = {
    "sandbox": Setup(tool="Goo", middle=(-6.6, 3.4)),
    "spring": Setup("bob", middle=(-5.8, 3.6)),
    "pendulum": Setup("bob", ("Trails", "Forces"), middle=(-3.5, 7.5)),
    "cantilever": Setup("t0,t1", stress=True),
    "cloth": Setup(tool="Cut"),
    "marbles": Setup("big", ("Trails",), tool="Marbles"),
    "crates": Setup(overlays=("Contacts",)),
    "euler-tower": Setup(split=True, middle=(-5, 3)),
    "ten-thousand": Setup(tool="Cut"),
    "resonance": Setup("tall15.x", energies=("kinetic", "spring"), middle=(-2.4, 6.6)),
    "dam-break": Setup(tool="Pour"),
}


def scenes() -> list[Entry]:
    return [entry for entry in bundled() if entry.chapter == CHAPTER]


def setup_for(level: Level) -> Setup:
    path = level.path.resolve() if level.path else None
    return next((SETUPS.get(entry.name, Setup()) for entry in scenes() if entry.file.resolve() == path), Setup())


def scenes_table() -> str:
    rows = [(entry.title, f"`{entry.name}`", load_level(entry.file).idea) for entry in scenes()]
    return table(("Scene", "Name", "What it shows"), rows)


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
        def card(entry: Entry) -> SceneCard:
            def choose() -> None:
                self.close()
                open_scene(entry.file)

            return SceneCard(entry.title, lambda: previews[entry.file], choose)

        super().__init__("Scenes", Scroll(Grid(*map(card, scenes()), columns=4, gap=12)), width=900)
        self.keys = dict.fromkeys(toolbox.SCENES.chords, self.close)
        self._previews = previews

    def update(self, dt: float) -> None:
        self._previews.update()
        super().update(dt)

    def on_press(self, pointer: Pointer) -> bool:
        if not self.panel.rect.contains(pointer.x, pointer.y):
            self.cancel()
        return False


def ask_to_save(game: Game, screen: Screen, then: Callback) -> None:
    """Save the game's present state as a level. `then` is called if it is saved."""
    folder, level = screen.profile.levels_folder, as_level(game, game.level.name)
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
            rename = partial(ask_to_save, game, screen, then)
            ask_to_replace(screen, f"{path.name} exists.", rename, partial(write, path, name, True))
            return
        where = f"{path.name}. It is on the map, under My levels" if path.parent == folder else path.absolute()
        kept = [f"The old file is kept as {backup.name}."] if backup else []
        screen.toasts.add(" ".join([f"Saved {where}.", *kept, *file.notes]))
        then()

    note = "It will start as it stands now. Give it a name, or type a path."
    screen.open(name_dialog("Save as a level", note, level.name, folder, write))
