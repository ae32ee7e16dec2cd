"""The editor's panels and their layout: the tools, the problems, the help, and the inspector of properties."""

from collections.abc import Callable
from functools import partial
from typing import Any

from goo.graphics.canvas import LINE_HEIGHT, Canvas, Rect, fade, rgb
from goo.level.catalog import kinds_of
from goo.level.field_types import Flag, PictureFile
from goo.level.kinds import Kind
from goo.level.model import Level
from goo.level.shapes import Polygon
from goo.level.solids import Body, Ground
from goo.level.variable_types import Setting
from goo.screens.common.tools.palette import Palette
from goo.screens.editor import properties, toolbox
from goo.screens.editor.caching import cache_last
from goo.screens.editor.context import GRIDS
from goo.screens.editor.editor import Editor
from goo.screens.editor.items import Ref, noun
from goo.screens.editor.properties import NONE, Property
from goo.screens.editor.review import Remark
from goo.screens.editor.toolbox import TOOLBOX, Spec
from goo.ui import (
    Button,
    Callback,
    Choice,
    Dialog,
    Grid,
    Label,
    Panel,
    Pressable,
    Row,
    Scroll,
    Shortcut,
    Size,
    TextField,
    Toggle,
    Widget,
    style,
)

MARGIN = 10.0
BAR = 50.0
_LISTED_REMARKS = 3
WIDTH = 272.0
TEXT = style.SMALL
_TABS = ("Level", "Physics", "Kinds")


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
            rows.append(palette.having(width=78.0))
        for button in self._buttons.values():
            button.having(text_size=17.0, width=38.0)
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


class Swatch(Pressable):
    """A kind of goo to choose: a ball of its colour, and its name."""

    def __init__(self, kind: Kind, action: Callback, chosen: Callable[[], bool] = bool) -> None:
        super().__init__(action)
        self.kind, self.chosen = kind, chosen
        self.name, self.tip = kind.name, kind.about

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return 110.0, 32.0

    def draw(self, canvas: Canvas) -> None:
        rect, y = self.rect, self.rect.centre[1]
        canvas.panel(rect, style.AMBER if self.chosen() else fade(style.SAND, 0.5 + 0.5 * self.hovered), 16)
        size = 22 + 2 * self.swell.value
        style.draw_goo(canvas, Rect.around(rect.x + 17, y, size, size), rgb(self.kind.color), wobble=0.2)
        style.draw_eyes(canvas, rect.x + 17, y - 1, 3.4, (rect.right, y))
        canvas.text(canvas.shorten(self.name, rect.width - 38, TEXT), rect.x + 34, y, TEXT, style.INK)


class Inspector(Panel):
    """The properties of the selection, the level, or the current tool."""

    def __init__(self, editor: Editor, commands: dict[Shortcut, Callback]) -> None:
        self._scroll = Scroll(gap=5)
        super().__init__(padding=14, gap=8)
        self.width = WIDTH
        self._editor, self._draft, self._commands = editor, editor.draft, commands
        self._tab = _TABS[0]
        self._level = self._draft.level  # the one that the rows were last checked against
        self._subject: object = None
        self._layout: object = None
        self._rebuild_once = cache_last(self._rebuild)

    def refresh(self) -> None:
        """Rebuild the rows if they are no longer those of what is selected."""
        self._rebuild_once(self._draft.level, self._draft.selection, self._editor.spec, self._tab)

    def _rebuild(self, level: Level, selection: frozenset[Ref], spec: Spec, tab: str) -> None:
        self._level, refs = level, sorted(selection)
        subject: object
        shown: list[Property]
        if spec.option:
            subject, shown, build = spec, [], self._tool_rows
        elif refs:
            subject, shown, build = refs, properties.of_selection(level, refs), self._selection_rows
        else:
            by_tab = {"Level": properties.of_level(level), "Physics": properties.of_physics()}
            subject, shown, build = tab, by_tab.get(tab, []), self._level_rows
        shapes = {type(getattr(ref.of(level), "shape", ref.of(level))) for ref in refs}
        layout = (subject, [each.steps for each in shown], shapes, level.kinds if not refs else None)
        if layout != self._layout:
            if subject != self._subject:
                self._scroll.offset = 0.0
            self._subject, self._layout = subject, layout
            head, foot = build()
            self._scroll.column.children = [*self._property_rows(shown), *foot]
            self.column.children = [*head, self._scroll]

    def measure(self, canvas: Canvas, room: Size) -> Size:
        self.refresh()
        return super().measure(canvas, room)

    def _property_rows(self, shown: list[Property]) -> list[Widget]:
        rows: list[Widget] = []
        for heading in dict.fromkeys(["", *(each.heading for each in shown)]):
            rows += [_heading(heading)] if heading else []
            for each in (each for each in shown if each.heading == heading):
                rows.append(self._row(each))
                if isinstance(each.key.type, PictureFile):
                    choose = toolbox.PICTURE
                    rows.append(Button(choose.label, self._commands[choose], icon=choose.icon, size=14))
        return rows

    def _row(self, shown: Property) -> Widget:
        key, layout = shown.key, self._layout

        def acting(edit: Callable[..., None]) -> Callable[[Any], None]:
            def act(value: Any) -> None:
                # A text field commits when it loses the focus, by which time the selection may have changed.
                self.refresh()
                if self._layout == layout:
                    edit(self._draft, value)

            return act

        def reading(read: Callable[[Level], Any], stale: Any) -> Callable[[], Any]:
            return lambda: read(self._level) if self._layout == layout else stale

        row: Toggle | Choice | TextField
        if isinstance(key.type, Flag):
            row = Toggle(key.name, reading(shown.value, False), acting(shown.put))
        elif shown.options(self._level) is not None:
            unset = key.unset if isinstance(key.type, Setting) else NONE
            chosen = reading(lambda level: "mixed" if shown.is_mixed(level) else shown.value(level) or unset, "")
            row = Choice(key.name, reading(shown.options, []), chosen, acting(shown.choose))
        else:
            placeholder = "mixed" if shown.is_mixed(self._level) else key.unset
            row = TextField(key.name, reading(shown.text, ""), acting(shown.type), placeholder)
        name = f"{shown.heading} {key.name}".strip()
        return row.having(text_size=TEXT, tip=shown.tip, name=name if shown.heading else "")

    def _tool_rows(self) -> tuple[list[Widget], list[Widget]]:
        context, spec = self._editor.context, self._editor.spec

        def button(name: str) -> Widget:
            choose = Button(name, lambda: context.choices.update({spec.option: name}), size=14)
            return choose.having(selected=lambda: context.choices.get(spec.option, spec.choices[0]) == name)

        def swatch(kind: Kind) -> Widget:
            return Swatch(
                kind, partial(setattr, context, "kind_name", kind.name), lambda: context.kind.name == kind.name
            )

        choices = map(button, spec.choices) if spec.choices else map(swatch, kinds_of(self._level))
        return [_title(spec.name)], [Grid(*choices, columns=2, gap=6)]

    def _selection_rows(self) -> tuple[list[Widget], list[Widget]]:
        editor = self._editor
        items = [ref.of(self._level) for ref in self._draft.selection]
        title = _title(noun(items[0]) if len(items) == 1 else f"{len(items):,} things")
        if isinstance(items[0], Kind):
            done = Button("Done", lambda: self._draft.select([]), size=14)
            return [title, Row(done, Button("Delete", editor.delete, icon="trash", size=14))], []
        commands = (toolbox.DUPLICATE, toolbox.TURN_LEFT, toolbox.TURN_RIGHT, toolbox.MIRROR, toolbox.DELETE)
        buttons = [Button.of(command, self._commands[command]).having(text_size=15.5) for command in commands]
        foot: list[Widget] = []
        if len(items) == 1 and isinstance(items[0], Ground | Body):
            if isinstance(items[0].shape, Polygon):
                foot.append(Button("Round its corners", editor.round_corners, size=14))
            else:
                foot.append(Button("Make it an outline", editor.free_corners, size=14))
            other = "a body" if isinstance(items[0], Ground) else "terrain"
            foot.append(Button(f"Make it {other}", editor.toggle_dynamic, size=14))
        return [title, Row(*buttons)], foot

    def _level_rows(self) -> tuple[list[Widget], list[Widget]]:
        tabs = Choice("", _TABS, lambda: self._tab, partial(setattr, self, "_tab")).having(text_size=17.0, name="Tabs")
        foot: list[Widget] = []
        if self._tab == "Level":
            context = self._editor.context
            steps, get = [f"{grid:g}" for grid in GRIDS], lambda: f"{context.grid:g}"
            grid = Choice("grid", steps, get, lambda step: setattr(context, "grid", float(step)))
            foot = [_heading("Editor"), grid.having(text_size=TEXT, tip="The grid's step, in metres.")]
        elif self._tab == "Kinds":
            own = [
                Swatch(kind, partial(self._draft.select, [Ref("kinds", place)]))
                for place, kind in enumerate(self._level.kinds)
            ]
            bases = [Swatch(kind, partial(self._editor.add_kind, kind)) for kind in kinds_of(Level())]
            foot = [_heading("This level's own"), Grid(*own, columns=2, gap=6)] if own else []
            foot += [_heading("Make a new kind, like"), Grid(*bases, columns=2, gap=6)]
        return [tabs], foot


def _title(text: str) -> Label:
    return Label(text, style.BODY + 1, align="centre", bold=True)


def _heading(text: str) -> Label:
    return Label(text, TEXT, style.FAINT, bold=True).having(height=24.0)
