"""A dialog that shows the pictures, sounds or themes in a folder, to choose one."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from goo.errors import GooError, quote
from goo.files import failing_as
from goo.graphics import gl
from goo.graphics.canvas import Canvas, Rect, fade, mix
from goo.level.field_types import FileName, PictureFile, SoundFile
from goo.render.picture_files import read_picture
from goo.screens.common.dialogs import TextDialog
from goo.ui import Button, Callback, Grid, Label, Pressable, Row, Scroll, Size, Widget, style

_COLUMNS = 5
_MOST_LISTED = 200  # pictures, and folders
_THUMBNAIL = 256  # pixels a side, at most


class FileChooser(TextDialog):
    """`take` gets the file, or None for none. `places` are the tabs, by name: a folder, or some files."""

    def __init__(
        self,
        sort: FileName,
        places: dict[str, Path | list[Path]],
        current: Path | None,
        take: Callable[[Path | None], object],
    ) -> None:
        what = "picture" if isinstance(sort, PictureFile) else "file"
        super().__init__(f"Choose a {what}", f"Or type the path of {sort.noun}, or a folder", "Open", "", self._open)
        self.sort = sort
        self._current, self._choose = current, take
        self._decoder = ThreadPoolExecutor(1)  # a large picture takes seconds
        self._tiles: list[_Tile] = []
        self._shown: Path | list[Path] = []
        self._list = _FixedScroll(gap=8)
        tabs = [self._tab(name, place) for name, place in places.items()]
        where = _PathLabel(lambda: str(self._shown) if isinstance(self._shown, Path) else "")
        up = Button("Up", partial(self._open, ".."), icon="up", size=14)
        up.visible = lambda: isinstance(self._shown, Path) and self._shown.parent != self._shown
        self.panel.column.children[1:1] = [Row(*tabs, where, up, gap=8), self._list]
        self.panel.column.gap, self.panel.width = 9, 720
        self.answers.children.insert(1, Button(f"No {what}", partial(self.pick, None)))
        self._show(next(iter(places.values())))

    def _tab(self, name: str, place: Path | list[Path]) -> Button:
        return Button(name, partial(self._show, place), selected=lambda: self._shown == place, size=14)

    def _show(self, place: Path | list[Path]) -> None:
        folders, files = _listing(place, self.sort) if isinstance(place, Path) else ([], place)
        self._clear()
        self._shown, self._list.offset = place, 0.0
        for file in files[:_MOST_LISTED]:
            self._tiles.append(_Tile(file, file == self._current, self._decoder, partial(self.pick, file)))
        listed = folders[:_MOST_LISTED]
        subfolders = [Button(each.name, partial(self._show, each), icon="folder", size=13) for each in listed]
        empty = _note("There is none here. Look in another folder, or drop one on the window.")
        rows: list[Widget] = [Grid(*self._tiles, columns=_COLUMNS, gap=8) if files else empty]
        if max(len(files), len(folders)) > _MOST_LISTED:
            rows.append(_note(f"Only the first {_MOST_LISTED} are listed. Type the name of any other."))
        self._list.column.children = [*rows, Grid(*subfolders, columns=_COLUMNS, gap=6)]

    def _answer(self) -> None:
        self._open(self._text)  # a folder leaves the dialog open

    def _open(self, typed: str) -> None:
        typed = typed.strip().strip("\"'")  # Windows copies a path in quotes
        if not typed:
            raise GooError("Click one, or type a path.")
        try:
            path = (self._shown if isinstance(self._shown, Path) else Path.cwd()) / Path(typed).expanduser()
            path = path.resolve(strict=True)
        except (OSError, ValueError, RuntimeError):
            raise GooError(f"There is no file or folder {quote(typed)}.") from None
        if path.is_dir():
            self._show(path)
            self.clear_answer()
        else:
            self.pick(path)

    def pick(self, file: Path | None) -> None:
        self._choose(file)
        self.close()

    def _clear(self) -> None:
        while self._tiles:
            self._tiles.pop().release()

    def close(self) -> None:
        super().close()
        self._clear()
        self._decoder.shutdown(wait=False)


def _listing(folder: Path, sort: FileName) -> tuple[list[Path], list[Path]]:
    """The folders and the files of one sort in a folder, except hidden ones."""
    with failing_as(f"Could not open {folder}"):
        found = sorted((each for each in folder.iterdir() if each.name[0] != "."), key=lambda each: each.name.lower())
    # os.path's tests return False for an entry that may not be read, where Path's raise.
    files = filter(os.path.isfile, (each for each in found if sort.is_file(each.name)))
    return list(filter(os.path.isdir, found)), list(files)


def _note(text: str) -> Label:
    return Label(text, style.SMALL, style.FAINT, align="centre").having(height=44.0)


def _thumbnail(file: Path) -> gl.Pixels | None:
    if (pixels := read_picture(file)) is None:
        return None
    step = -(-max(pixels.shape) // _THUMBNAIL)
    return pixels[::step, ::step].copy()


class _PathLabel(Widget):
    """A folder's path, of which the end matters most."""

    def __init__(self, text: Callable[[], str]) -> None:
        super().__init__()
        self.text, self.grows = text, True

    def draw(self, canvas: Canvas) -> None:
        text = self.text()
        endings = (f"…{text[start:]}" if start else text for start in range(0, len(text), 3))
        words = next((each for each in endings if canvas.measure(each, 13) <= self.rect.width), "")
        canvas.text(words, self.rect.right, self.rect.centre[1], 13, style.FAINT, align="right")


class _FixedScroll(Scroll):
    """It takes the same room whatever it holds, so that the dialog does not resize between folders."""

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return room[0], min(room[1], 310.0)


class _Tile(Pressable):
    """A picture and its name. It is read when it first comes into view."""

    def __init__(self, file: Path, chosen: bool, decoder: ThreadPoolExecutor, action: Callback) -> None:
        super().__init__(action)
        self.name, self._file, self._chosen, self._decoder = file.name, file, chosen, decoder
        self._pixels: Future[gl.Pixels | None] | None = None
        self._texture: gl.Texture | None = None

    def measure(self, canvas: Canvas, room: Size) -> Size:
        return 110.0, 112.0

    def draw(self, canvas: Canvas) -> None:
        rect = self.rect.inset(-2 * self.swell.value)
        if self.focused:
            canvas.panel(rect.inset(-3), style.PLUM, 17)
        canvas.panel(rect, style.AMBER if self._chosen else mix(style.SAND, style.WHITE, 0.4 * self.hovered), 14)
        words = canvas.shorten(self.name, self.rect.width - 10, 13)
        canvas.text(words, rect.centre[0], rect.bottom - 14, 13, style.INK, align="centre")
        frame = Rect(rect.x, rect.y, rect.width, rect.height - 20).inset(8)
        if not PictureFile().is_file(self.name):
            canvas.icon("music" if SoundFile().is_file(self.name) else "file", *frame.centre, 34, style.PLUM)
            return
        self._pixels = self._pixels or self._decoder.submit(_thumbnail, self._file)
        if not self._pixels.done():
            canvas.icon("picture", *frame.centre, 34, fade(style.FAINT, 0.5))
        elif (pixels := self._pixels.result()) is None:
            canvas.icon("warning", *frame.centre, 34, style.CORAL)
        else:
            if self._texture is None:
                self._texture = gl.Texture.of(pixels)
                self._texture.make_mipmaps()
            height, width, _ = pixels.shape
            scale = min(frame.width / width, frame.height / height)
            canvas.picture(self._texture, Rect.around(*frame.centre, width * scale, height * scale))

    def release(self) -> None:
        if self._pixels:
            self._pixels.cancel()
        if self._texture:
            self._texture.release()
