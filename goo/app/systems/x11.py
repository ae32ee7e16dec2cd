"""The window on Linux."""

from typing import Any

from goo.app.systems import SystemWindow

CONSOLE_KEY = 49
KEY_PRESS, KEY_RELEASE = 2, 3
SHIFT_OR_ALTGR = 0x01 | 0x80


class X11Window(SystemWindow):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._console_key_down = False
        for table in (self._event_handlers, self._view_event_handlers):
            for kind in table.keys() & {KEY_PRESS, KEY_RELEASE}:
                table[kind] = self._catching_console_key(table[kind])

    def _catching_console_key(self, handler: Any) -> Any:
        def handle(event: Any) -> None:
            was_down = self._console_key_down
            if event.xkey.keycode != CONSOLE_KEY or (event.xkey.state & SHIFT_OR_ALTGR and not was_down):
                handler(event)
                return
            self._console_key_down = event.type == KEY_PRESS
            if self._console_key_down and not was_down:
                self.dispatch_event("on_console_key")

        return handle
