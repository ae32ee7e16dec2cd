"""The laboratory: a sandbox with tools, sliders, a split view, and the plots and overlays that any level can show."""

from typing import Any


def __getattr__(name: str) -> Any:
    if name != "LabScreen":
        raise AttributeError(name)
    from goo.app.lab.screen import LabScreen

    return LabScreen
