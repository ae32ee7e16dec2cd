"""What the map is drawn with: flat goo, a card for each level, and the caption that tells more about one."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from goo.geometry import Point
from goo.graphics.canvas import Canvas, Color, Rect, fade, mix
from goo.level.catalog import title_of
from goo.level.model import MASTER, MEDALS
from goo.level.pack import Pack
from goo.screens.common.goal_displays import MEDAL_ICONS
from goo.screens.common.masters_mark import draw_badge
from goo.screens.common.previews import LevelPreview, Previews
from goo.screens.common.time_control import clock_text
from goo.storage.identity import key_prefix
from goo.storage.progress import LevelRecord, Progress
from goo.ui import Button, Callback, Pressable, Size, Spring, Widget, style
from goo.variables import TICKS_PER_SECOND

RIM = 6.0
PLATE = 32.0  # the height of the strip that bears the name
ASPECT = 1.6


def along(start: Point, end: Point, shares: ArrayLike, sag: float = 0.0) -> np.ndarray:
    """Points on a strand that hangs by so much in the middle."""
    share = np.asarray(shares, float).reshape(-1, 1)
    return np.add(start, share * np.subtract(end, start)) + 4 * share * (1 - share) * (0.0, sag)


def draw_strand(canvas: Canvas, start: Point, end: Point, width: float, sag: float = 0.0) -> None:
    """Thick at the ends and pinched in the middle."""
    shares = np.linspace(0, 1, 25)
    points = along(start, end, shares, sag)
    widths = width * (0.3 + 0.7 * np.abs(shares[1:] + shares[:-1] - 1) ** 2.2)
    canvas.polyline(points, style.INK, widths)
    highlight = points[2:-2] - widths[2:-1, None] * (0.0, 0.2)
    canvas.polyline(highlight, mix(style.PLUM, style.WHITE, 0.12), widths[2:-2] * 0.2)


def draw_planned_strand(canvas: Canvas, start: Point, end: Point) -> None:
    count = max(int(np.hypot(*np.subtract(end, start)) / 15), 2)
    dots = along(start, end, (np.arange(count) + 0.5) / count)
    canvas.discs(dots, 4.4, fade(style.INK, 0.55))
    canvas.discs(dots, 2.8, style.PAPER)


def draw_ball(canvas: Canvas, at: Point, radius: float, toward: Point | None, color: Color = style.PLUM) -> None:
    """Awake and looking at a point, or else with no face."""
    style.draw_goo(canvas, Rect.around(*at, 2 * radius, 2 * radius), color, wobble=0.0)
    if toward:
        style.draw_eyes(canvas, at[0], at[1] - radius * 0.1, radius * 0.36, toward)


def draw_medal(canvas: Canvas, name: str, at: Point, radius: float, earned: bool) -> None:
    if name == MASTER:
        draw_badge(canvas, at, radius, earned)
        return
    if earned:
        draw_ball(canvas, at, radius, None, style.AMBER)
    else:
        canvas.disc(*at, radius, mix(style.INK, style.PLUM, 0.8))
    canvas.icon(MEDAL_ICONS[name], *at, radius * 1.2, style.INK if earned else fade(style.PAPER, 0.45))


class Card(Pressable):
    """A button on the map: a picture in a frame of goo, over a name. This plain one shows an icon."""

    def __init__(self, text: str, action: Callback, icon: str = "", note: str = "") -> None:
        super().__init__(action)
        self.text, self.icon, self.note = text, icon, note
        self.buttons: list[Button] = []  # in its top right corner
        self.on_arrow: Callable[[int], object] = lambda _: None

    @property
    def won(self) -> bool:
        return False

    def on_key(self, chord: str) -> bool:
        if self.focused and chord in ("left", "right"):
            self.on_arrow(1 if chord == "right" else -1)
            return True
        return super().on_key(chord)

    def draw(self, canvas: Canvas) -> None:
        swell = self.swell.value
        body, radius = self.rect.inset(-abs(swell) * 6, -swell * 4.5), min(self.rect.width * 0.12, 30)
        canvas.panel(body.moved(0, 7), fade(style.INK, 0.35), radius, blur=12)
        if self.focused:
            style.draw_focus(canvas, body, radius)
        top = mix(style.PLUM, style.WHITE, 0.15 * max(swell, 0.0))
        canvas.panel(body, top, radius, bottom=style.INK, rim=style.INK, rim_width=2, wobble=0.8, phase=self.rect.x)
        window = Rect(body.x + RIM, body.y + RIM, body.width - 2 * RIM, body.height - RIM - PLATE)
        self._draw_window(canvas, window, radius - RIM + 1)
        size = 17.0 if body.width > 200 else 14.0
        name = canvas.shorten(self.text, self.rect.width - 22, size, bold=True)
        canvas.text(name, body.centre[0], body.bottom - PLATE / 2 - 1, size, style.PAPER, align="centre", bold=True)

    def _draw_window(self, canvas: Canvas, window: Rect, radius: float) -> None:
        canvas.panel(window, style.PAPER, radius, bottom=style.SAND)
        if self.icon:
            color = style.CORAL if self.icon == "warning" else style.PLUM
            canvas.icon(self.icon, *window.centre, window.height * 0.45, color)


class LevelCard(Card):
    def __init__(self, file: Path, key: str, previews: Previews, progress: Progress, action: Callback) -> None:
        """`key` is that of the level's record, if it is known without reading the file."""
        super().__init__(title_of(file), action)
        self.file, self._key, self._previews, self._progress = file, key, previews, progress
        self.number = 0
        self._opacity = 0.0  # of its thumbnail, which fades in

    @property
    def preview(self) -> LevelPreview:
        return self._previews[self.file]

    @property
    def key(self) -> str:
        return self._key or self.preview.record_key

    @property
    def record(self) -> LevelRecord:
        return self._progress.at(self.key, self.preview.puzzle_key)

    @property
    def won(self) -> bool:
        return self.record.won

    def update(self, dt: float) -> None:
        super().update(dt)
        self._take_words()
        self._opacity = min(self._opacity + (1 if Spring.calm else 5 * dt), 1.0) if self.preview.texture else 0.0

    def _take_words(self) -> None:
        preview = self.preview
        self.icon, self.note = ("warning", preview.error) if preview.error else ("", "")
        if preview.level:
            self.text, self.note = preview.level.name, preview.level.blurb

    def _draw_window(self, canvas: Canvas, window: Rect, radius: float) -> None:
        self._draw_picture(canvas, window, radius)
        self._draw_marks(canvas, window, 17.0 if window.width > 190 else 14.0)

    def _draw_picture(self, canvas: Canvas, window: Rect, radius: float) -> None:
        preview = self.preview
        if self._opacity < 1:
            super()._draw_window(canvas, window, radius)
        if preview.texture:
            canvas.picture(preview.texture, window, radius, fade(style.WHITE, self._opacity))

    def _draw_marks(self, canvas: Canvas, window: Rect, size: float) -> None:
        corner = window.x + 6, window.y + 6
        if self.won:
            draw_ball(canvas, corner, size + 1, None, style.LEAF)
            canvas.icon("check", *corner, size * 1.25, style.INK)
        elif self.number:
            draw_ball(canvas, corner, size, None, style.PAPER)
            canvas.text(str(self.number), *corner, size * 1.1, style.INK, align="centre", bold=True)
        if not (self.won and (level := self.preview.level)):
            return
        # A medal that was earned stays, even if the level no longer offers it.
        held = self.record.medals
        medals = [name for name in MEDALS if name in level.medals.offered or name in held] + [MASTER] * (MASTER in held)
        for place, name in enumerate(medals):
            x = window.centre[0] + (place - (len(medals) - 1) / 2) * size * 1.9
            canvas.disc(x, window.bottom - size * 0.55, size, style.INK)
            draw_medal(
                canvas, name, (x, window.bottom - size * 0.55), size * (1 if name == MASTER else 0.84), name in held
            )


class FolderCard(LevelCard):
    """A pack, or a folder of levels, as a pile of cards with its first level on top."""

    def __init__(self, pack: Pack, previews: Previews, progress: Progress, action: Callback) -> None:
        manifest, prefix = pack.manifest, key_prefix(pack)
        super().__init__(pack.file_of(manifest.stops[0]), "", previews, progress, action)
        self.text, count = manifest.name, len(manifest.stops)
        won = sum(progress[prefix + stop.id].won for stop in manifest.stops) if prefix else 0
        self._tally = f"{won} of {count} won" if won else f"{count} level{'s' * (count != 1)}"
        credit = [manifest.author and f"By {manifest.author}", manifest.version and f"Version {manifest.version}"]
        self.note = "  ·  ".join(filter(None, [*credit, manifest.about])) or self._tally

    def _take_words(self) -> None: ...

    def draw(self, canvas: Canvas) -> None:
        for depth in (2, 1):
            under = self.rect.inset(11 * depth, 0).moved(0, -7 * depth)
            canvas.panel(under, mix(style.PLUM, style.PAPER, 0.2 * depth), 24, rim=style.INK, rim_width=2)
        super().draw(canvas)

    def _draw_marks(self, canvas: Canvas, window: Rect, size: float) -> None:
        tag = window.inset(8).place(canvas.measure(self._tally, 14, bold=True) + 22, 24, 0, 1)
        canvas.panel(tag, style.GLASS, 12)
        canvas.text(self._tally, *tag.centre, 14, style.PAPER, align="centre", bold=True)


def _figure(name: str, value: float) -> str:
    if name == "time":
        return clock_text(round(value * TICKS_PER_SECOND), tenths=value % 1 != 0)
    return f"{value} {name.removesuffix('s') if value == 1 else name}"


class LevelCaption(Widget):
    """The teaser of the level that the player is looking at, with its medals and their bests."""

    card: Card | None = None

    @property
    def text(self) -> str:
        return self.card.note if self.card else ""

    @property
    def figures(self) -> dict[str, tuple[str, str]]:
        """By medal: what earns it, and the player's best."""
        card = self.card
        if not isinstance(card, LevelCard) or isinstance(card, FolderCard) or not (level := card.preview.level):
            return {}
        figures = {}
        for name in MEDAL_ICONS:
            target, best = getattr(level.medals, name), getattr(card.record, name)
            if target is not None or best is not None:
                unset = "Unranked" if card.record.only_unfairly else "No best yet"
                aim = name.title() if target is None else _figure(name, target)
                figures[name] = aim, unset if best is None else f"Best: {_figure(name, best).split()[0]}"
        if card.won and MASTER in level.medals.offered:
            marks = level.medals.master
            aims = [_figure(name, target) for name in MEDALS if (target := getattr(marks, name)) is not None]
            figures[MASTER] = "Master", ", ".join(aims)
        return figures

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return min(room[0], 1080.0), 92.0 if room[1] > 560 else 78.0

    def draw(self, canvas: Canvas) -> None:
        if not (card := self.card):
            return
        style.draw_glass(canvas, self.rect, 28)
        figures, (_, middle) = self.figures, self.rect.centre
        widths = [
            66 + max(canvas.measure(aim, 16, bold=True), canvas.measure(best, 13)) for aim, best in figures.values()
        ]
        left, right = self.rect.x + 26, self.rect.right - 14 - sum(widths)
        size = 16.0 if self.rect.height > 80 else 14.0
        lines = list(canvas.wrap(self.text[:400], right - left - 14, size)) if self.text else []
        if len(lines) > 2:
            lines[1:] = [canvas.shorten(" ".join(lines[1:]), right - left - 14, size)]
        y = middle - size * 0.65 * len(lines)
        title = canvas.shorten(card.text, right - left - 14, size * 1.3, bold=True)
        canvas.text(title, left, y, size * 1.3, style.AMBER, bold=True)
        if isinstance(card, LevelCard) and card.preview.level and (author := card.preview.level.author):
            x = left + canvas.measure(title, size * 1.3, bold=True) + 12
            if (room := right - 14 - x) > 60:
                canvas.text(canvas.shorten(f"by {author}", room, size), x, y + 1, size, fade(style.PAPER, 0.75))
        for row, line in enumerate(lines):
            canvas.text(line, left, y + size * (1.5 + 1.25 * row), size, style.PAPER)
        for place, (name, (aim, best)) in enumerate(figures.items()):
            x = right + sum(widths[:place])
            draw_medal(canvas, name, (x + 19, middle), 19, isinstance(card, LevelCard) and name in card.record.medals)
            canvas.text(aim, x + 45, middle - 10, 16, style.PAPER, bold=True)
            canvas.text(best, x + 45, middle + 11, 13, fade(style.PAPER, 0.75))
