"""The one small widget set that serves every screen."""

from goo.app.widgets import style
from goo.app.widgets.buttons import Button, Pressable, Toggle
from goo.app.widgets.dialog import Dialog
from goo.app.widgets.labels import Icon, Label, Progress
from goo.app.widgets.layout import Anchor, Column, Grid, Panel, Row, Scroll, Spacer
from goo.app.widgets.values import Choice, Slider, TextField
from goo.app.widgets.widget import Live, Size, Spring, Widget, now

__all__ = [
    "Anchor", "Button", "Choice", "Column", "Dialog", "Grid", "Icon", "Label", "Live", "Panel",
    "Pressable", "Progress", "Row", "Scroll", "Size", "Slider", "Spacer", "Spring", "TextField", "Toggle", "Widget",
    "now", "style",
]  # fmt: skip
