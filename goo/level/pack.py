"""A pack as a folder: its manifest, stated or implied, and what that says about each of its levels."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from goo import file_names
from goo.errors import GooError, quote
from goo.files import Stamp, failing_as, stamp
from goo.level import limits
from goo.level.manifest import LEVEL_SUFFIXES, MANIFEST, Chapter, Manifest, Stop, as_id, numbered, parse_manifest
from goo.level.named_files import resolve, root_of

SUFFIX = ".goopack"


@dataclass(frozen=True, eq=False)
class Pack:
    folder: Path  # with no links in it
    manifest: Manifest
    implied: bool = False  # the manifest is not in a file

    def file_of(self, stop: Stop) -> Path:
        return self.folder / stop.file

    def find(self, name: str) -> Path | None:
        """A file that the manifest names, if it is there and no link leads out of the pack."""
        return resolve(name, self.folder)

    def stop_at(self, file: Path) -> Stop | None:
        return self._stops.get(_real(file))

    def chapter_of(self, stop: Stop) -> Chapter:
        return next(chapter for chapter in self.manifest.chapters if stop in chapter.levels)

    def following(self, stop: Stop) -> Stop | None:
        return dict(pairwise(self.manifest.stops)).get(stop)

    def links(self) -> Iterator[tuple[Stop, Stop]]:
        """Each level, with each that comes `after` it."""
        stops = self.manifest.stops
        by_id = {stop.id: stop for stop in stops}
        for before, stop in pairwise(stops):
            yield from [(before, stop)] if stop.after is None else [(by_id[name], stop) for name in stop.after]

    def looks(self, chapter: Chapter | None) -> dict[str, Any]:
        """By field, what its levels have unless they state otherwise."""
        return dict(self.manifest.extras) | dict(chapter.extras if chapter else ())

    @cached_property
    def _stops(self) -> dict[Path, Stop]:
        return {self.file_of(stop): stop for stop in self.manifest.stops}


def is_pack(path: Path) -> bool:
    """Whether it is meant as one: a zip, a folder or a manifest."""
    return path.suffix.lower() in (SUFFIX, ".zip") or not is_zipped(path)


def is_zipped(pack: Path) -> bool:
    return pack.name != MANIFEST and not os.path.isdir(pack)  # noqa: PTH112 (it never raises)


def open_pack(folder: Path, name: str = "") -> Pack:
    """The pack in any folder. With no manifest, each folder in it that holds levels is a chapter.

    `name` stands for the folder's own, where that means nothing.
    """
    folder = Path(os.path.realpath(folder.parent if folder.name == MANIFEST else folder))
    if not os.path.lexists(folder / MANIFEST):
        return Pack(folder, _implied(folder, name or folder.name), implied=True)
    pack = stated_pack(folder)
    for stop in pack.manifest.stops:
        if os.path.lexists(pack.file_of(stop)) and not pack.find(stop.file):
            raise GooError(f"{folder / MANIFEST}: {quote(stop.file)} is not a file, or leads out of the pack.")
    return pack


def stated_pack(folder: Path) -> Pack:
    """The pack in a folder that has a manifest, which is read again only when it changes."""
    return _read(folder, stamp(folder / MANIFEST))


@lru_cache(maxsize=256)
def _read(folder: Path, version: Stamp | None) -> Pack:
    if not (file := resolve(MANIFEST, folder)):
        raise GooError(f"{folder / MANIFEST} is not a file of the pack's own.")
    with failing_as(f"Cannot read {file}"), file.open("rb") as stream:
        return Pack(folder.resolve(), parse_manifest(stream.read(limits.FILE_BYTES + 1), str(file)))


def pack_around(file: Path | None) -> Pack | None:
    """The pack in whose folder a level lies. A manifest that cannot be read is no reason to refuse the level."""
    with contextlib.suppress(GooError):
        if file and (root := root_of(file)):
            return stated_pack(root)
    return None


def inherited_by(file: Path | None) -> dict[str, Any]:
    """By field, what a level in this file has from its pack and chapter, unless it states otherwise."""
    if not file or not (pack := pack_around(file)):
        return {}
    if stop := pack.stop_at(file):
        return pack.looks(pack.chapter_of(stop))
    for chapter in pack.manifest.chapters:
        names = chapter.map, *(page.scene for page in chapter.pages)
        if _real(file) in (pack.folder / name for name in names if name):
            return pack.looks(chapter)
    return pack.looks(None)


def solution_place(file: Path) -> Path:
    """Where a level's solution is, or would be written."""
    pack = pack_around(file)
    stop = pack and pack.stop_at(file)
    return pack.folder / stop.solution if pack and stop and stop.solution else file.with_suffix(".goo")


def pack_of_one(file: Path, title: str, author: str = "") -> Pack:
    """A level alone, with all that it has from the pack that it lies in."""
    file = _real(file)
    folder = root_of(file) or file.parent
    stop = Stop(file.relative_to(folder).as_posix()).completed()
    if (solution := solution_place(file)) != file.with_suffix(".goo"):
        stop = replace(stop, solution=solution.relative_to(folder).as_posix())
    chapter = Chapter.of(name=title, levels=(stop,), **inherited_by(file))
    return Pack(folder, Manifest(as_id(title), title, (chapter,), author), implied=True)


def in_words(stem: str) -> str:
    """
    >>> in_words("2-gusty-coast"), in_words("Bob's levels")
    ('Gusty Coast', "Bob's levels")
    """
    words = numbered(stem)[1].replace("-", " ").replace("_", " ")
    return words.title() if words.islower() else words


def levels_in(folder: Path) -> list[Path]:
    """In order of their numbers, and then of their names."""
    files = (file for file in _listed(folder) if file.suffix.lower() in LEVEL_SUFFIXES and file.name != MANIFEST)
    return [file for file in files if os.path.isfile(file)]  # noqa: PTH113 (it never raises)


def folders_in(folder: Path) -> list[Path]:
    return [each for each in _listed(folder) if os.path.isdir(each)]  # noqa: PTH112 (it never raises)


def _listed(folder: Path) -> list[Path]:
    try:
        found = [each for each in folder.iterdir() if not file_names.is_clutter(each.name)]
    except OSError:
        return []
    return sorted(found, key=lambda each: (numbered(each.stem)[0], each.name.casefold()))


def _real(file: Path) -> Path:
    return Path(os.path.realpath(file.parent), file.name)


def _walk(folder: Path, depth: int = 0) -> Iterator[Path]:
    """It, and the folders within it but for links and other packs."""
    yield folder
    for inner in folders_in(folder) if depth < file_names.DEEPEST else ():
        if not os.path.islink(inner) and not os.path.lexists(inner / MANIFEST):  # noqa: PTH114 (it never raises)
            yield from _walk(inner, depth + 1)


def _implied(folder: Path, name: str) -> Manifest:
    chapters: list[Chapter] = []
    ids: set[str] = set()
    for count, inner in enumerate(_walk(folder)):
        stops = []
        for file in levels_in(inner):
            stop = Stop(file.relative_to(folder).as_posix()).completed()
            stops.append(replace(stop, id=as_id(stop.file + "…")) if stop.id in ids else stop)  # … calls for a hash
            ids.add(stops[-1].id)
        if stops:
            title = in_words(inner.name if inner != folder else name)[:200]
            chapters.append(Chapter.of(name=title, levels=tuple(stops), **inherited_by(folder / stops[0].file)))
        if count > limits.PACK_FILES or len(ids) > limits.PACK_LEVELS or len(chapters) > limits.CHAPTERS:
            most = f"{limits.PACK_LEVELS} levels in {limits.CHAPTERS} chapters, and {limits.PACK_FILES:,} folders"
            raise GooError(f"{folder} holds too much for a pack: the limit is {most}.")
    if not chapters:
        raise GooError(f"{folder} is a folder with no levels in it, and no {MANIFEST}.")
    return Manifest(as_id(name), in_words(name)[:200], tuple(chapters))
