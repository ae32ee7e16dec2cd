"""What all widgets have in common."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self, TypeAlias, TypeVar

from goo.graphics.canvas import Canvas, Rect
from goo.ui.pointer import Pointer

T = TypeVar("T")
Size = tuple[float, float]
Callback = Callable[[], object]
# A value, or a function that is asked for it every frame. Widgets keep no copy of what they show, so they are never
# out of step with the console, an undo or each other.
Live: TypeAlias = T | Callable[[], T]


def now(live: Live[T]) -> T:
    return live() if callable(live) else live


class Spring:
    """A number that follows a goal as an underdamped spring would."""

    calm = False  # the reduced-motion setting: every spring arrives at once

    def __init__(self, value: float = 0.0) -> None:
        self.value = value
        self.speed = 0.0

    def follow(self, goal: float, dt: float) -> float:
        if self.value == goal and not self.speed:
            return goal
        if Spring.calm or abs(goal - self.value) + abs(self.speed) < 2e-3:
            self.value, self.speed = goal, 0.0
            return goal
        steps = int(dt * 120) + 1
        for _ in range(steps):
            self.speed += (420 * (goal - self.value) - 20 * self.speed) * dt / steps
            self.value += self.speed * dt / steps
        return self.value


class Widget:
    """Each frame a widget is measured, arranged, updated and drawn. Override what is needed."""

    focusable = False  # the keyboard can reach it
    takes_text = False  # while it has the focus, keys are letters and not shortcuts
    solid = False  # the pointer stops at it, and does not reach what lies under it

    def __init__(self, children: Sequence["Widget"] = ()) -> None:
        self.children = list(children)
        self.rect = Rect(0, 0, 0, 0)
        self.name = ""  # its accessible name, if it shows no text
        self.tip: Live[str] = ""
        self.tip_key = ""
        self.visible: Live[bool] = True
        self.enabled: Live[bool] = True
        self.width: float | None = None  # in place of the measured width
        self.height: float | None = None
        self.grows = False  # it takes a share of the room left over in its row or column
        self.hovered = self.pressed = self.focused = False

    def having(self, **attributes: Any) -> Self:
        """Set attributes and return the widget, as in `Label("Saved").having(visible=is_saved, width=80)`."""
        for name, value in attributes.items():
            getattr(self, name)
            setattr(self, name, value)
        return self

    @property
    def shown(self) -> list["Widget"]:
        return [child for child in self.children if (child.visible() if callable(child.visible) else child.visible)]

    def walk(self) -> Iterator["Widget"]:
        """It and its visible descendants."""
        yield self
        for child in self.shown:
            yield from child.walk()

    def size(self, canvas: Canvas, room: Size) -> Size:
        width, height = self.measure(canvas, (self.width or room[0], self.height or room[1]))
        return min(self.width or width, room[0]), self.height or height

    def measure(self, canvas: Canvas, room: Size) -> Size:
        """The size that it would like, given so much room."""
        return 0.0, 0.0

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect

    def update(self, dt: float) -> None:
        for child in self.shown:
            child.update(dt)

    def draw(self, canvas: Canvas) -> None:
        for child in self.shown:
            child.draw(canvas)

    def path_to(self, x: float, y: float) -> list["Widget"]:
        """The widgets at a point, from the innermost out to this one. Empty if the pointer passes through."""
        for child in reversed(self.shown):
            if path := child.path_to(x, y):
                return [*path, self]
        return [self] if (self.solid or self.focusable or self.tip) and self.rect.contains(x, y) else []

    def reveal(self, rect: Rect) -> None:
        """Scroll so that a place inside it shows."""

    # Input. A widget that takes a press gets the drags and the release that follow.

    def on_press(self, pointer: Pointer) -> bool:
        return False

    def on_drag(self, pointer: Pointer) -> None: ...

    def on_release(self, pointer: Pointer) -> None: ...

    def on_scroll(self, pointer: Pointer, notches: float) -> bool:
        return False

    def on_key(self, chord: str) -> bool:
        return False

    def on_text(self, text: str) -> None: ...

    def on_focus(self, focused: bool) -> None: ...
