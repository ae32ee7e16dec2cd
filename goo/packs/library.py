"""The player's packs: those that are installed, each in a folder of its own, and the subfolders of their own levels."""

import contextlib
import hashlib
import itertools
import os
import shutil
import tempfile
import time
from collections.abc import Generator, Iterator
from pathlib import Path

from filelock import FileLock

from goo.errors import GooError
from goo.files import failing_as, stamp, write_atomically
from goo.level.manifest import MANIFEST, Manifest
from goo.level.pack import Pack, folders_in, levels_in, open_pack, pack_around, stated_pack
from goo.packs.inventory import Inventory

_MARK = ".library"  # tells this folder from any other that holds packs
_REPLACED, _DISCARDED = ".replaced-", ".discarded-"  # before the name of a folder on its way out
_ARRIVING = ".new-"
_ABANDONED = 86_400  # seconds, after which no copy of the game can still be installing it
_PATIENCE = 5  # seconds, for another copy of the game to let go


def is_installed(folder: Path | None) -> bool:
    """Of a pack's folder."""
    return folder is not None and os.path.lexists(folder.parent / _MARK)


class Library:
    def __init__(self, folder: Path, own_levels: Path) -> None:
        self.folder = Path(os.path.realpath(folder))
        self.own_levels = own_levels
        self.visiting: Pack | None = None  # the pack whose map was last on show

    def installed(self) -> list[Path]:
        with contextlib.suppress(OSError):
            if any(self.folder.glob(f"{_REPLACED}*")):
                with self._locked():
                    pass
        return folders_in(self.folder)

    def own_folders(self) -> list[Path]:
        """Those subfolders of the player's levels that hold more than pictures."""
        folders = folders_in(self.own_levels)
        return [each for each in folders if os.path.lexists(each / MANIFEST) or _holds_levels(each)]

    def pack_of(self, file: Path | None) -> Pack | None:
        """The pack that lists a level, be it only by lying in its folder."""
        if file is None:
            return None
        if pack := pack_around(file):
            return pack if pack.stop_at(file) else None
        for folder in self.own_folders():
            with contextlib.suppress(GooError):
                if file.parent.resolve().is_relative_to(folder.resolve()) and (pack := open_pack(folder)).stop_at(file):
                    return pack
        return self.visiting if self.visiting and self.visiting.stop_at(file) else None

    def namesake(self, manifest: Manifest) -> Pack | None:
        """The installed pack that a new one is most likely an update of."""
        packs = []
        for folder in self.installed():
            with contextlib.suppress(GooError):
                if (pack := stated_pack(folder)).manifest.id == manifest.id:
                    packs.append(pack)

        def likeness(pack: Pack) -> tuple[bool, bool]:
            return pack.manifest.author == manifest.author, pack.manifest.name == manifest.name

        return max(packs, key=likeness, default=None)

    def installing(self, inventory: Inventory, replacing: Pack | None) -> Generator[None, None, Pack]:
        """A file at each step. Until the last nothing is changed, and that is two renamings."""
        with failing_as(f"Cannot install {inventory.pack.manifest.name}"):
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / _MARK).touch()
            with tempfile.TemporaryDirectory(prefix=_ARRIVING, dir=self.folder, ignore_cleanup_errors=True) as scratch:
                new = Path(scratch, "pack")
                for name, content in inventory.contents():
                    (new / name).parent.mkdir(parents=True, exist_ok=True)
                    write_atomically(new / name, content)
                    yield
                with self._locked():
                    home = replacing.folder if replacing else self._new_home(inventory.pack.manifest)
                    if home.exists():
                        home.rename(home.with_name(_REPLACED + home.name))
                    new.rename(home)
        return open_pack(home)

    def remove(self, folder: Path) -> None:
        """The player's records and games stay, for when it is installed again."""
        with failing_as(f"Cannot remove {folder}"), self._locked():
            (self.folder / folder.name).rename(self.folder / (_DISCARDED + folder.name))

    def _new_home(self, manifest: Manifest) -> Path:
        """Its name is the key to the pack's records, so another author's pack of the same id gets another."""
        name = f"{manifest.id[:32]}-{_digest(manifest.id, manifest.author)}"
        others = (f"{name}-{_digest(manifest.name, str(nth))}" for nth in itertools.count())
        return next(
            home
            for each in itertools.chain([name], others)
            if not (home := self.folder / each).exists() or _is_broken(home)
        )

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        with FileLock(self.folder / ".lock", timeout=_PATIENCE):
            self._settle()
            try:
                yield
            finally:
                self._settle()

    def _settle(self) -> None:
        """Put back a pack whose update was cut short, and delete those that are done with."""
        for old in list(self.folder.glob(f"{_REPLACED}*")):
            home = old.with_name(old.name.removeprefix(_REPLACED))
            old.rename(old.with_name(_DISCARDED + home.name) if home.exists() else home)
        for old in list(self.folder.glob(f"{_DISCARDED}*")):
            shutil.rmtree(old, ignore_errors=True)
        for new in list(self.folder.glob(f"{_ARRIVING}*")):
            if (version := stamp(new)) and time.time_ns() - version[0] > _ABANDONED * 1e9:
                shutil.rmtree(new, ignore_errors=True)


def is_same(inventory: Inventory, installed: Pack) -> bool:
    try:
        return all((installed.folder / name).read_bytes() == content for name, content in inventory.contents())
    except OSError:
        return False


def _is_broken(folder: Path) -> bool:
    """Then installing it again mends it."""
    return pack_around(folder / MANIFEST) is None


def _holds_levels(folder: Path) -> bool:
    return bool(levels_in(folder)) or any(map(levels_in, folders_in(folder)))


def _digest(*words: str) -> str:
    return hashlib.blake2b("\n".join(words).encode(), digest_size=3).hexdigest()
