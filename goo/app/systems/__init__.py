"""What each operating system's window needs beyond pyglet's: a mixin apiece, for `platform_window` to choose from.

Each takes the key left of 1 by its place and sends `on_console_key`, before the key can type a letter or, as a dead
key, spoil the next one. With Shift or AltGr it types as usual.
"""

from collections.abc import Callable
from typing import Any

Area = tuple[int, int, int, int]  # left, top, width, height, in the units in which the system sizes windows
_PygletWindow: Any = object  # for the type checker: its class differs by system, and the mixins use its private parts


class SystemWindow(_PygletWindow):  # type: ignore[misc]
    """Goes before pyglet's window among a class's bases."""

    loop_interval: float | None = None  # for `pyglet.app.run`

    @staticmethod
    def free_area(screen: Any) -> Area:
        return screen.x, screen.y, screen.width, screen.height

    @staticmethod
    def density(screen: Any) -> float:
        """How many times as large a window must be, to look as it does on an ordinary screen."""
        return max(screen.get_scale(), 1.0)

    def place(self, left: int, top: int) -> None:
        """Suggest where the new window goes. Most systems choose well by themselves."""

    def ask_before_quitting(self, may_quit: Callable[[], bool]) -> None:
        """Have `may_quit` decide, where the system would end the process without closing the window."""

    def draw(self, dt: float) -> None:
        """The game draws its own frames. pyglet calls this too, and would flip to one that nobody drew."""
