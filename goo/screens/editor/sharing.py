"""Writing the level, or the pack that it lies in, as one file to give away."""

import contextlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from goo.errors import GooError
from goo.files import failing_as
from goo.level.manifest import MANIFEST
from goo.level.model import Level
from goo.level.named_files import root_of
from goo.level.pack import SUFFIX, Pack, levels_in, open_pack, pack_of_one
from goo.packs.inventory import Inventory
from goo.screens.common.installing import work_on
from goo.screens.screen import Screen


def offer_to_pack(screen: Screen, file: Path, level: Level) -> None:
    """`file` holds the level as it is now."""
    listing = screen.profile.packs.pack_of(file)
    root = listing.folder if listing else root_of(file)
    whole = open_pack(root) if root else None
    if not whole and len(levels_in(file.parent)) > 1:
        with contextlib.suppress(GooError):  # a folder such as the player's home holds too much
            whole = open_pack(file.parent)
    alone = pack_of_one(file, level.name)
    if whole is None:
        _write(screen, alone)
        return
    count = len(whole.manifest.stops)
    words = f"“{whole.manifest.name}” has {count} level{'s' * (count != 1)}."
    if not whole.stop_at(file):
        words += f" This is not one of them, until it is listed in {MANIFEST}."
    answers = ("All of it", partial(_write, screen, whole)), ("This level alone", partial(_write, screen, alone))
    screen.ask("Make a pack", words, *answers, ("Cancel", None))


def _write(screen: Screen, pack: Pack) -> None:
    out = screen.profile.folder / "shared" / f"{pack.manifest.id}-pack{SUFFIX}"

    def steps() -> Iterator[None]:
        inventory = Inventory(pack)
        yield from inventory.steps()
        with failing_as(f"Cannot write {out}"):
            out.parent.mkdir(parents=True, exist_ok=True)
        yield from inventory.writing(out)
        screen.ask("Packed", f"Give a friend this file, to drop on their game's window:\n{out}", ("Close", None))

    work_on(screen, "Packing", "The pack needs mending", steps())
