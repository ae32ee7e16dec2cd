"""A screen's widgets together: which is under each pointer, which has the keyboard, and the dialogs on top."""

from goo.graphics.canvas import Canvas
from goo.ui.buttons import ACTIVATING, Pressable
from goo.ui.dialog import Dialog
from goo.ui.notes import draw_tip
from goo.ui.pointer import Pointer
from goo.ui.widget import Callback, Widget, now

TIP_DELAY = 0.45
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Surface:
    """Each input method returns whether the widgets took the input, or left it for the screen under them."""

    def __init__(self, click: Callback, navigable: bool) -> None:
        self.root = Widget()
        self.console = Widget()  # lies over all else, dialogs too, and is the first to be offered keys
        self.navigable = navigable  # Tab and the arrows move the focus. In a dialog they always do
        self.focus: Widget | None = None
        self._click = click
        self._dialogs: list[Dialog] = []
        self._ring_shows = False  # the focus ring shows only after keyboard navigation
        self._held: dict[int, tuple[Widget, str]] = {}  # by player: what was pressed, and with which button
        self._hovered: list[Widget] = []
        self._hovered_for = 0.0
        self._used: list[Widget] = []  # hovered and already pressed, so they show no tooltip

    @property
    def dialog(self) -> Dialog | None:
        self._dialogs = [dialog for dialog in self._dialogs if not dialog.closed]
        return self._dialogs[-1] if self._dialogs else None

    @property
    def top(self) -> Widget:
        """What input can reach."""
        return self.dialog or self.root

    @property
    def typing(self) -> bool:
        return self.focus is not None and self.focus.takes_text

    def open(self, dialog: Dialog) -> None:
        self.let_go()
        self.set_focus(None)
        dialog.closed = False
        self._dialogs.append(dialog)
        self.set_focus(dialog.expected or next(iter(self._reachable()), None))

    def set_focus(self, widget: Widget | None) -> None:
        before, self.focus = self.focus, widget
        if before is not widget:
            try:
                if before:
                    before.focused = False
                    before.on_focus(False)
            finally:
                if widget:
                    widget.on_focus(True)
        if widget:
            widget.focused = self._ring_shows

    def let_go(self) -> None:
        for widget, _ in self._held.values():
            widget.pressed = False
        self._held.clear()

    def holds(self, player: int) -> bool:
        return player in self._held

    def covers(self, pointer: Pointer) -> bool:
        return self.holds(pointer.player) or bool(self._path(pointer))

    def _path(self, pointer: Pointer) -> list[Widget]:
        return self.console.path_to(pointer.x, pointer.y) or self.top.path_to(pointer.x, pointer.y)

    def arrange(self, canvas: Canvas) -> None:
        for widget in (*self.root.shown, *self._dialogs, self.console):
            widget.arrange(canvas, canvas.area)

    def update(self, dt: float, pointers: list[Pointer]) -> None:
        """`pointers` are those that are free to hover."""
        if self.focus and self.focus not in self.top.walk():
            self.set_focus(None)
        hovered = [widget for pointer in pointers for widget in self._path(pointer)[:1]]
        self._hovered_for = self._hovered_for + dt if hovered == self._hovered else 0.0
        self._used = [widget for widget in self._used if widget in hovered]
        for widget in self._hovered:
            widget.hovered = False
        for widget in hovered:
            widget.hovered = now(widget.enabled)
        self._hovered = hovered
        self.root.update(dt)
        self.console.update(dt)
        if dialog := self.dialog:
            dialog.update(dt)
            if pointers:
                dialog.watched = pointers[0].x, pointers[0].y

    def draw(self, canvas: Canvas) -> None:
        self.root.draw(canvas)
        if dialog := self.dialog:
            dialog.draw(canvas)
        self.console.draw(canvas)
        tipped = self._hovered[:1] if self._hovered_for > TIP_DELAY and not self._used and not self._held else []
        if self._ring_shows and self.focus and self.focus.name:
            tipped = [self.focus]
        for widget in tipped:
            if now(widget.tip):
                draw_tip(canvas, widget)

    def press(self, pointer: Pointer) -> bool:
        if pointer.player in self._held:
            return True
        self._ring_shows = False
        path = self._path(pointer)
        self.set_focus(self.focus if self.focus in path or (self.dialog and not self.typing) else None)
        for widget in path:
            if now(widget.enabled) and widget.on_press(pointer):
                widget.pressed = True
                self._used = path[:1]
                self._held[pointer.player] = widget, pointer.button
                if widget.takes_text or (widget.focusable and (self.navigable or self.dialog)):
                    self.set_focus(widget)
                if widget.focusable:
                    self._click()
                break
        return bool(path)

    def drag(self, pointer: Pointer) -> bool:
        if held := self._held.get(pointer.player):
            held[0].on_drag(pointer)
        return held is not None

    def release(self, pointer: Pointer) -> None:
        widget, button = self._held.get(pointer.player, (None, ""))
        if widget and button == pointer.button:
            del self._held[pointer.player]
            widget.pressed = False
            widget.on_release(pointer)

    def scroll(self, pointer: Pointer, notches: float) -> bool:
        if self.console.on_scroll(pointer, notches):
            return True
        path = self._path(pointer)
        any(widget.on_scroll(pointer, notches) for widget in path)
        return bool(path)

    def text(self, text: str) -> None:
        (self.focus if self.focus and self.typing else self.console).on_text(text)

    def key(self, chord: str) -> bool:
        focus, dialog = self.focus, self.dialog
        if not self.typing and self.console.on_key(chord):
            return True
        if focus and now(focus.enabled) and focus.on_key(chord):
            if isinstance(focus, Pressable):
                self._click()
            return True
        if self.typing and chord in ("enter", "escape"):
            self.set_focus(None)
            if dialog and chord == "enter":
                self._step_from(focus, "tab")
        elif dialog and chord == "escape":
            dialog.cancel()
        elif chord in ("pageup", "pagedown") and (dialog or self.navigable):
            return any(widget.on_key(chord) for widget in self.top.walk() if not widget.focusable) or bool(dialog)
        elif (dialog or self.navigable or self.typing) and chord in ("tab", "shift+tab", *_DIRECTIONS):
            self._step_from(focus if self._ring_shows or self.typing or dialog else None, chord)
        elif dialog and (action := dialog.keys.get(chord)):
            dialog.close()
            action()
        elif (dialog or self.navigable) and not focus and chord in ACTIVATING:
            self._step_from(None, "tab")
        else:
            return dialog is not None or (self.typing and not chord.startswith("ctrl+") and not _is_function_key(chord))
        return True

    def _reachable(self) -> list[Widget]:
        return [widget for widget in self.top.walk() if widget.focusable and now(widget.enabled)]

    def _step_from(self, origin: Widget | None, chord: str) -> None:
        if not (reachable := self._reachable()):
            return
        if origin is None or origin not in reachable:
            target = self.focus if self.focus and self.focus in reachable else reachable[0]
        elif chord in _DIRECTIONS:
            target = _neighbour(origin, reachable, *_DIRECTIONS[chord])
        else:
            target = reachable[(reachable.index(origin) + (1 if chord == "tab" else -1)) % len(reachable)]
        self._ring_shows = True
        self.set_focus(target)
        for widget in self.top.walk():
            if widget.children and target in widget.walk():
                widget.reveal(target.rect)


def _is_function_key(chord: str) -> bool:
    return chord[0] == "f" and chord[1:].isdigit()


def _neighbour(origin: Widget, others: list[Widget], dx: int, dy: int) -> Widget:
    """The nearest widget in a direction, preferring one that is in line. It wraps round at the ends."""

    def cost(other: Widget) -> tuple[bool, float]:
        a, b = origin.rect, other.rect
        ahead = (b.centre[0] - a.centre[0]) * dx + (b.centre[1] - a.centre[1]) * dy
        aside = max(b.y - a.bottom, a.y - b.bottom, 0) if dx else max(b.x - a.right, a.x - b.right, 0)
        beyond = ahead >= (a.width if dx else a.height) / 2
        if not beyond and ahead > -1:
            return True, float("inf")
        return not beyond, ahead + (4 if beyond else 1000) * aside + 0.01 * abs(b.centre[bool(dx)] - a.centre[bool(dx)])

    best = min(others, key=cost)
    return origin if cost(best)[1] == float("inf") else best
