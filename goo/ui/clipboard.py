"""The clipboard, with workarounds for pyglet on X11, where reading can hang and writing can truncate."""

import sys
import time
from typing import Any

import pyglet

TIMEOUT = 1.0  # seconds


def write(text: str) -> None:
    window: Any = next(iter(pyglet.app.windows))
    # On X11 pyglet hands other programs as many bytes as the text has characters. Then only this padding is cut off.
    padding = len(text.encode()) - len(text) if sys.platform == "linux" else 0
    window.set_clipboard_text(text + "\n" * padding)


def read() -> str:
    """The clipboard's text, or nothing if it has none or its owner does not answer."""
    window: Any = next(iter(pyglet.app.windows))
    deadline = time.monotonic() + TIMEOUT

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
