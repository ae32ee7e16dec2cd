"""Widgets that set a value: by sliding, by choosing and by typing."""

import math
from collections.abc import Callable, Sequence

from goo.characters import grapheme_boundaries, is_right_to_left
from goo.console.editing import LineEditor
from goo.errors import GooError
from goo.graphics.canvas import Canvas, Rect, fade, mix, retained
from goo.numerals import format_number
from goo.ui import clipboard, style
from goo.ui.pointer import Pointer
from goo.ui.widget import Live, Size, Spring, Widget, now
from goo.variables import Variable

KEY_STEPS = 20  # presses of an arrow key from one end of a slider to the other
_ARROWS = {"left": -1, "right": 1}


class Slider(Widget):
    """A label, the value, and a ball to drag. `danger` is a value from which the track is marked red."""

    focusable = True
    KNOB = 11.0

    def __init__(
        self,
        text: str,
        get: Callable[[], float],
        put: Callable[[float], object],
        low: float = 0.0,
        high: float = 1.0,
        *,
        logarithmic: bool = False,
        step: float = 0.0,
        show: Callable[[float], str] = format_number,
        danger: Live[float | None] = None,
    ) -> None:
        super().__init__()
        self.text, self.get, self.put, self.show, self.danger = text, get, put, show, danger
        self.low, self.high, self.logarithmic, self.step = low, high, logarithmic, step
        self.text_size = style.BODY
        self._swell = Spring()

    @classmethod
    def of(
        cls,
        variable: Variable,
        get: Callable[[], float],
        put: Callable[[float], object],
        limits: tuple[float, float] | None = None,
    ) -> "Slider":
        """A slider for one of the game's numeric variables, over its whole range or a part."""
        slider = cls(variable.title, get, put, *(limits or (variable.low, variable.high)))
        return slider.having(
            name=variable.name,
            logarithmic=variable.logarithmic,
            step=float(isinstance(variable.default, int)),
            show=lambda value: f"{format_number(value)} {variable.unit}".rstrip(),
            tip=variable.help[0].upper() + variable.help[1:],
        )

    @property
    def _floor(self) -> float:
        """Where a logarithmic scale starts. One that should start at zero jumps there at its very end."""
        return self.low if self.low > 0 else self.high / 1e4

    def share_of(self, value: float) -> float:
        if self.high <= self.low:
            return 0.0
        if self.logarithmic:
            return min(math.log(max(value, self._floor) / self._floor) / math.log(self.high / self._floor), 1.0)
        return min(max((value - self.low) / (self.high - self.low), 0.0), 1.0)

    def value_at(self, share: float) -> float:
        """The round number nearest to a place on the track."""
        if not 0 < share < 1 or self.high <= self.low:
            return self.high if share >= 1 else self.low
        if self.logarithmic:
            digits = 2 if self.high > 10 * self._floor else 3
            value = float(f"{self._floor * (self.high / self._floor) ** share:.{digits}g}")
        else:
            value = self.low + (self.high - self.low) * share
            value = round(value, 2 - math.floor(math.log10((self.high - self.low) * 1.001)))
        if self.step:
            value = round(round(value / self.step) * self.step, 9)
        return min(max(value, self.low), self.high)

    @property
    def track(self) -> Rect:
        return Rect(self.rect.x + self.KNOB, self.rect.bottom - self.KNOB - 5, self.rect.width - 2 * self.KNOB, 8)

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return 240.0, self.text_size * 1.4 + 2 * self.KNOB + 2

    def update(self, dt: float) -> None:
        self._swell.follow(float(self.hovered or self.pressed or self.focused), dt)

    def draw(self, canvas: Canvas) -> None:
        size, top = self.text_size, self.rect.y + self.text_size * 0.7
        shown = self.show(self.get())
        taken = canvas.text(shown, self.rect.right, top, size * 0.9, style.PLUM, align="right", bold=True)
        canvas.text(canvas.shorten(self.text, self.rect.width - taken - 8, size), self.rect.x, top, size, style.INK)
        self.draw_track(canvas)
        self.draw_knob(canvas)

    @property
    def _knob_at(self) -> tuple[float, float]:
        x, y, width, height = self.track
        return x + width * self.share_of(self.get()), y + height / 2

    def draw_track(self, canvas: Canvas) -> None:
        track, (x, y) = self.track, self._knob_at
        _draw_groove(canvas, track.x, x, track.right, y)
        if (danger := now(self.danger)) is not None and danger < self.high:
            canvas.line((track.x + track.width * self.share_of(danger), y), (track.right, y), style.CORAL, 10)

    def draw_knob(self, canvas: Canvas) -> None:
        (x, y), width = self._knob_at, 2 * self.KNOB + 2 + 4 * self._swell.value
        knob = Rect.around(x, y, width, width)
        if self.focused:
            style.draw_focus(canvas, knob)
        style.draw_goo(canvas, knob, style.PLUM if now(self.enabled) else style.FAINT, wobble=0.0)
        style.draw_eyes(canvas, x, y - 1, 3.9, (x, y - 30))

    def _change(self, value: float) -> None:
        if value != self.get():
            self.put(value)

    def on_press(self, pointer: Pointer) -> bool:
        if taken := pointer.button == "left" and pointer.y >= self.track.y - self.KNOB:
            self.on_drag(pointer)
        return taken

    def on_drag(self, pointer: Pointer) -> None:
        self._change(self.value_at((pointer.x - self.track.x) / self.track.width))

    def on_key(self, chord: str) -> bool:
        if chord in ("home", "end"):
            self._change(self.low if chord == "home" else self.high)
        elif direction := _ARROWS.get(chord):
            value = self.get()
            further = (self.value_at(self.share_of(value) + direction * n / KEY_STEPS) for n in range(1, KEY_STEPS + 1))
            self._change(next((each for each in further if (each - value) * direction > 0), value))
        return chord in ("home", "end", *_ARROWS)


@retained
def _draw_groove(canvas: Canvas, left: float, knob: float, right: float, y: float) -> None:
    canvas.line((left, y), (right, y), style.SAND, 10)
    canvas.line((left, y), (knob, y), mix(style.PLUM, style.WHITE, 0.15), 10)


class Choice(Widget):
    """One of several words. All of them show if they fit, and otherwise arrows go through them."""

    focusable = True

    def __init__(
        self, text: str, options: Live[Sequence[str]], get: Callable[[], str], put: Callable[[str], object]
    ) -> None:
        super().__init__()
        self.text, self.options, self.get, self.put = text, options, get, put
        self.text_size = style.BODY
        self.well = self.rect
        self.slots: dict[str, Rect] = {}  # where each option is, if all of them show

    def _widths(self, canvas: Canvas) -> tuple[float, list[float]]:
        label = canvas.measure(self.text, self.text_size) + 12 if self.text else 0.0
        return label, [canvas.measure(each, self.text_size * 0.88, bold=True) + 22 for each in now(self.options)]

    def measure(self, canvas: Canvas, room: Size) -> Size:
        label, widths = self._widths(canvas)
        return label + (sum(widths) if len(widths) <= 4 else max(widths) + 44), self.text_size * 1.9

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, self.slots = rect, {}
        label, widths = self._widths(canvas)
        room = rect.width - label
        fits = sum(widths) <= room + 1e-6
        width = room if not self.text else sum(widths) if fits else min(max(widths) + 44, room)
        self.well = rect.place(width, rect.height - 2, 1)
        x, extra = self.well.x, (width - sum(widths)) / max(len(widths), 1)
        for option, own in zip(now(self.options), widths, strict=True) if fits else ():
            self.slots[option] = Rect(x, self.well.y, own + extra, self.well.height)
            x += own + extra

    def draw(self, canvas: Canvas) -> None:
        well, y, size, chosen = self.well, self.rect.centre[1], self.text_size * 0.88, self.get()
        canvas.text(self.text, self.rect.x, y, self.text_size, style.INK)
        if self.focused:
            style.draw_focus(canvas, well)
        canvas.panel(well, mix(style.SAND, style.WHITE, 0.25 * self.hovered), well.height)
        if not self.slots:
            canvas.icon("left", well.x + 15, y, 15, style.PLUM)
            canvas.icon("right", well.right - 15, y, 15, style.PLUM)
            words = canvas.shorten(chosen, well.width - 52, size, bold=True)
            canvas.text(words, well.centre[0], y, size, style.INK, align="centre", bold=True)
        for option, slot in self.slots.items():
            if option == chosen:
                style.draw_goo(canvas, slot, style.PLUM, wobble=0.4)
            ink = style.PAPER if option == chosen else style.PLUM
            canvas.text(option, slot.centre[0], y, size, ink, align="centre", bold=True)

    def _turn(self, direction: int) -> None:
        if options := list(now(self.options)):
            index = options.index(self.get()) + direction if self.get() in options else 0
            self.put(options[index % len(options)])

    def on_press(self, pointer: Pointer) -> bool:
        if pointer.button != "left" or not self.well.contains(pointer.x, pointer.y):
            return False
        if not self.slots:
            self._turn(-1 if pointer.x < self.well.x + self.well.width / 3 else 1)
        for option, slot in self.slots.items():
            if slot.contains(pointer.x, pointer.y) and option != self.get():
                self.put(option)
        return True

    def on_key(self, chord: str) -> bool:
        if direction := {**_ARROWS, "enter": 1, "space": 1}.get(chord):
            self._turn(direction)
        return bool(direction)


def edit_line(editor: LineEditor, chord: str, right_to_left: bool = False) -> bool:
    """Apply a key that moves in or changes a line of text, if it is one."""
    key, by_word = chord.rpartition("+")[2], chord.startswith(("ctrl+", "alt+"))
    if right_to_left:
        key = {"left": "right", "right": "left"}.get(key, key)
    if chord in ("ctrl+v", "shift+insert"):
        editor.insert(clipboard.read())
    elif chord == "ctrl+u":
        editor.clear()
    elif key in ("home", "end"):
        getattr(editor, key)()
    elif key in ("left", "right", "backspace", "delete"):
        getattr(editor, key)(word=by_word)
    else:
        return False
    return True


class TextField(Widget):
    """A line to type in. `put` gets it on Enter or when the focus leaves, and may refuse it with a GooError."""

    focusable = takes_text = True

    def __init__(self, text: str, get: Callable[[], str], put: Callable[[str], object], placeholder: str = "") -> None:
        super().__init__()
        self.text, self.get, self.put, self.placeholder = text, get, put, placeholder
        self.text_size = style.BODY
        self.label_share = 0.4  # of the width
        self.editor = LineEditor([])
        self._editing = False
        self._replacing = False  # all of it is selected, so that typing starts afresh
        self._refused = False
        self._clicked: float | None = None
        self._offset = 0.0  # of the text's left end from the field's
        self._age = 0.0

    @property
    def well(self) -> Rect:
        return self.rect.place(self.rect.width * (1 - self.label_share if self.text else 1), self.rect.height, 1)

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return 240.0, self.text_size * 1.8

    def update(self, dt: float) -> None:
        self._age += dt

    def draw(self, canvas: Canvas) -> None:
        well, y, size = self.well, self.rect.centre[1], self.text_size * 0.92
        label = canvas.shorten(self.text, well.x - self.rect.x - 4, self.text_size)
        canvas.text(label, self.rect.x, y, self.text_size, style.INK)
        rim = style.CORAL if self._refused else style.PLUM if self._editing else mix(style.SAND, style.INK, 0.15)
        canvas.panel(well, style.WHITE, 9, rim=rim, rim_width=2.5 if self._editing else 1.5)
        inner = well.inset(8, 4)
        if self._editing:
            self._draw_editing(canvas, inner, size)
        else:
            words = canvas.shorten(self.get() or self.placeholder, inner.width, size)
            x = inner.right - canvas.measure(words, size) if is_right_to_left(words) else inner.x
            canvas.text(words, x, y, size, style.INK if self.get() else fade(style.FAINT, 0.7))

    def _draw_editing(self, canvas: Canvas, inner: Rect, size: float) -> None:
        editor, y = self.editor, inner.centre[1]

        def reach(count: int) -> float:
            return canvas.caret(editor.text, count, size)

        width = canvas.measure(editor.text, size)
        if (clicked := self._clicked) is not None:
            clicked -= inner.x + self._offset
            editor.cursor = min(grapheme_boundaries(editor.text), key=lambda count: abs(reach(count) - clicked))
            self._clicked = None
        if (spare := inner.width - width) >= 0:
            self._offset = spare if is_right_to_left(editor.text) else 0.0
        else:  # it moves only as far as it must to keep the caret in sight
            at = reach(editor.cursor)
            self._offset = min(max(self._offset, -at, spare), inner.width - at, 0.0)
        left = inner.x + self._offset
        with canvas.clipped(inner.inset(-3)):
            if self._replacing:
                canvas.panel(Rect(left - 1, inner.y, width + 2, inner.height), style.AMBER, 4)
            canvas.text(editor.text, left, y, size, style.INK)
            if self._age % 1 < 0.6:
                caret = left + reach(editor.cursor)
                canvas.line((caret, inner.y + 2), (caret, inner.bottom - 2), style.PLUM)

    def on_focus(self, focused: bool) -> None:
        editing, self._editing, self._refused = self._editing, focused, False
        if focused:
            self.editor.clear()
            self.editor.insert(self.get())
            self._replacing, self._age = True, 0.0
        elif editing and not self._replacing and self.editor.text != self.get():
            self.put(self.editor.text)

    def on_press(self, pointer: Pointer) -> bool:
        if self._editing:
            self._replacing, self._clicked, self._age = False, pointer.x, 0.0
        return True

    def on_text(self, text: str) -> None:
        self._drop_selection()
        self.editor.insert(text)

    def _drop_selection(self) -> None:
        if self._replacing:
            self.editor.clear()
        self._replacing, self._refused, self._age = False, False, 0.0

    def on_key(self, chord: str) -> bool:
        """Enter commits and Esc reverts. Both then return false, so that the surface moves the focus on."""
        if chord == "enter" and self.editor.text != self.get():
            try:
                self.put(self.editor.text)
            except GooError:
                self._refused = True
                raise
        if chord in ("enter", "escape"):
            self.on_focus(True)
            return False
        if chord == "ctrl+a":
            self.editor.end()
            self._replacing = True
            return True
        if chord in ("backspace", "delete", "ctrl+v"):
            self._drop_selection()
        if edited := edit_line(self.editor, chord, is_right_to_left(self.editor.text)):
            self._replacing, self._age = False, 0.0
        return edited
