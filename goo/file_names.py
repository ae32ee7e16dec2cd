"""Names of files that stay inside their folder, and mean the same on Linux, Windows and macOS."""

import re
import unicodedata

LONGEST = 160  # bytes, which leaves room for the data folder within the 260 of Windows
DEEPEST = 8  # folders

_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini"}


def tidy(name: str) -> str:
    r"""
    >>> tidy(r".\art\\sky.png")
    'art/sky.png'
    """
    first, *rest = unicodedata.normalize("NFC", name).replace("\\", "/").split("/")
    return "/".join([first] * (first != ".") + [part for part in rest if part not in ("", ".")]) or name[:1]


def leaves_folder(name: str) -> bool:
    """Of a tidy name. Windows drops the dots and spaces that end a name, so ".. " goes up too."""
    return bool(re.search(r"^[/\\]|^.:|(^|/)\.\.[. ]*(/|$)", name))


def fault_of(name: str) -> str | None:
    """Why a tidy name will not do, in words that can follow it.

    >>> fault_of("art/sky.png"), fault_of("art/../../sky.png"), fault_of("art/AUX.png")
    (None, 'leads out of the folder', 'is a name that Windows does not allow')
    """
    parts = name.split("/")
    if leaves_folder(name):
        return "leads out of the folder"
    if not name.isprintable():
        return "has a character that is not text"
    if re.search('[<>:"|?*]', name) or any(_DEVICE.fullmatch(part) or part[-1:] in ". " for part in parts):
        return "is a name that Windows does not allow"
    if len(name.encode()) > LONGEST:
        return f"is longer than {LONGEST} bytes"
    if len(parts) > DEEPEST + 1:
        return f"is more than {DEEPEST} folders deep"
    return None


def is_clutter(name: str) -> bool:
    """Whether it is hidden, or is what a system leaves in every folder."""
    return any(part.startswith(".") or part.lower() in _CLUTTER for part in name.split("/"))


class Spellings:
    """Finds the names that would be one file or folder where case is ignored."""

    def __init__(self) -> None:
        self._seen: dict[str, str] = {}  # a folder's ends in a slash

    def as_first_spelt(self, name: str) -> str:
        """With each folder, and the file, spelt as it was when first noted."""
        spelt = ""
        for part in re.findall("[^/]+/?", name):
            earlier = self._seen.get(_folded(spelt + part), "")
            spelt = earlier if earlier and earlier.endswith("/") == part.endswith("/") else spelt + part
        return spelt

    def clash(self, name: str) -> str | None:
        """Take note of a file's name, and return the earlier name that it clashes with."""
        folders = [name[: slash.end()] for slash in re.finditer("/", name)]
        for each in (*folders, name):
            folded = _folded(each)
            if (earlier := self._seen.get(folded)) and (each == name or earlier != each):
                return earlier
            self._seen[folded] = each
        return None


def _folded(name: str) -> str:
    return name.rstrip("/").upper().casefold()
