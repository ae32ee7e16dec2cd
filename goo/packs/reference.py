"""The manual's tables of a manifest's keys and a pack's limits."""

from goo import file_names
from goo.level import limits
from goo.level.manifest import Chapter, Manifest, Page, Stop
from goo.level.records import RecordType
from goo.level.reference import key_table
from goo.markdown import table
from goo.render.picture_files import LONGEST_SIDE


def key_tables() -> str:
    models = {"The pack": Manifest, "A chapter": Chapter, "A level": Stop, "A page of story": Page}
    return "\n\n".join(f"### {title}\n\n{key_table(RecordType(model))}" for title, model in models.items())


def limits_table() -> str:
    rows = {
        "Size, unpacked, in MB": limits.PACK_BYTES >> 20,
        "Files": limits.PACK_FILES,
        "Side of a picture, in pixels": LONGEST_SIDE,
        "Length of a path, in bytes": file_names.LONGEST,
        "Depth of folders": file_names.DEEPEST,
        "Levels": limits.PACK_LEVELS,
        "Chapters": limits.CHAPTERS,
        "Levels on one map": limits.MAP_LEVELS,
        "Pages of an opening or a close": limits.STORY_PAGES,
        "Length of a scene, in seconds": limits.SCENE_SECONDS,
    }
    return table(("What", "At most"), [(what, f"{most:,}") for what, most in rows.items()])
