"""Things to press."""

import math
from collections.abc import Callable
from typing import Self

from goo.graphics.canvas import Canvas, Color, Rect, fade, mix
from goo.ui import style
from goo.ui.keys import Shortcut
from goo.ui.pointer import Pointer
from goo.ui.widget import Live, Size, Spring, Widget, now

ACTIVATING = ("enter", "space")


class Pressable(Widget):
    """Acts when it is clicked, or on Enter or Space. Subclass it for a button with a look of its own."""

    focusable = True

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__()
        self.action = action
        self.swell = Spring()  # toward 1 under the pointer or the focus, and -1 while pressed

    def update(self, dt: float) -> None:
        self.swell.follow(-1.0 if self.pressed else float(self.hovered or self.focused), dt)

    def on_press(self, pointer: Pointer) -> bool:
        return pointer.button == "left"

    def on_release(self, pointer: Pointer) -> None:
        if self.rect.contains(pointer.x, pointer.y):
            self.action()

    def on_key(self, chord: str) -> bool:
        if chord in ACTIVATING:
            self.swell.value = -1.0
            self.action()
        return chord in ACTIVATING


class Button(Pressable):
    """A blob of goo with words, an icon or both. It is amber while `selected`; a `flat` one is for use on glass."""

    def __init__(
        self,
        text: Live[str],
        action: Callable[[], object],
        *,
        icon: Live[str] = "",
        primary: bool = False,
        selected: Live[bool] = False,
        flat: bool = False,
        size: float = style.BODY,
    ) -> None:
        super().__init__(action)
        self.text, self.icon, self.selected, self.flat, self.text_size = text, icon, selected, flat, size
        self.color = style.LEAF if primary else style.PLUM
        self._age = 0.0

    @classmethod
    def of(
        cls, shortcut: Shortcut, action: Callable[[], object], *, selected: Live[bool] = False, flat: bool = False
    ) -> Self:
        """A round button with a shortcut's icon, and a tip that names its key."""
        button = cls("", action, icon=shortcut.icon, selected=selected, flat=flat)
        return button.having(name=shortcut.label, tip=shortcut.help, tip_key="".join(shortcut.key_names[:1]))

    def _content_width(self, canvas: Canvas) -> float:
        text, icon = now(self.text), now(self.icon)
        words = canvas.measure(text, self.text_size, bold=True) if text else 0.0
        return words + self.text_size * ((1.6 if text else 1.2) if icon else 0.0)

    def measure(self, canvas: Canvas, room: Size) -> Size:
        height = self.text_size * (2.2 if self.flat else 2.45)
        return self._content_width(canvas) + 2 * self.text_size if now(self.text) else height, height

    def update(self, dt: float) -> None:
        super().update(dt)
        if (self.hovered or self.focused) and not Spring.calm:
            self._age += dt

    def draw(self, canvas: Canvas) -> None:
        enabled, swell = now(self.enabled), self.swell.value
        color = style.AMBER if now(self.selected) else self.color
        ink = style.ink_on(color)
        body = self.rect.inset(-abs(swell) * 2.2, -swell * 1.8)  # squashed when pressed, swollen when hovered
        if self.focused:
            style.draw_focus(canvas, body)
        if self.flat and color == self.color:
            if swell:
                canvas.panel(body, fade(style.WHITE, 0.17 * min(abs(swell), 1.0)), body.height)
        elif enabled:
            phase = self.rect.y * 0.013 + self.rect.x * 0.007 + self._age * 0.8
            style.draw_goo(canvas, body, mix(color, style.WHITE, 0.1 * max(swell, 0.0)), phase, 0.7 + 0.4 * swell)
        else:
            canvas.panel(body, fade(style.FAINT, 0.55), body.height)
            ink = style.PAPER
        self._draw_content(canvas, ink if enabled else fade(ink, 0.35 if self.flat else 0.75))

    def _draw_content(self, canvas: Canvas, ink: Color) -> None:
        size, (middle, y) = self.text_size, self.rect.centre
        room = self.rect.width - size * (0.8 if now(self.text) else 0.0)
        wanted = self._content_width(canvas)
        x, y = middle - min(wanted, room) / 2, y + max(-self.swell.value, 0.0)
        if icon := now(self.icon):
            canvas.icon(icon, x + size * 0.6, y, size * (1.15 + 0.1 * self.swell.value), ink)
            x, room = x + size * 1.6, room - size * 1.6
        if text := now(self.text):
            canvas.text(canvas.shorten(text, room, size, bold=True), x, y, size, ink, bold=True)


class Toggle(Pressable):
    """Words, and a switch whose knob is a ball of goo: awake for on, asleep for off."""

    def __init__(self, text: Live[str], get: Callable[[], bool], put: Callable[[bool], object]) -> None:
        super().__init__(lambda: put(not get()))
        self.text, self.get = text, get
        self.text_size = style.BODY
        self._knob = Spring(float(get()))

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return canvas.measure(now(self.text), self.text_size) + 70, self.text_size * 1.9

    def update(self, dt: float) -> None:
        super().update(dt)
        self._knob.follow(float(self.get()), dt)

    def draw(self, canvas: Canvas) -> None:
        track, on = self.rect.place(52, 26, 1), self._knob.value
        y, ink = track.centre[1], style.INK if now(self.enabled) else style.FAINT
        text = canvas.shorten(now(self.text), self.rect.width - 58, self.text_size)
        canvas.text(text, self.rect.x, y, self.text_size, ink)
        if self.focused:
            style.draw_focus(canvas, track)
        groove = mix(style.SAND, style.LEAF, min(max(on, 0.0), 1.0))
        canvas.panel(track, mix(groove, style.INK, 0.12), 13, bottom=groove)
        x, stretch = track.x + 13 + 26 * on, min(math.fabs(self._knob.speed) * 0.8, 8.0)
        size = 27 + 2 * self.swell.value
        style.draw_goo(canvas, Rect.around(x, y, size + stretch, size - stretch / 2), style.PLUM, wobble=0.0)
        if self.get():
            style.draw_eyes(canvas, x, y - 1, 4.4, (x + 30, y))
        else:
            canvas.lines([(x - 7, y), (x + 2.5, y)], [(x - 2.5, y), (x + 7, y)], style.PAPER, 1.8)
