"""What the window shows at one time. A screen gets the input that its widgets and shortcuts leave."""

from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from goo.game.game import Game
from goo.game.session import Session
from goo.graphics.canvas import Canvas
from goo.level.model import Level
from goo.screens.services import Services
from goo.ui import Anchor, Button, Callback, Dialog, Label, Live, Pointer, Row, Scroll, Shortcut, Widget
from goo.ui.surface import Surface

W = TypeVar("W", bound=Widget)


class Screen:
    navigable = True  # Tab and the arrows move the focus; false if the screen uses them itself
    overlay = False  # the screen that it was pushed over shows through, standing still
    music: Level | str | None = None  # what it starts on coming to the top, unless it is an overlay
    toast_margin = 28.0  # how far above the foot of the window toasts appear

    def __init__(self, services: Services) -> None:
        self.services = services
        self.navigator, self.input, self.canvas = services.navigator, services.input, services.canvas
        self.toasts, self.sound, self.profile = services.toasts, services.sound, services.profile
        self.surface = Surface(lambda: self.sound.play("click"), self.navigable)
        self.shortcuts: dict[Shortcut, Callback] = {}
        self.resources = ExitStack()  # released by `close`

    def add(self, widget: W, across: float = 0.5, down: float = 0.5, margin: float = 14.0) -> W:
        """Put a widget in the window: (0, 0) is the top left, and (1, 1) the bottom right. One that grows fills it."""
        self.surface.root.children.append(Anchor(widget, across, down, margin))
        return widget

    def bind(self, shortcut: Shortcut, action: Callback, *, selected: Live[bool] = False, flat: bool = False) -> Button:
        """Bind a shortcut to an action. Returns a button for it, which the caller places."""
        self.shortcuts[shortcut] = action
        return Button.of(shortcut, action, selected=selected, flat=flat)

    def open(self, dialog: Dialog) -> Dialog:
        self.input.let_go()
        self.surface.open(dialog)
        dialog.arrange(self.canvas, self.canvas.area)
        return dialog

    def close_dialogs(self) -> None:
        while dialog := self.surface.dialog:
            dialog.close()

    def ask(self, title: str, text: str, *answers: tuple[str, Callback | None]) -> Dialog:
        """Open a dialog with a button for each answer. The first is the expected one; Esc gives none."""
        dialog = Dialog(title, Scroll(Label(text, align="centre")), width=560)
        dialog.add(Row(*(dialog.button(*each, primary=each is answers[0]) for each in answers)))
        return self.open(dialog)

    # Life cycle.

    @property
    def game(self) -> Game | None:
        """The game on show, for its creaks and background sounds."""
        return None

    @property
    def kept_session(self) -> Session | None:
        """The session to save, with a replay, if the program runs into a bug."""
        return None

    @property
    def has_unsaved_work(self) -> bool:
        """Whether `confirm_leaving` must be asked before the window closes or a dropped file is opened."""
        return False

    def leave(self) -> None:
        self.navigator.after_asking(self.navigator.open_title)

    def confirm_leaving(self, proceed: Callback) -> None:
        proceed()

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""
        if not self.overlay:
            self.sound.music(self.music)

    def save(self) -> None:
        """It is about to leave the top. This may be called more than once."""

    def close(self) -> None:
        """It will not be shown again: release what it and its dialogs hold."""
        self.close_dialogs()
        self.resources.close()

    def rescue(self) -> str | None:
        """The program has run into a bug. Save any other work, and return a line that says where it is."""
        return None

    # Each frame.

    def update(self, dt: float) -> None: ...

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets. Unless it is an overlay, it must cover the window."""

    # Input. After a press that no widget took, the drags and the release come here wherever they are.

    def on_press(self, pointer: Pointer) -> None: ...

    def on_drag(self, pointer: Pointer) -> None: ...

    def on_release(self, pointer: Pointer) -> None: ...

    def on_move(self, pointer: Pointer) -> None: ...

    def on_scroll(self, pointer: Pointer, notches: float) -> None: ...

    def on_key(self, chord: str) -> None:
        if chord == "escape":
            self.navigator.back()

    def on_pad(self, button: str, player: int) -> bool:
        """A gamepad's button went down. Return true to keep it from the shortcuts."""
        return False

    def on_drop(self, path: Path) -> None:
        self.navigator.open_file(path)
