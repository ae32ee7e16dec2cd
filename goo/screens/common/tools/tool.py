"""The base of every tool, what it is given and gives back, and the table and palette of a screen's tools."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from goo.geometry import Point
from goo.markdown import table
from goo.ui import Button, Grid, Shortcut


@dataclass(frozen=True)
class Cursor:
    """The pointer, in the world's coordinates."""

    at: Point
    reach: float = 0.1  # metres within which it picks things, at this zoom
    shift: bool = False
    free: bool = False  # snapping is off

    def is_near(self, point: Point) -> bool:
        return math.dist(self.at, point) <= self.reach


@dataclass(frozen=True)
class Guide:
    """What a tool wants drawn. Each screen draws it in its own style, and has its own ghosts and targets."""

    path: Sequence[Point] = ()
    dots: Sequence[Point] = ()
    ghost: Any = None  # the thing that a click would make
    targets: Sequence[Any] = ()  # the things that a click would act on
    label: str = ""  # beside the pointer


class ToolContext(ABC):
    """What a screen's tools work on. Gestures pass it the items that they make, without looking at them."""

    def snap(self, cursor: Cursor) -> Point:
        return cursor.at

    def preview(self, item: Any) -> None:  # noqa: B027
        """Show an item that is still being dragged out, if its guide is not enough."""

    @abstractmethod
    def guide_for(self, item: Any, dragging: bool) -> Guide: ...

    @abstractmethod
    def add(self, item: Any) -> None: ...


Context = TypeVar("Context", bound=ToolContext)
AnyCursor = TypeVar("AnyCursor", bound=Cursor)


class Tool(Generic[Context, AnyCursor]):
    """A screen calls `press`, `drag`, `release` and `cancel`. A tool overrides `guide` and the `on_` methods."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.start: AnyCursor | None = None  # where the button went down, until it comes up
        self.finished = False  # it has made something

    @property
    def pressed(self) -> bool:
        return self.start is not None

    def press(self, cursor: AnyCursor) -> None:
        self.start = cursor if self.on_press(cursor) else None

    def drag(self, cursor: AnyCursor) -> None:
        if self.start:
            self.on_drag(self.start, cursor)

    def release(self, cursor: AnyCursor) -> None:
        try:
            if self.start:
                self.on_release(self.start, cursor)
        finally:
            self.start = None

    def cancel(self) -> bool:
        """Drop whatever is half done. Returns whether anything was."""
        was_pressed, self.start = self.pressed, None
        return was_pressed

    def guide(self, cursor: AnyCursor) -> Guide:
        return Guide()

    def on_press(self, cursor: AnyCursor) -> bool:
        """Returns whether the tool takes the drag that follows."""
        return True

    def on_drag(self, start: AnyCursor, cursor: AnyCursor) -> None: ...

    def on_hold(self, cursor: AnyCursor, dt: float) -> None:
        """Called every frame while the button is down."""

    def on_release(self, start: AnyCursor, cursor: AnyCursor) -> None: ...

    def on_right_click(self, cursor: AnyCursor) -> bool:
        """Returns whether the tool used it, as `on_key` does."""
        return False

    def on_key(self, chord: str) -> bool:
        return False


@dataclass(frozen=True)
class ToolSpec(Generic[Context]):
    name: str
    icon: str
    key: str  # may be empty
    hint: str
    factory: Callable[[Context], Tool[Context, Any]]
    option: str = ""  # the setting that the screen offers with it, such as "kind"
    choices: Sequence[str] = ()  # for that setting, unless it is the kind of goo. The first is chosen at the start
    repeats: bool = False  # in the editor: it stays chosen after making something, and selects nothing

    @property
    def shortcut(self) -> Shortcut:
        return Shortcut(self.name, (self.key,) if self.key else (), self.icon)


@dataclass(frozen=True)
class Toolbox(Generic[Context]):
    """Declared once for the palette, the keys, the help and the manual."""

    groups: Mapping[str, Sequence[ToolSpec[Context]]]  # by heading
    commands: Sequence[Shortcut]
    gestures: Sequence[tuple[str, str]] = ()  # other things that the user can do, and how

    def __iter__(self) -> Iterator[ToolSpec[Context]]:
        return (spec for group in self.groups.values() for spec in group)

    def __getitem__(self, name: str) -> ToolSpec[Context]:
        return {spec.name: spec for spec in self}[name]

    def tools_table(self) -> str:
        return table(("Tool", "Key", "Use"), [(spec.name, _keys(spec.shortcut), spec.hint) for spec in self])

    def commands_table(self) -> str:
        return table(("What", "How"), [*((each.label, _keys(each)) for each in self.commands), *self.gestures])


def _keys(shortcut: Shortcut) -> str:
    return " ".join(f"<kbd>{name}</kbd>" for name in shortcut.key_names)


Spec = ToolSpec[Any]


class Palette(Grid):
    """A button for each tool, lit for the current one. `shortcuts` holds their keys, for the screen to bind."""

    def __init__(self, specs: Iterable[Spec], current: Callable[[], Spec], choose: Callable[[Spec], object]) -> None:
        def button(spec: Spec) -> Button:
            return Button.of(spec.shortcut, partial(choose, spec), selected=lambda: current() is spec, flat=True)

        self.buttons = {spec: button(spec) for spec in specs}
        self.shortcuts = {spec.shortcut: partial(choose, spec) for spec in self.buttons}
        super().__init__(*self.buttons.values(), gap=2)
