"""The manual's tables of keys, kinds, limits and levels."""

from collections.abc import Collection, Iterator

from goo.level import limits
from goo.level.catalog import bundled
from goo.level.document import LEVEL
from goo.level.field_types import FieldType
from goo.level.keys import Key
from goo.level.kinds import KIND, built_in_kinds, changes
from goo.level.reader import load_level
from goo.level.records import ListOf, OneOf, RecordType, Table
from goo.level.scores import SCORE
from goo.level.sequences import Several
from goo.level.themes import MOST_COPIES, THEME_FILE, OwnTheme
from goo.level.writer import flow_text
from goo.markdown import table

_FOR_SHOW = ("about", "color", "look", "voice")


def key_tables() -> str:
    return f"{_tables('The level', LEVEL, skipped=(OwnTheme,))}\n\n{_tables('Kinds', KIND)}"


def theme_tables() -> str:
    return _tables("The theme", THEME_FILE)


def score_tables() -> str:
    return _tables("The score", SCORE)


def _tables(top: str, field_type: FieldType, skipped: Collection[type] = ()) -> str:
    records: dict[type, tuple[str, RecordType]] = {}
    for title, record in _records(top, field_type, skipped):
        records.setdefault(record.model, (title, record))
    return "\n\n".join(f"### {title}\n\n{key_table(record)}" for title, record in records.values())


def _records(title: str, field_type: FieldType, skipped: Collection[type]) -> Iterator[tuple[str, RecordType]]:
    """Every record that a field may hold at any depth, each titled by its key or, among several, by its noun."""
    match field_type:
        case ListOf() | Several() | Table():
            yield from _records(title, field_type.each, skipped)
        case OneOf():
            for record in field_type.records.values():
                yield from _records(record.model.noun.partition(" ")[2].capitalize(), record, skipped)
        case RecordType() if field_type.model not in skipped:
            yield title, field_type
            for key in field_type.keys.values():
                yield from _records(key.name.capitalize(), key.type, skipped)


def key_table(record: RecordType) -> str:
    rows = [(f"`{key.name}`", key.help, key.type.describe(), _if_left_out(key)) for key in record.keys.values()]
    return table(("Key", "Means", "Takes", "If left out"), rows)


def _if_left_out(key: Key) -> str:
    if key.required:
        return "*one shape is required*" if key.makes else "*required*"
    written = None if key.default is None else key.type.write(key.default)
    if key.unset or written is None or written in ("", [], {}):
        return key.unset or "none"
    return f"`{flow_text(written)}`"


def art_limits_table() -> str:
    rows = {
        "Size of a theme's or a score's file, in kB": limits.SIDE_FILE_BYTES >> 10,
        "Motifs in a layer of the backdrop": MOST_COPIES,
        "Size of a recording, in MB": limits.RECORDING_BYTES >> 20,
        "Length of a recording or a score, in seconds": limits.MUSIC_SECONDS,
        "Notes of a score": limits.NOTES,
    }
    return table(("What", "At most"), [(what, f"{most:,}") for what, most in rows.items()])


def kinds_table() -> str:
    common = built_in_kinds()[0]
    rows = []
    for kind in built_in_kinds():
        rules = [f"`{key}: {flow_text(value)}`" for key, value in changes(common, kind).items() if key not in _FOR_SHOW]
        rows.append((f"`{kind.name}`", kind.about, ", ".join(rules)))
    return table(("Kind", "Does", "Differs from common goo in"), rows)


def limits_table() -> str:
    rows = {
        "Size of the file, in MB": limits.FILE_BYTES >> 20,
        "Depth of nesting": limits.DEPTH,
        "Values, counting all that aliases stand for": limits.VALUES,
        "Coordinates, in metres either side of 0": limits.COORDINATE,
        "Balls, heaps included": limits.BALLS,
        "Pairs of loose balls that start within a metre or so": limits.CROWDING,
        "Strands": limits.STRANDS,
        "Bodies": limits.BODIES,
        "Pieces of terrain": limits.PIECES,
        "Goals": limits.GOALS,
        "Items of any other list": limits.THINGS,
        "Kinds of its own": limits.KINDS,
        "Different files that it names": limits.NAMED_FILES,
        "Hinges on a body": limits.HINGES,
        "Corners of a polygon": limits.POLYGON_CORNERS,
        "Corners of a body": limits.BODY_CORNERS,
        "Parts of a shape": limits.PARTS,
        "Corners of a shape's parts, and crossings of their sides": limits.PART_CORNERS,
        "Corners of all shapes": limits.CORNERS,
        "Tiles of all maps": limits.TILES,
        "Outline of all shapes, in metres": limits.OUTLINE_METRES,
    }
    return table(("What", "At most"), [(what, f"{most:,.0f}") for what, most in rows.items()])


def campaign_tables() -> str:
    chapters: dict[str, list[list[str]]] = {}
    for entry in bundled():
        if entry.in_campaign:
            level = load_level(entry.file)
            medals = f"{level.medals.balls}, {level.medals.moves}, {level.medals.time:g} s"
            turn = ", ".join(f"`{name}`" for name in level.tuning)
            chapters.setdefault(entry.chapter, []).append([f"`{entry.name}`", level.idea, turn, medals])
    header = ["Level", "Idea", "Turn", "Medals"]
    return "\n\n".join(f"### {chapter}\n\n{table(header, rows)}" for chapter, rows in chapters.items())
