"""A whole import. The pack is made and checked in a hidden folder, and only then renamed into place."""

import contextlib
import os
import tempfile
from collections.abc import Generator, Iterator
from pathlib import Path

from goo.errors import GooError
from goo.files import failing_as
from goo.importing.art import Store
from goo.importing.chapters import Island, islands_of, plain_words
from goo.importing.level import convert
from goo.importing.markup import ENCRYPTED, prose
from goo.importing.mod import Mod
from goo.importing.notes import Notes
from goo.importing.source import SUFFIX, Source, stem_of
from goo.importing.values import fresh_id
from goo.level import limits
from goo.level.manifest import MANIFEST, Chapter, Manifest, Stop, as_id, manifest_text
from goo.level.writer import level_text
from goo.packs.archive import unzipping
from goo.packs.inventory import Inventory

NOTES = "README.txt"


class Importer:
    """Go through `steps`, and then read `out`, `manifest` and `notes`. Unless they finish, nothing is left."""

    manifest: Manifest

    def __init__(self, source: Path, out: Path, within: bool = False) -> None:
        """`out` must be new or empty, unless the pack is to be a new folder `within` it."""
        self.source, self.out, self._within = source, out, within
        self.notes = Notes()
        self._ids: dict[str, str] = {}  # of the levels so far, by their keys
        self._failures: list[str] = []

    def steps(self) -> Iterator[None]:
        with contextlib.ExitStack() as scratch, failing_as(f"Cannot import {self.source.name} into {self.out}"):
            out = Path(os.path.realpath(self.out))
            if not self._within and os.path.lexists(out) and (not out.is_dir() or any(out.iterdir())):
                raise GooError(f"{self.out} is there already. Name a new or empty folder.")
            source = yield from self._opened(scratch)
            nearest = next(folder for folder in (out, *out.parents) if folder.exists())
            hidden = tempfile.TemporaryDirectory(prefix=".import-", dir=nearest, ignore_cleanup_errors=True)
            (pack := Path(scratch.enter_context(hidden), "pack")).mkdir()
            yield from self._write(Mod(source, Store(pack), self.notes), pack)
            yield from Inventory(pack).steps()
            self._move(pack, out)

    def _opened(self, scratch: contextlib.ExitStack) -> Generator[None, None, Source]:
        if not os.path.exists(self.source):  # noqa: PTH110 (it never raises)
            raise GooError(f"There is no file or folder {self.source}.")
        path = self.source.resolve()
        if path.is_file() and path.suffix.lower() == ".bin":
            raise GooError(f"{path.name} {ENCRYPTED}.")
        if path.is_file() and path.name.lower() == "addin.xml":
            path = path.parent
        elif path.is_file() and path.suffix.lower() in (SUFFIX, ".zip"):
            folder = Path(scratch.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            yield from unzipping(path, folder, any_case=True)
            path = folder
        elif not path.is_dir() and not stem_of(path):
            raise GooError(f"{self.source} is not a {SUFFIX}, a mod's folder, or a .level or .scene file.")
        source = Source(path)
        if not source.levels and source.encrypted:
            raise GooError(f"{source.encrypted[0].name} {ENCRYPTED}.")
        if not source.levels:
            raise GooError(
                f"{self.source.name} has no level in it. A mod that only changes the retail game is of no use here."
            )
        if len(source.levels) > limits.PACK_LEVELS:
            raise GooError(f"{self.source.name} has more than {limits.PACK_LEVELS} levels.")
        return source

    def _write(self, mod: Mod, pack: Path) -> Iterator[None]:
        def said(name: str, longest: int = 200) -> str:
            return prose(mod.addin.first(name).content, longest)

        title = said("name") or prose(stem_of(self.source) or self.source.resolve().stem, 200) or "Imported"
        islands = list(islands_of(mod, title))
        for extra in islands[limits.CHAPTERS :]:
            islands[limits.CHAPTERS - 1].levels += extra.levels
        chapters = []
        for island in islands[: limits.CHAPTERS]:
            if stops := (yield from self._write_levels(island, said("author"), mod, pack)):
                chapters.append(Chapter.of(name=island.name, levels=stops))
        if not chapters:
            raise GooError("\n".join(self._failures[:10]))
        about = plain_words(mod.addin.first("description").content)
        self.manifest = Manifest(
            as_id(said("id") or title), title, tuple(chapters), said("author"), said("version", 40), about
        )
        (pack / MANIFEST).write_bytes(manifest_text(self.manifest).encode())
        lines = [
            f"{title}, imported from a fan level of World of Goo. Its design and art are its authors'.",
            *self.notes.lines(),
        ]
        (pack / NOTES).write_bytes("\n".join([*lines, ""]).encode())

    def _write_levels(
        self, island: Island, author: str, mod: Mod, pack: Path
    ) -> Generator[None, None, tuple[Stop, ...]]:
        stops = []
        places = island.places if len(island.levels) <= limits.MAP_LEVELS else {}
        for listing in island.levels:
            notes = Notes()
            try:
                level = convert(listing, author, mod, notes)
            except GooError as error:
                self._failures.append(str(error))
                self.notes.add(f"A level is left out. {str(error).rstrip('.')}")
                continue
            self.notes.include(notes, level.name if len(mod.source.levels) > 1 else "")
            after = tuple(dict.fromkeys(self._ids[key] for key in listing.depends if key in self._ids))[:16]
            name = self._ids[listing.key] = fresh_id(level.name, {"goopack", *self._ids.values()})
            (pack / f"{name}.yaml").write_bytes(level_text(level).encode())
            stops.append(Stop(f"{name}.yaml", name, after or None, places.get(listing.key)))
            yield
        return tuple(stops)

    def _move(self, pack: Path, out: Path) -> None:
        if self._within:
            out.mkdir(parents=True, exist_ok=True)
            out = self.out = out / fresh_id(self.manifest.name, {each.name.lower() for each in out.iterdir()})
        if not out.exists():
            out.parent.mkdir(parents=True, exist_ok=True)
            pack.rename(out)
            return
        # An empty folder stays the folder that it is, since a shell may be in it.
        if any(each != pack.parent for each in out.iterdir()):
            raise GooError(f"{self.out} is no longer empty.")
        for each in sorted(pack.iterdir(), key=lambda each: each.name == MANIFEST):
            each.rename(out / each.name)
