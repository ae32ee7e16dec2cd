"""The laboratory's screen: a session with tools in place of the player's bare hands, and panels round it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from goo.game.actions import Action, Move
from goo.game.as_level import as_level
from goo.game.history.replay import SUFFIX
from goo.game.probes import find_probes
from goo.game.session import Session
from goo.game.twin_session import TwinSession
from goo.importing.source import is_mod
from goo.level.extent import extent
from goo.level.kinds import Kind
from goo.level.model import Level
from goo.level.pack import is_pack
from goo.level.reader import load_level
from goo.screens.common.dialogs import ask_to_save_first
from goo.screens.common.hud_widgets import KindChip
from goo.screens.common.instruments.panel import Instruments
from goo.screens.common.instruments.picking import cursor_at
from goo.screens.common.previews import Previews
from goo.screens.common.session_screen import SessionScreen
from goo.screens.common.tools import Guide
from goo.screens.common.tools.tool import Palette
from goo.screens.lab import toolbox
from goo.screens.lab.palette import GuideOverlay, PaletteDock, ToolHint
from goo.screens.lab.scenes import SceneChooser, ask_to_save, scenes, setup_for
from goo.screens.lab.split_view import SideBlowUpNotice, SideHeadings, SplitView
from goo.screens.lab.toolbox import FEATURE_TOOLS, TOOLBOX, Spec
from goo.screens.lab.tools import HandTool, LabContext
from goo.screens.lab.variables_panel import FrequencyBar, VariablesPanel
from goo.screens.services import Services
from goo.ui import Button, Callback, Dialog, Pointer, keys

WORTH_KEEPING = 8  # after so many uses of tools without a save, leaving asks first


class LabScreen(SessionScreen):
    session: TwinSession
    view: SplitView

    def __init__(self, services: Services, level: Level | None = None) -> None:
        session = TwinSession(level or load_level(scenes()[0].file))
        super().__init__(services, session, SplitView(services, session))
        self.context = LabContext(self.session, self.act)
        self.spec = TOOLBOX["Hand"]
        self.tool = self.spec.factory(self.context)
        self._panning = False
        self._unsaved_uses = 0
        self._hint = ToolHint(self.hud, self.spec)
        self.previews = Previews(self.profile.cache_folder / "thumbnails")
        self.resources.callback(self.previews.close)
        palette = Palette(TOOLBOX, lambda: self.spec, self.choose_tool)
        self.shortcuts |= palette.shortcuts
        self.variables_panel, self.instruments = VariablesPanel(session, self.console), Instruments(self)
        frequency = FrequencyBar(session, self.variables_panel, self.console)
        for dock in self.variables_panel, self.instruments, PaletteDock(palette), frequency, SideHeadings(session):
            self.add_dock(dock)
        children = self.surface.root.children
        children.sort(key=lambda child: child is not self.instruments)  # its overlays lie under all else
        notices = [SideBlowUpNotice(*each, session, self.view, self.hud) for each in enumerate(self.blow_ups)]
        children[-1:-1] = [GuideOverlay(self.view, self._guide), self._hint, *notices]
        self._add_hud_buttons()
        self.catch_up()

    def _add_hud_buttons(self) -> None:
        hud, session = self.hud, self.session
        self.shortcuts |= {keys.KIND: self._next_kind, keys.PLOTS: self.instruments.toggle_plots}
        hud.add_button(toolbox.VARIABLES, self.variables_panel.toggle, lambda: bool(self.variables_panel.visible))
        hud.add_button(toolbox.SPLIT, self.toggle_split, lambda: session.twin is not None)
        hud.add_button(toolbox.MATCH, session.match).visible = lambda: session.twin is not None
        hud.add_tile(keys.EDIT, self.edit)
        hud.add_tile(keys.WHISTLE, self.hands.toggle_whistle, lambda: self.hands[0].latched)
        del self.shortcuts[keys.WHISTLE]  # the key whistles while held; only the button toggles
        hud.speeds.children.insert(3, self.bind(keys.STEP, self.time.step, flat=True))
        hud.choosing.visible = lambda: bool(self.spec.option)
        self.pace_notice.visible = False  # the buttons show it, and pausing is the usual thing here

    # Scenes.

    def open_scene(self, level: Level) -> None:
        """The scene opens with its own variables: those set for the last one are cleared."""
        self.session.unsplit()
        self.session.console.clear()
        self.session.load(level)
        self.catch_up()

    def on_level(self, before: Level | None) -> None:
        level, session = self.game.level, self.session
        setup = setup_for(level)
        self._unsaved_uses, self._options = 0, self._find_options()
        self.context.choices.update({option: kinds[0].name for option, kinds in self._options.items()})
        self.sound.music(level)
        self.shortcuts[toolbox.SCENES] = self.show_scenes
        chooser = Button(level.name[:24], self.show_scenes, icon=toolbox.SCENES.icon, flat=True, size=16)
        chooser.having(name="Scenes", tip="Choose a scene", tip_key=toolbox.SCENES.key_names[0])
        self.hud.gauges.children = [chooser, self.bind(toolbox.SAVE, self.save_scene, flat=True)]
        self.choose_tool(TOOLBOX[setup.tool])
        session.unsplit()
        if setup.split:
            session.split()
        self.view.stress, self.variables_panel.side = setup.stress, "both"
        self.view.follow_twin()
        self.instruments.overlays, self.instruments.plotting = set(setup.overlays), bool(setup.watch)
        self.instruments.plot_energies(setup.energies)
        if setup.watch:
            self.instruments.watch(find_probes(self.game, setup.watch)[0])
        self._frame_scene()

    def _frame_scene(self) -> None:
        left, bottom, right, top = extent(self.game.level)
        left, right = (self.session.twin and setup_for(self.game.level).middle) or (left, right)
        self.share_room()
        self.view.follow_twin()
        self.view.camera.fit((left, bottom, right, top), at_once=True)

    def show_scenes(self) -> None:
        self.open(SceneChooser(self.previews, self._open_file))

    def save_scene(self, then: Callback | None = None) -> None:
        def saved() -> None:
            self._unsaved_uses = 0
            if then:
                then()

        ask_to_save(self.game, self, saved)

    def edit(self) -> None:
        self.navigator.open_editor(replace(as_level(self.game, self.game.level.name), path=None))

    def on_drop(self, path: Path) -> None:
        if path.suffix.lower() == SUFFIX or is_pack(path) or is_mod(path):
            super().on_drop(path)
        else:
            self._open_file(path)

    def _open_file(self, path: Path) -> None:
        self.navigator.after_asking(partial(self.open_scene, load_level(path)))

    # Leaving.

    @property
    def has_unsaved_work(self) -> bool:
        return self._unsaved_uses >= WORTH_KEEPING and self.session.can_undo

    @property
    def kept_session(self) -> Session:
        return self.session

    def confirm_leaving(self, proceed: Callback) -> None:
        ask_to_save_first(self, "What you have built here is not saved.", partial(self.save_scene, proceed), proceed)

    def open_menu(self) -> None:
        self.hud.tray_open = False
        if self.instruments.choosing:
            self.instruments.choosing = False
        elif not self._end_gesture():
            menu = Dialog("Laboratory", width=500)
            own = [
                menu.button("Scenes", self.show_scenes, icon=toolbox.SCENES.icon),
                menu.button("Save as a level", self.save_scene, icon=toolbox.SAVE.icon),
                menu.button("Edit as a level", self.edit, icon=keys.EDIT.icon),
            ]
            leave = menu.button("Leave", self.leave, icon="home")
            self.show_menu(menu, self.game.level.blurb, [menu.button("Go on", icon="play", primary=True)], own, [leave])

    # Panels.

    def toggle_split(self) -> None:
        self._end_gesture()
        if self.session.twin:
            self.session.unsplit()
        else:
            self.session.split()
        self._frame_scene()

    def choose_tool(self, spec: Spec) -> None:
        self._end_gesture()
        self.spec, self.tool = spec, spec.factory(self.context)
        self.hud.offer_kinds([self._chip(spec.option, kind) for kind in self._options.get(spec.option, ())])
        self._hint.show(spec)
        self.instruments.choosing = False

    def _find_options(self) -> dict[str, list[Kind]]:
        """Goo that is inert is left out, unless a feature brings it to life. Other choices are shown as goo is."""
        options = {"kind": [kind for kind in self.game.kinds if not kind.inert or kind.components()]}
        for feature in FEATURE_TOOLS:
            for option, swatches in feature.options(self.game).items():
                options[option] = [Kind(each.name, color=each.color, look=each.look) for each in swatches]
        return options

    def _chip(self, option: str, kind: Kind) -> KindChip:
        choices = self.context.choices
        chip = KindChip(
            kind, None, lambda: choices[option] == kind.name, partial(choices.__setitem__, option, kind.name)
        )
        return chip.having(eyes=chip.eyes and option == "kind")

    def _next_kind(self) -> None:
        if not self.spec.option:
            self.choose_tool(TOOLBOX["Goo"])
        option, choices = self.spec.option, self.context.choices
        names = [kind.name for kind in self._options[option]]
        choices[option] = (
            names[(names.index(choices[option]) + 1) % len(names)] if choices[option] in names else names[0]
        )

    # Each frame.

    def catch_up(self) -> None:
        if self._seen != (self.session, self.session.epoch):
            # The state has jumped, so a drag under way is dropped. Cancelling it would act on the new state.
            self.tool = self.spec.factory(self.context)
            self.session.group_moves(False)
        super().catch_up()
        self.view.follow_twin()

    def _guide(self) -> tuple[Guide, Pointer] | None:
        pointer = self.input.pointers.get(0)
        if pointer is None or (self.surface.covers(pointer) and not self.tool.pressed):
            return None
        return self.tool.guide(cursor_at(self.view, pointer)), pointer

    def _steered(self, actions: Sequence[Action]) -> list[Action]:
        hand = self.tool if isinstance(self.tool, HandTool) and self.tool.pressed else None
        return [hand.steer(each) if hand and isinstance(each, Move) else each for each in actions]

    def act(self, actions: Sequence[Action]) -> None:
        super().act(self._steered(actions))

    def tick(self, actions: Sequence[Action] = ()) -> None:
        super().tick(self._steered(actions))

    def update(self, dt: float) -> None:
        self.catch_up()
        if self.tool.pressed and (pointer := self.input.pointers.get(0)):
            self.tool.on_hold(cursor_at(self.view, pointer), dt)
        super().update(dt)

    # The first player's pointer works the tool. Any others are bare hands.

    def on_press(self, pointer: Pointer) -> None:
        if pointer.player:
            super().on_press(pointer)
            return
        self.hud.tray_open = False
        self.catch_up()
        if self.tool.pressed or self.time.travelling or self.shell.steering:
            return
        self._panning = pointer.button != "left"
        if not self._panning:
            self.session.group_moves(True)
            self.view.held_side = None
            self.tool.press(cursor_at(self.view, pointer))
            self._panning = not self.tool.pressed
            self.view.held_side = self.view.side_at(pointer)
            self.hands[0].carrying = self.tool.pressed and isinstance(self.tool, HandTool)
            self._unsaved_uses += self.tool.pressed and self.spec.name != "Hand"

    def on_drag(self, pointer: Pointer) -> None:
        self.catch_up()
        if pointer.player:
            super().on_drag(pointer)
        elif self.tool.pressed:
            self.tool.drag(cursor_at(self.view, pointer))
        elif self._panning:
            self.view.drag(pointer)

    def on_release(self, pointer: Pointer) -> None:
        self.catch_up()
        if pointer.player:
            super().on_release(pointer)
        elif pointer.cancelled:
            self._end_gesture()
        elif pointer.button == "left" or not self.tool.pressed:
            try:
                self.tool.release(cursor_at(self.view, pointer))
            finally:
                self._forget_gesture()

    def _end_gesture(self) -> bool:
        """Cancel whatever the tool has begun. Returns whether it had begun anything."""
        begun = self.tool.cancel()
        self._forget_gesture()
        return begun

    def _forget_gesture(self) -> None:
        self._panning = self.hands[0].carrying = False
        self.view.held_side = None
        self.session.group_moves(False)
