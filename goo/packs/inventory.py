"""Every file that a pack uses, found and checked. Only these are ever zipped or installed."""

import contextlib
import re
import tempfile
import zipfile
from collections.abc import Generator, Iterator
from io import BytesIO
from pathlib import Path, PurePosixPath

from goo import file_names
from goo.console.script import read_solution
from goo.console.solutions import medal_scripts
from goo.errors import GooError, quote
from goo.files import failing_as, write_atomically
from goo.level import limits
from goo.level.field_types import PictureFile, SoundFile
from goo.level.manifest import LEVEL_SUFFIXES, MANIFEST, Stop, manifest_text, parse_manifest
from goo.level.model import Level
from goo.level.named_files import files_used, names_in
from goo.level.pack import Pack, is_zipped, open_pack
from goo.level.reader import load_level
from goo.level.themes import ThemeName
from goo.packs.archive import unwrapped, unzipping
from goo.packs.scenes import load_scene, script_name
from goo.render.file_problems import problem_with
from goo.render.picture_files import READABLE, stored_picture

_NOTICE = re.compile(r"(readme|licen[cs]e|copying|credits)(\.txt|\.md)?", re.IGNORECASE)


class TooMuch(GooError):
    """Past a limit nothing more is looked at."""


class Inventory:
    """Go through `steps`, and then read `pack` and `files`. Closing it deletes what was unzipped."""

    pack: Pack

    def __init__(self, source: Path | Pack) -> None:
        """`source` may be a pack's file or its folder."""
        self.files: dict[str, Path] = {}  # by their names in the pack, the manifest apart
        self._source = source
        self._problems: dict[str, None] = {}
        self._spellings = file_names.Spellings()
        self._bytes = 0
        self._scratch = contextlib.ExitStack()
        self._unzipped: Path | None = None

    def close(self) -> None:
        self._scratch.close()

    def take(self) -> None:
        """All the steps at once."""
        for _ in self.steps():
            pass

    def steps(self) -> Iterator[None]:
        """Raises one GooError that lists all that is wrong."""
        try:
            yield from self._open()
            yield from self._gather()
            if self._problems:
                raise GooError("\n".join(self._problems))
            if self.pack.implied:  # from names that nothing has checked
                parse_manifest(manifest_text(self.pack.manifest), str(self.pack.folder))
        except GooError as error:
            raise GooError(self.as_named(str(error))) from None

    def as_named(self, words: str) -> str:
        """Words about its files, with the zip's name in place of the folder that it was unpacked into."""
        return words.replace(str(self._unzipped), str(self._source)) if self._unzipped else words

    def contents(self) -> Iterator[tuple[str, bytes]]:
        """Each file's name and bytes, the manifest first. Raises OSError."""
        pack = self.pack
        yield MANIFEST, manifest_text(pack.manifest).encode() if pack.implied else (pack.folder / MANIFEST).read_bytes()
        for name in sorted(self.files):
            yield name, self.files[name].read_bytes()

    def writing(self, out: Path) -> Iterator[None]:
        """Zip it, a file at each step. The same files always make the same zip."""
        if out.resolve() in (*self.files.values(), self.pack.folder / MANIFEST):
            raise GooError(f"{out} is one of the pack's own files. Choose another name.")
        with failing_as(f"Cannot write {out}"):
            with zipfile.ZipFile(zipped := BytesIO(), "w") as archive:
                for name, content in self.contents():
                    entry = zipfile.ZipInfo(name)
                    entry.external_attr = 0o644 << 16
                    archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
                    yield
            write_atomically(out, zipped.getvalue())

    def _open(self) -> Iterator[None]:
        source = self._source
        if isinstance(source, Pack):
            self.pack = source
        elif not is_zipped(source):
            self.pack = open_pack(source)
        else:
            with failing_as(f"Cannot unpack {source.name}"):
                scratch = self._scratch.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            yield from unzipping(source, top := Path(scratch).resolve())
            manifests = list(top.rglob(MANIFEST))
            if len(manifests) > 1:
                raise GooError(f"{source.name} holds {len(manifests)} packs. Unzip it, and take them one at a time.")
            self._unzipped = manifests[0].parent if manifests else unwrapped(top)
            self.pack = open_pack(self._unzipped, source.stem if self._unzipped == top else "")

    def _gather(self) -> Iterator[None]:
        pack, manifest = self.pack, self.pack.manifest
        with failing_as(f"Cannot read {pack.folder}"):
            self._bytes = len(next(self.contents())[1])
            notices = {file.name for file in pack.folder.iterdir() if _NOTICE.fullmatch(file.name)}
        pages = [page for chapter in manifest.chapters for page in chapter.pages]
        art = {page.picture for page in pages if page.picture} | names_in(manifest)
        for name in sorted(art | set(filter(pack.find, notices))):
            with self._noting():
                self._add(name, pack.find(name))
            yield
        for scene in dict.fromkeys(page.scene for page in pages if page.scene):
            with self._noting():
                yield from self._add_level(scene)
                if script := pack.find(script_name(scene)):
                    self._add(script_name(scene), script)
                load_scene(pack, scene)
        for chapter in manifest.chapters:
            with self._noting():
                if chapter.map and chapter.map.lower().endswith(LEVEL_SUFFIXES):
                    yield from self._add_level(chapter.map)
                elif chapter.map:
                    self._add(chapter.map, pack.find(chapter.map))
            for stop in chapter.levels:
                with self._noting():
                    level = yield from self._add_level(stop.file)
                    self._add_solutions(stop, level)

    @contextlib.contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except TooMuch:
            raise
        except GooError as error:
            self._problems |= dict.fromkeys(str(error).splitlines())
            if len(self._problems) >= limits.PROBLEMS:
                raise TooMuch("\n".join([*self._problems, "Stopped here. There may be more problems."])) from None

    def _add_level(self, name: str) -> Generator[None, None, Level]:
        folder = self.pack.folder
        self._add(name, self.pack.find(name))
        level = load_level(folder / name)
        yield
        for wanted, file in files_used(level, folder).items():
            beside = str(PurePosixPath(name).parent / wanted)
            with self._noting():
                self._add(beside if file and self.pack.find(beside) == file else wanted, file, named_by=name)
            yield
        return level

    def _add_solutions(self, stop: Stop, level: Level) -> None:
        name = stop.solution or str(PurePosixPath(stop.file).with_suffix(".goo"))
        if stop.solution or self.pack.find(name):
            for script in (self.pack.folder / name, *medal_scripts(self.pack.folder / name).values()):
                name = script.relative_to(self.pack.folder).as_posix()
                self._add(name, self.pack.find(name))
                read_solution(script, level)

    def _add(self, name: str, file: Path | None, named_by: str = MANIFEST) -> None:
        name = file_names.tidy(name)
        if name in self.files:
            return
        lead = f"{self.pack.folder / named_by if named_by != MANIFEST else self.pack.folder}: {quote(name)}"
        if file is None:
            raise GooError(f"{lead} is not in the pack's folder.")
        if fault := file_names.fault_of(name) or (file_names.is_clutter(name) and "is a hidden file"):
            raise GooError(f"{lead} {fault}. Give it another name.")
        if earlier := self._spellings.clash(name):
            raise GooError(f"{lead} and {quote(earlier)} differ only in case, which some systems ignore.")
        self.files[name] = file
        with failing_as(f"{lead} cannot be read"):
            self._bytes += file.stat().st_size
        if len(self.files) >= limits.PACK_FILES or self._bytes > limits.PACK_BYTES:
            most = f"{limits.PACK_FILES:,} files and {limits.PACK_BYTES >> 20} MB"
            raise TooMuch(f"{self.pack.folder} holds too much for a pack: the limit is {most}.")
        if PictureFile().is_file(name) and not stored_picture(file):
            raise GooError(f"{lead} is not {READABLE}.")
        if (SoundFile().is_file(name) or ThemeName().is_file(name)) and (problem := problem_with(name, file)):
            raise GooError("\n".join(f"{self.pack.folder}: {line}" for line in problem.splitlines()))
