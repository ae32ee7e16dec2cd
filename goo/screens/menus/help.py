"""How to play, and every key and button, from the table in `goo.ui.keys`."""

from collections.abc import Callable, Iterable, Sequence

from goo.graphics.canvas import Canvas, fade, rgb
from goo.level.kinds import Kind, built_in_kinds
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.ui import Choice, Column, Dialog, Icon, Label, Row, Scroll, Size, Widget, keys, style

RULES = (
    ("moves", "Build", "Drag a ball near the structure, and let go when its strands show. Triangles are strong."),
    ("pipe", "Reach the pipe", "Goo that you did not build with climbs in. Save enough of it to win."),
    ("undo", "Be bold", "Undo and rewind are free and unlimited, and every level is open from the start."),
)
TALLEST_PAGE = 440.0
FRAME_HEIGHT = 178.0  # of all that is not the page


class KeyLine(Widget):
    """What something does, and the keys that do it."""

    SIZE, KEY_SIZE, GAP = 16.0, 13.0, 5.0

    def __init__(self, text: str, key_names: Sequence[str], icon: str = "") -> None:
        super().__init__()
        self.text, self.key_names, self.icon = text, key_names, icon

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return room[0], 27.0

    def draw(self, canvas: Canvas) -> None:
        x, y, right = self.rect.x, self.rect.centre[1], self.rect.right
        for name in reversed(self.key_names):
            right -= style.keycap_width(canvas, name, self.KEY_SIZE) + self.GAP
            style.draw_keycap(canvas, name, right + self.GAP, y - 1, self.KEY_SIZE)
        if self.icon:
            canvas.icon(self.icon, x + 10, y, 18, style.PLUM)
            x += 28
        x += canvas.text(canvas.shorten(self.text, right - x, self.SIZE), x, y, self.SIZE, style.INK)
        if right - x > 24:
            canvas.line((x + 10, y + 2), (right - 6, y + 2), fade(style.SAND, 0.8), 1.5)


def _group(title: str, lines: Iterable[Widget]) -> Column:
    return Column(Label(title, 19, style.PLUM, bold=True), *lines, gap=1)


def _two_columns(widgets: Sequence[Widget]) -> Row:
    half = (len(widgets) + 1) // 2
    return Row(*(Column(*side, gap=10).having(grows=True) for side in (widgets[:half], widgets[half:])), gap=36, down=0)


def _basics() -> list[Widget]:
    rules = []
    for icon, title, text in RULES:
        words = Label(title, style.LARGE, bold=True, align="centre"), Label(text, 16, align="centre")
        rules.append(Column(Icon(icon, 72, style.PLUM).having(height=110), *words, gap=6).having(grows=True))
    mouse = _group("With the mouse", (KeyLine(what, [how]) for what, how, _ in keys.GESTURES))
    first = (keys.UNDO, keys.RETRY, keys.HINT, keys.MENU)
    handy = _group("Good to know", (KeyLine(each.help, each.key_names[:1], each.icon) for each in first))
    return [Row(*rules, gap=30, down=0), _two_columns([mouse, handy])]


class HelpTabs(Choice):
    """Up and down scroll the page, since it has nothing to focus."""

    def __init__(self, page: Scroll, get: Callable[[], str], put: Callable[[str], object]) -> None:
        super().__init__("", list(PAGES), get, put)
        self._page = page

    def on_key(self, chord: str) -> bool:
        if direction := {"up": -1, "down": 1}.get(chord):
            self._page.offset += 54 * direction
        return bool(direction) or super().on_key(chord)


class KindIcon(Widget):
    """A kind of goo, by its shape and its colour."""

    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self._kind, self.width, self.height = kind, 44.0, 44.0

    def draw(self, canvas: Canvas) -> None:
        x, y = self.rect.centre
        canvas.icon(f"look-{self._kind.look}", x, y, 40, rgb(self._kind.color), outline=style.INK)
        if self._kind.has_eyes:
            style.draw_eyes(canvas, x, y + 2, 4.6, (x + 20, y))


def _kinds() -> list[Widget]:
    lines = []
    for kind in built_in_kinds():
        words = Column(Label(kind.name.title(), bold=True), Label(kind.about, 15), gap=-2)
        lines.append(Row(KindIcon(kind), words.having(grows=True)).having(height=62))
    return [_two_columns(lines)]


def _keyboard() -> list[Widget]:
    groups = [
        _group(title, (KeyLine(each.help, each.key_names, each.icon or "eye") for each in shortcuts))
        for title, shortcuts in keys.GROUPS.items()
    ]
    return [_two_columns(groups)]


def _gamepad() -> list[Widget]:
    bound = (each for group in keys.GROUPS.values() for each in group if each.pad)
    buttons = _group("Buttons", (KeyLine(each.help, [each.pad_name], each.icon) for each in bound))
    pointer = _group("The pointer", (KeyLine(what, [how]) for what, _, how in keys.GESTURES))
    friends = _group("Together", [Label("Each further pad adds a player with a pointer of their own, up to four.", 16)])
    return [_two_columns([pointer, friends, buttons])]


def _console() -> list[Widget]:
    about = "The console changes the physics while the game runs. For less stiffness, try springk 500; or type help."
    lines = [KeyLine(what, [keys.chord_name(chord) for chord in chords]) for chords, what in keys.CONSOLE_KEYS]
    return [Label(about, 16), _group("In the console", [KeyLine("Open", keys.CONSOLE.key_names), *lines])]


PAGES = {"Basics": _basics, "Goo": _kinds, "Keys": _keyboard, "Gamepad": _gamepad, "Console": _console}


class HelpScreen(Screen):
    overlay = True

    def __init__(self, services: Services, in_level: bool) -> None:
        super().__init__(services)
        self._page = Scroll(gap=26)
        # A player in the middle of a level most likely wants a key.
        self._turn_to("Keys" if in_level else "Basics")
        dialog = Dialog("Help", width=920, on_cancel=self.navigator.back)
        tabs = HelpTabs(self._page, lambda: self._title, self._turn_to).having(grows=True, name="Pages")
        done = dialog.button("Done", self.navigator.back, icon="check", primary=True)
        dialog.add(Row(tabs, done, gap=24), self._page)
        dialog.keys = dict.fromkeys(keys.HELP.chords, self.navigator.back)
        self.open(dialog)

    def update(self, dt: float) -> None:
        # One height for all pages, so that the tabs stay under the pointer.
        self._page.height = min(TALLEST_PAGE, self.canvas.area.height - FRAME_HEIGHT)

    def _turn_to(self, title: str) -> None:
        self._title = title
        self._page.column.children, self._page.offset = PAGES[title](), 0.0
