"""The level editor. All but the screen and its panels works with no window."""

from typing import Any


def __getattr__(name: str) -> Any:
    if name != "EditorScreen":
        raise AttributeError(name)
    from goo.app.editor.screen import EditorScreen

    return EditorScreen
