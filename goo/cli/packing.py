"""`goo pack`, `goo import`, and telling a pack from a level among the arguments of the other subcommands."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from goo.cli.terminal import emit
from goo.level.catalog import entry_named
from goo.level.pack import is_pack

if TYPE_CHECKING:
    from goo.packs.inventory import Inventory


def names_a_pack(argument: str) -> bool:
    """A bundled level's name comes before a folder of that name."""
    return bool(argument) and is_pack(Path(argument)) and not entry_named(argument)


@contextlib.contextmanager
def checked_pack(source: Path) -> Iterator["Inventory"]:
    from goo.packs.inventory import Inventory  # levels need not wait for all that checks a pack

    with contextlib.closing(Inventory(source)) as inventory:
        inventory.take()
        yield inventory


def pack(folder: Path, out: Path) -> None:
    with checked_pack(folder) as inventory:
        for _ in inventory.writing(out):
            pass
        manifest = inventory.pack.manifest
        count = len(manifest.stops)
        emit(f"Wrote {out}: {manifest.name}, with {count} level{'s' * (count != 1)}.")


def import_mod(file: Path, out: Path) -> None:
    from goo.importing.importer import Importer

    importer = Importer(file, out)
    for _ in importer.steps():
        pass
    count = len(importer.manifest.stops)
    emit(f"Wrote {out}: {importer.manifest.name}, with {count} level{'s' * (count != 1)}.")
    for line in importer.notes.lines():
        emit(line)
