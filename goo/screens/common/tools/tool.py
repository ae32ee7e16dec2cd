"""The base of every tool, with what it is given and what it gives back."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from goo.geometry import Point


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
