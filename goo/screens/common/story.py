"""The pages of story at a chapter's opening and close, and when they are due."""

from collections.abc import Sequence
from typing import Literal

from goo.graphics import gl
from goo.graphics.canvas import Canvas, fade
from goo.level.manifest import Chapter
from goo.level.pack import Pack
from goo.render.picture_files import read_picture
from goo.screens.screen import Screen
from goo.storage.identity import OWN, key_prefix
from goo.ui import Button, Callback, Dialog, Label, Row, Scroll, Size, Spacer, Widget, style

Part = Literal["opening", "closing"]


def texture_of(pack: Pack, name: str | None) -> gl.Texture | None:
    """One of the manifest's pictures, for the caller to release."""
    file = pack.find(name) if name else None
    if file is None or (pixels := read_picture(file)) is None:
        return None
    texture = gl.Texture.of(pixels)
    texture.make_mipmaps()
    return texture


class _Illustration(Widget):
    texture: gl.Texture | None = None

    def show(self, texture: gl.Texture | None) -> None:
        if self.texture:
            self.texture.release()
        self.texture, self.visible = texture, texture is not None

    def measure(self, canvas: Canvas, room: Size) -> Size:
        width, height = self.texture.size if self.texture else (1, 0)
        return room[0], min(room[0] * height / width, canvas.area.height * 0.46)

    def draw(self, canvas: Canvas) -> None:
        if self.texture:
            width, height = self.texture.size
            canvas.picture(self.texture, self.rect.place(self.rect.height * width / height, self.rect.height), 14)


class _Dots(Widget):
    """One for each page."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.count, self.current, self.grows = count, 0, True

    def draw(self, canvas: Canvas) -> None:
        (x, y), step = self.rect.centre, min(18.0, self.rect.width / self.count)
        for index in range(self.count if self.count > 1 else 0):
            color = style.PLUM if index == self.current else fade(style.FAINT, 0.3)
            canvas.disc(x + (index - (self.count - 1) / 2) * step, y, step * 0.28, color)


class StoryDialog(Dialog):
    """`then` follows whether it is read to the end or skipped."""

    def __init__(self, pack: Pack, parts: Sequence[tuple[Chapter, Part]], then: Callback) -> None:
        self._pack, self._then = pack, then
        self._pages = [(chapter.name, page) for chapter, part in parts for page in getattr(chapter, part)]
        self._picture, self._dots = _Illustration(), _Dots(len(self._pages))
        self._words = Label("", 21, align="centre")
        skip = self.button("Skip", then).having(visible=lambda: not self._at_end)
        back = Button("", lambda: self._turn(-1), icon="left")
        back.having(name="Page before", enabled=lambda: self._dots.current > 0, visible=len(self._pages) > 1)
        onward = Button(lambda: "Done" if self._at_end else "Next", lambda: self._turn(1), primary=True)
        buttons = Row(skip, self._dots, back, onward.having(width=120.0))
        self._sheet = Scroll(self._picture, Spacer(2), self._words, Spacer(2))
        super().__init__("", self._sheet, buttons, width=720, on_cancel=then)
        self.expected = onward
        self._turn(0)

    @property
    def _at_end(self) -> bool:
        return self._dots.current + 1 == len(self._pages)

    def _turn(self, step: int) -> None:
        if step > 0 and self._at_end:
            self.cancel()
            return
        self._dots.current += step
        self._sheet.offset = 0.0
        self.title, page = self._pages[self._dots.current]
        self._words.having(text=page.text, visible=bool(page.text))
        self._picture.show(texture_of(self._pack, page.picture))

    def close(self) -> None:
        super().close()
        self._picture.show(None)


def parts_reached(screen: Screen, pack: Pack, chapter: Chapter) -> list[tuple[Chapter, Part]]:
    """Those of a chapter's story that the player may see: its close waits for a win at its last level."""
    parts: list[tuple[Chapter, Part]] = [(chapter, "opening")] if chapter.opening else []
    if chapter.closing and screen.profile.progress.in_pack(pack, chapter.levels[-1]).won:
        parts.append((chapter, "closing"))
    return parts


def untold(screen: Screen, pack: Pack, chapters: Sequence[Chapter]) -> list[tuple[Chapter, Part]]:
    """The parts that have been reached and not yet shown. From now on they count as shown."""
    progress, prefix = screen.profile.progress, key_prefix(pack)
    prefix = f"{OWN}{pack.manifest.id}." if prefix is None else prefix
    reached = (each for chapter in chapters for each in parts_reached(screen, pack, chapter))
    keyed = {f"{prefix}{chapter.levels[0].id}.{part}": (chapter, part) for chapter, part in reached}
    news = [each for key, each in keyed.items() if key not in progress.stories]
    progress.stories |= frozenset(keyed)
    screen.profile.save_progress()
    return news
