"""The editor in the window."""

from functools import partial
from pathlib import Path

from goo.game.history.recording import Replay
from goo.game.session import Session
from goo.geometry import Rectangle
from goo.graphics.canvas import Canvas
from goo.level.catalog import picture_file
from goo.level.model import Level
from goo.resources import LEVELS
from goo.screens.common.hud import glass
from goo.screens.editor import panels, toolbox
from goo.screens.editor.bench import Touch
from goo.screens.editor.filing import Filing, opened
from goo.screens.editor.inspector import Inspector
from goo.screens.editor.items import WAYS, everything
from goo.screens.editor.notices import Notices
from goo.screens.editor.overlay import REACH, Overlay
from goo.screens.editor.pasteboard import Pasteboard
from goo.screens.editor.picture_chooser import PictureChooser
from goo.screens.editor.preview import Preview
from goo.screens.editor.review import Remark
from goo.screens.editor.trial import Proving
from goo.screens.editor.workshop import Workshop
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.ui import Button, Callback, Label, Row, Widget, clipboard, keys, style
from goo.ui.pointer import Pointer

_ARROWS = (keys.PAN_LEFT, keys.PAN_RIGHT, keys.PAN_UP, keys.PAN_DOWN)
_CLICK_SLOP = 5.0  # units that a pointer may stray in a click of the right button
_LOOK_EVERY = 0.25  # seconds between looks at the files of pictures


class EditorScreen(Screen):
    navigable = False
    toast_margin = 44.0

    def __init__(self, services: Services, source: Path | Level | None = None) -> None:
        super().__init__(services)
        file, level = opened(source)
        self.workshop = workshop = Workshop(level)
        self.draft = workshop.draft
        self.view = Preview(services, self.draft)
        self.filing = Filing(self, workshop, file)
        self._notices = Notices(self.toasts, workshop)
        self._pasteboard = Pasteboard(self.profile.folder / "drafts" / "copied-pictures")
        self._until_look = 0.0
        self._panned: float | None = None  # how far, while another button than the left is down
        self.shortcuts |= {
            toolbox.SELECT_ALL: workshop.select_all,
            toolbox.DUPLICATE: lambda: workshop.duplicate(self._in_view()),
            toolbox.PICTURE: self.choose_picture,
            toolbox.TURN_LEFT: partial(workshop.turn, 1),
            toolbox.TURN_RIGHT: partial(workshop.turn, -1),
            toolbox.MIRROR: workshop.mirror,
            toolbox.DELETE: workshop.delete,
            toolbox.PLAY: self.play,
            **{offer.shortcut: partial(workshop.take, offer) for group in toolbox.TOOLS.values() for offer in group},
        }
        palette = panels.Palette(workshop)
        hint = Label(palette.hint, style.SMALL, style.WHITE, align="centre", outline=style.INK)
        self._inspector = Inspector(workshop, self.shortcuts)
        remarks = panels.Remarks(workshop, self._go_to)
        self._desk = panels.Desk(self._bar(), palette, self._inspector, hint, remarks)
        self.surface.root.children.append(self._desk)
        self.surface.arrange(self.canvas)
        self.fit(at_once=True)
        if source is None or file.path:
            self.filing.offer_recovery(any_file=source is None, then=self.fit)

    def _bar(self) -> Widget:
        workshop, draft, filing, bench = self.workshop, self.draft, self.filing, self.workshop.bench
        button = partial(self.bind, flat=True)
        files = glass(
            button(toolbox.LEAVE, self.leave),
            button(toolbox.NEW, partial(filing.open, None)),
            button(toolbox.OPEN, filing.choose_file),
            button(toolbox.SAVE, filing.save),
            button(toolbox.SAVE_AS, filing.save_as),
        )
        editing = glass(
            button(keys.UNDO, workshop.undo).having(enabled=lambda: draft.can_undo),
            button(keys.REDO, workshop.redo).having(enabled=lambda: draft.can_redo),
            button(toolbox.SELECT_ALL, workshop.select_all),
            button(
                toolbox.SNAP, lambda: setattr(bench, "snapping", not bench.snapping), selected=lambda: bench.snapping
            ),
            button(keys.FIT, self.fit),
            button(keys.HELP, lambda: self.open(panels.help_dialog())),
        )
        copying = glass(
            button(toolbox.CUT, self.cut).having(enabled=lambda: bool(draft.selection)),
            button(toolbox.COPY, self.copy).having(enabled=lambda: bool(draft.selection)),
            button(toolbox.PASTE, self.paste),
        )
        caption = panels.Caption(lambda: filing.caption)
        play = Button("Play", self.play, icon="play", primary=True).having(tip=toolbox.PLAY.label, tip_key="F5")
        return Row(files, copying, editing, caption, play, gap=8)

    # Commands.

    def fit(self, at_once: bool = False) -> None:
        self.view.fit_into(self.canvas, self._desk.room.inset(12), at_once)

    def leave(self) -> None:
        self.navigator.after_asking(self.navigator.open_title)

    def play(self) -> None:
        self.surface.set_focus(None)
        self.workshop.interrupt()
        if fault := next((remark for remark in self.workshop.remarks if remark.is_fault), None):
            self._go_to(fault)
            self._notices.cannot_play(fault)
            self.sound.play("refuse")
            return
        level = self.draft.located(self.draft.level)
        session = Session(level, self.profile.settings.overrides_for(level))
        self.navigator.open_trial(session, self._keep_solution)

    def copy(self, verb: str = "Copied") -> None:
        if not self.surface.typing:  # then the keys are meant for the field
            clip = self.workshop.copy()
            clipboard.write(self._pasteboard.text_of(clip))
            count = len(everything(clip) or clip.kinds)
            self.toasts.add(f"{verb} {count:,} thing{'s' * (count != 1)}.", topic="clipboard")

    def cut(self) -> None:
        if not self.surface.typing:
            self.copy("Cut")
            self.workshop.cut_out()

    def paste(self) -> None:
        """At the pointer if that is over the level, as it is not when the button is used."""
        pointer = self.input.pointers.get(0)
        at = self.view.to_world(pointer) if pointer and not self.surface.covers(pointer) else None
        notes = self.workshop.paste(self._pasteboard.clip_of(clipboard.read()), self._in_view(), at)
        self.toasts.withdraw("clipboard")
        self.sound.play("plop")
        if notes:
            self.toasts.add(" ".join(notes), topic="clipboard")

    def choose_picture(self) -> None:
        level = self.draft.located(self.draft.level)
        mine = self.profile.levels_folder if self.filing.file.needs_a_name or not level.path else level.path.parent
        places: dict[str, Path | list[Path]] = {"Beside the level": mine.resolve()} if mine.is_dir() else {}
        places |= {"The game's": sorted(LEVELS.glob("*/*.png")), "Home": Path.home()}
        worn = {getattr(ref.of(level), "picture", None) for ref in self.draft.selection}
        current = picture_file(level, name) if len(worn) == 1 and (name := worn.pop()) else None
        PictureChooser(places, current, self.workshop.set_picture).show_on(self)

    def _in_view(self) -> Rectangle:
        """The part of the level that no panel hides."""
        room, canvas = self._desk.clear_room.inset(6), self.canvas
        low = self.view.camera.to_world(*canvas.to_pixels(room.x, room.bottom))
        return (*low, *self.view.camera.to_world(*canvas.to_pixels(room.right, room.y)))

    def _keep_solution(self, replay: Replay) -> None:
        def prove() -> None:
            if self.filing.file.path:
                self.open(Proving(self.services, replay, self.filing.file.path))

        self.filing.save(prove)

    def _go_to(self, remark: Remark) -> None:
        self.workshop.take(toolbox.SELECT)
        if remark.about:
            self.draft.select([remark.about])
        if box := self.draft.figures.box(self.draft.selection):
            middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
            if not self._desk.room.contains(*self.canvas.project(self.view.camera, middle)):
                self.view.camera.look_at(middle)

    # Its life.

    @property
    def has_unsaved_work(self) -> bool:
        self.surface.set_focus(None)
        return self.filing.unsaved

    def confirm_leaving(self, proceed: Callback) -> None:
        self.filing.confirm_leaving(proceed)

    def enter(self) -> None:
        self.sound.music(None)

    def save(self) -> None:
        self.filing.keep(again=True)

    def rescue(self) -> str | None:
        kept = self.filing.keep(again=True)
        return f"Your level is kept in {kept}, and the editor will offer it when it next opens." if kept else None

    def close(self) -> None:
        if dialog := self.surface.dialog:
            dialog.close()  # it may hold textures
        self.view.close()

    # Frames.

    def update(self, dt: float) -> None:
        self.filing.update(dt)
        self._until_look -= dt
        if self._until_look <= 0:
            self._until_look = _LOOK_EVERY
            self.draft.look_at_pictures()
        self._notices.update()
        self._inspector.refresh()
        before = self.view.camera.visible
        nudging = self.draft.selection and any(map(self.input.holds, _ARROWS))
        if not self.surface.dialog and not nudging:
            self.view.steer(dt)
        self.view.update(dt)
        pointer = self.input.pointers.get(0)
        if pointer and self.view.camera.visible != before and self._panned is None:
            self.workshop.point(self._touch(pointer))

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)
        pointer = self.input.pointers.get(0)
        on_level = pointer and (self.workshop.pressed or not self.surface.covers(pointer))
        Overlay(canvas, self.view.camera, self.workshop).draw((pointer.x, pointer.y) if pointer and on_level else None)

    # Input.

    def _touch(self, pointer: Pointer) -> Touch:
        reach = REACH * self.canvas.scale / self.view.camera.scale
        return Touch(self.view.to_world(pointer), reach, "shift" in pointer.modifiers, "ctrl" in pointer.modifiers)

    def on_press(self, pointer: Pointer) -> None:
        if pointer.player:
            return
        if pointer.button == "left":
            self.workshop.press(self._touch(pointer))
        else:
            self._panned = 0.0

    def on_drag(self, pointer: Pointer) -> None:
        if self._panned is not None and not pointer.player:
            self._panned += (abs(pointer.shift[0]) + abs(pointer.shift[1])) / self.canvas.scale
            self.view.drag(pointer)
        else:
            self.on_move(pointer)

    def on_move(self, pointer: Pointer) -> None:
        if not pointer.player:
            self.workshop.point(self._touch(pointer))

    def on_release(self, pointer: Pointer) -> None:
        if pointer.player:
            return
        before = self.draft.settled
        if pointer.button == "left":
            self.workshop.release(self._touch(pointer))
        else:
            panned, self._panned = self._panned, None
            if pointer.button == "right" and panned is not None and panned < _CLICK_SLOP:
                self.workshop.other_click(self._touch(pointer))
        if self.draft.settled is not before:
            self.sound.play("plop")

    def on_scroll(self, pointer: Pointer, notches: float) -> None:
        self.view.scroll(pointer, notches)

    def on_key(self, chord: str) -> None:
        if chord == "escape":
            if not self.workshop.back():
                self.leave()
        elif (way := chord.removeprefix("shift+")) in WAYS and self.draft.selection:
            self.workshop.nudge(way, fine=way != chord)
        else:
            self.workshop.on_key(chord)

    def on_drop(self, path: Path) -> None:
        if path.suffix.lower() != ".png":
            self.filing.open(path)
            return
        self.workshop.set_picture(path)
        if isinstance(self.surface.dialog, PictureChooser):
            self.surface.dialog.close()
