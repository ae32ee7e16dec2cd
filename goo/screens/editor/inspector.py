"""The panel on the right: the properties of the selection, the level, or the current tool."""

from collections.abc import Callable
from functools import partial
from typing import Any

from goo.graphics.canvas import Canvas, Rect, fade, rgb
from goo.level.catalog import kinds_of
from goo.level.field_types import FileName, Flag, PictureFile
from goo.level.kinds import Kind
from goo.level.model import Level
from goo.level.shapes import Compound, Polygon
from goo.level.solids import Body, Ground
from goo.level.variable_types import Setting
from goo.screens.editor import properties, theme_properties, toolbox
from goo.screens.editor.caching import cache_last
from goo.screens.editor.context import GRIDS
from goo.screens.editor.editor import Editor
from goo.screens.editor.items import Ref, noun
from goo.screens.editor.properties import NONE, Property
from goo.screens.editor.toolbox import Spec
from goo.ui import Button, Choice, Grid, Label, Panel, Pressable, Row, Scroll, Size, TextField, Toggle, Widget, style
from goo.ui.keys import Shortcut
from goo.ui.widget import Callback

WIDTH = 272.0
TEXT = style.SMALL
_TABS = ("Level", "Art", "Physics", "Kinds")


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
    def __init__(
        self, editor: Editor, commands: dict[Shortcut, Callback], choose_file: Callable[[Property], None]
    ) -> None:
        self._choose_file = choose_file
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
            by_tab = {
                "Level": lambda: properties.of_level(level, theme_properties.theme_choice(self._draft)),
                "Art": lambda: theme_properties.of_art(self._draft),
                "Physics": properties.of_physics,
            }
            subject, shown, build = tab, by_tab[tab]() if tab in by_tab else [], self._level_rows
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
                if isinstance(each.key.type, FileName) and (each.refs or self._tab == "Art"):
                    rows.append(self._file_button(each))
        return rows

    def _file_button(self, shown: Property) -> Widget:
        name, is_picture = shown.key.name.replace("_", " "), isinstance(shown.key.type, PictureFile)
        words, icon = (f"Choose a {name}", "picture") if is_picture else (f"Choose a {name} file", "folder")
        return Button(words.replace(" a a", " an a"), partial(self._choose_file, shown), icon=icon, size=14)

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
            choose = partial(setattr, context, "kind_name", kind.name)
            return Swatch(kind, choose, lambda: context.kind.name == kind.name)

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
            if isinstance(items[0].shape, Compound):
                foot.append(Button("Ungroup", editor.ungroup, icon="ungroup", size=14))
            elif isinstance(items[0].shape, Polygon):
                foot.append(Button("Round its corners", editor.round_corners, size=14))
            else:
                foot.append(Button("Make it an outline", editor.free_corners, size=14))
            other = "a body" if isinstance(items[0], Ground) else "terrain"
            foot.append(Button(f"Make it {other}", editor.toggle_dynamic, size=14))
        elif all(isinstance(item, Ground | Body) for item in items):
            foot.append(Button("Group as one shape", editor.group, icon="group", size=14))
        return [title, Row(*buttons)], foot

    def _level_rows(self) -> tuple[list[Widget], list[Widget]]:
        tabs = Choice("", _TABS, lambda: self._tab, partial(setattr, self, "_tab")).having(text_size=14.0, name="Tabs")
        foot: list[Widget] = []
        if self._tab == "Level":
            context = self._editor.context
            steps, get = [f"{grid:g}" for grid in GRIDS], lambda: f"{context.grid:g}"
            grid = Choice("grid", steps, get, lambda step: setattr(context, "grid", float(step)))
            foot = [_heading("Editor"), grid.having(text_size=TEXT, tip="The grid's step, in metres.")]
        elif self._tab == "Art":
            return [tabs, Button("Add a picture", self._commands[toolbox.PICTURE], icon="picture", size=14)], []
        elif self._tab == "Kinds":
            kinds = enumerate(self._level.kinds)
            own = [Swatch(kind, partial(self._draft.select, [Ref("kinds", place)])) for place, kind in kinds]
            bases = [Swatch(kind, partial(self._editor.add_kind, kind)) for kind in kinds_of(Level())]
            foot = [_heading("This level's own"), Grid(*own, columns=2, gap=6)] if own else []
            foot += [_heading("Make a new kind, like"), Grid(*bases, columns=2, gap=6)]
        return [tabs], foot


def _title(text: str) -> Label:
    return Label(text, style.BODY + 1, align="centre", bold=True)


def _heading(text: str) -> Label:
    return Label(text, TEXT, style.FAINT, bold=True).having(height=24.0)
