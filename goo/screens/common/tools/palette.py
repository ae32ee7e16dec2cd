"""The buttons that choose a tool."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from goo.screens.common.tools.tool import ToolSpec
from goo.ui import Button, Grid


class Palette(Grid):
    """A button for each tool, lit for the current one. `shortcuts` holds their keys, for the screen to bind."""

    def __init__(
        self,
        specs: Iterable[ToolSpec[Any]],
        current: Callable[[], ToolSpec[Any]],
        choose: Callable[[ToolSpec[Any]], object],
    ) -> None:
        def button(spec: ToolSpec[Any]) -> Button:
            return Button.of(spec.shortcut, partial(choose, spec), selected=lambda: current() is spec, flat=True)

        self.buttons = {spec: button(spec) for spec in specs}
        self.shortcuts = {spec.shortcut: partial(choose, spec) for spec in self.buttons}
        super().__init__(*self.buttons.values(), gap=2)
