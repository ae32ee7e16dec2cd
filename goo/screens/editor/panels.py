"""The editor's panels, apart from the inspector: the tools, the problems and the help, and their layout."""

from collections.abc import Callable
from functools import partial

from goo.graphics.canvas import LINE_HEIGHT, Canvas, Rect, fade
from goo.screens.common.tools.tool import Palette
from goo.screens.editor.editor import Editor
from goo.screens.editor.review import Remark
from goo.screens.editor.toolbox import TOOLBOX, Spec
from goo.ui import Button, Callback, Dialog, Label, Panel, Pressable, Row, Scroll, Shortcut, Size, Widget, style

MARGIN = 10.0
BAR = 50.0
_LISTED_REMARKS = 3


class ToolPanel(Panel):
    """A palette for each group of tools, under its heading."""

    def __init__(self, editor: Editor, shortcuts: dict[Shortcut, Callback]) -> None:
        self._editor = editor
        self._buttons: dict[Spec, Button] = {}
        rows: list[Widget] = []
        for title, specs in TOOLBOX.groups.items():
            palette = Palette(specs, lambda: editor.spec, editor.choose_tool)
            shortcuts |= palette.shortcuts
            self._buttons |= palette.buttons
            rows += [Label(title, 12.5, fade(style.PAPER, 0.7), align="centre", bold=True)] if title else []
            rows.append(palette.having(width=138.0))
        for button in self._buttons.values():
            button.having(text_size=15.0, width=33.0)
        super().__init__(Scroll(*rows, gap=3), glass=True, padding=8)

    def hint(self) -> str:
        """How to use the tool under the pointer, or else the current one."""
        spec = next((spec for spec, button in self._buttons.items() if button.hovered), self._editor.spec)
        return f"{spec.name}: {spec.hint[0].lower()}{spec.hint[1:]}"


class FileLabel(Widget):
    """One line over the level, in whatever room its row has left."""

    def __init__(self, text: Callable[[], str]) -> None:
        super().__init__()
        self.text, self.grows = text, True

    def draw(self, canvas: Canvas) -> None:
        words = canvas.shorten(self.text(), self.rect.width - 12, 16, bold=True)
        canvas.text(words, self.rect.x + 6, self.rect.centre[1], 16, bold=True, outline=style.INK)


class _RemarkRow(Pressable):
    def __init__(self, remark: Remark, action: Callback) -> None:
        super().__init__(action)
        self.remark, self.text = remark, remark.text

    def measure(self, canvas: Canvas, room: Size) -> Size:
        lines = canvas.wrap(self.text, room[0] - 40, style.SMALL)
        return max(canvas.measure(line, style.SMALL) for line in lines) + 41, len(lines) * style.SMALL * LINE_HEIGHT + 6

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.rect
        if self.hovered and self.remark.about:
            canvas.panel(self.rect, fade(style.WHITE, 0.15), 13)
        canvas.icon("warning", x + 16, y + 12.5, 15, style.CORAL if self.remark.is_fault else style.AMBER)
        canvas.paragraph(self.text, Rect(x + 32, y + 3, width - 40, height), style.SMALL, style.PAPER)


class ProblemList(Panel):
    """The first few problems. Clicking one goes to the thing that it is about."""

    def __init__(self, editor: Editor, go_to: Callable[[Remark], object]) -> None:
        super().__init__(glass=True, padding=7, gap=0)
        self._editor, self._go_to = editor, go_to
        self._listed: list[Remark] | None = None
        self.visible = lambda: bool(editor.remarks)

    def measure(self, canvas: Canvas, room: Size) -> Size:
        if (remarks := self._editor.remarks) is not self._listed:
            self._listed = remarks
            self.column.children = [_RemarkRow(each, partial(self._go_to, each)) for each in remarks[:_LISTED_REMARKS]]
            if (more := len(remarks) - _LISTED_REMARKS) > 0:
                self.column.children.append(Label(f"and {more} more", 13, style.SAND, align="centre"))
        return super().measure(canvas, room)


class EditorLayout(Widget):
    """A bar along the top, a panel on each side, and the level in the `room` between them."""

    def __init__(self, bar: Widget, left: Widget, right: Widget, hint: Widget, remarks: Widget) -> None:
        self._bar = bar
        self._left, self._right, self._hint, self._remarks = left, right, hint, remarks
        self.room = Rect(0, 0, 1, 1)
        super().__init__([hint, remarks, left, right, bar])

    @property
    def clear_room(self) -> Rect:
        """The room below the problems."""
        top = self._remarks.rect.bottom if self._remarks in self.shown else self.room.y
        return self.room._replace(y=top, height=self.room.bottom - top)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        self._bar.arrange(canvas, Rect(MARGIN, MARGIN, rect.width - 2 * MARGIN, BAR))
        below = Rect(0, BAR + MARGIN, rect.width, rect.height - BAR - MARGIN).inset(MARGIN)
        for panel, across in ((self._left, 0), (self._right, 1)):
            panel.arrange(canvas, below.place(*panel.size(canvas, below[2:]), across, 0))
        left, right = self._left.rect.right + MARGIN, self._right.rect.x - MARGIN
        room = Rect(left, below.y, right - left, below.height)
        self._hint.arrange(canvas, room.place(*self._hint.size(canvas, room[2:]), 0.5, 1))
        self.room = room._replace(height=room.height - self._hint.rect.height - 4)
        if self._remarks in self.shown:
            self._remarks.arrange(canvas, self.room.place(*self._remarks.size(canvas, self.room[2:]), 0.5, 0))


def help_dialog() -> Dialog:
    commands = [(command.label, " or ".join(command.key_names)) for command in TOOLBOX.commands]
    lines = [
        Row(Label(what, style.SMALL, bold=True).having(width=250.0), Label(how, style.SMALL).having(grows=True), down=0)
        for what, how in (*TOOLBOX.gestures, *commands)
    ]
    dialog = Dialog("The editor", Scroll(*lines, gap=3), width=720)
    dialog.add(Row(dialog.button("Close", primary=True)))
    return dialog
