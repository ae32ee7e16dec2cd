"""Reading the clipboard without hanging on it."""

import sys
import time
from typing import Any

import pyglet

PATIENCE = 1.0  # seconds


def read() -> str:
    """The clipboard's text, or nothing if it has none or its owner does not answer."""
    window: Any = next(iter(pyglet.app.windows))
    deadline = time.monotonic() + PATIENCE

    def wait(_: object) -> None:
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.002)

    # On X11 pyglet calls this in a loop until the owner answers, which one that has just exited never does.
    if sys.platform == "linux":
        window.dispatch_platform_event = wait
    try:
        return str(window.get_clipboard_text())
    except (TimeoutError, UnicodeError):
        return ""
    finally:
        vars(window).pop("dispatch_platform_event", None)
