"""What the player sees after a bug."""

import contextlib
from typing import TYPE_CHECKING

from goo.app.crash import handle_crash
from goo.graphics.canvas import Canvas
from goo.screens.screen import Screen
from goo.ui import style

if TYPE_CHECKING:
    from goo.app.window import App


def rescue(error: BaseException, app: "App") -> str:
    """Save all that the screens hold, and say where it is."""
    session = next((screen.kept_session for screen in reversed(app.screens) if screen.kept_session), None)
    lines = [handle_crash(error, app.profile, session)]
    for screen in app.screens:
        with contextlib.suppress(Exception):
            lines += filter(None, [screen.rescue()])
    return "\n".join(lines)


class CrashScreen(Screen):
    def __init__(self, app: "App", text: str) -> None:
        super().__init__(app)
        dialog = self.ask("Something came unstuck", text, ("To the title", app.open_title), ("Quit", app.quit))
        dialog.cancellable, dialog.color, dialog.panel.width = False, style.CORAL, 760

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.area, style.PLUM, style.INK)
