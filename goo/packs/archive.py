"""Unzipping a stranger's file. All that its directory says is checked before a byte is written."""

import contextlib
import io
import shutil
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from goo import file_names
from goo.errors import GooError, quote
from goo.files import failing_as
from goo.level import limits

_LARGEST_DIRECTORY = 4 * 2**20  # bytes, and far more than the most files need
_ENCRYPTED, _UTF_8 = 0x1, 0x800  # among an entry's flags
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, NotImplementedError)


class _Refused(Exception):
    """Its words can follow the archive's name."""


class _SmallReads(io.FileIO):
    """`zipfile` reads a directory in one go, of whatever length the file claims, and makes an object of each entry."""

    def read(self, size: int | None = -1) -> bytes:
        if size is not None and size > _LARGEST_DIRECTORY:
            raise _Refused(f"holds more than {limits.PACK_FILES:,} files")
        return super().read(size)


def unzip(file: Path, folder: Path) -> Path:
    """Unpack into an empty folder, and return the folder of its content, within any that only wrap it.

    Hidden files and a system's clutter are left out. After a GooError the caller throws the folder away.
    """
    for _ in unzipping(file, folder):
        pass
    return unwrapped(folder)


def unzipping(file: Path, folder: Path, any_case: bool = False) -> Iterator[None]:
    """The same, a file at a time. With `any_case`, names that differ only in case are one, and the last file counts."""
    with _explaining(file), _opened(file) as archive:
        for name, entry in _entries(archive, file.stat().st_size, any_case).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            # `zipfile` stops at the size that the directory states, and then checks the CRC.
            with archive.open(entry) as source, (folder / name).open("xb") as target:
                shutil.copyfileobj(source, target)
                if target.tell() != entry.file_size:
                    raise zipfile.BadZipFile
            yield


def listing(file: Path) -> list[str]:
    """The names of the files in a zip."""
    with _explaining(file), _opened(file) as archive:
        return list(_entries(archive, file.stat().st_size, any_case=True))


@contextlib.contextmanager
def _explaining(file: Path) -> Iterator[None]:
    try:
        with failing_as(f"Cannot unpack {file.name}"):
            yield
    except _Refused as refusal:
        raise GooError(f"{file.name} {refusal}.") from None
    except _DAMAGE:
        raise GooError(f"{file.name} is damaged, cut off or not a zip file. Try to get it again.") from None


def unwrapped(folder: Path) -> Path:
    while len(content := list(folder.iterdir())) == 1 and content[0].is_dir():
        folder = content[0]
    return folder


@contextlib.contextmanager
def _opened(file: Path) -> Iterator[zipfile.ZipFile]:
    if file.stat().st_size > limits.PACK_BYTES + 2 * _LARGEST_DIRECTORY:
        raise _Refused(f"is larger than {limits.PACK_BYTES >> 20} MB")
    if not file.is_file():
        raise _Refused("is not a file")
    with _SmallReads(file) as stream, zipfile.ZipFile(stream) as archive:
        yield archive


def _entries(archive: zipfile.ZipFile, size: int, any_case: bool) -> dict[str, zipfile.ZipInfo]:
    """The files to unpack, by the names to give them."""
    entries, spellings = {}, file_names.Spellings()
    for entry in archive.infolist():
        name = file_names.tidy(_name_of(entry))
        is_folder = entry.orig_filename.endswith(("/", "\\"))
        if name == "/" or (not file_names.leaves_folder(name) and (is_folder or file_names.is_clutter(name))):
            continue
        if fault := file_names.fault_of(name) or _fault_of(entry):
            raise _Refused(f"holds {quote(name)}, which {fault}")
        name = spellings.as_first_spelt(name) if any_case else name
        if not (any_case and name in entries) and (earlier := spellings.clash(name)):
            clash = "twice" if earlier == name else f"and {quote(earlier)}, which some systems cannot tell apart"
            raise _Refused(f"holds {quote(name)} {clash}")
        entries[name] = entry
        if len(entries) > limits.PACK_FILES:
            raise _Refused(f"holds more than {limits.PACK_FILES:,} files")
    if sum(entry.file_size for entry in entries.values()) > limits.PACK_BYTES:
        raise _Refused(f"unpacks to more than {limits.PACK_BYTES >> 20} MB")
    overlap = sum(entry.compress_size for entry in entries.values()) > size
    if overlap or not all(0 <= entry.header_offset < size for entry in entries.values()):
        raise zipfile.BadZipFile
    return entries


def _name_of(entry: zipfile.ZipInfo) -> str:
    if not entry.flag_bits & _UTF_8:
        with contextlib.suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            return entry.orig_filename.encode("cp437").decode()
    return entry.orig_filename


def _fault_of(entry: zipfile.ZipInfo) -> str | None:
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG):
        return "is a link, not a file"
    if entry.flag_bits & _ENCRYPTED:
        return "needs a password"
    # For other methods `zipfile` sets no bound to what one read expands to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed by another method than the usual Deflate"
    return None
