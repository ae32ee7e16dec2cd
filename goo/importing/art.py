"""The pictures and sounds that a mod holds, which are copied into the pack as they are asked for."""

import shutil
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from goo import file_names
from goo.arrays import Bools
from goo.errors import GooError
from goo.importing.markup import Tag
from goo.importing.notes import Notes
from goo.importing.source import Source
from goo.importing.values import fresh_id
from goo.level import limits, recordings
from goo.render.picture_files import LONGEST_SIDE, stored_picture

MOST_PIXELS = 8192 * 4096  # of a picture that is to be shrunk
MOST_BYTES, MOST_FILES = limits.PACK_BYTES * 3 // 4, limits.PACK_FILES - limits.PACK_LEVELS - 10
_MASK = 96  # cells along a side


@dataclass(frozen=True, eq=False)
class Picture:
    file: Path
    size: complex  # in pixels, as the mod has it
    opaque: Bools  # coarsely, bottom row first

    def pixels(self) -> Image.Image:
        return _decoded(self.file)


def _decoded(file: Path) -> Image.Image:
    with warnings.catch_warnings(action="ignore"), Image.open(file, formats=("PNG", "JPEG")) as image:
        if image.width * image.height > MOST_PIXELS:
            raise ValueError
        return image.convert("RGBA")


class Store:
    """The pack's art. Each method gives a file's name in the pack, or None once that is full."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._pictures: dict[Path, Picture | None] = {}
        self._names: dict[object, str] = {}
        self._stems: set[str] = set()
        self._bytes = 0

    def picture(self, file: Path) -> Picture | None:
        if file not in self._pictures:
            try:
                image = _decoded(file)
                alpha = image.getchannel("A").resize((_MASK, _MASK), Image.Resampling.BOX)
                self._pictures[file] = Picture(file, complex(*image.size), np.array(alpha)[::-1] > 127)
            except (OSError, SyntaxError, ValueError, IndexError, Image.DecompressionBombError):
                self._pictures[file] = None
        return self._pictures[file]

    def keep(self, picture: Picture) -> str | None:
        if picture.file in self._names:
            return self._names[picture.file]
        if picture.file.suffix.lower() in (".png", ".jpg") and stored_picture(picture.file):
            return self.copy(picture.file, "art", picture.file.suffix.lower())
        return self.save(picture.pixels(), picture.file.stem, picture.file)

    def save(self, image: Image.Image, stem: str, key: object) -> str | None:
        if key not in self._names and (target := self._place(key, "art", stem, ".png", 0)):
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            image.save(target)
            self._bytes += target.stat().st_size
        return self._names.get(key)

    def copy(self, file: Path, folder: str, suffix: str) -> str | None:
        if file not in self._names and (target := self._place(file, folder, file.stem, suffix, file.stat().st_size)):
            shutil.copyfile(file, target)
        return self._names.get(file)

    def _place(self, key: object, folder: str, stem: str, suffix: str, size: int) -> Path | None:
        if self._bytes + size > MOST_BYTES or len(self._names) >= MOST_FILES:
            return None
        self._bytes += size
        self._stems.add(stem := fresh_id(stem, self._stems))
        self._names[key] = f"{folder}/{stem}{suffix}"
        (self._folder / folder).mkdir(exist_ok=True)
        return self._folder / self._names[key]


class Resources:
    """What the ids in a level or a type of ball stand for."""

    def __init__(self, manifests: Sequence[Tag], source: Source, near: Path, store: Store, notes: Notes) -> None:
        self.store, self._source, self._near, self._notes = store, source, near, notes
        self._paths: dict[str, str] = {}
        for manifest in manifests:
            folder = prefix = ""
            for tag in manifest.all("resources", "setdefaults", "image", "sound"):
                if tag.name in ("resources", "setdefaults"):
                    folder, prefix = tag.text("path"), tag.word("idprefix")
                elif "path" in tag:
                    self._paths[prefix + tag.word("id")] = file_names.tidy(f"./{folder}/{tag.text('path')}")

    def name_of(self, resource: str) -> str:
        """Its file's name, which is all that there is to tell what missing art showed."""
        return self._paths.get(resource.lower(), resource).rpartition("/")[2].lower()

    def picture(self, resource: str) -> Picture | None:
        if not (file := self._file(resource, (".png", ".jpg", ".jpeg"))):
            return None
        if not (picture := self.store.picture(file)):
            self._notes.add("Pictures that are damaged or huge are left out", file.name)
        return picture

    def sound(self, resource: str) -> str | None:
        """Its name in the pack."""
        if not (file := self._file(resource, (".ogg", ".wav"))):
            self._notes.add("Our own sound stands in for what the mod does not hold", self.name_of(resource))
            return None
        try:
            with recordings.opened(file) as sound:
                suffix = ".ogg" if sound.format == "OGG" else ".wav"
        except GooError as error:
            self._notes.add(f"Left out, since it is not {error}", file.name)
            return None
        return self.store.copy(file, "sound", suffix)

    def _file(self, resource: str, suffixes: tuple[str, ...]) -> Path | None:
        path = self._paths.get(resource.lower())
        return self._source.art(path, suffixes, self._near) if path else None
