"""The card shown after a win: three medals, and the way on."""

import math

from goo.audio import Sound
from goo.game.game import Game
from goo.graphics.canvas import Canvas, Rect, fade
from goo.screens.common.medals import MEDAL_ICONS, aim_of
from goo.screens.common.timeline import clock_text
from goo.screens.play.pause_menu import LevelActions
from goo.screens.services import Services
from goo.storage import Result
from goo.ui import Button, Dialog, Label, Row, Size, Spring, Widget, keys, style
from goo.variables import TICKS_PER_SECOND

CHEERS = ("It holds!", "Well built!", "Splendid!", "Perfectly gooey!")  # by the number of medals
FAREWELL = "That was the last level. Thank you for playing!"
FIRST_MEDAL_AT, MEDALS_APART = 0.45, 0.4  # seconds


class Medal(Widget):
    """One score of the play, under a medal that drops in if it was earned."""

    def __init__(self, game: Game, result: Result, name: str, delay: float, sound: Sound) -> None:
        super().__init__()
        self.name, self.earned = f"{name} medal", name in result.run.medals
        self._sound, self._icon, self._delay = sound, MEDAL_ICONS[name], delay
        self._arrival, self._age = Spring(), 0.0
        self._note = "New medal!" if name in result.new_medals else "New best!" if name in result.new_records else ""
        self._had_it = name in result.before.medals
        self._aim, score = aim_of(game.level.medals, name), game.score
        self.text = {
            "balls": f"{score.balls} {'saved' if game.needed else 'unused'}",
            "moves": f"{score.moves} move{'s' * (score.moves != 1)}",
            "time": clock_text(round(score.time * TICKS_PER_SECOND)),
        }[name]

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return 146.0, 164.0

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


def _remark(result: Result) -> str:
    if result.unfair == "tuned":
        return "Won with the physics tuned, so no medals this time."
    if result.unfair:
        return "Won with help, so no medals this time."
    count = result.new_surplus
    return f"{count} more goo for your endless tower." if count else ""


def result_dialog(services: Services, game: Game, result: Result, actions: LevelActions, is_last: bool) -> Dialog:
    medals: list[Medal] = []
    for name in MEDAL_ICONS:
        delay = FIRST_MEDAL_AT + MEDALS_APART * sum(medal.earned for medal in medals)
        medals.append(Medal(game, result, name, delay, services.sound))
    dialog = Dialog(CHEERS[len(result.run.medals)], Row(*medals), width=590)
    if remark := _remark(result):
        dialog.add(Label(remark, 16, style.PLUM, align="centre"))
    if is_last:
        dialog.add(Label(FAREWELL, 16, align="centre", bold=True))
    open_map = services.navigator.open_map
    if actions.has_next:
        onward = dialog.button("Next level", actions.next_level, icon="next", primary=True)
    else:
        onward = dialog.button("To the map", open_map, icon="map", primary=True)
    retry = dialog.button("", actions.retry, icon="retry").having(name="Retry", tip="Retry")
    replay = Button("", actions.watch_replay, icon="film").having(name="Replay", tip="Watch the replay")
    to_map = dialog.button("", open_map, icon="map").having(name="Map", tip="Map", visible=actions.has_next)
    dialog.add(Row(retry, replay, to_map, dialog.button("Keep playing"), onward, gap=10))
    dialog.expected = onward
    dialog.keys = {keys.RETRY.chords[0]: actions.retry, keys.NEXT_LEVEL.chords[0]: actions.next_level}
    return dialog
