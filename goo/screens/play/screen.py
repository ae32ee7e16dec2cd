"""Playing a level: a session that is saved, reloaded when its file changes, scored, and followed by another."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from goo.game.events import Event
from goo.game.session import Session
from goo.game.state import Mode
from goo.level.catalog import solution_for
from goo.level.manifest import Stop
from goo.level.model import MASTER, Level
from goo.level.named_files import FilesWatcher
from goo.level.pack import Pack
from goo.level.reader import LevelError, LevelWatcher, load_level
from goo.render.file_problems import file_problems
from goo.screens.common.hud_widgets import Gauge, GlassRow
from goo.screens.common.instruments.panel import Instruments
from goo.screens.common.notices import Notice, small_button
from goo.screens.common.rewards import promise
from goo.screens.common.session_screen import SessionScreen
from goo.screens.common.story import Part, Story
from goo.screens.play.coach import Coach, TitleCard
from goo.screens.play.demo import Demo
from goo.screens.play.endless import RecordLines, arrivals, next_landmark
from goo.screens.play.ghost_move import GhostMove
from goo.screens.play.hint_card import HintCard
from goo.screens.play.hints import Hints, Rung
from goo.screens.play.other_games import OtherGames
from goo.screens.play.results import masters_gauge, medal_aims, result_dialog
from goo.screens.services import Services
from goo.storage.identity import is_endless, key_prefix
from goo.ui import Button, Dialog, Pointer, Widget, keys, now
from goo.variables import TICK

POLL_SECONDS = 0.3
# The results open once nothing has been collected for so long: the longer time while goo walks to an open pipe.
QUIET_SECONDS, PATIENT_SECONDS = 1.8, 6.0
LONGEST_FINALE = 12.0  # seconds for which they also wait on a level's last words
MOST_PROBLEMS = 4  # of a broken edit, on its notice; the console has them all
ENDLESS_VIEW = 15.0  # metres of height


class PlayScreen(SessionScreen):
    def __init__(self, services: Services, session: Session, script: Path | None = None) -> None:
        super().__init__(services, session)
        self._pack: Pack | None = None
        self._stop: Stop | None = None  # the level's line in that pack
        self.following: Stop | None = None
        self.is_last = self._has_won = self._opened_on_tour = False
        self.newer_level: Level | None = None  # the level as it is now, if this game was begun before it changed
        self.other_games = OtherGames(self, lambda: self.kept_session)
        self.demo = Demo(self)
        self.hints = Hints(self)
        self.ghost_move = GhostMove(self.view, lambda: self.hints.ghost)
        self._hint_card = HintCard(self, self.hints, self.demo)
        self.coach = Coach(self, lambda: self.demo.showing or self.halted or self.hints.rung is not Rung.CLOSED)
        self._title, self._record = TitleCard(), RecordLines(self.view, self.profile.progress, self._cheer)
        self.surface.root.children[:0] = [self._record, self.coach, self.ghost_move, self.demo, self._title]
        self._watcher: LevelWatcher | None = None
        self._files = FilesWatcher(session.game.level)
        self._endless: Level | None = None  # the endless tower with all the goo saved so far, if that is the level
        self._problems = ""  # with the level's file as it now is
        self._since_poll = 0.0
        self._quiet: tuple[int, float] | None = None  # after a win: how many were collected, and for how long
        self._stepper = self.profile.settings.stepper
        self._resumed = session.paused and session.last_tick > 0

        hint = self.hud.add_button(keys.HINT, self._hint_card.climb, lambda: self.hints.rung is not Rung.CLOSED)
        hint.having(text=keys.HINT.label, visible=lambda: self.game.has_goal, enabled=lambda: self.hints.available)
        show_me = self.hud.add_tile(keys.SHOW_ME, self.demo.toggle, lambda: self.demo.showing)
        show_me.visible = lambda: self.demo.solution is not None
        self.add_instrument(keys.PLOTS, partial(Instruments, self))
        self.hud.add_tile(keys.EDIT, self.edit)
        self.hud.add_tile(keys.NEXT_LEVEL, self.next_level)
        self.pace_notice.visible = lambda: self.time.is_unusual and not self._resumed
        is_lost = self.lost_notice.visible
        self.lost_notice.visible = lambda: now(is_lost) and self.hints.rung is Rung.CLOSED
        self.hud.notices.children += self._notices()
        self.catch_up()
        self._bring_new_goo()
        if script:
            self.shell.run_script(script)
        elif not self._resumed:
            self.other_games.offer_if_changed()

    @property
    def kept_session(self) -> Session:
        """The player's own, also while it is put aside for the solution."""
        return self.demo.own or self.session

    def on_level(self, before: Level | None) -> None:
        super().on_level(before)
        level = self.game.level
        self._pack = pack = self.profile.packs.pack_of(level.path)
        self._stop = stop = pack.stop_at(level.path) if pack and level.path else None
        self.following = pack.following(stop) if pack and stop else None
        self.is_last = stop is not None and self.following is None
        is_first = pack is not None and key_prefix(pack) == "" and stop == pack.manifest.stops[0]
        record = self.profile.progress.of(level) if is_first and self.game.needed else None
        self.coach.visible = record is not None and (not record.won or record.only_unfairly)
        self.newer_level = self.profile.newer_level(self.session)
        self.demo.reset(None if self.newer_level else solution_for(level.path))
        self.hints.forget()
        self.other_games.refresh(self.newer_level)
        self._problems = ""
        self._files = FilesWatcher(level)
        self._report_files()
        self._record.visible = endless = is_endless(level)
        self._endless = self.profile.with_saved_goo(level) if endless else None
        if endless:
            self.hud.gauges.children = self._tower_gauges()
        if self.game.has_goal and MASTER in level.medals.offered:
            self._has_won = self.profile.progress.of(level).won  # until then a player has enough to think about
            self.hud.gauges.children.append(masters_gauge(lambda: self.game).having(visible=lambda: self._has_won))
        if self.game.has_goal or endless:
            self.hud.gauges.children.append(self._tuned_badge())
            self.hud.gauges.children.append(self._helped_badge())
        if self.newer_level:
            self.hud.gauges.children.append(self._earlier_badge())
        if before is None or before.path is None or before.path != level.path:
            self._watcher = LevelWatcher(level.path) if level.path else None
            self._title.show(level.name, pack.chapter_of(stop).name if pack and stop else "", level.author)
            self._aim_camera(endless)
            self._opened_on_tour = self.view.director.touring

    def _report_files(self) -> None:
        if self.game.level.path and (problem := next(file_problems(self.game.level), None)):
            self.toasts.add(problem.cause.splitlines()[0], error=True)

    def _aim_camera(self, endless: bool) -> None:
        camera, game = self.view.camera, self.game
        if endless:
            middle = max(game.height - 1, ENDLESS_VIEW * 0.32)
            camera.look_at((0.0, middle), camera.viewport[3] / ENDLESS_VIEW, at_once=True)
        else:
            self.view.introduce(travel=not self._resumed)

    def _tower_gauges(self) -> list[Widget]:
        more = f"Goo left. Win levels with goo to spare for more. {promise(self.profile.progress.held)}".strip()
        return [
            Gauge("height", lambda: f"{self.game.height:.1f} m", "The tower's height", size=23),
            Gauge("star", lambda: f"{self._record.record:.1f} m", "Your record"),
            Gauge("balls", lambda: str(sum(self.hands.stock.values())), more),
            Gauge("flag", lambda: next_landmark(self.game.height), "The next landmark", size=15),
        ]

    def _cheer(self, landmark: str) -> None:
        self.sound.play("master")
        self.toasts.add(f"You have reached {landmark}!")

    def _bring_new_goo(self) -> None:
        if self._endless and (heap := arrivals(self.game, self._endless)):
            self.session.group_moves(True)
            self.act(heap)
            self.session.group_moves(False)
            self.toasts.add(f"{len(heap)} more goo for your tower.")

    def _tuned_badge(self) -> Widget:
        def start_fairly() -> None:
            self.retry()
            self.session.overrides = self.profile.settings.overrides_for(self.game.level)
            self.session.console.clear()
            self.session.restart()

        words = "The physics has been changed, so this play can win but earns no medal or record."
        answers = ("Carry on", None), ("Retry with the level's physics", start_fairly)
        tip = "No medals or records while the physics is tuned"
        badge = small_button("Tuned", partial(self.ask, "Tuned", words, *answers), "sliders")
        return badge.having(visible=lambda: self.game.state.tuned, tip=tip)

    def _helped_badge(self) -> Widget:
        badge = Gauge(keys.HINT.icon, "Helped", "This play can win, but earns no medal or record")
        return badge.having(visible=lambda: self.session.assisted and not self.demo.showing)

    def _earlier_badge(self) -> Widget:
        words = "The level has changed since you began this game, so you are playing it as it was."
        answers = ("Carry on", None), ("Retry in the new one", self.retry)
        return small_button("Earlier version", partial(self.ask, "An earlier version", words, *answers), "info")

    def _notices(self) -> list[Widget]:
        cheer = Gauge("star", lambda: "Won! Spare goo counts too" if self.game.needed else "You did it!", "", done=True)
        won = GlassRow(cheer, small_button("Finish", self.show_result, "check", primary=True))
        go_on = small_button("Go on", self.go_on, "play", primary=True)
        resumed = GlassRow(Gauge("save", "Just as you left it", ""), go_on, small_button("Retry", self.retry, "retry"))
        close = small_button("Close", partial(setattr, self, "_problems", ""))
        broken = Notice("warning", "That edit could not be loaded", lambda: self._problems, close)
        return [
            self.demo.notice(),
            *self._hint_card.notices(),
            won.having(visible=lambda: self.game.won and not (self.demo.showing or self.halted)),
            resumed.having(visible=lambda: self._resumed),
            self.other_games.notice(lambda: self._resumed, lambda: self.demo.own is not None),
            broken.having(visible=lambda: bool(self._problems)),
        ]

    # What the player can ask for.

    def open_menu(self) -> None:
        level, others = self.game.level, self.other_games
        menu, onward = Dialog(level.name, width=570), "Next level" if self.game.won else "Skip level"
        own = [
            menu.button("Retry", self.retry, icon=keys.RETRY.icon),
            menu.button("Hint", self.hints.open, icon=keys.HINT.icon).having(visible=self.hints.available),
            menu.button(onward, self.next_level, icon=keys.NEXT_LEVEL.icon).having(visible=bool(self.following)),
            menu.button("Edit level", self.edit, icon=keys.EDIT.icon),
            Button("Watch replay", self.watch_replay, icon="film"),
        ]
        towers = menu.button("Other towers", others.choose, icon="save").having(visible=others.exist)
        aims = medal_aims(level.medals, self.profile.progress.of(self.newer_level or level).medals)
        go_on = menu.button("Go on", self.go_on, icon="play", primary=True)
        to_map = menu.button("Map", self.navigator.open_map, icon="map")
        self.show_menu(menu, level.teaser, [aims, go_on], own, [towers, to_map])  # the idea is the first hint

    def go_on(self) -> None:
        self.session.paused = False

    def retry(self, level: Level | None = None) -> None:
        self.demo.go_back()
        self.before_command()
        super().retry(level or self.newer_level or (self._endless if self._endless != self.game.level else None))

    def next_level(self) -> None:
        if self._pack and self.following:
            level = load_level(self._pack.file_of(self.following))
            Story(self.services, self._pack).tell(self._story_ahead(), partial(self.navigator.play, level))
        else:
            self.navigator.open_map()  # which tells the ending

    def _story_ahead(self) -> list[Part]:
        if not self._pack or not self._stop:
            return []
        story = Story(self.services, self._pack)
        return story.untold(story.after(self._stop))

    def edit(self) -> None:
        self.navigator.open_editor(self.game.level.path or self.game.level)

    def watch_replay(self) -> None:
        self.navigator.watch(self.session.replay())

    def show_result(self) -> None:
        self._quiet = None
        if result := self.profile.record_result(self.session):
            ahead = self.following is not None, self.is_last, bool(self._story_ahead())
            self.open(result_dialog(self, result, self.watch_replay, *ahead))

    def on_press(self, pointer: Pointer) -> None:
        self._title.hurry()
        if pointer.button == "left" and self.hands.could_grab(pointer):
            if self.demo.showing:
                self.demo.take_over()
            elif self._resumed:
                self.go_on()
            self._bring_new_goo()  # again, if an undo or a rewind has gone back to before it came
        super().on_press(pointer)

    def on_pad(self, button: str, player: int) -> bool:
        return super().on_pad(button, player) or (button == "b" and self._close_hint())

    def _escape(self) -> None:
        if not self._close_hint():
            super()._escape()

    def _close_hint(self) -> bool:
        """Returns whether one was open."""
        was_open = self.hints.rung is not Rung.CLOSED
        self.hints.close()
        return was_open

    # Saving, reloading and the results.

    def notice(self, events: Sequence[Event]) -> None:
        self.hints.notice(events)
        super().notice(events)

    def on_won(self) -> None:
        if not self.demo.showing:
            self.profile.record_result(self.session)
            self._quiet, self._has_won = (self.game.collected, 0.0), True

    def before_command(self) -> None:
        self.save()

    def save(self) -> None:
        self.profile.save_game(self.kept_session)

    def enter(self) -> None:
        super().enter()
        chosen, self._stepper = self._stepper, self.profile.settings.stepper
        if chosen != self._stepper and "stepper" not in self.game.level.physics:
            self.session.set("stepper", self._stepper)

    def update(self, dt: float) -> None:
        self._reload_if_changed(dt)
        super().update(dt)
        if self._opened_on_tour and not self.view.director.touring:
            self._title.hurry()  # or it would lie over the first signs
        self._resumed &= self.session.paused
        self.hints.update()
        self._await_result(dt)
        self.profile.autosave(self.kept_session)

    def _await_result(self, dt: float) -> None:
        game = self.game
        if self._quiet is None or not game.won:
            self._quiet = None
            return
        busy = game.collected != self._quiet[0] or self.hands.any_carrying or self.halted or self.session.paused
        busy |= self.shell.busy
        self._quiet = game.collected, 0.0 if busy else self._quiet[1] + dt
        on_the_way = game.exits and (game.state.balls.mode == Mode.WALKING).any()
        in_finale = (game.state.tick - game.state.won_tick) * TICK < min(self.view.renderer.finale, LONGEST_FINALE)
        if self._quiet[1] > (PATIENT_SECONDS if on_the_way else QUIET_SECONDS) and not in_finale:
            self.show_result()

    def _reload_if_changed(self, dt: float) -> None:
        self._since_poll += dt
        if self._watcher is None or self._since_poll < POLL_SECONDS:
            return
        self._since_poll = 0.0
        if self._files.has_changed():  # the game goes on, since they are only its looks
            self.view.renew()
            self.sound.music(self.game.level)
            self._report_files()
        match self._watcher.poll():
            case LevelError() as error:
                self.console.log_error(str(error))
                lines = str(error).replace(str(self._watcher.path), self._watcher.path.name).splitlines()
                more = [f"…and {len(lines) - MOST_PROBLEMS} more, in the console."] * (len(lines) > MOST_PROBLEMS)
                self._problems = "\n".join(lines[:MOST_PROBLEMS] + more)
            case Level() as level:
                self._problems = ""
                if level != self.game.level:
                    self.before_command()
                    self.session.load(self.profile.with_saved_goo(level))
                    self.console.write(f"Reloaded {self._watcher.path.name}.")
