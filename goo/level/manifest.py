"""A pack's manifest as frozen dataclasses, with the keys of its file, its reader and its writer."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Self

from goo import file_names
from goo.errors import did_you_mean, quote
from goo.geometry import Point
from goo.level import limits
from goo.level.document import refuse_newer
from goo.level.field_types import FieldType, Name, Number, PictureFile, ReadContext, Schema, Text, in_words
from goo.level.keys import FIRST, LAST, Declared, Flaw, Key, key
from goo.level.model import Level
from goo.level.problems import START, FieldError, LevelError, Report
from goo.level.records import ListOf, RecordType
from goo.level.sequences import Names, Numbers
from goo.level.syntax import read_document
from goo.level.tree import Entries, Node, keyword, word_of
from goo.level.writer import yaml_text

MANIFEST = "goopack.yaml"
FORMAT = 1
LEVEL_SUFFIXES = (".yaml", ".yml")
INHERITED = ("theme", "music", "ambience")  # the keys of a level that its pack or chapter may set for it

_ID = re.compile("[a-z0-9][a-z0-9_-]*")


def as_id(text: str) -> str:
    """An id for any words. Where letters are lost, a hash keeps different words apart.

    >>> as_id("Mind the Gap!"), as_id("com.example.Tower"), as_id("Башня")
    ('mind-the-gap', 'com-example-tower', 'cc924613')
    """
    plain = "-".join(re.findall("[a-z0-9]+", text.lower()))
    if plain and text.isascii() and len(plain) <= Name.LONGEST:
        return plain
    return f"{plain[:40]}-{hashlib.blake2b(text.encode(errors='replace'), digest_size=4).hexdigest()}".lstrip("-")


def numbered(stem: str) -> tuple[float, str]:
    """The number that puts a file or folder in order, and the rest of its name."""
    found = re.fullmatch(r"([0-9]+)[-_. ]+(.+)", stem)
    return (int(found[1]), found[2]) if found else (float("inf"), stem)


class Id(Name):
    """It becomes part of the names of the player's files."""

    def read(self, node: Node, context: ReadContext) -> str:
        name = keyword(super().read(node, context))
        if not _ID.fullmatch(name):
            mend = f"An id has letters from a to z, digits, - and _, as in {quote(as_id(name))}."
            raise FieldError(node, f"{quote(name)} cannot be an id.", mend)
        return name

    def describe(self) -> str:
        return "letters from a to z, digits, - and _"

    def schema(self) -> Schema:
        return super().schema() | {"pattern": f"^{_ID.pattern}$"}


class PackFile(FieldType):
    suffixes: tuple[str, ...]

    def read(self, node: Node, context: ReadContext) -> str:
        name = file_names.tidy(word_of(node))
        if fault := file_names.fault_of(name) or (file_names.is_clutter(name) and "is a hidden file"):
            raise FieldError(node, f"{quote(name)} {fault}.")
        if not name.lower().endswith(self.suffixes) or PurePosixPath(name).name.lower() == MANIFEST:
            raise FieldError(node, f"{quote(name)} is not the right sort of file.")
        return name

    def describe(self) -> str:
        return f"the path of a {in_words(self.suffixes)} file, from the pack's folder"

    def schema(self) -> Schema:
        return {"type": "string", "maxLength": file_names.LONGEST}


class Closed(Declared):
    """It takes no keys from features, so `goo list` need import none."""

    @classmethod
    def added_keys(cls) -> Iterator[Key]:
        return iter(())


class Page(Closed):
    noun = "a page of story"
    shorthand = "text"

    text: str = key(Text(1000, lines=True), "Its words.", default="")
    picture: str | None = key(PackFile(PictureFile.suffixes), "A picture above them.", default=None)
    scene: str | None = key(PackFile(LEVEL_SUFFIXES), "Instead of those, a level that is only watched.", default=None)

    def flaws(self) -> Iterator[Flaw]:
        if not self.text and not self.picture and not self.scene:
            yield Flaw("text", "This page is empty.", "Give it `text`, a `picture` or a `scene`.")
        elif self.scene and (self.text or self.picture):
            yield Flaw("scene", "A scene fills its page.", "Put the `text` or `picture` on a page of its own.")


_STORY = ListOf(RecordType(Page), limits.STORY_PAGES)


class Stop(Closed):
    """A level's line in its chapter."""

    noun = "a level of a chapter"
    shorthand = "file"

    file: str = key(PackFile(LEVEL_SUFFIXES), "The level.")
    id: str = key(
        Id(),
        "What players' records are kept under, so it must stay the same from version to version.",
        default="",
        unset="its file's name, less any number in front",
    )
    after: tuple[str, ...] | None = key(
        Names(Id("level"), 0, 16),
        "The ids of earlier levels from which the map's pipe leads to it. With `[]`, a pipe starts here.",
        default=None,
        unset="the level before",
    )
    at: Point | None = key(
        Numbers(("x", "y"), Number(0, 100, "%")),
        "Its place on the map's art, from the left and the foot.",
        default=None,
    )
    solution: str | None = key(
        PackFile((".goo",)), "A script that wins it.", default=None, unset="the `.goo` file beside it, if there is one"
    )
    opening: tuple[Page, ...] = key(_STORY, "The story that is told before it is first played.", default=())

    @property
    def _usual_id(self) -> str:
        return as_id(numbered(PurePosixPath(self.file).stem)[1])

    def completed(self) -> Self:
        return self if self.id else replace(self, id=self._usual_id)

    def abridged(self) -> Self:
        return replace(self, id="") if self.id == self._usual_id else self


class Dressed(Declared):
    """Its `extras` are the `INHERITED` keys that it states: `Chapter.of(name=..., levels=..., theme="coast")`."""

    @classmethod
    def added_keys(cls) -> Iterator[Key]:
        for name in INHERITED:
            help = f"The `{name}` of its map, and of those of its levels that state none."
            yield replace(Level.own_keys()[name], help=help, default=None, unset="", order=0)


class Chapter(Dressed):
    noun = "a chapter"

    name: str = key(Text(200), "Its title.")
    levels: tuple[Stop, ...] = key(ListOf(RecordType(Stop), limits.PACK_LEVELS), "In order of play.", order=LAST)
    map: str | None = key(
        PackFile((*PictureFile.suffixes, *LEVEL_SUFFIXES)),
        "The art under its levels' places: a picture, or a level that is only looked at.",
        default=None,
        unset="its theme's sky",
    )
    opening: tuple[Page, ...] = key(_STORY, "The story that is told as it begins.", default=(), order=LAST)
    closing: tuple[Page, ...] = key(
        _STORY, "The story that is told once its last level is won.", default=(), order=LAST
    )

    @property
    def pages(self) -> list[Page]:
        return [*self.opening, *(page for stop in self.levels for page in stop.opening), *self.closing]

    @property
    def has_places(self) -> bool:
        return any(stop.at for stop in self.levels)

    def flaws(self) -> Iterator[Flaw]:
        if not self.levels:
            yield Flaw("levels", "This chapter has no levels.", "List their files.")
        if self.has_places and len(self.levels) > limits.MAP_LEVELS:
            mend = f"The limit is {limits.MAP_LEVELS}: begin another chapter."
            yield Flaw("levels", f"This map has {len(self.levels)} levels.", mend)


class Manifest(Dressed):
    noun = "a pack"

    id: str = key(Id(), "A pack with the id of one that is installed is an update of it.")
    name: str = key(Text(200), "Its title.")
    chapters: tuple[Chapter, ...] = key(ListOf(RecordType(Chapter), limits.CHAPTERS), "In order of play.", order=LAST)
    author: str = key(Text(200), "Who made it.", default="")
    version: str = key(Text(40), "Shown to a player who updates it.", default="")
    about: str = key(Text(1000), "What it is, in a sentence or two.", default="")
    format: int = key(Number(1, FORMAT, whole=True), "The version of the format.", default=FORMAT, order=FIRST)

    @property
    def stops(self) -> list[Stop]:
        return [stop for chapter in self.chapters for stop in chapter.levels]

    def flaws(self) -> Iterator[Flaw]:
        if not self.chapters:
            yield Flaw("chapters", "This pack has no chapters.", "Add one, with a `name` and `levels`.")
        if (count := len(self.stops)) > limits.PACK_LEVELS:
            yield Flaw("chapters", f"This pack has {count:,} levels.", f"The limit is {limits.PACK_LEVELS}.")


PACK = RecordType(Manifest)


def manifest_text(manifest: Manifest) -> str:
    """Tidy YAML that reads back as the same manifest.

    >>> chapter = Chapter.of(name="Hills", levels=(Stop("up.yaml", at=(20, 40)),), theme="coast")
    >>> print(manifest_text(Manifest("walks", "Walks", (chapter,))), end="")
    format: 1
    id: walks
    name: Walks
    <BLANKLINE>
    chapters:
      - name: Hills
        theme: coast
        levels:
          - {file: up.yaml, at: [20, 40]}
    """
    return yaml_text({"format": FORMAT, **PACK.differences(manifest, PACK.defaults)}, PACK.keys.keys() - {"chapters"})


def parse_manifest(text: str | bytes, origin: str = MANIFEST) -> Manifest:
    """Raises one LevelError that lists all that is wrong. Whether its files exist is not asked."""
    report = Report(origin)
    root = read_document(text, report).root
    if not isinstance(root, Entries):
        if not report.problems:
            report.add(root or START, "This is not a pack's manifest.", "It needs `id`, `name` and `chapters`.")
        raise LevelError(report.problems)
    context = ReadContext(report)
    refuse_newer(root.find("format"), context, "pack", FORMAT)
    manifest: Manifest = context.attempt(PACK, root, "the manifest")
    report.raise_if_any()
    for item, flaw in _flaws(manifest):
        node = context.nodes[id(item)]
        report.add((node.find(flaw.key) if isinstance(node, Entries) else None) or node, flaw.cause, flaw.mend)
    report.raise_if_any()
    return manifest


def _flaws(manifest: Manifest) -> Iterator[tuple[Declared, Flaw]]:
    pages = (page for chapter in manifest.chapters for page in chapter.pages)
    for item in (manifest, *manifest.chapters, *pages):
        yield from ((item, flaw) for flaw in item.flaws())
    earlier: set[str] = set()
    files: set[str] = set()
    for chapter in manifest.chapters:
        has_places = chapter.has_places
        for stop in chapter.levels:
            if stop.file.casefold() in files:
                yield stop, Flaw("file", f"{quote(stop.file)} is listed twice.", "Keep one of them.")
            elif stop.id in earlier:
                yield stop, Flaw("id", f"Another level has the id {quote(stop.id)}.", "Give this one its own `id`.")
            for name in (name for name in stop.after or () if name not in earlier):
                mend = did_you_mean(name, earlier) or "List a level before those that come after it."
                yield stop, Flaw("after", f"No earlier level has the id {quote(name)}.", mend)
            if has_places and not stop.at:
                yield stop, Flaw("at", "This level has no place on its chapter's map.", "Add `at: [x, y]`.")
            earlier.add(stop.id)
            files.add(stop.file.casefold())


def schema_text() -> str:
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A pack of Goo, format {FORMAT}"}
    return json.dumps(schema | PACK.schema(), indent=1, ensure_ascii=False) + "\n"
