"""A long slider for `shakefreq` over the scene, marked with the structure's own lowest frequencies."""

import math
from concurrent.futures import Future
from functools import partial

from goo.background import Worker
from goo.game.game import Game
from goo.game.resonance import analysis_of
from goo.game.twin_session import TwinSession
from goo.graphics.canvas import Canvas, Rect, fade, rgb
from goo.physics.modes import Modes, NoModes
from goo.screens.common.console_view import ConsoleView
from goo.screens.common.dock import Dock
from goo.screens.lab.variables_panel import VariablesPanel
from goo.ui import Slider, style
from goo.ui.pointer import Pointer
from goo.variables import VARIABLES

HEIGHT = 70.0
LOWEST = 0.2  # Hz, at the left end, unless a mark lies lower
MARKS = 5
SNAP = 5.0  # canvas units within which the knob snaps to a mark
EXCITED = 0.005  # the least share of the mass that a mode must move sideways, for shaking to excite it
PAUSE, RETRY_AFTER = 0.15, 2.0  # seconds between analyses
MARK = rgb("#d6336c")


def _three_digits(frequency: float) -> float:
    return float(f"{frequency:.3g}")


class FrequencySlider(Slider):
    def __init__(self, panel: VariablesPanel) -> None:
        get, put = lambda: float(panel.get("shakefreq")), partial(panel.put, "shakefreq")
        super().__init__("Frequency", get, put, LOWEST, VARIABLES["shakefreq"].high, logarithmic=True)
        self.marks: dict[float, bool] = {}  # frequencies, and whether shaking from side to side excites each
        self.remark = ""
        self.tip = "Click a mark to shake at it. Shaking from side to side cannot find a hollow one."

    def mark(self, analysis: Future[Modes]) -> None:
        try:
            modes = analysis.result()
        except NoModes as reason:
            self.marks, self.remark = {}, f"{reason}, so there are no marks."
            return
        self.marks, self.remark = {}, "Marks are the structure's own frequencies."
        for frequency, sideways in zip(map(_three_digits, modes.frequencies), modes.sideways, strict=True):
            if VARIABLES["shakefreq"].low <= frequency <= self.high and len(self.marks) < MARKS:
                self.marks[frequency] = self.marks.get(frequency, False) or bool(sideways > EXCITED)
        if not self.marks:
            above = modes.frequencies[modes.frequencies > self.high]
            self.remark = f"Its lowest frequency is {above[0]:.3g} Hz, off the scale." if len(above) else "It is slack."
        if not self.pressed:
            self.low = LOWEST if min(self.marks, default=LOWEST) >= LOWEST else VARIABLES["shakefreq"].low

    def x_of(self, frequency: float) -> float:
        return self.track.x + self.track.width * self.share_of(frequency)

    def value_at(self, share: float) -> float:
        """To three digits, since a peak can be a few hundredths wide."""
        share = min(max(share, 0.0), 1.0)
        gaps = {mark: abs(self.share_of(mark) - share) * self.track.width for mark in self.marks}
        if gaps and min(gaps.values()) <= SNAP:
            return min(gaps, key=gaps.__getitem__)
        return _three_digits(self.low * (self.high / self.low) ** share)

    def on_press(self, pointer: Pointer) -> bool:
        if pointer.button == "left" and pointer.y < self.track.y - 6 and self.marks:
            nearest = min(self.marks, key=lambda mark: abs(self.x_of(mark) - pointer.x))
            if abs(self.x_of(nearest) - pointer.x) < 18:
                self.put(nearest)
                return False
        return super().on_press(pointer)

    def on_key(self, chord: str) -> bool:
        """An arrow key stops at a mark on its way."""
        before, handled = self.get(), super().on_key(chord)
        low, high = sorted((before, self.get()))
        if chord in ("left", "right") and (passed := [mark for mark in self.marks if low < mark < high]):
            self.put(min(passed, key=lambda mark: abs(mark - before)))
        return handled

    def draw(self, canvas: Canvas) -> None:
        (x, top, _, _), track, value = self.rect, self.track, self.get()
        taken = canvas.text(f"Shaking at {value:g} Hz", x, top + 9, 16, style.INK, bold=True)
        remark = canvas.shorten(self.remark, self.rect.width - taken - 16, 13)
        canvas.text(remark, self.rect.right, top + 9, 13, style.FAINT, align="right")
        y, free_from = track.centre[1], -math.inf
        self.draw_track(canvas)
        for frequency, excited in self.marks.items():
            at, words = self.x_of(frequency), f"{frequency:g}"
            color = MARK if excited else fade(MARK, 0.6)
            canvas.disc(at, y, 7.5, color)
            if not excited:
                canvas.disc(at, y, 5, style.PAPER)
            half = canvas.measure(words, 13, bold=True) / 2
            if at - half > free_from:
                canvas.text(words, at, y - 21, 13, color, align="centre", bold=True)
                free_from = at + half + 4
        self.draw_knob(canvas)


def _inputs(game: Game) -> list[object]:
    """All that the frequencies depend on. Swaying changes none of it."""
    balls, strands, variables = game.state.balls, game.state.strands, game.variables
    pins = balls.position[balls.pinned]
    layout = (pins - pins[:1]).round(3) + 0.0
    columns = strands.ends, strands.rest, balls.mass, balls.carried_mass, balls.pinned, balls.normal.any(axis=1), layout
    return [variables.springk, variables.gravity, variables.loadstiffen, *(values.tobytes() for values in columns)]


class FrequencyBar(Dock):
    """It appears when a scene is first shaken, and stays, so that the layout does not jump as `shake` passes 0."""

    def __init__(self, session: TwinSession, panel: VariablesPanel, console: ConsoleView) -> None:
        self._session, self._panel, self._console = session, panel, console
        self.slider = FrequencySlider(panel)
        self._shaken: object = None  # the last level that was shaken
        self._analysed: object = None  # the inputs of the last analysis
        self._analysis: Future[Modes] | None = None  # while it is under way
        self._age = math.inf
        super().__init__([self.slider])
        self.visible = self._is_wanted

    def _is_wanted(self) -> bool:
        if any(game.variables.shake for game in self._session.games):
            self._shaken = self._session.game.level
        return self._shaken is self._session.game.level

    def update(self, dt: float) -> None:
        game, self._age = self._panel.games[0], self._age + dt
        if self._analysis and self._analysis.done():
            self.slider.mark(self._analysis)
            self._analysis, self._age = None, 0.0
        elif not self._analysis and self._age > PAUSE:
            # With no marks, retry now and then: a structure that was toppling may have come to rest.
            inputs = _inputs(game)
            if inputs != self._analysed or (not self.slider.marks and self._age > RETRY_AFTER):
                worker = Worker("modes")  # a large structure takes many frames' time
                self._analysed, self._analysis = inputs, worker.submit(analysis_of(game))
                worker.close()
        super().update(dt)

    def take_room(self, room: Rect) -> Rect:
        """It sits below the open console, so that the marks stay in view while variables are typed."""
        self.rect = room._replace(y=max(room.y, self._console.depth), height=HEIGHT)
        return room.overlap(room._replace(y=self.rect.bottom))

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.slider.arrange(canvas, self.rect.inset(14, 5))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.rect.inset(-0.5), style.PAPER)
        canvas.fill(self.rect.place(self.rect.width, 2, 0, 1), style.INK)
        super().draw(canvas)
