"""Things to press."""

import math
from collections.abc import Callable
from typing import Self

from goo.graphics.canvas import Canvas, Color, Rect, fade, mix, retained
from goo.ui import style
from goo.ui.keys import Shortcut
from goo.ui.pointer import Pointer
from goo.ui.widget import Callback, Live, Size, Spring, Widget, now

ACTIVATING = ("enter", "space")


class Pressable(Widget):
    """Acts when it is clicked, or on Enter or Space. Subclass it for a button with a look of its own."""

    focusable = True

    def __init__(self, action: Callback) -> None:
        super().__init__()
        self.action = action
        self.swell = Spring()  # toward 1 under the pointer or the focus, and -1 while pressed
        self.age = 0.0  # seconds under the pointer or the focus

    def update(self, dt: float) -> None:
        if (attended := self.hovered or self.focused) and not Spring.calm:
            self.age += dt
        self.swell.follow(-1.0 if self.pressed else 1.0 if attended else 0.0, dt)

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
        action: Callback,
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

    @classmethod
    def of(cls, shortcut: Shortcut, action: Callback, *, selected: Live[bool] = False, flat: bool = False) -> Self:
        """A round button with a shortcut's icon, and a tip that names its key."""
        button = cls("", action, icon=shortcut.icon, selected=selected, flat=flat)
        return button.having(name=shortcut.label, tip=shortcut.help, tip_key="".join(shortcut.key_names[:1]))

    def measure(self, canvas: Canvas, room: Size) -> Size:
        size, text = self.text_size, now(self.text)
        height = size * (2.2 if self.flat else 2.45)
        return _content_width(canvas, text, now(self.icon), size) + 2 * size if text else height, height

    def draw(self, canvas: Canvas) -> None:
        face = now(self.text), now(self.icon), self.text_size, self.color, self.flat
        state = now(self.selected), now(self.enabled), self.focused, self.swell.value, self.age
        _draw_button(canvas, self.rect, *face, *state)


def _content_width(canvas: Canvas, text: str, icon: str, size: float) -> float:
    words = canvas.measure(text, size, bold=True) if text else 0.0
    return words + size * ((1.6 if text else 1.2) if icon else 0.0)


@retained
def _draw_button(
    canvas: Canvas,
    rect: Rect,
    text: str,
    icon: str,
    size: float,
    color: Color,
    flat: bool,
    selected: bool,
    enabled: bool,
    focused: bool,
    swell: float,
    age: float,
) -> None:
    color = style.AMBER if selected else color
    ink = style.ink_on(color)
    body = rect.inset(-abs(swell) * 2.2, -swell * 1.8)  # squashed when pressed, swollen when hovered
    if focused:
        style.draw_focus(canvas, body)
    if flat and not selected:
        if swell:
            canvas.panel(body, fade(style.WHITE, 0.17 * min(abs(swell), 1.0)), body.height)
    elif enabled:
        phase = rect.y * 0.013 + rect.x * 0.007 + age * 0.8
        style.draw_goo(canvas, body, mix(color, style.WHITE, 0.1 * max(swell, 0.0)), phase, 0.7 + 0.4 * swell)
    else:
        canvas.panel(body, fade(style.FAINT, 0.55), body.height)
        ink = style.PAPER
    if not enabled:
        ink = fade(ink, 0.35 if flat else 0.75)

    room = rect.width - size * (0.8 if text else 0.0)
    x, y = rect.centre[0] - min(_content_width(canvas, text, icon, size), room) / 2, rect.centre[1] + max(-swell, 0.0)
    if icon:
        canvas.icon(icon, x + size * 0.6, y, size * (1.15 + 0.1 * swell), ink)
        x, room = x + size * 1.6, room - size * 1.6
    if text:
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
