"""The drop-down console. The game runs on under it, and the mouse goes on building."""

import textwrap
from collections import deque
from functools import lru_cache, partial

from goo.console.editing import LineEditor
from goo.console.shell import Shell
from goo.game.session import Session
from goo.graphics.canvas import Canvas, Color, Rect, fade, mix, retained, rgb
from goo.graphics.lettering import covers
from goo.screens.services import Services
from goo.ui import Button, Callback, Pointer, Row, Spring, Widget, keys, style
from goo.ui.notes import MOST_LINES
from goo.ui.values import edit_line

SCROLLBACK = 2000  # lines
SIZE, PITCH = 15.5, 20.0  # of the letters, and from line to line
SHARE = 0.4  # of the window's height
MARGIN, PROMPT_HEIGHT, STRIP = 18.0, 46.0, 32.0
GROUND, FOOT = rgb("#272140"), rgb("#171326")
OUTPUT, TYPED, ERROR = rgb("#e4def5"), style.AMBER, rgb("#ff9488")
GREETING = "Try springk 800, or stepper euler. Type help for the rest; Tab completes."
# Where drips hang from its lower edge, as a share of the width, and how large each is.
DRIPS = ((0.27, 26.0), (0.3, 16.0), (0.68, 19.0), (0.78, 30.0))


class ConsoleView(Widget):
    solid = True

    def __init__(self, services: Services, session: Session, before_command: Callback) -> None:
        self._services, self._before_command = services, before_command
        self.shell = Shell(session, self.write)
        self.editor = LineEditor(services.profile.console_history)
        self.lines: deque[tuple[str, Color]] = deque([(GREETING, mix(OUTPUT, FOOT, 0.35))], SCROLLBACK)
        self.is_open = False
        self.scrolled = 0  # rows back from the end
        self._wheel = 0.0  # rows not yet scrolled: a trackpad turns by small parts of a notch
        self._drop = Spring()
        self._age = 0.0
        self._unseen: dict[bool, list[str]] = {False: [], True: []}  # by whether they are errors
        self._columns, self._page = 80, 10
        self._rows = lru_cache(maxsize=2 * SCROLLBACK)(self._wrap)
        self.nudges = {keys.NUDGE_DOWN: partial(self.shell.nudge, -1), keys.NUDGE_UP: partial(self.shell.nudge, +1)}
        nudges = [Button.of(shortcut, nudge, flat=True) for shortcut, nudge in self.nudges.items()]
        for button, shortcut in zip(nudges, self.nudges, strict=True):
            button.having(tip_key=shortcut.key_names[1], enabled=lambda: self.shell.last_set is not None)
        close = Button.of(keys.CONSOLE, self.toggle, flat=True).having(icon="up", name="Close", tip="Close")
        self._buttons = Row(*nudges, close, gap=0, align=1)
        super().__init__([self._buttons])

    @property
    def depth(self) -> float:
        """How far down the window it reaches now."""
        return max(self.rect.bottom, 0.0)

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self._age = 0.0

    def write(self, line: str, is_error: bool = False) -> None:
        """Add a line. While the console is shut, what would otherwise be missed becomes a toast as well."""
        self._append(line, ERROR if is_error else OUTPUT)
        if not self.is_open:
            self._unseen[is_error].append(line)

    def log_error(self, text: str) -> None:
        for line in text.splitlines():
            self._append(line, ERROR)

    def _append(self, line: str, color: Color) -> None:
        self.lines.append((line, color))
        if self.scrolled:
            self.scrolled += len(self._rows(line, self._columns))

    def _wrap(self, line: str, columns: int) -> list[str]:
        if covers(line, fixed=True):
            return [line] if len(line) <= columns else textwrap.wrap(line, columns, subsequent_indent="  ") or [""]
        canvas = self._services.canvas  # letters of other scripts are not a column each
        first, *rest = canvas.wrap(line, (columns - 2) * canvas.measure("m", SIZE, fixed=True), SIZE, fixed=True)
        return [first, *(f"  {row}" for row in rest)]

    # Input.

    def on_key(self, chord: str) -> bool:
        if chord in keys.CONSOLE.chords or (self.is_open and chord == "escape"):
            self.toggle()
            return True
        if not self.is_open:
            return False
        self._age = 0.0
        editor = self.editor
        actions: dict[str, Callback] = {
            "enter": self._submit,
            "tab": lambda: editor.complete(self.shell.complete),
            "shift+tab": lambda: editor.complete(self.shell.complete, backwards=True),
            "up": editor.older,
            "down": editor.newer,
            "ctrl+up": self.nudges[keys.NUDGE_UP],
            "ctrl+down": self.nudges[keys.NUDGE_DOWN],
            "pageup": lambda: self._scroll(self._page - 1),
            "pagedown": lambda: self._scroll(1 - self._page),
            "ctrl+a": editor.home,
            "ctrl+e": editor.end,
            "ctrl+w": lambda: editor.backspace(word=True),
            "ctrl+l": self._clear,
            "ctrl+c": self.shell.stop,
        }
        if chord in actions:
            actions[chord]()
        # Other chords with Ctrl type nothing, so they stay shortcuts: Ctrl+Z undoes a move with the console down.
        return chord in actions or edit_line(editor, chord) or not chord.startswith("ctrl+")

    def on_text(self, text: str) -> None:
        if self.is_open:
            self.editor.insert(text)

    def on_scroll(self, pointer: Pointer, notches: float) -> bool:
        if over := self.is_open and self.rect.contains(pointer.x, pointer.y):
            rows = round(turned := self._wheel + 3 * notches)
            self._wheel = turned - rows
            self._scroll(rows)
        return over

    def _submit(self) -> None:
        line, self.scrolled = self.editor.enter(), 0
        self._append(f"> {line}", TYPED)
        self._before_command()
        self.shell.submit(line)

    def _clear(self) -> None:
        self.lines.clear()
        self.scrolled = 0

    def _scroll(self, rows: int) -> None:
        total = sum(len(self._rows(line, self._columns)) for line, _ in self.lines)
        self.scrolled = max(min(self.scrolled + rows, total - self._page), 0)

    # Drawing.

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        height = rect.height * SHARE
        self.rect = Rect(0, (self._drop.value - 1) * height, rect.width, height)
        if self._drop.value > 0:
            self._columns = max(int((rect.width - 2 * MARGIN) / canvas.measure("m", SIZE, fixed=True)), 20)
            self._page = int((height - PROMPT_HEIGHT - 6) / PITCH)
            self._buttons.arrange(canvas, self.rect.place(rect.width, PROMPT_HEIGHT, 0, 1).inset(10, 0))

    def path_to(self, x: float, y: float) -> list[Widget]:
        return super().path_to(x, y) if self.is_open else []

    def update(self, dt: float) -> None:
        self._age += dt
        for is_error, lines in self._unseen.items():
            if lines:
                self._services.toasts.add("\n".join(lines[:MOST_LINES]), is_error, topic=f"console {is_error}")
                lines.clear()
        if self._drop.follow(float(self.is_open), dt) > 0:
            super().update(dt)

    def visible_rows(self) -> list[tuple[str, Color]]:
        """From the lowest up."""
        rows: list[tuple[str, Color]] = []
        for line, color in reversed(self.lines):
            if len(rows) >= self.scrolled + self._page:
                break
            rows += [(row, color) for row in reversed(self._rows(line, self._columns))]
        return rows[self.scrolled : self.scrolled + self._page]

    def draw(self, canvas: Canvas) -> None:
        if self._drop.value <= 0:
            return
        width, foot = self.rect.width, self.rect.bottom - PROMPT_HEIGHT
        canvas.fill(Rect(0, foot, width, PROMPT_HEIGHT), FOOT)  # next to the other fill, so that they share a draw call
        canvas.fill(Rect(0, 0, width, max(foot, 0.0)), GROUND)
        lowest = foot - 4 - STRIP * bool(self.editor.candidates)
        _draw_rows(canvas, tuple(self.visible_rows()), lowest)
        if self.scrolled:
            more = f"↓ {self.scrolled} more"
            canvas.text(more, width - MARGIN, lowest - 10, SIZE, style.AMBER, align="right", outline=FOOT)
        _draw_drips(canvas, self.rect, min(self._drop.value, 1.3))
        self._draw_prompt(canvas, foot + PROMPT_HEIGHT / 2)
        if self.editor.candidates:
            self._draw_candidates(canvas)
        super().draw(canvas)

    def _draw_prompt(self, canvas: Canvas, y: float) -> None:
        editor, size = self.editor, SIZE + 1.5
        cell = canvas.measure("m", size, fixed=True)
        left = MARGIN + 2 * cell
        room = Rect(left, y - PROMPT_HEIGHT / 2, self._buttons.children[0].rect.x - left - cell, PROMPT_HEIGHT)
        caret = canvas.caret(editor.text, editor.cursor, size, fixed=True)
        left -= max(caret - room.width, 0.0)
        canvas.text(">", MARGIN, y, size, style.AMBER, fixed=True, bold=True)
        if editor.text:
            with canvas.clipped(room.inset(-2, 0)):
                canvas.text(editor.text, left, y, size, style.WHITE, fixed=True)
        if self._age % 1.1 < 0.7:
            canvas.line((left + caret, y - 9), (left + caret, y + 9), style.AMBER, 2.2)

    def _draw_candidates(self, canvas: Canvas) -> None:
        """Over the prompt, as many as fit in a row, moving along as Tab goes through them."""
        candidates, chosen = self.editor.candidates, self.editor.chosen
        widths = [canvas.measure(word, SIZE, fixed=True) + 18 for word in candidates]
        first, room = 0, self.rect.width - 2 * MARGIN - 70
        while chosen is not None and first < chosen and sum(widths[first : chosen + 1]) > room:
            first += 1
        strip = Rect(0, self.rect.bottom - PROMPT_HEIGHT - STRIP, self.rect.width, STRIP)
        canvas.fill(strip, mix(FOOT, style.PLUM, 0.45))
        x, y = MARGIN, strip.centre[1]
        for index in range(first, len(candidates)):
            if x - MARGIN + widths[index] > room + 1e-6 and index > first:
                canvas.text(f"+{len(candidates) - index}", x + 9, y, SIZE, fade(OUTPUT, 0.6), fixed=True)
                break
            if index == chosen:
                canvas.panel(Rect(x, y - 12, widths[index], 24), style.AMBER, 12)
            canvas.text(candidates[index], x + 9, y, SIZE, style.INK if index == chosen else OUTPUT, fixed=True)
            x += widths[index]


@retained
def _draw_rows(canvas: Canvas, rows: tuple[tuple[str, Color], ...], foot: float) -> None:
    for index, (row, color) in enumerate(rows):
        canvas.text(row, MARGIN, foot - (index + 0.5) * PITCH, SIZE, color, fixed=True)


@retained
def _draw_drips(canvas: Canvas, rect: Rect, growth: float) -> None:
    for across, size in DRIPS:
        canvas.icon("drip", rect.width * across, rect.bottom + size * growth * 0.36, size * growth, FOOT)
