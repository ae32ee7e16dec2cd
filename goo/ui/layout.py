"""Widgets that hold and place others."""

import math
from typing import NamedTuple

from goo.graphics.canvas import Canvas, Rect
from goo.ui import style
from goo.ui.pointer import Pointer
from goo.ui.widget import Size, Widget


class Spacer(Widget):
    """Empty room: so much, or else all that is left over."""

    def __init__(self, length: float = 0.0) -> None:
        super().__init__()
        self.length = length
        self.grows = not length

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return self.length, self.length


class _Measured(NamedTuple):
    sizes: list[tuple[Widget, Size]]
    width: float
    room_width: float
    height: float

    def holds_for(self, rect: Rect) -> bool:
        return self.width - 1e-6 <= rect.width <= self.room_width + 1e-6 and abs(rect.height - self.height) < 1e-6


class Column(Widget):
    """Children one under another, each as wide as the column unless `align` (0 left to 1 right) is given."""

    def __init__(self, *children: Widget, gap: float = 10.0, align: float | None = None) -> None:
        super().__init__(children)
        self.gap, self.align = gap, align
        self._measured: _Measured | None = None  # kept from `measure` to `arrange`, or nesting would be quadratic

    def _sizes(self, canvas: Canvas, room: Size) -> list[tuple[Widget, Size]]:
        if not (shown := self.shown):
            return []
        sizes = {child: child.size(canvas, room) for child in shown if not child.grows}
        left = room[1] - sum(height for _, height in sizes.values()) - self.gap * (len(shown) - 1)
        share = max(left, 0.0) / max(len(shown) - len(sizes), 1)
        return [(child, sizes.get(child) or child.size(canvas, (room[0], share))) for child in shown]

    def measure(self, canvas: Canvas, room: Size) -> Size:
        sizes = self._sizes(canvas, room)
        width = max((size[0] for _, size in sizes), default=0.0)
        height = sum(size[1] for _, size in sizes) + self.gap * max(len(sizes) - 1, 0)
        self._measured = _Measured(sizes, width, room[0], height)
        return width, height

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, y = rect, rect.y
        measured, self._measured = self._measured, None
        sizes = measured.sizes if measured and measured.holds_for(rect) else self._sizes(canvas, rect[2:])
        spare = rect.height - sum(size[1] for _, size in sizes) - self.gap * (len(sizes) - 1)
        extra = max(spare, 0.0) / max(sum(child.grows for child, _ in sizes), 1)
        for child, (width, height) in sizes:
            slot = Rect(rect.x, y, rect.width, height + extra * child.grows)
            if self.align is not None or child.width:
                slot = slot.place(width, slot.height, 0.5 if self.align is None else self.align)
            child.arrange(canvas, slot)
            y = slot.bottom + self.gap


class Row(Widget):
    """Children side by side. If none grows, `align` (0 left to 1 right) places them; `down` is the same for height."""

    def __init__(self, *children: Widget, gap: float = 12.0, align: float = 0.5, down: float = 0.5) -> None:
        super().__init__(children)
        self.gap, self.align, self.down = gap, align, down

    def _sizes(self, canvas: Canvas, room: Size, filling: bool) -> list[tuple[Widget, Size]]:
        shown = self.shown
        sizes = {child: child.size(canvas, room) for child in shown if not child.grows}
        left = room[0] - sum(width for width, _ in sizes.values()) - self.gap * (len(shown) - 1)
        share = max(left, 0.0) / max(len(shown) - len(sizes), 1)
        for child in shown:
            if child.grows:
                width, height = child.size(canvas, (share, room[1]))
                sizes[child] = share if filling else width, height
        return [(child, sizes[child]) for child in shown]

    def measure(self, canvas: Canvas, room: Size) -> Size:
        sizes = self._sizes(canvas, room, filling=False)
        widest_grower = max((size[0] for child, size in sizes if child.grows), default=0.0)
        width = sum(widest_grower if child.grows else size[0] for child, size in sizes)
        return width + self.gap * max(len(sizes) - 1, 0), max((size[1] for _, size in sizes), default=0.0)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        sizes = self._sizes(canvas, rect[2:], filling=True)
        x = rect.x + (rect.width - sum(size[0] for _, size in sizes) - self.gap * (len(sizes) - 1)) * self.align
        for child, (width, height) in sizes:
            child.arrange(canvas, Rect(x, rect.y + (rect.height - height) * self.down, width, height))
            x += width + self.gap


class Grid(Widget):
    """Children in equal cells: in so many columns, or else in as many as fit."""

    def __init__(self, *children: Widget, columns: int | None = None, gap: float = 10.0) -> None:
        super().__init__(children)
        self.columns, self.gap = columns, gap

    def _cells(self, canvas: Canvas, room: Size) -> tuple[int, float, float]:
        """How many columns there are, and the size of the largest child."""
        most = (room[0] + self.gap) / (self.columns or 1) - self.gap
        sizes = [child.size(canvas, (most, room[1])) for child in self.shown] or [(0.0, 0.0)]
        width, height = map(max, zip(*sizes, strict=True))
        fitting = int((room[0] + self.gap + 1e-6) / max(width + self.gap, 1.0))
        return self.columns or max(min(fitting, len(sizes)), 1), width, height

    def measure(self, canvas: Canvas, room: Size) -> Size:
        columns, width, height = self._cells(canvas, room)
        rows = math.ceil(len(self.shown) / columns)
        return columns * (width + self.gap) - self.gap, max(rows * (height + self.gap) - self.gap, 0.0)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        columns, _, height = self._cells(canvas, rect[2:])
        pitch = (rect.width + self.gap) / columns
        for index, child in enumerate(self.shown):
            row, column = divmod(index, columns)
            cell = Rect(rect.x + column * pitch, rect.y + row * (height + self.gap), pitch - self.gap, height)
            child.arrange(canvas, cell.place(child.width, height) if child.width else cell)


class Panel(Widget):
    """A column of widgets on cream paper, or with `glass` on the dark glass of the HUD."""

    solid = True

    def __init__(self, *children: Widget, padding: float = 18.0, gap: float = 10.0, glass: bool = False) -> None:
        self.column = Column(*children, gap=gap)
        super().__init__([self.column])
        self.padding, self.glass = padding, glass

    def measure(self, canvas: Canvas, room: Size) -> Size:
        margin = 2 * self.padding
        width, height = self.column.size(canvas, (room[0] - margin, room[1] - margin))
        return width + margin, height + margin

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        self.column.arrange(canvas, rect.inset(self.padding))

    def path_to(self, x: float, y: float) -> list[Widget]:
        return super().path_to(x, y) if self.rect.contains(x, y) else []

    def draw(self, canvas: Canvas) -> None:
        if self.glass:
            style.draw_glass(canvas, self.rect, 26)
        else:
            style.draw_paper(canvas, self.rect)
        super().draw(canvas)


class Scroll(Widget):
    """A column that is no taller than its room, and scrolls by wheel, by its bar, and after the keyboard's focus."""

    solid = True
    BAR = 18.0
    FRINGE = 7.0  # focus rings and shadows reach this far out of their widgets

    def __init__(self, *children: Widget, gap: float = 10.0) -> None:
        self.column = Column(*children, gap=gap)
        super().__init__([self.column])
        self.grows = True
        self.offset = 0.0
        self._hidden = 0.0  # how much of the column's height does not fit

    def measure(self, canvas: Canvas, room: Size) -> Size:
        width, height = self.column.size(canvas, (room[0], math.inf))
        return (width + self.BAR, room[1]) if height > room[1] + 0.5 else (width, height)

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, width = rect, rect.width
        if (height := self.column.size(canvas, (width, math.inf))[1]) > rect.height + 0.5:
            width -= self.BAR
            height = self.column.size(canvas, (width, math.inf))[1]
        self._hidden = height - rect.height if width < rect.width else 0.0
        self.offset = min(max(self.offset, 0.0), self._hidden)
        self.column.arrange(canvas, Rect(rect.x, rect.y - self.offset, width, height))

    def draw(self, canvas: Canvas) -> None:
        if not self._hidden:
            super().draw(canvas)
            return
        with canvas.clipped(self.rect.inset(-self.FRINGE - 4, -self.FRINGE)):
            for child in self.column.shown:
                if child.rect.overlap(self.rect.inset(-self.FRINGE)).height:
                    child.draw(canvas)
        track = self.rect.place(8, self.rect.height, 1)
        canvas.panel(track, style.SAND, 4)
        canvas.panel(track.place(8, self._thumb, 0, self.offset / self._hidden), style.PLUM, 4)

    @property
    def _thumb(self) -> float:
        return max(self.rect.height**2 / (self.rect.height + self._hidden), 24.0)

    def path_to(self, x: float, y: float) -> list[Widget]:
        return super().path_to(x, y) if self.rect.contains(x, y) else []

    def reveal(self, rect: Rect) -> None:
        self.offset += max(rect.bottom - self.rect.bottom, 0.0) + min(rect.y - self.rect.y, 0.0)

    def on_scroll(self, pointer: Pointer, notches: float) -> bool:
        self.offset -= notches * 48
        return bool(self._hidden)

    def on_press(self, pointer: Pointer) -> bool:
        if on_bar := bool(self._hidden) and pointer.x > self.rect.right - self.BAR:
            self.on_drag(pointer)
        return on_bar

    def on_drag(self, pointer: Pointer) -> None:
        travel = max(self.rect.height - self._thumb, 1.0)
        self.offset = (pointer.y - self.rect.y - self._thumb / 2) / travel * self._hidden

    def on_key(self, chord: str) -> bool:
        pages = {"pageup": -1, "pagedown": 1}.get(chord, 0)
        self.offset += pages * self.rect.height * 0.8
        return bool(pages and self._hidden)


class Anchor(Widget):
    """Places one widget in its room: (0, 0) is the top left, and (1, 1) the bottom right."""

    def __init__(self, child: Widget, across: float = 0.5, down: float = 0.5, margin: float = 14.0) -> None:
        super().__init__([child])
        self.across, self.down, self.margin = across, down, margin

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        for child in self.shown:
            room = rect.inset(self.margin)
            width, height = room[2:] if child.grows else child.size(canvas, room[2:])
            child.arrange(canvas, room.place(child.width or width, child.height or height, self.across, self.down))
