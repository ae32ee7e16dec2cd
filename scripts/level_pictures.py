"""Make the pictures of docs/levels.md and docs/editor.md again: python scripts/level_pictures.py

It opens a window. With no screen, run it under xvfb-run.
"""

import re
import tempfile
from pathlib import Path

from PIL import Image

from goo.game.game import Game
from goo.level.model import Level
from goo.level.reader import parse_level
from goo.render.context import opening_window
from goo.render.picture import picture

DOCS = Path(__file__).resolve().parent.parent / "docs"


def save(pixels, name: str) -> None:
    (DOCS / "images").mkdir(exist_ok=True)
    Image.fromarray(pixels[..., :3]).save(DOCS / "images" / name, quality=88)


def editor_picture(level: Level) -> None:
    with opening_window():
        from goo.app.platform_window import open_window

        window = open_window((1280, 720))
    from goo.app.editor.items import Ref
    from goo.app.editor.screen import EditorScreen
    from goo.app.storage import Profile
    from goo.app.window import App
    from goo.render import gl

    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Profile(Path(folder)))
        app.show(editor := EditorScreen(app, level))
        editor.draft.select([Ref("bodies", 0)])
        for _ in range(10):
            app.update(0.1)
        app.draw()
        save(gl.read_pixels((0, 0, *app.size)), "editor.jpg")
        app.close()


def main() -> None:
    examples = re.findall(r"```yaml\n(.*?)```", (DOCS / "levels.md").read_text("utf-8"), re.DOTALL)
    first, second = map(parse_level, examples[:2])
    for nth, level in enumerate((first, second), start=1):
        save(picture(Game(level), (896, 504)), f"levels-{nth}.jpg")
    editor_picture(second)


if __name__ == "__main__":
    main()
