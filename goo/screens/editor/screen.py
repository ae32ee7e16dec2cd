"""The editor in the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from goo.game.history.recording import Replay
from goo.game.session import Session
from goo.geometry import Rectangle, middle_of
from goo.graphics.canvas import Canvas
from goo.importing.source import is_mod
from goo.level.field_types import FileName, PictureFile
from goo.level.model import Level
from goo.level.named_files import find_file, root_of
from goo.level.pack import is_pack
from goo.resources import LEVELS
from goo.screens.common.hud_widgets import GlassRow
from goo.screens.common.tools import Cursor
from goo.screens.editor import theme_properties, toolbox
from goo.screens.editor.camera_preview import CameraPreview
from goo.screens.editor.copying import Pasteboard
from goo.screens.editor.document import LevelDocument, WarningToasts, opened
from goo.screens.editor.editor import Editor
from goo.screens.editor.file_chooser import FileChooser
from goo.screens.editor.inspector import Inspector
from goo.screens.editor.items import everything
from goo.screens.editor.overlay import REACH, DraftView, Overlay
from goo.screens.editor.panels import EditorLayout, FileLabel, ProblemList, ToolPanel, help_dialog
from goo.screens.editor.properties import Property
from goo.screens.editor.review import Remark
from goo.screens.editor.sharing import offer_to_pack
from goo.screens.editor.solving import Solving
from goo.screens.editor.transform import WAYS
from goo.screens.editor.trial import solution_dialog
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.ui import Button, Callback, Label, Pointer, Row, Widget, clipboard, keys, style

_ARROWS = (keys.PAN_LEFT, keys.PAN_RIGHT, keys.PAN_UP, keys.PAN_DOWN)
_CLICK_SLOP = 5.0  # units that a pointer may stray in a click of the right button
_CRAMPED, _ROOMY = 1000.0, 1200.0  # units of width, from which the bar has room for words on one button, and on two
_POLL_EVERY = 0.25  # seconds between checks for changed picture files


class EditorScreen(Screen):
    navigable = False
    toast_margin = 44.0

    def __init__(self, services: Services, source: Path | Level | None = None) -> None:
        super().__init__(services)
        file, level = opened(source)
        self.editor = editor = Editor(level)
        self.draft = editor.draft
        self.view = DraftView(services, self.draft)
        self.resources.callback(self.view.close)
        self.document = LevelDocument(self, editor, file)
        self._solving = Solving(self, self.draft, self.document)
        self._notices = WarningToasts(self.toasts, editor)
        self._pasteboard = Pasteboard(self.profile.folder / "drafts" / "copied-pictures")
        self._until_poll = 0.0
        self._panned: float | None = None  # how far the present right or middle drag has gone
        self.shortcuts |= {
            toolbox.DUPLICATE: lambda: editor.duplicate(self._in_view()),
            toolbox.PICTURE: self.choose_picture,
            toolbox.TURN_LEFT: partial(editor.turn, 1),
            toolbox.TURN_RIGHT: partial(editor.turn, -1),
            toolbox.MIRROR: editor.mirror,
            toolbox.GROUP: editor.group,
            toolbox.UNGROUP: editor.ungroup,
            toolbox.DELETE: editor.delete,
            toolbox.PLAY: self.play,
        }
        palette = ToolPanel(editor, self.shortcuts)
        hint = Label(palette.hint, style.SMALL, style.WHITE, align="centre", outline=style.INK)
        self._inspector = Inspector(editor, self.shortcuts, self.choose_file)
        remarks = ProblemList(editor, self._go_to)
        self._layout = EditorLayout(self._bar(), palette, self._inspector, hint, remarks)
        self._preview = CameraPreview(self.view, self.draft)
        self.surface.root.children += [self._layout, self._preview]
        self._layout.visible = lambda: not self._preview.showing
        self.surface.arrange(self.canvas)
        self.fit(at_once=True)
        if source is None or file.path:
            self.document.offer_recovery(any_file=source is None, then=self.fit)

    def _bar(self) -> Widget:
        editor, draft, document, context = self.editor, self.draft, self.document, self.editor.context
        button = partial(self.bind, flat=True)
        files = GlassRow(
            button(toolbox.LEAVE, self.leave),
            button(toolbox.NEW, partial(document.open, None)),
            button(toolbox.OPEN, document.choose_file),
            button(toolbox.SAVE, document.save),
            button(toolbox.SAVE_AS, document.save_as),
            button(toolbox.PACK, self.make_pack),
        )
        editing = GlassRow(
            button(keys.UNDO, editor.undo).having(enabled=lambda: draft.can_undo),
            button(keys.REDO, editor.redo).having(enabled=lambda: draft.can_redo),
            button(toolbox.SELECT_ALL, editor.select_all),
            button(toolbox.SNAP, context.toggle_snapping, selected=lambda: context.snapping),
            button(keys.FIT, self.fit),
            button(toolbox.PREVIEW, self.preview_camera),
            button(keys.HELP, lambda: self.open(help_dialog())),
        )
        copying = GlassRow(
            button(toolbox.CUT, self.cut).having(enabled=lambda: bool(draft.selection)),
            button(toolbox.COPY, self.copy).having(enabled=lambda: bool(draft.selection)),
            button(toolbox.PASTE, self.paste),
        )
        caption = FileLabel(lambda: document.caption)
        play = Button("Play", self.play, icon="play", primary=True).having(
            tip=toolbox.PLAY.label, tip_key="F5", name="Play"
        )
        play.text = lambda: "Play" if self.canvas.area.width >= _CRAMPED else ""
        solve = self.bind(toolbox.SOLVE, self.solve)
        solve.text = lambda: toolbox.SOLVE.label if self.canvas.area.width >= _ROOMY else ""
        return Row(files, copying, editing, caption, solve, play, gap=8)

    # Commands.

    def fit(self, at_once: bool = False) -> None:
        self._preview.stop()
        self.view.fit_into(self.canvas, self._layout.room.inset(12), at_once)

    def play(self) -> None:
        if self._is_playable():
            level = self.draft.located(self.draft.level)
            session = Session(level, self.profile.settings.overrides_for(level))
            self.navigator.open_trial(session, self._keep_solution)

    def solve(self) -> None:
        if self._is_playable():
            self._solving.search()

    def _is_playable(self) -> bool:
        """Ends what the author was doing, and points out the first fault if there is one."""
        self.surface.set_focus(None)
        self.editor.interrupt()
        if fault := next((remark for remark in self.editor.remarks if remark.is_fault), None):
            self._go_to(fault)
            self._notices.cannot_play(fault)
            self.sound.play("refuse")
        return fault is None

    def preview_camera(self) -> None:
        if self._preview.showing:
            self._preview.stop()
            return
        self.surface.set_focus(None)
        self.editor.interrupt()
        self._preview.start()

    def copy(self, verb: str = "Copied") -> None:
        if not self.surface.typing:  # then the keys are meant for the field
            clip = self.editor.copy()
            clipboard.write(self._pasteboard.text_of(clip))
            count = len(everything(clip) or clip.kinds)
            self.toasts.add(f"{verb} {count:,} thing{'s' * (count != 1)}.", topic="clipboard")

    def cut(self) -> None:
        if not self.surface.typing:
            self.copy("Cut")
            self.editor.cut_out()

    def paste(self) -> None:
        """Pastes at the pointer if that is over the level, and otherwise near where the things were copied."""
        pointer = self.input.pointers.get(0)
        at = self.view.to_world(pointer) if pointer and not self.surface.covers(pointer) else None
        notes = self.editor.paste(self._pasteboard.clip_of(clipboard.read()), self._in_view(), at)
        self.toasts.withdraw("clipboard")
        self.sound.play("plop")
        if notes:
            self.toasts.add(" ".join(notes), topic="clipboard")

    def choose_picture(self) -> None:
        self._offer_files(PictureFile(), None, lambda file: self.editor.set_picture(file, middle_of(self._in_view())))

    def choose_file(self, wanted: Property) -> None:
        level, sort = self.draft.located(self.draft.level), wanted.key.type
        assert isinstance(sort, FileName)
        current = None if wanted.is_mixed(level) or not sort.is_file(name := wanted.value(level)) else name
        self._offer_files(sort, find_file(level, current) if current else None, partial(self.editor.set_file, wanted))

    def _offer_files(self, sort: FileName, current: Path | None, take: Callable[[Path | None], None]) -> None:
        path = None if self.document.file.needs_a_name else self.draft.path
        mine, root = path.parent if path else self.profile.levels_folder, path and root_of(path)
        places: dict[str, Path | list[Path]] = {"Beside the level": mine.resolve()} if mine.is_dir() else {}
        places |= {"Its pack": root} if root and root != mine.resolve() else {}
        places |= {"The game's": sorted(each for each in LEVELS.rglob("*.*") if sort.is_file(each.name))}
        self.open(FileChooser(sort, places | {"Home": Path.home()}, current, take))

    def make_pack(self) -> None:
        def offer() -> None:
            if self.document.file.path:
                offer_to_pack(self, self.document.file.path, self.draft.level)

        if self.has_unsaved_work or self.document.file.needs_a_name or not self.document.file.saved:
            self.document.save(offer)
        else:
            offer()

    def _in_view(self) -> Rectangle:
        """The part of the level that no panel hides."""
        room, canvas = self._layout.clear_room.inset(6), self.canvas
        low = self.view.camera.to_world(*canvas.to_pixels(room.x, room.bottom))
        return (*low, *self.view.camera.to_world(*canvas.to_pixels(room.right, room.y)))

    def _keep_solution(self, replay: Replay) -> None:
        def prove() -> None:
            if self.document.file.path:
                self.open(solution_dialog(self.services, replay, self.document.file.path))

        self.document.save(prove)

    def _go_to(self, remark: Remark) -> None:
        self.editor.choose_tool(toolbox.SELECT)
        if remark.about:
            self.draft.select([remark.about])
        box = self.draft.figures.box(self.draft.selection)
        if box and not self._layout.room.contains(*self.canvas.project(self.view.camera, middle_of(box))):
            self.view.camera.look_at(middle_of(box))

    # Lifecycle.

    @property
    def has_unsaved_work(self) -> bool:
        self.surface.set_focus(None)
        return self.document.unsaved

    def confirm_leaving(self, proceed: Callback) -> None:
        self.document.confirm_leaving(proceed)

    def save(self) -> None:
        self.document.autosave(force=True)

    def rescue(self) -> str | None:
        kept = self.document.autosave(force=True)
        return f"Your level is kept in {kept}, and the editor will offer it when it next opens." if kept else None

    # Frames.

    def update(self, dt: float) -> None:
        self.document.update(dt)
        self._until_poll -= dt
        if self._until_poll <= 0:
            self._until_poll = _POLL_EVERY
            self.draft.poll_pictures()
        self._notices.update()
        self._inspector.refresh()
        before = self.view.camera.visible
        nudging = self.draft.selection and any(map(self.input.holds, _ARROWS)) and not self._preview.showing
        if not self.surface.dialog and not nudging:
            self.view.steer(dt)
        self.view.update(dt)
        pointer = self.input.pointers.get(0)
        if pointer and self.view.camera.visible != before and self._panned is None:
            self.editor.point(self._cursor(pointer))

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)
        if self._preview.showing:
            return
        pointer = self.input.pointers.get(0)
        on_level = pointer and (self.editor.pressed or not self.surface.covers(pointer))
        Overlay(canvas, self.view.camera, self.editor).draw((pointer.x, pointer.y) if pointer and on_level else None)

    # Input.

    def _cursor(self, pointer: Pointer) -> Cursor:
        reach = REACH * self.view.metres_per_unit
        return Cursor(self.view.to_world(pointer), reach, "shift" in pointer.modifiers, "ctrl" in pointer.modifiers)

    def on_press(self, pointer: Pointer) -> None:
        if pointer.player:
            return
        if pointer.button == "left":
            self.editor.press(self._cursor(pointer))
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
            self.editor.point(self._cursor(pointer))

    def on_release(self, pointer: Pointer) -> None:
        if pointer.player:
            return
        before = self.draft.settled
        if pointer.button == "left":
            self.editor.release(self._cursor(pointer))
        else:
            panned, self._panned = self._panned, None
            if pointer.button == "right" and panned is not None and panned < _CLICK_SLOP:
                self.editor.right_click(self._cursor(pointer))
        if self.draft.settled is not before:
            self.sound.play("plop")

    def on_scroll(self, pointer: Pointer, notches: float) -> None:
        self.view.scroll(pointer, notches)

    def on_key(self, chord: str) -> None:
        if self._preview.showing:
            self._preview.stop()
        elif chord == "escape":
            if not self.editor.back():
                self.leave()
        elif (way := chord.removeprefix("shift+")) in WAYS and self.draft.selection:
            self.editor.nudge(way, fine=way != chord)
        else:
            self.editor.on_key(chord)

    def on_drop(self, path: Path) -> None:
        if is_pack(path) or is_mod(path):
            super().on_drop(path)
            return
        chooser, pointer = self.surface.dialog, self.input.pointers.get(0)
        takers = [each for each in theme_properties.of_art(self.draft) if each.key.type.is_file(path.name)]
        if isinstance(chooser, FileChooser) and chooser.sort.is_file(path.name):
            chooser.pick(path)
        elif PictureFile().is_file(path.name):
            over = pointer and not self.surface.covers(pointer)
            self.editor.set_picture(
                path, self.view.to_world(pointer) if pointer and over else middle_of(self._in_view())
            )
        elif takers:
            self.editor.set_file(takers[0], path)
            self.toasts.add(f"{path.name} is now the level's {takers[0].key.name}.")
        else:
            self.document.open(path)
