"""The editor without its window: the current tool, and the commands that act on the selection."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from goo.errors import GooError, quote
from goo.geometry import Point, Rectangle, tidy_point
from goo.level import named_files
from goo.level.field_types import FileName, PictureFile
from goo.level.kinds import Kind
from goo.level.model import Level
from goo.level.shapes import Polygon, Shape
from goo.level.solids import Body, Ground
from goo.render.file_problems import problem_with
from goo.render.picture_files import READABLE, stored_picture
from goo.screens.common.tools import Cursor, Guide
from goo.screens.editor import copying, edits, grouping
from goo.screens.editor.context import EditorContext
from goo.screens.editor.copying import EVERYWHERE, Placement
from goo.screens.editor.draft import Draft
from goo.screens.editor.gizmos import gizmos
from goo.screens.editor.items import everything
from goo.screens.editor.properties import Property
from goo.screens.editor.review import Remark, Review
from goo.screens.editor.select_tool import TURN_STEP, SelectTool
from goo.screens.editor.toolbox import SELECT, Spec
from goo.screens.editor.tools import as_body
from goo.screens.editor.transform import WAYS, Transform
from goo.storage import pictures


class Editor:
    def __init__(self, level: Level) -> None:
        self.draft = Draft(level)
        self.context = EditorContext(self.draft)
        self._review = Review(self.draft, self.context.grounds)
        self._cursor = Cursor((0.0, 0.0))  # where the tool last saw the pointer
        self.choose_tool(SELECT)

    @property
    def remarks(self) -> list[Remark]:
        return self._review.remarks

    @property
    def pressed(self) -> bool:
        return self.tool.pressed

    def choose_tool(self, spec: Spec) -> None:
        """Whatever the last tool had half done is dropped."""
        self.draft.cancel()
        self.context.selects_new = not spec.repeats
        self.spec, self.tool, self.guide = spec, spec.factory(self.context), Guide()

    def reset_tool(self) -> None:
        self.choose_tool(self.spec)

    def interrupt(self) -> None:
        """Cancel a drag, if one is under way."""
        if self.pressed:
            self.reset_tool()

    def point(self, cursor: Cursor) -> None:
        self._use(self.tool.drag, cursor)

    def press(self, cursor: Cursor) -> None:
        self._use(self.tool.press, cursor)

    def release(self, cursor: Cursor) -> None:
        if self.pressed:
            self._use(self.tool.release, cursor)
            self._after_use(keep=cursor.shift)

    def right_click(self, cursor: Cursor) -> None:
        if self.pressed or not self.tool.on_right_click(cursor):
            self.back()
        else:
            self.point(cursor)

    def on_key(self, chord: str) -> bool:
        used = not self.pressed and self.tool.on_key(chord)
        if used:
            self.point(self._cursor)
            self._after_use()
        return used

    def back(self) -> bool:
        """Esc: cancel the drag, or else leave the tool, or else clear the selection. False if there was nothing."""
        if self.pressed or self.spec is not SELECT:
            self.choose_tool(self.spec if self.pressed else SELECT)
        elif self.draft.selection:
            self.draft.select([])
        else:
            return False
        return True

    def _use(self, handler: Callable[[Cursor], None], cursor: Cursor) -> None:
        try:
            handler(cursor)
            self._cursor, self.guide = cursor, self.tool.guide(cursor)
        except GooError:
            self.reset_tool()
            raise

    def _after_use(self, keep: bool = False) -> None:
        if self.tool.finished and not self.spec.repeats:
            self.choose_tool(self.spec if keep else SELECT)

    # Commands.

    def undo(self) -> None:
        if not self.on_key("backspace"):  # an outline that is being drawn loses a corner instead
            self.reset_tool()
            self.draft.undo()

    def redo(self) -> None:
        self.reset_tool()
        self.draft.redo()

    def select_all(self) -> None:
        self.choose_tool(SELECT)
        self.draft.select(everything(self.draft.level))

    def delete(self) -> None:
        if not self.on_key("backspace"):
            self.reset_tool()
            self.draft.change(edits.delete(self.draft.level, self.draft.selection), [])

    def duplicate(self, view: Rectangle = EVERYWHERE) -> None:
        self.choose_tool(SELECT)
        level = self.draft.level
        clip = copying.gathered(level, self.draft.selection)
        placement = Placement(level, replace(clip, kinds=level.kinds, bounds=level.bounds), view, self.context.grid)
        self.draft.change(*copying.insert(level, clip, placement.beside()))

    def copy(self) -> Level:
        self.interrupt()
        if not self.draft.selection:
            raise GooError("Select something to copy.")
        clip = copying.clipped(self.draft.level, self.draft.selection)
        return replace(clip, borrowed=pictures.files_of(self.draft.located(clip)))

    def cut_out(self) -> None:
        """Delete what `copy` copied. What rides on a body goes with it; a strand's ends stay, for other strands."""
        self.reset_tool()
        level, refs = self.draft.level, self.draft.selection
        riders = edits.with_passengers(level, [ref for ref in refs if ref.section == "bodies"])
        self.draft.change(edits.delete(level, refs | riders), [])

    def paste(self, clip: Level, view: Rectangle = EVERYWHERE, at: Point | None = None) -> list[str]:
        """Returns a sentence for each kind and picture that had to change its name."""
        self.choose_tool(SELECT)
        level = self.draft.level
        placement = Placement(level, clip, view, self.context.grid)
        art = self.draft.borrow(pictures.files_of(clip))
        clip, kinds = copying.sharing_kinds(level, named_files.renamed(clip, art))
        pasted, made = copying.insert(level, clip, placement.in_place() if at is None else placement.at(at))
        if not made:
            raise GooError("This level has that kind already.")
        self.draft.change(pasted, made)
        changed = [*(("kind", *pair) for pair in kinds.items()), *(("picture", *pair) for pair in art.items())]
        return [f"The {noun} {quote(old)} is {quote(new)} here, where its name is taken." for noun, old, new in changed]

    def set_picture(self, file: Path | None, at: Point = (0.0, 0.0)) -> None:
        """Give the selected things a picture, or none. If none of them takes one, it is put in the level by itself."""
        self.interrupt()
        draft = self.draft
        keys = {ref: key for ref in draft.selection if (key := ref.of(draft.level).keys().get("picture"))}
        if keys:
            self.set_file(Property(next(iter(keys.values())), ("picture",), tuple(keys)), file)
        if keys or file is None:
            return
        name, picture = self._adopt(file, PictureFile()), stored_picture(file)
        assert picture
        made = (gizmo.showing(name, picture.size, tidy_point(at)) for gizmo in gizmos().values())
        level, ref = edits.add(draft.settled, next(filter(None, made)))
        self.choose_tool(SELECT)
        draft.change(level, [ref])

    def set_file(self, wanted: Property, file: Path | None) -> None:
        """Fill a key that names a file, or empty it."""
        self.interrupt()
        assert isinstance(wanted.key.type, FileName)
        if file is None and any(ref.of(self.draft.level).keys()[wanted.key.name].required for ref in wanted.refs):
            raise GooError("It is nothing without its picture. Choose another, or delete it.")
        wanted.put(self.draft, file and self._adopt(file, wanted.key.type))

    def _adopt(self, file: Path, sort: FileName) -> str:
        """The name by which the level finds a file. One from outside its folder and its pack is borrowed."""
        if isinstance(sort, PictureFile):  # whatever it is called
            problem = None if stored_picture(file) else f"{quote(file.name)} is not {READABLE}."
        else:
            problem = problem_with(file.name, file) if sort.is_file(file.name) else f"That is not {sort.noun}."
        if problem:
            raise GooError(problem.splitlines()[0])
        file, path = file.resolve(), self.draft.path
        homes = (path.parent.resolve(), named_files.root_of(path)) if path else ()
        inside = (file.relative_to(home).as_posix() for home in homes if home and file.is_relative_to(home))
        name = next(inside, file.name)
        return self.draft.borrow({name: file}).get(name, name)

    def nudge(self, way: str, fine: bool = False) -> None:
        step = 0.01 if fine else self.context.grid
        self._move(Transform((WAYS[way][0] * step, WAYS[way][1] * step)), "nudge")

    def turn(self, direction: int) -> None:
        self._move(Transform(degrees=direction * TURN_STEP, pivot=SelectTool(self.context).pivot()), "turn")

    def mirror(self) -> None:
        self._move(Transform(mirrored=True, pivot=SelectTool(self.context).pivot()))

    def _move(self, transform: Transform, topic: str = "") -> None:
        self.interrupt()
        self.draft.change(edits.move(self.draft.level, self.draft.selection, transform), topic=topic)

    def _reshape(self, change: Callable[[Shape], Shape]) -> None:
        self.interrupt()
        items = {ref: ref.of(self.draft.level) for ref in self.draft.selection}
        changed = {ref: replace(item, shape=change(item.shape)) for ref, item in items.items()}
        self.draft.change(edits.put(self.draft.level, changed))

    def group(self) -> None:
        self.interrupt()
        self.draft.change(*grouping.group(self.draft.level, self.draft.selection))

    def ungroup(self) -> None:
        self.interrupt()
        self.draft.change(*grouping.ungroup(self.draft.level, self.draft.selection))

    def add_kind(self, like: Kind) -> None:
        name = next(edits.fresh_names(self.draft.level, "kinds", like.name))
        level, ref = edits.add(self.draft.level, replace(like, name=name))
        self.draft.change(level, [ref])

    def free_corners(self) -> None:
        self._reshape(edits.as_polygon)

    def round_corners(self) -> None:
        self._reshape(lambda shape: edits.rounded(shape) if isinstance(shape, Polygon) else shape)

    def toggle_dynamic(self) -> None:
        """Make the selected terrain a body, or the selected body terrain."""
        self.interrupt()
        if ref := self.draft.only:
            old = ref.of(self.draft.level)
            new: Body | Ground = as_body(self.context, old.shape) if isinstance(old, Ground) else Ground(old.shape)
            shared = (key.field for key in old.keys().values() if key.name in new.keys())  # noqa: SIM118
            new = new.changed(**{field: getattr(old, field) for field in shared})
            level, made = edits.add(edits.delete(self.draft.level, [ref]), new)
            self.draft.change(level, [made])
