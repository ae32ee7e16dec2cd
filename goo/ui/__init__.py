"""The one small widget set that serves every screen."""

from goo.ui import style
from goo.ui.buttons import Button, Pressable, Toggle
from goo.ui.dialog import Dialog
from goo.ui.keys import Shortcut
from goo.ui.labels import Icon, Label, ProgressBar
from goo.ui.layout import Anchor, Column, Grid, Panel, Row, Scroll, Spacer
from goo.ui.pointer import Pointer
from goo.ui.values import Choice, Slider, TextField
from goo.ui.widget import Callback, Live, Size, Spring, Widget, now

__all__ = [
    "Anchor", "Button", "Callback", "Choice", "Column", "Dialog", "Grid", "Icon", "Label", "Live", "Panel",
    "Pointer", "Pressable", "ProgressBar", "Row", "Scroll", "Shortcut", "Size", "Slider", "Spacer", "Spring",
    "TextField", "Toggle", "Widget", "now", "style",
]  # fmt: skip
