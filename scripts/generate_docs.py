"""Bring all that is generated from the code up to date: python scripts/generate_docs.py [FILE...]

A page asks for a section with these two lines. The function takes no arguments and returns Markdown.

    <!-- generated: goo.cli.reference:commands_table -->
    <!-- end generated -->
"""

import pkgutil
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Files that are generated from their first line to their last, and the function that returns the text of each.
WHOLE_FILES: dict[str, str] = {
    "assets/level.schema.json": "goo.level.document:schema_text",
    "assets/pack.schema.json": "goo.level.manifest:schema_text",
}

SECTION = re.compile(r"^(<!-- generated: (\S+) -->\n).*?^(<!-- end generated -->)", re.DOTALL | re.MULTILINE)


def generated_files() -> list[Path]:
    pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    return [page for page in pages if SECTION.search(page.read_text("utf-8"))] + [ROOT / name for name in WHOLE_FILES]


def current_text(path: Path) -> str:
    """What the file should hold."""
    if source := WHOLE_FILES.get(path.relative_to(ROOT).as_posix()):
        return pkgutil.resolve_name(source)()
    return SECTION.sub(
        lambda section: f"{section[1]}{pkgutil.resolve_name(section[2])().strip()}\n{section[3]}",
        path.read_text("utf-8"),
    )


def main() -> None:
    sys.path.insert(0, str(ROOT))
    for path in [Path(name).resolve() for name in sys.argv[1:]] or generated_files():
        text = current_text(path)
        if not path.exists() or text != path.read_text("utf-8"):
            path.write_text(text, "utf-8", newline="\n")
            print(f"Rewrote {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
