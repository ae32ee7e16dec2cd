"""What a mod's levels share: its strings, materials, resources and types of ball."""

from pathlib import Path

from goo.errors import GooError
from goo.importing.art import Resources, Store
from goo.importing.markup import Tag, blank, read_xml
from goo.importing.notes import Notes
from goo.importing.source import Source


class Mod:
    def __init__(self, source: Source, store: Store, notes: Notes) -> None:
        self.source, self.notes, self._store = source, notes, store
        self._documents: dict[Path, Tag] = {}
        self.addin = self.read(source.find("addin.xml", ""))
        texts = [*self._properties("text"), self.read(source.find("text.xml", ""))]
        self.strings = {tag.word("id"): tag.text("text") for text in texts for tag in text.all("string")}
        self.materials = {tag.word("id"): tag for each in self._properties("materials") for tag in each.all("material")}
        self._shared = self._properties("resources")

    def read(self, file: Path | None) -> Tag:
        """A file that the import can do without. It is blank if it cannot be had."""
        if file and file not in self._documents:
            try:
                self._documents[file] = read_xml(file, self.notes)
            except GooError as error:
                self.notes.add(f"A file is left out. {str(error).rstrip('.')}")
                self._documents[file] = blank(self.notes)
        return self._documents[file] if file else blank(self.notes)

    def resources(self, beside: Path, name: str, notes: Notes) -> Resources:
        manifests = [*self._shared, self.read(self.source.beside(beside, name))]
        return Resources(manifests, self.source, beside.parent, self._store, notes)

    def _properties(self, name: str) -> list[Tag]:
        """One of the retail game's lists. A patch to it is not run, but what it would add can be read in it."""
        whole = self.source.find(f"properties/{name}.xml", ".xml", "")
        return [self.read(whole), self.read(self.source.find(f"merge/properties/{name}.xml", ".xsl"))]
