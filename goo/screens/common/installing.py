"""Taking in a pack's file or a mod: checking it, asking before it replaces another, and showing its map."""

from collections.abc import Generator, Iterator
from functools import partial
from pathlib import Path

from goo.errors import GooError
from goo.importing.importer import Importer
from goo.level.manifest import Manifest
from goo.level.pack import Pack, open_pack
from goo.packs.inventory import Inventory
from goo.packs.library import is_same
from goo.screens.common.dialogs import WorkDialog
from goo.screens.screen import Screen
from goo.ui import Callback, Dialog, Label, Row, Scroll


def described(manifest: Manifest) -> str:
    version, author = manifest.version, manifest.author
    return f"“{manifest.name}”{version and f' {version}'}{author and f' by {author}'}"


def show_problems(screen: Screen, title: str, problems: str) -> None:
    screen.sound.play("refuse")
    dialog = Dialog(title, Scroll(Label(problems, 16)), width=720)
    dialog.add(Row(dialog.button("Close", primary=True)))
    screen.open(dialog)


def work_on(screen: Screen, title: str, failure: str, steps: Iterator[None]) -> None:
    """Take the steps under a dialog, and list any problems under the title `failure`."""

    def work() -> Generator[None, None, None]:
        try:
            yield from steps
        except GooError as error:
            show_problems(screen, failure, str(error))

    screen.open(WorkDialog(title, work(), Label("One moment…", align="centre")))


def install(screen: Screen, file: Path) -> None:
    library, inventory = screen.profile.packs, Inventory(file)
    screen.resources.callback(inventory.close)
    work = partial(work_on, screen, "Installing", "This pack was not installed")

    def show(pack: Pack, news: str) -> None:
        inventory.close()
        screen.toasts.add(news)
        screen.navigator.after_asking(partial(screen.navigator.open_pack, pack))

    def copying(old: Pack | None) -> Iterator[None]:
        pack = yield from library.installing(inventory, old)
        show(pack, f"{'Updated to' if old else 'Installed'} {described(pack.manifest)}.")

    def checking() -> Iterator[None]:
        try:
            yield from inventory.steps()
        except GooError as error:
            inventory.close()
            raise GooError(str(error).replace(str(file), file.name)) from None
        new = inventory.pack.manifest
        if (old := library.namesake(new)) is None:
            yield from copying(None)
        elif is_same(inventory, old):
            show(old, f"You have {described(new)} already.")
        else:
            answers: list[tuple[str, Callback]] = [("Update", lambda: work(copying(old)))]
            alike = (old.manifest.name, old.manifest.author) == (new.name, new.author)
            answers.insert(1 if alike else 0, ("Keep both", lambda: work(copying(None))))
            words = f"You have {described(old.manifest)}.\nThis is {described(new)}.\nUpdating keeps your progress."
            screen.ask("Update the pack?", words, *answers, ("Cancel", inventory.close))

    work(checking())


def import_mod(screen: Screen, source: Path) -> None:
    """It becomes a new folder of the player's own levels, so that the editor can change it."""
    importer = Importer(source, screen.profile.levels_folder, within=True)

    def steps() -> Iterator[None]:
        yield from importer.steps()
        pack = open_pack(importer.out)
        words = [f"{described(importer.manifest)} is now under My levels.", *importer.notes.lines()]
        dialog = Dialog("Imported", Scroll(Label("\n".join(words), 16)), width=720)
        show = partial(screen.navigator.after_asking, partial(screen.navigator.open_pack, pack))
        dialog.add(Row(dialog.button("Show it", show, primary=True), dialog.button("Close")))
        screen.open(dialog)

    work_on(screen, "Importing", "Nothing was imported", steps())
