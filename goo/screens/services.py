"""What a screen may use of the running program. `goo.app` supplies it, and no screen imports `goo.app`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from goo.audio import Sound
from goo.game.history.recording import Replay
from goo.game.session import Session
from goo.geometry import Point
from goo.graphics.canvas import Canvas
from goo.level.manifest import Page
from goo.level.model import Level
from goo.level.pack import Pack
from goo.solver.reports import Solution
from goo.storage import Profile
from goo.ui import Callback, Pointer, Shortcut
from goo.ui.notes import Toasts


class Navigator(Protocol):
    """The ways to other screens, so that no screen imports another."""

    # These replace every open screen.
    def open_title(self) -> None: ...
    def open_map(self) -> None: ...
    def open_pack(self, pack: Pack | None, left: Path | None = None) -> None:
        """A pack's map, or with None the campaign's, on the page of the level or folder that was `left`."""

    def open_lab(self, level: Level | None = None) -> None: ...
    def open_editor(self, source: Path | Level | None = None) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def play(self, what: Level | Session) -> None: ...

    # These cover the present screen until `back`.
    def open_settings(self) -> None: ...
    def open_help(self) -> None: ...
    def open_trial(self, session: Session, keep_solution: Callable[[Replay], object]) -> None: ...
    def open_answer(self, level: Level, solution: Solution, keep: Callable[[bool], object]) -> None: ...
    def watch(self, replay: Replay) -> None: ...
    def tell(self, pack: Pack, pages: Sequence[tuple[str, Page]], then: Callback) -> None:
        """Show pages of story, each under its title. `then` follows the return."""

    def back(self) -> None: ...
    def quit(self) -> None: ...
    def after_asking(self, proceed: Callback) -> None:
        """Call `proceed` once any screen with unsaved work has agreed to be left."""


class InputState(Protocol):
    """The input that is polled each frame. Events arrive through a screen's `on_` methods instead."""

    @property
    def pointers(self) -> Mapping[int, Pointer]:
        """By player, for those that are in the window."""

    @property
    def look(self) -> Point:
        """The first player's right stick, which moves the camera."""

    def holds(self, shortcut: Shortcut, player: int | None = None) -> bool:
        """Whether a shortcut's key or gamepad button is down, for one player or for any."""

    def let_go(self) -> None:
        """Cancel every drag and held key."""


@dataclass(frozen=True)
class Services:
    navigator: Navigator
    input: InputState
    canvas: Canvas
    toasts: Toasts
    sound: Sound
    profile: Profile
