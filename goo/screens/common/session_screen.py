"""A session in the window: the level, hands to build with, the console, undo and the control of time.

It keeps nothing on disk. The game proper, the laboratory and the editor's trial all build on it.
"""

import time
from collections.abc import Callable, Sequence

from goo.game.actions import Action
from goo.game.events import Event, EventType
from goo.game.explanation import explain
from goo.game.game import Game
from goo.game.session import Session
from goo.graphics.canvas import Canvas
from goo.level.model import Level
from goo.level.reader import load_level
from goo.screens.common.blow_up import BlowUpPlayer
from goo.screens.common.console_view import ConsoleView
from goo.screens.common.hands import HandInput
from goo.screens.common.hud import Hud
from goo.screens.common.hud_widgets import Dock
from goo.screens.common.notices import BlowUpNotice, lost_notice, pace_notice, tour_notice
from goo.screens.common.time_control import TimeControl
from goo.screens.common.view import LevelView
from goo.screens.common.wayfinding import Wayfinder
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.ui import Button, Dialog, Grid, Label, Pointer, Scroll, Shortcut, Widget, keys, now, style


class SessionScreen(Screen):
    navigable = False

    def __init__(self, services: Services, session: Session, view: LevelView | None = None) -> None:
        super().__init__(services)
        self.session = session
        self.view = view or LevelView(services, session.game)
        self.resources.callback(self.view.close)
        self.docks: list[Dock] = []
        self.room = self.canvas.area  # what the docks leave for the level and the HUD
        self.console = self.surface.console = ConsoleView(services, session, self.before_command)
        self.shell = self.console.shell
        self.shell.find_level = self._level_to_load
        self.after_tick = self.shell.after_step  # called after the console's ticks too
        self.time = TimeControl(lambda: self.session, lambda: self.tick(self.shell.actions()))
        self.hands = HandInput(services, self.shell, self.view, self.time, self.act)
        self.shortcuts |= {keys.UNDO: self.undo, keys.REDO: self.redo, keys.RETRY: self.retry}
        self.shortcuts |= {keys.MENU: self.open_menu, keys.HELP: self.navigator.open_help}
        self.shortcuts |= self.console.nudges
        self.hud = Hud(self, self.console, self.view, self.time, self.hands)
        self.shortcuts |= {keys.MENU: self._escape, keys.PAUSE: self._pause}  # the keys first skip a show
        self.blow_ups = [BlowUpPlayer(services, self.view, side) for side in (0, 1)]  # a split view has two
        self.wayfinder = Wayfinder(self.view, lambda: self.hud.clear_room, self.resources)
        self.surface.root.children += [*self.blow_ups, self.wayfinder, self.hud]
        self.pace_notice = pace_notice(lambda: self.session, self.time)
        self.lost_notice = lost_notice(lambda: self.session, self.time, self.undo, self.retry)
        self.hud.notices.visible = lambda: self.surface.dialog is None
        self.hud.notices.children += [
            tour_notice(self.view.director),
            self.pace_notice,
            *(show.caption for show in self.blow_ups),
            BlowUpNotice(self.blow_ups[0], self.view, self.console),
            self.lost_notice,
        ]
        self._level: Level | None = None
        self._seen = session, session.epoch

    @property
    def game(self) -> Game:
        return self.session.game

    def add_dock(self, dock: Dock) -> None:
        """Docks take their room in the order in which they are added."""
        self.docks.append(dock)
        self.surface.root.children.insert(0, dock)

    def add_instrument(self, shortcut: Shortcut, make: Callable[[], Dock]) -> None:
        """Offer a dock, such as the plots, that a key and a button switch on and off. It is made when first wanted."""
        made: list[Dock] = []

        def toggle() -> None:
            if made:
                made[0].visible = not made[0].visible
            else:
                made.append(make())
                self.add_dock(made[0])

        self.hud.add_tile(shortcut, toggle, lambda: bool(made and made[0].visible))

    def show_menu(self, menu: Dialog, about: str, top: list[Widget], first: list[Button], last: list[Button]) -> None:
        """Fill and open the menu: some words, `top`, and a grid with Settings and Help amid its buttons."""
        self.hud.tray_open = False
        settings = Button("Settings", self.navigator.open_settings, icon="settings")
        choices = *first, settings, Button("Help", self.navigator.open_help, icon=keys.HELP.icon), *last
        level = self.game.level
        blurb = Label(about, 16, style.PLUM, align="centre").having(visible=bool(about))
        author = Label(f"by {level.author}", 14, style.FAINT, align="centre").having(visible=bool(level.author))
        menu.add(Scroll(blurb, author, *top, Grid(*choices, columns=2, gap=7), gap=8))
        self.open(menu)

    def share_room(self) -> None:
        room = self.canvas.area
        for dock in self.docks:
            if now(dock.visible):
                room = dock.take_room(room)
        self.room = self.view.room = room

    # Hooks for subclasses.

    def open_menu(self) -> None:
        self.navigator.back()

    def on_level(self, before: Level | None) -> None:
        """Called for the first level, and whenever another is loaded or this one is edited."""
        self.sound.music(self.game.level)
        self.hud.show_level()
        if before is not None and (before.path is None or before.path != self.game.level.path):
            self.view.introduce()

    def on_won(self) -> None: ...

    def before_command(self) -> None:
        """A command is about to run, and may restart or replace the level."""

    def _level_to_load(self, name: str) -> Level:
        level = load_level(name)
        self.before_command()  # a script can reach its `load` long after the command that started it
        return self.profile.with_saved_goo(level)

    @property
    def halted(self) -> bool:
        """Whether time stands still although the session is not paused."""
        return self.surface.dialog is not None

    # Time and actions.

    def act(self, actions: Sequence[Action]) -> None:
        self.notice(self.session.act(actions))

    def tick(self, actions: Sequence[Action] = ()) -> None:
        began = time.perf_counter()
        events = self.session.tick(actions)
        self.time.tick_seconds = time.perf_counter() - began
        self.notice(events)
        for watcher in self.after_tick:
            watcher()

    def notice(self, events: Sequence[Event]) -> None:
        self.catch_up()
        self.view.notice(events)
        for event in events:
            if event.what is EventType.WON:
                self.on_won()
            elif event.what is EventType.BLEW_UP and self.game.trouble:
                self.console.log_error(explain(self.game.trouble))

    def skip_blow_ups(self) -> bool:
        """Returns whether one was being shown."""
        showing = [show for show in self.blow_ups if show.showing]
        for show in showing:
            show.stop()
        return bool(showing)

    def skip_shows(self) -> bool:
        """Returns whether there was a tour or a blow-up to skip."""
        return self.view.director.skip_tour() or self.skip_blow_ups()

    def _escape(self) -> None:
        if self.skip_shows():
            return
        if self.hud.tray_open:
            self.hud.tray_open = False
        else:
            self.open_menu()

    def _pause(self) -> None:
        if not self.skip_shows():
            self.time.toggle_pause()

    def undo(self) -> None:
        self.sound.play("undo" if self.session.undo() else "refuse")

    def redo(self) -> None:
        self.sound.play("undo" if self.session.redo() else "refuse")

    def retry(self, level: Level | None = None) -> None:
        self.session.restart(level)
        if self.session.can_redo:
            self.toasts.add(f"Changed your mind? Redo ({keys.REDO.key_names[0]}) brings back what you had built.")

    def use_session(self, session: Session) -> None:
        self.shell.stop()
        self.session = self.shell.session = session
        self.catch_up()

    def catch_up(self) -> None:
        """Bring the view, hands and HUD in step with the session after a load, an undo or a seek."""
        session, level = self.session, self.game.level
        if self._seen != (session, session.epoch) or self._level is None:
            self._seen = session, session.epoch
            self.view.follow(session.game, session.epoch)
            self.close_dialogs()  # they refer to the state before the jump
            self.hands.forget()
            self.hands.take_stock()
        if level is not self._level:
            before, self._level = self._level, level
            self.on_level(before)

    def enter(self) -> None:
        self.sound.music(self.game.level)
        self.catch_up()

    def update(self, dt: float) -> None:
        self.notice(self.shell.take_events())
        self.share_room()
        self._look_around(dt)
        rewinding = self.input.holds(keys.REWIND) or self.hud.held_buttons[keys.REWIND].pressed
        if self.shell.busy:  # a script does not wait for a tour
            self.view.director.skip_tour()
        waiting = self.halted or self.view.director.touring  # so a tour takes nothing from the medal's time
        ticks = self.time.due(dt, waiting, rewinding)
        for left in range(ticks, 0, -1):
            scripted = self.shell.actions()
            if self.session.paused:
                break
            self.catch_up()
            self.tick([*scripted, *self.hands.actions(1 / left)])
        if not ticks and not waiting and not self.time.travelling:
            self.act(self.hands.actions())
        self.catch_up()
        for show in self.blow_ups:
            show.run(0.0 if self.halted else dt)
        self.hands.take_stock()
        self.toast_margin = self.canvas.area.height - self.room.bottom + self.hud.foot + 12

    def _look_around(self, dt: float) -> None:
        view, pointer, hand = self.view, self.input.pointers.get(0), self.hands[0]
        view.covered, view.held_still = self.console.depth, self.hands.any_holding
        if not self.surface.dialog:
            view.steer(dt, [shortcut for shortcut, button in self.hud.held_buttons.items() if button.pressed])
            free = pointer is not None and not hand.panning and (hand.carrying or not self.surface.covers(pointer))
            view.pan_at_edge(dt, pointer if free else None, hand.carrying)
        view.update(dt, min(self.time.speed, 1.0))

    def draw(self, canvas: Canvas) -> None:
        self.catch_up()
        self.share_room()
        self.view.under_widgets = self.hud.covers + self.wayfinder.covers
        self.view.draw(canvas, self.time.blend)

    # Input.

    def on_press(self, pointer: Pointer) -> None:
        self.hud.tray_open = False
        if self.view.director.skip_tour():
            return
        self.catch_up()
        self.hands.press(pointer)
        if not self.hands.any_carrying:  # or else the journey waits, since the world must stay still under a ball
            self.view.camera.finish_travel()

    def on_drag(self, pointer: Pointer) -> None:
        self.hands.drag(pointer)

    def on_release(self, pointer: Pointer) -> None:
        self.catch_up()
        self.hands.release(pointer)

    def on_scroll(self, pointer: Pointer, notches: float) -> None:
        self.view.scroll(pointer, notches)

    def on_key(self, chord: str) -> None:
        self.skip_shows()

    def on_pad(self, button: str, player: int) -> bool:
        if self.view.director.skip_tour() or (button == "b" and self.skip_blow_ups()):
            return True
        if button == keys.KIND.pad:
            self.hands.next_kind(player)
        return button == keys.KIND.pad or (bool(player) and button == keys.FIT.pad)
