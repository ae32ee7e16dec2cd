"""What the player sees after a bug."""

import contextlib
from collections.abc import Sequence

from goo.app.crash import handle_crash
from goo.graphics.canvas import Canvas
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.storage import Profile
from goo.ui import style


def rescue(error: BaseException, screens: Sequence[Screen], profile: Profile) -> str:
    """Save all that the screens hold, and say where it is."""
    session = next((screen.kept_session for screen in reversed(screens) if screen.kept_session), None)
    lines = [handle_crash(error, profile, session)]
    for screen in screens:
        with contextlib.suppress(Exception):
            lines += filter(None, [screen.rescue()])
    return "\n".join(lines)


class CrashScreen(Screen):
    def __init__(self, services: Services, text: str) -> None:
        super().__init__(services)
        answers = ("To the title", self.navigator.open_title), ("Quit", self.navigator.quit)
        dialog = self.ask("Something came unstuck", text, *answers)
        dialog.cancellable, dialog.color, dialog.panel.width = False, style.CORAL, 760

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.area, style.PLUM, style.INK)
