"""Watching a replay: pause, speed, scrubbing, and making a GIF of a part."""

import time
from collections.abc import Generator
from contextlib import closing
from functools import partial

from goo.files import failing_as
from goo.game.clock import Clock
from goo.game.explanation import explain
from goo.game.game import Game
from goo.game.history.playback import Playback
from goo.game.history.recording import Replay
from goo.game.history.rewind import Rewind
from goo.graphics.canvas import Canvas, Rect
from goo.markdown import table
from goo.numerals import format_number
from goo.screens.common.dialogs import WorkDialog
from goo.screens.common.hud import BAR, MARGIN
from goo.screens.common.hud_widgets import Gauge, GlassRow, StressLegend
from goo.screens.common.time_control import Timeline, clock_text
from goo.screens.common.view import LevelView
from goo.screens.common.wayfinding import Wayfinder
from goo.screens.replay.gif import exporting
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.storage.identity import plain_name
from goo.storage.replay_art import with_art
from goo.ui import Button, Column, Label, Panel, Pointer, ProgressBar, Row, Shortcut, Spacer, Widget, keys, style
from goo.variables import VARIABLES, Variables, format_value

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
CONTROLS_LINGER = 2.5  # seconds of undisturbed playing, after which the controls hide

FROM_START = Shortcut("From the start", ("r",), "retry")
STEP_BACK = Shortcut("Back one tick", ("comma",), "left", repeats=True)
STEP_ON = Shortcut("On one tick", ("period",), "right", repeats=True)
SLOWER = Shortcut("Slower", ("s",), "slow", "dpdown")
FASTER = Shortcut("Faster", ("f",), "fast", "dpright")
PART_FROM = Shortcut("Begin the GIF here", ("i",))
PART_TO = Shortcut("End the GIF here", ("o",))
MAKE_GIF = Shortcut("Make a GIF of what is in view", ("g",), "film")
CLOSE = Shortcut("Close the replay", ("escape",), "close", "b")


def keys_table() -> str:
    shortcuts = (keys.PAUSE, keys.REWIND, STEP_BACK, STEP_ON, SLOWER, FASTER, FROM_START, PART_FROM, PART_TO, MAKE_GIF)
    return table(("What", "Key"), [(each.help, f"<kbd>{each.key_names[0]}</kbd>") for each in shortcuts])


class ReplayScreen(Screen):
    navigable = False
    toast_margin = 128.0

    def __init__(self, services: Services, replay: Replay) -> None:
        super().__init__(services)
        replay = with_art(replay, self.profile.packs)
        self.playback = Playback(replay)
        self.view = LevelView(services, self.playback.game)
        self.resources.callback(self.view.close)
        self.view.introduce(travel=False)
        self.timeline = Timeline(self.playback, lambda: None if self.part == (0, replay.last_tick) else self.part)
        self.music = replay.level
        self.paused = False
        self.speed = 1.0
        self.part = (0, replay.last_tick)  # the ticks that a GIF would span
        self._clock = Clock()
        self._blend = 1.0
        self._undisturbed = 0.0  # seconds for which it has simply been playing
        self._rewind: Rewind | None = None
        self._rewind_button = Button.of(keys.REWIND, lambda: None, selected=lambda: bool(self._rewind), flat=True)
        self.surface.root.children.append(Wayfinder(self.view, self._clear_room, self.resources))
        self.add(self._heading(), 0, 0, MARGIN)
        stress = self.bind(keys.STRESS, self.view.toggle_stress, selected=lambda: self.view.stress, flat=True)
        fit = self.bind(keys.FIT, self.view.fit, flat=True)
        corner = GlassRow(stress, fit, self.bind(CLOSE, self.navigator.back, flat=True))
        self.add(Column(corner, self._notice(), align=1, gap=8), 1, 0, MARGIN)
        self._bar = self._controls().having(visible=lambda: self._undisturbed < CONTROLS_LINGER)
        self.add(Column(Spacer(), self._bar).having(grows=True), margin=MARGIN)

    @property
    def game(self) -> Game:
        return self.playback.game

    @property
    def playing(self) -> bool:
        return not self.paused and not self.playback.finished

    def toggle_pause(self) -> None:
        if self.playback.finished:
            self.from_start()
        else:
            self.paused = not self.paused

    def from_start(self) -> None:
        self.playback.seek(0)
        self.paused = False

    def step_back(self) -> None:
        self.paused = True
        self.playback.seek(self.playback.now.tick - 1)

    def step_on(self) -> None:
        self.paused = True
        self.view.notice(self.playback.tick())

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]
        self._undisturbed = 0.0

    def begin_part(self) -> None:
        tick, last = self.playback.now.tick, self.part[1]
        self.part = tick, last if last > tick else self.playback.last_tick

    def end_part(self) -> None:
        first, tick = self.part[0], self.playback.now.tick
        self.part = first if first < tick else 0, tick

    def make_gif(self) -> None:
        folder, replay = self.profile.folder / "gifs", self.playback.replay
        with failing_as(f"Cannot make the folder {folder}"):
            folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{plain_name(replay.level.name)}-{time.strftime('%Y-%m-%d-%H%M%S')}.gif"
        export = exporting(Playback(replay), path, *self.part, view=self.view.camera.visible)
        progress = ProgressBar(0.0)

        def work() -> Generator[None, None, None]:
            with closing(export):
                for progress.share in export:
                    yield
            size = format_number(round(path.stat().st_size / 1e6, 1))
            self.ask("Your GIF is ready", f"It takes {size} MB, and is at\n{path}", ("Good", None))

        words = Label(f"From {clock_text(self.part[0])} to {clock_text(self.part[1])}", align="centre")
        self.open(WorkDialog("Making a GIF", work(), words, progress))

    def update(self, dt: float) -> None:
        self._blend = 1.0
        if not self.surface.dialog:
            self.view.steer(dt)
            self._pass_time(dt)
        self.view.follow(self.game, self.playback.epoch)
        self.view.update(dt, min(self.speed, 1.0))
        pointed_at = any(self._bar.rect.contains(each.x, each.y) for each in self.input.pointers.values())
        in_use = pointed_at or not self.playing or self._rewind or self.timeline.dragging or self.surface.dialog
        self._undisturbed = 0.0 if in_use else self._undisturbed + dt

    def draw(self, canvas: Canvas) -> None:
        self.view.follow(self.game, self.playback.epoch)
        self.view.draw(canvas, self._blend)

    def on_move(self, pointer: Pointer) -> None:
        self._undisturbed = 0.0

    def on_drag(self, pointer: Pointer) -> None:
        self.view.drag(pointer)

    def on_scroll(self, pointer: Pointer, notches: float) -> None:
        self.view.scroll(pointer, notches)

    def _pass_time(self, dt: float) -> None:
        rewinding = self.input.holds(keys.REWIND) or self._rewind_button.pressed
        self._rewind = (self._rewind or Rewind(self.playback)) if rewinding else None
        if self.timeline.dragging:
            return
        if self._rewind:
            self._rewind.update(dt)
        elif self.playing:
            self.view.follow(self.game, self.playback.epoch)
            for _ in range(self._clock.due(dt, self.speed)):
                self.view.notice(self.playback.tick())
            self._blend = 1.0 if self.playback.finished else self._clock.blend

    def _clear_room(self) -> Rect:
        x, y, width, height = self.canvas.area.inset(MARGIN)
        return Rect(x, y + BAR + 8, width, height - BAR - self.toast_margin + MARGIN)

    def _heading(self) -> Widget:
        game, title = self.game, self.game.level.name
        goal = Gauge("balls", lambda: f"{game.collected} / {game.needed}", "Collected, and needed", lambda: game.won)
        gauges = GlassRow(
            Gauge("film", title if len(title) <= 28 else title[:27] + "…", "This is a replay", size=19),
            goal.having(visible=game.needed > 0),
            Gauge("moves", lambda: str(game.state.moves), "Moves"),
            Gauge("sliders", "Tuned", "It earns no medal").having(visible=lambda: bool(game.state.tuned)),
            Gauge("hint", "Helped", "The solution was shown, or a hint's move made").having(
                visible=self.playback.replay.assisted
            ),
        )
        untuned = Variables().changed(game.level.physics)

        def changes() -> str:
            """The variables that the player had changed by this time."""
            names = (name for name in VARIABLES if name != "timescale" and game.variables[name] != untuned[name])
            return "\n".join(f"{name} {format_value(game.variables[name])}" for name in names)

        tuning = Panel(Label(changes, style.SMALL, style.PAPER), glass=True, padding=12)
        tuning.visible = lambda: bool(changes())
        return Column(gauges, tuning, StressLegend(self.view), align=0, gap=8)

    def _notice(self) -> Widget:
        def text() -> str:
            trouble = self.game.trouble and (self.playback.replay.trouble or explain(self.game.trouble))
            return self.playback.notice or trouble or ""

        card = Panel(Label(text, style.SMALL), padding=14).having(width=290)
        return card.having(visible=lambda: bool(text()))

    def _controls(self) -> Widget:
        button = partial(self.bind, flat=True)
        pause = self.bind(keys.PAUSE, self.toggle_pause).having(icon=lambda: "pause" if self.playing else "play")
        speed = Label(lambda: f"× {format_number(self.speed)}", 16, style.PAPER, align="centre", bold=True)
        slower = button(SLOWER, partial(self.change_speed, -1)).having(enabled=lambda: self.speed > SPEEDS[0])
        faster = button(FASTER, partial(self.change_speed, 1)).having(enabled=lambda: self.speed < SPEEDS[-1])
        pace = Row(slower, speed.having(width=58), faster, gap=0, align=0)
        steps = button(STEP_BACK, self.step_back), button(STEP_ON, self.step_on)
        transport = Row(button(FROM_START, self.from_start), self._rewind_button, pause, *steps, gap=6)
        pause.color = style.LEAF
        first = button(PART_FROM, self.begin_part).having(text="From here", text_size=style.SMALL)
        last = button(PART_TO, self.end_part).having(text="To here", text_size=style.SMALL)
        make = self.bind(MAKE_GIF, self.make_gif).having(text="GIF", text_size=style.SMALL)
        gif = Row(first, last, make, gap=0, align=1)
        buttons = Row(pace.having(grows=True), transport, gif.having(grows=True))
        return Panel(Row(self.timeline), buttons, glass=True, padding=10, gap=0)
