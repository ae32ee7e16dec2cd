"""The parts of a pack's story, and when each is due."""

from collections.abc import Iterable
from typing import NamedTuple

from goo.graphics import gl
from goo.level.manifest import Chapter, Page, Stop
from goo.level.pack import Pack
from goo.render.picture_files import read_picture
from goo.screens.services import Services
from goo.storage.identity import OWN, key_prefix
from goo.storage.progress import Progress
from goo.ui import Callback


def texture_of(pack: Pack, name: str | None) -> gl.Texture | None:
    """One of the manifest's pictures, for the caller to release."""
    file = pack.find(name) if name else None
    if file is None or (pixels := read_picture(file)) is None:
        return None
    texture = gl.Texture.of(pixels)
    texture.make_mipmaps()
    return texture


class Part(NamedTuple):
    key: str  # under which the player's progress notes that it has been told
    title: str
    pages: tuple[Page, ...]


class Story:
    """One pack's, as far as one player has come."""

    def __init__(self, services: Services, pack: Pack) -> None:
        self._services, self._pack = services, pack
        self._prefix = f"{OWN}{pack.manifest.id}." if (prefix := key_prefix(pack)) is None else prefix

    @property
    def _progress(self) -> Progress:
        return self._services.profile.progress

    def opening(self, chapter: Chapter) -> list[Part]:
        return self._part(chapter.levels[0], "opening", chapter.opening)

    def closing(self, chapter: Chapter) -> list[Part]:
        """It waits for a win at the chapter's last level."""
        return self._part(chapter.levels[0], "closing", chapter.closing) if self._is_won(chapter.levels[-1]) else []

    def before(self, stop: Stop) -> list[Part]:
        """What a player should have seen before a level."""
        return [*self.opening(self._pack.chapter_of(stop)), *self._part(stop, "before", stop.opening)]

    def after(self, stop: Stop) -> list[Part]:
        """What comes between a level and the next."""
        following = self._pack.following(stop)
        return [*self.closing(self._pack.chapter_of(stop)), *(self.before(following) if following else ())]

    def on_map(self, chapter: Chapter) -> list[Part]:
        """What coming to its map tells. A look at a chapter that the pipe has not reached gives nothing away."""
        earlier = [before for before, stop in self._pack.links() if stop == chapter.levels[0]]
        return [*(self.opening(chapter) if all(map(self._is_won, earlier)) else ()), *self.closing(chapter)]

    def so_far(self, chapter: Chapter) -> list[Part]:
        """What may be seen again."""
        middle = (part for stop in chapter.levels for part in self._part(stop, "before", stop.opening))
        return [*self.opening(chapter), *(part for part in middle if not self.untold([part])), *self.closing(chapter)]

    def untold(self, parts: Iterable[Part]) -> list[Part]:
        return [part for part in parts if part.key not in self._progress.stories]

    def pass_over(self, parts: Iterable[Part]) -> None:
        """From now on they count as told."""
        self._progress.stories |= {part.key for part in parts}
        self._services.profile.save_progress()

    def tell(self, parts: list[Part], then: Callback) -> None:
        """`then` follows whether they are seen to the end or skipped, and at once if there are none."""
        if parts:
            self.pass_over(parts)
            pages = [(part.title, page) for part in parts for page in part.pages]
            self._services.navigator.tell(self._pack, pages, then)
        else:
            then()

    def _part(self, stop: Stop, name: str, pages: tuple[Page, ...]) -> list[Part]:
        return [Part(f"{self._prefix}{stop.id}.{name}", self._pack.chapter_of(stop).name, pages)] if pages else []

    def _is_won(self, stop: Stop) -> bool:
        return self._progress.in_pack(self._pack, stop).won
