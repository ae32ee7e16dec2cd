"""Medals as a level shows them: what they ask for in its menu, and the card that awards them after a win."""

import math
from collections.abc import Callable, Collection

from goo.audio import Sound
from goo.game.game import Game
from goo.game.rewards import Tally
from goo.graphics.canvas import Canvas, Rect, fade, mix
from goo.level.model import MASTER, Marks, Medals
from goo.screens.common.goal_displays import MEDAL_ICONS, aim_of
from goo.screens.common.masters_mark import TITLE, VIOLET, Badge, draw_badge, masters_aim
from goo.screens.common.rewards import news
from goo.screens.common.session_screen import SessionScreen
from goo.screens.common.time_control import clock_text
from goo.storage import LevelRecord, Result
from goo.storage.progress import tally
from goo.ui import Button, Callback, Column, Dialog, Icon, Label, Row, Spring, Widget, keys, style
from goo.variables import TICKS_PER_SECOND

CHEERS = ("It holds!", "Well built!", "Splendid!", "Perfectly gooey!")  # by the number of medals
MASTERLY = "Masterly!"
FAREWELL = "That was the last level. Thank you for playing!"
FIRST_MEDAL_AT, MEDALS_APART = 0.45, 0.4  # seconds
GOLD = style.shades(style.AMBER)[0]


class Medal(Widget):
    """One score of the play, under a medal that drops in if it was earned."""

    def __init__(self, game: Game, result: Result, name: str, delay: float, sound: Sound) -> None:
        super().__init__()
        self.name, self.earned = f"{name} medal", name in result.run.medals
        self._sound, self._icon, self._delay = sound, MEDAL_ICONS[name], delay
        self._arrival, self._age = Spring(), 0.0
        self.width, self.height = 146.0, 164.0
        self._note = "New medal!" if name in result.new_medals else "New best!" if name in result.new_records else ""
        self._had_it = name in result.before.medals
        self._aim, score = aim_of(game.level.medals, name), game.score
        self.text = {
            "balls": f"{score.balls} {'saved' if game.needed else 'unused'}",
            "moves": f"{score.moves} move{'s' * (score.moves != 1)}",
            "time": clock_text(round(score.time * TICKS_PER_SECOND)),
        }[name]

    def update(self, dt: float) -> None:
        before, self._age = self._age, self._age + dt
        if self.earned and before < self._delay <= self._age:
            self._sound.play("medal")
        self._arrival.follow(float(self.earned and self._age >= self._delay), dt)

    def draw(self, canvas: Canvas) -> None:
        x, y, size = self.rect.centre[0], self.rect.y + 50, self._arrival.value
        canvas.disc(x, y, 38, style.SAND)
        canvas.icon(self._icon, x, y, 38, fade(style.FAINT, 0.55))
        if self._had_it:
            canvas.ring(x, y, 38, style.AMBER, 4)
        if size > 0:
            self._draw_medal(canvas, x, y, size)
        canvas.text(self.text, x, y + 74, 22, style.INK, align="centre", bold=True)
        canvas.text(self._aim, x, y + 99, style.SMALL, style.FAINT, align="centre")
        if self._note and self._age > self._delay:
            tag = Rect.around(x, y + 42, canvas.measure(self._note, 13, bold=True) + 20, 23)
            style.draw_goo(canvas, tag, style.CORAL)
            canvas.text(self._note, *tag.centre, 13, style.PAPER, align="centre", bold=True)

    def _draw_medal(self, canvas: Canvas, x: float, y: float, size: float) -> None:
        turn = 0.0 if Spring.calm else self._age * 0.35
        angles = [turn + math.tau * petal / 12 for petal in range(12)]
        petals = [(x + 37 * size * math.cos(angle), y + 37 * size * math.sin(angle)) for angle in angles]
        shade, rim = style.shades(style.AMBER)
        canvas.discs(petals, 11.5 * size, rim)
        canvas.discs(petals, 9.5 * size, shade)
        style.draw_goo(canvas, Rect.around(x, y, 72 * size, 72 * size), style.AMBER, wobble=0.0, radius=40 * size)
        canvas.icon(self._icon, x, y + 1, 38 * size, style.INK)


class MastersRibbon(Widget):
    """What the master's mark asks for. If it was earned, a sash unrolls and the badge lands on it."""

    def __init__(self, marks: Marks, result: Result, delay: float, sound: Sound) -> None:
        super().__init__()
        self.name, self.text, self.height = TITLE, masters_aim(marks), 66.0
        self.earned, self._had_it = MASTER in result.run.medals, MASTER in result.before.medals
        self._sound, self._delay, self._arrival, self._age = sound, delay, Spring(), 0.0

    def update(self, dt: float) -> None:
        before, self._age = self._age, self._age + dt
        if self.earned and before < self._delay <= self._age:
            self._sound.play("master")
        self._arrival.follow(float(self.earned and self._age >= self._delay), dt)

    def draw(self, canvas: Canvas) -> None:
        sash, size = self.rect.inset(8, 6), self._arrival.value
        x, y, lit = sash.x + 40, sash.centre[1], size > 0.5
        canvas.panel(sash, fade(style.SAND, 0.6), 27)
        if size > 0.15:
            unrolled = sash._replace(width=sash.width * min(size, 1.0))
            canvas.panel(unrolled, VIOLET, 27, bottom=mix(VIOLET, style.INK, 0.6), rim=style.AMBER, rim_width=2.5)
        draw_badge(canvas, (x, y), 20, self._had_it)
        if size > 0:
            canvas.disc(x, y, 36 * size, fade(style.AMBER, 0.7), blur=14)
            draw_badge(canvas, (x, y), 31 * size, True, 0.0 if Spring.calm else round(self._age * 0.25, 2))
        title = f"{TITLE}, which you have" if self._had_it else f"{TITLE} earned!" if lit else TITLE
        canvas.text(title, x + 50, y - 10, 18, style.AMBER if lit else style.INK, bold=True)
        aim = canvas.shorten(self.text, sash.right - x - 62, 14)
        canvas.text(aim, x + 50, y + 12, 14, style.PAPER if lit else style.FAINT)


def _remark(result: Result) -> str:
    if result.unfair == "tuned":
        return "Won with the physics tuned, so no medals this time."
    if result.unfair:
        return "Won with help, so no medals this time."
    if not (held := result.held):
        return ""
    goo = f"{result.new_surplus} more goo for your endless tower.\n" if result.new_surplus else ""
    gained = tally([LevelRecord(medals=result.new_medals)])
    return (goo + news(Tally(held.medals - gained.medals, held.marks - gained.marks), held)).strip()


def result_dialog(
    screen: SessionScreen, result: Result, watch: Callback, has_next: bool, is_last: bool, has_story: bool
) -> Dialog:
    restart, next_level = screen.shortcuts[keys.RETRY], screen.shortcuts[keys.NEXT_LEVEL]
    medals: list[Medal] = []
    for name in MEDAL_ICONS:
        delay = FIRST_MEDAL_AT + MEDALS_APART * sum(medal.earned for medal in medals)
        medals.append(Medal(screen.game, result, name, delay, screen.sound))
    count, marks = sum(medal.earned for medal in medals), screen.game.level.medals
    dialog = Dialog(MASTERLY if MASTER in result.run.medals else CHEERS[count], Row(*medals), width=590)
    if MASTER in marks.offered and not result.unfair:
        dialog.add(MastersRibbon(marks.master, result, FIRST_MEDAL_AT + MEDALS_APART * (count + 0.5), screen.sound))
    dialog.add(Label(remark := _remark(result), 16, style.PLUM, align="centre").having(visible=bool(remark)))
    dialog.add(Label(FAREWELL, 16, align="centre", bold=True).having(visible=is_last and not has_story))
    open_map = screen.navigator.open_map
    if has_story:
        onward = dialog.button("What next?" if has_next else "The ending", next_level, icon="story", primary=True)
    elif has_next:
        onward = dialog.button("Next level", next_level, icon="next", primary=True)
    else:
        onward = dialog.button("To the map", open_map, icon="map", primary=True)
    retry = dialog.button("", restart, icon="retry").having(name="Retry", tip="Retry")
    replay = Button("", watch, icon="film").having(name="Replay", tip="Watch the replay")
    to_map = dialog.button("", open_map, icon="map").having(name="Map", tip="Map", visible=has_next)
    dialog.add(Row(retry, replay, to_map, dialog.button("Keep playing"), onward, gap=10))
    dialog.expected = onward
    dialog.keys = {keys.RETRY.chords[0]: restart, keys.NEXT_LEVEL.chords[0]: next_level}
    return dialog


def medal_aims(medals: Medals, earned: Collection[str]) -> Widget:
    """What the medals ask for. Those that the player has are gold."""
    aims = []
    for name, icon in MEDAL_ICONS.items():
        if aim := aim_of(medals, name):
            row = Row(Icon(icon, 20, GOLD if name in earned else style.FAINT), Label(aim, style.SMALL), gap=5)
            aims.append(row.having(tip=f"The medal for {name}" + (", which you have" if name in earned else "")))
    rows = [Row(Label("Medals", style.SMALL, style.FAINT, bold=True), *aims, gap=14)] if aims else []
    if MASTER in medals.offered:
        words = Label(masters_aim(medals.master).removesuffix(", in one run"), style.SMALL)
        row = Row(Label("Master", style.SMALL, style.FAINT, bold=True), Badge(MASTER in earned, 10), words, gap=8)
        rows.append(row.having(tip=f"{TITLE}: all of it in one run" + (". You have it" if MASTER in earned else "")))
    return Column(*rows, gap=4).having(visible=bool(rows))


def masters_gauge(game: Callable[[], Game]) -> Widget:
    """For the HUD: the badge, which shines for as long as this play can still earn it."""
    marks = game().level.medals.master

    def in_reach() -> bool:
        state = game().state
        moves, tick = (state.won_moves, state.won_tick) if game().won else (state.moves, state.tick)
        return not state.tuned and marks.all_met(marks.balls or 0, moves, tick / TICKS_PER_SECOND)

    tip = f"{TITLE}: {masters_aim(marks)}"
    return Badge(in_reach, 13).having(tip=lambda: tip if in_reach() else f"{tip}. This play cannot earn it")
