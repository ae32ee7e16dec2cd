"""How the levels are shared out among the map's pages."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from pathlib import Path

from goo.game.endless import ENDLESS_TOWER
from goo.level.catalog import Entry, bundled
from goo.level.model import THEMES

PLACES = 6  # on a page


class PageType(Enum):
    CHAPTER = auto()
    ENDLESS = auto()
    OWN = auto()


@dataclass(frozen=True)
class Page:
    type: PageType
    title: str
    theme: str
    files: tuple[Path, ...]
    names: tuple[str, ...] = ()  # of bundled levels, by which their records are kept
    chapter: int = 0
    first: int = 1  # the number of its first level


def map_pages(own_folder: Path) -> list[Page]:
    entries = bundled()
    pages = []
    chapters = groupby((entry for entry in entries if entry.in_campaign), lambda entry: entry.chapter)
    for index, (title, members) in enumerate(chapters):
        levels = list(members)
        for start in range(0, len(levels), PLACES):
            # The chapters have the themes in order, so a page can be drawn before any of its levels is read.
            theme = THEMES[index % len(THEMES)]
            files, names = _listed(levels[start : start + PLACES])
            pages.append(Page(PageType.CHAPTER, title, theme, files, names, index + 1, start + 1))
    tower = [entry for entry in entries if entry.name == ENDLESS_TOWER]
    pages.append(Page(PageType.ENDLESS, "Endless Tower", "meadow", *_listed(tower)))
    own = _own_levels(own_folder)
    # The last page always has a place left over, for the card that makes a new level.
    for start in range(0, len(own) + 1, PLACES):
        pages.append(Page(PageType.OWN, "My levels", "lab", tuple(own[start : start + PLACES]), first=start + 1))
    return pages


def _listed(entries: list[Entry]) -> tuple[tuple[Path, ...], tuple[str, ...]]:
    return tuple(entry.file for entry in entries), tuple(entry.name for entry in entries)


def _own_levels(folder: Path) -> list[Path]:
    try:
        files = [file for file in folder.iterdir() if file.suffix.lower() in (".yaml", ".yml") and file.is_file()]
    except OSError:
        return []
    return sorted((file for file in files if not file.name.startswith(".")), key=lambda file: file.name.casefold())
