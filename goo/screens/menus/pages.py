"""How levels, folders and packs are shared out among the map's pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from goo.game.endless import ENDLESS_TOWER
from goo.level.catalog import bundled, campaign
from goo.level.manifest import Chapter, Stop
from goo.level.pack import Pack, levels_in
from goo.packs.library import Library

PLACES = 6  # on a page that is not a chapter's own map


@dataclass(frozen=True)
class Page:
    type: Literal["chapter", "endless", "own", "packs"]
    title: str
    files: Sequence[Path]  # levels, or the folders of packs
    first: int = 1  # the number of its first card among those of its title
    chapter: Chapter | None = None
    number: int = 0  # of its chapter

    @property
    def stops(self) -> Sequence[Stop]:
        return self.chapter.levels[self.first - 1 :][: len(self.files)] if self.chapter else ()

    @property
    def tab(self) -> tuple[str, int]:
        return self.type, self.number


def pack_pages(pack: Pack) -> Iterator[Page]:
    for number, chapter in enumerate(pack.manifest.chapters, 1):
        files = [pack.file_of(stop) for stop in chapter.levels]
        each = len(files) if chapter.has_places else PLACES
        for start in range(0, len(files), each):
            yield Page("chapter", chapter.name, files[start : start + each], start + 1, chapter, number)


def home_pages(library: Library) -> Iterator[Page]:
    """The campaign, and the ways to all else."""
    yield from pack_pages(campaign())
    yield Page("endless", "Endless Tower", [entry.file for entry in bundled() if entry.name == ENDLESS_TOWER])
    yield from _shelves("own", "My levels", [*library.own_folders(), *levels_in(library.own_levels)])
    yield from _shelves("packs", "Packs", library.installed())


def _shelves(sort: Literal["own", "packs"], title: str, files: list[Path]) -> Iterator[Page]:
    """The last always has a place left over, for the card that adds another."""
    for start in range(0, len(files) + 1, PLACES):
        yield Page(sort, title, files[start : start + PLACES], start + 1)
