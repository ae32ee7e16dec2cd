"""A run of pages of words and pictures, on a card."""

from collections.abc import Sequence

from goo.graphics import gl
from goo.graphics.canvas import Canvas, fade
from goo.level.manifest import Page
from goo.level.pack import Pack
from goo.screens.common.story import texture_of
from goo.ui import Button, Callback, Dialog, Label, Row, Scroll, Size, Spacer, Widget, style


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


class PagesDialog(Dialog):
    def __init__(
        self, pack: Pack, pages: Sequence[tuple[str, Page]], done: Callback, skip: Callback, last: bool
    ) -> None:
        """Each page comes with its title. They are the `last` if nothing of the story follows them."""
        self._pack, self._pages, self._done = pack, pages, done
        self._picture, self._dots = _Illustration(), _Dots(len(pages))
        self._words = Label("", 21, align="centre")
        leave = self.button("Skip", skip).having(visible=lambda: not (last and self._at_end))
        back = Button("", lambda: self._turn(-1), icon="left")
        back.having(name="Page before", enabled=lambda: self._dots.current > 0, visible=len(pages) > 1)
        onward = Button(lambda: "Done" if last and self._at_end else "Next", lambda: self._turn(1), primary=True)
        buttons = Row(leave, self._dots, back, onward.having(width=120.0))
        self._sheet = Scroll(self._picture, Spacer(2), self._words, Spacer(2))
        super().__init__("", self._sheet, buttons, width=720, on_cancel=skip)
        self.expected = onward
        self._turn(0)

    @property
    def _at_end(self) -> bool:
        return self._dots.current + 1 == len(self._pages)

    def _turn(self, step: int) -> None:
        if step > 0 and self._at_end:
            self.close()
            self._done()
            return
        self._dots.current += step
        self._sheet.offset = 0.0
        self.title, page = self._pages[self._dots.current]
        self._words.having(text=page.text, visible=bool(page.text))
        self._picture.show(texture_of(self._pack, page.picture))

    def close(self) -> None:
        super().close()
        self._picture.show(None)
